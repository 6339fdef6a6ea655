// The handheld for a script: time is virtual, and each key is answered with the screen that it settles on.
import type { Driver } from "../drivers/driver.ts";
import { keysTyped } from "./keys.ts";

/** A form feed on a line of its own follows each screen. */
async function printSettled(board: Driver): Promise<void> {
  await board.settle();
  console.log(`${await board.text()}\n\f`);
}

export async function playPiped(board: Driver): Promise<void> {
  await printSettled(board);
  for await (const key of keysTyped()) {
    await board.press(key);
    await printSettled(board);
  }
  process.stdin.destroy();
}
