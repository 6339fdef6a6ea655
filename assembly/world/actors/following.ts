// One actor walking behind another, and one turning to another.

import { ABSENT, ACTOR_COUNT, Actor, ActorFlag, actorAt, Behaviour, Motion } from "../actor";
import { Direction, NO_DIRECTION, stepX, stepY } from "../direction";
import { Saved } from "../fields";
import { saved, savedAt, setSaved } from "../saved";
import { ownBehaviour } from "./cast";
import { Movement } from "./movement";
import { canSpriteTurn } from "./sprites";

const QUEUE_BYTES: u32 = 5;

function actorIn(field: Saved): Actor | null {
  return saved(field) < ACTOR_COUNT ? actorAt(saved(field)) : null;
}

export function assignBehaviour(actor: Actor, behaviour: u32): void {
  actor.behaviour = <u8>behaviour;
  actor.motion = <u8>Motion.Reset;
}

/** Sideways first. */
export function wayToTile(from: Actor, x: u32, y: u32): u32 {
  if (x !== from.x) return x < from.x ? Direction.Left : Direction.Right;
  if (y === from.y) return NO_DIRECTION;
  return y < from.y ? Direction.Up : Direction.Down;
}

/** Along the longer distance, or else up or down. */
export function wayTowards(from: Actor, to: Actor): u32 {
  const isAcross = abs(<i32>to.x - from.x) > abs(<i32>to.y - from.y);
  return wayToTile(from, isAcross ? to.x : from.x, to.y);
}

export function turnActor(actor: Actor | null, direction: u32): void {
  if (actor && direction !== NO_DIRECTION && canSpriteTurn(actor.sprite) && !actor.has(ActorFlag.FixedFacing))
    actor.facing = direction;
}

function releaseFollower(): void {
  const follower = actorIn(Saved.Follower);
  if (follower) assignBehaviour(follower, ownBehaviour(follower));
  setSaved(Saved.Follower, ABSENT);
}

export function stopFollowing(): void {
  setSaved(Saved.Leader, ABSENT);
  releaseFollower();
}

export function isInProcession(actor: Actor): bool {
  return actor === actorIn(Saved.Leader) || actor === actorIn(Saved.Follower);
}

/** The follower repeats the leader's movements, one behind. */
export function startFollowing(leader: Actor, follower: Actor | null): void {
  setSaved(Saved.Leader, leader.index);
  releaseFollower();
  if (!follower) return;
  assignBehaviour(follower, Behaviour.Following);
  setSaved(Saved.Follower, follower.index);
  const way = wayToTile(follower, leader.x, leader.y);
  if (way !== NO_DIRECTION) setSaved(Saved.FollowQueue, Movement.Step + way);
  setSaved(Saved.FollowCount, way === NO_DIRECTION ? -1 : 0);
}

/** The follower is put beside the leader, and then makes for each tile that the leader leaves. */
export function startTrailing(leader: Actor, follower: Actor): void {
  const way = wayToTile(leader, follower.x, follower.y);
  follower.place(leader.x + stepX(way), leader.y + stepY(way));
  follower.range = <u8>leader.index;
  assignBehaviour(follower, Behaviour.Trailing);
}

export function thawFollowerOf(leader: Actor): void {
  const follower = actorIn(Saved.Follower);
  if (follower && leader === actorIn(Saved.Leader)) follower.mark(ActorFlag.Frozen, false);
}

export function passToFollower(actor: Actor, movement: Movement): void {
  if (saved(Saved.Follower) === ABSENT || actor !== actorIn(Saved.Leader) || movement < Movement.SlowStep) return;
  if (movement === Movement.Sleep || movement === Movement.End) return;
  if (movement === Movement.Stop || movement === Movement.Bump) return;
  const count = min((saved(Saved.FollowCount) + 1) & 0xff, QUEUE_BYTES - 1);
  setSaved(Saved.FollowCount, count);
  setSaved(Saved.FollowQueue + count, movement);
}

export function takeFollowersMovement(): Movement {
  const count = saved(Saved.FollowCount);
  if (count - 1 < QUEUE_BYTES - 1) {
    const movement = saved(Saved.FollowQueue);
    memory.copy(savedAt(Saved.FollowQueue), savedAt(Saved.FollowQueue + 1), count);
    setSaved(Saved.FollowQueue + count, ABSENT);
    setSaved(Saved.FollowCount, count - 1);
    return movement;
  }
  const leader = actorIn(Saved.Leader);
  if (leader && leader.sprite !== 0) return Movement.Sleep;
  setSaved(Saved.Follower, ABSENT);
  return Movement.End;
}
