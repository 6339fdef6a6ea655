import assert from "node:assert/strict";
import { readSave } from "../../host/ts/save/index.ts";
import { startGame } from "../ui/support.ts";

/** Each step settles, so that a test reads as what the player does. */
export async function playOn(panel, card, options) {
  const { board, player } = await startGame(panel, card, options);
  const choose = async (...labels) => {
    for (const label of labels) {
      await player.choose(label);
      await board.settle();
    }
  };
  const sees = async (label) => assert.ok(await player.sees(label), `${label} is not in:\n${await player.text()}`);
  const stored = (path = "game.sav") => readSave(card.files.get(path)).save;
  return { board, card, player, choose, sees, stored };
}
