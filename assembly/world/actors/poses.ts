// Which arrangement of tiles shows an actor.

import { ABSENT, ACTOR_COUNT, Actor, ActorFlag, actorAt, Gesture } from "../actor";
import { SpriteId } from "../facts";
import { Saved } from "../fields";
import { saved } from "../saved";

/** Rows of `Rom.Poses`. The first sixteen are four frames of a walk for each direction. */
export const enum Pose {
  SecondFrame = 4,
  Fishing = 16,
  Emote = 20,
  Shadow,
  AsymmetricDoll,
  SymmetricDoll,
  Wriggling,
  Dust = 28,
  Grass = 30,
  Count = 32,
}

/** The directions of a spin, two bits each. */
const SPIN_ORDER: u32 = 0b10_01_11_00;

function stride(actor: Actor, frames: u8, shift: u8): u32 {
  if (actor.has(ActorFlag.Sliding)) return actor.facing << 2;
  actor.frame = (actor.frame + frames) & ((4 << shift) - 1);
  return (actor.facing << 2) | (actor.frame >> shift);
}

/** The frame's high half counts the quarters of a turn, and its low half the ticks of one. */
function spin(actor: Actor): u32 {
  actor.frame = (actor.frame & 15) < 3 ? actor.frame + 1 : (actor.frame + 0x10) & 0x30;
  actor.heading = <u8>(((SPIN_ORDER >> (2 * ((actor.frame >> 4) & 3))) & 3) << 2);
  return actor.heading;
}

function stillPose(actor: Actor): u32 {
  const gesture: Gesture = actor.gesture;
  if (gesture === Gesture.Fish) return Pose.Fishing + actor.facing;
  if (gesture === Gesture.Emote) return Pose.Emote;
  if (gesture === Gesture.Bounce) return 0;
  if (gesture === Gesture.SymmetricDoll) return Pose.SymmetricDoll;
  if (gesture === Gesture.AsymmetricDoll) return Pose.AsymmetricDoll;
  if (gesture === Gesture.BigDoll) {
    const doll: SpriteId = saved(Saved.VariableSprites + SpriteId.BigDoll - SpriteId.FirstVariable);
    return doll === SpriteId.BigSnorlax || doll === SpriteId.BigLapras ? Pose.SymmetricDoll : Pose.AsymmetricDoll;
  }
  const isPerson = gesture >= Gesture.Stand && gesture <= Gesture.Spin;
  return isPerson || gesture === Gesture.Wriggle || gesture === Gesture.Fall ? actor.facing << 2 : ABSENT;
}

function livePose(actor: Actor): u32 {
  const gesture: Gesture = actor.gesture;
  if (gesture === Gesture.Stand) return actor.pose & 1 ? stride(actor, 1, 2) : actor.facing << 2;
  if (gesture === Gesture.Step) return stride(actor, 1, 2);
  if (gesture === Gesture.Bump) return stride(actor, 1, 3);
  if (gesture === Gesture.Fall) return stride(actor, 2, 2);
  if (gesture === Gesture.Spin) return spin(actor);
  if (gesture === Gesture.Flicker) return spin(actor) | ABSENT;
  if (gesture === Gesture.Shadow) return Pose.Shadow;
  if (gesture === Gesture.Bounce) return ++actor.frame & 8 ? Pose.SecondFrame : 0;
  if (gesture === Gesture.Wriggle) return Pose.Wriggling + ((++actor.frame >> 2) & 3);
  if (gesture === Gesture.Dust) return Pose.Dust + ((++actor.frame >> 1) & 1);
  if (gesture === Gesture.Grass) return Pose.Grass + ((++actor.frame >> 2) & 1);
  return stillPose(actor);
}

/** The cartridge also hides one that is out of its range, which a larger screen still shows. */
export function animate(actor: Actor): void {
  if (actor.has(ActorFlag.Invisible)) actor.pose = <u8>ABSENT;
  else actor.pose = <u8>(actor.has(ActorFlag.Frozen | ActorFlag.OutOfRange) ? stillPose(actor) : livePose(actor));
}

/** For while the world waits, so that what a script has just done can be seen. */
export function poseAllStill(): void {
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.sprite !== 0) actor.pose = <u8>(actor.has(ActorFlag.Invisible) ? ABSENT : stillPose(actor));
  }
}
