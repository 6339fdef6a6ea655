// What a gym's screen and an outing's share: the party's health, and what can be done between two battles.
import { Text } from "../../core/text";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { wornMember } from "../../league/condition";
import { party } from "../../rules/save";
import { creatureColumns, memberDetails, portrait } from "../creature";
import { blank, entry, line, roomy, say } from "../kit";
import { columns, rows } from "../kit/grid";
import { region } from "../kit/menu";
import { openParty } from "../party";
import { openBag } from "./bag";
import { memberName } from "./names";

/** Comes right after `title`. The rows that follow lie beside the picture, and above the party. */
export function drawCamp(species: u32): void {
  portrait(species);
  if (!roomy) return;
  const partyRow = rows - 1 - party.count;
  region(1, partyRow, columns - 2, party.count);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const member = wornMember(slot);
    line(memberName(slot), Colour.Slate);
    memberDetails(member.level, member.status, member.hp, member.maxHp);
  }
  region(1, 2, columns - 3 - creatureColumns(), partyRow - 2);
}

/** A mark for each trainer of a row, of whom so many are beaten. */
export function pathMarks(beaten: u32, length: u32): Text {
  const marks = blank();
  for (let at: u32 = 0; at < length; at++) {
    marks.glyph(at < beaten ? Glyph.Tick : at + 1 === length ? Glyph.Star : Glyph.EmptyBall).glyph(0x20);
  }
  return marks;
}

export function campEntries(): void {
  entry(say(Word.Party), openParty);
  entry(say(Word.BagMenu), openBag);
}
