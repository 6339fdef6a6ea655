import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { BOTH_SAVES, GOLD, RED, startsInGeneration2, swapsEditions } from "../support/editions.ts";
import { cardWith } from "../t-deck/deck.ts";

async function firstGym(card) {
  const player = new Player(new V8Driver({ card }));
  await reachMainMenu(player);
  await player.choose("Ladder");
  return (await player.prose()).match(/(Pewter|Violet) Gym/)[1];
}

describe("a board with both editions", () => {
  it("swaps as a save opens under V8, and keeps its settings, its node and its neighbours", async () => {
    const card = new MemoryCard(BOTH_SAVES);
    await swapsEditions(new V8Driver({ card }));
    await startsInGeneration2(new V8Driver({ card }));
  });

  for (const [engine, build] of Object.entries({ wasm3: "desktop", aot: "unoptimised" })) {
    it(`does so on the desktop under ${engine}`, async (t) => {
      const card = cardWith(BOTH_SAVES);
      for (const play of [swapsEditions, startsInGeneration2]) {
        const board = await DesktopDriver.start({ card, engine, build });
        t.after(() => board.close());
        await play(board);
        await board.close();
      }
    });
  }

  it("follows a save that the other generation's has replaced, under the same name or another", async () => {
    const card = new MemoryCard({ "game.sav": GOLD });
    assert.equal(await firstGym(card), "Violet");
    card.files.set("game.sav", RED);
    assert.equal(await firstGym(card), "Pewter");
    card.files.delete("game.sav");
    card.files.set("other.sav", GOLD);
    assert.equal(await firstGym(card), "Violet");
  });

  it("gives a player without a save a starter from either region, and keeps both", async () => {
    const player = new Player(new V8Driver());
    const answer = async (...labels) => {
      for (const label of labels) {
        if (label !== "Save file") await player.waitFor(label);
        await player.choose(label);
      }
      await player.board.settle();
      await reachMainMenu(player);
    };
    await player.press(Key.Confirm);
    await answer("From Johto", "Totodile");
    await answer("Save file", "Change save", "Pick a starter", "Squirtle");
    await answer("Save file", "Change save", /Starter party +Gen 2/);
    await player.choose("Party");
    assert.match(await player.prose(), /Totodile/i);
  });
});
