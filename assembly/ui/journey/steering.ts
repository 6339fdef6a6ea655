// Turns keys into the pad that the world reads once a tick.
//
// Where a board tells of releases, a direction is held as on the console. Elsewhere a press is exactly one step, so that
// nobody overshoots a door, and a few are kept ahead, so that tapping or rolling walks without a stop between steps.

import { boardHas } from "../../core/board";
import { Feature, Key } from "../../platform";
import { hero } from "../../world/actor";
import { clockwise, Direction, NO_DIRECTION, opposite } from "../../world/direction";
import { Pad, PadUse } from "../../world/state";
import { asDirection } from "../kit/keys";

const enum SteeringKey {
  WalkOn = 0x20,
  Item = 0x65,
  Turn = 0x71,
}
const LOWER_CASE_BIT: u32 = 0x20;

/** The step that is next, and the one after it. */
let nextStep: u32 = NO_DIRECTION;
let laterStep: u32 = NO_DIRECTION;
/** The next step is over once the player has turned. */
let mayOnlyTurn: bool = false;
/** A bit of `Pad` for each direction that is held, and the last one to be pressed. */
let held: u32 = 0;
let lastHeld: u32 = 0;
/** The way that the player walks until something stops them, and where the last such step led. */
let course: u32 = NO_DIRECTION;
let lastPlace: u32 = 0;
let button: u32 = 0;

function directionOf(key: u32): u32 {
  key = asDirection(key);
  if (key === Key.Up || key === Key.Down) return key === Key.Up ? Direction.Up : Direction.Down;
  return key === Key.Left ? Direction.Left : key === Key.Right ? Direction.Right : NO_DIRECTION;
}

function walkOn(direction: u32): void {
  course = direction;
  lastPlace = 0;
}

function queueStep(direction: u32, isTurn: bool): void {
  if (nextStep !== NO_DIRECTION && !isTurn && !mayOnlyTurn) laterStep = direction;
  else {
    nextStep = direction;
    laterStep = NO_DIRECTION;
    mayOnlyTurn = isTurn;
  }
}

function pressDirection(direction: u32, isCapital: bool): void {
  if (boardHas(Feature.Releases)) {
    // A tap may be over before the world looks, and a repeat is no tap.
    if ((held & (1 << direction)) === 0) queueStep(direction, true);
    held |= 1 << direction;
    lastHeld = direction;
    course = NO_DIRECTION;
  } else if (isCapital) walkOn(direction);
  else if (course === NO_DIRECTION) queueStep(direction, false);
  else walkOn(direction === opposite(course) ? NO_DIRECTION : direction);
}

export function steerBy(key: u32): void {
  const direction = directionOf(key);
  const wasWalkingOn = course !== NO_DIRECTION;
  if (direction !== NO_DIRECTION) {
    pressDirection(direction, key > <u32>Key.Back && (key & LOWER_CASE_BIT) === 0);
    return;
  }
  course = NO_DIRECTION;
  if (key === Key.Back) button = Pad.Start;
  else if (key === Key.Confirm) button = Pad.Confirm;
  else if ((key | LOWER_CASE_BIT) === SteeringKey.Item) button = Pad.Select;
  else if ((key | LOWER_CASE_BIT) === SteeringKey.Turn) queueStep(clockwise(hero.facing), true);
  else if (key === SteeringKey.WalkOn && !wasWalkingOn)
    walkOn(laterStep !== NO_DIRECTION ? laterStep : nextStep !== NO_DIRECTION ? nextStep : hero.facing);
}

/** It is told whichever screen is on top. */
export function releaseKey(key: u32): void {
  const direction = directionOf(key);
  if (direction !== NO_DIRECTION) held &= ~(1 << direction);
}

/** Forgets the presses that were made ahead, for when something has happened that the player did not expect. */
export function stopSteering(): void {
  nextStep = laterStep = course = NO_DIRECTION;
  button = 0;
}

/** A button comes after the steps that were pressed before it. */
export function steeredPad(): u32 {
  if (nextStep !== NO_DIRECTION) return 1 << nextStep;
  if (button !== 0) return button;
  if (held !== 0) return held & (1 << lastHeld) || held & -held;
  return course === NO_DIRECTION ? 0 : 1 << course;
}

/** Follows each tick that was given `steeredPad`. */
export function notePadUse(use: PadUse): void {
  if (use === PadUse.Unread) return;
  if (nextStep !== NO_DIRECTION) {
    if (use === PadUse.Turned && !mayOnlyTurn) return;
    nextStep = laterStep;
    laterStep = NO_DIRECTION;
    mayOnlyTurn = false;
  } else if (button !== 0) button = 0;
  else if (use === PadUse.Taken) {
    const place: u32 = ((<u32>hero.x) << 8) | hero.y;
    if (place === lastPlace) course = NO_DIRECTION;
    lastPlace = place;
  }
}
