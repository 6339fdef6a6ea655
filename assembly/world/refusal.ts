// A script runs on the draft. If it comes to something that cannot be done here, everything is put back as it was when
// the script began, and the player is told what it was.

import { Word } from "../generated/wording";
import { BOX, BOX_BYTES, DRAFT_BYTES, WHOLE_COPY } from "../rules/journey";
import { party } from "../rules/save";
import { save } from "../store/open-save";
import { notice } from "./ask";
import { BLOCKS, COLLISION_BYTES, COLLISIONS, LoadedMap, MOST_BLOCKS, map, noteMapRestored } from "./map";
import { romHasFailed } from "./rom";
import { WORLD_STATE, WORLD_STATE_BYTES } from "./state";
import { Deed, noteDeed } from "./witness";

const KEPT: usize = memory.data(
  DRAFT_BYTES + BOX_BYTES + WORLD_STATE_BYTES + offsetof<LoadedMap>() + MOST_BLOCKS + COLLISION_BYTES,
);
let keptBox: u8 = 0;
let hadChangedBox: bool = false;

/** Something has been refused, and `notice` says what. */
export let isRefused: bool = false;

function exchange(start: usize, length: u32, kept: usize, isKeeping: bool): usize {
  memory.copy(isKeeping ? kept : start, isKeeping ? start : kept, length);
  return kept + length;
}

function exchangeAll(isKeeping: bool): void {
  let kept = exchange(WHOLE_COPY, DRAFT_BYTES, KEPT, isKeeping);
  kept = exchange(BOX, BOX_BYTES, kept, isKeeping);
  kept = exchange(WORLD_STATE, WORLD_STATE_BYTES, kept, isKeeping);
  kept = exchange(changetype<usize>(map), offsetof<LoadedMap>(), kept, isKeeping);
  kept = exchange(BLOCKS, MOST_BLOCKS, kept, isKeeping);
  exchange(COLLISIONS, COLLISION_BYTES, kept, isKeeping);
}

/** Makes the present what a refusal goes back to. */
export function keepWorld(): void {
  if (isRefused) return;
  exchangeAll(true);
  keptBox = save.loadedBox;
  hadChangedBox = save.boxChanged;
}

export function restoreWorld(): void {
  exchangeAll(false);
  save.loadedBox = keptBox;
  save.boxChanged = hadChangedBox;
  party.passOverUnsound();
  noteMapRestored();
  isRefused = false;
}

export function forgetRefusal(): void {
  isRefused = false;
}

/** The first refusal stands. Whoever calls this returns, and the world's loop does the rest. */
export function refuseScript(reason: Word, argument: u32 = 0): void {
  if (isRefused) return;
  isRefused = true;
  // What could not be read looks like an unknown command or map.
  notice.clear().say(romHasFailed ? Word.RomLost : reason, argument);
  noteDeed(Deed.Refusal, 0);
}
