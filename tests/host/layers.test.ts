import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { rootPath } from "../support/files.ts";

const FOUNDATION = ["core", "generated", "platform"];
/** What each folder of assembly/ may import besides the foundation. */
const MAY_IMPORT = {
  core: [],
  generated: [],
  battle: [],
  gen1: ["battle", "store"],
  rules: ["battle", "gen1"],
  ai: ["battle", "rules"],
  store: [],
  pictures: ["rules", "store"],
  league: ["battle", "rules", "ai", "store"],
  mesh: ["store"],
  session: ["mesh"],
  link: ["battle", "rules", "ai", "store", "session", "mesh"],
  ui: ["battle", "rules", "ai", "store", "pictures", "league", "mesh", "session", "link"],
};
/** The files of assembly/ that may be in no import cycle. */
const ACYCLIC = /^(core|store|gen1\/save|link|session|mesh)\//;

function references(folder, extension, pattern) {
  const files = readdirSync(rootPath(folder), { recursive: true }).filter((file) => extension.test(file));
  const found = files.flatMap((file) =>
    [...readFileSync(rootPath(join(folder, file)), "utf8").matchAll(pattern)].map(([, target]) => ({ file, target })),
  );
  assert.ok(found.length > 0);
  return found;
}

describe("the layers", () => {
  it("of the module import only what lies below them", () => {
    const strays = references("assembly", /\/.*\.ts$/, /(?:from|import) "(.*)"/g).filter(({ file, target }) => {
      const [folder] = file.split("/");
      const allows = (place) => `${join(dirname(file), target)}/`.startsWith(`${place}/`);
      return !MAY_IMPORT[folder] || ![folder, ...FOUNDATION, ...MAY_IMPORT[folder]].some(allows);
    });
    assert.deepEqual(strays, []);
  });

  it("of the module have no import cycle", () => {
    const imports = new Map();
    for (const { file, target } of references("assembly", /\.ts$/, /(?:from|import) "(.*)"/g))
      imports.set(file, [...(imports.get(file) ?? []), `${join(dirname(file), target)}.ts`]);
    const importsItself = (file) => {
      const reached = new Set(imports.get(file));
      for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next);
      return reached.has(file);
    };
    assert.deepEqual(
      [...imports.keys()].filter((file) => ACYCLIC.test(file) && importsItself(file)),
      [],
    );
  });

  it("leave every import from the host to platform.ts", () => {
    const declarations = references("assembly", /\.ts$/, /\bdeclare (function|namespace|const|let)/g);
    assert.deepEqual([...new Set(declarations.map(({ file }) => file))], ["platform.ts"]);
  });

  it("of the product import nothing from the harness, the tests or the benchmarks", () => {
    const strays = ["assembly", "host", "boards", "data"].flatMap((folder) =>
      references(folder, /\.ts$/, /(?:from |import |import\()"(\..*?)"/g)
        .map(({ file, target }) => ({ file, target: join(folder, dirname(file), target) }))
        .filter(({ target }) => /^(harness|tests|bench)\//.test(target)),
    );
    assert.deepEqual(strays, []);
  });

  it("of the C host know no board", () => {
    const includes = references("host/c", /\.[ch]$/, /#include "(.*)"/g);
    assert.deepEqual(
      includes.filter(({ target }) => /boards\/|\.\.\/\.\./.test(target)),
      [],
    );
  });
});
