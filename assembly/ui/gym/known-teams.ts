// The teams that neighbours have announced, for the computer to play.

import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { beginBattleWith } from "../../link/gym/challenge";
import { CLIMBER } from "../../link/gym/climb";
import { findKnownTeam, KnownTeam, knownTeamCount } from "../../link/gym/known-teams";
import { visitedLadder } from "../../link/gym/visit";
import { battleView } from "../../rules/view";
import { preferences, storeSettings } from "../../store/settings";
import { chosen, entry, gap, list, menuKey, open, option, paragraph, say, tell, title } from "../kit";
import { showClimb } from "./climb";
import { hasParty, teamDetail } from "./rows";

export function openKnownTeams(): void {
  open(draw, menuKey);
}

function draw(): void {
  title(say(Word.KnownTeams));
  if (knownTeamCount === 0) paragraph(say(Word.NoKnownTeams), Colour.Slate);
  list(knownTeamCount, drawKnownTeam);
  gap();
  option(say(Word.AnnounceTeam), say(preferences.announcesTeam ? Word.Yes : Word.No), changeAnnouncing);
  if (preferences.announcesTeam) paragraph(say(Word.TeamIsPublic), Colour.Orange);
}

function drawKnownTeam(index: u32): void {
  entry(KnownTeam.at(index).name, battleChosenTeam, KnownTeam.at(index).node);
  teamDetail(KnownTeam.at(index).team);
}

function changeAnnouncing(_step: i32): void {
  preferences.announcesTeam = !preferences.announcesTeam;
  if (!storeSettings()) tell(say(Word.SettingsNotStored));
}

/** The entry's value is the node. */
export function battleChosenTeam(): void {
  const known = findKnownTeam(chosen());
  if (!known || !hasParty()) return;
  beginBattleWith(known);
  showClimb((): void =>
    tell(
      say(
        battleView.winner === CLIMBER ? Word.KnownTeamBeaten : Word.KnownTeamNotBeaten,
        visitedLadder.name(0).argument,
      ),
    ),
  );
}
