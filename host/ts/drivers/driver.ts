import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { builtUrl } from "../built.ts";
import type { Key, Panel } from "../handheld.ts";
import type { Tuning } from "../platform.ts";

export interface DriverOptions {
  /** The colour panel, unless told. */
  panel?: Panel;
  /** Of the entropy, which is the same on every board: 1 unless told. Null takes the system's, but not on the M4. */
  seed?: number | null;
  /** False for a board without a radio. */
  radio?: boolean;
  /** build/MODULE.wasm alone, instead of the game with all its editions: also gen2/NAME or journey/NAME. */
  module?: string;
  /** False for a board without Journey's edition, such as a terminal. */
  journey?: boolean;
}

const QUIET_MS = 5000;
const LONGEST_UNREST_MS = 600_000;

export function builtPath(name: string): string {
  return fileURLToPath(builtUrl(name));
}

export function renderPng(dump: Uint8Array): Buffer {
  return execFileSync(builtPath("desktop/render"), { input: dump });
}

/**
 * A board in virtual time, for the terminal, playthroughs and tests. Time passes only in `wait` and `settle`, and a
 * tick takes a millisecond at least. Await each call before the next.
 */
export abstract class Driver {
  /** What the radio has sent. Take frames out of it as you hand them on. */
  readonly sent: Uint8Array[] = [];
  readonly logs: string[] = [];
  tuning?: Tuning;
  /** Milliseconds until the next tick. */
  delay: number = Number.POSITIVE_INFINITY;

  abstract press(key: Key | string): Promise<void>;
  abstract wait(milliseconds: number): Promise<void>;
  abstract receive(frame: Uint8Array, snr?: number): Promise<void>;
  /** The screen's glyphs, a line for each row. */
  abstract text(): Promise<string>;
  abstract close(): Promise<void>;
  /** The screen, as boards/desktop/render.c reads it. */
  abstract dump(): Promise<Uint8Array>;

  /** Lets time pass until the board has nothing to do for a few seconds. */
  async settle(): Promise<void> {
    for (let waited = 0; this.delay <= QUIET_MS; ) {
      if (waited > LONGEST_UNREST_MS) throw new Error(`The board never rests. The screen is:\n${await this.text()}`);
      waited += this.delay;
      await this.wait(this.delay);
    }
  }

  /** The panel, from the devices' own renderer. Needs `make build/desktop/render`. */
  async png(): Promise<Buffer> {
    return renderPng(await this.dump());
  }
}
