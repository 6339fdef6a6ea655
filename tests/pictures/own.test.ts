import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { figure } from "../../data/pictures/figure.ts";
import { portrait } from "../../data/pictures/portrait.ts";
import { dex, species } from "../../data/showdown.ts";
import { rootPath } from "../support/files.ts";
import { gallery } from "./gallery.ts";

const game = gallery();

/** Of the pixels that either picture covers, the share that differs. */
function difference(first, second) {
  let [covered, differing] = [0, 0];
  for (let at = 0; at < first.length; at++) {
    if (first[at] || second[at]) covered++;
    if (first[at] !== second[at]) differing++;
  }
  return differing / covered;
}

function lookAlikes(pictures, least) {
  return pictures.flatMap((first, index) =>
    pictures.slice(0, index).flatMap((second, other) => {
      const share = difference(first, second);
      return share < least ? `${species[other].id} and ${species[index].id}: ${share.toFixed(2)}` : [];
    }),
  );
}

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
  const monochrome = gallery({}, { pack: readFileSync(rootPath("build/pack-monochrome.bin")) });
  for (const { num } of species) {
    assert.deepEqual(monochrome.sprite(num, { small: true }), game.sprite(num, { small: true }));
  }
  assert.throws(() => monochrome.sprite(1), /pack/);
});

test("no two are alike, even without their colours", () => {
  assert.deepEqual(
    lookAlikes(
      species.map(({ num }) => game.sprite(num).pixels),
      0.3,
    ),
    [],
  );
});

test("no two are alike on the one-bit panel", () => {
  const lit = species.map(({ num }) => game.sprite(num, { small: true }).pixels.map((tone) => tone >> 1));
  assert.deepEqual(lookAlikes(lit, 0.2), []);
});

test("an evolution is larger than what it came from", () => {
  const area = (number) => game.sprite(number).pixels.filter(Boolean).length;
  const shrunk = species.filter(({ prevo, num }) => {
    const before = prevo && dex.species.get(prevo).num;
    return before && before <= 151 && area(num) <= area(before);
  });
  assert.deepEqual(
    shrunk.map(({ id }) => id),
    [],
  );
});

test("a number that is no species shows nothing", () => {
  for (const number of [0, 152, 255]) assert.ok(game.sprite(number).pixels.every((tone) => tone === 0));
});

test("the pictures take at most 60,000 bytes of flash", () => {
  const [, bytes] = readFileSync(rootPath("assembly/generated/pictures.ts"), "utf8").match(/PACK_BYTES: u32 = (\d+)/);
  assert.ok(Number(bytes) <= 60_000, bytes);
});

test("a misspelt part is named", () => {
  assert.throws(() => figure("bird", ["beek"]), /No part is called "beek"/);
});
