// Ties link/ to the save and to the screens.

import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { observeOffers, offeredSerial } from "../../link/duel/earlier";
import { isInvited, observeInvitations } from "../../link/duel/invitation";
import { resultOf } from "../../link/duel/results";
import { isDuelling, observeDuel } from "../../link/duel/state";
import { observeCrowns } from "../../link/gym/challenge";
import { PLAYS_MONSTERMESH } from "../../link/monstermesh/packets";
import { setOwner } from "../../link/owner";
import { Build } from "../../rules/party";
import { party, showNickname } from "../../rules/save";
import { save } from "../../store/open-save";
import { announceCrown } from "../gym/visit";
import { announce, callPlayer, dropNews, isPlayerIdle } from "../kit";
import { startMessageScreens } from "../messages/list";
import { startMonsterMeshScreens } from "../monstermesh/offers";
import { startTradeScreens } from "../trade/screen";
import { showDuel } from "./duel";
import { closeInvitationScreen, showInvitation } from "./invitation";
import { openResult } from "./result";

function readMember(slot: u32, build: Build, nickname: Text): bool {
  if (!save.isOpen || slot >= party.count) return false;
  party.record(slot).toBuild(build);
  showNickname(party, slot, nickname);
  return true;
}

/** A challenge interrupts only a player who is doing nothing. For the others it waits behind the main menu. */
function invitationChanged(): void {
  closeInvitationScreen();
  dropNews();
  if (isPlayerIdle()) showInvitation();
  else if (isInvited) announce(Word.ChallengeWaits);
}

function offerUnfinishedDuel(): void {
  const result = resultOf(offeredSerial);
  callPlayer();
  if (result && isPlayerIdle()) openResult(result, true);
  else announce(Word.DuelWaits);
}

/** Once the first screens are open: a duel that was cut off by a reboot goes on over them. */
export function startRadioScreens(): void {
  setOwner(readMember);
  startMessageScreens();
  startTradeScreens();
  observeDuel(showDuel);
  observeCrowns(announceCrown);
  observeOffers(offerUnfinishedDuel);
  observeInvitations(invitationChanged);
  if (PLAYS_MONSTERMESH) startMonsterMeshScreens();
  if (isDuelling()) showDuel();
}
