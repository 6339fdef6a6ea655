// The lines that describe a member in Showdown's text, in its older layouts and in the one with brackets.
import { MAX_LEVEL } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { TEXT_HEADER, Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { HAS_HELD_ITEMS, TYPES_OF_HIDDEN_POWER } from "../../rules/party";
import { fileLine, HYPHEN, lineNumber, SPACE_BYTE } from "./lines";
import {
  endOfNumber,
  find,
  hasLetters,
  isAtSign,
  isColon,
  isDigit,
  isSeparator,
  letterOf,
  lookUp,
  lookUpMove,
  lookUpSpecies,
  numberAt,
  quote,
  quoted,
} from "./spelling";
import {
  addMove,
  MOST_EVS,
  MOST_IVS,
  WRITTEN_STATS,
  WrittenStat,
  written,
  writtenBuild,
  writtenNickname,
} from "./written-member";

/** In the order of `TeamLabels`, from 1. */
const enum TeamLabel {
  Level = 1,
  Evs,
  Ivs,
  Ability,
  Trait,
  Shiny,
  Happiness,
  HiddenPower,
  Nature,
  Item,
  Pokeball,
}

/** Of the lists in data/wording/team-file.ts. */
const NAMES_OF_NOTHING: u32 = 5;
const DENIALS: u32 = 3;
const NEUTRAL_NATURES: u32 = 5;
/** `StatSpellings` has so many for each `WrittenStat`, and then for both halves of Special. */
const SPELLINGS_OF_A_STAT: u32 = 3;
const LAST_ITEM: u32 = 255;
const MOST_HAPPINESS: u32 = 255;
const LONGEST_ERROR: u32 = 120;
const OPENING_PARENTHESIS: u32 = 0x28;
const CLOSING_PARENTHESIS: u32 = 0x29;
const TILDE: u32 = 0x7e;
const ASTERISK: u32 = 0x2a;
const MIDDLE_DOT: u32 = 0xb7;
const OPENING_BRACKET: u32 = 0x5b;

export const teamError: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_ERROR), LONGEST_ERROR);

export function refuseTeam(cause: Word, first: u32 = 0, line: u32 = 0): bool {
  teamError
    .clear()
    .say(Word.TeamFileLine, line > 0 ? line : lineNumber)
    .say(cause, first);
  return false;
}

function isOpeningParenthesis(glyph: u32): bool {
  return glyph === OPENING_PARENTHESIS;
}

function namesNothing(from: u32, to: u32): bool {
  return !hasLetters(from, to) || lookUp(from, to, Word.NamesOfNothing, NAMES_OF_NOTHING) > 0;
}

function readItem(from: u32): bool {
  if (namesNothing(from, fileLine.length)) return true;
  if (!HAS_HELD_ITEMS) return refuseTeam(Word.TeamHoldsItem);
  written.item = <u8>lookUp(from, fileLine.length, Word.ItemNames + 1, LAST_ITEM);
  return written.item > 0 || refuseTeam(Word.NoSuchTeamItem, quote(from, fileLine.length));
}

function readAbility(from: u32, to: u32): bool {
  return namesNothing(from, to) || refuseTeam(Word.LaterMechanic, quote(from, to));
}

function readNature(from: u32, to: u32): bool {
  return lookUp(from, to, Word.NeutralNatures, NEUTRAL_NATURES) > 0 || readAbility(from, to);
}

/** Where the parenthesis opens that ends the stretch from the line's start, or else `to`. */
function lastParenthesis(to: u32): u32 {
  let at = to;
  while (at > 0 && fileLine.glyphs[at - 1] === SPACE_BYTE) at--;
  if (at === 0 || fileLine.glyphs[at - 1] !== CLOSING_PARENTHESIS) return to;
  while (at > 0) if (isOpeningParenthesis(fileLine.glyphs[--at])) return at;
  return to;
}

/** As in "Bull (Tauros) (M) @ Leftovers". */
export function readHeadLine(): bool {
  const item = find(0, isAtSign);
  written.gender = <u8>lookUp(lastParenthesis(item), item, Word.GenderLetters, 2);
  const end = written.gender > 0 ? lastParenthesis(item) : item;
  const start = lastParenthesis(end) < end ? lastParenthesis(end) : 0;
  let species = lookUpSpecies(start, end);
  // "Nidoran (F)".
  if (species === 0) species = lookUpSpecies(start, item);
  if (species === 0) return refuseTeam(Word.NoSuchTeamLine, quote(start, end));
  writtenBuild.species = <u8>species;
  quote(0, start);
  writtenNickname.mayCut().text(quoted);
  return readItem(item);
}

function readHiddenType(from: u32): bool {
  written.hiddenType = <u8>lookUp(from, fileLine.length, Word.TypeNames + 1, TYPES_OF_HIDDEN_POWER);
  return written.hiddenType > 0;
}

/** Where the type begins in a move such as "Hidden Power [Ice]", or 0. */
function endOfHiddenPower(): u32 {
  for (let end: u32 = 1; end < fileLine.length; end++) {
    if (lookUp(0, end, Word.TeamLabels + TeamLabel.HiddenPower - 1, 1) > 0) return end;
  }
  return 0;
}

function readMove(): bool {
  let move = lookUpMove(0, fileLine.length);
  const end = move === 0 ? endOfHiddenPower() : 0;
  if (end > 0 && readHiddenType(end)) move = lookUpMove(0, end);
  if (move === 0) return refuseTeam(Word.NoSuchTeamMove, quote(1, fileLine.length));
  const fault = addMove(move);
  return fault === Word.None || refuseTeam(fault, move);
}

function endOfStat(from: u32): u32 {
  return min(find(from, isSeparator), find(from, isOpeningParenthesis));
}

/** From 1, in `StatSpellings`. */
function spellingOfStat(from: u32): u32 {
  const name = endOfNumber(find(from, isDigit));
  return lookUp(name, endOfStat(from), Word.StatSpellings, SPELLINGS_OF_A_STAT * (WRITTEN_STATS + 1));
}

/** "Spd" was once Speed. The line's other stats settle it, or else the case of its last letter does. */
function isSpdSpeed(first: u32, end: u32): bool {
  for (let from = first; from < fileLine.length; from = endOfStat(from) + 1) {
    const spelling = spellingOfStat(from) - 1;
    const stat: i32 = spelling / SPELLINGS_OF_A_STAT;
    if (stat === WrittenStat.Speed) return false;
    if (stat >= WrittenStat.SpecialAttack && stat <= WrittenStat.SpecialDefense && spelling % SPELLINGS_OF_A_STAT > 0)
      return true;
  }
  while (letterOf(fileLine.glyphs[end - 1]) === 0) end--;
  return fileLine.glyphs[end - 1] === 0x64 && fileLine.glyphs[end - 3] === 0x53;
}

function readStats(first: u32, values: Bytes, most: u32): bool {
  const nature = find(first, isOpeningParenthesis);
  for (let from = first; from < nature; from = endOfStat(from) + 1) {
    const end = endOfStat(from);
    if (!hasLetters(from, end)) continue;
    const spelling = spellingOfStat(from);
    const value = numberAt(find(from, isDigit));
    if (spelling === 0) return refuseTeam(Word.NoSuchTeamStat, quote(from, end));
    if (value > most) return refuseTeam(Word.NumberTooHigh, most);
    const isSpd = spelling - 1 === SPELLINGS_OF_A_STAT * WrittenStat.SpecialDefense;
    const stat = isSpd && isSpdSpeed(first, end) ? <u32>WrittenStat.Speed : (spelling - 1) / SPELLINGS_OF_A_STAT;
    values[min<u32>(stat, WrittenStat.SpecialDefense)] = value;
    if (stat === WRITTEN_STATS) values[WrittenStat.SpecialAttack] = value;
  }
  return readNature(nature, fileLine.length);
}

function readLabelled(label: TeamLabel, value: u32): bool {
  const end: u32 = fileLine.length;
  const digits = find(value, isDigit);
  const number = numberAt(digits);
  if (label === TeamLabel.Level) {
    writtenBuild.level = <u8>number;
    return number - 1 < MAX_LEVEL || refuseTeam(Word.LevelMissing, writtenBuild.species);
  }
  if (label === TeamLabel.Happiness) {
    written.happiness = <u16>(number + 1);
    return (digits < end && number <= MOST_HAPPINESS) || refuseTeam(Word.NumberTooHigh, MOST_HAPPINESS);
  }
  if (label === TeamLabel.Evs) {
    memory.fill(changetype<usize>(written.evs), 0, WRITTEN_STATS);
    return readStats(value, written.evs, MOST_EVS);
  }
  if (label === TeamLabel.Ivs) return readStats(value, written.ivs, MOST_IVS);
  if (label === TeamLabel.Ability || label === TeamLabel.Trait) return readAbility(value, end);
  if (label === TeamLabel.Nature) return readNature(value, end);
  if (label === TeamLabel.Item) return readItem(value);
  if (label === TeamLabel.HiddenPower) return readHiddenType(value) || refuseTeam(Word.LaterMechanic, quote(0, end));
  if (label === TeamLabel.Shiny) written.isShiny = lookUp(value, end, Word.Denials, DENIALS) === 0;
  return true;
}

function endOfLabel(): u32 {
  return min(find(0, isColon), find(0, isDigit));
}

function labelOfLine(): TeamLabel {
  return lookUp(0, endOfLabel(), Word.TeamLabels, TeamLabel.Pokeball);
}

/** Where "Nature" begins in a line such as "Hardy Nature", or 0. */
function startOfNature(): u32 {
  const space = find(0, (glyph) => glyph === SPACE_BYTE);
  return lookUp(space, find(space, isOpeningParenthesis), Word.TeamLabels + TeamLabel.Nature - 1, 1) > 0 ? space : 0;
}

function isMoveLine(): bool {
  const first = fileLine.glyphs[0];
  return first === HYPHEN || first === TILDE || first === ASTERISK || first === MIDDLE_DOT;
}

/** A nickname can look like anything. */
function isNicknamed(): bool {
  const start = find(0, isOpeningParenthesis);
  return (
    lookUpSpecies(
      start,
      find(start, (glyph) => glyph === CLOSING_PARENTHESIS),
    ) > 0
  );
}

/** Whether the line says more of the member above, rather than beginning another. */
export function isDetailLine(): bool {
  if (isNicknamed()) return false;
  return (
    isMoveLine() ||
    fileLine.glyphs[0] === OPENING_BRACKET ||
    isAtSign(fileLine.glyphs[0]) ||
    labelOfLine() > 0 ||
    startOfNature() > 0
  );
}

export function readDetailLine(): bool {
  if (isMoveLine()) return readMove();
  if (labelOfLine() > 0) return readLabelled(labelOfLine(), endOfLabel() + <u32>(endOfLabel() < find(0, isDigit)));
  if (startOfNature() > 0) return readNature(0, startOfNature());
  const item = find(0, isAtSign);
  return readAbility(0, item) && readItem(item);
}
