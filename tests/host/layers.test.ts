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
  compositor: [],
  gen1: ["battle", "store", "save"],
  gen2: ["battle", "store", "save"],
  save: ["battle", "store", "gen1"],
  rules: ["battle", "store", "save", "gen1", "gen2"],
  ai: ["battle", "rules"],
  store: ["battle"],
  pictures: ["rules", "store"],
  league: ["battle", "rules", "ai", "store"],
  world: ["battle", "rules", "store", "league", "compositor"],
  mesh: ["store"],
  session: ["mesh"],
  link: ["battle", "rules", "ai", "store", "session", "mesh"],
  ui: ["battle", "rules", "ai", "store", "pictures", "league", "mesh", "session", "link", "world"],
};
/** Moves call moves, so only these files of assembly/ may be in an import cycle. */
const MAY_BE_CYCLIC = /^gen\d\/battle\//;

function references(folder, extension, pattern) {
  const files = readdirSync(rootPath(folder), { recursive: true }).filter((file) => extension.test(file));
  const found = files.flatMap((file) =>
    [...readFileSync(rootPath(join(folder, file)), "utf8").matchAll(pattern)].map(([, target]) => ({ file, target })),
  );
  assert.ok(found.length > 0);
  return found;
}

/** Each name that the AssemblyScript outside `except` takes from another file. */
function namesTaken(except) {
  return ["assembly", "tests", "bench", "harness"].flatMap((folder) =>
    references(folder, /\.ts$/, /^((?:import|export) (?:\{[^}]*\} from |\* from )?"\..*")/gm)
      .map(({ file, target }) => ({ file: join(folder, file), statement: target }))
      .filter(({ file }) => /(^|\/)assembly\//.test(file) && !except.test(file))
      .flatMap(({ file, statement }) => {
        const [head, path] = statement.split('"');
        const names = head.match(/\{([^}]*)/)?.[1].match(/\w+/g) ?? ["*"];
        return names.map((name) => ({ file, name, from: join(dirname(file), path) }));
      }),
  );
}

function exportedTwice(folder, extension, isExcused = () => false) {
  const declaration =
    /^export (?:declare |abstract |async )?(?:const enum|enum|function\*?|const|let|class|type|interface|namespace) (\w+)/gm;
  const names = references(folder, extension, declaration);
  return names.filter((own) =>
    names.some((other) => other.target === own.target && other.file !== own.file && !isExcused(own, other)),
  );
}

describe("the door", () => {
  const outside = namesTaken(/^assembly\/(gen\d|rules|save)\//);

  it("is the only way to a generation", () => {
    assert.deepEqual(
      outside.filter(({ from }) => /^assembly\/(gen\d|save)\//.test(from)),
      [
        // It is fuzzed alone.
        { file: "tests/assembly/pictures.ts", name: "unpackTiles", from: "assembly/gen2/rom/decompress" },
      ],
    );
  });

  it("is the only way to generated tables, of which others know only the ids", () => {
    const taken = outside.filter(({ from }) => /^assembly\/generated\/(rules|learnsets|league)$/.test(from));
    assert.deepEqual(
      // The list of events lies below the door, but each generation says how long it must be.
      taken.filter(({ name }) => !name.endsWith("Id") && name !== "EVENT_LIMIT"),
      [],
    );
  });

  it("lets out no record of the state or of a table", () => {
    const insides = /^(\*|Fighter|Battle|battle|Species|Move|Learnset)$/;
    const taken = namesTaken(/^(?!assembly\/rules\/[^/]*$)|(save|-exports)\.ts$/);
    assert.ok(taken.length > 0);
    assert.deepEqual(
      taken.filter(({ name }) => insides.test(name)),
      [],
    );
  });

  it("shows screens only views", () => {
    const hidden = /^assembly\/rules\/(state|setup|mirror|owner)$/;
    assert.deepEqual(
      outside.filter(({ file, from }) => file.startsWith("assembly/ui/") && hidden.test(from)),
      [],
    );
  });

  it("clears the game's battle only for an owner", () => {
    assert.deepEqual(
      outside.filter(({ file, name }) => name === "newBattle" && /^assembly\/.*\//.test(file)),
      [],
    );
  });
});

describe("the layers", () => {
  it("of the module import only what lies below them", () => {
    const strays = references("assembly", /^(?!generated\/\w+\/).*\/.*\.ts$/, /(?:from|import) "(.*)"/g).filter(
      ({ file, target }) => {
        const [folder] = file.split("/");
        const allows = (place) => `${join(dirname(file), target)}/`.startsWith(`${place}/`);
        return !MAY_IMPORT[folder] || ![folder, ...FOUNDATION, ...MAY_IMPORT[folder]].some(allows);
      },
    );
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
      [...imports.keys()].filter((file) => !MAY_BE_CYCLIC.test(file) && importsItself(file)),
      [],
    );
  });

  it("of the module export no name twice, unless from two generations", () => {
    const generationOf = ({ file }) => file.replace(/^generated/, "gen1").match(/^gen\d/)?.[0];
    const areAlternatives = (one, other) =>
      generationOf(one) && generationOf(other) && generationOf(one) !== generationOf(other);
    assert.deepEqual(exportedTwice("assembly", /^(?!generated\/\w+\/).*\.ts$/, areAlternatives), []);
  });

  it("of the TypeScript host export no name twice", () => {
    assert.deepEqual(exportedTwice("host/ts", /^(?!generated).*\.ts$/), []);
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
