// Randomness, one byte at a time and in the cartridge's order.
import { Dice } from "../../battle/dice";
import { battle } from "./state";

export function roll(): u32 {
  return Dice.roll(battle);
}

/** Rolls until the bits of `mask` make a number whose own bit is set in `allowed`. */
export function rollAmong(mask: u32, allowed: u32): u32 {
  let number: u32;
  do number = roll() & mask;
  while (((allowed >> number) & 1) === 0);
  return number;
}
