import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";

const BYTE = Uint8Array.of(1);

describe("the card in memory", () => {
  it("goes through its paths once, however many folders are listed and files rewritten", (t) => {
    const card = new MemoryCard({ "a/b/c": BYTE, "a/d": BYTE, "ab/e": BYTE, f: BYTE });
    const passes = t.mock.method(card.files, "keys").mock;
    assert.deepEqual(card.list(""), ["a/", "ab/", "f"]);
    card.write("f", 1, BYTE);
    assert.deepEqual([card.list("a"), card.list("a/b"), card.list("f")], [["b/", "d"], ["c"], []]);
    assert.equal(passes.callCount(), 1);
  });

  it("lists what has come and gone since", () => {
    const card = new MemoryCard({ "a/b": BYTE });
    assert.deepEqual(card.list(""), ["a/"]);
    card.write("c/d", 0, BYTE);
    assert.deepEqual(card.list(""), ["a/", "c/"]);
    card.remove("a/b");
    assert.deepEqual(card.list(""), ["c/"]);
    card.files.clear();
    assert.deepEqual(card.list(""), []);
  });
});
