import * as v from "valibot";
import { complaintOf, whole } from "./schemas.ts";

const word: v.GenericSchema<number> = whole(0xffffffff);

/** The options are judged when the battle starts, and the actions when they are played. */
const snapshotSchema = v.object({
  version: v.literal(1, ({ received }) => `This Tallgrass reads version 1, not ${received}`),
  options: v.looseObject({}),
  steps: v.array(v.strictTuple([word, word, v.optional(word)])),
  pending: v.strictTuple([v.nullable(word), v.nullable(word)]),
  nextSeed: v.nullable(word),
});

export function checkSnapshot(snapshot: unknown): void {
  const { issues } = v.safeParse(snapshotSchema, snapshot, { abortEarly: true });
  if (!issues) return;
  const { field, complaint } = complaintOf(issues, "all of it");
  throw new RangeError(`The snapshot cannot be used (${field}): ${complaint}.`);
}
