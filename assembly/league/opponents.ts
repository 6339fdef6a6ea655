// The parties of trainers, as the cartridge has them or made stronger.

import { MAX_LEVEL, PARTY_LIMIT, withMove } from "../battle/member";
import { grownForm, trainedMoves } from "../rules/learnsets";
import { Build, GENERATION, STAT_EXP_COUNT } from "../rules/party";
import { ListedMember, Trainer, VENUE_COUNT } from "../rules/region";
import { party } from "../rules/save";
import { enlistBuild } from "../rules/setup";
import { memberOf } from "../rules/state";
import { viewOf } from "../rules/view";
import { isLastStep, trainerAt, venueLength } from "./ladder";
import { Ladder, LEAGUE, SUMMIT } from "./progress";

type BuildTaker = (member: Build) => void;

const LOWEST_LEVEL: u32 = 2;
const LEVELS_PER_TAUGHT_MOVE: u32 = 30;
const STAT_EXP_PER_TIER: u32 = 12000;

const build: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));

function strongestSlot(): u32 {
  let best: u32 = 0;
  for (let slot: u32 = 1; slot < party.count; slot++) {
    if (party.record(slot).level > party.record(best).level) best = slot;
  }
  return best;
}

/** Halfway between the party's highest level and its mean. */
function partyLevel(): u32 {
  let total: u32 = 0;
  for (let slot: u32 = 0; slot < party.count; slot++) total += party.record(slot).level;
  return (party.record(strongestSlot()).level + total / party.count + 1) / 2;
}

function listedTopLevel(venue: u32): u32 {
  return Trainer.of(trainerAt(venue, venueLength(venue) - 1)).topLevel;
}

/** The level of the best creature of a venue's last trainer. */
export function topLevel(ladder: u32, venue: u32): u32 {
  if (ladder === Ladder.Classic) return listedTopLevel(venue);
  if (ladder === Ladder.Scaled)
    return min((partyLevel() * (102 + (VENUE_COUNT > SUMMIT ? venue % (LEAGUE + 1) : venue)) + 50) / 100, MAX_LEVEL);
  const extra = VENUE_COUNT > SUMMIT && venue === SUMMIT ? 30 : venue >= LEAGUE ? 10 : 0;
  return min<u32>(60 + 10 * (ladder - Ladder.FirstTier) + extra, MAX_LEVEL);
}

/** The gap below the venue's top level is kept as levels go up, and shrinks as they go down. */
function movedLevel(level: u32, listedTop: u32, top: u32): u32 {
  const moved = top > listedTop ? level + top - listedTop : (level * top) / listedTop;
  return max(min(moved, MAX_LEVEL), LOWEST_LEVEL);
}

function statExpOn(ladder: u32, stat: u32): u32 {
  if (ladder === Ladder.Scaled) return (3 * party.record(strongestSlot()).statExp[stat]) / 4;
  return ladder === Ladder.Classic ? 0 : STAT_EXP_PER_TIER * (ladder - Ladder.FirstTier + 1);
}

function dealListed(listed: ListedMember, ladder: u32, level: u32, take: BuildTaker): void {
  build.level = <u8>level;
  if (GENERATION > 1) listed.equip(build);
  for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) build.statExp[stat] = statExpOn(ladder, stat);
  if (ladder === Ladder.Classic) {
    build.species = listed.species;
    listed.fillMoves(build);
  } else {
    build.species = <u8>grownForm(listed.species, level);
    const trained = trainedMoves(build.species, level, level / LEVELS_PER_TAUGHT_MOVE);
    build.packedMoves = withMove(trained, listed.specialMove);
  }
  take(build);
}

/** Deals up to `most` of a trainer's members, and returns how many. */
function dealUpTo(most: u32, ladder: u32, venue: u32, step: u32, take: BuildTaker): u32 {
  const listedTop = listedTopLevel(venue);
  const top = topLevel(ladder, venue);
  const trainer = Trainer.of(trainerAt(venue, step));
  const count = min<u32>(trainer.partySize, most);
  build.dvs = trainer.dvs;
  for (let slot: u32 = 0; slot < count; slot++) {
    const listed = trainer.member(slot);
    dealListed(listed, ladder, movedLevel(listed.level, listedTop, top), take);
  }
  return count;
}

/** Off the classic ladder a leader borrows from the gym's trainers, to field as many as the player does. */
function borrowedCount(ladder: u32, venue: u32, step: u32): u32 {
  if (ladder === Ladder.Classic || venue === LEAGUE || !isLastStep(venue, step)) return 0;
  const wanted = ladder === Ladder.Scaled ? party.count : PARTY_LIMIT;
  return max<i32>(wanted - Trainer.of(trainerAt(venue, step)).partySize, 0);
}

/** Gives `take` each member of a venue's trainer in turn. */
export function dealTrainer(ladder: u32, venue: u32, step: u32, take: BuildTaker): void {
  let owed = borrowedCount(ladder, venue, step);
  for (let lender = step; owed > 0 && lender-- > 0; ) owed -= dealUpTo(owed, ladder, venue, lender, take);
  dealUpTo(PARTY_LIMIT, ladder, venue, step, take);
}

/** As `dealTrainer`, for a party as the cartridge has it. */
export function dealAsListed(number: u32, take: BuildTaker): void {
  const trainer = Trainer.of(number);
  build.dvs = trainer.dvs;
  for (let slot: u32 = 0; slot < trainer.partySize; slot++) {
    dealListed(trainer.member(slot), Ladder.Classic, trainer.member(slot).level, take);
  }
}

/** Adds to side 1 of a new battle. */
export function enlistOpponent(member: Build): void {
  enlistBuild(1, member);
}

/** For beating the party on side 1. */
export function prizeMoney(trainer: u32): u32 {
  return <u32>Trainer.of(trainer).pay * memberOf(1, viewOf(1).partySize - 1).level;
}
