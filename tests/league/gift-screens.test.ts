// Gifts as a player meets them, on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { autoBattle } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { unpack } from "../golden/archive.ts";
import { rootPath } from "../support/files.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { playOn } from "./screens.ts";
import { CLASSIC } from "./solo.ts";
import { mightyStarter, starterPath, winEverything } from "./starters.ts";

function play(panel, generation, prepare) {
  const solo = mightyStarter(generation);
  prepare(solo);
  solo.commit();
  return playOn(panel, solo.card, { module: `${generation === 2 ? "gen2/" : ""}guarded/tallgrass` });
}

for (const [name, panel] of PANELS) {
  test(`${name}: a gift says how it is earned, and is announced with the badge`, async () => {
    const { player, choose, sees } = await play(panel, 1, ({ game }) => game.advance(CLASSIC, 0, 0));
    await choose("Gifts", /TM34/);
    await sees("Beat Brock.");
    await player.press(Key.Confirm, Key.Back);
    await choose("Ladder", /Pewter/);
    await player.choose("Fight");
    assert.match((await autoBattle(player)).rewards.join(" "), /Gifts for you:.*TM34 Bide/);
  });

  test(`${name}: a Champion takes what waits, meets a legendary and buys another candy`, async () => {
    const { player, choose, sees } = await play(panel, 2, (solo) => {
      winEverything(solo);
      solo.game.healParty();
    });
    const waiting = async () => {
      await player.moveTo("Gifts");
      return Number((await player.highlighted()).match(/\d+/));
    };
    const before = await waiting();
    await choose("Gifts", /★ ?Mew L30/);
    await sees("Mew is in box 1");
    await player.press(Key.Confirm, Key.Back);
    assert.equal(await waiting(), before - 1);
    await choose("Gifts", /Rare Candy/, "Yes");
    await sees("Rare Candy is in the bag");
    await choose("OK");
    await player.choose(/Wild Lugia/);
    await player.waitFor("Lugia L60");
  });

  test(`${name}: a party of release 0.1.0 finds the gift of its badge waiting`, async () => {
    const career = unpack(rootPath("tests/golden/releases/571531e/stored.tar.gz"))("career");
    const { choose, sees, stored } = await playOn(panel, new MemoryCard(career));
    await choose("Gifts", /★ ?TM34/);
    await sees("TM34 Bide is in the bag");
    assert.deepEqual(stored(starterPath(1)).bag.at(-1), [itemId("TM34"), 1]);
  });

  test(`${name}: a cartridge's save has no Gifts`, async () => {
    const { player } = await playOn(panel, new MemoryCard({ "game.sav": buildSave({ badges: 0xff }) }));
    await player.moveTo("Records");
    assert.ok((await player.sees("Boxes")) && !(await player.sees("Gifts")));
  });
}
