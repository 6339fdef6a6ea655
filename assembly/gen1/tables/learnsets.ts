// What each species learns and becomes, read from the pack.

import { withMove } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { Text } from "../../core/text";
import { EVOLUTION_LIMIT, LEARNSET_BYTES, LEARNSETS, LESSON_LIMIT, TAUGHT_LIMIT } from "../../generated/learnsets";
import { Word } from "../../generated/wording";
import { packRead } from "../../platform";

@unmanaged
export class Lesson {
  /** 0 after the last lesson. */
  level: u8;
  move: u8;
}

/** A trade has neither a level nor a stone. */
@unmanaged
export class Evolution {
  /** 0 after the last evolution. */
  into: u8;
  level: u8;
  stone: u8;
}

const record: usize = memory.data(LEARNSET_BYTES, 4);
const TAUGHT: usize = offsetof<Learnset>();
const EVOLUTIONS: usize = TAUGHT + TAUGHT_LIMIT;
const LESSONS: usize = EVOLUTIONS + EVOLUTION_LIMIT * offsetof<Evolution>();

@unmanaged
export class Learnset {
  /** Four move ids, the first in the lowest byte. */
  startMoves: u32;

  /** Good until the next call. */
  static of(species: u32): Learnset {
    packRead(LEARNSETS + (species - 1) * LEARNSET_BYTES, record, LEARNSET_BYTES);
    return changetype<Learnset>(record);
  }

  @inline
  evolution(index: u32): Evolution {
    return changetype<Evolution>(changetype<usize>(this) + EVOLUTIONS + index * offsetof<Evolution>());
  }

  /** In the order of their levels. */
  @inline
  lesson(index: u32, inYellow: bool): Lesson {
    const place = inYellow ? LESSON_LIMIT + index : index;
    return changetype<Lesson>(changetype<usize>(this) + LESSONS + place * offsetof<Lesson>());
  }
}

/** The best moves that machines can teach it; 0 where there are fewer than `TAUGHT_LIMIT`. Good as a `Learnset` is. */
export function taughtMovesOf(species: u32): Bytes {
  return changetype<Bytes>(changetype<usize>(Learnset.of(species)) + TAUGHT);
}

/** What a wild one knows at this level in Red and Blue, packed as `Build.packedMoves`. */
export function naturalMoves(species: u32, level: u32): u32 {
  const learnset = Learnset.of(species);
  let moves = learnset.startMoves;
  for (let index: u32 = 0; index < LESSON_LIMIT; index++) {
    const lesson = learnset.lesson(index, false);
    if (lesson.level <= level) moves = withMove(moves, lesson.move);
  }
  return moves;
}

/** The species that this level or this stone turns it into, or 0. Pass 0 for the one that is not in question. */
export function evolutionOf(species: u32, level: u32, stone: u32): u32 {
  const learnset = Learnset.of(species);
  for (let index: u32 = 0; index < EVOLUTION_LIMIT; index++) {
    const evolution = learnset.evolution(index);
    const isDue = evolution.level !== 0 && evolution.level <= level;
    if (isDue || (stone !== 0 && evolution.stone === stone)) return evolution.into;
  }
  return 0;
}

function evolutionBetween(earlier: u32, species: u32): Evolution | null {
  const learnset = Learnset.of(earlier);
  for (let index: u32 = 0; index < EVOLUTION_LIMIT; index++)
    if (learnset.evolution(index).into === species) return learnset.evolution(index);
  return null;
}

/** What it evolves from, or itself. Each species comes after that, and at most three places after. */
export function earlierFormOf(species: u32): u32 {
  for (let earlier = species; --earlier > 0 && earlier + EVOLUTION_LIMIT >= species; )
    if (evolutionBetween(earlier, species)) return earlier;
  return species;
}

/** Appends what it takes for its `earlierFormOf` to become a species. */
export function describeEvolution(earlier: u32, species: u32, into: Text): Text {
  const evolution = changetype<Evolution>(evolutionBetween(earlier, species));
  if (evolution.level !== 0) return into.say(Word.LevelMark, evolution.level);
  return into.word(evolution.stone !== 0 ? Word.ItemNames + evolution.stone : Word.ByTrade);
}

/** From here on a trainer has had its stones and trades too. */
const FINAL_FORM_LEVEL: u32 = 40;

export function grownForm(species: u32, level: u32): u32 {
  const evolution = Learnset.of(species).evolution(0);
  const isDue = level >= (evolution.level === 0 ? FINAL_FORM_LEVEL : <u32>evolution.level);
  return evolution.into !== 0 && isDue ? grownForm(evolution.into, level) : species;
}
