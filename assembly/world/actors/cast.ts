// Gives objects their actors as they come into range, and takes them away.

import {
  ABSENT,
  ACTOR_COUNT,
  Actor,
  ActorFlag,
  actorAt,
  Behaviour,
  hero,
  isHidden,
  MapObject,
  Motion,
  OBJECT_COUNT,
  objectAt,
  setHidden,
} from "../actor";
import { Rom } from "../addresses";
import { Direction } from "../direction";
import { Saved } from "../fields";
import { isEventSet, isShownAsGirl } from "../flags";
import { EntryBytes, map, TILE_MARGIN } from "../map";
import { romByte, romBytes } from "../rom";
import { saved, setSaved } from "../saved";
import { world } from "../state";
import { hourOfDay, period } from "../time";
import { paletteOfSprite } from "./sprites";

/** Where a row of `Rom.Behaviours` holds what. */
export const enum BehaviourField {
  Habit,
  Facing,
  Gesture,
  Flags,
  MoreFlags,
  Kind,
  Bytes,
}

/** Actors are kept within a tile of the console's screen. */
const RANGE_WIDTH: u32 = 12;
const RANGE_HEIGHT: u32 = 11;
const BOYS_PALETTE: u32 = 8;
const GIRLS_PALETTE: u32 = 9;
export const EFFECT_PALETTE: u32 = 5;
const GRASS_PALETTE: u32 = 6;
const ALWAYS: u8 = 0xff;
const NO_EVENT: u32 = 0xffff;

export function traitOf(behaviour: u32, trait: BehaviourField): u32 {
  return romByte(Rom.Behaviours + (behaviour < <u32>Behaviour.Count ? behaviour : 0) * BehaviourField.Bytes + trait);
}

export function isInRange(x: u32, y: u32): bool {
  return ((x + 1 - saved(Saved.X)) & 0xff) < RANGE_WIDTH && ((y + 1 - saved(Saved.Y)) & 0xff) < RANGE_HEIGHT;
}

/** What it goes back to when a script has done with it. */
export function ownBehaviour(actor: Actor): u32 {
  return actor.object === ABSENT ? Behaviour.StandingDown : objectAt(actor.object).behaviour;
}

function equip(actor: Actor, behaviour: u32, palette: u32, x: u32, y: u32): void {
  actor.behaviour = <u8>behaviour;
  actor.heading = <u8>((traitOf(behaviour, BehaviourField.Facing) & 3) << 2);
  actor.gesture = <u8>traitOf(behaviour, BehaviourField.Gesture);
  actor.flags = <u16>(traitOf(behaviour, BehaviourField.Flags) | (traitOf(behaviour, BehaviourField.MoreFlags) << 8));
  actor.palette = <u8>(traitOf(behaviour, BehaviourField.Kind) | palette);
  actor.place(x, y);
  actor.homeX = <u8>x;
  actor.homeY = <u8>y;
  actor.motion = <u8>Motion.Reset;
  actor.pose = <u8>ABSENT;
}

function embody(number: u32, actor: Actor): void {
  const object = objectAt(number);
  const palette = object.kind >> 4 !== 0 ? (<u32>object.kind >> 4) & 7 : paletteOfSprite(object.sprite);
  object.actor = <u8>actor.index;
  actor.object = <u8>number;
  actor.sprite = object.sprite;
  equip(actor, object.behaviour, palette, object.x, object.y);
  actor.radius = ((object.radius + 0x10) & 0xf0) | ((object.radius + 1) & 0x0f);
  actor.range = object.sight;
}

function freeActor(): Actor | null {
  for (let index: u32 = 1; index < ACTOR_COUNT; index++) if (actorAt(index).sprite === 0) return actorAt(index);
  return null;
}

/** Quirk: an object that has an actor already gets a second one. */
export function summon(number: u32): void {
  const actor = freeActor();
  if (!actor || isHidden(number)) return;
  embody(number, actor);
  if (world.isMovingByScript) actor.mark(ActorFlag.Frozen, true);
}

/** A shadow, an emote, dust, stirring grass or an earthquake, which goes with another actor. */
export function summonEffect(behaviour: Behaviour, owner: Actor, range: u32 = owner.index): void {
  const actor = freeActor();
  if (!actor) return;
  actor.sprite = actor.object = <u8>ABSENT;
  equip(actor, behaviour, behaviour === Behaviour.Grass ? GRASS_PALETTE : EFFECT_PALETTE, owner.x, owner.y);
  actor.range = <u8>range;
}

export function dismiss(actor: Actor): void {
  if (actor.object < OBJECT_COUNT) objectAt(actor.object).actor = <u8>ABSENT;
  memory.fill(changetype<usize>(actor), 0, offsetof<Actor>());
}

export function dismissEffects(): void {
  for (let index: u32 = 1; index < ACTOR_COUNT; index++)
    if (actorAt(index).has(ActorFlag.IsEmote)) dismiss(actorAt(index));
}

/** Takes the map's objects from the ROM, and leaves only the player's actor. */
export function readObjects(): void {
  memory.fill(changetype<usize>(actorAt(1)), 0, (ACTOR_COUNT - 1) * offsetof<Actor>());
  memory.fill(changetype<usize>(objectAt(1)), 0, (OBJECT_COUNT - 1) * offsetof<MapObject>());
  for (let number = min(romByte(map.objects), OBJECT_COUNT - 1); number > 0; number--) {
    const object = objectAt(number);
    object.actor = <u8>ABSENT;
    romBytes(map.objects + 1 + (number - 1) * EntryBytes.Object, changetype<usize>(object) + 1, EntryBytes.Object);
  }
}

function isItsTime(object: MapObject): bool {
  if (object.firstHour === ALWAYS) return ((object.lastHour >> <u8>period()) & 1) !== 0;
  const isAfterFirst = hourOfDay() >= object.firstHour;
  const isBeforeLast = hourOfDay() <= object.lastHour;
  return object.firstHour < object.lastHour ? isAfterFirst && isBeforeLast : isAfterFirst || isBeforeLast;
}

export function isAbsent(object: MapObject): bool {
  const hasLeft = object.event !== NO_EVENT && (object.event >> 8 === 0xff || isEventSet(object.event));
  return object.sprite === 0 || !isItsTime(object) || hasLeft;
}

export function hideAbsentees(): void {
  for (let number: u32 = 0; number < OBJECT_COUNT; number++) setHidden(number, isAbsent(objectAt(number)));
}

/** After a step, only those in the row or column that it has brought into range. */
export function summonNearby(walked: u32): void {
  const x = saved(Saved.X) + (walked === <u32>Direction.Left ? -1 : RANGE_WIDTH - 2);
  const y = saved(Saved.Y) + (walked === <u32>Direction.Up ? -1 : RANGE_HEIGHT - 2);
  for (let number: u32 = 1; number < OBJECT_COUNT; number++) {
    const object = objectAt(number);
    if (object.sprite === 0 || object.actor !== ABSENT || !isInRange(object.x, object.y)) continue;
    if (walked > <u32>Direction.Right || (walked <= <u32>Direction.Up ? object.y === <u8>y : object.x === <u8>x))
      summon(number);
  }
}

/** Puts the player on the tile that the draft names. */
export function placeHero(): void {
  hero.place(saved(Saved.X) + TILE_MARGIN, saved(Saved.Y) + TILE_MARGIN);
  objectAt(0).x = hero.lastX = hero.x;
  objectAt(0).y = hero.lastY = hero.y;
}

export function summonHero(): void {
  const object = objectAt(0);
  setSaved(Saved.Leader, ABSENT);
  setSaved(Saved.Follower, ABSENT);
  setSaved(Saved.CentredActor, 0);
  object.sprite = 1;
  object.behaviour = <u8>Behaviour.Player;
  object.radius = object.firstHour = object.lastHour = ALWAYS;
  object.kind = <u8>((isShownAsGirl() ? GIRLS_PALETTE : BOYS_PALETTE) << 4);
  object.event = <u16>NO_EVENT;
  placeHero();
  embody(0, hero);
}

export function freezeActors(areFrozen: bool): void {
  for (let index: u32 = 0; index < ACTOR_COUNT; index++)
    if (actorAt(index).sprite !== 0) actorAt(index).mark(ActorFlag.Frozen, areFrozen);
}
