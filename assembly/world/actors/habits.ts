// What an actor decides to do next, by its behaviour.

import { ABSENT, ACTOR_COUNT, Actor, ActorFlag, actorAt, Behaviour, Gesture, Motion } from "../actor";
import { clockwise, Direction, NO_DIRECTION, opposite, stepX } from "../direction";
import { Ground, isGround } from "../ground";
import { world } from "../state";
import { Chance, randomByte, witness } from "../witness";
import { peek } from "../work";
import { BehaviourField, summonEffect, traitOf } from "./cast";
import { takeFollowersMovement, wayToTile } from "./following";
import { Movement } from "./movement";
import { obey, rest, walkOn } from "./orders";
import { beginStep, cancelStep, canGoOn, halt, leaveGrass } from "./steps";

/** The first byte of a behaviour. Those without a name are in none that a map or a script gives out. */
const enum Habit {
  PaceUpAndDown = 1,
  PaceAcross,
  Wander,
  LookAboutSlowly,
  LookAboutQuickly,
  Stand,
  ObeyPad,
  Follow = 15,
  ObeyScript,
  Boulder,
  Trail,
  Shadow,
  Emote,
  Doll,
  Bounce,
  Quake,
  TurnRight,
  TurnLeft,
  Dust,
  Grass,
}

const LONG_REST: u32 = 0x7f;
const SHORT_REST: u32 = 0x1f;
const TURNING_REST: u32 = 16;

export function restAWhile(actor: Actor, mask: u32 = LONG_REST): void {
  rest(actor, randomByte(Chance.Wandering) & mask);
}

function wander(actor: Actor, habit: Habit): void {
  const drawn = randomByte(Chance.Wandering);
  beginStep(actor, habit === Habit.Wander ? drawn & 3 : (drawn & 1) + 2 * u32(habit === Habit.PaceAcross));
  if (canGoOn(actor)) {
    leaveGrass(actor);
    actor.gesture = <u8>Gesture.Step;
    actor.motion = <u8>Motion.Wander;
    return;
  }
  halt(actor);
  cancelStep(actor);
  restAWhile(actor);
}

function lookAbout(actor: Actor, isQuick: bool): void {
  const facing = randomByte(Chance.Wandering) & 3;
  actor.facing = isQuick && facing === actor.facing ? facing ^ 3 : facing;
  restAWhile(actor, isQuick ? SHORT_REST : LONG_REST);
}

function turnRound(actor: Actor, isClockwise: bool): void {
  if (actor.progress === 0) halt(actor);
  else actor.facing = clockwise(isClockwise ? actor.facing : opposite(actor.facing));
  actor.progress = 2;
  rest(actor, TURNING_REST);
}

function stand(actor: Actor, gesture: Gesture, motion: Motion): void {
  halt(actor);
  actor.gesture = <u8>gesture;
  actor.motion = <u8>motion;
}

/** The player leaves the way of a push in `range`. One on a hole moves no more. */
function yieldToPush(actor: Actor): void {
  actor.walking = <u8>ABSENT;
  if (isGround(actor.ground, Ground.Pit)) actor.progress = 1;
  if (actor.progress !== 0 || !actor.has(ActorFlag.Pushed)) return;
  actor.mark(ActorFlag.Pushed, false);
  beginStep(actor, actor.range & 3);
  if (canGoOn(actor)) {
    summonEffect(Behaviour.Dust, actor);
    leaveGrass(actor);
    actor.motion = <u8>Motion.Slide;
  } else {
    cancelStep(actor);
    actor.walking = <u8>ABSENT;
  }
}

/** The actor that a shadow or the like goes with, or that one trails. */
export function ownerOf(actor: Actor): Actor {
  return actorAt(actor.range % ACTOR_COUNT);
}

function trail(actor: Actor): void {
  const leader = ownerOf(actor);
  const way = leader.walking === ABSENT ? NO_DIRECTION : wayToTile(actor, leader.lastX, leader.lastY);
  if (way === NO_DIRECTION) rest(actor, actor.duration, Gesture.Stand, Motion.Deciding);
  else walkOn(actor, (leader.walking & 0x0c) | way);
}

function track(actor: Actor, gesture: Gesture, ticks: u32, offsetX: i32, offsetY: i32): void {
  stand(actor, gesture, Motion.Track);
  actor.duration = <u8>ticks;
  actor.offsetX = <i8>offsetX;
  actor.offsetY = <i8>offsetY;
}

function accompany(actor: Actor, habit: Habit): void {
  const ticks: u32 = ownerOf(actor).duration;
  const way: Direction = ownerOf(actor).walking & 3;
  const dustY = way === Direction.Down ? -4 : way === Direction.Up ? 8 : 2;
  if (habit === Habit.Shadow) track(actor, Gesture.Shadow, 2 * ticks + 2, 0, way <= Direction.Up ? 14 : 12);
  else if (habit === Habit.Emote) track(actor, Gesture.Emote, 0, 0, -16);
  else if (habit === Habit.Dust) track(actor, Gesture.Dust, 2 * ticks + 2, -6 * stepX(way), dustY);
  else track(actor, Gesture.Grass, ticks - 1, 0, 0);
}

/** `range` has the strength in its top two bits, and the ticks below. */
function quake(actor: Actor): void {
  stand(actor, Gesture.Unseen, Motion.Quake);
  actor.duration = actor.range & 0x3f;
  actor.secondNote = 1 << (actor.range >> 6);
}

function fromPad(_actor: Actor): Movement {
  const movement = world.nextMovement;
  world.nextMovement = <u8>Movement.Sleep;
  return movement;
}

function isRestless(habit: Habit): bool {
  return (habit >= Habit.PaceUpAndDown && habit < Habit.Stand) || habit === Habit.TurnRight || habit === Habit.TurnLeft;
}

function fidget(actor: Actor, habit: Habit): void {
  if (habit <= Habit.Wander) wander(actor, habit);
  else if (habit < Habit.Stand) lookAbout(actor, habit === Habit.LookAboutQuickly);
  else turnRound(actor, habit === Habit.TurnRight);
}

export function decide(actor: Actor): void {
  const habit: Habit = traitOf(actor.behaviour, BehaviourField.Habit);
  actor.stage = 0;
  if (habit === Habit.ObeyPad) obey(actor, fromPad);
  else if (habit === Habit.ObeyScript)
    obey(actor, (mover: Actor): Movement => peek(world.movements + mover.progress++));
  else if (habit === Habit.Follow) obey(actor, (): Movement => takeFollowersMovement());
  else if (habit === Habit.Boulder) yieldToPush(actor);
  else if (isRestless(habit) && !witness.holdsStill) fidget(actor, habit);
  else if (habit === Habit.Stand || isRestless(habit)) {
    cancelStep(actor);
    stand(actor, Gesture.Stand, Motion.Restore);
  } else if (habit === Habit.Trail) trail(actor);
  else if (habit === Habit.Doll) stand(actor, Gesture.SymmetricDoll, Motion.Stand);
  else if (habit === Habit.Bounce) stand(actor, Gesture.Bounce, Motion.Stand);
  else if (habit === Habit.Quake) quake(actor);
  else if (habit >= Habit.Shadow) accompany(actor, habit);
}
