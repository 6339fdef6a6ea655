import { Key } from "../host/ts/handheld.ts";

/** A board under virtual time. */
export interface Playable {
  press(key: Key | string): Promise<unknown>;
  wait(milliseconds: number): Promise<unknown>;
  text(): Promise<string>;
}

const CURSOR = "▶";
const LONGEST_MENU = 300;
const PATIENCE_STEP_MS = 250;

export type Label = string | RegExp;

function matches(text: string, label: Label): boolean {
  return typeof label === "string" ? text.includes(label) : label.test(text);
}

/** "Route 10" does not begin with "Route 1". */
function beginsWith(entry: string, label: string): boolean {
  return entry.startsWith(label) && !/^\d\d/.test(entry.slice(label.length - 1));
}

/** Plays any board as a person would: by what its screen says. */
export class Player<Board extends Playable = Playable> {
  constructor(readonly board: Board) {}

  async press(...keys: (Key | string)[]): Promise<void> {
    for (const key of keys) await this.board.press(key);
  }

  async type(text: string): Promise<void> {
    await this.press(...text);
  }

  text(): Promise<string> {
    return this.board.text();
  }

  /** The screen as one line, without frames, so that a sentence reads the same however it was wrapped. */
  async prose(): Promise<string> {
    return (await this.text()).replace(/[\s─│╭╮╰╯]+/g, " ").trim();
  }

  async sees(label: Label): Promise<boolean> {
    return matches(await this.prose(), label);
  }

  /** What follows the cursor on its row, or nothing if no cursor shows. */
  async highlighted(): Promise<string> {
    const row = (await this.text()).split("\n").findLast((line) => line.includes(CURSOR));
    return row?.slice(row.indexOf(CURSOR) + 1).trim() ?? "";
  }

  /** Moves the cursor to the next entry that begins with a text, or matches a pattern. */
  async moveTo(label: Label): Promise<void> {
    for (let moves = 0; moves < LONGEST_MENU; moves++) {
      const entry = await this.highlighted();
      if (typeof label === "string" ? beginsWith(entry, label) : label.test(entry)) return;
      await this.press(Key.Down);
    }
    throw new Error(`No entry "${label}" on this screen:\n${await this.text()}`);
  }

  async choose(...labels: Label[]): Promise<void> {
    for (const label of labels) {
      await this.moveTo(label);
      await this.press(Key.Confirm);
    }
  }

  /** Lets time pass until the screen says something. */
  async waitFor(label: Label, patienceMs = 120_000): Promise<void> {
    for (let waited = 0; !(await this.sees(label)); waited += PATIENCE_STEP_MS) {
      if (waited >= patienceMs) throw new Error(`"${label}" never showed. The screen is:\n${await this.text()}`);
      await this.board.wait(PATIENCE_STEP_MS);
    }
  }
}
