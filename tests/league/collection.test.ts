// A starter party can own every species, whichever starter it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TimeOfDay } from "../../host/ts/generated/gen2/trainer.ts";
import { GiftKind } from "../../host/ts/generated/trainer.ts";
import { sampleJson } from "../support/files.ts";
import { bytesOf } from "./solo.ts";
import { giftsOf, mightyStarter, winEverything } from "./starters.ts";

const GENERATIONS = [
  { generation: 1, count: 151, slots: 20, table: "cartridge/species.json" },
  { generation: 2, count: 251, slots: 7, table: "crystal/tables/species.json" },
];

/** How many of each species and item can be had, without the starter itself and without buying a gift again. */
function supplies(solo, slots) {
  const { game } = solo;
  const [creatures, items] = [Array(256).fill(0), Array(256).fill(0)];
  for (const { kind, what, amount } of giftsOf(solo)) {
    if (kind === GiftKind.Item) items[what] += amount;
    else creatures[what]++;
  }
  for (let item = 1; item < 256; item++) if (game.isStocked(item)) items[item] = Infinity;
  for (const time of [TimeOfDay.Morning, TimeOfDay.Day, TimeOfDay.Night]) {
    game.setTimeOfDay(time);
    for (let area = 0; game.isAreaOpen(area); area++) {
      for (let slot = 0; slot < slots; slot++) {
        const [species, , chance] = bytesOf(game.encounter(area, slot), 3);
        if (chance > 0) creatures[species] = Infinity;
      }
    }
  }
  return { creatures, items };
}

for (const { generation, count, slots, table } of GENERATIONS) {
  test(`all ${count} species can be owned, with a creature for each branch and an item for each evolution`, () => {
    const solo = mightyStarter(generation);
    winEverything(solo);
    const { creatures, items } = supplies(solo, slots);
    const species = sampleJson(table);
    const owned = new Set();
    /** Raises one creature along the first branch that leads to something new, and says whether there was one. */
    const leadsOn = (dex) => !owned.has(dex) || species[dex - 1].evolutions.some(({ into }) => leadsOn(into));
    const raise = (dex) => {
      owned.add(dex);
      const next = species[dex - 1].evolutions.find(({ into, item }) => leadsOn(into) && (!item || items[item] > 0));
      if (!next) return;
      if (next.item) items[next.item]--;
      assert.equal(solo.game.earlierFormOf(next.into), dex);
      if (next.by === "level" || next.by === "item")
        assert.equal(solo.game.evolutionOf(dex, next.level ?? 0, next.item ?? 0), next.into);
      raise(next.into);
    };
    const MOST_BRANCHES = 5;
    for (const { dex } of species)
      for (let copy = 0; copy < Math.min(creatures[dex], MOST_BRANCHES); copy++) raise(dex);
    assert.deepEqual(
      species.filter(({ dex }) => !owned.has(dex)).map(({ name }) => name),
      [],
    );
    assert.equal(owned.size, count);
  });
}
