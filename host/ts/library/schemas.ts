// Pieces that the schemas of teams, snapshots and the referee's messages share.
import * as v from "valibot";

export const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** A name that others will see. Nothing in it can break a line or turn the text around it. */
export const shownName: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^[^\p{C}\p{Zl}\p{Zp}]{0,24}$/u, "A name has at most 24 characters, and no control codes"),
);

/** The field at fault, or else `subject`, and what is wrong with it. */
export function complaintOf([issue]: v.BaseIssue<unknown>[], subject: string): { field: string; complaint: string } {
  const complaint = issue.expected === "never" ? "There is no such field" : issue.message;
  return { field: v.getDotPath(issue) ?? subject, complaint };
}
