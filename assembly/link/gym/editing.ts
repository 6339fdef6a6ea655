// Changes to the hosted gym that are made on the device. The ladder is whole after each of them.

import { MAX_LEVEL, MOVE_SLOTS } from "../../battle/member";
import { boardHas } from "../../core/board";
import { wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { randomBelow } from "../../mesh/chance";
import { ownNode } from "../../mesh/mesh";
import { Feature } from "../../platform";
import { naturalMoves } from "../../rules/learnsets";
import { SPECIES_COUNT } from "../../rules/tables";
import { ownName } from "../owner";
import { foundGym, hosted, storeGym } from "./hosted";
import { LADDER_TRAINERS, Title } from "./ladder";
import { TeamMember } from "./team";

const FIRST_LEVEL: u32 = 10;
const LEVEL_STEP: u32 = 5;
/** A run of key presses is stored once. */
const SETTLE_MILLIS: u32 = 1_000;

export function noteEdit(): void {
  // The page, whose radio is a stock node, has no flash to spare and can be gone in an instant.
  if (boardHas(Feature.StockNode)) storeGym();
  else wakeIn(SETTLE_MILLIS, storeGym);
}

/** Draws a ladder to start from. The gym stays closed. */
export function draftGym(): void {
  const ladder = hosted.ladder.clear();
  ladder.name(Title.Gym).say(ownNode === 0 ? Word.UnownedGymName : Word.FirstGymName, ownName().argument);
  ladder.name(Title.Badge).word(Word.FirstBadgeName);
  for (let trainer: u32 = 0; trainer < LADDER_TRAINERS; trainer++) {
    ladder.name(trainer).say(Word.FirstTrainerName, trainer + 1);
    const team = ladder.team(trainer);
    while (team.size <= (trainer + 1) / 2)
      team.add(1 + randomBelow(SPECIES_COUNT), FIRST_LEVEL + LEVEL_STEP * trainer, 0);
    team.makeReady();
  }
  hosted.levelCap = <u8>ladder.team(LADDER_TRAINERS - 1).topLevel;
  foundGym();
  storeGym();
}

/** To the next multiple of five. No cap comes after the highest level. */
export function changeLevelCap(step: i32): void {
  const choices = MAX_LEVEL / LEVEL_STEP;
  const place = (hosted.levelCap + (step < 0 ? LEVEL_STEP - 1 : 0)) / LEVEL_STEP;
  hosted.levelCap = <u8>(LEVEL_STEP * ((place + choices + step) % choices));
  noteEdit();
}

export function changeSpecies(member: TeamMember, species: u32): void {
  if (species === member.species) return;
  member.species = <u8>species;
  member.packedMoves = naturalMoves(species, member.level);
  noteEdit();
}

/** 0 empties the slot. A move that is known already changes places, and with none left the natural ones return. */
export function changeMove(member: TeamMember, slot: u32, move: u32): void {
  for (let other: u32 = 0; other < MOVE_SLOTS; other++) {
    if (move !== 0 && member.moves[other] === move) member.moves[other] = member.moves[slot];
  }
  member.moves[slot] = move;
  member.makeReady();
  noteEdit();
}
