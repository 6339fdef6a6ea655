// The question that the battle's caller has put to the player, and the answer that auto-battle gives.

import { beginSearch, continueSearch, searchedAction } from "../../ai/search";
import { Action, Owed } from "../../battle/action";
import { cancelWake, wakeIn } from "../../core/timers";
import { entropy } from "../../platform";
import { pickAction } from "../../rules/tactics";
import { legalActions, owedBy } from "../../rules/turn";
import { Difficulty, preferences } from "../../store/settings";
import { callPlayer } from "../kit";
import { battleOptions } from "./scene";

export type ActionTaker = (action: u32) => void;

const SEED: usize = memory.data(sizeof<u32>(), 4);

export let isAuto: bool = false;
let taker: ActionTaker | null = null;

export function mayTake(actions: u32): bool {
  return (legalActions(battleOptions.viewer) & actions) !== 0;
}

export function isAsking(): bool {
  return taker !== null;
}

/** Whether the answer has to come from the keys. */
export function isPlayersTurn(): bool {
  return isAsking() && !isAuto && !hasNoChoice();
}

function hasNoChoice(): bool {
  return owedBy(battleOptions.viewer) === Owed.Nothing || mayTake(1 << Action.Locked);
}

export function putQuestion(chosen: ActionTaker): void {
  taker = chosen;
  if (isPlayersTurn()) callPlayer();
  else wakeIn(0, answerUnasked);
}

export function withdrawQuestion(): void {
  taker = null;
  stopThinking();
}

function stopThinking(): void {
  cancelWake(answerUnasked);
  cancelWake(think);
}

export function answer(action: u32): void {
  const chosen = taker;
  withdrawQuestion();
  if (chosen) chosen(action);
}

export function setAuto(on: bool): void {
  isAuto = on;
  stopThinking();
  if (isAsking() && !isPlayersTurn()) wakeIn(0, answerUnasked);
}

function answerUnasked(): void {
  if (hasNoChoice() || preferences.autoDifficulty === <u8>Difficulty.Simple) {
    answer(pickAction(battleOptions.viewer));
    return;
  }
  entropy(SEED, sizeof<u32>());
  beginSearch(battleOptions.viewer, load<u32>(SEED));
  wakeIn(0, think);
}

function think(): void {
  if (continueSearch()) answer(searchedAction());
  else wakeIn(0, think);
}

export function mustReplace(): bool {
  return owedBy(battleOptions.viewer) === Owed.Replacement;
}
