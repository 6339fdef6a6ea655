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
const dv = whole(15);
const COMMON_STATS = { hp: stat, attack: stat, defense: stat, speed: stat };

const COMMON_FIELDS = {
  species: whole(0xff),
  level: whole(0xff),
  moves: slots(0xff),
  pp: slots(PP_MASK),
  pp_ups: slots(3),
  hp: stat,
  status: v.picklist(Object.keys(STATUS_BITS) as EngineStatus[]),
  sleep_turns: v.optional(whole(STATUS_BITS.sleep)),
};

const Gen1MemberSchema = v.object({ ...COMMON_FIELDS, stats: v.object({ ...COMMON_STATS, special: stat }) });

const Gen2MemberSchema = v.object({
  ...COMMON_FIELDS,
  stats: v.object({ ...COMMON_STATS, special_attack: stat, special_defense: stat }),
  dvs: v.object({ attack: dv, defense: dv, speed: dv, special: dv }),
  item: whole(0xff),
  happiness: whole(0xff),
});

const StepSchema = v.object({
  kind: v.string(),
  legal: v.unknown(),
  choices: pair(v.string()),
  random: v.array(whole(0xff)),
  text: v.optional(v.unknown()),
  state: v.unknown(),
});

const COMMON_PARTS = { id: v.string(), start: v.unknown(), steps: v.array(StepSchema), result: v.string() };
const Gen1Schema = v.object({ ...COMMON_PARTS, parties: pair(v.array(Gen1MemberSchema)) });
const Gen2Schema = v.object({ ...COMMON_PARTS, parties: pair(v.array(Gen2MemberSchema)), start_text: v.unknown() });

type Gen2Member = v.InferOutput<typeof Gen2MemberSchema>;
export type RecordedMember = (v.InferOutput<typeof Gen1MemberSchema> & { dvs?: undefined }) | Gen2Member;
export type Step = v.InferOutput<typeof StepSchema>;

export interface Recording extends Omit<v.InferOutput<typeof Gen1Schema>, "parties"> {
  generation: 1 | 2;
  parties: RecordedMember[][];
  /** From Generation 2. */
  start_text?: unknown;
}

/** Only Generation 2's states have a phase. */
export function parseRecording(line: string): Recording {
  const battle = JSON.parse(line);
  const generation = battle?.start?.phase === undefined ? 1 : 2;
  const schema = generation === 1 ? Gen1Schema : Gen2Schema;
  const { success, output, issues } = v.safeParse(schema, battle, { abortEarly: true });
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? "the battle"}: ${issues[0].message}`);
  return { ...output, generation };
}
