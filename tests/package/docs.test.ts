// The manual's links, and the paths that it and the source name, all lead somewhere.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { rootPath } from "../support/files.ts";

const FOLDERS = ["assembly", "bench", "boards", "data", "docs", "harness", "host", "tests", "tools"];
const inside = (folder) => readdirSync(rootPath(folder), { recursive: true }).map((file) => join(folder, file));
const files = [...readdirSync(rootPath("")), ...FOLDERS.flatMap(inside)];
const documents = files.filter((file) => file.endsWith(".md"));
const sources = files.filter((file) => /(\.(ts|js|c|h|mk|sh|html|txt)|Makefile)$/.test(file));

const read = (file) => readFileSync(rootPath(file), "utf8");
const prose = (file) => read(file).replace(/^```.*?^```/gms, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

/** As GitHub makes them. */
const anchorsOf = (file) =>
  captures(prose(file), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(target) {
  const [path, anchor] = target.split("#");
  return existsSync(rootPath(path)) && (!anchor || anchorsOf(path).includes(anchor));
}

function assertAllExist(among, targetsIn) {
  const found = among.flatMap((file) => targetsIn(file).map((target) => ({ file, target })));
  assert.ok(found.length > 0);
  assert.deepEqual(
    found.filter(({ target }) => !leadsSomewhere(target)),
    [],
  );
}

test("every relative link in the docs leads to a file, and to a heading in it", () => {
  assertAllExist(documents, (file) =>
    captures(prose(file), /\]\((?!\w+:)(.*?)\)/g).map((link) =>
      link.startsWith("#") ? file + link : join(dirname(file), link),
    ),
  );
});

test("every document that the source names exists", () => {
  assertAllExist(sources, (file) => captures(read(file), /\b((?:docs|tests)\/[\w/-]+\.md(?:#[\w-]+)?)/g));
});

test("every path that the docs name exists, unless a recipe has the reader make it", () => {
  const path = new RegExp(`(?<![\\w/.-])((?:${FOLDERS.join("|")})/[\\w./-]*[\\w/])`, "g");
  // The changelog names what has moved.
  assertAllExist(
    documents.filter((file) => file !== "CHANGELOG.md"),
    (file) => {
      const made = captures(read(file), /a new file,\s`(.*?)`/g);
      return captures(read(file), path).filter((named) => !made.includes(named) && !named.includes("/generated/"));
    },
  );
});
