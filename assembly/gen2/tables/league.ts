// The trainers and areas of data/gen2/tables/, read from the pack.
import { FIRST_HAPPINESS, PARTY_LIMIT } from "../../battle/member";
import { TimeOfDay } from "../../core/time-of-day";
import { AREAS, ENCOUNTER_COUNT, TRAINERS, WILD_ITEMS } from "../../generated/league";
import { packRead } from "../../platform";
import { battle, Daylight } from "../battle/state";
import { Build } from "../battle/stats";
import { naturalMoves } from "./learnsets";

@unmanaged
export class ListedMember {
  /** 0 for those of a wild one. */
  packedMoves: u32;
  species: u8;
  level: u8;
  /** Its strongest listed move, which it keeps at any level, or 0. */
  specialMove: u8;
  padding: u8;

  /** As the cartridge would deal them at the build's level. */
  fillMoves(build: Build): void {
    build.packedMoves = this.packedMoves !== 0 ? this.packedMoves : naturalMoves(this.species, build.level);
  }

  /** None of them holds an item. */
  equip(build: Build): void {
    build.happiness = FIRST_HAPPINESS;
  }
}

const TRAINER_BYTES: u32 = offsetof<Trainer>() + PARTY_LIMIT * offsetof<ListedMember>();
const trainerRecord: usize = memory.data(TRAINER_BYTES, 4);

@unmanaged
export class Trainer {
  /** The prize for each level of the last member. */
  pay: u8;
  partySize: u8;
  dvs: u16;

  /** Good until the next call. */
  static of(trainer: u32): Trainer {
    packRead(TRAINERS + trainer * TRAINER_BYTES, trainerRecord, TRAINER_BYTES);
    return changetype<Trainer>(trainerRecord);
  }

  @inline
  member(slot: u32): ListedMember {
    return changetype<ListedMember>(changetype<usize>(this) + offsetof<Trainer>() + slot * offsetof<ListedMember>());
  }

  get topLevel(): u32 {
    let top: u32 = 0;
    for (let slot: u32 = 0; slot < this.partySize; slot++) top = max<u32>(top, this.member(slot).level);
    return top;
  }
}

const heldItemByte: usize = memory.data(1);

@unmanaged
export class Encounter {
  species: u8;
  level: u8;
  chance: u8;

  /** A quarter of them hold an item, and 20 in 256 of those the rare one. */
  heldItem(luck: u32): u8 {
    packRead(WILD_ITEMS + 2 * (<u32>this.species - 1) + <u32>(((luck >> 8) & 0xff) < 20), heldItemByte, 1);
    return (luck & 0xff) < 192 ? 0 : load<u8>(heldItemByte);
  }
}

export const TIME_COUNT: u32 = 3;

const AREA_BYTES: u32 = offsetof<Area>() + ENCOUNTER_COUNT * offsetof<Encounter>();
const areaRecord: usize = memory.data(AREA_BYTES);

@unmanaged
export class Area {
  /** How many open it. */
  badges: u8;
  lowestLevel: u8;
  highestLevel: u8;
  isFished: bool;

  /** Good until the next call. */
  static of(area: u32, time: TimeOfDay): Area {
    packRead(AREAS + (area * TIME_COUNT + time) * AREA_BYTES, areaRecord, AREA_BYTES);
    return changetype<Area>(areaRecord);
  }

  /** What the chances of its encounters add up to. */
  get allChances(): u32 {
    return this.isFished ? 256 : 100;
  }

  @inline
  encounter(index: u32): Encounter {
    return changetype<Encounter>(changetype<usize>(this) + offsetof<Area>() + index * offsetof<Encounter>());
  }
}

/** Tells a new battle what the healing moves and the Lure Ball ask. */
export function setScene(time: TimeOfDay, isWild: bool, area: u32): void {
  battle.daylight = <u8>(time === TimeOfDay.Morning ? Daylight.Morning : Daylight.Day + time);
  battle.isFishing = isWild && Area.of(area, time).isFished;
}
