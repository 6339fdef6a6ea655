import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzzRounds } from "../support/fuzz.ts";
import { gallery } from "./gallery.ts";
import { madeUpRom } from "./made-up-rom.ts";

test("a ROM that changes after it was hashed never traps, nor writes outside its picture", () => {
  const { rom, sprites, pack } = madeUpRom("Red");
  const game = gallery({ "red.gb": rom }, { pack });
  const explanation = game.search();
  const file = game.card.files.get("red.gb");
  const bystander = game.sprite(1, { slot: 1 });
  const seen = new Set();
  let round = 0;
  for (const random of fuzzRounds(3000)) {
    const [species, back, small] = [2 + (++round % 150), random.chance(0.5), random.chance(0.2)];
    const { offset, pointer } = sprites[species][Number(back)];
    const [start, damage] = random.pick([
      [pointer, random.bytes(2)],
      [offset, random.bytes(1)],
      [offset + random.below(40), random.bytes(1 + random.below(4))],
      [offset + 1, random.bytes(1024)],
      [offset + 1, Buffer.alloc(1024, random.pick([0x00, 0x55, 0xff]))],
    ]);
    file.set(damage, start);
    const { width, height, mask } = game.sprite(species, { back, small });
    file.set(rom.subarray(start, start + damage.length), start);
    assert.ok(width > 0 && width <= 56 && height > 0 && height <= 56, `round ${round}`);
    assert.deepEqual(game.sprite(1, { slot: 1 }), bystander);
    if (!small) seen.add(mask ? "decoded" : "ours");
  }
  assert.equal(game.explanation(), explanation);
  assert.equal(seen.size, 2);
});
