// Randomness, one byte at a time and in the cartridge's order.
import { Dice } from "../../battle/dice";
import { battle } from "./state";

export function roll(): u32 {
  return Dice.roll(battle);
}

/** 2 to 5, the first two three times as likely as the others. */
export function rollHits(): u32 {
  const first = roll() & 3;
  return 2 + (first < 2 ? first : roll() & 3);
}

/** Rolls until it finds a slot whose bit is set. */
export function rollSlot(slots: u32): u32 {
  let slot: u32;
  do slot = roll() & 3;
  while (((slots >> slot) & 1) === 0);
  return slot;
}
