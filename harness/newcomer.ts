// A player who knows nothing of the game, and does what the suggested step says. Battles are left to auto-battle.
import { dex } from "../data/showdown.ts";
import type { V8Driver } from "../host/ts/drivers/v8.ts";
import { Key } from "../host/ts/handheld.ts";
import { type Playable, Player } from "./player.ts";
import { isMainMenu, OUTCOME, reachMainMenu } from "./playthrough.ts";

export const STARTERS: string[] = ["Bulbasaur", "Charmander", "Squirtle", "Chikorita", "Cyndaquil", "Totodile"];

/** What a person takes over each key. */
export const KEY_MS = 500;
/** How soon the player notices that the game waits. */
const GLANCE_MS = 200;
const LONGEST_STEP_MS = 20 * 60_000;
const MOVE_ROW = /^[ ▶]*(.+?) {2}.*\d/;

export interface Step {
  suggestion: string;
  /** The rewards screen of the battle that it led to, if any. */
  rewards: string;
}

/** How much a move is missed: by its power, and far less beside a stronger one of its type. */
function worthOf(name: string, all: string[]): number {
  const { basePower, type } = dex.moves.get(name);
  const isOutdone = all.some(
    (other) => dex.moves.get(other).type === type && dex.moves.get(other).basePower > basePower,
  );
  return isOutdone ? basePower / 10 : basePower;
}

export class Newcomer {
  wildFights = 0;
  readonly steps: Step[] = [];
  readonly player: Player<Playable & Pick<V8Driver, "settle">>;

  constructor(readonly board: V8Driver) {
    this.player = new Player({
      press: async (key: Key | string): Promise<void> => {
        await board.wait(KEY_MS);
        await board.press(key);
        await board.wait(1);
      },
      wait: (milliseconds: number) => board.wait(milliseconds),
      text: () => board.text(),
      settle: () => board.settle(),
    });
  }

  get minutes(): number {
    return this.board.now / 60_000;
  }

  /** From the title, with nothing on the card. */
  async pick(starter: string): Promise<void> {
    await this.player.press(Key.Confirm);
    await this.player.waitFor("Pick a partner");
    if (!(await this.player.sees(starter))) await this.player.choose("From ");
    await this.player.waitFor(starter);
    await this.player.choose(starter, "Yes");
    await reachMainMenu(this.player);
  }

  /** Goes on until a battle's rewards match, and throws if that takes more than so many steps. */
  async followUntil(goal: RegExp, mostSteps: number): Promise<void> {
    for (let taken = 0; taken < mostSteps; taken++) if (goal.test((await this.follow()).rewards)) return;
    throw new Error(`No ${goal} after these steps:\n${this.steps.map(({ suggestion }) => suggestion).join(", ")}`);
  }

  /** Takes one step, from the main menu or the rewards to either of them. */
  async follow(): Promise<Step> {
    const { player } = this;
    await this.board.settle();
    if (OUTCOME.test(await player.text())) await player.moveTo(/^(?!Continue|Nickname)\w/);
    const step = { suggestion: (await player.highlighted()).replace(/ {2}.*|[▲▼]/g, "").trim(), rewards: "" };
    this.steps.push(step);
    await player.press(Key.Confirm);
    if (/^(Challenge|Battle|Train|Catch) /.test(step.suggestion)) {
      this.wildFights += Number((await player.highlighted()).startsWith("Look around"));
      await player.press(Key.Confirm);
      await this.answerUntil(OUTCOME, step.suggestion.match(/^Catch (.*)/)?.[1]);
      step.rewards = await player.prose();
    } else if (step.suggestion.startsWith("Collect")) {
      await player.press(Key.Confirm, Key.Confirm, Key.Back);
    } else if (!/^(Heal|Lead) /.test(step.suggestion)) {
      await this.answerUntil({ test: isMainMenu });
    }
    return step;
  }

  /** Lets every line stand its time, and presses a key only where the game waits for one. */
  private async answerUntil(end: Pick<RegExp, "test">, quarry?: string): Promise<void> {
    const { player, board } = this;
    const deadline = board.now + LONGEST_STEP_MS;
    for (let screen = await player.text(); !end.test(screen); screen = await player.text()) {
      if (board.now > deadline) throw new Error(`The step does not end. The screen is:\n${screen}`);
      if (screen.includes("Forget which one?")) await this.forgetWeakest(screen);
      else if (/▶ ?Fight/.test(screen)) await this.takeTurn(screen, quarry);
      else if (screen.includes("▶")) await player.press(Key.Confirm);
      else await board.wait(GLANCE_MS);
    }
  }

  private async takeTurn(screen: string, quarry?: string): Promise<void> {
    const { player } = this;
    if (quarry && screen.toLowerCase().includes(quarry.toLowerCase())) {
      await player.press(Key.Right, Key.Right, Key.Confirm);
      if (/Ball/.test(await player.highlighted())) return player.press(Key.Confirm);
      await player.press(Key.Back, Key.Left, Key.Confirm);
    } else {
      await player.press(Key.Right, Key.Confirm);
    }
  }

  private async forgetWeakest(screen: string): Promise<void> {
    const names = screen
      .split("\n")
      .flatMap((row) => row.match(MOVE_ROW)?.[1] ?? [])
      .filter((name) => dex.moves.get(name).exists);
    const isTaught = this.steps.at(-1)?.suggestion.startsWith("Teach");
    const weakest = names.slice(Number(isTaught)).reduce((a, b) => (worthOf(b, names) < worthOf(a, names) ? b : a));
    await this.player.choose(weakest === names[0] ? "Keep these" : weakest, "Yes");
  }
}
