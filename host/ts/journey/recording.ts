// The shape of what was recorded of Crystal's world. docs/journey.md describes it.

import * as v from "valibot";
import { LABELS } from "./labels.ts";
import { FACINGS, type LogEntry } from "./pilot.ts";

const INPUT: RegExp =
  /^((up|down|left|right)(\*[1-9]\d{0,3})?|face_(up|down|left|right)|(item|call|ring):\d{1,3}|a|select|field_move|flute|save|arrive|new_game|continue|edit)$/;

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const BitsSchema = v.record(v.pipe(v.string(), v.regex(/^\d{1,5}$/, "it is not a number")), whole(1));

const EditsSchema = v.object({
  bytes: v.optional(
    v.record(
      v.picklist([...LABELS.keys()], "no field has this label"),
      v.pipe(v.string(), v.regex(/^([\da-f]{2})*$/i, "it is not pairs of hexadecimal digits")),
    ),
  ),
  events: v.optional(BitsSchema),
  flags: v.optional(BitsSchema),
});

export const StepSchema = v.object({
  input: v.pipe(
    v.string(),
    v.regex(INPUT, ({ input }) => `${input} is not known`),
  ),
  log: v.optional(v.array(v.custom<LogEntry>(Array.isArray, "it is not a list"))),
  end: v.array(v.unknown()),
  ticks: v.optional(v.number()),
  changes: v.optional(v.record(v.string(), v.unknown())),
  edits: v.optional(EditsSchema),
});

const PlaceSchema = v.object({
  id: v.string(),
  save: v.string(),
  edits: v.optional(EditsSchema),
  map: v.strictTuple([whole(0xff), whole(0xff)]),
  x: whole(0xff),
  y: whole(0xff),
  facing: v.optional(v.picklist(FACINGS)),
});

export const CaseSchema = v.object({
  steps: v.pipe(v.array(StepSchema), v.nonEmpty("there are none")),
  ...PlaceSchema.entries,
});
export const PictureSchema = v.object({ ...PlaceSchema.entries, sha256: v.string() });

export type RecordedStep = v.InferOutput<typeof StepSchema>;
/** Where a case or a picture begins. */
export type RecordedPlace = v.InferOutput<typeof PlaceSchema>;
export type RecordedCase = v.InferOutput<typeof CaseSchema>;
export type RecordedPicture = v.InferOutput<typeof PictureSchema>;

/** Throws an error that names the first field that is wrong, after `where`. */
export function parseAs<Shape>(schema: v.GenericSchema<unknown, Shape>, recorded: unknown, where: string = ""): Shape {
  const { success, output, issues } = v.safeParse(schema, recorded, { abortEarly: true });
  if (success) return output;
  throw new Error(`${where}${v.getDotPath(issues[0]) ?? "the line"}: ${issues[0].message}`);
}
