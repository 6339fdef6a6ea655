// Whether a cartridge could have made a creature. Stats and EXP may lag behind, as they do in real saves.

import { knowsMove, MAX_LEVEL, PP_MASK, PP_UP_SHIFT, Status } from "../../battle/member";
import { computeStat, STAT_COUNT, STAT_EXP_COUNT } from "../../gen1/battle/stats";
import { Record } from "../../gen1/save/record";
import { hasPossibleExtras } from "../../gen1/save/trading";
import { isMove, maxPp } from "../../gen1/tables/moves";
import { Word } from "../../generated/wording";
import { expForLevel } from "../../save/curves";
import { isLetter, TRADE_NAME } from "../../save/names";
import { refuseAsImpossible, refuseTrade } from "../../save/parcel";
import { Roster } from "../../save/roster";
import { nameLength } from "../../store/outline";
import { canLearn } from "../learnsets";

const EGG_LEVEL: u32 = 5;
const LASTING_STATUSES: u32 = Status.Poison | Status.Burn | Status.Freeze | Status.Paralysis;

function hasPossibleMoves(record: Record, species: u32): bool {
  if (record.moves[0] === 0) return refuseAsImpossible(species, Word.FlawMoves);
  for (let slot: u32 = 0, moves = record.packedMoves; moves !== 0; slot++, moves >>= 8) {
    const move = moves & 0xff;
    if (!isMove(move)) return refuseAsImpossible(species, Word.FlawMoves);
    if (!canLearn(species, move)) return refuseTrade(Word.CannotLearn, species, move);
    if (knowsMove(moves >> 8, move)) return refuseTrade(Word.KnowsTwice, species, move);
    const pp = record.pp[slot];
    if ((pp & PP_MASK) > maxPp(move, pp >> PP_UP_SHIFT)) return refuseAsImpossible(species, Word.FlawPp);
  }
  return true;
}

function hasPossibleStats(record: Record, species: u32): bool {
  for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
    const most = computeStat(species, record.level, record.dvs, record.statExp[min(stat, STAT_EXP_COUNT - 1)], stat);
    if (record.stats[stat] - 1 >= most) return false;
  }
  return record.hp <= record.stats[0];
}

function isPossibleStatus(status: u32): bool {
  return status <= <u32>Status.Sleep || (popcnt(status) === 1 && (status & LASTING_STATUSES) !== 0);
}

/** The cartridge obeys any code in a name, and reads on past one that has no end. */
function isPossibleName(name: usize, nameBytes: u32): bool {
  const length = nameLength(name, nameBytes);
  if (length === 1 && load<u8>(name) === TRADE_NAME) return true;
  for (let at: u32 = 0; at < length; at++) if (!isLetter(load<u8>(name + at))) return false;
  return length < nameBytes;
}

function flawOf(roster: Roster, place: u32, species: u32): Word {
  const record = roster.record(place);
  const level = record.level;
  const isEgg = roster.isEgg(place);
  if (level - 1 >= MAX_LEVEL || (isEgg && level !== EGG_LEVEL)) return Word.FlawLevel;
  if (record.exp > expForLevel(species, min(level + 1, MAX_LEVEL)) - <u32>(level < MAX_LEVEL)) return Word.FlawExp;
  // An egg gets its stats when it hatches.
  if (isEgg ? record.hp > 0 : !hasPossibleStats(record, species)) return Word.FlawStats;
  if (!isPossibleStatus(record.status)) return Word.FlawStatus;
  if (!isPossibleName(roster.trainerName(place), roster.nameBytes)) return Word.FlawTrainerName;
  return isPossibleName(roster.nickname(place), roster.nameBytes) ? Word.None : Word.FlawNickname;
}

/** Its names are in the open save's language. */
export function isPossibleCreature(roster: Roster, place: u32): bool {
  const record = roster.record(place);
  const species = record.species;
  if (species === 0) return refuseTrade(Word.TradeNoSpecies);
  const flaw = flawOf(roster, place, species);
  if (flaw !== Word.None) return refuseAsImpossible(species, flaw);
  return hasPossibleMoves(record, species) && hasPossibleExtras(record, species);
}
