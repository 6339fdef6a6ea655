// Losing and gaining HP.

import { DamageSource, EventKind, Events, pushEvent, recording } from "../../battle/events";
import { Effect } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { reportLine } from "./report";
import { battle, Fighter, Volatile } from "./state";

/** Takes HP past any substitute, and returns how much there was to take. */
export function hurt(fighter: Fighter, amount: u32, source: DamageSource, detail: u32 = 0): u32 {
  const lost = min<u32>(amount, fighter.hp);
  fighter.hp -= <u16>lost;
  if (recording) Events.push(EventKind.Damage, fighter, source, detail, lost, fighter.hp);
  return lost;
}

export function heal(side: Fighter, slot: u32, amount: u32): void {
  const member = side.member(slot);
  const gained = min<u32>(amount, member.maxHp - member.hp);
  member.hp += <u16>gained;
  if (recording) pushEvent(EventKind.Heal, side, 0, 0, gained, member.hp).slot = slot;
}

export function hitSubstitute(user: Fighter, target: Fighter): void {
  reportLine(target, Word.SubstituteAbsorbs);
  if (!target.has(Volatile.Substitute)) return;
  if (battle.lastDamage <= target.substituteHp) {
    target.substituteHp -= <u8>battle.lastDamage;
    return;
  }
  target.lose(Volatile.Substitute);
  target.substituteHp = 0;
  reportLine(target, Word.SubstituteBreaks);
  // Quirk: this cancels the move's effect, so there is no recoil, recharge, drain or fainting from an explosion.
  user.loaded.effect = <u8>Effect.None;
}

/** A crash or a blow in confusion. Quirk: if the user has a substitute, it is the other side's that takes it. */
export function hurtSelf(user: Fighter, amount: u32, source: DamageSource): void {
  battle.lastDamage = <u16>amount;
  if (user.has(Volatile.Substitute)) hitSubstitute(user, user.foe);
  else battle.lastDamage = <u16>hurt(user, amount, source);
}
