// Losing and gaining HP.

import { DamageSource, EventKind, pushEvent, recording } from "../../battle/events";
import { Word } from "../../generated/wording";
import { reportLine } from "./report";
import { Fighter } from "./state";

/** Of a fighter's full HP. */
export const enum Share {
  All,
  Half,
  Quarter,
  Eighth,
  Sixteenth,
}

export function shareOf(fighter: Fighter, share: Share): u32 {
  return max<u32>(<u32>fighter.maxHp >> share, 1);
}

/** Takes HP past any substitute, and returns how much there was to take. */
export function hurt(fighter: Fighter, amount: u32, source: DamageSource, detail: u32 = 0): u32 {
  const left: u32 = fighter.hp;
  if (amount > left) amount = left;
  fighter.hp = <u16>(left - amount);
  if (recording) pushEvent(EventKind.Damage, fighter, source, detail, amount, fighter.hp);
  return amount;
}

export function loseShare(fighter: Fighter, share: Share, source: DamageSource, line: Word, argument: u32 = 0): void {
  hurt(fighter, shareOf(fighter, share), source);
  reportLine(fighter, line, argument);
}

export function heal(side: Fighter, slot: u32, amount: u32): void {
  const member = side.member(slot);
  const gained = min<u32>(amount, member.maxHp - member.hp);
  member.hp += <u16>gained;
  if (recording) pushEvent(EventKind.Heal, side, 0, 0, gained, member.hp).slot = slot;
}

export function restore(fighter: Fighter, amount: u32): void {
  heal(fighter, fighter.activeSlot, amount);
}
