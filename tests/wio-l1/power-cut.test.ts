import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { makeParcel } from "../../boards/wio-l1/tools/parcel.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { seeded } from "../support/random.ts";
import { cardRig, post, write } from "./card-rig.ts";

const SAVE_BYTES = process.env.SOAK ? 32768 : 8500;
/** Three such files and a save leave fewer pages than a save takes. */
const FILLER_BYTES = (process.env.SOAK ? 18 : 21) * 4000;
const random = seeded("power cuts");
const [oldSave, newSave] = [random.bytes(SAVE_BYTES), random.bytes(SAVE_BYTES)];

/** As card_rig.c describes a card. */
const describeFiles = (files) =>
  [...files].map(
    ([path, bytes]) => `${path}:${bytes.length}:${bytes.reduce((sum, byte, at) => sum + byte * (at + 1), 0)}`,
  );

/** Fails the power in every operation of a script. Returns, for each step, the cards that the next boot found. */
function cutEverywhere(t, before, steps) {
  const script = [before, "record", steps.map((step) => [step, "step"]), "operations"];
  const printed = cardRig(script);
  const found = steps.map(() => new Set());
  for (const line of cardRig(script, "cut-everywhere").slice(printed.length)) {
    const [step, ...files] = line.trim().split(" ");
    assert.match(step, /^\d+$/, line);
    found[step].add(files.sort().join(" "));
  }
  t.diagnostic(`${printed.at(-1)} flash operations`);
  return found;
}

describe("a power cut in any word or erase of the flash card", () => {
  it("leaves a usable card while the first boot formats it", (t) => {
    assert.deepEqual(cutEverywhere(t, [], ["boot"]), [new Set([""])]);
  });

  it("leaves a file that is carried in either whole or still to come", (t) => {
    const before = ["boot", write("red.sav", 0, oldSave), "sync", post(makeParcel("red.sav", newSave, oldSave))];
    assert.deepEqual(cutEverywhere(t, before, ["boot"]), [new Set(describeFiles([["red.sav", newSave]]))]);
  });

  it("does so too if the card has no room for both versions", (t) => {
    const filler = new Uint8Array(FILLER_BYTES).fill(0xff);
    const files = [
      ["red.sav", oldSave],
      ["a", filler],
      ["b", filler],
      ["c", filler],
    ];
    const before = ["boot", files.map(([path, bytes]) => [write(path, 0, bytes), "sync"])];
    assert.ok(cardRig(before, write("d", 0, newSave), "sync").includes(String(FileError.Full)));
    const expected = describeFiles(new Map(files).set("red.sav", newSave)).sort().join(" ");
    const parcel = post(makeParcel("red.sav", newSave, oldSave));
    assert.deepEqual(cutEverywhere(t, [before, parcel], ["boot"]), [new Set([expected])]);
  });

  it("leaves each file of a commit, a setting or a duel as it was before or after its writes", (t) => {
    const patches = [0.29, 0.3, 0.37, 0.41].map((share) => [Math.floor(share * SAVE_BYTES), random.bytes(40)]);
    const changes = [
      ["own/backups/red/1.bak", [0, oldSave.subarray(0, 4096)], [4096, oldSave.subarray(4096)]],
      ["own/journal", [0, random.bytes(512)], [512, random.bytes(300)]],
      ["red.sav", ...patches],
      ["own/journal"],
      // Enough to fill the folder's page, so that it is compacted.
      ...Array.from({ length: 14 }, () => ["own/progress", [0, random.bytes(312)]]),
      ...[0, 490, 522, 554].map((offset) => ["own/duel", [offset, random.bytes(offset ? 32 : 490)]]),
      ["own/backups/red/1.bak"],
    ];
    const steps = changes.map(([path, ...writes]) => [
      writes.length > 0 ? writes.map(([offset, bytes]) => write(path, offset, bytes)) : `remove ${path}`,
      "sync",
    ]);
    const found = cutEverywhere(t, ["boot", write("red.sav", 0, oldSave), "sync"], steps);

    const model = new MemoryCard({ "red.sav": oldSave });
    const now = () => describeFiles(model.files).sort().join(" ");
    for (const [step, [path, ...writes]] of changes.entries()) {
      const expected = new Set([now()]);
      model.write(path, 0, new Uint8Array());
      expected.add(now());
      for (const [offset, bytes] of writes) model.write(path, offset, bytes);
      if (writes.length === 0) model.remove(path);
      assert.deepEqual(found[step], expected.add(now()), `step ${step}, on ${path}`);
    }
  });
});
