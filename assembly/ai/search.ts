// The worthy opponent. It imagines battles that fit its view, tries each of its actions in every one on the real
// engine, and drops the worst action at intervals until one is left. docs/rules.md has more.
import { Action, SWITCH_ACTIONS } from "../battle/action";
import { recordEvents, recording } from "../battle/events";
import { scrambled } from "../battle/scrambled";
import { GENERATION } from "../rules/party";
import { STATE, STATE_BYTES } from "../rules/state";
import { appraiseView, imagineBattle, rollOut, stepsPlayed } from "../rules/tactics";
import { commonActionsOf } from "../rules/turn";
import { writeView } from "../rules/view";

/** Simulated turns for one decision, with each rollout's scoring counted as one more. Generation 2's cost more. */
const STEP_BUDGET: i32 = GENERATION === 1 ? 5000 : 4200;
const STEPS_IN_A_SLICE: u32 = 150;

const REAL: usize = memory.data(<i32>STATE_BYTES, 8);
const KNOWN: usize = memory.data(<i32>STATE_BYTES, 8);
const IMAGINED: usize = memory.data(<i32>STATE_BYTES, 8);

/** By action, summed over the imagined battles. */
const scores: StaticArray<i64> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** The side that the last `beginSearch` was for. */
export let searcher: u32 = 0;
let worldNumber: u32 = 0;
/** A bit for each action that is still in the running. */
let candidates: u32 = 0;
let stepsLeft: i32 = 0;
let dropAt: i32 = 0;
/** The best switch so far, which rollouts also take for the best replacement. */
let reserve: u32 = 0;

function planNextDrop(): void {
  const rivals: i32 = popcnt(candidates) - 1;
  dropAt = rivals > 0 ? stepsLeft - stepsLeft / rivals : 0;
}

/** Takes the side's view now. The battle itself is never changed, and its dice are never read. */
export function beginSearch(side: u32, seed: u32): void {
  searcher = side;
  worldNumber = scrambled(seed);
  candidates = commonActionsOf(side);
  reserve = Action.Switch;
  stepsLeft = STEP_BUDGET;
  planNextDrop();
  for (let action = 0; action < scores.length; action++) scores[action] = 0;

  memory.copy(REAL, STATE, STATE_BYTES);
  writeView(side, KNOWN);
  memory.copy(STATE, KNOWN, STATE_BYTES);
  appraiseView(side);
  memory.copy(KNOWN, STATE, STATE_BYTES);
  memory.copy(STATE, REAL, STATE_BYTES);
}

function tryCandidatesInOneWorld(): void {
  memory.copy(STATE, KNOWN, STATE_BYTES);
  imagineBattle(searcher, scrambled(worldNumber++));
  memory.copy(IMAGINED, STATE, STATE_BYTES);
  const before = stepsPlayed;
  for (let left = candidates; left !== 0; left &= left - 1) {
    memory.copy(STATE, IMAGINED, STATE_BYTES);
    scores[ctz(left)] += rollOut(searcher, ctz(left), reserve);
  }
  stepsLeft -= stepsPlayed - before + popcnt(candidates);
  if (candidates & SWITCH_ACTIONS) reserve = extremeOf(candidates & SWITCH_ACTIONS, true);
}

/** The best or the worst of some actions. Of equals, the first is the best and the last is the worst. */
function extremeOf(actions: u32, best: bool): u32 {
  let found = ctz(actions);
  for (let left = actions; left !== 0; left &= left - 1)
    if (scores[ctz(left)] > scores[found] === best) found = ctz(left);
  return found;
}

function dropWorst(): void {
  candidates &= ~(1 << extremeOf(candidates, false));
  planNextDrop();
}

function isDecided(): bool {
  return popcnt(candidates) <= 1;
}

/** Works for one slice. Returns true once `searchedAction` is ready. */
export function continueSearch(): bool {
  const wasRecording = recording;
  recordEvents(false);
  memory.copy(REAL, STATE, STATE_BYTES);
  const sliceEnd: i32 = stepsLeft - STEPS_IN_A_SLICE;
  while (!isDecided() && stepsLeft > sliceEnd) {
    tryCandidatesInOneWorld();
    if (stepsLeft <= dropAt) dropWorst();
  }
  memory.copy(STATE, REAL, STATE_BYTES);
  recordEvents(wasRecording);
  return isDecided();
}

export function searchedAction(): u32 {
  return ctz(candidates);
}
