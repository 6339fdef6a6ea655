// What each species learns and becomes. assembly/gen1/tables/learnsets.ts has the matching record.

import type { Species } from "@pkmn/dex";
import { EvolutionRecord, LessonRecord, MOVE_SLOTS } from "../../../host/ts/generated/trainer.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, type Output, SHOWDOWN_CREDIT } from "../../output.ts";
import { dex, species } from "../../showdown.ts";
import { itemId } from "../tables/items.ts";
import { NOT_IN_RED, NOT_IN_YELLOW, START_MOVES, TAUGHT_MOVES } from "../tables/learnsets.ts";

type Lesson = [level: number, move: string];
type Sources = Record<string, string[]>;

const LESSON_LIMIT = 10;
const EVOLUTION_LIMIT = 3;
const TAUGHT_LIMIT = 2;

const moveId = (move: string): number => dex.moves.get(move).num;

function padded(bytes: number[], length: number): number[] {
  if (bytes.length > length) throw new Error(`A learnset needs more than ${length} bytes`);
  return [...bytes, ...Array<number>(length - bytes.length).fill(0)];
}

function lessonsOf(sources: Sources): Lesson[] {
  return Object.entries(sources)
    .flatMap(([move, ways]) =>
      ways.filter((way) => way.startsWith("1L")).map((way): Lesson => [Number(way.slice(2)), move]),
    )
    .sort(([a], [b]) => a - b);
}

function laterLessons(lessons: Lesson[], excluded = ""): Lesson[] {
  return lessons.filter(([level, move]) => level > 1 && !excluded.split(" ").includes(`${level}:${move}`));
}

/** The cartridge mostly lists attacks before other moves, and last those that it teaches again later. */
function startMoves(id: string, lessons: Lesson[], later: Lesson[]): string[] {
  if (id in START_MOVES) return START_MOVES[id].split(" ");
  const taughtAt = (move: string): number => later.find(([, other]) => other === move)?.[0] ?? 0;
  const isStatus = (move: string): number => Number(dex.moves.get(move).category === "Status");
  return lessons
    .filter(([level]) => level === 1)
    .map(([, move]) => move)
    .sort((a, b) => taughtAt(a) - taughtAt(b) || isStatus(a) - isStatus(b) || moveId(a) - moveId(b));
}

/** The species' own types first. */
function taughtMoves({ types }: Species, sources: Sources): string[] {
  const isForeign = (move: string): number => Number(!types.includes(dex.moves.get(move).type));
  return TAUGHT_MOVES.filter((move) => sources[move]?.includes("1M"))
    .sort((a, b) => isForeign(a) - isForeign(b))
    .slice(0, TAUGHT_LIMIT);
}

/** A trade has neither a level nor a stone. */
function evolutions({ name }: Species): number[] {
  return species
    .filter(({ prevo }) => prevo === name)
    .flatMap(({ num, evoLevel, evoItem }) =>
      recordBytes(EvolutionRecord, { into: num, level: evoLevel ?? 0, stone: evoItem ? itemId(evoItem) : 0 }),
    );
}

function packedLessons(lessons: Lesson[]): number[] {
  return padded(
    lessons.flatMap(([level, move]) => recordBytes(LessonRecord, { level, move: moveId(move) })),
    LessonRecord.BYTES * LESSON_LIMIT,
  );
}

async function record(one: Species): Promise<number[]> {
  const sources: Sources = (await dex.learnsets.get(one.id)).learnset ?? {};
  const lessons = lessonsOf(sources);
  const red = laterLessons(lessons, NOT_IN_RED[one.id]);
  return [
    ...padded(startMoves(one.id, lessons, red).map(moveId), MOVE_SLOTS),
    ...padded(taughtMoves(one, sources).map(moveId), TAUGHT_LIMIT),
    ...padded(evolutions(one), EvolutionRecord.BYTES * EVOLUTION_LIMIT),
    ...packedLessons(red),
    ...packedLessons(laterLessons(lessons, NOT_IN_YELLOW[one.id])),
  ];
}

export async function generate(output: Output): Promise<void> {
  const records = await Promise.all(species.map(record));
  output.source(
    "learnsets",
    SHOWDOWN_CREDIT,
    constant("LEARNSETS", output.pack(records.flat())),
    constant("LEARNSET_BYTES", records[0].length),
    constant("LESSON_LIMIT", LESSON_LIMIT),
    constant("EVOLUTION_LIMIT", EVOLUTION_LIMIT),
    constant("TAUGHT_LIMIT", TAUGHT_LIMIT),
  );
}
