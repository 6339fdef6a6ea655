import assert from "node:assert/strict";
import { readSave } from "../../host/ts/index.ts";
import { ANNS, BOBS } from "../trade/support.ts";
import { DESKTOP, Visitor } from "./support.ts";

export async function tradeCases(t, browser, url) {
  const context = await browser.newContext(DESKTOP);

  await t.test("two tabs trade, and both downloads have the newcomer", async () => {
    const [ann, bob] = [await Visitor.open(context, url), await Visitor.open(context, url)];
    for (const [player, save] of [
      [ann, ANNS],
      [bob, BOBS],
    ]) {
      await player.drop("game.sav", save);
      await player.isTold("Added");
      await player.reachMainMenu();
      await player.choose("Who's near");
    }
    await ann.waitFor(/Node \d+ +L\d/);
    await ann.choose(/Node \d+ +L\d/, "Trade", "SPOON", "Yes");
    await bob.waitFor("Choose yours");
    await bob.choose("Choose yours", "EEVEE", "Yes");
    for (const player of [ann, bob]) {
      await player.waitFor("Confirm the trade");
      await player.choose("Confirm the trade");
    }
    const parties = [];
    for (const player of [ann, bob]) {
      await player.waitFor("You traded");
      parties.push(readSave(await player.download("game.sav")).save.party.map(({ speciesName }) => speciesName));
    }
    assert.deepEqual(parties, [
      ["Pidgey", "Eevee"],
      ["Onix", "Alakazam"],
    ]);
    assert.deepEqual([...ann.tab.errors, ...bob.tab.errors], []);
  });
  await context.close();
}
