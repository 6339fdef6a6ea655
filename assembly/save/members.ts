// Changes to a creature that reach beyond its record.

import { MOVE_SLOTS } from "../battle/member";
import { isFilledWith } from "../core/bytes";
import { Member } from "../gen1/battle/state";
import { Build, STAT_EXP_COUNT } from "../gen1/battle/stats";
import { cartridge, PLAYER_NAME } from "../gen1/save/draft";
import { RecordField } from "../gen1/save/layout";
import { markOwned } from "../gen1/save/trainer";
import { refilledPp } from "../gen1/tables/moves";
import { save } from "../store/open-save";
import { CHOSEN_MARK_OFFSET, END_OF_NAME, isChosenName } from "../store/outline";
import { grownHp } from "./common-record";
import { expForLevel } from "./curves";
import { isUnnamed, spellSpecies, TRADE_NAME } from "./names";
import { trainerId } from "./player";
import { Roster } from "./roster";
import { party } from "./rosters";

/** Whether it earns the extra EXP of a trade, for which the cartridge looks only at the id. */
export function isTraded(slot: u32): bool {
  return party.record(slot).trainerId !== trainerId();
}

export function swapMembers(slot: u32, otherSlot: u32): void {
  party.exchange(slot, party, otherSlot);
}

function nameAfterSpecies(roster: Roster, slot: u32, species: u32): void {
  memory.copy(roster.nickname(slot), spellSpecies(species, save.language), roster.nameBytes);
}

/** Changes species, types, stats, a name that was never chosen and the Pokédex. HP rises with its maximum. */
export function evolve(slot: u32, species: u32): void {
  const record = party.record(slot);
  if (isUnnamed(party, slot, save.language)) nameAfterSpecies(party, slot, species);
  const oldMaxHp = record.stats[0];
  record.become(species);
  party.relist(slot);
  record.recomputeStats();
  record.hp = grownHp(record.hp, oldMaxHp, record.stats[0]);
  markOwned(species, record.dvs);
}

export function hasChosenName(): bool {
  return isChosenName(PLAYER_NAME, cartridge.layout.nameBytes);
}

/** The Name Rater compares the whole field, with whatever follows the terminator. Only our own mark is left out. */
export function sign(roster: Roster, slot: u32): void {
  const name = roster.trainerName(slot);
  memory.copy(name, PLAYER_NAME, roster.nameBytes);
  if (hasChosenName()) memory.fill(name + CHOSEN_MARK_OFFSET, <u8>END_OF_NAME, roster.nameBytes - CHOSEN_MARK_OFFSET);
}

/** A renamed trainer's creatures may still carry an earlier name, in a box or on their way back from a trade. */
export function signOwn(roster: Roster): void {
  for (let slot: u32 = 0; hasChosenName() && slot < roster.count; slot++) {
    if (roster.record(slot).trainerId === trainerId()) sign(roster, slot);
  }
}

/** Fills a slot with a creature that the player has just obtained, in the condition of `caught`. */
export function enrol(roster: Roster, slot: u32, build: Build, caught: Member): void {
  const record = roster.record(slot);
  memory.fill(changetype<usize>(record), 0, roster.recordBytes);
  record.become(build.species);
  record.noteCatch(build);
  if (roster.recordBytes > <u32>RecordField.Hp) {
    record.hp = caught.hp;
    record.status = caught.status;
  }
  record.trainerId = trainerId();
  record.exp = expForLevel(build.species, build.level);
  record.dvs = build.dvs;
  for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) record.statExp[stat] = build.statExp[stat];
  for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
    record.moves[move] = build.moves[move];
    record.pp[move] = refilledPp(build.moves[move], 0);
  }
  if (roster === party) {
    record.level = build.level;
    record.recomputeStats();
  } else {
    record.boxLevel = build.level;
  }
  roster.relist(slot);
  sign(roster, slot);
  nameAfterSpecies(roster, slot, build.species);
  markOwned(build.species, build.dvs);
}

/** MonsterMesh writes zeros over the names of the party's original trainers. */
function hasBlankTrainer(roster: Roster, slot: u32): bool {
  return isFilledWith(0, roster.trainerName(slot), roster.nameBytes);
}

export function countBlankTrainers(roster: Roster): u32 {
  let count: u32 = 0;
  for (let slot: u32 = 0; slot < roster.count; slot++) count += <u32>hasBlankTrainer(roster, slot);
  return count;
}

/** Gives the player's own creatures the player's name back. Another trainer's is lost, so it becomes a trade's. */
export function mendTrainers(roster: Roster): u32 {
  const count = countBlankTrainers(roster);
  for (let slot: u32 = 0; slot < roster.count; slot++) {
    if (!hasBlankTrainer(roster, slot)) continue;
    const name = roster.trainerName(slot);
    if (roster.record(slot).trainerId === trainerId()) {
      sign(roster, slot);
    } else {
      memory.fill(name, <u8>END_OF_NAME, roster.nameBytes);
      store<u8>(name, TRADE_NAME);
    }
  }
  if (count > 0 && roster !== party) save.boxChanged = true;
  return count;
}
