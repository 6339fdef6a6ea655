// The world on the whole panel. It ticks thirty times a second, however often the panel can be drawn.

import { boardHas } from "../../core/board";
import { TEXT_HEADER, Text } from "../../core/text";
import { millisUntil, Task, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { setJourneying } from "../../league/journeying";
import { clock, Feature } from "../../platform";
import { Ask, request } from "../../world/ask";
import { CANVAS } from "../../world/scenery/canvas";
import { animateScenery, drawScenery, isCanvasLent } from "../../world/scenery/scenery";
import { stage } from "../../world/stage";
import { PadUse, script } from "../../world/state";
import { showLandmark } from "../../world/text/names";
import { padUse, tickWorld } from "../../world/world";
import { isOnTop, isOpen, openForText } from "../kit";
import { columns, fill, put, putTiles, style } from "../kit/grid";
import { notePadUse, steerBy, steeredPad, stopSteering } from "./steering";

/** In thirds of a millisecond. */
const TICK_THIRDS: u32 = 100;
/** After a longer hold-up, such as a save, the world goes on from where it was instead of hurrying. */
const MOST_TICKS_AT_ONCE: u32 = 3;
/** With no key for so long the world stands still, so that a device can sleep. A T-Deck's panel is dark by then. */
const DEVICE_PATIENCE_MILLIS: u32 = 60_000;
const PATIENCE_MILLIS: u32 = 300_000;
const LONGEST_SIGN: i32 = 30;

const sign: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_SIGN), LONGEST_SIGN);
let signedLandmark: u32 = 0;

let onRequest: Task | null = null;
let drawOver: Task | null = null;
let isTurning: bool = false;
let isTicking: bool = false;
/** The last screen had the world in it. */
let wasSeen: bool = false;
let lastKeyAt: u32 = 0;
/** When the last tick was due, in thirds of a millisecond. It wraps. */
let lastTickAt: u32 = 0;

/**
 * `answer` runs whenever the world has a `request` and no screen lies over this one: it opens one, or answers at once.
 * `overlay` draws over the world, also while another screen has this one drawn below it.
 */
export function openWalking(answer: Task, overlay: Task | null = null): void {
  onRequest = answer;
  drawOver = overlay;
  signedLandmark = 0;
  stopSteering();
  rouseWorld();
  // Letters come as they are, since a capital means more than a small one.
  openForText(drawWalking, steerBy);
}

/** For the stack's functions, such as `backTo` and `closeFrom`. */
export function drawWalking(): void {
  wasSeen = true;
  putTiles(CANVAS);
  if (stage.signTicks !== 0 && stage.fade === 0) drawSign();
  const overlay = drawOver;
  if (overlay) overlay();
}

function drawSign(): void {
  const look = style(Colour.Paper, Colour.Forest);
  const left = (columns - sign.length) >> 1;
  fill(left - 1, 1, sign.length + 2, 1, look);
  put(left, 1, sign, look);
}

/** Turning and saving are a script and a request too, but no surprise to the player. */
function hasInterrupted(): bool {
  if (padUse !== PadUse.Unread) isTurning = padUse === PadUse.Turned;
  if (request.kind !== Ask.Nothing) return request.kind !== Ask.Save;
  return stage.fadeTarget !== 0 || (script.isActive && !isTurning);
}

function followPad(): void {
  notePadUse(padUse);
  if (hasInterrupted()) stopSteering();
}

function tickOnce(): void {
  // Under a screen that the world did not ask for, it waits.
  if (isOnTop(drawWalking)) {
    tickWorld(steeredPad());
    followPad();
  } else if (request.kind !== Ask.Nothing) tickWorld(0);
  animateScenery();
}

function tick(): void {
  isTicking = false;
  if (!isOpen(drawWalking)) return;
  const due: u32 = (3 * clock() - lastTickAt) / TICK_THIRDS;
  lastTickAt += due * TICK_THIRDS;
  for (let left = due > MOST_TICKS_AT_ONCE ? 1 : due; left > 0; left--) tickOnce();
}

/** Comes before each key. */
export function rouseWorld(): void {
  lastKeyAt = clock();
}

/** Comes before each screen is drawn, since drawing may not read the ROM. */
export function followWorld(): void {
  wasSeen = false;
  setJourneying(isOpen(drawWalking));
  const answer = onRequest;
  if (answer && isOnTop(drawWalking) && request.kind !== Ask.Nothing) {
    // A save holds up a pass, which then goes on to read the pad that it began with.
    const isSave = request.kind === Ask.Save;
    answer();
    if (isSave) followPad();
  }
  if (!isOpen(drawWalking) || (isCanvasLent && !isOnTop(drawWalking))) return;
  drawScenery();
  if (stage.landmark !== signedLandmark) showLandmark(stage.landmark, sign.clear());
  signedLandmark = stage.landmark;
}

function isDozing(): bool {
  const isAtRest = padUse === PadUse.Idle || !isOnTop(drawWalking);
  return isAtRest && millisUntil(lastKeyAt, boardHas(Feature.Dimmer) ? DEVICE_PATIENCE_MILLIS : PATIENCE_MILLIS) === 0;
}

/** Comes after each screen is drawn. */
export function keepWalking(): void {
  if (isTicking || !wasSeen || isDozing()) return;
  isTicking = true;
  const passed = min<u32>(3 * clock() - lastTickAt, TICK_THIRDS);
  wakeIn((TICK_THIRDS - passed + 2) / 3, tick);
}
