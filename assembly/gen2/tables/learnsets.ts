// What each species learns and becomes, read from the pack.

import { withMove } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { Text } from "../../core/text";
import { LEARNSET_BYTES, LEARNSET_PLACES, LEARNSETS, TAUGHT_LIMIT } from "../../generated/learnsets";
import { SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";

@unmanaged
export class Lesson {
  level: u8;
  move: u8;
}

export const enum EvolutionMethod {
  Stone,
  Trade,
  // These need a level.
  Level,
  MoreAttack,
  MoreDefense,
  EqualStats,
  // These need happiness.
  Happiness,
  HappinessByDay,
  HappinessByNight,
}

@unmanaged
export class Evolution {
  into: u8;
  /** An `EvolutionMethod`. */
  method: u8;
  /** The stone, the level, or the item to be held in a trade. */
  needs: u8;
}

const record: usize = memory.data(LEARNSET_BYTES, 2);
const TAUGHT: usize = offsetof<Learnset>();
const EVOLUTIONS: usize = TAUGHT + TAUGHT_LIMIT;

/** Followed by its taught moves, its evolutions and its lessons. */
@unmanaged
export class Learnset {
  evolutionCount: u8;
  lessonCount: u8;

  /** Crystal's, or Gold and Silver's. Good until the next call. */
  static of(species: u32, inGold: bool = false): Learnset {
    packRead(LEARNSET_PLACES + 4 * (species - 1) + 2 * <u32>inGold, record, 2);
    packRead(LEARNSETS + load<u16>(record), record, LEARNSET_BYTES);
    return changetype<Learnset>(record);
  }

  evolution(index: u32): Evolution {
    return changetype<Evolution>(changetype<usize>(this) + EVOLUTIONS + index * offsetof<Evolution>());
  }

  lesson(index: u32): Lesson {
    return changetype<Lesson>(changetype<usize>(this.evolution(this.evolutionCount)) + index * offsetof<Lesson>());
  }
}

/** The best moves that machines can teach it; 0 where there are fewer than `TAUGHT_LIMIT`. Good as a `Learnset` is. */
export function taughtMovesOf(species: u32): Bytes {
  return changetype<Bytes>(changetype<usize>(Learnset.of(species)) + TAUGHT);
}

/** What a wild one knows at this level in Crystal, packed as `Build.packedMoves`. */
export function naturalMoves(species: u32, level: u32): u32 {
  const learnset = Learnset.of(species);
  let moves: u32 = 0;
  // Quirk: the cartridge stops at the first lesson that is too high, although Muk's are out of order.
  for (let index: u32 = 0; index < learnset.lessonCount && learnset.lesson(index).level <= level; index++) {
    moves = withMove(moves, learnset.lesson(index).move);
  }
  return moves;
}

/** The species that this level alone or this stone turns it into, or 0. Pass 0 for the one that is not in question. */
export function evolutionOf(species: u32, level: u32, stone: u32): u32 {
  const learnset = Learnset.of(species);
  for (let index: u32 = 0; index < learnset.evolutionCount; index++) {
    const evolution = learnset.evolution(index);
    if (evolution.method === <u8>EvolutionMethod.Level && evolution.needs <= level) return evolution.into;
    if (evolution.method === <u8>EvolutionMethod.Stone && evolution.needs === stone) return evolution.into;
  }
  return 0;
}

function evolutionBetween(earlier: u32, species: u32): Evolution | null {
  const learnset = Learnset.of(earlier);
  for (let index: u32 = 0; index < learnset.evolutionCount; index++)
    if (learnset.evolution(index).into === species) return learnset.evolution(index);
  return null;
}

/** What it evolves from, or itself. */
export function earlierFormOf(species: u32): u32 {
  for (let earlier: u32 = 1; earlier <= <u32>SpeciesId.Celebi; earlier++)
    if (evolutionBetween(earlier, species)) return earlier;
  return species;
}

/** Appends what it takes for its `earlierFormOf` to become a species. */
export function describeEvolution(earlier: u32, species: u32, into: Text): Text {
  const evolution = changetype<Evolution>(evolutionBetween(earlier, species));
  const isPlainTrade = evolution.method === <u8>EvolutionMethod.Trade && evolution.needs === 0;
  return into.say(isPlainTrade ? Word.ByTrade : Word.EvolutionWays + evolution.method, evolution.needs);
}

/** What its egg hatches as. */
export function firstFormOf(species: u32): u32 {
  return earlierFormOf(earlierFormOf(species));
}

/** From here on a trainer has had its stones, trades and friendships too. */
const FINAL_FORM_LEVEL: u32 = 40;

export function grownForm(species: u32, level: u32): u32 {
  const learnset = Learnset.of(species);
  if (learnset.evolutionCount === 0) return species;
  const evolution = learnset.evolution(0);
  const needsLevel =
    <i32>evolution.method >= EvolutionMethod.Level && <i32>evolution.method < EvolutionMethod.Happiness;
  return level >= (needsLevel ? <u32>evolution.needs : FINAL_FORM_LEVEL) ? grownForm(evolution.into, level) : species;
}
