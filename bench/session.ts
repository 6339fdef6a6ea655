// The sitting that the M4's figures come from: a save goes from the title to the Champion, choosing each move by hand.

import type { Player } from "../harness/player.ts";
import { playThrough } from "../harness/playthrough.ts";
import { MemoryCard } from "../host/ts/card.ts";
import type { Driver } from "../host/ts/drivers/driver.ts";
import { Key } from "../host/ts/handheld.ts";

// The cast hides each file from the type checker, because the tests' builders have no types to check.
type Builders = Record<string, (options: object) => Uint8Array>;
const { buildSave }: Builders = await import("../tests/support/saves.ts" as string);
const { buildGen2Save }: Builders = await import("../tests/support/gen2-saves.ts" as string);

export const SAVE_NAME = "red.sav";

const LEVELS: Record<string, number> = { mewtwo: 90, clefable: 80, mew: 80, chansey: 80, lapras: 80, snorlax: 80 };
const MOVES: string[] = ["psychic", "icebeam", "thunderbolt", "bodyslam"];
const HAS_PP = / [1-9]\d*\/\d+/;

export function saveOf(generation: number, options: object): Uint8Array {
  return (generation === 1 ? buildSave : buildGen2Save)(options);
}

export function sessionSave(generation = 1): Uint8Array {
  const party = Object.entries(LEVELS).map(([species, level]) => ({
    species,
    level,
    moves: MOVES,
    ppUps: [3, 3, 3, 3],
  }));
  return saveOf(generation, { party });
}

export function sessionCard(generation = 1): MemoryCard {
  return new MemoryCard({ [SAVE_NAME]: sessionSave(generation) });
}

export interface SessionOptions {
  /** Stops after so many gyms. */
  gyms?: number;
  /** Presses the key that confirms a move. */
  confirmMove?: () => Promise<void>;
}

export async function playSession(board: Driver, options: SessionOptions = {}): Promise<void> {
  const { gyms, confirmMove = (): Promise<void> => board.press(Key.Confirm) } = options;
  const takeTurn = async (player: Player<Driver>): Promise<void> => {
    await player.press(Key.Confirm);
    // A fighter that sleeps or is trapped gets no list of moves.
    if (!(await player.highlighted())) return;
    await player.press(Key.Down);
    await player.moveTo(HAS_PP);
    await confirmMove();
  };
  const { ending } = await playThrough(board, { gyms, takeTurn });
  if (ending === "lost") throw new Error("The session's party lost a battle");
}
