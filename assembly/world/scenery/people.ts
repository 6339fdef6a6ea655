// Who is drawn. The cartridge gives an actor only to those near its small screen, so everybody else whom the panel can
// show, on this map or a neighbouring one, stands at home as the map lists them.

import { SpriteLook } from "../../compositor/layer";
import {
  ACTOR_COUNT,
  Actor,
  ActorFlag,
  actorAt,
  actorOf,
  Gesture,
  hero,
  isHidden,
  MapObject,
  OBJECT_COUNT,
  objectAt,
  TILE_PIXELS,
} from "../actor";
import { BehaviourField, EFFECT_PALETTE, isAbsent, traitOf } from "../actors/cast";
import { animate, Pose } from "../actors/poses";
import { Direction, stepX, stepY } from "../direction";
import { isRustling } from "../ground";
import { EntryBytes, groundAt, objectsOf } from "../map";
import { romByte, romBytes } from "../rom";
import { Spectacle, stage } from "../stage";
import { cameraX, cameraY } from "./camera";
import { drawFigure, isInView, OWN_PALETTE, WADING } from "./figures";
import { NEIGHBOUR_COUNT, neighbouringMap } from "./surroundings";

/** A sprite stands this many pixels above its step. */
const LIFT: i32 = 4;
const EFFECT_SPRITE: u32 = 0xff;
/** How many pixels a tick the player rises or comes down with Fly, and for how many ticks they are in view. */
const FLIGHT_SPEED: i32 = 8;
const FLIGHT_TICKS_IN_VIEW: i32 = 18;
/** Somebody who loses an actor further than this from home is at home at once. */
const LONGEST_WAY_HOME: i32 = 3 * TILE_PIXELS;

/** Where one is drawn who has no actor, in an actor's pixels. */
@unmanaged
class Bystander {
  x: i32;
  y: i32;

  /** Most are not, and need no pose worked out. */
  get isInView(): bool {
    return isInView(this.x - cameraX, this.y - LIFT - cameraY);
  }
}

const MOST_BYSTANDERS: u32 = (1 + NEIGHBOUR_COUNT) * OBJECT_COUNT;
const BYSTANDERS: usize = memory.data(MOST_BYSTANDERS * offsetof<Bystander>(), 4);
/** The objects of the bystanders that follow this map's own. */
const OUTSIDERS: usize = memory.data(NEIGHBOUR_COUNT * OBJECT_COUNT * offsetof<MapObject>(), 2);
const understudy: Actor = changetype<Actor>(memory.data(offsetof<Actor>(), 4));
let bystanderCount: u32 = OBJECT_COUNT;
let ticks: u32 = 0;

function bystanderAt(number: u32): Bystander {
  return changetype<Bystander>(BYSTANDERS + number * offsetof<Bystander>());
}

function outsiderAt(number: u32): MapObject {
  return changetype<MapObject>(OUTSIDERS + (number - OBJECT_COUNT) * offsetof<MapObject>());
}

function sendHome(number: u32, object: MapObject, left: i32, top: i32): void {
  bystanderAt(number).x = (2 * left + object.x) * TILE_PIXELS;
  bystanderAt(number).y = (2 * top + object.y) * TILE_PIXELS;
}

export function loadBystanders(): void {
  for (let number: u32 = 1; number < OBJECT_COUNT; number++) sendHome(number, objectAt(number), 0, 0);
  bystanderCount = OBJECT_COUNT;
  for (let direction: u32 = 0; direction < NEIGHBOUR_COUNT; direction++) {
    const neighbour = neighbouringMap(direction);
    if (neighbour.id === 0) continue;
    const list = objectsOf(neighbour.id);
    for (let index: u32 = 0; index < min(romByte(list), OBJECT_COUNT); index++) {
      const object = outsiderAt(bystanderCount);
      romBytes(
        list + 1 + index * EntryBytes.Object,
        changetype<usize>(object) + offsetof<MapObject>("sprite"),
        EntryBytes.Object,
      );
      if (!isAbsent(object)) sendHome(bystanderCount++, object, neighbour.left, neighbour.top);
    }
  }
}

/** The cartridge puts a wanderer back home when it drops the actor. That is in view here, so they walk there. */
export function moveBystanders(): void {
  ticks++;
  for (let number: u32 = 1; number < OBJECT_COUNT; number++) {
    const bystander = bystanderAt(number);
    const object = objectAt(number);
    const actor = actorOf(number);
    const across = <i32>object.x * TILE_PIXELS - bystander.x;
    const down = <i32>object.y * TILE_PIXELS - bystander.y;
    if (actor) {
      bystander.x = actor.pixelX;
      bystander.y = actor.pixelY;
    } else if (abs(across) + abs(down) > LONGEST_WAY_HOME || isHidden(number)) sendHome(number, object, 0, 0);
    else if (across !== 0) bystander.x += across > 0 ? 1 : -1;
    else if (down !== 0) bystander.y += down > 0 ? 1 : -1;
  }
}

/** The pose that an actor would have by now. */
function poseOf(gesture: u32, facing: u32): u32 {
  understudy.gesture = <u8>gesture;
  understudy.facing = facing;
  understudy.frame = <u8>ticks;
  understudy.pose = 0;
  animate(understudy);
  return understudy.pose;
}

function restingPose(object: MapObject): u32 {
  return poseOf(traitOf(object.behaviour, BehaviourField.Gesture), traitOf(object.behaviour, BehaviourField.Facing));
}

function heightOf(actor: Actor): i32 {
  if (actor !== hero) return LIFT;
  if (stage.spectacle === Spectacle.FlyAway)
    return LIFT + FLIGHT_SPEED * max(FLIGHT_TICKS_IN_VIEW - stage.spectacleTicks, 0);
  return stage.spectacle === Spectacle.FlyIn ? LIFT + FLIGHT_SPEED * stage.spectacleTicks : LIFT;
}

function drawActor(actor: Actor): void {
  // The cartridge does not move the limbs of one that is out of its range.
  const isStiff =
    actor.has(ActorFlag.OutOfRange) && !actor.has(ActorFlag.Invisible | ActorFlag.Frozen | ActorFlag.Sliding);
  const pose = isStiff && actor.gesture === Gesture.Step ? poseOf(Gesture.Step, actor.facing) : <u32>actor.pose;
  const covering =
    (actor.has(ActorFlag.InGrass) ? WADING : 0) | (actor.has(ActorFlag.UnderTiles) ? SpriteLook.BehindGround : 0);
  drawFigure(
    actor.sprite === EFFECT_SPRITE ? 0 : actor.sprite,
    pose,
    actor.pixelX + actor.offsetX - cameraX,
    actor.pixelY + actor.offsetY - heightOf(actor) - cameraY,
    (actor.palette & SpriteLook.Palette) | covering,
  );
}

function drawActors(priority: u32): void {
  for (let index: u32 = 0; index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.sprite !== 0 && (actor.flags & (ActorFlag.LowPriority | ActorFlag.HighPriority)) === priority)
      drawActor(actor);
  }
}

function drawBystander(bystander: Bystander, object: MapObject, pose: u32, covering: u32): void {
  const palette = object.kind >> 4 ? (object.kind >> 4) & SpriteLook.Palette : OWN_PALETTE;
  drawFigure(object.sprite, pose, bystander.x - cameraX, bystander.y - LIFT - cameraY, palette | covering);
}

function drawOwnBystander(number: u32): void {
  const object = objectAt(number);
  const bystander = bystanderAt(number);
  if (object.sprite === 0 || !bystander.isInView || isHidden(number) || actorOf(number)) return;
  // On the console's screen, whoever has no actor is not meant to be seen.
  if (<u32>(<i32>object.x - hero.x + 4) <= 9 && <u32>(<i32>object.y - hero.y + 4) <= 8) return;
  const across = <i32>object.x * TILE_PIXELS - bystander.x;
  const down = <i32>object.y * TILE_PIXELS - bystander.y;
  const way = across ? (across < 0 ? Direction.Left : Direction.Right) : down < 0 ? Direction.Up : Direction.Down;
  const isInGrass = isRustling(groundAt(object.x, object.y));
  drawBystander(
    bystander,
    object,
    across | down ? poseOf(Gesture.Step, way) : restingPose(object),
    isInGrass ? WADING : 0,
  );
}

/** Over what a field move is clearing or shaking. */
function drawDust(): void {
  const x = hero.pixelX + stepX(hero.facing) * TILE_PIXELS - cameraX;
  const y = hero.pixelY + stepY(hero.facing) * TILE_PIXELS - cameraY;
  drawFigure(0, Pose.Dust + ((ticks >> 1) & 1), x, y, EFFECT_PALETTE);
}

export function drawPeople(): void {
  if (stage.hidesActors) return;
  if (stage.spectacle >= Spectacle.Cut && stage.spectacle <= Spectacle.Headbutt) drawDust();
  drawActors(ActorFlag.HighPriority);
  drawActors(0);
  drawActors(ActorFlag.LowPriority);
  for (let number: u32 = 1; number < OBJECT_COUNT; number++) drawOwnBystander(number);
  for (let number = OBJECT_COUNT; number < bystanderCount; number++) {
    const bystander = bystanderAt(number);
    if (bystander.isInView) drawBystander(bystander, outsiderAt(number), restingPose(outsiderAt(number)), 0);
  }
}
