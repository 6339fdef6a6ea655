// Turns the pad and the ground into the player's next movement.

import { ABSENT, ActorFlag, ActorKind, hero } from "./actor";
import { Movement } from "./actors/movement";
import { dressHero } from "./actors/sprites";
import { actorOn } from "./actors/steps";
import { Direction, NO_DIRECTION, stepX, stepY } from "./direction";
import { BikeBit, Travel } from "./facts";
import { Saved } from "./fields";
import { isSurfing } from "./flags";
import {
  carpetFor,
  Footing,
  footingOf,
  Ground,
  GroundKind,
  isEntrance,
  isGround,
  isOfKind,
  isWarpGround,
  sidesOf,
} from "./ground";
import { entryAt, entryOf, map, romMap } from "./map";
import { romByte } from "./rom";
import { saved, savedBit, savedWide, setSaved } from "./saved";
import { Tune, world } from "./state";

export const enum Gait {
  Stands,
  /** Or bumps, or jumps. */
  Steps,
  /** The ground moves the player, or the player leaves the water. No button counts. */
  Carried,
  Turns,
  Warps,
  Whirls,
}

/** A warp with this number leads back to `Saved.BackupWarp`. */
export const BACKUP_WARP: u32 = 0xff;
const DIRECTION_BITS: u32 = 15;

/** Readies the warp that the player stands on, if there is one. */
export function findWarp(): bool {
  const number = isWarpGround(hero.ground) ? entryAt(map.warps, hero.x, hero.y) : 0;
  if (number === 0) return false;
  const warp = entryOf(map.warps, number);
  const target = romByte(warp + 2);
  world.nextWarp = target === BACKUP_WARP ? savedWide(Saved.BackupWarp, 3) : (target << 16) | romMap(warp + 3);
  world.lastWarp = (number << 16) | map.id;
  return true;
}

export function isSliding(): bool {
  if (world.momentum === NO_DIRECTION) return false;
  return isGround(hero.ground, Ground.Ice) || saved(Saved.Travel) === <u32>Travel.Skates;
}

function go(movement: Movement, direction: u32, gait: Gait = Gait.Steps): Gait {
  world.nextMovement = <u8>(movement + direction);
  world.momentum = <u8>direction;
  return gait;
}

/** Stands, or bumps. */
export function stay(movement: Movement = Movement.Sleep): void {
  world.nextMovement = <u8>movement;
  world.momentum = <u8>NO_DIRECTION;
}

/** Currents and conveyors count right, left, up and down. */
function pullOf(ground: u32): u32 {
  let pull = NO_DIRECTION;
  if (isOfKind(ground, GroundKind.Current)) pull = ground & 3;
  else if (isOfKind(ground, GroundKind.Conveyor)) pull = (ground & 7) - 1;
  else if (isOfKind(ground, GroundKind.OtherConveyor)) pull = ground & 7;
  else if (isEntrance(ground)) return Direction.Down;
  return pull <= <u32>Direction.Right ? Direction.Right - pull : NO_DIRECTION;
}

/** Walking into a boulder with Strength in use pushes it. */
function meetsActor(direction: u32): bool {
  const actor = actorOn(hero.x + stepX(direction), hero.y + stepY(direction), hero);
  if (!actor) return false;
  if (savedBit(Saved.BikeFlags, BikeBit.Strength) && actor.walking === ABSENT && actor.palette & ActorKind.Boulder) {
    actor.mark(ActorFlag.Pushed, true);
    actor.range = (actor.range & 0xfc) | <u8>direction;
  }
  return true;
}

function canEnter(direction: u32): bool {
  const footing = footingOf(world.around[direction]);
  if (((world.barredWays >> <u8>direction) & 1) !== 0) return false;
  return (footing === Footing.Land || (footing === Footing.Water && isSurfing())) && !meetsActor(direction);
}

function swim(direction: u32): Gait {
  if (footingOf(world.around[direction]) === Footing.Water) return go(Movement.Step, direction);
  setSaved(Saved.Travel, Travel.Foot);
  dressHero();
  world.tune = Tune.None;
  return go(Movement.Step, direction, Gait.Carried);
}

function stepOnLand(direction: u32): Gait {
  if (isGround(hero.ground, Ground.Ice)) return go(Movement.FastSlide, direction);
  const climbs = savedBit(Saved.BikeFlags, BikeBit.Downhill) && direction !== <u32>Direction.Down;
  return go(saved(Saved.Travel) !== <u32>Travel.Foot && !climbs ? Movement.FastStep : Movement.Step, direction);
}

function head(direction: u32): Gait {
  if (world.momentum === NO_DIRECTION && hero.facing !== direction) return go(Movement.Turn, direction, Gait.Turns);
  if (canEnter(direction)) return isSurfing() ? swim(direction) : stepOnLand(direction);
  if (!isSurfing()) {
    if (isOfKind(hero.ground, GroundKind.Ledge) && ((sidesOf(hero.ground) >> direction) & 1) !== 0)
      return go(Movement.Jump, direction);
    if (hero.ground === carpetFor(direction) && hero.facing === direction && findWarp()) {
      stay();
      return Gait.Warps;
    }
  }
  stay(Movement.Bump);
  return Gait.Steps;
}

/** Whether a slide or a slope has just ended against something. On a slope the player then still turns to face it. */
export function hasRunAground(): bool {
  if (world.nextMovement !== Movement.Bump) return false;
  return !savedBit(Saved.BikeFlags, BikeBit.Downhill) || hero.facing === <u32>Direction.Down;
}

export function steer(pad: u32): Gait {
  world.nextMovement = <u8>Movement.Sleep;
  if (isGround(hero.ground, Ground.Whirlpool)) return Gait.Whirls;
  const pull = pullOf(hero.ground);
  if (pull !== NO_DIRECTION) return go(Movement.Step, pull, Gait.Carried);
  if (isSliding()) return head(world.momentum);
  if ((pad & DIRECTION_BITS) !== 0) return head(ctz(pad));
  if (savedBit(Saved.BikeFlags, BikeBit.Downhill)) return head(Direction.Down);
  stay();
  return Gait.Stands;
}
