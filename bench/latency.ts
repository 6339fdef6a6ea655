// Plays the session on the M4, and sorts the instructions of its calls by what the player was waiting for.

import { M4Driver } from "../harness/m4-driver.ts";
import { inEdition } from "../host/ts/built.ts";
import type { Card } from "../host/ts/card.ts";
import type { ScriptedOptions } from "../host/ts/drivers/scripted.ts";
import { Key } from "../host/ts/handheld.ts";
import { playSession, sessionCard } from "./session.ts";

export interface TimedSession {
  /** From reset to the title's last pixel. */
  startUp: number;
  /** From a key in a menu to its last pixel. */
  menuKeys: number[];
  /** From the key that confirms a move to the last pixel of the turn's first line. */
  turns: number[];
  /** Every key and tick. */
  calls: number[];
  /** Those of the commands `memory` and `engine`. */
  figures: Record<string, number>;
  card: Card;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export async function timeSession(options: ScriptedOptions & { gyms?: number }, generation = 1): Promise<TimedSession> {
  const module = inEdition(generation, "tallgrass");
  const board = await M4Driver.start({ module, ...options, card: sessionCard(generation) });
  const press = board.press.bind(board);
  const menuKeys: number[] = [];
  const turns: number[] = [];

  /** A key that shows nothing new at once is charged the ticks that follow at once, up to the one that does. */
  async function timedPress(key: Key | string, before: string): Promise<number> {
    const first = board.costs.length;
    await press(key);
    while (board.delay === 1 && (await board.text()) === before) await board.wait(1);
    return board.costs.slice(first).reduce((sum, { instructions }) => sum + instructions, 0);
  }

  board.press = async (key): Promise<void> => {
    const before = await board.text();
    if (before.includes("▶")) menuKeys.push(await timedPress(key, before));
    else await press(key);
  };
  const confirmMove = async (): Promise<void> => {
    turns.push(await timedPress(Key.Confirm, await board.text()));
    const caption = (await board.text()).split("\n").slice(-3).join(" ");
    if (!/\w[!.]/.test(caption)) throw new Error(`The turn shows no line at once:\n${await board.text()}`);
  };
  try {
    await playSession(board, { gyms: options.gyms, confirmMove });
    const figures = { ...(await board.figures("memory")), ...(await board.figures("engine")) };
    const [startUp, ...calls] = board.costs.map(({ instructions }) => instructions);
    return { startUp, menuKeys, turns, calls, figures, card: board.card };
  } finally {
    await board.close();
  }
}
