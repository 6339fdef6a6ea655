// Pieces that the schemas of teams, snapshots and the referee's messages share.
import * as v from "valibot";

export function whole(most: number, least: number = 0): v.GenericSchema<number> {
  const complaint = `It must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(complaint), v.integer(complaint), v.minValue(least, complaint), v.maxValue(most, complaint));
}

const LONGEST_NAME = 24;
/** Leaves room for characters of many code points, such as a family emoji. */
const MOST_CODE_UNITS = 128;
/** Persian, the Indic scripts and emoji need a joiner or a variant's mark after a character, and some flags need tags. */
const JOINING =
  /(?<=[\p{L}\p{M}\p{S}])\p{Join_Control}|(?<=[\p{L}\p{N}\p{P}\p{S}])\p{Variation_Selector}|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{1,7}\u{e007f}/gu;
/** The last are the blanks of Braille and of music. */
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
const TOO_LONG: string = `A name has at most ${LONGEST_NAME} characters`;

/** A name that others will see. Nothing in it can hide, break a line or turn the text around it. */
export const shownName: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(MOST_CODE_UNITS, TOO_LONG),
  v.check(
    (name) => name.length <= LONGEST_NAME || [...new Intl.Segmenter().segment(name)].length <= LONGEST_NAME,
    TOO_LONG,
  ),
  v.check((name) => !UNSEEN.test(name.replace(JOINING, "")), "A name has no control codes or invisible characters"),
);

/** The field at fault, or else `subject`, and what is wrong with it. */
export function complaintOf([issue]: v.BaseIssue<unknown>[], subject: string): { field: string; complaint: string } {
  const isMissing = issue.kind === "schema" && issue.input === undefined;
  const complaint = issue.expected === "never" ? "There is no such field" : isMissing ? "It is missing" : issue.message;
  return { field: v.getDotPath(issue) ?? subject, complaint };
}
