// The way to Journey from any edition.

import { boardHas } from "../core/board";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Word } from "../generated/wording";
import { Feature } from "../platform";
import { save } from "../store/open-save";
import { tradeLock } from "../store/trade-lock";
import { Errand, leaveFor } from "./edition";
import { enterJourney } from "./journey/start";
import { askDefaultNo, entry, say, tell } from "./kit";

export function journeyEntry(): void {
  if (boardHas(Feature.Colour)) entry(say(Word.JourneyMenu), askToGo);
}

/** A journey takes the place of the open save. */
function askToGo(): void {
  if (save.isOpen && (save.isUnsaved || save.isNew)) askDefaultNo(say(Word.SaveLeaveUnsaved), goOnJourney);
  else goOnJourney();
}

export function goOnJourney(): void {
  if (tradeLock.isSet) tell(say(Word.TradeUnfinished));
  else if (PLAYS_JOURNEY) enterJourney();
  else if (boardHas(Feature.Journey)) leaveFor(Errand.Journey);
  else tell(say(Word.JourneyElsewhere));
}
