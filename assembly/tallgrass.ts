// The handheld. Each entry point returns the milliseconds until `tick` is due, `NEVER`, or a request to swap editions.

// First, so that the battle and its tables lie below address 4096, which a Cortex-M reaches in one instruction.
import "./rules/state";
import { setFeatures } from "./core/board";
import { runDueTask, untilNextWake } from "./core/timers";
import { PLAYS_JOURNEY } from "./generated/edition";
import { isDuelling } from "./link/duel/state";
import { hearFrame, startLink } from "./link/link";
import { RADIO_FRAME } from "./mesh/mesh";
import { Pending, RELEASED_KEY, SWAP_EDITION } from "./platform";
import { save } from "./store/open-save";
import { recoverQuietly } from "./store/recovery";
import { resumePlayback } from "./ui/battle/playback";
import { startCardSearches } from "./ui/card-searches";
import { arrive, belongsInOtherEdition, departure, HANDOVER } from "./ui/edition";
import { releaseKey } from "./ui/journey/steering";
import { followWorld, keepWalking, rouseWorld } from "./ui/journey/walking";
import { setGridSize } from "./ui/kit/grid";
import { pressKey } from "./ui/kit/keys";
import { render } from "./ui/kit/menu";
import { dropNews } from "./ui/kit/news";
import { awaitSuggestion } from "./ui/league/suggestion-row";
import { openMainMenu } from "./ui/main-menu";
import { showWaitingInvitation } from "./ui/radio/near";
import { startRadioScreens } from "./ui/radio/start";
import { countFrame } from "./ui/self-test";
import { takeUp } from "./ui/title";

export function boot(columns: u32, rows: u32, features: u32): u32 {
  setFeatures(features);
  setGridSize(columns, rows);
  if (belongsInOtherEdition()) return SWAP_EDITION;
  const errand = arrive();
  recoverQuietly();
  startLink();
  startCardSearches();
  openMainMenu();
  takeUp(errand);
  startRadioScreens();
  return redraw();
}

export function key(key: u32): u32 {
  if (PLAYS_JOURNEY) {
    if (key & RELEASED_KEY) {
      releaseKey(key - RELEASED_KEY);
      return untilNextWake();
    }
    rouseWorld();
  }
  dropNews();
  pressKey(key);
  return redraw();
}

export function tick(): u32 {
  return runDueTask() ? redraw() : untilNextWake();
}

/** Where the host puts a frame from the radio before it calls `frame`. */
export function frameBuffer(): usize {
  return RADIO_FRAME;
}

export function frame(length: u32, snr: i32): u32 {
  countFrame(snr);
  hearFrame(length, snr);
  return redraw();
}

/** Where the host finds, and puts, what one edition hands to the other. */
export function handover(): usize {
  return HANDOVER;
}

export function pending(): u32 {
  return (isDuelling() ? Pending.Duel : 0) | (save.isUnsaved ? Pending.Unsaved : 0);
}

function redraw(): u32 {
  if (departure !== 0) return departure;
  showWaitingInvitation();
  resumePlayback();
  if (PLAYS_JOURNEY) followWorld();
  render();
  awaitSuggestion();
  if (PLAYS_JOURNEY) keepWalking();
  return untilNextWake();
}
