// The teams of the Hall of Fame.

import { PARTY_LIMIT } from "../../battle/member";
import { Language } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { showName } from "../../rules/journey";
import { appearanceOf } from "../../rules/pictures";
import { isSpecies } from "../../rules/tables";
import { FAMOUS_NAME_BYTES, FAMOUS_TEAMS, famousAt, victoryOfTeam } from "../../world/town/fame";
import { portrait } from "../creature";
import { blank, close, cycle, detail, entry, hint, menuKey, open, say, title, titleNote } from "../kit";
import { screenBeingDrawn } from "../kit/menu";

let team: u32 = 0;
let teamCount: u32 = 0;

export function openFame(isLatestAlone: bool): void {
  team = 0;
  teamCount = 1;
  while (!isLatestAlone && teamCount < FAMOUS_TEAMS && victoryOfTeam(teamCount) !== 0) teamCount++;
  open(draw, key);
}

function draw(): void {
  const pictured = famousAt(team, screenBeingDrawn().cursor);
  title(say(Word.FameTitle));
  titleNote(say(Word.FameVictory, victoryOfTeam(team)));
  if (teamCount > 1) hint(say(Word.FameHint));
  if (isSpecies(pictured.species))
    portrait(appearanceOf(pictured.species, ((<u32>pictured.dvsHigh) << 8) | pictured.dvsLow));
  for (let place: u32 = 0; place < PARTY_LIMIT && isSpecies(famousAt(team, place).species); place++) {
    entry(showName(famousAt(team, place).nickname, FAMOUS_NAME_BYTES, Language.English, blank()), close, place);
    detail(say(Word.LevelMark, famousAt(team, place).level));
  }
}

function key(key: u32): void {
  if (key === Key.Left || key === Key.Right) team = cycle(team, key === Key.Left ? -1 : 1, teamCount);
  else menuKey(key);
}
