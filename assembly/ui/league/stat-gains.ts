// What a level-up has done to a member's stats, two to a line.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { statGain } from "../../league/experience";
import { RewardKind } from "../../league/rewards";
import { STAT_COUNT } from "../../rules/party";
import { party } from "../../rules/save";
import { blank, roomy, say } from "../kit";
import { columns, fill, putGlyphs, SPACE, style } from "../kit/grid";
import { lineEnd, NEW_LINE, nextLine } from "../kit/words";
import { memberName } from "./names";

const LINES: i32 = 3;
const VALUE_COLUMNS: i32 = 4;
const GAIN_COLUMNS: i32 = 5;

function padTo(length: i32, text: Text): void {
  while (<i32>text.length < length) text.glyph(SPACE);
}

function appendStat(slot: u32, stat: u32, into: Text): void {
  const valueEnd = into.length + (roomy ? 7 : 3) + VALUE_COLUMNS;
  const value: u32 = party.record(slot).stats[stat];
  const gain = statGain(slot, stat);
  if (stat === 0) into.word(Word.HpLabel);
  else into.word(roomy ? Word.StatNames + stat - 1 : Word.StatTags + stat - 1);
  padTo(valueEnd - 1 - i32(value >= 10) - i32(value >= 100), into);
  into.say(gain < 0 ? Word.StatLoss : Word.StatGain, value, abs(gain));
  if (stat % 2 === 0 && stat + 1 < STAT_COUNT) padTo(valueEnd + GAIN_COLUMNS + <i32>roomy, into);
}

function appendStats(slot: u32, into: Text): Text {
  for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
    if (stat % 2 === 0 && into.length > 0) into.glyph(NEW_LINE);
    appendStat(slot, stat, into);
  }
  return into;
}

/** For a dialog, after `grantLevel`: the new level, and each stat with its gain. */
export function levelNews(slot: u32): Text {
  const name = memberName(slot);
  return appendStats(slot, say(Word.RewardNews + RewardKind.Level, name.argument, party.record(slot).level));
}

/** Over the corner of the foe that has just fainted. */
export function drawStatGains(slot: u32): void {
  const text = appendStats(slot, blank());
  const margin = <i32>roomy;
  const look = style(Colour.Night, Colour.Paper);
  fill(margin, 2 * margin, columns - 2 * margin, LINES, look);
  for (let line = 0, start = 0; line < LINES; line++) {
    const end = lineEnd(text, start, columns);
    putGlyphs(3 * margin, 2 * margin + line, text.start + start, end - start, look);
    start = nextLine(text, end);
  }
}
