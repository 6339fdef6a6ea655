// People and things. A map lists up to 15 objects, and each that is near the player has an actor, which moves and is
// drawn. Both lie in the draft, as the cartridge saves them. Their tiles count from `TILE_MARGIN` outside the map.

import { WHOLE_COPY } from "../rules/journey";
import { Saved } from "./fields";
import { saved } from "./saved";

export const ACTOR_COUNT: u32 = 13;
export const OBJECT_COUNT: u32 = 16;
/** No actor, no object, no step, or nothing to draw. */
export const ABSENT: u32 = 0xff;
export const TILE_PIXELS: i32 = 16;

/** The bits of `Actor.flags`. */
export const enum ActorFlag {
  Invisible = 0x01,
  StaysLoaded = 0x02,
  FixedFacing = 0x04,
  Sliding = 0x08,
  IgnoresGround = 0x10,
  RoamsFreely = 0x20,
  IgnoresActors = 0x40,
  IsEmote = 0x80,
  LowPriority = 0x100,
  HighPriority = 0x200,
  Pushed = 0x400,
  InGrass = 0x800,
  Frozen = 0x2000,
  OutOfRange = 0x4000,
  UnderTiles = 0x8000,
}

/** The bits of `Actor.palette` above the palette's three. */
export const enum ActorKind {
  Swimmer = 0x20,
  Boulder = 0x40,
  Big = 0x80,
}

/** Rows of `Rom.Behaviours`. */
export const enum Behaviour {
  Still = 1,
  StandingDown = 6,
  Player = 11,
  Following = 19,
  Scripted = 20,
  BigDollSymmetric = 21,
  Sudowoodo = 23,
  Rock = 24,
  Boulder = 25,
  Trailing = 26,
  Shadow = 27,
  Emote = 28,
  Earthquake = 29,
  BigDollAsymmetric = 32,
  BigDoll = 33,
  Dust = 34,
  Grass = 35,
  Count = 37,
}

/** What an actor is in the middle of. The numbers are saved. */
export const enum Motion {
  Reset,
  Deciding,
  Walk,
  Sleep,
  Stand,
  Restore,
  HeroWalk,
  Wander,
  Jump,
  HeroJump,
  Turn,
  Bump,
  TeleportAway,
  TeleportIn,
  Fall,
  Slide,
  Bite,
  Shatter,
  Surface,
  Track,
  Quake = 21,
  Rise = 25,
}

/** How an actor is animated. The numbers are saved. */
export const enum Gesture {
  Unseen,
  Stand,
  Step,
  Bump,
  Spin,
  Flicker,
  Fish,
  Shadow,
  Emote,
  SymmetricDoll,
  Bounce,
  Wriggle,
  AsymmetricDoll,
  BigDoll,
  Dust,
  Grass,
  Fall,
}

function pixelOf(tile: i32, low: i32, cornerTile: i32): i32 {
  return tile * TILE_PIXELS + <i8>(low - (tile - cornerTile) * TILE_PIXELS);
}

@unmanaged
export class Actor {
  /** 0 in an unused one, and 0xFF in an emote, a shadow, dust or rustling grass. */
  sprite: u8;
  /** The number of its object, or `ABSENT`. */
  object: u8;
  /** Where the console keeps its graphics, which matters only in a written save. */
  firstTile: u8;
  behaviour: u8;
  flags: u16;
  palette: u8;
  /** A direction and four times a speed, or `ABSENT`. */
  walking: u8;
  /** Four times a direction. */
  heading: u8;
  motion: u8;
  duration: u8;
  gesture: u8;
  frame: u8;
  /** Which of the ROM's arrangements of tiles to draw, or `ABSENT`. */
  pose: u8;
  ground: u8;
  lastGround: u8;
  /** During a step, where it leads. */
  x: u8;
  y: u8;
  lastX: u8;
  lastY: u8;
  homeX: u8;
  homeY: u8;
  radius: u8;
  /** The low bytes of its pixels from the corner of the console's screen, as that was when the player last stood. */
  lowX: u8;
  lowY: u8;
  /** Pixels to add when it is drawn, as in a jump. */
  offsetX: i8;
  offsetY: i8;
  /** How far it has read its movements. */
  progress: u8;
  stage: u8;
  note: u8;
  secondNote: u8;
  height: u8;
  /** How far a trainer sees. For a shadow or the like, the actor that it goes with. */
  range: u8;
  spare: u8;
  spareShort: u16;
  spareLong: u32;

  @inline
  has(flag: u32): bool {
    return (this.flags & flag) !== 0;
  }

  mark(flag: u32, isSet: bool): void {
    this.flags = <u16>(isSet ? this.flags | flag : this.flags & ~flag);
  }

  get facing(): u32 {
    return (this.heading >> 2) & 3;
  }

  set facing(direction: u32) {
    this.heading = <u8>((this.heading & 0xf3) | ((direction & 3) << 2));
  }

  /** Of its top left corner, from the same origin as its tile. */
  get pixelX(): i32 {
    return pixelOf(this.x, this.lowX, saved(Saved.X));
  }

  get pixelY(): i32 {
    return pixelOf(this.y, this.lowY, saved(Saved.Y));
  }

  /** Puts it on a tile, pixels and all. */
  place(x: u32, y: u32): void {
    this.x = <u8>x;
    this.y = <u8>y;
    this.lowX = <u8>((x - saved(Saved.X)) * TILE_PIXELS);
    this.lowY = <u8>((y - saved(Saved.Y)) * TILE_PIXELS);
  }

  get index(): u32 {
    return <u32>(changetype<usize>(this) - ACTORS) / offsetof<Actor>();
  }
}
if (offsetof<Actor>() !== 40) ERROR("A format depends on this size");

export const enum ObjectType {
  Script,
  ItemBall,
  Trainer,
}

@unmanaged
export class MapObject {
  /** The index of its actor, or `ABSENT`. */
  actor: u8;
  sprite: u8;
  y: u8;
  x: u8;
  behaviour: u8;
  radius: u8;
  /** 0xFF if `lastHour` is instead a bit for each time of day. */
  firstHour: u8;
  lastHour: u8;
  /** A palette, or 0 for its sprite's, and then in the low half an `ObjectType`. */
  kind: u8;
  sight: u8;
  script: u16;
  /** It is hidden while this event is set. */
  event: u16;
  spare: u16;

  get type(): ObjectType {
    return this.kind & 15;
  }
}
if (offsetof<MapObject>() !== 16) ERROR("A format depends on this size");

const ACTORS: usize = WHOLE_COPY + Saved.Actors - Saved.PlayerId;
const OBJECTS: usize = WHOLE_COPY + Saved.MapObjects - Saved.PlayerId;
const MASKS: usize = WHOLE_COPY + Saved.ObjectMasks - Saved.PlayerId;

/** Actor 0, and object 0's. */
export const hero: Actor = changetype<Actor>(ACTORS);

export function actorAt(index: u32): Actor {
  return changetype<Actor>(ACTORS + index * offsetof<Actor>());
}

/** A map's own are numbered from 1. */
export function objectAt(number: u32): MapObject {
  return changetype<MapObject>(OBJECTS + (number % OBJECT_COUNT) * offsetof<MapObject>());
}

export function actorOf(number: u32): Actor | null {
  const index: u32 = objectAt(number).actor;
  return number < OBJECT_COUNT && index < ACTOR_COUNT ? actorAt(index) : null;
}

/** One that is not hidden and has no actor is only out of range: it stands at home, as it first faces. */
export function isHidden(number: u32): bool {
  return load<u8>(MASKS + (number % OBJECT_COUNT)) !== 0;
}

export function setHidden(number: u32, hides: bool): void {
  store<u8>(MASKS + (number % OBJECT_COUNT), hides ? 0xff : 0);
}
