// A team that the computer plays, laid out as it crosses the air.

import { MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { Bytes } from "../../core/arrays";
import { Reader } from "../../core/wire";
import { GYM_ITEM_COUNT, GYM_ITEMS } from "../../generated/duel";
import { naturalMoves } from "../../rules/learnsets";
import { Build, equipBuild, HAS_HELD_ITEMS, itemOfBuild } from "../../rules/party";
import { enlistBuild } from "../../rules/setup";
import { isSpecies, MOVE_COUNT } from "../../rules/tables";
import { ownBuild, readOwn } from "../own-party";

const MEMBER_BYTES: u32 = 2 + MOVE_SLOTS + (HAS_HELD_ITEMS ? 1 : 0);
export const TEAM_BYTES: u32 = 1 + PARTY_LIMIT * MEMBER_BYTES;
if (TEAM_BYTES !== (HAS_HELD_ITEMS ? 43 : 37)) ERROR("A format depends on this size");
const TEAM_DVS: u16 = 0x8888;

const build = changetype<Build>(memory.data(offsetof<Build>(), 4));

/** Where an item is among those that a trainer may hold, from 1. It is 0 for any other. */
export function placeOfGymItem(item: u32): u32 {
  if (!HAS_HELD_ITEMS) return 0;
  let place = GYM_ITEM_COUNT;
  while (place > 0 && GYM_ITEMS[place] !== item) place--;
  return place;
}

@unmanaged
export class TeamMember {
  species: u8;
  level: u8;

  get moves(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<TeamMember>());
  }

  get packedMoves(): u32 {
    return load<u32>(changetype<usize>(this.moves), 0, 1);
  }

  set packedMoves(moves: u32) {
    store<u32>(changetype<usize>(this.moves), moves, 0, 1);
  }

  /** It follows the moves, in a generation that has items. */
  get item(): u32 {
    return HAS_HELD_ITEMS ? this.moves[MOVE_SLOTS] : 0;
  }

  set item(item: u32) {
    if (HAS_HELD_ITEMS) this.moves[MOVE_SLOTS] = item;
  }

  /** Whether it can battle. One that was given no moves takes those that it would know in the wild. */
  makeReady(): bool {
    if (!isSpecies(this.species) || <u32>this.level - 1 >= MAX_LEVEL) return false;
    if (this.packedMoves === 0) this.packedMoves = naturalMoves(this.species, this.level);
    for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) if (this.moves[slot] > MOVE_COUNT) return false;
    return this.item === 0 || placeOfGymItem(this.item) > 0;
  }
}
if (offsetof<TeamMember>() !== 2) ERROR("A format depends on this size");

@unmanaged
export class Team {
  size: u8;

  get start(): usize {
    return changetype<usize>(this);
  }

  get length(): u32 {
    return 1 + this.size * MEMBER_BYTES;
  }

  get topLevel(): u32 {
    let top: u32 = 0;
    for (let slot: u32 = 0; slot < this.size; slot++) top = max<u32>(top, this.member(slot).level);
    return top;
  }

  member(slot: u32): TeamMember {
    return changetype<TeamMember>(this.start + 1 + slot * MEMBER_BYTES);
  }

  /** The team is not full. An item that does nothing in a battle is left behind. */
  add(species: u32, level: u32, packedMoves: u32, item: u32 = 0): TeamMember {
    const member = this.member(this.size++);
    member.species = <u8>species;
    member.level = <u8>level;
    member.packedMoves = packedMoves;
    member.item = placeOfGymItem(item) > 0 ? item : 0;
    return member;
  }

  remove(slot: u32): void {
    const at = changetype<usize>(this.member(slot));
    memory.copy(at, at + MEMBER_BYTES, (--this.size - slot) * MEMBER_BYTES);
  }

  takeOwn(): void {
    for (this.size = 0; readOwn(this.size); )
      this.add(ownBuild.species, ownBuild.level, ownBuild.packedMoves, itemOfBuild(ownBuild));
  }

  /** Whether every member can battle. If not, the team is left empty. */
  makeReady(): bool {
    let isReady = this.size <= PARTY_LIMIT;
    for (let slot: u32 = 0; isReady && slot < this.size; slot++) isReady = this.member(slot).makeReady();
    if (!isReady) this.size = 0;
    return isReady;
  }

  read(reader: Reader): bool {
    this.size = <u8>reader.byte();
    reader.copy(this.start + 1, min<u32>(this.size, PARTY_LIMIT) * MEMBER_BYTES);
    return this.makeReady();
  }

  /** With DVs of 8, no stat exp and no PP Ups, as in MonsterMesh. */
  enlist(side: u32): void {
    build.dvs = TEAM_DVS;
    for (let slot: u32 = 0; slot < this.size; slot++) {
      const member = this.member(slot);
      build.species = member.species;
      build.level = member.level;
      build.packedMoves = member.packedMoves;
      equipBuild(build, member.item);
      enlistBuild(side, build);
    }
  }
}
