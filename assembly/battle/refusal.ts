import { Text } from "../core/text";
import { Word } from "../generated/wording";

/** Why the core did nothing. `Word.Refusals` words it. */
export const enum Refusal {
  None,
  UnknownSpecies,
  UnknownMove,
  UnknownItem,
  Level,
  Stats,
  Status,
  NoMoves,
  PartyFull,
  NobodyStanding,
  AlreadyStarted,
  NotRunning,
  IllegalAction,
  ItemNotHere,
  ItemNoEffect,
  SpeciesClause,
}

let lastReason: Refusal = Refusal.None;
let lastFactor: u32 = 0;

/** `factor` is what was at fault: the species, move, item, level, side or action that the reason speaks of. */
export function refuse(reason: Refusal, factor: u32): Refusal {
  lastReason = reason;
  lastFactor = factor;
  return reason;
}

export function refusalFactor(): u32 {
  return lastFactor;
}

/** Appends the latest refusal in words. */
export function explainRefusal(into: Text): Text {
  return into.say(Word.Refusals + lastReason, lastFactor);
}
