// One member of a team in Showdown's text, gathered line by line. docs/radio.md says what the lines may be.
import { knowsMove, MAX_LEVEL, MOVE_SLOTS, PP_UP_SHIFT } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { Build, equipBuild, GENERATION, hasTraits, setHappiness } from "../../rules/party";
import { LONGEST_NICKNAME } from "../duel/party";

/** Showdown's six, with those that share a DV last. */
export const enum WrittenStat {
  Hp,
  Attack,
  Defense,
  Speed,
  SpecialAttack,
  SpecialDefense,
}
export const WRITTEN_STATS: u32 = 6;
export const MOST_EVS: u32 = 255;
export const MOST_IVS: u32 = 31;
const MOST_PP_UPS: u32 = 3;
const BEST_DVS: u32 = 0xffff;
const SHINY_SPEED_AND_SPECIAL: u32 = 0xaa;

@unmanaged
export class WrittenMember {
  /** As `hasTraits` takes them. */
  gender: u8;
  isShiny: bool;
  hiddenType: u8;
  item: u8;
  /** One more than was given, or 0. */
  happiness: u16;
  moveCount: u8;

  get evs(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<WrittenMember>());
  }

  get ivs(): Bytes {
    return changetype<Bytes>(changetype<usize>(this.evs) + WRITTEN_STATS);
  }
}

const WRITTEN_MEMBER_BYTES: u32 = offsetof<WrittenMember>() + 2 * WRITTEN_STATS;
export const written: WrittenMember = changetype<WrittenMember>(memory.data(WRITTEN_MEMBER_BYTES, 2));
export const writtenBuild: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));
export const writtenNickname: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_NICKNAME), LONGEST_NICKNAME);

/** Whatever the text leaves out is at its best. */
export function beginMember(): void {
  memory.fill(changetype<usize>(written), 0, WRITTEN_MEMBER_BYTES);
  memory.fill(changetype<usize>(written.evs), <u8>MOST_EVS, WRITTEN_STATS);
  memory.fill(changetype<usize>(written.ivs), <u8>MOST_IVS, WRITTEN_STATS);
  memory.fill(changetype<usize>(writtenBuild), 0, offsetof<Build>());
  writtenBuild.level = <u8>MAX_LEVEL;
  writtenNickname.clear();
}

/** Returns what is wrong, or `Word.None`. */
export function addMove(move: u32): Word {
  if (knowsMove(writtenBuild.packedMoves, move)) return Word.MoveTwice;
  if (written.moveCount === <u8>MOVE_SLOTS) return Word.FifthMove;
  writtenBuild.pp[written.moveCount] = MOST_PP_UPS << PP_UP_SHIFT;
  writtenBuild.moves[written.moveCount++] = move;
  return Word.None;
}

function hasWrittenTraits(dvs: u32): bool {
  writtenBuild.dvs = <u16>dvs;
  return hasTraits(writtenBuild, written.gender, written.isShiny, written.hiddenType);
}

/** DVs that are all at their best give way, from Defense up, to the traits that are asked for. */
function fitDvs(given: u32): bool {
  if (given !== BEST_DVS) return hasWrittenTraits(given);
  for (let high: i32 = 0xff; high >= 0; high--) {
    if (hasWrittenTraits((high << 8) | (written.isShiny ? SHINY_SPEED_AND_SPECIAL : 0xff))) return true;
  }
  return false;
}

function splitsSpecial(values: Bytes, shift: u32): bool {
  return values[WrittenStat.SpecialAttack] >> shift !== values[WrittenStat.SpecialDefense] >> shift;
}

/** Completes `writtenBuild`, and returns what is wrong with its species, or `Word.None`. */
export function finishMember(): Word {
  if (written.moveCount === 0) return Word.MemberLacksMoves;
  if (GENERATION > 1 && (splitsSpecial(written.evs, 0) || splitsSpecial(written.ivs, 1))) return Word.SpecialIsSplit;
  // Showdown writes a DV as an IV of twice as much, and stat exp as its square root. HP's DV follows from the others.
  let dvs: u32 = 0;
  for (let stat: u32 = 0; stat < <u32>WrittenStat.SpecialDefense; stat++) {
    writtenBuild.statExp[stat] = written.evs[stat] * written.evs[stat];
    dvs = (dvs << 4) | (written.ivs[stat] >> 1);
  }
  equipBuild(writtenBuild, written.item);
  if (written.happiness > 0) setHappiness(writtenBuild, written.happiness - 1);
  return fitDvs(dvs & BEST_DVS) ? Word.None : Word.NoDvsFit;
}
