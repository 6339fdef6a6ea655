import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { FileError } from "../../host/ts/card.ts";
import { fuzzRounds } from "../support/fuzz.ts";
import { scratchFolder } from "../support/scratch.ts";
import { BOARDS, remote } from "./remote.ts";

async function files(t, name, options) {
  const { call, put, get, scratch, board } = await remote(t, name, options);
  const into = scratch + 1024;
  const withBytes = async (result, most) => (result > 0 ? String(await get(1024, Math.min(result, most))) : result);
  return {
    board,
    size: async (path) => call("fileSize", ...(await put(0, path))),
    read: async (path, at, length) =>
      withBytes(await call("fileRead", ...(await put(0, path)), at, into, length), length),
    write: async (path, at, text) => call("fileWrite", ...(await put(0, path)), at, ...(await put(1024, text))),
    remove: async (path) => call("fileRemove", ...(await put(0, path))),
    list: async (path, index, room = 255) =>
      withBytes(await call("fileList", ...(await put(0, path)), index, into, room), room),
    sync: () => call("fileSync"),
  };
}

describe("a folder as the card", () => {
  it("answers any run of calls as the card in memory does", async (t) => {
    const [folder, memory] = [await files(t, "wasm3"), await files(t, "V8")];
    const paths = ["a.sav", "B é.sav", "tallgrass/x", "tallgrass/backups/1"];
    for (const card of [folder, memory]) await card.write("tallgrass/backups/0", 0, "keeps the folders");
    for (const random of fuzzRounds(400)) {
      const path = random.pick(paths);
      const [verb, ...values] = random.pick([
        ["size", path],
        ["read", path, random.below(60), random.below(60)],
        ["write", path, random.below(40), random.bytes(1 + random.below(10)).toString("hex")],
        ["remove", path],
        ["list", random.pick(["", "tallgrass"]), random.below(4), 1 + random.below(12)],
        ["sync"],
      ]);
      assert.equal(await folder[verb](...values), await memory[verb](...values), `${verb} ${values}`);
    }
  });

  it("lists in the order of the card in memory", async (t) => {
    const listed = [];
    for (const card of [await files(t, "wasm3"), await files(t, "V8")]) {
      for (const path of ["a0", "a/b", "a.sav", "🎮", "Ａ", "B"]) await card.write(path, 0, "x");
      for (let index = 0; index < 6; index++) listed.push(await card.list("", index));
    }
    const order = ["B", "a.sav", "a/", "a0", "Ａ", "🎮"];
    assert.deepEqual(listed, [...order, ...order]);
  });

  it("shows what another program has changed, from a folder's first entry and in every read", async (t) => {
    const folder = scratchFolder();
    for (const name of ["b", "c"]) writeFileSync(join(folder, name), "old");
    const card = await files(t, "wasm3", { card: folder });
    assert.deepEqual([await card.list("", 0), await card.read("b", 0, 9)], ["b", "old"]);
    rmSync(join(folder, "b"));
    for (const name of ["a", "b"]) writeFileSync(join(folder, name), "newer");
    assert.deepEqual([await card.size("b"), await card.read("b", 0, 9), await card.list("", 0)], [5, "newer", "a"]);
  });

  it("refuses every path that could leave it", async (t) => {
    const outside = scratchFolder();
    writeFileSync(join(outside, "secret"), "mine");
    const card = await files(t, "wasm3", { card: join(outside, "card") });
    const paths = [
      "../secret",
      "a/../../secret",
      "..\\secret",
      "a\\..\\..\\secret",
      join(outside, "secret"),
      "..",
      "a//b",
    ];
    for (const path of [...paths, "a/", "a\0b", "a\nb", ".tallgrass.lock", "x".repeat(256)]) {
      const results = [await card.size(path), await card.read(path, 0, 4), await card.write(path, 0, "ours")];
      results.push(await card.remove(path), await card.list(path, 0));
      assert.deepEqual(results, Array(5).fill(FileError.Failed), path);
    }
    assert.equal(await card.write("far", 2 ** 31, "x"), FileError.Failed);
    assert.deepEqual(readdirSync(outside, { recursive: true }).sort(), ["card", "card/.tallgrass.lock", "secret"]);
    assert.equal(readFileSync(join(outside, "secret"), "utf8"), "mine");
  });

  it("has one writer at a time, and the next takes over when it leaves", async (t) => {
    const card = scratchFolder();
    const first = await BOARDS.wasm3({ card });
    writeFileSync(join(card, "red.sav"), "old");
    const second = await files(t, "wasm3", { card });
    assert.equal(await second.write("red.sav", 0, "new"), FileError.Locked);
    assert.equal(await second.remove("red.sav"), FileError.Locked);
    assert.equal(await second.read("red.sav", 0, 9), "old");
    await first.close();
    assert.equal(await second.write("red.sav", 0, "new"), 3);
  });

  it("does not wait on a pipe, and tells when it is gone", async (t) => {
    const folder = join(scratchFolder(), "card");
    mkdirSync(folder);
    execFileSync("mkfifo", [join(folder, "pipe.sav")]);
    const card = await files(t, "wasm3", { card: folder });
    assert.equal(await card.read("pipe.sav", 0, 1), FileError.Failed);
    assert.equal(await card.write("pipe.sav", 0, "x"), FileError.Failed);
    rmSync(folder, { recursive: true });
    assert.equal(await card.size("red.sav"), FileError.NoCard);
    assert.equal(await card.write("tallgrass/red.sav", 0, "x"), FileError.NoCard);
  });
});
