// What each species learns and becomes. assembly/gen2/tables/learnsets.ts has the matching record.

import type { Species } from "@pkmn/dex";
import {
  EvolutionMethod,
  EvolutionRecord,
  LearnsetRecord,
  LessonRecord,
} from "../../../host/ts/generated/gen2/trainer.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, littleEndian, type Output, SHOWDOWN_CREDIT } from "../../output.ts";
import { dex, species } from "../../showdown.ts";
import { itemId } from "../tables/items.ts";
import { NOT_IN_CRYSTAL, NOT_IN_GOLD, TAUGHT_MOVES, TIED_MOVES, WHOLE_LEARNSETS } from "../tables/learnsets.ts";

type Lesson = [level: number, move: string];
type Sources = Record<string, string[]>;

/** The progress file has a bit for each lesson that waits. */
const LESSON_LIMIT = 15;
const TAUGHT_LIMIT = 2;

/** By Showdown's words for them. */
const CONDITIONS: Record<string, EvolutionMethod> = {
  "during the day": EvolutionMethod.HappinessByDay,
  "at night": EvolutionMethod.HappinessByNight,
  "with an Atk stat > its Def stat": EvolutionMethod.MoreAttack,
  "with an Atk stat < its Def stat": EvolutionMethod.MoreDefense,
  "with an Atk stat equal to its Def stat": EvolutionMethod.EqualStats,
  useItem: EvolutionMethod.Stone,
  trade: EvolutionMethod.Trade,
  levelFriendship: EvolutionMethod.Happiness,
};

const moveId = (move: string): number => dex.moves.get(move).num;

/** At one level, the cartridge mostly lists attacks before other moves, and last those that it teaches again later. */
function lessonsOf(id: string, sources: Sources, excluded = ""): Lesson[] {
  const whole = WHOLE_LEARNSETS[id]?.split(" ").map((lesson) => lesson.split(":"));
  if (whole) return whole.map(([level, move]) => [Number(level), move]);
  const lessons = Object.entries(sources)
    .flatMap(([move, ways]) =>
      ways.filter((way) => way.startsWith("2L")).map((way): Lesson => [Number(way.slice(2)), move]),
    )
    .filter((lesson) => !excluded.split(" ").includes(lesson.join(":")))
    .sort(([a], [b]) => a - b);
  const ranks = ([level, move]: Lesson): number[] => [
    level,
    (TIED_MOVES[id] ?? "").split(" ").indexOf(move),
    lessons.find(([later, other]) => later > 1 && other === move)?.[0] ?? 0,
    Number(dex.moves.get(move).category === "Status"),
    moveId(move),
  ];
  return lessons.toSorted(
    (a, b) =>
      ranks(a)
        .map((rank, at) => rank - ranks(b)[at])
        .find(Boolean) ?? 0,
  );
}

/** The species' own types first. */
function taughtMoves({ types }: Species, sources: Sources): number[] {
  const isForeign = (move: string): number => Number(!types.includes(dex.moves.get(move).type));
  const best = TAUGHT_MOVES.filter((move) => sources[move]?.includes("2M")).sort((a, b) => isForeign(a) - isForeign(b));
  return Array.from({ length: TAUGHT_LIMIT }, (_, index) => (best[index] ? moveId(best[index]) : 0));
}

function evolutionRecord({ num, evoType, evoCondition, evoLevel, evoItem }: Species): number[] {
  const method = CONDITIONS[evoCondition ?? evoType ?? ""] ?? EvolutionMethod.Level;
  const needs = evoItem ? itemId(evoItem) : (evoLevel ?? 0);
  return recordBytes(EvolutionRecord, { into: num, method, needs });
}

function record(one: Species, sources: Sources, excluded?: string): Buffer {
  const evolutions = species.filter(({ prevo }) => prevo === one.name);
  const lessons = lessonsOf(one.id, sources, excluded);
  if (lessons.length > LESSON_LIMIT) throw new Error(`${one.name} has more than ${LESSON_LIMIT} lessons`);
  return Buffer.from([
    ...recordBytes(LearnsetRecord, { evolutionCount: evolutions.length, lessonCount: lessons.length }),
    ...taughtMoves(one, sources),
    ...evolutions.flatMap(evolutionRecord),
    ...lessons.flatMap(([level, move]) => recordBytes(LessonRecord, { level, move: moveId(move) })),
  ]);
}

export async function generate(output: Output): Promise<void> {
  const records: Buffer[] = [];
  for (const one of species) {
    const sources: Sources = (await dex.learnsets.get(one.id)).learnset ?? {};
    records.push(record(one, sources, NOT_IN_CRYSTAL[one.id]), record(one, sources, NOT_IN_GOLD[one.id]));
  }
  const longest = Math.max(...records.map(({ length }) => length));
  // Most species have one record for both games. The longest one's worth is read, even of the last.
  const distinct = records.filter((one, index) => index === 0 || !one.equals(records[index - 1]));
  const bytes = Buffer.concat([...distinct, Buffer.alloc(longest)]);
  output.source(
    "learnsets",
    SHOWDOWN_CREDIT,
    constant("LEARNSET_PLACES", output.pack(records.flatMap((one) => littleEndian(bytes.indexOf(one), 2)))),
    constant("LEARNSETS", output.pack(bytes)),
    constant("LEARNSET_BYTES", longest),
    constant("TAUGHT_LIMIT", TAUGHT_LIMIT),
  );
}
