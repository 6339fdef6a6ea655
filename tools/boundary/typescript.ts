// A module as TypeScript sees it.

import { access, constantValue, ifArithmetic, routine } from "./arithmetic.ts";
import { bytesOf, has, type Module, nameOf } from "./module.ts";
import ts from "./parser.cjs";

const block = (head: string, lines: string[]): string => `export ${head} {\n  ${lines.join("\n  ")}\n}`;

function record(module: Module, node: ts.ClassDeclaration, name: string): string {
  const { fields, bytes } = module.layoutOf(node);
  const accessors = fields.flatMap(({ name, type, offset }) => {
    const [kind, address] = [bytesOf(type) === 8 ? "bigint" : "number", `this.$address + ${offset}`];
    return [
      `get ${name}(): ${kind} { return ${access(type, address)}; }`,
      `set ${name}(value: ${kind}) { ${access(type, address, "value")}; }`,
    ];
  });
  const routines = module.membersOf(node).flatMap((member) => {
    if (!ts.isGetAccessor(member) && !ts.isMethodDeclaration(member)) return [];
    return ifArithmetic(
      () => (ts.isGetAccessor(member) ? "get " : "") + nameOf(member) + routine(module, member, node),
    );
  });
  return block(`class ${name}`, [
    `static readonly BYTES: number = ${bytes};`,
    "constructor(readonly $view: DataView, readonly $address: number) {}",
    ...accessors,
    ...routines,
  ]);
}

function declaration(module: Module, node: ts.Declaration, name: string): string {
  if (ts.isClassDeclaration(node)) return record(module, node, name);
  if (ts.isFunctionDeclaration(node)) return `export function ${name}${routine(module, node)}`;
  if (!ts.isEnumDeclaration(node)) return `export const ${name}: number = ${constantValue(module, node)};`;
  const members = node.members.map((member) => `${nameOf(member)} = ${constantValue(module, member)},`);
  return block(`enum ${name}`, members);
}

/** A boolean goes into the module as it is, and comes out as 0 or 1. */
function signature(module: Module, name: string, node: ts.Declaration): string {
  if (!ts.isFunctionDeclaration(node)) return `${name}: { readonly value: number };`;
  const typeOf = (type: ts.TypeNode | undefined, goesIn: boolean): string => {
    const [plain, named] = [module.typeOf(type), module.declarationOf(type)];
    const enumName = named && ts.isEnumDeclaration(named) && module.names.get(named);
    if (enumName && ifArithmetic(() => declaration(module, named, enumName)).length > 0) return enumName;
    return plain === "void"
      ? plain
      : plain === "bool" && goesIn
        ? "boolean"
        : bytesOf(plain) === 8
          ? "bigint"
          : "number";
  };
  const isImport = has(node, ts.ModifierFlags.Ambient);
  const parameters = node.parameters.map((each) => `${nameOf(each)}: ${typeOf(each.type, !isImport)}`);
  return `${name}(${parameters.join(", ")}): ${typeOf(node.type, isImport)};`;
}

export function typeScriptOf(module: Module): string {
  const crossing = [...module.exports].filter(
    ([, node]) => !ts.isEnumDeclaration(node) && !ts.isClassDeclaration(node),
  );
  const imports = crossing.filter(([, node]) => has(node, ts.ModifierFlags.Ambient));
  const signatures = (imports.length > 0 ? imports : crossing).map(([name, node]) => signature(module, name, node));
  return [
    imports.length > 0
      ? block("type Imports =", signatures)
      : block("interface Exports", ["memory: { readonly buffer: ArrayBuffer };", ...signatures]),
    ...[...module.names].flatMap(([node, name]) => ifArithmetic(() => declaration(module, node, name))),
  ].join("\n");
}
