// gym.txt on the card, read a line in each tick. docs/radio.md describes it.

import { knowsMove, MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { PATH_HEADER, Path } from "../../core/path";
import { TEXT_HEADER, Text } from "../../core/text";
import { wakeIn } from "../../core/timers";
import { GYM_ITEM_COUNT, GYM_ITEMS } from "../../generated/duel";
import { MoveId, SpeciesId } from "../../generated/rules";
import { FileName, Word } from "../../generated/wording";
import { GENERATION, HAS_HELD_ITEMS } from "../../rules/party";
import { isSpellingOf, ROOT_NAME_BYTES } from "../../store/root-file";
import { findTextFile } from "../text/files";
import { closeLines, fileLine, isReadingLines, lineError, lineNumber, openLines, readLine } from "../text/lines";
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
} from "../text/spelling";
import { foundGym, hosted, storeGym } from "./hosted";
import { GymLadder, LADDER_BYTES, LADDER_TRAINERS, LONGEST_TITLE, Title } from "./ladder";
import { TeamMember } from "./team";

/** In the order of `GymKeywords`, from 1. */
const enum Keyword {
  Gym = 1,
  Badge,
  Trainer,
  Leader,
  Generation,
  Cap,
  LevelCap,
}

export const enum Import {
  NoFile,
  Reading,
  Read,
  /** See `importError`. The gym keeps the ladder that it had. */
  Refused,
  /** It is for the other edition's gym. */
  OtherGeneration,
}

const LEVEL_WORDS: u32 = 4;
const LONGEST_ERROR: u32 = 110;

const path = changetype<Path>(memory.data(PATH_HEADER + ROOT_NAME_BYTES, 2));
const draft = changetype<GymLadder>(memory.data(LADDER_BYTES));

export const importError: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_ERROR), LONGEST_ERROR);
export let importState: Import = Import.NoFile;
let trainers: u32 = 0;
let levelCap: u32 = 0;
let overridesEdits: bool = false;
/** A file is Generation 1's unless it says otherwise, or names something that only a later one has. */
let fileGeneration: u32 = 0;

function refuse(cause: Word, first: u32 = 0): bool {
  importError.clear().say(Word.GymFileLine, lineNumber).say(cause, first);
  importState = Import.Refused;
  return false;
}

function readName(from: u32, index: u32): bool {
  const name = draft.name(index);
  quote(from, fileLine.length);
  if (name.length > 0) return refuse(Word.NamedTwice, name.argument);
  if (quoted.length === 0) return refuse(Word.NameMissing);
  if (quoted.length > LONGEST_TITLE) return refuse(Word.NameTooLong, LONGEST_TITLE);
  name.text(quoted);
  return true;
}

function hasLastTrainerATeam(): bool {
  return draft.team(trainers - 1).size > 0 || refuse(Word.TrainerAlone, draft.name(trainers - 1).argument);
}

function readTrainer(from: u32): bool {
  if (trainers > 0 && !hasLastTrainerATeam()) return false;
  return trainers < LADDER_TRAINERS ? readName(from, trainers++) : refuse(Word.SixthTrainer);
}

function readItem(from: u32, to: u32, member: TeamMember): bool {
  if (!HAS_HELD_ITEMS) return refuse(Word.NoSuchGymItem);
  else if (member.item !== 0) return refuse(Word.SecondItem);
  else member.item = GYM_ITEMS[lookUp(from, to, Word.GymItemNames + 1, GYM_ITEM_COUNT)];
  fileGeneration = GENERATION;
  return member.item !== 0 || refuse(Word.NoSuchGymItem, quote(from, to));
}

function readMoves(start: u32, member: TeamMember): bool {
  let count: u32 = 0;
  for (let from = start, to = start; from < fileLine.length; from = to + 1) {
    to = find(from, (glyph) => isSeparator(glyph) || isColon(glyph) || isAtSign(glyph));
    if (from > start && isAtSign(fileLine.glyphs[from - 1])) {
      if (readItem(from, to, member)) continue;
      return false;
    }
    if (!hasLetters(from, to)) continue;
    const move = lookUpMove(from, to);
    if (move === 0) return refuse(Word.NoSuchMove, quote(from, to));
    if (knowsMove(member.packedMoves, move)) return refuse(Word.MoveTwice, move);
    if (count === MOVE_SLOTS) return refuse(Word.FifthMove);
    member.moves[count++] = move;
    if (move > <u32>MoveId.Struggle) fileGeneration = GENERATION;
  }
  return member.makeReady();
}

/** The species' name ends before any "L" or "level" that leads up to the number. */
function endOfSpecies(digits: u32): u32 {
  let start = digits;
  while (start > 0 && letterOf(fileLine.glyphs[start - 1]) === 0) start--;
  while (start > 0 && letterOf(fileLine.glyphs[start - 1]) !== 0) start--;
  return lookUp(start, digits, Word.LevelWords, LEVEL_WORDS) > 0 ? start : digits;
}

/** The first digit that is not the end of a name such as Porygon2. */
function startOfLevel(): u32 {
  const at = find(0, isDigit);
  if (GENERATION === 1 || at === 0 || at === fileLine.length || letterOf(fileLine.glyphs[at - 1]) === 0) return at;
  const isAlone = endOfNumber(at) === at + 1;
  return isAlone && lookUpSpecies(0, at + 1) > 0 ? find(at + 1, isDigit) : at;
}

function readMember(): bool {
  const at = startOfLevel();
  const end = min(
    endOfSpecies(at),
    find(0, (glyph) => isColon(glyph) || isAtSign(glyph)),
  );
  const species = lookUpSpecies(0, end);
  if (species === 0) return refuse(Word.NoSuchSpecies, quote(0, end));
  if (hasLetters(end, endOfSpecies(at))) return refuse(Word.LevelMissing, species);
  const level = numberAt(at);
  if (level - 1 >= MAX_LEVEL) return refuse(Word.LevelMissing, species);
  if (trainers === 0) return refuse(Word.MemberAlone, species);
  const team = draft.team(trainers - 1);
  if (team.size === PARTY_LIMIT) return refuse(Word.SeventhMember, draft.name(trainers - 1).argument);
  if (species > <u32>SpeciesId.Mew) fileGeneration = GENERATION;
  return readMoves(endOfNumber(at), team.add(species, level, 0));
}

function readGenerationLine(): bool {
  const at = find(0, isDigit);
  fileGeneration = at + 1 === fileLine.length ? fileLine.glyphs[at] - 0x30 : 0;
  if (fileGeneration - 1 >= 2) return refuse(Word.NoSuchGeneration);
  if (fileGeneration !== GENERATION) importState = Import.OtherGeneration;
  return fileGeneration === GENERATION;
}

function readLevelCap(): bool {
  levelCap = numberAt(find(0, isDigit));
  return levelCap - 1 < MAX_LEVEL || refuse(Word.NoSuchLevelCap);
}

function readStatement(): bool {
  const colon = find(0, isColon);
  // A trainer may be numbered.
  const keyword: i32 = lookUp(0, min(colon, find(0, isDigit)), Word.GymKeywords, Keyword.LevelCap);
  const value = min<u32>(colon + 1, fileLine.length);
  if (keyword >= Keyword.Cap) return readLevelCap();
  if (keyword === Keyword.Generation) return readGenerationLine();
  if (keyword >= Keyword.Trainer) return readTrainer(value);
  return keyword > 0 ? readName(value, Title.Gym + keyword - Keyword.Gym) : readMember();
}

function adopt(): void {
  const isTaken = draft.id + levelCap === hosted.importedId;
  importState = fileGeneration === GENERATION || isTaken || overridesEdits ? Import.Read : Import.OtherGeneration;
  if (importState !== Import.Read || (isTaken && !overridesEdits)) return;
  memory.copy(changetype<usize>(hosted.ladder), changetype<usize>(draft), LADDER_BYTES);
  hosted.levelCap = <u8>levelCap;
  hosted.importedId = hosted.id;
  hosted.isOpen = true;
  foundGym();
  storeGym();
}

function finish(): void {
  if (lineError !== Word.None) refuse(lineError);
  else if (trainers < LADDER_TRAINERS) refuse(Word.TooFewTrainers, trainers);
  else if (draft.name(Title.Gym).length === 0) refuse(Word.GymUnnamed);
  else if (hasLastTrainerATeam()) adopt();
}

function readOn(): void {
  if (!readLine()) finish();
  else if (readStatement()) wakeIn(0, readOn);
  if (importState !== Import.Reading) closeLines();
}

function beginReading(): void {
  importState = Import.Reading;
  if (isReadingLines) {
    wakeIn(0, beginReading);
    return;
  }
  trainers = levelCap = 0;
  fileGeneration = 1;
  draft.clear();
  openLines(path);
  wakeIn(0, readOn);
}

/**
 * Unless `evenIfUnchanged`, what was edited on the device stands until the file describes another ladder, and a file that
 * could be Generation 1's is left to that edition.
 */
export function importLadderFile(evenIfUnchanged: bool): void {
  if (importState === Import.Reading) return;
  importState = Import.NoFile;
  overridesEdits = evenIfUnchanged;
  if (findTextFile(FileName.GymFileNames, path)) beginReading();
}

/** Takes a name in the root for the file, if `importLadderFile` found none and it is the first to fit. */
export function considerLadderFile(name: Path): void {
  if (importState !== Import.NoFile || !isSpellingOf(quoted.clear().word(FileName.GymFileNames), name)) return;
  path.copy(name);
  beginReading();
}
