import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Key } from "../../host/ts/handheld.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { cardWith, Deck } from "./deck.ts";

const NAME = "red.sav";
const MENDED = buildSave({ language: "German" });
const DAMAGED = afterMonsterMesh(MENDED, 0);

const saveOn = (card) => readFileSync(join(card, NAME));

/** Leaves the title, and lets the game look at the card. */
async function start(t, card, slot = "in") {
  const player = new Player(await Deck.boot(t, card, { slot }));
  await player.press(Key.Confirm);
  await player.board.settle();
  return player;
}

async function choose(player, label) {
  await player.choose(label);
  await player.board.settle();
}

/** At the question whether to mend a save. Yes makes a backup and a journal, and then changes the save. */
async function aboutToWrite(t) {
  const card = cardWith({ [NAME]: DAMAGED });
  const player = await start(t, card);
  return { card, player, deck: player.board };
}

describe("the T-Deck's card", () => {
  for (const slot of ["out", "exfat"]) {
    it(`is reported when it is ${slot}, and one put in later is mounted before the bus is used`, async (t) => {
      const player = await start(t, cardWith({ [NAME]: buildSave() }), slot);
      assert.match(await player.prose(), /There is no card.* not FAT32/);
      await player.board.command("card out");
      await player.board.command("card in");
      await player.board.wait(3000);
      await player.press(Key.Confirm, Key.Back, Key.Confirm);
      await player.board.settle();
      assert.match(await player.prose(), /Which language/);
    });
  }

  it("is reported when it is full, at a new folder or in a file, and saves once there is room", async (t) => {
    for (const room of [0, 10_000, 33_000]) {
      const { card, player, deck } = await aboutToWrite(t);
      await deck.command(`card room ${room}`);
      await choose(player, "Yes");
      assert.match(await player.prose(), /Not saved The card is full/);
      assert.ok(saveOn(card).equals(DAMAGED));
      await deck.command("card room 1000000");
      await choose(player, "Try again");
      assert.ok(saveOn(card).equals(MENDED));
    }
  });

  it("is mounted afresh when it was out and in again between two keys", async (t) => {
    const { card, player, deck } = await aboutToWrite(t);
    await deck.command("card out");
    await deck.command("card in");
    await choose(player, "Yes");
    assert.ok(saveOn(card).equals(MENDED));
  });

  it("loses nothing wherever in a save it is pulled, whether the player tries again or switches off", async (t) => {
    const whole = await aboutToWrite(t);
    const before = (await whole.deck.state()).cardCalls;
    await choose(whole.player, "Yes");
    const calls = (await whole.deck.state()).cardCalls - before;

    for (let call = 1; call <= calls; call += process.env.SOAK ? 1 : Math.floor(calls / 14)) {
      const { card, player, deck } = await aboutToWrite(t);
      await deck.command(`card out-after ${call}`);
      await choose(player, "Yes");
      // The last calls come after the commit, and look through the boxes.
      if (await player.sees("names mended")) {
        assert.ok(saveOn(card).equals(MENDED), `call ${call}`);
        if (call < calls - 1) assert.match(await player.prose(), /some boxes were not checked/, `call ${call}`);
        continue;
      }
      assert.match(await player.prose(), /Not saved There is no card, or it was pulled out/, `call ${call}`);

      const elsewhere = cardWith({});
      cpSync(card, elsewhere, { recursive: true });
      await (await Deck.boot(t, elsewhere)).close();
      assert.ok(saveOn(elsewhere).equals(DAMAGED) || saveOn(elsewhere).equals(MENDED), `call ${call}`);

      await deck.command("card in");
      await deck.wait(500);
      await choose(player, "Try again");
      await choose(player, "OK");
      assert.ok(isMainMenu(await player.text()) && saveOn(card).equals(MENDED), `call ${call}`);
      await deck.close();
    }
    t.diagnostic(`${calls} calls`);
  });
});
