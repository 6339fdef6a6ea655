import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { COLOUR_PANEL, Handheld } from "../../host/ts/handheld.ts";
import { compiled, rootPath } from "../support/files.ts";
import { gallery } from "./gallery.ts";
import { madeUpRom } from "./made-up-rom.ts";

const { rom, sprites, pack } = madeUpRom("Red");
const ours = gallery().sprite(25);
const altered = rom.map((byte, at) => byte ^ Number(at === rom.length - 1));

for (const name of ["Red", "Blue", "Yellow"]) {
  test(`shows every front and back sprite of a ROM laid out like ${name}, in the ROM's colours`, () => {
    const { rom, sprites, palettes, pack } = madeUpRom(name);
    const game = gallery({ "mine.gb": rom }, { pack });
    assert.equal(game.search(), `The pictures come from mine.gb, your ${name} ROM.`);
    sprites.forEach(([front, back], species) => {
      const { pixels, white, palette } = game.sprite(species);
      assert.deepEqual([pixels, [white, ...palette]], [front.pixels, palettes[species]]);
      assert.deepEqual(game.sprite(species, { back: true }).pixels, back.pixels.subarray(0, 32 * 28));
    });
  });
}

test("shrinks a sprite for the one-bit panel, and lights its ink", () => {
  const monochromePack = pack.subarray(0, statSync(rootPath("build/pack-monochrome.bin")).size);
  const game = gallery({ "red.gb": rom }, { pack: monochromePack });
  game.search();
  const share = (pixels, least) => pixels.filter((pixel) => pixel >= least).length / pixels.length;
  sprites.forEach(([front], species) => {
    const { width, height, pixels } = game.sprite(species, { small: true });
    assert.deepEqual([width, height], [24, 24]);
    assert.ok(Math.abs(share(pixels, 3) - share(front.pixels, 2)) < 0.06);
  });
});

test("finds a ROM in folders, under any name, past other ROMs", () => {
  const files = { "a/hack.gb": altered, "b.gb": new Uint8Array(32768), "roms/gb/mine/Pokémon\x1b (UE).GBC": rom };
  assert.match(gallery(files, { pack }).search(), /come from Pokémon\? \(UE\)\.GBC, your Red/);
});

test("finds a ROM past any number of files, and at the next start without a search", (t) => {
  const tiles = Array.from({ length: 4200 }, (_, tile) => [`maps/${tile}.png`, new Uint8Array()]);
  const first = gallery({ ...Object.fromEntries(tiles), "roms/red.gb": rom }, { pack });
  assert.match(first.search(), /come from red\.gb/);
  const next = gallery(Object.fromEntries(first.card.files), { pack });
  const [lists, writes] = ["list", "write"].map((call) => t.mock.method(next.card, call).mock);
  assert.match(next.search(), /come from red\.gb/);
  assert.deepEqual([lists.callCount(), writes.callCount()], [0, 0]);
  next.card.files.set("roms/red.gb", altered).set("z.gb", rom);
  assert.match(next.search(), /come from z\.gb/);
});

test("names any other ROM as unsupported, and shows ours", () => {
  const padded = Buffer.concat([rom, Buffer.alloc(16)]);
  for (const other of [altered, padded, rom.subarray(0, 0x80000), new Uint8Array(1 << 20)]) {
    const game = gallery({ "other.gb": other }, { pack });
    assert.match(game.search(), /^other\.gb is unsupported/);
    assert.deepEqual(game.sprite(25), ours);
  }
});

test("the shipped hashes do not accept a ROM with only the right header", () => {
  assert.match(gallery({ "red.gb": rom }).search(), /unsupported/);
});

test("passes over other files, hidden and deleted files, and paths that are too long", () => {
  const names = ["red.sav", "red.gba", "gb", "._red.gb", ".Trash/red.gb", `${"x".repeat(200)}/${"y".repeat(200)}.gb`];
  names.push("$RECYCLE.BIN/S-1-5-21/$R0A1B2C.gb", "roms/__MACOSX/red.gb");
  const files = Object.fromEntries(names.map((name) => [name, rom]));
  assert.match(gallery(files, { pack }).search(), /^These are Tallgrass's own/);
  assert.match(gallery({}, { card: undefined }).search(), /^These are Tallgrass's own/);
});

test("hashes in slices, shows ours meanwhile, and reads nothing for a picture already shown", (t) => {
  const game = gallery({ "red.gb": rom }, { pack });
  const reads = t.mock.method(game.card, "read").mock;
  game.probe.searchForRom(0);
  while (/^Looking/.test(game.explanation())) {
    assert.deepEqual(game.sprite(25), ours);
    reads.resetCalls();
    game.probe.runDueTask();
    assert.ok(reads.calls.reduce((sum, call) => sum + call.result, 0) <= 32 * 1024);
  }
  assert.deepEqual(game.sprite(25).pixels, sprites[25][0].pixels);
  reads.resetCalls();
  game.sprite(25);
  assert.equal(reads.callCount(), 0);
});

test("does not hash a ROM whose header already rules it out", (t) => {
  const game = gallery({ "other.gb": new Uint8Array(1 << 20) });
  const reads = t.mock.method(game.card, "read").mock;
  game.search();
  assert.ok(reads.calls.filter((call) => call.arguments[0] === "other.gb").length <= 2);
});

test("a read error is named, and does not spoil the next ROM's hash", () => {
  const game = gallery({ "bad.gb": rom }, { pack });
  const read = game.card.read.bind(game.card);
  game.card.read = (path, offset, into) =>
    path === "bad.gb" && offset > 50_000 ? FileError.Failed : read(path, offset, into);
  assert.match(game.search(), /^bad\.gb could not be read/);
  game.card.files.set("good.gb", rom);
  assert.match(game.search(), /come from good\.gb/);
});

test("falls back to ours when the ROM goes, and finds where it went", () => {
  const game = gallery({ "red.gb": rom }, { pack });
  game.search();
  game.card.remove("red.gb");
  game.card.files.set("roms/red.gb", rom);
  assert.deepEqual(game.sprite(25), ours);
  while (game.probe.runDueTask());
  assert.deepEqual(game.sprite(25).pixels, sprites[25][0].pixels);
});

test("the handheld finds the ROM by itself, and its title shows the sprites", () => {
  const handheld = new Handheld(compiled("tallgrass"), COLOUR_PANEL, {
    pack,
    card: new MemoryCard({ "red.gb": rom }),
    clock: () => 0,
  });
  handheld.boot();
  const before = handheld.screen.pictures.at(-1).pixels;
  while (handheld.tick() === 0);
  assert.notDeepEqual(handheld.screen.pictures.at(-1).pixels, before);
});
