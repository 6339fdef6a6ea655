import { type Engine, EngineRefusal } from "../engine/engine.ts";
import type { Gen1State } from "../engine/gen1.ts";
import { GEN2 } from "../engine/gen2.ts";
import { Owed } from "../generated/battle.ts";
import { newEngine } from "../library/setup.ts";
import { gen1Lines } from "./gen1/lines.ts";
import { gen1State } from "./gen1/transcribe.ts";
import { gen2Lines } from "./gen2/lines.ts";
import { gen2State, transcribeKind } from "./gen2/transcribe.ts";
import type { Recording, Step } from "./recording.ts";
import { CHOICES, memberOf, transcribeLegal, transcribeResult } from "./transcribe.ts";

/** How a generation's battle is put in the terms of its recordings. */
interface Dialect {
  newEngine(): Engine;
  state(engine: Engine): unknown;
  /** `before` is the state that the last step began in. */
  lines(engine: Engine, before?: unknown): unknown;
  /** Of the step that is to come. */
  kind(engine: Engine): string;
}

const DIALECTS: Record<number, Dialect> = {
  1: {
    newEngine: () => newEngine(),
    state: (engine) => gen1State(engine.state() as Gen1State),
    lines: gen1Lines,
    kind: ({ exports }) => (exports.owedBy(0) === Owed.Action ? "turn" : "replace"),
  },
  2: { newEngine: () => newEngine(GEN2), state: gen2State, lines: gen2Lines, kind: transcribeKind },
};

const engines = new Map<number, Engine>();

function engineOf(generation: number): Engine {
  const engine = engines.get(generation) ?? DIALECTS[generation].newEngine();
  engines.set(generation, engine);
  return engine;
}

function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A path is spelt out only on the way back from a difference, since nearly everything is equal. */
function firstDifference(recorded: unknown, ours: unknown, path: string = ""): string | undefined {
  if (recorded === ours) return undefined;
  if (!isCompound(recorded) || !isCompound(ours)) {
    return `${path}: recorded ${JSON.stringify(recorded) ?? "nothing"}, ours ${JSON.stringify(ours) ?? "nothing"}`;
  }
  if (Array.isArray(recorded) && Array.isArray(ours)) {
    for (let index = 0; index < Math.max(recorded.length, ours.length); index++) {
      const difference = firstDifference(recorded[index], ours[index]);
      if (difference) return `${path}.${index}${difference}`;
    }
    return undefined;
  }
  for (const key in recorded) {
    const difference = firstDifference(recorded[key], ours[key]);
    if (difference) return `${path}.${key}${difference}`;
  }
  for (const key in ours) {
    if (!(key in recorded) && ours[key] !== undefined) return firstDifference(undefined, ours[key], `${path}.${key}`);
  }
  return undefined;
}

function replayStep(
  engine: Engine,
  { kind, legal, choices, random, text, state }: Step,
  before: unknown,
): string | undefined {
  const dialect = DIALECTS[engine.edition.generation];
  const ourLegal = [0, 1].map((side) => transcribeLegal(engine.legalActions(side)));
  const difference = firstDifference(legal, ourLegal, "legal") ?? firstDifference(kind, dialect.kind(engine), "kind");
  if (difference) return difference;
  const drawn = engine.playOnTape(CHOICES.indexOf(choices[0]), CHOICES.indexOf(choices[1]), random);
  return (
    firstDifference(state, dialect.state(engine), "state") ??
    firstDifference(random.length, drawn, "random.length") ??
    firstDifference(text ?? [], dialect.lines(engine, before), "text")
  );
}

/** Replays a recording, and names the first field that differs, if any does. */
export function replayBattle(
  recording: Recording,
  engine: Engine = engineOf(recording.generation),
): string | undefined {
  const { generation, parties, start, start_text, steps, result } = recording;
  const dialect = DIALECTS[generation];
  let place = "start";
  try {
    engine.begin("link", 0);
    for (const side of [0, 1]) for (const member of parties[side]) engine.enlist(side, memberOf(member));
    engine.start();
    let difference = firstDifference(start, dialect.state(engine), "state");
    if (start_text) difference ??= firstDifference(start_text, dialect.lines(engine), "text");
    for (let index = 0; !difference && index < steps.length; index++) {
      place = `step ${index}`;
      difference = replayStep(engine, steps[index], steps[index - 1]?.state ?? start);
    }
    if (difference) return `${place}, ${difference}`;
    return firstDifference(result === "cut" ? "unfinished" : result, transcribeResult(engine.state()), "result");
  } catch (error) {
    if (error instanceof EngineRefusal) return `${place}, refused: ${error.message}`;
    throw error;
  }
}
