// The entry of battle.wasm: the rules and the AI, with no screen, file or radio. host/ts/engine/ is its other half.

import { beginSearch, continueSearch, searchedAction } from "./ai/search";
import { Text } from "./core/text";
import { eventAt } from "./gen1/battle/events";
import { narrate, nicknameOf } from "./gen1/battle/narration";
import { explainRefusal, Refusal } from "./gen1/battle/refusal";
import { enlist, enlistBuild } from "./gen1/battle/setup";
import { battle, Member } from "./gen1/battle/state";
import { Build } from "./gen1/battle/stats";
import { playTurn } from "./gen1/battle/turn";
import { pickAction } from "./gen1/tactics/picker";
import { Word } from "./generated/wording";

export { catchChance } from "./gen1/battle/catching";
export { rollsDrawn, useTape } from "./gen1/battle/dice";
export { eventAt, eventCount, recordEvents } from "./gen1/battle/events";
export { needsMoveSlot, needsTarget } from "./gen1/battle/items";
export { legalActions, refusalOf } from "./gen1/battle/legal";
export { refusalFactor } from "./gen1/battle/refusal";
export { runChance } from "./gen1/battle/running";
export { newBattle, startBattle } from "./gen1/battle/setup";
export { STATE, STATE_BYTES } from "./gen1/battle/state";
export { writeView } from "./gen1/battle/view";
export { maxPp } from "./gen1/tables/moves";
export { nicknameOf, pickAction, playTurn };

export const FIRST_LINE: u32 = Word.Appears;

/** Where the host puts a member, and receives a view or a text. */
export const EXCHANGE: usize = memory.data(512, 8);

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

export function reseed(seed: u32): void {
  battle.seed = seed;
}

/** Lets the picker play both sides until the battle is over or has lasted `turns` turns. */
export function playOut(turns: u32): void {
  while (!battle.isOver && battle.turn < turns) playTurn(pickAction(0), pickAction(1));
}

export function searchAction(side: u32, seed: u32): u32 {
  beginSearch(side, seed);
  while (!continueSearch()) {}
  return searchedAction();
}
