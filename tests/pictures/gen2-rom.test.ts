import assert from "node:assert/strict";
import { test } from "node:test";
import { KNOWN_ROMS } from "../../data/gen2/tables/roms.ts";
import { fuzzRounds } from "../support/fuzz.ts";
import { gallery } from "./gallery.ts";
import { EGG, madeUpGen2Rom, UNOWN } from "./made-up-gen2-rom.ts";
import { madeUpRom } from "./made-up-rom.ts";

const crystal = madeUpGen2Rom("Crystal");

function withRom({ rom, pack }) {
  const game = gallery({ "mine.gbc": rom }, { pack }, "gen2/");
  game.search();
  return game;
}

for (const { name } of KNOWN_ROMS) {
  test(`shows every sprite of a ROM laid out like ${name}, in its usual and its shiny colours`, () => {
    const made = name === "Crystal" ? crystal : madeUpGen2Rom(name);
    const game = withRom(made);
    assert.equal(game.explanation(), `The pictures come from mine.gbc, your ${name} ROM.`);
    made.sprites.forEach(([front, back], species) => {
      const [usual, shiny] = made.palettes[species];
      const shown = [game.sprite(species), game.sprite(species, { back: true })];
      assert.deepEqual(
        shown.map(({ pixels }) => pixels),
        [front.pixels, back.pixels],
      );
      assert.deepEqual(
        shown.map(({ palette }) => palette),
        [usual, usual],
      );
      assert.deepEqual(game.sprite(game.probe.appearanceOf(species, 0xfaaa)).palette, species === EGG ? usual : shiny);
    });
  });
}

test("an Unown has the letter that the middle bits of its DVs spell", () => {
  const game = withRom(crystal);
  for (let middles = 0; middles < 256; middles++) {
    const dvs = [6, 4, 2, 0].reduce((sum, shift) => 16 * sum + 2 * ((middles >> shift) & 3) + 9 * (middles % 2), 0);
    const back = middles % 3 === 0;
    const { pixels } = crystal.letters[Math.floor(middles / 10)][Number(back)];
    assert.deepEqual(game.sprite(game.probe.appearanceOf(UNOWN, dvs), { back }).pixels, pixels);
  }
});

test("only the cartridge's eight sets of DVs look shiny", () => {
  const { probe } = gallery({}, {}, "gen2/");
  const shiny = Array.from({ length: 0x10000 }, (_, dvs) => dvs).filter((dvs) => probe.appearanceOf(1, dvs) !== 1);
  assert.deepEqual(
    shiny,
    [2, 3, 6, 7, 10, 11, 14, 15].map((attack) => (attack << 12) | 0xaaa),
  );
});

test("each edition finds its own ROM on one card, and then remembers it without a search", (t) => {
  const red = madeUpRom("Red");
  let files = { "a/crystal.gbc": crystal.rom, "b/red.gb": red.rom };
  for (const isRemembered of [false, true]) {
    for (const [edition, { pack }, found] of [
      ["", red, /from red\.gb/],
      ["gen2/", crystal, /from crystal\.gbc/],
    ]) {
      const game = gallery(files, { pack }, edition);
      const lists = t.mock.method(game.card, "list").mock;
      assert.match(game.search(), found);
      assert.equal(lists.callCount() === 0, isRemembered);
      files = Object.fromEntries(game.card.files);
    }
  }
});

test("a ROM that differs in its last byte is named, and our pictures are shown", () => {
  const rom = Buffer.from(crystal.rom);
  rom[rom.length - 1] ^= 1;
  const game = withRom({ ...crystal, rom });
  assert.match(game.explanation(), /^mine\.gbc is not an exact English Gold, Silver or Crystal ROM/);
  assert.deepEqual(game.sprite(152), gallery({}, {}, "gen2/").sprite(152));
});

test("a ROM that changes after it was hashed never traps, nor writes outside its picture", () => {
  const { rom, sprites, layout } = crystal;
  const game = withRom(crystal);
  const file = game.card.files.get("mine.gbc");
  const bystander = game.sprite(1, { slot: 1 });
  const seen = new Set();
  let round = 0;
  for (const random of fuzzRounds(2000)) {
    const [species, back, small] = [2 + (++round % 250), random.chance(0.5), random.chance(0.2)];
    const { offset, pointer } = sprites[species][Number(back)];
    const [start, damage] = random.pick([
      [pointer, random.bytes(3)],
      [layout.entries + 32 * (species - 1) + 17, random.bytes(1)],
      [offset + random.below(40), random.bytes(1 + random.below(4))],
      [offset, random.bytes(1024)],
    ]);
    const before = Buffer.from(rom.subarray(start, start + damage.length));
    file.set(damage, start);
    const { width, height, palette } = game.sprite(species, { back, small });
    file.set(before, start);
    assert.ok(width > 0 && width <= 56 && height > 0 && height <= 56, `round ${round}`);
    assert.deepEqual(game.sprite(1, { slot: 1 }), bystander);
    if (!small) seen.add(palette[2] === 0 ? "decoded" : "ours");
  }
  assert.equal(seen.size, 2);
});
