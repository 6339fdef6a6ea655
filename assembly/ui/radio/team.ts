// The team that the player brings to a duel: the save's party, a rental or that of team.txt.

import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { RENTAL_COUNT } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { DUEL_PARTY_BYTES, isPossible, Party, partyRefusal } from "../../link/duel/party";
import { Levels, Rules } from "../../link/duel/rules";
import { hasTeamFile, readTeamFile, stopReadingTeam, TeamReading, teamReading } from "../../link/text/team-file";
import { teamError } from "../../link/text/team-line";
import { save, savePath } from "../../store/open-save";
import { isStarterPath } from "../../store/starter-file";
import { blank, cycle, option, paragraph, say, tell } from "../kit";
import { SPACE } from "../kit/grid";

/** After the rentals. */
const OWN: u32 = RENTAL_COUNT;
const FILE: u32 = OWN + 1;
/** The last duel's, for a rematch. There is no way back to it. */
const SAME: u32 = FILE + 1;
const COMMA: u32 = 0x2c;

export const team: Party = changetype<Party>(memory.data(DUEL_PARTY_BYTES));
let choice: u32 = 0;
let mayBringOwn: bool = false;
let mayBringFile: bool = false;

/** Not just the starter of a player who brought no save. */
export function hasCartridgeSave(): bool {
  return save.isOpen && !isStarterPath(savePath);
}

function findTeams(rules: Rules): void {
  mayBringOwn = save.isOpen && rules.levels !== Levels.Rentals;
  mayBringFile = rules.levels !== Levels.Rentals && hasTeamFile();
}

export function offerTeams(rules: Rules): void {
  findTeams(rules);
  const hasOwn = mayBringOwn && hasCartridgeSave();
  if (mayBringFile && (choice === FILE || !hasOwn)) take(FILE);
  else take(hasOwn ? OWN : 0);
}

export function offerTeamsFrom(rules: Rules, last: Party): void {
  findTeams(rules);
  take(SAME);
  team.copyFrom(last);
}

function take(which: u32): void {
  choice = which;
  stopReadingTeam();
  if (choice === FILE) readTeamFile(team);
  else if (choice === OWN) team.takeOwn();
  else if (choice < OWN) team.takeRental(choice);
}

function change(step: i32): void {
  let next = choice;
  do next = cycle(next, step, SAME + 1);
  while (next === SAME || (next === OWN && !mayBringOwn) || (next === FILE && !mayBringFile));
  take(next);
}

export function teamOption(): void {
  option(say(Word.DuelTeam), say(choice < OWN ? Word.RentalNames + choice : Word.OtherTeams + choice - OWN), change);
}

function fileText(): Text {
  return teamReading === TeamReading.Failed ? teamError : say(Word.ReadingTeam);
}

export function listTeam(): void {
  if (teamReading !== TeamReading.Done) {
    paragraph(fileText(), teamReading === TeamReading.Failed ? Colour.Red : Colour.Slate);
    return;
  }
  const names = blank();
  for (let slot: u32 = 0; slot < team.size; slot++) {
    if (slot > 0) names.glyph(COMMA).glyph(SPACE);
    names.word(Word.SpeciesNames + team.member(slot).species);
  }
  paragraph(names, Colour.Slate);
}

/** Tells the player if the team cannot duel. */
export function isTeamFit(rules: Rules): bool {
  if (teamReading !== TeamReading.Done) {
    tell(fileText());
    return false;
  }
  const isFit = isPossible(team, rules);
  if (!isFit) tell(say(Word.OwnPartyRefused, partyRefusal.argument));
  return isFit;
}
