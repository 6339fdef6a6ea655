// The dearest things that the radio asks of a board: hosting a gym, and a duel in which it searches for its moves.
import { readFileSync } from "node:fs";
import { type Label, Player } from "../harness/player.ts";
import { reachMainMenu } from "../harness/playthrough.ts";
import { MemoryCard } from "../host/ts/card.ts";
import type { Driver } from "../host/ts/drivers/driver.ts";
import { V8Driver } from "../host/ts/drivers/v8.ts";
import { Key } from "../host/ts/handheld.ts";
import { SAVE_NAME, sessionSave } from "./session.ts";

const STEP_MS = 1000;
const PATIENCE_MS = 3_600_000;

export function hostsCard(generation = 1): MemoryCard {
  const gym = readFileSync(new URL("../tests/gym/gym.txt", import.meta.url));
  return new MemoryCard({
    [SAVE_NAME]: sessionSave(generation),
    "gym.txt": Buffer.concat([Buffer.from(`Generation: ${generation}\n`), gym]),
  });
}

/** Players whose boards share their time, and hear each other at once. */
function withinEarshot(boards: Driver[]): Player[] {
  async function wait(milliseconds: number): Promise<void> {
    for (let waited = 0; waited < milliseconds; waited += STEP_MS) {
      for (const [index, board] of boards.entries()) {
        await board.wait(STEP_MS);
        for (const frame of board.sent.splice(0)) await boards[1 - index].receive(frame);
      }
    }
  }
  return boards.map((board) => new Player({ press: (key) => board.press(key), text: () => board.text(), wait }));
}

/** Leaves every battle to auto-battle, until the first player's screen says something. */
async function battleUntil(players: Player[], label: Label): Promise<void> {
  for (let waited = 0; !(await players[0].sees(label)); waited += STEP_MS) {
    if (waited > PATIENCE_MS) throw new Error(`"${label}" never showed. The screen is:\n${await players[0].text()}`);
    for (const player of players) if (await player.sees(/▶ ?Fight /)) await player.choose("Auto");
    await players[0].board.wait(STEP_MS);
  }
}

/** `board` has `hostsCard`, and shows the title. */
export async function playRadioSession(board: Driver, generation = 1): Promise<void> {
  const boards = [board, new V8Driver({ seed: 2, card: new MemoryCard({ [SAVE_NAME]: sessionSave(generation) }) })];
  for (const each of boards) await reachMainMenu(new Player(each));
  const [host, guest] = withinEarshot(boards);
  await host.choose("Settings", "Auto-battle");
  await host.press(Key.Back);
  for (const player of [host, guest]) await player.choose("Who's near", "Region", "US", "LongFast", /trainer/);
  await guest.choose("Find gyms");
  await guest.waitFor("Harbour Gym");
  await guest.choose("Harbour Gym");
  await guest.waitFor("Begin", PATIENCE_MS);
  await guest.choose("Begin");
  await battleUntil([guest], "The gym has");

  await guest.press(Key.Back, Key.Back, Key.Back, Key.Back);
  await guest.choose("Who's near");
  await guest.waitFor(/ALEX L\d/, PATIENCE_MS);
  await guest.choose("ALEX", "Challenge", "Send");
  await host.waitFor("challenges");
  await host.choose("Accept");
  await battleUntil([host, guest], /You (won|lost)/);
}
