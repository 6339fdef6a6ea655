// How far a traded member may grow. On the cartridge it disobeys above a level that the badges won there set.
import { MAX_LEVEL } from "../battle/member";
import { Word } from "../generated/wording";
import { cartridge, cartridgeBadges, isTraded, party } from "../rules/save";

const FIRST_LIMIT: u32 = 10;
const LIMIT_STEP: u32 = 20;
const LAST_LIMIT: u32 = 70;
/** Cascade, Rainbow, Marsh and Earth, or Hive, Fog, Storm and Rising. Only the last of them that is held counts. */
const RAISING_BADGES: u32 = 0b10101010;

/** One that disobeys already stops at the next limit, so that the badge which would tame it still does. */
export function obedientLevel(slot: u32): u32 {
  if (!isTraded(slot) || cartridge.isStarterParty) return MAX_LEVEL;
  let limit = FIRST_LIMIT + LIMIT_STEP * ((32 - clz(cartridgeBadges() & RAISING_BADGES)) >> 1);
  while (limit < party.record(slot).level) limit += LIMIT_STEP;
  return limit > LAST_LIMIT ? MAX_LEVEL : limit;
}

/** The line that names the badge which lifts a limit. */
export function obedienceWord(limit: u32): u32 {
  return Word.HeldTraded + (limit - FIRST_LIMIT) / LIMIT_STEP;
}
