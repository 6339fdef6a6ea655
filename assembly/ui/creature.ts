// How a creature looks on any screen: its picture, and the colours and marks of its health and types.

import { MOVE_SLOTS, PARTY_LIMIT, PP_MASK, PP_UP_SHIFT, Status } from "../battle/member";
import { Bytes } from "../core/arrays";
import { Text } from "../core/text";
import { Colour } from "../generated/display";
import { Word } from "../generated/wording";
import { Facing } from "../pictures/sprite";
import { appearanceOf } from "../rules/pictures";
import { TYPE_COLOURS } from "../rules/region";
import { Record } from "../rules/save";
import { maxPp, typeOfMove } from "../rules/tables";
import { addPicture, columns, fill, roomy, style } from "./kit/grid";
import { body, detail, gauge, line, region } from "./kit/menu";
import { blank, padded, say } from "./kit/words";

/** The cells that a picture takes. */
export function creatureColumns(): i32 {
  return roomy ? 14 : 5;
}

export function creatureRows(): i32 {
  return roomy ? 6 : 3;
}

/** Two pictures can show at once, in slots 0 and 1. `appearance` is a species, or comes from `appearanceOf`. */
export function putCreature(slot: u32, appearance: u32, facing: Facing, column: i32, row: i32): void {
  addPicture(column, row, creatureColumns(), creatureRows()).showSprite(slot, appearance, facing);
}

export function appearanceOfRecord(record: Record): u32 {
  return appearanceOf(record.species, record.dvs);
}

/** Puts a picture to the right of the rows that follow. It comes right after `title`. */
export function portrait(appearance: u32): void {
  body(creatureColumns() + <i32>roomy);
  const left = columns - creatureColumns();
  putCreature(0, appearance, Facing.Front, left, roomy ? 2 : 1);
  if (!roomy) return;
  fill(left, 1, columns, creatureRows() - 1, style(Colour.Night, Colour.Sky));
  fill(left, creatureRows(), columns, 2, style(Colour.Night, Colour.Meadow));
}

export function healthColour(hp: u32, maxHp: u32): Colour {
  if (hp * 2 > maxHp) return Colour.Green;
  return hp * 5 > maxHp ? Colour.Yellow : Colour.Red;
}

/** Three letters, or none. The turns of sleep left stay secret. */
export function statusMark(status: u32, hp: u32): Text {
  if (hp === 0) return say(Word.FaintedMark);
  if (status & Status.Sleep) return say(Word.SleepMark);
  const bit = status & (Status.Poison | Status.Burn | Status.Freeze | Status.Paralysis);
  return bit ? say(Word.StatusMarks + ctz(bit) - ctz(Status.Poison)) : blank();
}

export function typeColour(type: u32): Colour {
  return load<u8>(TYPE_COLOURS + type);
}

/** In full where there is room. */
export function typeMark(type: u32): Text {
  return say(roomy ? Word.TypeNames + type : Word.TypeMarks + type);
}

export function ppDetail(move: u32, ppByte: u32): void {
  const pp = ppByte & PP_MASK;
  detail(padded(say(Word.Fraction, pp, maxPp(move, ppByte >> PP_UP_SHIFT)), 5), pp > 0 ? Colour.Slate : Colour.Red);
}

/** Adds a move's type and PP to the last row. */
export function moveDetails(move: u32, ppByte: u32): void {
  const type = typeOfMove(move);
  ppDetail(move, ppByte);
  detail(typeMark(type), typeColour(type));
}

/** Adds a member's condition to the last row. On the small panel, a status takes the level's place. */
export function memberDetails(level: u32, status: u32, hp: u32, maxHp: u32): void {
  if (roomy) detail(padded(say(Word.Fraction, hp, maxHp), 7));
  gauge(6, hp, maxHp, healthColour(hp, maxHp));
  if (roomy || (status === 0 && hp > 0)) detail(padded(say(Word.LevelMark, level), 4));
  detail(statusMark(status, hp), hp > 0 ? Colour.Purple : Colour.Red);
}

/** Where there is room, shows a member's picture and moves, and keeps the rows that follow above them. */
export function previewMember(appearance: u32, moves: Bytes, pp: Bytes): void {
  if (!roomy) return;
  const top = 2 + PARTY_LIMIT;
  putCreature(0, appearance, Facing.Front, 0, top);
  region(creatureColumns(), top + 1, columns - creatureColumns() - 1, MOVE_SLOTS);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (moves[slot] === 0) continue;
    line(say(Word.MoveNames + moves[slot]), typeColour(typeOfMove(moves[slot])));
    detail(say(Word.Fraction, pp[slot] & PP_MASK, maxPp(moves[slot], pp[slot] >> PP_UP_SHIFT)));
  }
  region(1, 2, columns - 2, PARTY_LIMIT);
}
