// Who is to be trained for the next leader: a member, or a wild creature that would be ready much sooner.

import { MOVE_SLOTS } from "../battle/member";
import { grownForm, naturalMoves } from "../rules/learnsets";
import { Build, Member } from "../rules/party";
import { AREA_COUNT, ENCOUNTER_COUNT } from "../rules/region";
import { hasOwned, party } from "../rules/save";
import { powerOfMove } from "../rules/tables";
import { catchRateOf, HP_UNIT_SHIFT, hardestHit, MIDDLING_DVS, spar } from "../rules/tactics";
import { healedMember } from "./condition";
import { topLevelOf } from "./experience";
import { areaNow } from "./explore";
import { sparBuild } from "./forecast";
import { badgeCount } from "./ladder";

export const NOBODY_TO_TRAIN: u32 = 0xff;

const HOPELESS: u32 = 1 << 30;
/** What a change of leader is taken to cost, and a catch. */
const SWAP_EFFORT: u32 = 2000;
const CATCH_EFFORT: u32 = 4000;
/** A blow is a scratch if it takes more than so many to win. */
const SCRATCHES: u32 = 6;
const EASY_CATCH_RATE: u32 = 120;

const grown: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const aceBuild: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));

/** A bit for each member. */
let harmless: u32 = 0;

/** The area of what `betterCatch` returned. */
export let catchArea: u32 = 0;

/** Takes a leader's members in turn, of which the last is taken for the best. */
export function noteAce(build: Build): void {
  memory.copy(changetype<usize>(aceBuild), changetype<usize>(build), offsetof<Build>());
}

/** Puts the leader's best on side 1 of the sparring. */
export function sparAce(): Member {
  return sparBuild(1, aceBuild);
}

/** Passes over the members that outrank the ace just noted and still hardly scratch it, unless all are such. */
export function passOverHarmless(): void {
  harmless = 0;
  const ace = sparAce();
  const scratch = ((<u32>ace.hp) << HP_UNIT_SHIFT) / SCRATCHES;
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const member = spar(0, healedMember(slot));
    if (member.level > ace.level && hardestHit(0) < scratch) harmless |= 1 << slot;
  }
  if (popcnt(harmless) === party.count) harmless = 0;
}

function hasAttack(packedMoves: u32): bool {
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++)
    if (powerOfMove((packedMoves >> (8 * slot)) & 0xff) > 1) return true;
  return false;
}

/**
 * Roughly the EXP that a creature lacks to beat the leader. It is tried at the ace's level, and its strength is taken
 * to grow as EXP does, with the cube of the level.
 */
function effortFor(ace: Member, species: u32, level: u32, packedMoves: u32): u32 {
  if (!hasAttack(packedMoves)) return HOPELESS;
  const top: u32 = ace.level;
  grown.species = <u8>grownForm(species, top);
  grown.level = ace.level;
  grown.dvs = <u16>MIDDLING_DVS;
  grown.packedMoves = packedMoves;
  const own = sparBuild(0, grown);
  const known = hardestHit(0);
  own.packedMoves = naturalMoves(grown.species, top);
  const dealt = max(known, hardestHit(0)) / ace.hp + 1;
  const taken = hardestHit(1) / own.hp + 1;
  // Twice as much, for the rest of the leader's party.
  return max<i32>((top * top * top * 2 * taken) / dealt - level * level * level, 0);
}

function effortOfMember(ace: Member, slot: u32): u32 {
  const record = party.record(slot);
  const isWorthTraining = record.level < topLevelOf(slot) && ((harmless >> slot) & 1) === 0;
  return isWorthTraining ? effortFor(ace, record.species, record.level, record.packedMoves) : HOPELESS;
}

/** The slot of the member to train. The leader keeps its place unless another needs less than half as much. */
export function bestTrainee(): u32 {
  const ace = sparAce();
  let least = effortOfMember(ace, 0);
  let best = least < HOPELESS ? 0 : NOBODY_TO_TRAIN;
  for (let slot: u32 = 1; slot < party.count; slot++) {
    const effort: u32 = 2 * effortOfMember(ace, slot) + SWAP_EFFORT;
    if (effort >= least) continue;
    least = effort;
    best = slot;
  }
  return best;
}

/** A species of the newest areas, common, easy to catch and not owned yet, that would replace the trainee. Or 0. */
export function betterCatch(trainee: u32): u32 {
  const badges = badgeCount();
  const ace = sparAce();
  let least = effortOfMember(ace, trainee);
  let best: u32 = 0;
  for (let area: u32 = 0; area < AREA_COUNT && least > CATCH_EFFORT; area++) {
    const table = areaNow(area);
    for (let index: u32 = 0; index < ENCOUNTER_COUNT && table.badges === badges; index++) {
      const wild = table.encounter(index);
      const isCommon = <u32>wild.chance * ENCOUNTER_COUNT >= table.allChances - ENCOUNTER_COUNT;
      if (!isCommon || catchRateOf(wild.species) < EASY_CATCH_RATE || hasOwned(wild.species)) continue;
      const effort: u32 =
        2 * effortFor(ace, wild.species, wild.level, naturalMoves(wild.species, wild.level)) + CATCH_EFFORT;
      if (effort >= least) continue;
      least = effort;
      best = wild.species;
      catchArea = area;
    }
  }
  return best;
}
