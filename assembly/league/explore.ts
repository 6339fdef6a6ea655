// Wild creatures: who appears, and what becomes of a catch.

import { FIRST_HAPPINESS } from "../battle/member";
import { ItemId } from "../generated/rules";
import { naturalMoves } from "../rules/learnsets";
import { Build, GENERATION, Member } from "../rules/party";
import { AREA_COUNT, Area, ENCOUNTER_COUNT } from "../rules/region";
import { BoxRefusal, hasOwned, hasSeen, markSeen, party, placeCatch, refuseCatch } from "../rules/save";
import { enlistBuild } from "../rules/setup";
import { memberOf } from "../rules/state";
import { timeOfDay } from "./clock";
import { keepCondition } from "./condition";
import { isJourneying } from "./journeying";
import { badgeCount } from "./ladder";
import { luck } from "./luck";
import { progress } from "./progress";
import { LeagueRefusal } from "./refusal";
import { noteReward, RewardKind } from "./rewards";

const FRIEND_BALL_HAPPINESS: u8 = 200;

const wild: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));

/** At the time of day that the player has chosen. Good until the next call. */
export function areaNow(area: u32): Area {
  return Area.of(area, timeOfDay);
}

export function isAreaOpen(area: u32): bool {
  return area < AREA_COUNT && areaNow(area).badges <= badgeCount();
}

@unmanaged
export class Census {
  kinds: u8;
  owned: u8;
}

const census: Census = changetype<Census>(memory.data(offsetof<Census>()));

/** How many species live in an area, and how many of them the Pokédex has as owned. */
export function censusOf(area: u32): Census {
  const table = areaNow(area);
  census.kinds = census.owned = 0;
  for (let index: u32 = 0; index < ENCOUNTER_COUNT; index++) {
    const species = table.encounter(index).species;
    let first: u32 = 0;
    while (table.encounter(first).species !== species) first++;
    if (species === 0 || first < index) continue;
    census.kinds++;
    census.owned += <u8>hasOwned(species);
  }
  return census;
}

/** A creature as it is found: random DVs, its natural moves, no stat exp. Good until the next call. */
export function wildBuild(species: u32, level: u32): Build {
  wild.species = <u8>species;
  wild.level = <u8>level;
  wild.dvs = <u16>luck();
  wild.packedMoves = naturalMoves(species, level);
  if (GENERATION > 1) {
    wild.item = 0;
    wild.happiness = FIRST_HAPPINESS;
  }
  return wild;
}

/** Fills side 1 of a new battle. */
export function enlistWild(area: u32): void {
  const table = areaNow(area);
  let index: u32 = 0;
  for (let rolled = luck() % table.allChances; rolled >= table.encounter(index).chance; index++) {
    rolled -= table.encounter(index).chance;
  }
  const encounter = table.encounter(index);
  wildBuild(encounter.species, encounter.level);
  if (GENERATION > 1) wild.item = encounter.heldItem(luck());
  enlistBuild(1, wild);
}

/** Makes a copy of this the wild creature that a catch keeps. */
export function adoptWild(build: Build): Build {
  memory.copy(changetype<usize>(wild), changetype<usize>(build), offsetof<Build>());
  return wild;
}

export function wildDvs(): u32 {
  return wild.dvs;
}

/** What the wild creature held as it appeared. */
export function wildItem(): u32 {
  return wild.item;
}

export function noteSighting(): void {
  if (!hasSeen(wild.species)) noteReward(RewardKind.DexSeen, wild.species);
  markSeen(wild.species, wild.dvs);
}

/** Why no ball may be thrown at this wild creature. A journey's scripts count on the cartridge's rule of one box. */
export function refusalToCatch(): LeagueRefusal {
  return asLeagueRefusal(refuseCatch(wild.species, !isJourneying));
}

/** Of a catch, or of a creature that is given. */
export function asLeagueRefusal(refusal: BoxRefusal): LeagueRefusal {
  if (refusal === BoxRefusal.None) return LeagueRefusal.None;
  if (refusal === BoxRefusal.Held) return LeagueRefusal.Held;
  if (refusal === BoxRefusal.Damaged) return LeagueRefusal.BoxGarbled;
  return refusal === BoxRefusal.BoxFull ? LeagueRefusal.NoRoomForCatch : LeagueRefusal.BoxUnreadable;
}

/** It keeps its own item if it still has it, but none that it stole, since the owner gets that back. */
function noteCatch(caught: Member, ball: u32): void {
  if (caught.item !== wild.item) wild.item = 0;
  if (ball === ItemId.FriendBall) wild.happiness = FRIEND_BALL_HAPPINESS;
  wild.packedMoves = caught.packedMoves;
}

/** There is room, since the ball would have been refused otherwise. */
export function keepCatch(ball: u32): void {
  const isNew = !hasOwned(wild.species);
  const joinsParty = !party.isFull;
  const caught = memberOf(1, 0);
  if (GENERATION > 1) noteCatch(caught, ball);
  placeCatch(wild, caught);
  if (joinsParty) keepCondition(party.count - 1, caught);
  progress.catches++;
  noteReward(joinsParty ? RewardKind.CatchInParty : RewardKind.CatchInBox, wild.species);
  if (isNew) noteReward(RewardKind.DexOwned, wild.species);
}
