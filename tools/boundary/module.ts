// What an entry file declares, with all that it imports. It is only parsed, which takes a fraction of a compile.
import { basename } from "node:path";
import { bound } from "../binding.js";
import ts from "./parser.cjs";

type Named = ts.EnumDeclaration | ts.ClassDeclaration | ts.FunctionDeclaration | ts.VariableDeclaration;

export interface Field {
  name: string;
  /** As `typeOf` gives it. */
  type: string;
  offset: number;
}

const OPTIONS: ts.CompilerOptions = { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Node10 };
const parsed = new Map<string, ts.SourceFile>();
const hostOf = (generation: number): ts.CompilerHost => ({
  ...ts.createCompilerHost(OPTIONS),
  // data/ writes these later, with the help of what is found here.
  fileExists: (path) => !path.includes("assembly/generated/") && ts.sys.fileExists(path),
  getSourceFile(path, version) {
    const key = `${generation} ${path}`;
    if (!parsed.has(key))
      parsed.set(key, ts.createSourceFile(path, bound(ts.sys.readFile(path) ?? "", path, generation), version, true));
    return parsed.get(key);
  },
});

export const has = (node: ts.Declaration, flag: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(node) & flag) !== 0;
export const nameOf = (node: ts.NamedDeclaration): string => node.name?.getText() ?? "";
export const shout = (name: string): string => name.replace(/(?<=[a-z0-9])(?=[A-Z])|-/g, "_").toUpperCase();
export const bytesOf = (type: string): number => Number(type.match(/\d+/)?.[0] ?? 8) / 8;

function declarationsIn(file: ts.SourceFile): Named[] {
  return file.statements.flatMap((node): readonly Named[] => {
    if (ts.isVariableStatement(node)) return node.declarationList.declarations;
    return ts.isEnumDeclaration(node) || ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node) ? [node] : [];
  });
}

/** `HEADER_BYTES` of frame.ts becomes `FRAME_HEADER_BYTES`, and `Step` of walk.ts `WalkStep`. */
function qualified(name: string, node: Named): string {
  const file = basename(node.getSourceFile().fileName, ".ts");
  if (name === shout(name)) return `${shout(file)}_${name}`;
  return file.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()) + name;
}

export class Module {
  /** What hosts call each declaration. Of several with one name, only a sole exported one keeps it unqualified. */
  readonly names = new Map<ts.Declaration, string>();
  /** What the entry files export, by its name in the wasm. */
  readonly exports = new Map<string, ts.Declaration>();
  private readonly checker: ts.TypeChecker;

  constructor(entries: string[], generation: number) {
    const program = ts.createProgram(entries, OPTIONS, hostOf(generation));
    this.checker = program.getTypeChecker();
    for (const entry of entries) {
      const file = this.checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
      for (const symbol of this.checker.getExportsOfModule(file)) {
        const declaration = this.resolve(symbol);
        if (!declaration && generation > 1) continue;
        if (!declaration) throw new Error(`${entry} exports ${symbol.name}, which is not declared`);
        this.exports.set(symbol.name, declaration);
      }
    }
    const byName = new Map<string, Named[]>();
    for (const node of program.getSourceFiles().flatMap(declarationsIn)) {
      const name = nameOf(node) + (ts.isClassDeclaration(node) ? "Record" : "");
      byName.set(name, [...(byName.get(name) ?? []), node]);
    }
    const taken = new Set(byName.keys());
    for (const [name, nodes] of byName) {
      const exported = nodes.filter((node) => has(node, ts.ModifierFlags.Export));
      const rivals = exported.length > 0 ? exported : nodes;
      if (rivals.length === 1) this.names.set(rivals[0], name);
      for (const node of rivals.length > 1 ? rivals : []) {
        if (!taken.has(qualified(name, node))) this.names.set(node, qualified(name, node));
        taken.add(qualified(name, node));
      }
    }
  }

  find(name: string): ts.Declaration {
    const found = [...this.names].find(([, each]) => each === name);
    if (!found) throw new Error(`The module does not have exactly one ${name}`);
    return found[0];
  }

  /** What a name or a type refers to. */
  declarationOf(node: ts.Node | undefined): ts.Declaration | undefined {
    const name = node && ts.isTypeReferenceNode(node) ? node.typeName : node;
    return this.resolve(name && this.checker.getSymbolAtLocation(name));
  }

  /** "void", "bool" or an integer's type. An enum is an "i32", and an address of any kind a "u32". */
  typeOf(node: ts.TypeNode | undefined): string {
    const declaration = this.declarationOf(node);
    if (declaration && ts.isTypeAliasDeclaration(declaration)) return this.typeOf(declaration.type);
    if (declaration && ts.isEnumDeclaration(declaration)) return "i32";
    return node?.getText().match(/^(void|bool|[iu]\d+)$/)?.[0] ?? "u32";
  }

  /** With those that it inherits, and without the static ones. */
  membersOf(record: ts.ClassDeclaration): ts.ClassElement[] {
    const base = this.declarationOf(record.heritageClauses?.[0].types[0].expression);
    const own = record.members.filter((member) => !has(member, ts.ModifierFlags.Static));
    return [...(base && ts.isClassDeclaration(base) ? this.membersOf(base) : []), ...own];
  }

  /** As AssemblyScript lays a class out: in order, each field aligned to its size, and no padding at the end. */
  layoutOf(record: ts.ClassDeclaration): { fields: Field[]; bytes: number } {
    let bytes = 0;
    const fields = this.membersOf(record)
      .filter(ts.isPropertyDeclaration)
      .map((field) => {
        const type = this.typeOf(field.type);
        const offset = Math.ceil(bytes / bytesOf(type)) * bytesOf(type);
        bytes = offset + bytesOf(type);
        return { name: nameOf(field), type, offset };
      });
    return { fields, bytes };
  }

  private resolve(symbol: ts.Symbol | undefined): ts.Declaration | undefined {
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isAlias ? this.checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
  }
}
