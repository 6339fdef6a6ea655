// Takes a duel up from its transcript: after a restart, or when the player goes on with an unfinished one.
import { wakeIn } from "../../core/timers";
import { hopsTo } from "../neighbours";
import { forgetOffer } from "./earlier";
import { propose } from "./handshake";
import { recallIn } from "./recall";
import { DuelResult, findResult, lastSerial, loadResults, ResultMark, storeResult } from "./results";
import { speaker } from "./speaker";
import { clearDuel, DuelState, duelState, enter, isDuelling, setRejoining, terms } from "./state";
import { loadClosedTranscript, transcript } from "./transcript";
import { noteRestart, replayTranscript, setUpBattle } from "./turns";

function resume(): void {
  if (duelState !== DuelState.Resuming) return;
  if (!terms.isAgreed) propose(DuelState.Accepted, hopsTo(terms.peer, 0));
  else if (setUpBattle()) replayTranscript();
}

function reopen(serial: u32): bool {
  if (!transcript.reopen(serial)) return false;
  setRejoining(true);
  enter(DuelState.Resuming);
  wakeIn(0, resume);
  return true;
}

/** At start-up: takes up the duel that was under way, or gets ready to answer the last one's peer. */
export function restoreDuel(): void {
  loadResults();
  noteRestart(true);
  const takenUp = findResult(ResultMark.UnderWay, 0);
  if (reopen(lastSerial + 1) || (takenUp && reopen(takenUp.serial))) return;
  if (loadClosedTranscript()) speaker.reset(0);
  else clearDuel();
}

/** False if the card does not give its transcript. */
export function goOnWith(result: DuelResult): bool {
  if (isDuelling() || !result.has(ResultMark.CanGoOn)) return false;
  forgetOffer(result.serial);
  speaker.reset(0);
  speaker.hush();
  clearDuel();
  noteRestart(false);
  if (!reopen(result.serial)) {
    clearDuel();
    return false;
  }
  result.marks |= <u8>ResultMark.UnderWay;
  storeResult(result);
  recallIn(0);
  return true;
}
