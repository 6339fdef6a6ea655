// What a machine teaches, and who can learn it.

import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { syncParty, wornMember } from "../../league/condition";
import { Aptitude, aptitudeOf } from "../../league/lessons";
import { party, Record } from "../../rules/save";
import { typeOfMove } from "../../rules/tables";
import { appearanceOfRecord, previewMember, typeColour, typeMark } from "../creature";
import { detail, highlight, hint, line, roomy, say, titleNote } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { memberEntry, memberListTitle, openMemberList } from "../member-list";
import { appendFigures, powerMark } from "../move-figures";
import { memberName } from "./names";

let lesson: u32 = 0;

/** A bit for each member that could learn a machine's move now. */
export function ableMembers(move: u32): u32 {
  let able: u32 = 0;
  for (let slot: u32 = 0; slot < party.count; slot++)
    able |= (<u32>(aptitudeOf(party.record(slot), move) === Aptitude.Able)) << slot;
  return able;
}

/** As `pickMember`, with the cursor on the first that is able. */
export function pickPupil(move: u32, picked: Task): void {
  const able = ableMembers(move);
  lesson = move;
  syncParty();
  openMemberList(draw, Word.WhoLearns, picked);
  if (able !== 0) highlight(ctz(able));
}

/** Its type, accuracy and power. */
export function moveHint(move: u32): Text {
  return appendFigures(move, say(Word.TypeBeforeFigures, Word.TypeNames + typeOfMove(move)));
}

/** A row with a move's name, type and power. */
function moveRow(move: u32): void {
  line(say(Word.MoveNames + move), Colour.Forest);
  detail(powerMark(move));
  detail(typeMark(typeOfMove(move)), typeColour(typeOfMove(move)));
}

export function aptitudeDetail(record: Record, move: u32): void {
  const aptitude = aptitudeOf(record, move);
  detail(say(Word.Aptitudes + aptitude), aptitude === Aptitude.Able ? Colour.Forest : Colour.Slate);
}

function draw(): void {
  const cursor: u32 = screenBeingDrawn().cursor;
  memberListTitle();
  if (roomy) titleNote(say(Word.MoveNames + lesson));
  else moveRow(lesson);
  if (cursor < party.count) {
    const shown = wornMember(cursor);
    previewMember(appearanceOfRecord(party.record(cursor)), shown.moves, shown.pp);
  }
  for (let slot: u32 = 0; slot < party.count; slot++) {
    memberEntry(memberName(slot), slot);
    aptitudeDetail(party.record(slot), lesson);
  }
  hint(moveHint(lesson));
}
