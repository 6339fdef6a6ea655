// A battle recorded from the cartridge: one JSON object a line. docs/formats.md outlines the format.

import * as v from "valibot";
import { type EngineStatus, STATUS_BITS } from "../engine/layout.ts";
import { MOVE_SLOTS, PP_MASK } from "../generated/battle.ts";

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const pair = <Item extends v.GenericSchema>(item: Item): v.StrictTupleSchema<[Item, Item], undefined> =>
  v.strictTuple([item, item]);
const slots = (most: number): v.GenericSchema<number[]> => v.pipe(v.array(whole(most)), v.maxLength(MOVE_SLOTS));
const stat = whole(0xffff);

const MemberSchema = v.object({
  species: whole(0xff),
  level: whole(0xff),
  stats: v.object({ hp: stat, attack: stat, defense: stat, speed: stat, special: stat }),
  moves: slots(0xff),
  pp: slots(PP_MASK),
  pp_ups: slots(3),
  hp: stat,
  status: v.picklist(Object.keys(STATUS_BITS) as EngineStatus[]),
  sleep_turns: v.optional(whole(STATUS_BITS.sleep)),
});

const StepSchema = v.object({
  kind: v.string(),
  legal: v.unknown(),
  choices: pair(v.string()),
  random: v.array(whole(0xff)),
  text: v.optional(v.unknown()),
  state: v.unknown(),
});

const RecordingSchema = v.object({
  id: v.string(),
  parties: pair(v.array(MemberSchema)),
  start: v.unknown(),
  steps: v.array(StepSchema),
  result: v.string(),
});

export type RecordedMember = v.InferOutput<typeof MemberSchema>;
export type Step = v.InferOutput<typeof StepSchema>;
export type Recording = v.InferOutput<typeof RecordingSchema>;

export function parseRecording(line: string): Recording {
  const { success, output, issues } = v.safeParse(RecordingSchema, JSON.parse(line), { abortEarly: true });
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? "the battle"}: ${issues[0].message}`);
  return output;
}
