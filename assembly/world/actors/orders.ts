// Carries out the movements that a script, a leader or the pad gives an actor.

import { ABSENT, Actor, ActorFlag, Behaviour, Gesture, hero, Motion } from "../actor";
import { Saved } from "../fields";
import { isRustling } from "../ground";
import { saved, setSaved } from "../saved";
import { world } from "../state";
import { dismiss, dismissEffects, ownBehaviour, summonEffect } from "./cast";
import { passToFollower } from "./following";
import { Movement } from "./movement";
import { beginStep, leaveGrass } from "./steps";

const STEP_KIND_BYTES: u32 = 12;
const WRIGGLE_TICKS: u32 = 24;
/** No list has so many movements that take no time, unless it loops for ever. */
const MOST_AT_ONCE: u32 = 64;

export function rest(actor: Actor, ticks: u32, gesture: Gesture = Gesture.Stand, motion: Motion = Motion.Sleep): void {
  actor.duration = <u8>ticks;
  actor.gesture = <u8>gesture;
  actor.motion = <u8>motion;
  actor.walking = <u8>ABSENT;
}

function setOff(actor: Actor, walking: u32, gesture: Gesture): void {
  beginStep(actor, walking);
  leaveGrass(actor);
  actor.gesture = <u8>gesture;
  actor.motion = <u8>(actor === hero ? Motion.HeroWalk : Motion.Walk);
}

export function walkOn(actor: Actor, walking: u32): void {
  setOff(actor, walking, Gesture.Step);
  if (isRustling(actor.ground)) summonEffect(Behaviour.Grass, actor);
}

function jump(actor: Actor, walking: u32): void {
  setOff(actor, walking, Gesture.Step);
  actor.height = 0;
  actor.mark(ActorFlag.InGrass, false);
  actor.motion = <u8>(actor === hero ? Motion.HeroJump : Motion.Jump);
  summonEffect(Behaviour.Shadow, actor);
}

function obeyDirection(actor: Actor, movement: Movement): void {
  const heading = <u8>((movement & 3) << 2);
  const walking = <u32>(movement - Movement.SlowStep) % STEP_KIND_BYTES;
  if (movement < Movement.Turn) {
    actor.heading = heading;
    rest(actor, actor.duration, Gesture.Stand, actor.motion);
  } else if (movement < Movement.SlowStep) {
    actor.note = heading;
    actor.gesture = <u8>Gesture.Step;
    actor.motion = <u8>Motion.Turn;
  } else if (movement < Movement.Slide) walkOn(actor, walking);
  else if (movement < Movement.SlowJump)
    setOff(actor, walking, movement < Movement.Spin ? Gesture.Stand : Gesture.Spin);
  else jump(actor, walking);
}

function endList(actor: Actor): void {
  actor.behaviour = <u8>ownBehaviour(actor);
  actor.progress = 0;
  actor.motion = <u8>Motion.Deciding;
  world.isMovingByScript = false;
}

/** Returns false for one that is not among those that take no time. */
function obeyAtOnce(actor: Actor, movement: Movement, next: (actor: Actor) => Movement): bool {
  if (movement <= Movement.StartSliding) actor.mark(ActorFlag.Sliding, movement === Movement.StartSliding);
  else if (movement <= Movement.FixFacing) actor.mark(ActorFlag.FixedFacing, movement === Movement.FixFacing);
  else if (movement <= Movement.Hide) actor.mark(ActorFlag.Invisible, movement === Movement.Hide);
  else if (movement === Movement.Loop) actor.progress = 0;
  else if (movement === Movement.HideEmote) dismissEffects();
  else if (movement === Movement.ShowEmote) summonEffect(Behaviour.Emote, actor);
  else if (movement === Movement.Quake) summonEffect(Behaviour.Earthquake, actor, next(actor));
  else return false;
  return true;
}

function obeyEnding(actor: Actor, movement: Movement, next: (actor: Actor) => Movement): void {
  if (movement === Movement.Stop) {
    actor.gesture = <u8>Gesture.Stand;
    actor.motion = <u8>Motion.Stand;
  } else if (movement === Movement.Vanish) {
    if (saved(Saved.Leader) === actor.index) setSaved(Saved.Leader, ABSENT);
    if (actor !== hero) dismiss(actor);
  } else {
    const ticks = movement === Movement.SleepAndEnd ? next(actor) : 0;
    endList(actor);
    if (ticks !== 0) rest(actor, ticks, actor.gesture);
  }
  world.isMovingByScript = false;
}

function obeyFeat(actor: Actor, movement: Movement, next: (actor: Actor) => Movement): void {
  if (movement <= Movement.Fall) actor.motion = <u8>(Motion.TeleportAway + movement - Movement.TeleportAway);
  else if (movement === Movement.Rise) actor.motion = <u8>Motion.Rise;
  else if (movement === Movement.Bump) rest(actor, 1, Gesture.Bump, Motion.Bump);
  else if (movement === Movement.Bite) rest(actor, 0, Gesture.Fish, Motion.Bite);
  else if (movement === Movement.CastRod) rest(actor, 0, Gesture.Fish, Motion.Deciding);
  else if (movement === Movement.Wriggle) rest(actor, WRIGGLE_TICKS, Gesture.Wriggle);
  else if (movement === Movement.Shatter) rest(actor, next(actor), Gesture.Stand, Motion.Shatter);
  else if (movement === Movement.Dig || movement === Movement.Surface) {
    actor.frame = <u8>(actor.facing << 4);
    rest(actor, next(actor), Gesture.Spin, movement === Movement.Dig ? Motion.Sleep : Motion.Surface);
  } else endList(actor);
}

/** Takes movements from `next` up to one that takes time. */
export function obey(actor: Actor, next: (actor: Actor) => Movement): void {
  for (let count: u32 = 0; count < MOST_AT_ONCE; count++) {
    const movement = next(actor);
    passToFollower(actor, movement);
    if (movement < Movement.StopSliding) obeyDirection(actor, movement);
    else if (obeyAtOnce(actor, movement, next)) continue;
    else if (movement < Movement.LongSleep) rest(actor, movement - Movement.Sleep + 1);
    else if (movement === Movement.LongSleep) rest(actor, next(actor));
    else if (movement <= Movement.Stop) obeyEnding(actor, movement, next);
    else obeyFeat(actor, movement, next);
    return;
  }
  endList(actor);
}
