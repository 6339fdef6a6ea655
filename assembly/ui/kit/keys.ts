// Hands a key to the top screen. Trackballs wear out, so W, A, S and D are the four directions, except where text is typed.
import { Key } from "../../platform";
import { topScreen } from "./stack";

const LOWER_CASE: u32 = 0x20;

const enum Letter {
  A = 0x61,
  D = 0x64,
  S = 0x73,
  U = 0x75,
  W = 0x77,
}

/** U is well away from the letters that move, since it makes a choice that cannot be taken back. */
export function isAutoKey(key: u32): bool {
  return (key | LOWER_CASE) === Letter.U;
}

export function asDirection(key: u32): u32 {
  const letter = key | LOWER_CASE;
  if (letter === Letter.W) return Key.Up;
  if (letter === Letter.S) return Key.Down;
  if (letter === Letter.A) return Key.Left;
  return letter === Letter.D ? Key.Right : key;
}

export function pressKey(key: u32): void {
  const screen = topScreen();
  screen.key(screen.takesText ? key : asDirection(key));
}
