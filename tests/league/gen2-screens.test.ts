// Generation 2's solo game as a player meets it, on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen2/tables/items.ts";
import { autoBattle } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { johtoGame } from "../ui/cards.ts";
import { PANELS } from "../ui/support.ts";
import { GIANT } from "./gen2.ts";
import { playOn } from "./screens.ts";

const play = (panel, save) =>
  playOn(panel, new MemoryCard(save && { "game.sav": save }), { module: "gen2/guarded/tallgrass" });

for (const [name, panel] of PANELS) {
  test(`${name}: each of Johto's starters comes with a Berry, and plays at once`, async () => {
    for (const starter of ["Chikorita", "Cyndaquil", "Totodile"]) {
      const { card, player, choose } = await play(panel);
      await choose(starter, "Yes", "OK", "Explore", "Route 29");
      await player.choose("Look around");
      assert.ok((await autoBattle(player)).won);
      const { party, balls } = readSave(card.files.get("tallgrass/gen2-starter.party")).save;
      assert.deepEqual(
        [party[0].speciesName, party[0].item, balls],
        [starter, itemId("Berry"), [[itemId("Poké Ball"), 5]]],
      );
    }
  });

  test(`${name}: an item is given and taken under Party, and mail stays`, async () => {
    const { player, choose, sees, stored } = await play(panel, johtoGame());
    await choose("Party", "QUILAVA", "Give an item", "Leftovers");
    await sees("QUILAVA now holds the Leftovers");
    assert.deepEqual([stored().party[0].item, stored().bag.at(-1)], [itemId("Leftovers"), [itemId("Charcoal"), 1]]);
    await choose("OK", "Take its item", "OK");
    assert.equal(stored().party[0].item, 0);
    await choose("GLOOM", "Take its item");
    await sees("It holds mail");
    await player.press(Key.Confirm, Key.Back);
    await choose("EGG");
    await sees("hatches only on the cartridge");
  });

  test(`${name}: a summary shows gender, shininess, happiness and Pokérus`, async () => {
    const { player, choose, sees } = await play(panel, johtoGame());
    await choose("Party", "EEVEE", "Summary");
    await player.press(Key.Left);
    await sees(/Item none Gender male ♂ Shiny ★ yes Happiness .*250\/255 Has had Pokérus/);
  });

  test(`${name}: the time of an outing decides who appears`, async () => {
    const { player, choose, sees } = await play(panel, johtoGame({ party: [GIANT] }));
    await choose("Explore", "Route 30", "Time");
    await sees(/Time.*Night/);
    await player.choose("Look around");
    await player.waitFor(/Spinarak|Hoothoot|Poliwag|Zubat/);
  });

  test(`${name}: Baton Pass asks who comes in, and the foe then makes its move`, async () => {
    const party = [
      { ...GIANT, moves: ["batonpass"] },
      { species: "shuckle", level: 50 },
    ];
    const { choose, sees } = await play(panel, johtoGame({ party }));
    await choose("Ladder", /Violet/, "Fight", "Fight", "Baton Pass");
    await sees("Pass the baton to");
    await choose("SHUCKLE");
    await sees(/SHUCKLE.*▶ ?Fight/);
  });
}
