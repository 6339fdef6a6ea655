// The entry of battle.wasm: the rules and the AI, with no screen, file or radio. host/ts/engine/ is its other half.

import { beginSearch, continueSearch, searchedAction } from "./ai/search";
import { eventAt } from "./battle/events";
import { nicknameOf } from "./battle/nicknames";
import { explainRefusal, Refusal } from "./battle/refusal";
import { Text } from "./core/text";
import { narrate } from "./rules/narration";
import { Build, Member } from "./rules/party";
import { enlist, enlistBuild } from "./rules/setup";
import { STATE_BYTES } from "./rules/state";
import { pickAction } from "./rules/tactics";
import { playTurn } from "./rules/turn";
import { battleView } from "./rules/view";

export { eventAt, eventCount, recordEvents } from "./battle/events";
export { refusalFactor } from "./battle/refusal";
export * from "./rules/battle-exports";
export { catchChance, needsMoveSlot, needsTarget, runChance } from "./rules/items";
export { agreeOnClauses, newBattle, startBattle } from "./rules/setup";
export { reseed, rollsDrawn, STATE, STATE_BYTES, useTape } from "./rules/state";
export { legalActions, owedBy, refusalOf } from "./rules/turn";
export { writeView } from "./rules/view";
export { nicknameOf, pickAction, playTurn };

/** Where the host puts a member, and receives a view or a text. */
export const EXCHANGE: usize = memory.data(<i32>STATE_BYTES, 8);

export const TAPE_BYTES: i32 = 2048;
export const TAPE: usize = memory.data(TAPE_BYTES);

function exchangeText(): Text {
  return Text.over(EXCHANGE, 255).clear();
}

export function enlistExchanged(side: u32): Refusal {
  return enlist(side, changetype<Member>(EXCHANGE));
}

export function enlistExchangedBuild(side: u32): Refusal {
  return enlistBuild(side, changetype<Build>(EXCHANGE));
}

export function narrateEvent(index: u32, viewer: u32): Text {
  return narrate(eventAt(index), viewer, exchangeText());
}

export function refusalText(): Text {
  return explainRefusal(exchangeText());
}

/** Lets Simple play both sides until the battle is over or has lasted `turns` turns. */
export function playOut(turns: u32): void {
  while (!battleView.isOver && battleView.turn < turns) playTurn(pickAction(0), pickAction(1));
}

export function searchAction(side: u32, seed: u32): u32 {
  beginSearch(side, seed);
  while (!continueSearch()) {}
  return searchedAction();
}
