// What of the browser handheld needs no browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { checkImage } from "../../boards/t-deck/tools/image.ts";
import { unzipCard, zipCard } from "../../boards/web/page/archive.ts";
import { paint } from "../../boards/web/page/paint.ts";
import { judgeArrival } from "../../boards/web/worker/arrivals.ts";
import { addFile, readFile } from "../../boards/web/worker/files.ts";
import { settleImport, stageImport } from "../../boards/web/worker/import.ts";
import { StoredCard } from "../../boards/web/worker/stored-card.ts";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { openSave } from "../../host/ts/save/index.ts";
import { tallgrass } from "../support/cli.ts";
import { rootPath } from "../support/files.ts";
import { seeded } from "../support/random.ts";
import { buildSave } from "../support/saves.ts";
import { DECK_MERGED } from "./deck-image.ts";
import { zipOf } from "./support.ts";

const SAVE = Uint8Array.from(buildSave({ money: 1 }));

/** Files that keep only what was flushed, on a disk that dies after so many changes. */
class Disk {
  files = [];
  changesLeft = Number.POSITIVE_INFINITY;

  slot(file) {
    const change = (act) => {
      if (this.changesLeft-- <= 0) throw new Error("No power");
      return act();
    };
    const resized = (size) => Buffer.concat([file.bytes], size);
    return {
      getSize: () => file.bytes.length,
      read: (into, { at }) => file.bytes.subarray(at).copy(into),
      write: (bytes, { at }) =>
        change(() => {
          file.bytes = Buffer.from(resized(Math.max(file.bytes.length, at + bytes.length)));
          return Buffer.from(bytes).copy(file.bytes, at);
        }),
      truncate: (size) => change(() => Object.assign(file, { bytes: Buffer.from(resized(size)) })),
      flush: () => change(() => Object.assign(file, { flushed: file.bytes })),
    };
  }

  async powerOn() {
    this.changesLeft = Number.POSITIVE_INFINITY;
    const open = (file) => this.slot(Object.assign(file, { bytes: file.flushed }));
    const card = new StoredCard(this.files.map(open), async () => {
      this.files.push({ flushed: Buffer.alloc(0) });
      return open(this.files.at(-1));
    });
    settleImport(card);
    await card.replenish();
    return card;
  }
}

const filesOn = (card) => card.paths.map((path) => [path, readFile(card, path)]);

test("after a power cut at any step of a commit, the stored card has the old save or the new", async () => {
  const outcomes = new Set();
  for (let changes = 0, isCommitted = false; !isCommitted; changes++) {
    const disk = new Disk();
    const card = await disk.powerOn();
    addFile(card, "red.sav", SAVE);
    const draft = openSave(card, "red.sav");
    draft.setMoney(2);
    disk.changesLeft = changes;
    try {
      draft.commit();
      isCommitted = true;
    } catch {}
    const { money } = openSave(await disk.powerOn(), "red.sav").contents();
    assert.ok(money === 2 || (money === 1 && !isCommitted));
    outcomes.add(money);
  }
  assert.deepEqual([...outcomes], [1, 2]);
});

test("a replacement that fails leaves the old file, and one that works leaves none of its bytes", async () => {
  const disk = new Disk();
  const card = await disk.powerOn();
  addFile(card, "red.sav", SAVE);
  disk.changesLeft = 2;
  assert.throws(() => addFile(card, "red.sav", Uint8Array.of(7), "replace"), /could not read or write/);
  const again = await disk.powerOn();
  assert.deepEqual(readFile(again, "red.sav"), SAVE);
  addFile(again, "RED.sav", Uint8Array.of(7), "replace");
  assert.deepEqual(readFile(await disk.powerOn(), "red.sav"), Uint8Array.of(7));
});

test("a dropped name cannot reach a folder or hide, and a card takes only so many", async () => {
  const card = await new Disk().powerOn();
  const add = (name) => addFile(card, name, Uint8Array.of(1)).path;
  assert.deepEqual([".sav", "tallgrass/journal.tgj", "a\0\nb"].map(add), ["_sav", "tallgrass_journal.tgj", "a__b"]);
  assert.throws(() => add("é".repeat(101)), /too long/);
  while (card.paths.length < 64) {
    add(`${card.paths.length}`);
    await card.replenish();
  }
  assert.throws(() => add("more"), /takes 64/);
});

test("after a power cut at any step of an import, the card is the old one or the new, whole", async () => {
  const cardOf = (byte, ...paths) => paths.map((path) => [path, Uint8Array.of(byte)]);
  const [before, after] = [cardOf(1, "old.sav", "red.sav"), cardOf(2, "red.sav", "tallgrass/a", "tallgrass/b")];
  const outcomes = new Set();
  for (let changes = 0, isDone = false; !isDone; changes++) {
    const disk = new Disk();
    const card = await disk.powerOn();
    for (const [path, bytes] of before) addFile(card, path, bytes);
    disk.changesLeft = changes;
    let isStaged = false;
    try {
      await stageImport(card, after);
      isStaged = true;
      settleImport(card);
      isDone = true;
    } catch {}
    assert.deepEqual(filesOn(await disk.powerOn()), isStaged ? after : before);
    outcomes.add(isStaged);
  }
  assert.equal(outcomes.size, 2);
});

test("a zip is no card if a byte is wrong, if it swells, or if a path leads out", async () => {
  const unzip = async (files, change = () => {}) => {
    const bytes = Buffer.from(await zipOf(files));
    change(bytes);
    return unzipCard(new Blob([bytes]));
  };
  const card = { "tallgrass/a": seeded(1).bytes(300) };
  assert.deepEqual(await unzip({ "tallgrass\\tallgrass\\a": [1], "__MACOSX/._a": [2] }), [
    ["tallgrass/a", Uint8Array.of(1)],
  ]);
  await assert.rejects(
    unzip(card, (bytes) => bytes[200]++),
    /damaged/,
  );
  await assert.rejects(unzip({ ...card, "big.gb": new Uint8Array((2 << 20) + 1) }), /big.gb is over 2 MiB/);
  const understate = (bytes) => bytes.writeUInt32LE(9, bytes.lastIndexOf("PK\x01\x02") + 24);
  await assert.rejects(unzip({ "tallgrass/a": new Uint8Array(1 << 20) }, understate), /damaged/);
  await assert.rejects(unzip({ ...card, "../up": [1] }), /damaged/);
  await assert.rejects(unzip({ "one/tallgrass/a": [1], "two/tallgrass/a": [1] }), /other files beside a card/);
  await assert.rejects(unzip({ "tallgrass/red.sav": [1], "tallgrass/red.gb": [1] }), /not of a card/);
  await assert.rejects(unzip({ ...card, "tallgrass\\a": [1] }), /two files of one name/);
  await assert.rejects(unzip({ ...card, "red\u202evas.exe": [1] }), /a name that a card cannot have/);
  assert.deepEqual(await unzip({ "./": [], "./tallgrass/a": [1] }), [["tallgrass/a", Uint8Array.of(1)]]);
});

test("whatever a file is called, an exported card imports as it was", async () => {
  const card = await new Disk().powerOn();
  const names = [
    " red.sav",
    "red.sav",
    "red.sav ",
    "C:red",
    "..",
    "a\\b",
    "é".repeat(100),
    "赤🌱.sav",
    "__MACOSX",
    "<b>",
  ];
  for (const name of names) {
    await card.replenish();
    for (const byte of [1, 2]) addFile(card, name, Uint8Array.of(byte), "replace");
  }
  assert.equal(card.paths.length, 2 * names.length);
  assert.deepEqual(await unzipCard(await zipCard(filesOn(card))), filesOn(card));
});

test("a T-Deck's image is refused wherever it is cut off, and whichever byte of its programs or its table is wrong", () => {
  checkImage("whole", DECK_MERGED);
  checkImage("backup", Buffer.concat([DECK_MERGED], 16 << 20));
  assert.throws(() => checkImage("cut", Buffer.concat([DECK_MERGED], 8 << 20)), /less than the 16 MiB/);
  for (let cut = DECK_MERGED.length - 1; cut > 0; cut -= 31) {
    assert.throws(() => checkImage("cut", DECK_MERGED.subarray(0, cut)), /^Error: cut is /);
  }
  for (const at of [40, 0x800a, 0x10001, 0x1001d, 0x10100, DECK_MERGED.length - 1]) {
    const damaged = Buffer.from(DECK_MERGED).fill(DECK_MERGED[at] ^ 1, at, at + 1);
    assert.throws(() => checkImage("it", damaged), /damaged/);
  }
});

test("what the game can use arrives under a name that it looks at", () => {
  const text = Buffer.from("text");
  for (const name of ["channel.txt", "GYM.TXT", "team.txt.txt"]) assert.deepEqual(judgeArrival(name, text), { name });
  assert.throws(() => judgeArrival("gym.rtf", text), /only plain text/);
  const padded = Buffer.concat([SAVE, Buffer.alloc(96 << 10, 0xff)]);
  assert.deepEqual(
    [judgeArrival("RED.SRM", padded), judgeArrival("red.txt", SAVE)],
    [{ name: "RED.SRM" }, { name: "red.txt.sav" }],
  );
  assert.match(judgeArrival("other.gbc", new Uint8Array(1 << 20)).note, /takes nothing from it/);
  assert.throws(() => judgeArrival("photo.heic", new Uint8Array(1 << 20)), /not a save, a ROM/);
});

test("a card of a later version is refused", async () => {
  const disk = Object.assign(new Disk(), { files: [{ flushed: Buffer.from("TGCARD2\nred.sav") }] });
  await assert.rejects(disk.powerOn(), /newer Tallgrass/);
});

test("the page paints menus and a battle as the devices' renderer does", async () => {
  const { large } = JSON.parse(readFileSync(rootPath("build/font.json"), "utf8"));
  const board = new V8Driver({ card: new MemoryCard({ "red.sav": SAVE }) });
  const player = new Player(board);
  await reachMainMenu(player);
  for (let screens = 0; screens < 6; screens++) {
    assert.ok(PNG.sync.read(await board.png()).data.equals(Buffer.from(paint(board.handheld.screen, large).buffer)));
    await player.press(Key.Confirm);
    await board.settle();
  }
  assert.equal(board.handheld.screen.pictures.length, 2);
});

test("tallgrass web serves the page and nothing else, on loopback", async (t) => {
  const server = spawn(process.execPath, [rootPath("dist/cli.js"), "web", "--port", "0"]);
  t.after(() => server.kill());
  const [url, port] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:(\d+)/);
  assert.match(await (await fetch(url)).text(), /default-src 'none'/);
  assert.equal((await fetch(`${url}/offline.js`)).headers.get("content-type"), "text/javascript; charset=utf-8");
  const licences = await (await fetch(`${url}/licences.txt`)).text();
  assert.match(licences, /==== tallgrass [\d.]+: MIT\n/);
  for (const holder of ["Guangcong Luo", "Frederic Cambus", "Jean-loup Gailly", "AssemblyScript", "Espressif"]) {
    assert.ok(licences.includes(holder), holder);
  }
  assert.doesNotMatch(licences, /GPL|General Public/);
  assert.equal((await fetch(`${url}/..%2fpack.bin`)).status, 404);
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
  assert.match(tallgrass(["web", "--port", port]).stderr, /is in use/);
});
