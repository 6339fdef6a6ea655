// The team that the player brings to a duel: the save's party or a rental.

import { Colour } from "../../generated/display";
import { RENTAL_COUNT } from "../../generated/duel";
import { Word } from "../../generated/wording";
import { DUEL_PARTY_BYTES, isPossible, Party, partyRefusal } from "../../link/duel/party";
import { Levels, Rules } from "../../link/duel/rules";
import { save, savePath } from "../../store/open-save";
import { isStarterPath } from "../../store/starter-file";
import { blank, cycle, option, paragraph, say, tell } from "../kit";
import { SPACE } from "../kit/grid";

/** After the rentals. */
const OWN: u32 = RENTAL_COUNT;
const COMMA: u32 = 0x2c;

export const team: Party = changetype<Party>(memory.data(DUEL_PARTY_BYTES));
let choice: u32 = 0;
let choices: u32 = 0;

/** Not just the starter of a player who brought no save. */
export function hasCartridgeSave(): bool {
  return save.isOpen && !isStarterPath(savePath);
}

export function offerTeams(rules: Rules): void {
  const mayBringOwn = save.isOpen && rules.levels !== Levels.Rentals;
  choices = RENTAL_COUNT + <u32>mayBringOwn;
  take(mayBringOwn && hasCartridgeSave() ? OWN : 0);
}

function take(which: u32): void {
  choice = which;
  if (choice === OWN) team.takeOwn();
  else team.takeRental(choice);
}

export function teamOption(): void {
  const name = say(choice === OWN ? Word.OwnTeam : Word.RentalNames + choice);
  option(say(Word.DuelTeam), name, (step: i32): void => take(cycle(choice, step, choices)));
}

export function listTeam(): void {
  const names = blank();
  for (let slot: u32 = 0; slot < team.size; slot++) {
    if (slot > 0) names.glyph(COMMA).glyph(SPACE);
    names.word(Word.SpeciesNames + team.member(slot).species);
  }
  paragraph(names, Colour.Slate);
}

/** Tells the player if the team cannot duel. */
export function isTeamFit(rules: Rules): bool {
  const isFit = isPossible(team, rules);
  if (!isFit) tell(say(Word.OwnPartyRefused, partyRefusal.argument));
  return isFit;
}
