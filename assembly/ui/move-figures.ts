// A move's power and accuracy, in words and in columns.

import { Force } from "../battle/force";
import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { accuracyOfMove, canMiss, forceOfMove, powerOfMove, typeOfMove } from "../rules/tables";
import { ppDetail, typeColour, typeMark } from "./creature";
import { blank, detail, padded, roomy, say } from "./kit";
import { freeCells } from "./kit/menu";

const POWER_COLUMNS: i32 = 3;
const ACCURACY_COLUMNS: i32 = 4;

/** Up to 19 glyphs on the small panel, and 30 on the large. */
export function appendFigures(move: u32, into: Text): Text {
  const force = forceOfMove(move);
  into.say(roomy ? Word.Forces + force : Word.ShortForces + force, powerOfMove(move));
  if (canMiss(move)) return into.say(roomy ? Word.WithAccuracy : Word.WithShortAccuracy, accuracyOfMove(move));
  return force === Force.Status ? into : into.word(Word.WithSureHit);
}

export function moveFigures(move: u32): Text {
  return appendFigures(move, blank());
}

export function powerMark(move: u32): Text {
  return say(Word.ForceMarks + forceOfMove(move), powerOfMove(move));
}

export function accuracyMark(move: u32): Text {
  return say(canMiss(move) ? Word.Percent : Word.NoFigure, accuracyOfMove(move));
}

/** Adds a move's type and power to the last row, and where there is room its accuracy and PP. */
export function moveColumns(move: u32, ppByte: u32): void {
  const type = typeOfMove(move);
  if (roomy) {
    ppDetail(move, ppByte);
    detail(padded(accuracyMark(move), ACCURACY_COLUMNS));
  }
  detail(padded(powerMark(move), POWER_COLUMNS));
  const name = typeMark(type);
  detail(<i32>name.length <= freeCells() ? name : say(Word.TypeMarks + type), typeColour(type));
}

/** What stands over the figures of `moveColumns`. */
export function columnHeads(): Text {
  return say(roomy ? Word.MoveColumnHeads : Word.PowerHead);
}
