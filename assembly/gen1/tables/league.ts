// The trainers, areas and prices of data/tables/, read from the pack.
import { PARTY_LIMIT } from "../../battle/member";
import { AREAS, ENCOUNTER_COUNT, FIRST_TRAINERS, PRICES, SCARCE, STOCK, TRAINERS } from "../../generated/league";
import { packRead } from "../../platform";
import { Build } from "../battle/stats";
import { naturalMoves } from "./learnsets";

/** Attack 9 and the rest 8, for every trainer's creature. */
export const TRAINER_DVS: u16 = 0x9888;
const SPECIAL_MOVE_SLOT: u32 = 2;

@unmanaged
export class ListedMember {
  species: u8;
  level: u8;
  /** 0 for none. */
  specialMove: u8;

  /** As the cartridge would deal them at the build's level. */
  fillMoves(build: Build): void {
    build.packedMoves = naturalMoves(this.species, build.level);
    if (this.specialMove !== 0) build.moves[SPECIAL_MOVE_SLOT] = this.specialMove;
  }
}

const TRAINER_BYTES: u32 = offsetof<Trainer>() + PARTY_LIMIT * offsetof<ListedMember>();
const trainerRecord: usize = memory.data(TRAINER_BYTES);

@unmanaged
export class Trainer {
  /** The prize for each level of the last member. */
  pay: u8;
  partySize: u8;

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

/** The number of the first trainer of a gym or, after the last gym, of the Elite Four. */
export function firstTrainerOf(venue: u32): u32 {
  return load<u8>(FIRST_TRAINERS + venue);
}

/** The chances of an area's encounters add up to this. */
export const ALL_CHANCES: u32 = 512;

@unmanaged
export class Encounter {
  species: u8;
  level: u8;
  chance: u8;
}

const AREA_BYTES: u32 = offsetof<Area>() + ENCOUNTER_COUNT * offsetof<Encounter>();
const areaRecord: usize = memory.data(AREA_BYTES);

@unmanaged
export class Area {
  /** How many open it. */
  badges: u8;
  lowestLevel: u8;
  highestLevel: u8;

  /** Good until the next call. */
  static of(area: u32): Area {
    packRead(AREAS + area * AREA_BYTES, areaRecord, AREA_BYTES);
    return changetype<Area>(areaRecord);
  }

  @inline
  encounter(index: u32): Encounter {
    return changetype<Encounter>(changetype<usize>(this) + offsetof<Area>() + index * offsetof<Encounter>());
  }
}

@unmanaged
export class Ware {
  item: u8;
  /** How many bring it into the shop. */
  badges: u8;

  @inline
  static at(index: u32): Ware {
    return changetype<Ware>(STOCK + index * offsetof<Ware>());
  }
}

const priceRecord: usize = memory.data(2, 2);

function priceEntry(item: u32): u32 {
  packRead(PRICES + 2 * item, priceRecord, 2);
  return load<u16>(priceRecord);
}

/** 0 for what no shop buys or sells, key items among them. */
export function priceOf(item: u8): u32 {
  return priceEntry(item) & ~SCARCE;
}

/** Whether no shop, machine or prize counter of the cartridge has more of it. */
export function isScarce(item: u8): bool {
  return (priceEntry(item) & SCARCE) !== 0;
}
