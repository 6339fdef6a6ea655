// A board on a terminal, with its virtual time kept in step with the clock.
import type { Driver } from "../drivers/driver.ts";
import { TerminalDisplay } from "./display.ts";
import { keysTyped } from "./keys.ts";
import type { LoopbackRadio } from "./loopback-radio.ts";

const LOOPBACK_SNR = 10;
const LONGEST_WAIT: number = 2 ** 31 - 1;
const QUIT_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

const now = (): number => Math.floor(performance.now());

export async function playLive(board: Driver, radio?: LoopbackRadio): Promise<void> {
  const display = new TerminalDisplay();
  const leaving = new AbortController();
  let calls = Promise.resolve();
  let calledAt = now();
  let wakeUp: NodeJS.Timeout | undefined;
  let failure: unknown;

  async function step(input?: () => Promise<void>): Promise<void> {
    if (leaving.signal.aborted) return;
    clearTimeout(wakeUp);
    // Time that a late tick has lost is not made up, or the game would race after a pause.
    const elapsed = Math.min(now() - calledAt, board.delay, LONGEST_WAIT);
    calledAt = now();
    await board.wait(elapsed);
    await input?.();
    if (board.tuning) radio?.tune(board.tuning);
    for (const frame of board.sent.splice(0)) radio?.send(frame);
    // On the terminal, the log would write over the game.
    for (const line of board.logs.splice(0)) if (!process.stderr.isTTY) console.error(line);
    display.show(await board.dump());
    wakeUp = setTimeout(call, Math.max(Math.min(calledAt + board.delay - now(), LONGEST_WAIT), 0));
  }

  /** The board takes one call at a time. */
  function call(input?: () => Promise<void>): Promise<void> {
    calls = calls
      .then(() => step(input))
      .catch((error) => {
        failure = error;
        leaving.abort();
      });
    return calls;
  }

  /** The whole job stops, as a shell expects, and goes on from here. */
  function suspend(): void {
    display.giveBack();
    process.kill(0, "SIGTSTP");
    display.takeOver();
  }

  for (const signal of QUIT_SIGNALS) process.once(signal, () => leaving.abort());
  display.takeOver();
  try {
    if (radio) radio.onFrame = (frame) => call(() => board.receive(frame, LOOPBACK_SNR));
    await call();
    for await (const key of keysTyped(leaving.signal, process.platform === "win32" ? undefined : suspend)) {
      // The player cannot see what a key would do.
      if (!display.isTooSmall) await call(() => board.press(key));
    }
  } catch (error) {
    if (!leaving.signal.aborted) throw error;
  } finally {
    leaving.abort();
    await calls;
    clearTimeout(wakeUp);
    display.giveBack();
    process.stdin.destroy();
  }
  if (failure) throw new Error(`The game stopped (${failure}). The card is as it was last saved.`);
}
