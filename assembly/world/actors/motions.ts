// One tick of whatever an actor is in the middle of.

import { ABSENT, Actor, ActorFlag, Gesture, hero, Motion, objectAt } from "../actor";
import { stepX, stepY } from "../direction";
import { stage } from "../stage";
import { Stride, world } from "../state";
import { BehaviourField, dismiss, ownBehaviour, traitOf } from "./cast";
import { ownerOf, restAWhile } from "./habits";
import { aimStep, finishStep, pixelsInTick } from "./steps";

const JUMP_HEIGHTS: StaticArray<i8> = [-4, -6, -8, -10, -11, -12, -12, -12, -11, -10, -9, -8, -6, -4, 0, 0];
/** A quarter of a sine, from the top of the screen to the ground. */
const FALL_HEIGHTS: StaticArray<i8> = [-96, -87, -78, -69, -60, -51, -43, -36, -29, -22, -17, -12, -8, -5, -2, -1, 0];
const ACT_TICKS: u8 = 16;
const TURN_TICKS: u8 = 2;
const BITE_TICKS: u8 = 8;
const BELOW_SCREEN: i8 = 0x60;

function hasElapsed(actor: Actor): bool {
  return --actor.duration === 0;
}

function finish(actor: Actor): void {
  actor.motion = <u8>Motion.Deciding;
}

function nextStage(actor: Actor, ticks: u8): void {
  actor.stage++;
  actor.duration = ticks;
}

/** Returns whether the tile is reached. */
function advance(actor: Actor): bool {
  const direction: u32 = actor.walking & 3;
  actor.lowX += <u8>(stepX(direction) * pixelsInTick(actor));
  actor.lowY += <u8>(stepY(direction) * pixelsInTick(actor));
  const hasArrived = hasElapsed(actor);
  if (hasArrived) finishStep(actor);
  if (actor !== hero) return hasArrived;
  world.strideDirection = <u8>direction;
  world.stride |= <u8>(Stride.Moved | (hasArrived ? Stride.Ended : 0));
  return hasArrived;
}

/** The player's steps are in stages of two: one to begin, and one to go on. */
function beginStride(actor: Actor): void {
  if (actor !== hero || (actor.stage & 1) !== 0) return;
  world.stride |= <u8>Stride.Began;
  actor.stage++;
}

function walk(actor: Actor): void {
  beginStride(actor);
  if (!advance(actor)) return;
  if (actor.motion === Motion.Slide) {
    objectAt(actor.object).x = actor.x;
    objectAt(actor.object).y = actor.y;
    actor.mark(ActorFlag.Pushed, false);
  }
  actor.walking = <u8>ABSENT;
  if (actor.motion === Motion.Wander) restAWhile(actor);
  else finish(actor);
}

function leap(actor: Actor): void {
  if (actor === hero && actor.stage === 2) aimStep(actor);
  beginStride(actor);
  actor.offsetY = JUMP_HEIGHTS[(actor.height >> 1) & 15];
  actor.height += <u8>pixelsInTick(actor);
  if (!advance(actor)) return;
  if (actor.stage++ > u8(actor === hero)) {
    finish(actor);
    return;
  }
  actor.mark(ActorFlag.InGrass, false);
  if (actor === hero) world.stride |= <u8>Stride.InTheAir;
  else aimStep(actor);
}

function turn(actor: Actor): void {
  if (actor.stage === 0) {
    actor.walking = <u8>ABSENT;
    actor.frame = 2;
    nextStage(actor, TURN_TICKS);
  }
  if (actor.stage === 1 && hasElapsed(actor)) {
    actor.heading = actor.note;
    nextStage(actor, TURN_TICKS);
  }
  if (actor.stage === 2 && hasElapsed(actor)) finish(actor);
}

function land(actor: Actor): void {
  actor.frame = actor.offsetY = 0;
  finish(actor);
}

function teleportAway(actor: Actor): void {
  actor.gesture = <u8>Gesture.Spin;
  if ((actor.stage & 1) === 0) {
    actor.frame = 0;
    nextStage(actor, ACT_TICKS);
  }
  const isOver = hasElapsed(actor);
  if (actor.stage === 1) {
    if (isOver) actor.stage++;
    return;
  }
  actor.mark(ActorFlag.InGrass, false);
  actor.offsetY = FALL_HEIGHTS[actor.duration & 15];
  if (isOver) finish(actor);
}

function descend(actor: Actor, gesture: Gesture): bool {
  const isOver = hasElapsed(actor);
  actor.gesture = <u8>gesture;
  actor.offsetY = FALL_HEIGHTS[ACT_TICKS - (actor.duration & 15)];
  return isOver;
}

function teleportIn(actor: Actor): void {
  if (actor.stage === 0) {
    actor.gesture = <u8>Gesture.Unseen;
    nextStage(actor, ACT_TICKS);
  } else if (actor.stage === 3) {
    if (hasElapsed(actor)) land(actor);
  } else if (actor.stage === 1 ? hasElapsed(actor) : descend(actor, Gesture.Spin)) nextStage(actor, ACT_TICKS);
}

function fall(actor: Actor): void {
  if (actor.stage === 0) {
    actor.gesture = <u8>Gesture.Unseen;
    nextStage(actor, ACT_TICKS);
  }
  if (actor.stage === 1 && hasElapsed(actor)) nextStage(actor, ACT_TICKS);
  if (actor.stage === 2 && descend(actor, Gesture.Step)) land(actor);
}

function rise(actor: Actor): void {
  actor.gesture = <u8>Gesture.Fall;
  if (actor.stage === 0) nextStage(actor, ACT_TICKS);
  if (!hasElapsed(actor)) return;
  land(actor);
  actor.offsetY = BELOW_SCREEN;
}

function bite(actor: Actor): void {
  if (actor.stage === 0) nextStage(actor, BITE_TICKS);
  actor.offsetY = actor.duration & 1 ? 0 : 1;
  if (hasElapsed(actor)) finish(actor);
}

function flicker(actor: Actor, even: Gesture, odd: Gesture): void {
  actor.gesture = <u8>(actor.duration & 1 ? odd : even);
  if (hasElapsed(actor)) finish(actor);
}

function keepUp(actor: Actor): void {
  const owner = ownerOf(actor);
  actor.lowX = owner.lowX;
  actor.lowY = owner.lowY;
  if (owner.sprite === 0 || (actor.duration !== 0 && hasElapsed(actor))) dismiss(actor);
}

function shake(actor: Actor): void {
  if (hasElapsed(actor)) dismiss(actor);
  else stage.shake = actor.duration & 1 ? -(<i32>actor.secondNote) : actor.secondNote;
}

/** The motions that only scripts bring about. */
function perform(actor: Actor, motion: Motion): void {
  if (motion === Motion.TeleportAway) teleportAway(actor);
  else if (motion === Motion.TeleportIn) teleportIn(actor);
  else if (motion === Motion.Fall) fall(actor);
  else if (motion === Motion.Rise) rise(actor);
  else if (motion === Motion.Bite) bite(actor);
  else if (motion === Motion.Shatter) flicker(actor, Gesture.Stand, Gesture.Unseen);
  else if (motion === Motion.Surface) flicker(actor, Gesture.Spin, Gesture.Flicker);
  else if (motion === Motion.Quake) shake(actor);
  else finish(actor);
}

export function moveOn(actor: Actor): void {
  const motion: Motion = actor.motion;
  if (motion === Motion.Restore || motion === Motion.Stand) {
    if (motion === Motion.Restore && actor.stage === 0) {
      actor.heading = <u8>((traitOf(ownBehaviour(actor), BehaviourField.Facing) & 3) << 2);
      actor.stage++;
    }
    actor.walking = <u8>ABSENT;
  } else if (motion === Motion.Sleep || motion === Motion.Bump) {
    if (hasElapsed(actor)) finish(actor);
  } else if (
    motion === Motion.Walk ||
    motion === Motion.HeroWalk ||
    motion === Motion.Wander ||
    motion === Motion.Slide
  )
    walk(actor);
  else if (motion === Motion.Jump || motion === Motion.HeroJump) leap(actor);
  else if (motion === Motion.Turn) turn(actor);
  else if (motion === Motion.Track) keepUp(actor);
  else perform(actor, motion);
}
