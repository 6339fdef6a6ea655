import { Refusal } from "../../host/ts/generated/battle.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

/** The name that the library reports, and the sentence. */
export const REFUSALS = inOrderOf(Refusal, {
  None: ["none", ""],
  UnknownSpecies: ["unknown-species", "There is no species number {number} in Generation 1."],
  UnknownMove: ["unknown-move", "There is no move number {number} in Generation 1."],
  UnknownItem: ["unknown-item", "{item} has no use in a battle."],
  Level: ["level", "Level {number} is outside 1 to 100."],
  Stats: ["stats", "{species} has a stat of 0, or more HP than its maximum."],
  Status: ["status", "{species} has a status that cannot arise."],
  NoMoves: ["no-moves", "{species} knows no move."],
  PartyFull: ["party-full", "A party has at most {number} members."],
  NobodyStanding: ["nobody-standing", "Side {number} has nobody who can fight."],
  AlreadyStarted: ["already-started", "The battle has already started."],
  NotRunning: ["not-running", "No battle is under way."],
  IllegalAction: ["illegal-action", "That action is not open now."],
  ItemNotHere: ["item-not-here", "{item} works only in a wild battle."],
  ItemNoEffect: ["item-no-effect", "{item} would do nothing."],
  SpeciesClause: ["species-clause", "The Species Clause allows only one {species}."],
});

export const wording: Wording = { Refusals: REFUSALS.map(([, sentence]) => sentence) };
