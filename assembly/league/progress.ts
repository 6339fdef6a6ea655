// The league's part of a trainer's progress file. Zero is a new trainer, and fields are only ever added at the end.

import { PARTY_LIMIT } from "../battle/member";
import { Bytes, Shorts } from "../core/arrays";
import { Climb } from "../rules/region";
import { PROGRESS } from "../store/open-save";

export const enum Ladder {
  /** The cartridge's own levels. */
  Classic,
  /** Levels that follow the party's. */
  Scaled,
  /** New Game+ 1; the other tiers follow. */
  FirstTier,
}
export const LADDER_COUNT: u32 = Ladder.FirstTier + 5;

/** A ladder begins with eight gyms, then the Elite Four with the Champion. A second region has eight more, then Red. */
export const GYM_COUNT: u32 = 8;
export const LEAGUE: u32 = GYM_COUNT;
export const SUMMIT: u32 = LEAGUE + GYM_COUNT + 1;

const CLIMB_BYTES: usize = 12;
if (CLIMB_BYTES !== 12) ERROR("A format depends on this size");

/** What battles have done to a member. It is kept here so that the cartridge's own values need never get worse. */
@unmanaged
export class Condition {
  packedPp: u32;
  hp: u16;
  status: u8;
  padding: u8;

  @inline
  static of(slot: u32): Condition {
    return changetype<Condition>(CONDITIONS + slot * offsetof<Condition>());
  }
}
if (offsetof<Condition>() !== 8) ERROR("A format depends on this size");

@unmanaged
export class Progress {
  wins: u32;
  losses: u32;
  streak: u32;
  bestStreak: u32;
  catches: u32;
  levels: u32;
  winnings: u32;
  titles: u32;
  /** A digest of the party that the conditions belong to. */
  partySeal: u32;
  /** The `Ladder` last played on. */
  ladder: u32;
}
if (offsetof<Progress>() !== 40) ERROR("A format depends on this size");

export const progress: Progress = changetype<Progress>(PROGRESS);
const CONDITIONS: usize = PROGRESS + offsetof<Progress>();
const CLIMBS: usize = CONDITIONS + PARTY_LIMIT * offsetof<Condition>();
const MEMBER_SEALS: usize = CLIMBS + LADDER_COUNT * CLIMB_BYTES;

export function climbOf(ladder: u32): Climb {
  return changetype<Climb>(CLIMBS + ladder * CLIMB_BYTES);
}

/** A digest of each member's record, by which its condition finds it again in a changed party. */
export function memberSeal(slot: u32): usize {
  return MEMBER_SEALS + slot * sizeof<u32>();
}

/** For each member, what it was still to be asked at the last commit: see questions.ts. */
export const openQuestions: Shorts = changetype<Shorts>(MEMBER_SEALS + PARTY_LIMIT * sizeof<u32>());

/** The `TimeOfDay` at the last commit of questions, on which an evolution may depend. */
export const TIME_OF_QUESTIONS: usize = MEMBER_SEALS + PARTY_LIMIT * (sizeof<u32>() + sizeof<u16>());

/** Four bits for each route: see routes.ts. They take the record's last bytes. */
export const routeMarks: Bytes = changetype<Bytes>(TIME_OF_QUESTIONS + 1);
export const ROUTE_LIMIT: u32 = 30;
