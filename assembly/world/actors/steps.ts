// A step from one tile to the next, and what stands in its way.

import { ABSENT, ACTOR_COUNT, Actor, ActorFlag, ActorKind, actorAt, hero } from "../actor";
import { Direction, opposite, stepX, stepY } from "../direction";
import { Saved } from "../fields";
import { edgesOf, Footing, footingOf, isRustling } from "../ground";
import { groundAt } from "../map";
import { saved } from "../saved";
import { world } from "../state";

/** Four times this is added to a direction in `Actor.walking`. Each is twice as fast as the last. */
export const enum Pace {
  Slow,
  Walk,
  Fast,
}

/** The console's screen, in tiles. Nobody wanders off it. */
const SCREEN_WIDTH: u32 = 10;
const SCREEN_HEIGHT: u32 = 9;
/** Quirk: the test for leaving an edge looks at the wrong byte, so these four kinds hold an actor fast. */
const STICKY_EDGES: u32 = 0b1110_0100;

export function pixelsInTick(actor: Actor): u32 {
  return 1 << ((actor.walking >> 2) & 3);
}

/** Aims at the next tile, by `walking`. */
export function aimStep(actor: Actor): void {
  actor.duration = <u8>(16 / pixelsInTick(actor));
  actor.x = actor.lastX + <u8>stepX(actor.walking & 3);
  actor.y = actor.lastY + <u8>stepY(actor.walking & 3);
  actor.ground = <u8>groundAt(actor.x, actor.y);
}

export function beginStep(actor: Actor, walking: u32): void {
  actor.walking = <u8>walking;
  if (!actor.has(ActorFlag.FixedFacing)) actor.heading = <u8>((walking & 3) << 2);
  aimStep(actor);
}

/** Feet leave the grass as a step begins, and enter it as one ends. */
export function leaveGrass(actor: Actor): void {
  if (!isRustling(actor.ground)) actor.mark(ActorFlag.InGrass, false);
}

export function finishStep(actor: Actor): void {
  actor.lastX = actor.x;
  actor.lastY = actor.y;
  actor.lastGround = actor.ground;
  actor.mark(ActorFlag.InGrass, isRustling(actor.ground));
}

export function cancelStep(actor: Actor): void {
  actor.x = actor.lastX;
  actor.y = actor.lastY;
}

export function halt(actor: Actor): void {
  actor.frame = actor.progress = actor.stage = actor.note = actor.secondNote = 0;
  actor.walking = <u8>ABSENT;
}

/** One that walks is on both of its tiles. */
export function actorOn(x: u32, y: u32, except: Actor): Actor | null {
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.sprite === 0 || actor === except || actor.has(ActorFlag.IsEmote)) continue;
    const side: u32 = actor.palette & ActorKind.Big ? 2 : 1;
    if (x - actor.x < side && y - actor.y < side) return actor;
    if (x === actor.lastX && y === actor.lastY) return actor;
  }
  return null;
}

function isLand(x: u32, y: u32): bool {
  return footingOf(groundAt(x, y)) === Footing.Land;
}

function hasFooting(actor: Actor): bool {
  const direction: u32 = actor.walking & 3;
  const swims = (actor.palette & ActorKind.Swimmer) !== 0;
  if (!swims && actor.has(ActorFlag.IgnoresGround)) return true;
  if (edgesOf(actor.lastGround) !== 0 && ((STICKY_EDGES >> (actor.lastGround & 7)) & 1) !== 0) return false;
  if (!swims && actor.palette & ActorKind.Big) {
    const x = actor.x + u32(direction === <u32>Direction.Right);
    const y = actor.y + u32(direction === <u32>Direction.Down);
    return isLand(x, y) && (direction <= <u32>Direction.Up ? isLand(x + 1, y) : isLand(x, y + 1));
  }
  if (footingOf(actor.ground) !== (swims ? Footing.Water : Footing.Land)) return false;
  return ((edgesOf(actor.ground) >> opposite(direction)) & 1) === 0;
}

function isAtLimit(tile: i32, home: i32, radius: i32): bool {
  return radius !== 0 && abs(tile - home) === radius;
}

/** Whether the step that an actor has begun may be taken. */
export function canGoOn(actor: Actor): bool {
  if (!hasFooting(actor)) return false;
  if (!actor.has(ActorFlag.IgnoresActors) && actorOn(actor.x, actor.y, actor)) return false;
  if (actor.has(ActorFlag.RoamsFreely)) return true;
  if (isAtLimit(actor.x, actor.homeX, actor.radius & 15) || isAtLimit(actor.y, actor.homeY, actor.radius >> 4))
    return false;
  return actor.x - saved(Saved.X) < SCREEN_WIDTH && actor.y - saved(Saved.Y) < SCREEN_HEIGHT;
}

/** Notes the ground under and around the player. As on the cartridge, what changes later goes unnoticed. */
export function senseGround(): void {
  hero.ground = <u8>groundAt(hero.x, hero.y);
  let barred = edgesOf(hero.ground);
  for (let direction: u32 = 0; direction <= <u32>Direction.Right; direction++) {
    const ground = groundAt(hero.x + stepX(direction), hero.y + stepY(direction));
    world.around[direction] = ground;
    barred |= ((edgesOf(ground) >> opposite(direction)) & 1) << direction;
  }
  world.barredWays = <u8>barred;
}
