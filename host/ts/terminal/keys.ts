import { on } from "node:events";
import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { Key } from "../handheld.ts";

const NAMED_KEYS = new Map<string | undefined, Key>([
  ["up", Key.Up],
  ["down", Key.Down],
  ["left", Key.Left],
  ["right", Key.Right],
  ["return", Key.Confirm],
  ["enter", Key.Confirm],
  ["escape", Key.Back],
  ["backspace", Key.Back],
]);

/** How long an Escape waits to see whether it begins an arrow key. */
const ESCAPE_MILLISECONDS = 40;

/** The keys on standard input, until it ends or Ctrl-C or Ctrl-D comes. `onSuspend` runs for Ctrl-Z. */
export async function* keysTyped(signal?: AbortSignal, onSuspend?: () => void): AsyncGenerator<Key | string> {
  const { stdin } = process;
  const presses = on(stdin, "keypress", { signal, close: ["end"] });
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as unknown as Interface);
  for await (const [character = "", { name, ctrl }] of presses as AsyncIterable<[string | undefined, Keypress]>) {
    if (ctrl && (name === "c" || name === "d")) return;
    if (ctrl && name === "z") onSuspend?.();
    const key = NAMED_KEYS.get(name) ?? (/^[ -~]$/.test(character) ? character : undefined);
    if (key !== undefined) yield key;
  }
}
