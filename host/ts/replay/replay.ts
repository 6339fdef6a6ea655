import { type Engine, EngineRefusal } from "../engine/engine.ts";
import type { Gen1State } from "../engine/gen1.ts";
import { transcribeLines } from "./lines.ts";
import type { Recording, Step } from "./recording.ts";
import { CHOICES, memberOf, transcribeLegal, transcribeResult, transcribeState } from "./transcribe.ts";

function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function firstDifference(recorded: unknown, ours: unknown, path: string): string | undefined {
  if (recorded === ours) return undefined;
  if (!isCompound(recorded) || !isCompound(ours)) {
    return `${path}: recorded ${JSON.stringify(recorded) ?? "nothing"}, ours ${JSON.stringify(ours) ?? "nothing"}`;
  }
  for (const key of Object.keys({ ...recorded, ...ours })) {
    const difference =
      recorded[key] === ours[key] ? undefined : firstDifference(recorded[key], ours[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

function replayStep(
  engine: Engine<Gen1State>,
  { kind, legal, choices, random, text, state }: Step,
): string | undefined {
  const ourLegal = [0, 1].map((side) => transcribeLegal(engine.legalActions(side)));
  const difference = firstDifference(legal, ourLegal, "legal");
  if (difference) return difference;
  const drawn = engine.playOnTape(CHOICES.indexOf(choices[0]), CHOICES.indexOf(choices[1]), random);
  return (
    firstDifference(state, transcribeState(engine.state()), "state") ??
    firstDifference(random.length, drawn, "random.length") ??
    firstDifference(text ?? [], transcribeLines(engine), "text") ??
    firstDifference(kind, engine.events()[0].kind === "turn" ? "turn" : "replace", "kind")
  );
}

/** Replays a recording, and names the first field that differs, if any does. */
export function replayBattle(
  engine: Engine<Gen1State>,
  { parties, start, steps, result }: Recording,
): string | undefined {
  let place = "start";
  try {
    engine.begin("link", 0);
    for (const side of [0, 1]) for (const member of parties[side]) engine.enlist(side, memberOf(member));
    engine.start();
    let difference = firstDifference(start, transcribeState(engine.state()), "state");
    for (let index = 0; !difference && index < steps.length; index++) {
      place = `step ${index}`;
      difference = replayStep(engine, steps[index]);
    }
    if (difference) return `${place}, ${difference}`;
    return firstDifference(result === "cut" ? "unfinished" : result, transcribeResult(engine.state()), "result");
  } catch (error) {
    if (error instanceof EngineRefusal) return `${place}, refused: ${error.message}`;
    throw error;
  }
}
