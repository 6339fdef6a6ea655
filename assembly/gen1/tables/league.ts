// The trainers, areas and prices of data/gen1/tables/, read from the pack.
import { PARTY_LIMIT } from "../../battle/member";
import { TimeOfDay } from "../../core/time-of-day";
import { AREAS, ENCOUNTER_COUNT, TRAINERS } from "../../generated/league";
import { packRead } from "../../platform";
import { Build } from "../battle/stats";
import { naturalMoves } from "./learnsets";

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

  /** Attack 9 and the rest 8, for every trainer's creature. */
  @inline
  get dvs(): u16 {
    return 0x9888;
  }

  get topLevel(): u32 {
    let top: u32 = 0;
    for (let slot: u32 = 0; slot < this.partySize; slot++) top = max<u32>(top, this.member(slot).level);
    return top;
  }
}

@unmanaged
export class Encounter {
  species: u8;
  level: u8;
  chance: u8;
}

/** It is always day. */
export const TIME_COUNT: u32 = 1;

const AREA_BYTES: u32 = offsetof<Area>() + ENCOUNTER_COUNT * offsetof<Encounter>();
const areaRecord: usize = memory.data(AREA_BYTES);

@unmanaged
export class Area {
  /** How many open it. */
  badges: u8;
  lowestLevel: u8;
  highestLevel: u8;

  /** Good until the next call. */
  static of(area: u32, _time: TimeOfDay): Area {
    packRead(AREAS + area * AREA_BYTES, areaRecord, AREA_BYTES);
    return changetype<Area>(areaRecord);
  }

  /** What the chances of its encounters add up to. */
  @inline
  get allChances(): u32 {
    return 512;
  }

  @inline
  encounter(index: u32): Encounter {
    return changetype<Encounter>(changetype<usize>(this) + offsetof<Area>() + index * offsetof<Encounter>());
  }
}

/** No battle of this generation asks when or where it is. */
export function setScene(_time: TimeOfDay, _isWild: bool, _area: u32): void {}
