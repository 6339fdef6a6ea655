import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Dex } from "@pkmn/dex";
import { figure } from "../../data/pictures/figure.ts";
import { portrait } from "../../data/pictures/portrait.ts";
import { rootPath } from "../support/files.ts";
import { gallery } from "./gallery.ts";

const dex = Dex.forGen(2);
const ALL_SPECIES = dex.species.all().filter(({ num, forme }) => num >= 1 && num <= 251 && !forme);
const EGG = { id: "egg", num: 253 };

/** Of the pixels that either picture covers, the share that differs. */
function difference(first, second) {
  let [covered, differing] = [0, 0];
  for (let at = 0; at < first.length; at++) {
    if (first[at] || second[at]) covered++;
    if (first[at] !== second[at]) differing++;
  }
  return differing / covered;
}

function lookAlikes(species, pictures, least) {
  return pictures.flatMap((first, index) =>
    pictures.slice(0, index).flatMap((second, other) => {
      const share = difference(first, second);
      return share < least ? `${species[other].id} and ${species[index].id}: ${share.toFixed(2)}` : [];
    }),
  );
}

for (const [generation, edition, last, flash] of [
  [1, "", 151, 60_000],
  [2, "gen2/", 251, 100_000],
]) {
  describe(`Generation ${generation}'s own pictures`, () => {
    const game = gallery({}, {}, edition);
    const species = [...ALL_SPECIES.filter(({ num }) => num <= last), ...(generation === 2 ? [EGG] : [])];

    assert.ok(species.length >= last);

    test("the module shows each picture as it was painted, and mirrors it for the player's side", () => {
      for (const { id, num } of species) {
        const { large, small } = portrait(id);
        assert.deepEqual(game.sprite(num, { small: true }).pixels, small);
        const front = game.sprite(num);
        assert.deepEqual([front.pixels, front.mirrored], [large, false]);
        assert.deepEqual(game.sprite(num, { back: true }), { ...front, mirrored: true });
      }
    });

    test("a monochrome board's pack has every small picture, and none in colour", () => {
      const monochrome = gallery({}, { pack: readFileSync(rootPath(`build/${edition}pack-monochrome.bin`)) }, edition);
      for (const { num } of species) {
        assert.deepEqual(monochrome.sprite(num, { small: true }), game.sprite(num, { small: true }));
      }
      assert.throws(() => monochrome.sprite(1), /pack/);
    });

    test("no two are alike, even without their colours", () => {
      assert.deepEqual(
        lookAlikes(
          species,
          species.map(({ num }) => game.sprite(num).pixels),
          0.3,
        ),
        [],
      );
    });

    test("no two are alike on the one-bit panel", () => {
      const lit = species.map(({ num }) => game.sprite(num, { small: true }).pixels.map((tone) => tone >> 1));
      assert.deepEqual(lookAlikes(species, lit, 0.2), []);
    });

    test("an evolution is larger than what it came from", () => {
      const area = (number) => game.sprite(number).pixels.filter(Boolean).length;
      const shrunk = species.filter(({ prevo, num }) => {
        const before = prevo && dex.species.get(prevo).num;
        return before && before <= last && area(num) <= area(before);
      });
      assert.deepEqual(
        shrunk.map(({ id }) => id),
        [],
      );
    });

    test("a number that is no species shows nothing", () => {
      for (const number of [0, last + 1, 254, 255]) assert.ok(game.sprite(number).pixels.every((tone) => tone === 0));
    });

    test(`the pictures take at most ${flash} bytes of flash`, () => {
      const [, bytes] = readFileSync(rootPath(`assembly/generated/${edition}pictures.ts`), "utf8").match(
        /PACK_BYTES: u32 = (\d+)/,
      );
      assert.ok(Number(bytes) <= flash, bytes);
    });
  });
}

test("a shiny creature has the same picture in a coat of a clearly different colour", () => {
  const game = gallery({}, {}, "gen2/");
  const channels = (colour) => [colour >> 11, (colour >> 6) & 31, colour & 31];
  for (const { id, num } of ALL_SPECIES) {
    const appearance = game.probe.appearanceOf(num, 0xaaaa);
    const [usual, shiny] = [num, appearance].map((each) => game.sprite(each));
    assert.deepEqual(shiny.pixels, usual.pixels);
    const [from, to] = [usual, shiny].map(({ palette }) => channels(palette[1]));
    assert.ok(Math.hypot(...from.map((value, at) => value - to[at])) >= 8, id);
    assert.notEqual(shiny.palette[1], shiny.palette[2], id);
    assert.deepEqual(game.sprite(appearance, { small: true }), game.sprite(num, { small: true }));
  }
});

test("a misspelt part is named", () => {
  assert.throws(() => figure("bird", ["beek"]), /No part is called "beek"/);
});
