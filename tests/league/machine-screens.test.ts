// Machines and tonics as a player meets them, in both generations and on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { inEdition } from "../../host/ts/built.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { moveNumber } from "./gen2.ts";
import { playOn } from "./screens.ts";

const party = [
  { species: "magikarp" },
  { species: "charmander", level: 15, moves: ["scratch", "growl", "ember", "leer"] },
  { species: "geodude", moves: ["dig"] },
];
const SAVES = [
  buildSave({ party, badges: 7, bag: ["Rare Candy", "PP Up", "TM28", "HM04"].map((name) => [itemId(name), 1]) }),
  buildGen2Save({
    party,
    badges: 7,
    bag: [
      ["Rare Candy", 1],
      ["PP Up", 1],
    ],
    machines: [
      [28, 1],
      [54, 1],
    ],
  }),
];
const goodsOf = ({ bag, machines = [] }) => bag.length + machines.length;

for (const [index, save] of SAVES.entries()) {
  for (const [panelName, panel] of PANELS) {
    const check = (name, body) => test(`generation ${index + 1}, ${panelName}: ${name}`, body);
    const play = (card = new MemoryCard({ "game.sav": save })) =>
      playOn(panel, card, { module: inEdition(index + 1, "guarded/tallgrass") });

    check("a TM says what it teaches and to whom, and a power cut at its question keeps it", async () => {
      const first = await play();
      await first.choose("Bag", "TM28 Dig");
      await first.sees(/MAGIKARP unable ▶ ?CHARMANDER able GEODUDE knows it/);
      await first.sees(/Gnd (100|60)|Ground.*[Pp]ower (100|60)/i);
      await first.choose("CHARMANDER");
      await first.sees("Forget which one?");

      const { choose, sees, stored } = await play(first.card);
      await choose("Bag", "TM28 Dig", "CHARMANDER", "Keep these four", "Yes");
      assert.equal(goodsOf(stored()), 4);
      await choose("TM28 Dig", "CHARMANDER", "Growl", "Yes");
      await sees("CHARMANDER learns Dig!");
      assert.deepEqual([stored().party[1].moves[1], goodsOf(stored())], [moveNumber("dig"), 3]);
    });

    check("an HM is taught only after a Yes, and stays in the bag", async () => {
      const { player, choose, stored } = await play();
      await choose("Bag", "HM04 Strength", "GEODUDE");
      assert.match(await player.highlighted(), /^No/);
      await choose("Yes");
      assert.deepEqual([stored().party[2].moves[1], goodsOf(stored())], [moveNumber("strength"), 4]);
    });

    check("a Rare Candy is saved as it is told, and its evolution outlasts a power cut", async () => {
      const first = await play();
      await first.choose("Bag", "PP Up", "GEODUDE", "Dig", "OK", "Rare Candy", "CHARMANDER");
      await first.sees(/level 16|L16/);
      const { party } = first.stored();
      assert.deepEqual([party[1].level, party[2].ppUps[0], goodsOf(first.stored())], [16, 1, 2]);
      const { player, stored } = await play(first.card);
      await player.waitFor("It is now Charmeleon!");
      assert.equal(stored().party[1].speciesName, "Charmeleon");
    });

    check("the shop says who could learn a TM, and buys one back", async () => {
      const { player, choose, sees, stored } = await play();
      const ware = index === 0 ? "TM01" : "TM48";
      await choose("Shop", "Buy", ware);
      await sees(/Power (80|75).*Able to learn it: 2/);
      await choose("Buy 1");
      await player.press(Key.Back);
      assert.deepEqual([stored().money, goodsOf(stored())], [0, 5]);
      await choose("Sell", ware, "Sell 1");
      assert.deepEqual([stored().money, goodsOf(stored())], [1500, 4]);
    });
  }
}
