// The handheld as C sees it. C has one space for all names, so it gets the platform and only these of the rest.

import { PALETTE } from "../../data/display.ts";
import { constantValue } from "./arithmetic.ts";
import { bytesOf, has, type Module, nameOf, shout } from "./module.ts";
import ts from "./parser.cjs";

const ALSO: string[] = [
  ...["LONGEST_PATH", "LONGEST_FRAME", "MOST_COLUMNS", "MOST_ROWS", "PICTURE_LIMIT"],
  ...["CellRecord", "PictureRecord"],
];

const enumeration = (name: string, members: string[]): string => `typedef enum { ${members.join(", ")} } ${name};`;

function declaration(module: Module, node: ts.Declaration, name: string): string {
  if (ts.isEnumDeclaration(node)) {
    const [prefix] = shout(name).split("_");
    const members = node.members.map((each) => `${prefix}_${shout(nameOf(each))} = ${constantValue(module, each)}`);
    return enumeration(name, members);
  }
  if (ts.isClassDeclaration(node)) {
    const { fields, bytes } = module.layoutOf(node);
    const lines = fields.map(({ name, type }) => `${type[0] === "i" ? "" : "u"}int${8 * bytesOf(type)}_t ${name};`);
    return `typedef struct __attribute__((packed)) { ${lines.join(" ")} } ${name};
_Static_assert(sizeof(${name}) == ${bytes}, "its fields must leave no gap");`;
  }
  const value = constantValue(module, node);
  return value < 2 ** 31 ? `enum { ${name} = ${value} };` : `#define ${name} ${value}u`;
}

/** Calls X with the module's name for each import, ours, and the number of its arguments. */
function importList(name: string, imports: ts.FunctionDeclaration[]): string {
  const calls = imports.map(
    (node) => `X(${nameOf(node)}, import_${shout(nameOf(node)).toLowerCase()}, ${node.parameters.length})`,
  );
  return [`#define ${name}(X)`, ...calls].join(" \\\n  ");
}

export function headerOf(platform: Module, handheld: Module, compositor: Module): string {
  const functions = [...platform.exports.values()].filter(ts.isFunctionDeclaration);
  const imports = functions.filter((node) => has(node, ts.ModifierFlags.Ambient));
  const procedures = imports.filter(({ type }) => platform.typeOf(type) === "void");
  const entries = [...handheld.exports].flatMap(([name, node]) => (ts.isFunctionDeclaration(node) ? name : []));
  return [
    "#pragma once",
    "#include <stdint.h>",
    ...[...platform.exports].flatMap(([name, node]) =>
      ts.isFunctionDeclaration(node) ? [] : declaration(platform, node, name),
    ),
    ...ALSO.map((name) => declaration(handheld, handheld.find(name), name)),
    declaration(compositor, compositor.find("STRIP_LINE_BYTES"), "STRIP_LINE_BYTES"),
    `enum { ${Object.keys(PALETTE).map((name) => `COLOUR_${shout(name)}`)} };`,
    enumeration(
      "EntryPoint",
      [...entries, "count"].map((name) => `ENTRY_${shout(name)}`),
    ),
    `#define ENTRY_NAMES ${entries.map((name) => `"${name}"`).join(", ")}`,
    importList("PROCEDURES", procedures),
    importList(
      "FUNCTIONS",
      imports.filter((node) => !procedures.includes(node)),
    ),
  ].join("\n");
}
