// What the world keeps besides the draft. A refusal puts `world`, `script` and `encounter` back with it.

import { Bytes } from "../core/arrays";
import { BattleType } from "./facts";

/** How a map is entered. Scripts name these, with 0xF0 added. */
export const enum Arrival {
  None,
  Warp,
  Continue,
  Reload,
  Teleport,
  Door,
  Fall,
  Connection,
  LinkReturn,
  Train,
  Submenu,
  BadWarp,
  Fly,
}

/** The bits of the pad. A direction's bit is 1 shifted by its `Direction`. */
export const enum Pad {
  Down = 1,
  Up = 2,
  Left = 4,
  Right = 8,
  Confirm = 16,
  Start = 32,
  Select = 64,
}

/** What became of the pad in the last tick. */
export const enum PadUse {
  /** The player was busy, so a press should be offered again. */
  Unread,
  /** A direction turned the player. Offered again, it takes a step. */
  Turned,
  Taken,
  /** It was empty, and the player stands at rest. */
  Idle,
}

/** What the next pass may set off, as bits. */
export const enum Check {
  Encounter = 1,
  Everything = 0xff,
}

/** What the player's step did in the last pass, as bits. */
export const enum Stride {
  Began = 1,
  Moved = 2,
  Ended = 4,
  InTheAir = 8,
}

/** What the radio was left playing, where that matters. */
export const enum Tune {
  None,
  Flute,
  March,
  Lullaby,
  UnownSignal,
}

@unmanaged
export class World {
  /** The `Ground` on each side of the player, by `Direction`. */
  packedAround: u32;
  /** Each a warp's number above its map. */
  nextWarp: u32;
  lastWarp: u32;
  /** Where the actor that a script moves reads its movements. */
  movements: u32;
  /** A script for the next pass that has no other, or 0. */
  queuedScript: u32;
  /** Presses that a script makes for the player, or 0, and how many frames the present one has had. */
  autopilot: u32;
  autopilotFrames: u32;
  /** When the wait for a call was last counted down, in minutes. */
  callClock: u32;
  contestSeconds: u32;
  /** How the next map is to be entered, if one is. */
  arrival: Arrival;
  tune: Tune;
  callMinutes: u8;
  callRounds: u8;
  spawn: u8;
  /** One more than the way that a script has the player face on arrival, or 0. */
  arrivalFacing: u8;
  checks: u8;
  /** The player is in the middle of a step. */
  isStepping: bool;
  stride: u8;
  strideDirection: u8;
  strideCountdown: u8;
  nextMovement: u8;
  /** The way that the player has just gone, and on ice goes on. `NO_DIRECTION` at rest. */
  momentum: u8;
  /** A bit for each direction that an edge of a tile bars. */
  barredWays: u8;
  isMovingByScript: bool;
  /** An object's number. */
  lastTalked: u8;
  /** The member of the whole party that is being dealt with. */
  slot: u8;
  item: u8;
  quietSteps: u8;
  /** The map's scene was refused, and is not tried again until the player comes back. */
  isSceneBarred: bool;
  isSaveDue: bool;

  @inline
  get around(): Bytes {
    return changetype<Bytes>(this);
  }
}

export const enum ScriptMode {
  Off,
  Reading,
  AwaitingMovement,
  AwaitingPasses,
}

@unmanaged
export class Script {
  /** Its next byte, and the bank that its addresses are in. */
  place: u32;
  bank: u32;
  /** What `repeattext` shows. */
  text: u32;
  /** What a scene has left for after itself, or 0. */
  deferred: u32;
  mode: ScriptMode;
  /** One has begun and not ended. */
  isActive: bool;
  /** It has more to do in this pass. */
  isGoing: bool;
  value: u8;
  delay: u8;
  depth: u8;
}

export const enum BattleResult {
  Won,
  Lost,
  /** Somebody ran. A catch counts as won. */
  Drawn,
  /** These two are added to the others. */
  CaughtCelebi = 0x40,
  FilledBox = 0x80,
}

/** The battle that is being prepared or fought. */
@unmanaged
export class Engagement {
  type: BattleType;
  /** The place of the map's entry for the trainer who was last met. */
  trainer: u32;
  /** Addresses in the map's bank: what a trainer says on losing, and on winning. */
  beatenText: u16;
  victoriousText: u16;
  /** 0 for a wild creature. */
  trainerClass: u8;
  trainerId: u8;
  level: u8;
  /** How far away the trainer stood. */
  distance: u8;
  result: u8;
  wasTrainer: bool;
}

export const WORLD_STATE_BYTES: u32 = offsetof<World>() + offsetof<Script>() + offsetof<Engagement>() + 8;
export const WORLD_STATE: usize = memory.data(WORLD_STATE_BYTES, 4);
export const world: World = changetype<World>(WORLD_STATE);
const SCRIPT: usize = WORLD_STATE + ((offsetof<World>() + 3) & ~3);
export const script: Script = changetype<Script>(SCRIPT);
export const encounter: Engagement = changetype<Engagement>(SCRIPT + ((offsetof<Script>() + 3) & ~3));
