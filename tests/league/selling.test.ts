import assert from "node:assert/strict";
import { test } from "node:test";
import { ITEMS, itemId, itemLabel } from "../../data/gen1/tables/items.ts";
import { moves } from "../../data/showdown.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { Solo } from "./solo.ts";

const ON_SALE_IN_CELADON = [1, 2, 5, 7, 9, 15, 17, 23, 32, 33, 37, 50];

function askedAbout(save) {
  const { game } = new Solo(save);
  return [...ITEMS].filter(([id]) => game.priceOf(id) > 0 && game.isIrreplaceable(id)).map(([, name]) => name);
}

test("whatever the cartridge has only so many of is asked about, or not bought at all", () => {
  const machines = [...ITEMS.values()].filter(
    (name) => /^TM/.test(name) && !ON_SALE_IN_CELADON.includes(Number(name.slice(2))),
  );
  const expected = ["Rare Candy", "PP Up", "Max Revive", "Coin", ...machines];
  assert.deepEqual(askedAbout({}), expected);
  assert.deepEqual(askedAbout({ language: "Japanese" }), ["HP Up", ...expected]);
  for (const name of ["Master Ball", "Moon Stone", "PP Up", "Max Elixir", "Exp. All", "Oak's Parcel", "HM03"]) {
    assert.equal(new Solo({ bag: [[itemId(name), 1]] }).try("sell", itemId(name), 1), "Priceless", name);
  }
});

test("each machine is labelled with a move of its own", () => {
  const taught = [...ITEMS].filter(([, name]) => /^[TH]M\d/.test(name)).map(([id]) => itemLabel(id).slice(5));
  assert.equal(new Set(taught).size, 55);
  for (const move of taught)
    assert.ok(
      moves.some(({ name }) => name === move),
      move,
    );
  assert.deepEqual(["HM01", "TM01", "TM50", "Potion"].map(itemId).map(itemLabel), [
    "HM01 Cut",
    "TM01 Mega Punch",
    "TM50 Substitute",
    "Potion",
  ]);
});

for (const [name, panel] of PANELS) {
  test(`${name}: a one-of-a-kind TM shows its move, and sells only after a Yes`, async () => {
    const bag = ["TM34", "HM03", "Potion"].map((item) => [itemId(item), 1]);
    const card = new MemoryCard({ "game.sav": buildSave({ bag }) });
    const { board, player } = await startGame(panel, card);
    const bagAfter = async (...labels) => {
      await player.choose(...labels);
      await board.settle();
      return readSave(card.files.get("game.sav")).save.bag;
    };
    await player.choose("Bag");
    assert.match(await player.prose(), /TM34 Bide.*HM03 Surf/);
    await player.press(Key.Back);

    assert.deepEqual(await bagAfter("Shop", "Sell", "TM34 Bide", "Sell 1"), bag);
    assert.match(await player.prose(), /No shop sells TM34 Bide/);
    assert.match(await player.highlighted(), /^No/);
    assert.deepEqual(await bagAfter("No"), bag);
    assert.deepEqual(await bagAfter("Sell 1", "Yes"), bag.slice(1));
    assert.deepEqual(await bagAfter("Potion", "Sell 1"), [bag[1]]);
  });
}
