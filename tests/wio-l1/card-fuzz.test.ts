import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { filesOf } from "../../boards/wio-l1/tools/card-image.ts";
import { CARD_START, INBOX_START } from "../../boards/wio-l1/tools/layout.ts";
import { makeParcel } from "../../boards/wio-l1/tools/parcel.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { seeded } from "../support/random.ts";
import { cardRig, hex, post, write } from "./card-rig.ts";

const PATHS = ["a.sav", "b.sav", "own/c", "own/deep/d"];

/** A call for the script, and what a card in memory answers to it. */
function randomCall(random, model) {
  const path = random.pick(PATHS);
  const [offset, length] = [random.below(Math.max(model.size(path), 0) + 1), 1 + random.below(random.pick([40, 3000]))];
  const [bytes, into] = [random.bytes(length), new Uint8Array(length)];
  const overwrite = () => [write(path, offset, bytes), model.write(path, offset, bytes)];
  const read = (found = model.read(path, offset, into)) => [
    `read ${path} ${offset} ${length}`,
    `${found} ${hex(into.subarray(0, Math.max(found, 0)))}`,
  ];
  const list = (name = model.list("own")[offset % 3]) => [
    `list own ${offset % 3} 64`,
    name ? `${name.length} ${hex(name)}` : `${FileError.NotFound} `,
  ];
  if (random.chance(0.02)) return [`remove ${path}`, model.remove(path)];
  if (random.chance(0.05)) return [random.pick(["sync", "sync\nboot"]), 0];
  return random.pick([overwrite, overwrite, overwrite, read, list, () => [`size ${path}`, model.size(path)]])();
}

describe("the flash card", () => {
  it("answers random calls as a card in memory does", () => {
    for (const random of fuzzRounds(10)) {
      const model = new MemoryCard();
      const calls = Array.from({ length: 500 }, () => randomCall(random, model));
      const answers = cardRig("boot", ...calls.map(([line]) => line));
      for (const [at, [line, expected]] of calls.entries()) assert.equal(answers[at], String(expected), line);
    }
  });

  it("says when it is full, keeps what it had, and works again once there is room", () => {
    const save = seeded("full").bytes(32768);
    const filling = Array.from({ length: 8 }, (_, at) => [write(`${at}.sav`, 0, save), "sync"]);
    const patch = [write("0.sav", 9000, [1]), "sync", "boot", "read 0.sav 0 32768"];
    const answers = cardRig("boot", filling, patch, "remove 1.sav", patch).slice(14);
    const patched = Buffer.from(save).fill(1, 9000, 9001);
    assert.deepEqual(answers, [
      ...[`${FileError.Full}`, "0"],
      ...["1", `${FileError.Full}`, `32768 ${hex(save)}`],
      ...["0", "1", "0", `32768 ${hex(patched)}`],
    ]);
  });

  it("spreads the wear of a thousand commits, each of which copies the save's tail once", (t) => {
    const save = seeded("wear").bytes(32768);
    const commit = (_, index) => [
      ...[write("own/journal", 0, save.subarray(0, 900)), "sync"],
      ...[write(`own/backups/red/2-${index % 2}`, 0, save.subarray(0, 940)), "sync"],
      ...[0x25a3, 0x25f3, 0x2f34, 0x2f60, 0x2f8c, 0x3523].map((offset) => write("red.sav", offset, [1, 2, 3])),
      ...["sync", `remove own/backups/red/2-${1 - (index % 2)}`, "sync"],
      ...[write("own/progress/1", 0, save.subarray(0, 381)), "sync", "remove own/journal", "sync"],
    ];
    const before = ["boot", write("red.sav", 0, save), write("own/backups/red/1", 0, save), "sync"];
    const evening = ["boot", Array.from({ length: 10 }, commit)];
    const pages = (INBOX_START - CARD_START) / 4096;
    const erases = cardRig(before, new Array(100).fill(evening), "erases").slice(-pages).map(Number);
    const [total, worst] = [erases.reduce((sum, count) => sum + count), Math.max(...erases)];
    t.diagnostic(`${total} erases, at most ${worst} of one page`);
    assert.ok(total < 10_000 && worst < 300);
  });

  it("changes nothing for a parcel that is damaged", () => {
    const [held, sent] = [Buffer.from("the device's"), Buffer.from("the computer's")];
    const parcel = makeParcel("red.sav", sent, held);
    for (const random of fuzzRounds(3)) {
      const parcels = Array.from({ length: 300 }, () => mutated(random, parcel));
      const damaged = parcels.filter((bytes) => !bytes.subarray(0, parcel.length).equals(parcel));
      const tries = damaged.map((bytes) => [post(Buffer.alloc(400, 0xff)), post(bytes), "boot", "read red.sav 0 99"]);
      const answers = cardRig("boot", write("red.sav", 0, held), "sync", tries).slice(2);
      assert.deepEqual(new Set(answers), new Set(["undelivered", `12 ${hex(held)}`]));
    }
  });

  it("is read on the computer, or refused by name, whatever has happened to its bytes", () => {
    const files = PATHS.map((path) => write(path, 0, Buffer.alloc(700, 7)));
    const card = Buffer.from(cardRig("boot", files, "sync", "dump").at(-1), "hex");
    assert.deepEqual([...filesOf(card).keys()], PATHS);
    const used = [...card.keys()].filter((at) => card[at] !== 0xff && card[at] !== 7);
    for (const random of fuzzRounds(30)) {
      const damaged = Buffer.from(card);
      damaged.set(random.bytes(4), random.pick(used));
      try {
        assert.ok([...filesOf(damaged).keys()].every((path) => PATHS.includes(path)));
      } catch (error) {
        assert.equal(error.message, "The device's stored files cannot be read.");
      }
    }
  });
});
