// The teams that neighbours have announced, for the computer to play.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginBattleWith } from "../../link/gym/challenge";
import { CLIMBER } from "../../link/gym/climb";
import { findRival, Rival, rivalCount } from "../../link/gym/rivals";
import { visitedLadder } from "../../link/gym/visit";
import { battleView } from "../../rules/view";
import { preferences, storeSettings } from "../../store/settings";
import { chosen, entry, gap, list, menuKey, open, option, paragraph, say, tell, title } from "../kit";
import { showClimb } from "./climb";
import { hasParty, teamDetail } from "./rows";

export function openRivals(): void {
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.Rivals));
  if (rivalCount === 0) paragraph(say(Word.NoRivals), Colour.Slate);
  list(rivalCount, drawRival);
  gap();
  option(say(Word.AnnounceTeam), say(preferences.announcesTeam ? Word.Yes : Word.No), changeAnnouncing);
  if (preferences.announcesTeam) paragraph(say(Word.TeamIsPublic), Colour.Orange);
}

function drawRival(index: u32): void {
  entry(Rival.at(index).name, battleChosenRival, Rival.at(index).node);
  teamDetail(Rival.at(index).team);
}

function changeAnnouncing(_step: i32): void {
  preferences.announcesTeam = !preferences.announcesTeam;
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
}

/** The entry's value is the node. */
export function battleChosenRival(): void {
  const rival = findRival(chosen());
  if (!rival || !hasParty()) return;
  beginBattleWith(rival);
  showClimb((): void =>
    tell(say(battleView.winner === CLIMBER ? Word.RivalBeaten : Word.RivalNotBeaten, visitedLadder.name(0).argument)),
  );
}
