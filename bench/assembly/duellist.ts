// link/ with a player who needs no screen, for the simulator. Its host decides; this only carries it out.

import { setFeatures } from "../../assembly/core/board";
import { runDueTask, untilNextWake } from "../../assembly/core/timers";
import { offeredSerial } from "../../assembly/link/duel/earlier";
import { leaveDuel } from "../../assembly/link/duel/ending";
import { acceptInvitation, challenge } from "../../assembly/link/duel/handshake";
import { declineInvitation, isInvited } from "../../assembly/link/duel/invitation";
import { DUEL_PARTY_BYTES, Party, partyRefusal } from "../../assembly/link/duel/party";
import { DuelResult, ending, lastSerial, resultOf } from "../../assembly/link/duel/results";
import { goOnWith } from "../../assembly/link/duel/resuming";
import { Rules } from "../../assembly/link/duel/rules";
import { duelProgress, duelState, terms } from "../../assembly/link/duel/state";
import { chooseInDuel, stepShown } from "../../assembly/link/duel/turns";
import { beginWatching } from "../../assembly/link/duel/watch";
import { hearFrame, startLink } from "../../assembly/link/link";
import { neighbourCount } from "../../assembly/link/neighbours";
import { callNeighbours } from "../../assembly/link/presence";
import { ownNode, RADIO_FRAME } from "../../assembly/mesh/mesh";
import { Feature } from "../../assembly/platform";
import { STATE, STATE_BYTES } from "../../assembly/rules/state";
import { pickAction } from "../../assembly/rules/tactics";
import { commonActionsOf } from "../../assembly/rules/turn";
import { battleView } from "../../assembly/rules/view";
import { shortCodeOf } from "../../assembly/session/keys";
import { loadSettings } from "../../assembly/store/settings";

export { beginDuelReplay, endDuelReplay, replayDuelStep } from "../../assembly/link/duel/replay";
export { watchNextStep } from "../../assembly/link/duel/watch";
export {
  callNeighbours,
  chooseInDuel,
  declineInvitation,
  duelState,
  isInvited,
  lastSerial,
  leaveDuel,
  neighbourCount,
  offeredSerial,
  ownNode,
  partyRefusal,
  STATE,
  STATE_BYTES,
  stepShown,
  untilNextWake,
};

/** The host writes a party's length and bytes here, and the three bytes of the rules there. */
export const PARTY: usize = memory.data(DUEL_PARTY_BYTES);
export const RULES: usize = memory.data(offsetof<Rules>());

export function boot(): u32 {
  setFeatures(Feature.Radio);
  loadSettings();
  startLink();
  return untilNextWake();
}

export function tick(): u32 {
  runDueTask();
  return untilNextWake();
}

export function shortCode(): u32 {
  return shortCodeOf(terms);
}

export function frameBuffer(): usize {
  return RADIO_FRAME;
}

export function frame(length: u32, snr: i32): u32 {
  hearFrame(length, snr);
  return untilNextWake();
}

export function rent(index: u32): void {
  changetype<Party>(PARTY).takeRental(index);
}

export function sendChallenge(peer: u32): bool {
  return challenge(peer, changetype<Rules>(RULES), changetype<Party>(PARTY));
}

export function accept(): bool {
  return acceptInvitation(changetype<Party>(PARTY));
}

export function goOn(serial: u32): bool {
  const result = resultOf(serial);
  return result ? goOnWith(result) : false;
}

export function isBattleOver(): bool {
  return battleView.isOver;
}

export function winner(): u32 {
  return battleView.winner;
}

export function watch(): bool {
  return beginWatching((): void => {});
}

export function step(): u32 {
  return duelProgress.step;
}

export function turn(): u32 {
  return battleView.turn;
}

export function actions(): u32 {
  return commonActionsOf(terms.side);
}

export function pick(): u32 {
  return pickAction(terms.side);
}

/** With 0, how the last duel or challenge since the start ended. */
export function result(serial: u32): DuelResult | null {
  return serial === 0 ? ending : resultOf(serial);
}
