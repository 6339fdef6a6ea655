// Who's near: the way into everything that happens over the mesh.
import { boardHas } from "../../core/board";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isInvited } from "../../link/duel/invitation";
import { findResult, ResultMark } from "../../link/duel/results";
import { canWatch, hearsDuel, hearsOtherGeneration } from "../../link/duel/watch";
import { callForeignNodes } from "../../link/monstermesh/beacon";
import { PLAYS_MONSTERMESH } from "../../link/monstermesh/packets";
import { Neighbour, neighbourCount } from "../../link/neighbours";
import { ownName } from "../../link/owner";
import { callNeighbours } from "../../link/presence";
import { channelFileError } from "../../mesh/channel-file";
import { ownNode } from "../../mesh/mesh";
import { Feature } from "../../platform";
import { openKnownTeams } from "../gym/known-teams";
import { myGymEntry } from "../gym/my-gym";
import { openGymSearch } from "../gym/search";
import { chosen, detail, entry, gap, isOnTop, list, menuKey, openIdle, paragraph, say, title, titleNote } from "../kit";
import { hasForeignOffer, showForeignOffer } from "../monstermesh/offers";
import { showInvitation } from "./invitation";
import { drawOffAir } from "./joining";
import { labelOf } from "./label";
import { openNeighbour } from "./neighbour";
import { openDuelRecords } from "./records";
import { isResultOnTop } from "./result";
import { openRadioSettings } from "./settings";
import { openWatch } from "./watch";

/** The main menu's row. */
export function nearEntry(): void {
  if (!boardHas(Feature.Radio)) return;
  entry(say(Word.NearMenu), openNear);
  if (isInvited || (PLAYS_MONSTERMESH ? hasForeignOffer() : false)) detail(say(Word.ChallengeMark), Colour.Red);
}

function lookAround(): void {
  callNeighbours();
  if (PLAYS_MONSTERMESH) callForeignNodes();
}

function openNear(): void {
  openIdle(draw, menuKey);
  lookAround();
  showInvitation();
  if (PLAYS_MONSTERMESH) showForeignOffer();
}

/** A challenge that came while the player was busy shows as soon as they are back here, or at a result. */
export function showWaitingInvitation(): void {
  if (isInvited && (isOnTop(draw) || isResultOnTop())) showInvitation();
}

function draw(): void {
  title(say(Word.NearMenu));
  if (channelFileError !== Word.None) paragraph(say(channelFileError), Colour.Red);
  if (ownNode === 0) drawOffAir();
  else drawOnAir();
  myGymEntry();
  entry(say(Word.KnownTeams), openKnownTeams);
  entry(say(Word.DuelRecords), openDuelRecords);
  entry(say(Word.RadioSettings), openRadioSettings);
}

function drawOnAir(): void {
  titleNote(ownName());
  if (neighbourCount === 0) paragraph(say(Word.NobodyNear), Colour.Slate);
  list(neighbourCount, drawNeighbour);
  gap();
  entry(say(Word.LookAgain), lookAround);
  if (canWatch() || hearsDuel() || hearsOtherGeneration()) entry(say(Word.WatchEntry), openWatch);
  entry(say(Word.FindGyms), openGymSearch);
}

function drawNeighbour(index: u32): void {
  const neighbour = Neighbour.at(index);
  entry(labelOf(neighbour.node), (): void => openNeighbour(chosen()), neighbour.node);
  if (neighbour.isAway) detail(say(Word.AwayMark));
  else if (neighbour.playsOtherGeneration) detail(say(Word.OtherGenerationMark), Colour.Orange);
  else if (neighbour.isInDuel) detail(say(Word.InDuelMark));
  else if (findResult(ResultMark.CanGoOn, neighbour.node)) detail(say(Word.UnfinishedMark), Colour.Red);
  else if (neighbour.partySize > 0) detail(say(Word.LevelMark, neighbour.topLevel));
}
