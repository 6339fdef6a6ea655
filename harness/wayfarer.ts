// Plays Journey on any board, by its keys and by what its screen says.
import { Key } from "../host/ts/handheld.ts";
import type { Label, Playable, Player } from "./player.ts";

/** A turn and a step, with time to spare. */
const STEP_MS = 470;
const BEAT_MS = 200;
const MOST_BEATS = 4000;
const START_MENU = /│. Main menu +│/;
const BATTLE_MENU = /Fight +.Auto/;

export const isJourneyMenu = (screen: string): boolean => screen.includes("Begin anew");

/** From the title, by way of whichever screen it leads to. */
export async function reachJourneyMenu(player: Player<Playable>): Promise<void> {
  for (let beats = 0; beats < MOST_BEATS; beats++) {
    const screen = await player.text();
    if (isJourneyMenu(screen)) return;
    if (/\n.{1,2}Journey\b/.test(screen) && !screen.includes("╭")) await player.choose("Journey");
    else if (/fan game|▶/.test(screen)) await player.press(Key.Confirm);
    await player.board.wait(BEAT_MS);
  }
  throw new Error(`Journey's menu never showed. The screen is:\n${await player.text()}`);
}

export class Wayfarer {
  /** Every screen that has been answered or waited on, each as one line. */
  readonly seen: string[] = [];

  constructor(readonly player: Player<Playable>) {}

  /** From Journey's menu until the player is free to walk. */
  async beginAnew(name: string): Promise<void> {
    await this.player.choose("Begin anew", "Your name");
    await this.player.type(name);
    await this.player.press(Key.Confirm);
    await this.player.choose("Set out");
    await this.comeToRest();
  }

  /** Whether only the world is on the panel, with at most a place's name. */
  async isWalking(): Promise<boolean> {
    return !(await this.player.text()).trim().includes("\n");
  }

  /** Reads on, says yes, takes first choices and lets Auto fight, until something shows. */
  async readOnTo(label: Label): Promise<void> {
    for (let beats = 0; !(await this.player.sees(label)); beats++) await this.#beat(beats);
  }

  /** As `readOnTo`, until the menu can be opened, which proves that no scene is left. */
  async comeToRest(): Promise<void> {
    for (let beats = 0; !START_MENU.test(await this.player.text()); beats++) {
      if (await this.isWalking()) await this.player.press(Key.Back);
      await this.#beat(beats);
    }
    await this.player.press(Key.Back);
    await this.player.board.wait(BEAT_MS);
  }

  async step(key: Key | string): Promise<void> {
    await this.player.press(key);
    await this.player.board.wait(STEP_MS);
  }

  async #beat(beats: number): Promise<void> {
    const screen = await this.player.text();
    const prose = await this.player.prose();
    if (beats === MOST_BEATS) throw new Error(`The scene does not end. The screen is:\n${screen}`);
    if (prose !== this.seen.at(-1)) this.seen.push(prose);
    if (BATTLE_MENU.test(screen)) await this.player.press("u");
    else if (/Forget .* and learn/.test(prose)) await this.player.choose("Yes");
    else if (!START_MENU.test(screen) && /▶|▼─╯|^ *▼ *$/m.test(screen)) await this.player.press(Key.Confirm);
    await this.player.board.wait(BEAT_MS);
  }
}
