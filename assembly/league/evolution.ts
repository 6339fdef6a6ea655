// Evolution at a level-up or by stone. Each one waits for the player, who may stop it.

import { PARTY_LIMIT } from "../battle/member";
import { Bytes } from "../core/arrays";
import { Word } from "../generated/wording";
import { evolutionOfMember, refusesStones } from "../rules/growth";
import { GENERATION } from "../rules/party";
import { evolve, hasOwned, holdsSpecies, party, removeItem } from "../rules/save";
import { timeOfDay } from "./clock";
import { catchUp, liveMember } from "./growth";
import { isLessonWaiting, offerLessons } from "./lessons";
import { LeagueRefusal } from "./refusal";
import { noteHold, noteReward, RewardKind } from "./rewards";
import { isBattling } from "./solo-battle";

/** For each member, the species that it is about to become, or 0. */
const becoming: Bytes = changetype<Bytes>(memory.data(PARTY_LIMIT));
/** For each member that has evolved, the species that it was. */
export const formerSpecies: Bytes = changetype<Bytes>(memory.data(PARTY_LIMIT));
/** What the waiting evolution will use up, or 0. */
let stone: u32 = 0;

export function clearEvolutions(): void {
  memory.fill(changetype<usize>(becoming), 0, PARTY_LIMIT);
  stone = 0;
}

/** The slot of the next member to evolve, or `PARTY_LIMIT`. */
export function evolver(): u32 {
  let slot: u32 = 0;
  while (slot < PARTY_LIMIT && becoming[slot] === 0) slot++;
  return slot;
}

export function isEvolutionWaiting(): bool {
  return evolver() < PARTY_LIMIT;
}

export function nextForm(slot: u32): u32 {
  return becoming[slot];
}

/** Whether the cartridge's story stands in the way of the evolution that this level would bring. */
export function holdsEvolution(slot: u32, level: u32): bool {
  const into = evolutionOfMember(slot, level, 0, timeOfDay);
  return into !== 0 && holdsSpecies(into);
}

export function offerEvolution(slot: u32): void {
  const record = party.record(slot);
  if (holdsEvolution(slot, record.level)) noteHold(Word.HeldEvolution, slot);
  else becoming[slot] = evolutionOfMember(slot, record.level, 0, timeOfDay);
}

export function offerStone(slot: u32, item: u32): LeagueRefusal {
  const into = evolutionOfMember(slot, 0, item, timeOfDay);
  if (into === 0) return LeagueRefusal.NoEffect;
  if (refusesStones(slot)) return GENERATION > 1 ? LeagueRefusal.Everstone : LeagueRefusal.PikachuRefuses;
  if (holdsSpecies(into)) return LeagueRefusal.Held;
  becoming[slot] = into;
  stone = item;
  return LeagueRefusal.None;
}

/** Lets the `evolver` evolve or stops it, once the battle is over and no lesson waits. It may bring a lesson. */
export function answerEvolution(goesOn: bool): LeagueRefusal {
  const slot = evolver();
  if (slot === PARTY_LIMIT) return LeagueRefusal.NotAsked;
  if (isBattling()) return LeagueRefusal.InBattle;
  if (isLessonWaiting()) return LeagueRefusal.Undecided;
  if (goesOn) transform(slot, becoming[slot]);
  becoming[slot] = 0;
  stone = 0;
  return LeagueRefusal.None;
}

function transform(slot: u32, into: u32): void {
  const member = liveMember(slot);
  noteReward(RewardKind.Evolution, into, slot);
  if (!hasOwned(into)) noteReward(RewardKind.DexOwned, into);
  if (stone !== 0) removeItem(stone, 1);
  formerSpecies[slot] = party.record(slot).species;
  evolve(slot, into);
  catchUp(slot, member);
  offerLessons(slot, member.level);
}
