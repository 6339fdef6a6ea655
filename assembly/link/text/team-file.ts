// team.txt on the card: a team as Showdown exports it, read a line in each tick.
import { PARTY_LIMIT } from "../../battle/member";
import { PATH_HEADER, Path } from "../../core/path";
import { cancelWake, wakeIn } from "../../core/timers";
import { FileName, Word } from "../../generated/wording";
import { fileSize } from "../../platform";
import { GENERATION } from "../../rules/party";
import { isSpellingOf, ROOT_NAME_BYTES } from "../../store/root-file";
import { Party } from "../duel/party";
import { findTextFile } from "./files";
import { closeLines, fileLine, isReadingLines, lineError, lineNumber, openLines, readLine } from "./lines";
import { find, hasLetters, isDigit, lookUp, quoted } from "./spelling";
import { isDetailLine, readDetailLine, readHeadLine, refuseTeam } from "./team-line";
import { beginMember, finishMember, writtenBuild, writtenNickname } from "./written-member";

export const enum TeamReading {
  Done,
  /** Another file is being read. */
  Waiting,
  UnderWay,
  /** See `teamError`. */
  Failed,
}

const EQUALS_SIGN: u32 = 0x3d;
const BAR: u32 = 0x7c;

const path = changetype<Path>(memory.data(PATH_HEADER + ROOT_NAME_BYTES, 2));
/** The name under which a listing of the root has shown it. */
const listedName = changetype<Path>(memory.data(PATH_HEADER + ROOT_NAME_BYTES, 2));

export let teamReading: TeamReading = TeamReading.Done;
let party: Party = changetype<Party>(0);
/** Where the member at hand begins, or 0. */
let memberLine: u32 = 0;
/** Of the last heading. A team of another generation is passed over, so that one file can hold a team for each. */
let generation: u32 = 0;
let hasWholeTeam: bool = false;

export function hasTeamFile(): bool {
  if (findTextFile(FileName.TeamFileNames, path)) return true;
  path.copy(listedName);
  return path.length > 0 && fileSize(path.start, path.length) >= 0;
}

export function considerTeamFile(name: Path): void {
  if (isSpellingOf(quoted.clear().word(FileName.TeamFileNames), name)) listedName.copy(name);
}

function endMember(): bool {
  if (memberLine === 0) return true;
  const fault = finishMember();
  if (fault !== Word.None) return refuseTeam(fault, writtenBuild.species, memberLine);
  party.add(writtenBuild, writtenNickname);
  memberLine = 0;
  return true;
}

/** As in "=== [gen1ou] Classic ===". */
function readHeading(): bool {
  const digit = find(0, isDigit);
  generation = lookUp(0, digit, Word.FormatPrefix, 1) > 0 ? fileLine.glyphs[digit] - 0x30 : GENERATION;
  hasWholeTeam = memberLine > 0 || party.size > 0;
  return endMember();
}

/** Only there does a bar follow a bar. */
function isPacked(): bool {
  for (let at: u32 = 1; at < fileLine.length; at++) {
    if (fileLine.glyphs[at] === BAR && fileLine.glyphs[at - 1] === BAR) return true;
  }
  return false;
}

function readStatement(): bool {
  if (fileLine.length > 1 && fileLine.glyphs[0] === EQUALS_SIGN && fileLine.glyphs[1] === EQUALS_SIGN)
    return readHeading();
  if (generation !== GENERATION || !hasLetters(0, fileLine.length)) return true;
  if (isPacked()) return refuseTeam(Word.TeamIsPacked);
  if (hasWholeTeam) return refuseTeam(Word.SecondTeam);
  if (isDetailLine()) return memberLine > 0 ? readDetailLine() : refuseTeam(Word.DetailAlone);
  if (!endMember()) return false;
  beginMember();
  memberLine = lineNumber;
  return readHeadLine() && (party.size < PARTY_LIMIT || refuseTeam(Word.TeamOfSeven));
}

function finish(): bool {
  if (lineError !== Word.None) return refuseTeam(isPacked() ? Word.TeamIsPacked : lineError);
  return endMember() && (party.size > 0 || refuseTeam(Word.NoTeamInFile, GENERATION));
}

function readOn(): void {
  const hasLine = readLine();
  const isSound = hasLine ? readStatement() : finish();
  if (hasLine && isSound) {
    wakeIn(0, readOn);
    return;
  }
  closeLines();
  teamReading = isSound ? TeamReading.Done : TeamReading.Failed;
}

function begin(): void {
  if (isReadingLines) {
    wakeIn(0, begin);
    return;
  }
  teamReading = TeamReading.UnderWay;
  memberLine = 0;
  generation = GENERATION;
  hasWholeTeam = false;
  openLines(path);
  wakeIn(0, readOn);
}

/** After `hasTeamFile`. Whether its members could duel is judged when they do. */
export function readTeamFile(into: Party): void {
  stopReadingTeam();
  party = into;
  party.clear();
  teamReading = TeamReading.Waiting;
  begin();
}

export function stopReadingTeam(): void {
  if (teamReading === TeamReading.UnderWay) closeLines();
  cancelWake(begin);
  cancelWake(readOn);
  teamReading = TeamReading.Done;
}
