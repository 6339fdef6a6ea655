// One tick for every actor, and what follows from the player's step.

import { ACTOR_COUNT, Actor, ActorFlag, actorAt, hero, Motion, TILE_PIXELS } from "../actor";
import { NO_DIRECTION, stepX, stepY } from "../direction";
import { Saved } from "../fields";
import { groundAt, keepScreen } from "../map";
import { saved, setSaved } from "../saved";
import { stage } from "../stage";
import { Check, Stride, world } from "../state";
import { dismiss, isInRange, summonNearby } from "./cast";
import { decide } from "./habits";
import { moveOn } from "./motions";
import { animate } from "./poses";
import { finishStep, halt, senseGround } from "./steps";

/** The player notices the new ground so many ticks into a step. */
const SENSING_TICK: u8 = 4;

function tickActor(actor: Actor): void {
  const isNear = isInRange(actor.x, actor.y);
  actor.mark(ActorFlag.OutOfRange, !isNear);
  if (!isNear && !actor.has(ActorFlag.StaysLoaded) && !isInRange(actor.homeX, actor.homeY) && actor !== hero) {
    dismiss(actor);
    return;
  }
  if (actor.motion === Motion.Reset) {
    actor.ground = <u8>groundAt(actor.x, actor.y);
    finishStep(actor);
    halt(actor);
    actor.motion = <u8>Motion.Deciding;
  }
  if (!actor.has(ActorFlag.Frozen)) {
    if (actor.motion === Motion.Deciding) decide(actor);
    if (actor.motion > <u8>Motion.Deciding) moveOn(actor);
  }
  if (actor.sprite !== 0) animate(actor);
}

/** The console's screen has followed the player by a tile, and actors' pixels count from its corner. */
export function shiftCorner(direction: u32): void {
  setSaved(Saved.X, saved(Saved.X) + stepX(direction));
  setSaved(Saved.Y, saved(Saved.Y) + stepY(direction));
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.sprite === 0) continue;
    actor.lowX -= <u8>(stepX(direction) * TILE_PIXELS);
    actor.lowY -= <u8>(stepY(direction) * TILE_PIXELS);
  }
}

function followStride(): void {
  if (world.stride & Stride.Began) world.strideCountdown = SENSING_TICK;
  if (world.strideCountdown !== 0 && --world.strideCountdown === 0) senseGround();
  if ((world.stride & Stride.Ended) === 0) return;
  shiftCorner(world.strideDirection);
  keepScreen();
  summonNearby(world.strideDirection);
  if (world.stride & Stride.InTheAir) return;
  world.checks = <u8>Check.Everything;
  world.isStepping = false;
}

export function moveActors(): void {
  world.stride = 0;
  world.strideDirection = <u8>NO_DIRECTION;
  stage.shake = 0;
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) if (actorAt(index).sprite !== 0) tickActor(actorAt(index));
  world.isStepping = world.stride !== 0;
  if (world.isStepping) followStride();
}
