// The parties for which the suggested step is hardest to find, and what their saves cost on the M4.

import { M4Driver } from "../harness/m4-driver.ts";
import { Player } from "../harness/player.ts";
import { reachMainMenu } from "../harness/playthrough.ts";
import { inEdition } from "../host/ts/built.ts";
import { MemoryCard } from "../host/ts/card.ts";
import { Key, MONOCHROME_PANEL } from "../host/ts/handheld.ts";
import { saveOf } from "./session.ts";

/** Each has room for a catch but no money for it, and loses nearly every forecast, so that all the open routes and areas are tried. */
const HARD_CASES: { level: number; badges: number }[] = [
  { level: 3, badges: 0x0f },
  { level: 3, badges: 0xff },
  { level: 45, badges: 0xff },
];
const MOVES: string[] = ["tackle", "scratch", "pound", "peck"];

export interface AdviceCost {
  /** The longest call from the title to the main menu, through a first commit. */
  opening: number;
  /** The longest key of a visit to Ladder and back, which changes nothing and so needs no new suggestion. */
  returning: number;
}

export async function timeAdvice(save: Uint8Array, generation: number): Promise<AdviceCost> {
  const board = await M4Driver.start({
    module: inEdition(generation, "tallgrass"),
    panel: MONOCHROME_PANEL,
    card: new MemoryCard({ "game.sav": save }),
  });
  const longest = (): number => Math.max(...board.costs.splice(0).map(({ instructions }) => instructions));
  try {
    const player = new Player(board);
    await reachMainMenu(player);
    const opening = longest();
    await player.choose("Ladder");
    await player.press(Key.Back, Key.Up);
    return { opening, returning: longest() };
  } finally {
    await board.close();
  }
}

export async function timeHardestAdvice(generation: number): Promise<AdviceCost> {
  const worst: AdviceCost = { opening: 0, returning: 0 };
  for (const { level, badges } of HARD_CASES) {
    const party = Array(5).fill({ species: "magikarp", level, moves: MOVES });
    const { opening, returning } = await timeAdvice(saveOf(generation, { party, badges, money: 0 }), generation);
    worst.opening = Math.max(worst.opening, opening);
    worst.returning = Math.max(worst.returning, returning);
  }
  return worst;
}
