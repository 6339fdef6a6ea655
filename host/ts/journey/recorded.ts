// Plays what was recorded of Crystal's world, and says where the engine first does otherwise. docs/journey.md has the format.

import { isDeepStrictEqual } from "node:util";
import { Saved } from "../generated/journey/traveller.ts";
import { type Changes, changesBetween, look, pristine, type Sight, whereabouts } from "./changes.ts";
import { FACINGS, type LogEntry, Pilot } from "./pilot.ts";
import type { RecordedCase, RecordedPlace, RecordedStep } from "./recording.ts";
import { Traveller } from "./traveller.ts";

const ID_IN_RECORD: number = 6;

/** Names are the disassembly's in the recordings, and have no punctuation here. */
const plain = (entry?: LogEntry): string | undefined => JSON.stringify(entry)?.replace(/[._]/g, "").toLowerCase();

function contrast(what: string, recorded: unknown, played: unknown): string | undefined {
  if (isDeepStrictEqual(recorded, played)) return undefined;
  return `${what} was ${JSON.stringify(recorded) ?? "nothing"}, and here is ${JSON.stringify(played) ?? "nothing"}`;
}

function logDifference(recorded: LogEntry[], played: LogEntry[]): string | undefined {
  const refusal = played.find(([kind]) => kind === "refused");
  if (refusal) return `refused: ${refusal[1]}`;
  for (let at = 0; at < Math.max(recorded.length, played.length); at++)
    if (plain(recorded[at]) !== plain(played[at])) return contrast(`log[${at}]`, recorded[at], played[at]);
  return undefined;
}

function tableDifference(path: string, recorded: Changes, played: Changes): string | undefined {
  for (const key of Object.keys({ ...recorded, ...played })) {
    const isTable = [recorded[key], played[key]].some((value) => value?.constructor === Object);
    const found = isTable
      ? tableDifference(`${path}.${key}`, (recorded[key] ?? {}) as Changes, (played[key] ?? {}) as Changes)
      : contrast(`${path}.${key}`, recorded[key], played[key]);
    if (found) return found;
  }
  return undefined;
}

function stepDifference(pilot: Pilot, step: RecordedStep, before: Sight): string | undefined {
  const { traveller } = pilot;
  const ticks = pilot.play(step.input, step.log);
  const hasEntered = pilot.log.some(([kind, , how]) => kind === "enter" && how !== "reload");
  const changes = changesBetween(
    traveller,
    hasEntered ? { ...before, ...pristine(traveller) } : before,
    look(traveller),
  );
  return (
    logDifference(step.log ?? [], pilot.log) ??
    contrast("end", step.end, whereabouts(traveller)) ??
    contrast("ticks", step.ticks ?? ticks, ticks) ??
    tableDifference("changes", step.changes ?? {}, changes)
  );
}

function firstDifference(traveller: Traveller, steps: RecordedStep[], begin: () => void): string | undefined {
  const pilot = new Pilot(traveller);
  for (const [index, step] of steps.entries()) {
    if (step.edits) traveller.edit(step.edits);
    if (step.input === "continue") traveller.resume();
    const before = look(traveller);
    if (index === 0) begin();
    const found = stepDifference(pilot, step, before);
    if (found) return `step ${index + 1} (${step.input}): ${found}`;
  }
  return undefined;
}

/** A traveller with the place's save open and edited, for whom time stands and nobody wanders. */
export function stillTraveller(rom: Uint8Array, save: Uint8Array, { edits }: RecordedPlace): Traveller {
  const traveller = new Traveller(rom);
  traveller.game.holdStill(true);
  traveller.open(save, edits);
  return traveller;
}

export function setOut({ game }: Traveller, { map, x, y, facing = "down" }: RecordedPlace): void {
  game.beginAt((map[0] << 8) | map[1], x, y, FACINGS.indexOf(facing));
}

/** The first thing that is not as recorded, if there is one. */
export function replayCase(rom: Uint8Array, save: Uint8Array, recorded: RecordedCase): string | undefined {
  const traveller = stillTraveller(rom, save, recorded);
  return firstDifference(traveller, recorded.steps, () => setOut(traveller, recorded));
}

/** It was drawn before the recording began, and first shows in the record of the player's first creature. */
function trainerIdOf(steps: RecordedStep[]): Uint8Array {
  const records = steps.map(({ changes }) => (changes?.bytes as Changes | undefined)?.wPartyMon1);
  return Buffer.from(String(records.find(Boolean) ?? ""), "hex").subarray(ID_IN_RECORD, ID_IN_RECORD + 2);
}

/** The same for one game from its beginning, which needs no save. */
export function replayStory(rom: Uint8Array, steps: RecordedStep[]): string | undefined {
  const traveller = new Traveller(rom);
  traveller.game.holdStill(true);
  traveller.game.openNewJourney(1);
  traveller.game.beginNamed(false, 10, 0);
  traveller.game.takeTrace();
  traveller.saved(Saved.PlayerId, 2).set(trainerIdOf(steps));
  return firstDifference(traveller, steps, () => {});
}
