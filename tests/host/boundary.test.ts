import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { tsImport } from "tsx/esm/api";
import { inOrderOf, recordBytes } from "../../data/boundary.ts";
import { BattleKind, MoveRecord, Volatile } from "../../host/ts/generated/battle.ts";
import { Module } from "../../tools/boundary/module.ts";
import { typeScriptOf } from "../../tools/boundary/typescript.ts";
import { compiled, rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const read = (path) => readFileSync(rootPath(path), "utf8");
const filesIn = (folders, pattern) =>
  folders
    .flatMap((folder) => readdirSync(rootPath(folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((path) => pattern.test(path));
const handWritten = (pattern) =>
  filesIn(["host", "boards", "data", "tools", "harness", "bench"], pattern).filter(
    (path) => !/\/(assembly|generated)\//.test(path),
  );
const findings = (paths, pattern, isCopy = () => true) =>
  paths.flatMap((path) => [...read(path).matchAll(pattern)].filter(isCopy).map(([text]) => `${path}: ${text}`));

describe("no host copies", () => {
  const generated = filesIn(["host/ts/generated"], /\.ts$/).map(read).join("");
  const scripts = handWritten(/\.ts$/);

  it("an enum of a module, or a list of its members", () => {
    const enums = [...generated.matchAll(/^export enum (\w+) \{([^}]*)/gm)];
    const names = enums.map(([, name]) => name);
    assert.ok(names.includes("Key"));
    assert.deepEqual(
      findings(scripts, /\benum (\w+) \{/g, ([, name]) => names.includes(name)),
      [],
    );
    const plain = (words) => words.join(" ").toLowerCase().replaceAll(/[-_]/g, "");
    const starts = enums
      .map(([, , body]) => body.match(/\w+(?= =)/g))
      .filter(({ length }) => length >= 3)
      .map((members) => plain(members.slice(0, 3)));
    assert.deepEqual(
      findings(scripts, /\[\s*"([\w-]+)",\s*"([\w-]+)",\s*"([\w-]+)"/g, ([, ...words]) =>
        starts.includes(plain(words)),
      ),
      [],
    );
  });

  it("a constant that a module's source exports", () => {
    const exported = filesIn(["assembly"], /\.ts$/).map(read).join("");
    const isCopy = ([, name, value]) =>
      exported.includes(`export const ${name}:`) &&
      generated.includes(`const ${name}: number = ${Number(value.replaceAll("_", ""))};`);
    assert.ok(isCopy(["", "PARTY_LIMIT", "6"]));
    assert.deepEqual(findings(scripts, /\bconst ([A-Z_]+)(?:: number)? = (\w+);/g, isCopy), []);
  });

  it("a module's signatures", () => {
    assert.deepEqual(
      findings(scripts, /WebAssembly\.Global|^(?:export )?(?:interface|type) \w*(?:Ex|Im)ports [={]/gm),
      [],
    );
  });

  it("anything of the C header", () => {
    const names = read("host/c/generated/boundary.h").match(/\b[A-Z][A-Z_]+\b/g);
    const definition = /\b([A-Z][A-Z_]+) = |#define (\w+)/g;
    assert.ok(names.includes("KEY_UP"));
    assert.deepEqual(
      findings(handWritten(/\.[ch]$/), definition, ([, a, b]) => names.includes(a ?? b)),
      [],
    );
  });
});

describe("the generated boundary", () => {
  const declaredIn = (name) =>
    read(`host/ts/generated/${name}.ts`)
      .match(/export \w+ (?:Ex|Im)ports [= ]*\{(.*?)^\}/ms)[1]
      .match(/(?<=^ {2})\w+/gm)
      .sort();

  it("has what the compiled modules export and import", () => {
    for (const name of ["tallgrass", "battle", "trainer"])
      assert.deepEqual(
        declaredIn(name),
        WebAssembly.Module.exports(compiled(name))
          .map(({ name }) => name)
          .sort(),
      );
    const imported = WebAssembly.Module.imports(compiled("tallgrass")).map(({ name }) => name);
    assert.deepEqual(
      imported.filter((name) => !declaredIn("platform").includes(name)),
      [],
    );
  });

  it("lays out and calculates as the compiler does", async () => {
    const folder = scratchFolder();
    const source = `
      const enum Mood { Low = -2, Middling, High = 1 << 4 }
      type Stamp = u64;
      const GAP: u32 = Mood.High + 2 * sizeof<u16>();
      @unmanaged class Head { flag: bool; stamp: Stamp; last: u8; }
      @unmanaged class Whole extends Head {
        small: i8; half: i16; mood: Mood; next: Whole | null; wide: u32; tail: u8;
        get top(): u32 { return this.wide >> 28; }
        get halved(): u32 { return this.wide / 2; }
        after(index: u32): Head { return changetype<Head>(changetype<usize>(this) + offsetof<Whole>() + GAP * index); }
      }
      export function make(): Whole {
        const whole = changetype<Whole>(memory.data(128, 8));
        whole.stamp = 1 << 40; whole.last = 2; whole.small = -3; whole.half = -400; whole.mood = Mood.Middling;
        whole.wide = 0xf0000001; whole.tail = 5; whole.after(2).last = 6;
        return whole;
      }`;
    writeFileSync(join(folder, "entry.ts"), source);
    writeFileSync(join(folder, "view.mts"), typeScriptOf(new Module([join(folder, "entry.ts")])));
    const { Mood, WholeRecord } = await tsImport(join(folder, "view.mts"), import.meta.url);
    const { compileString } = await import("assemblyscript/asc");
    const { binary } = await compileString(source, { runtime: "stub" });
    const { memory, make } = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
    const whole = new WholeRecord(new DataView(memory.buffer), make());
    const { stamp, last, small, half, mood, top, tail, halved } = whole;
    assert.deepEqual([stamp, last, small, half, Mood[mood], top, tail], [1n << 40n, 2, -3, -400, "Middling", 15, 5]);
    assert.equal(whole.after(2).last, 6);
    assert.equal(halved, undefined, "a division is left out, since JavaScript's would keep the fraction");
  });
});

describe("what data/ writes by name", () => {
  it("follows the enum, whatever order it is written in", () => {
    assert.deepEqual(inOrderOf(BattleKind, { Wild: "c", Link: "a", Trainer: "b" }), ["a", "b", "c"]);
  });

  it("is refused with a member too few or too many, or for an enum with gaps", () => {
    assert.throws(() => inOrderOf(BattleKind, { Link: 1, Trainer: 2, Safari: 3 }), /differ in Wild, Safari/);
    const { Bide, Rage } = Volatile;
    assert.throws(() => inOrderOf({ Bide, Rage }, { Bide: 1, Rage: 2 }), /has gaps/);
  });

  it("is refused if a record has no such field, or the value does not fit", () => {
    assert.throws(() => recordBytes(MoveRecord, { priority: 1 }), /no field priority/);
    assert.throws(() => recordBytes(MoveRecord, { power: 256 }), /power that holds 256/);
  });
});
