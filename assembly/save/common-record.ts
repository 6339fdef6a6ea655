import { MAX_LEVEL, MOVE_SLOTS, Status } from "../battle/member";
import { Bytes } from "../core/arrays";
import { Member } from "../gen1/battle/state";
import { Build, computeStat, STAT_COUNT, STAT_EXP_COUNT } from "../gen1/battle/stats";
import { RecordField } from "../gen1/save/layout";
import { isMove } from "../gen1/tables/moves";
import { speciesOfIndex } from "../gen1/tables/species";
import { StoreError } from "../store/error";

/** A row of 16-bit numbers as a save holds them: big-endian, at any address. */
@unmanaged
export class BigShorts {
  @operator("[]")
  at(index: u32): u32 {
    const at = changetype<usize>(this) + (index << 1);
    return ((<u32>load<u8>(at)) << 8) | load<u8>(at, 1);
  }

  @operator("[]=")
  put(index: u32, value: u32): void {
    const at = changetype<usize>(this) + (index << 1);
    store<u8>(at, value >> 8);
    store<u8>(at, value, 1);
  }
}

/** What every generation's `Record` holds. */
@unmanaged
export class CommonRecord {
  /** The cartridge's own number for the species. */
  speciesIndex: u8;

  /** The Pokédex number, or 0 for a glitch. It is a search: keep the result. */
  get species(): u32 {
    return speciesOfIndex(this.speciesIndex);
  }

  get hp(): u32 {
    return this.shorts(RecordField.Hp)[0];
  }

  set hp(hp: u32) {
    this.shorts(RecordField.Hp)[0] = hp;
  }

  /** Its level in a box. In the party it may be out of date. */
  get boxLevel(): u32 {
    return this.bytes(RecordField.BoxLevel)[0];
  }

  set boxLevel(level: u32) {
    this.bytes(RecordField.BoxLevel)[0] = level;
  }

  get status(): u32 {
    return this.bytes(RecordField.Status)[0];
  }

  set status(status: u32) {
    this.bytes(RecordField.Status)[0] = status;
  }

  get moves(): Bytes {
    return this.bytes(RecordField.Moves);
  }

  /** The four of `moves`, the first in the lowest byte. */
  @inline
  get packedMoves(): u32 {
    return load<u32>(changetype<usize>(this), RecordField.Moves);
  }

  /** The original trainer's. */
  get trainerId(): u32 {
    return this.shorts(RecordField.TrainerId)[0];
  }

  set trainerId(id: u32) {
    this.shorts(RecordField.TrainerId)[0] = id;
  }

  get exp(): u32 {
    return (this.bytes(RecordField.Exp)[0] << 16) | this.shorts(RecordField.Exp + 1)[0];
  }

  set exp(exp: u32) {
    this.bytes(RecordField.Exp)[0] = exp >> 16;
    this.shorts(RecordField.Exp + 1)[0] = exp;
  }

  /** HP, Attack, Defense, Speed, Special. */
  get statExp(): BigShorts {
    return this.shorts(RecordField.StatExp);
  }

  get dvs(): u32 {
    return this.shorts(RecordField.Dvs)[0];
  }

  set dvs(dvs: u32) {
    this.shorts(RecordField.Dvs)[0] = dvs;
  }

  /** PP bytes, with the PP Ups on top. */
  get pp(): Bytes {
    return this.bytes(RecordField.Pp);
  }

  get level(): u32 {
    return this.bytes(RecordField.Level)[0];
  }

  set level(level: u32) {
    this.bytes(RecordField.Level)[0] = level;
  }

  /** From max HP on, as last computed. */
  get stats(): BigShorts {
    return this.shorts(RecordField.Stats);
  }

  /** For a level-up, an evolution or a withdrawal. HP is left alone. */
  recomputeStats(): void {
    const species = this.species;
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
      this.stats[stat] = computeStat(species, this.level, this.dvs, this.statExp[min(stat, STAT_EXP_COUNT - 1)], stat);
    }
  }

  /** With the stored stats, HP, status and PP. An editor's excess HP and extra statuses are left out. */
  protected fillMember(member: Member): void {
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++) member.stats[stat] = this.stats[stat];
    member.hp = <u16>min<u32>(this.hp, member.maxHp);
    member.packedMoves = this.packedMoves;
    member.packedPp = load<u32>(changetype<usize>(this.pp));
    member.species = <u8>this.species;
    member.level = <u8>this.level;
    member.status = <u8>firstStatus(this.status);
    member.revealed = 0;
  }

  protected fillBuild(build: Build): void {
    for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) build.statExp[stat] = this.statExp[stat];
    build.packedMoves = this.packedMoves;
    build.packedPp = load<u32>(changetype<usize>(this.pp));
    build.dvs = <u16>this.dvs;
    build.species = <u8>this.species;
    build.level = <u8>this.level;
  }

  /** What keeps it in its box. A withdrawal here would lower a level above the highest. */
  get boxError(): StoreError {
    const error = this.error;
    return error === StoreError.None && this.boxLevel > MAX_LEVEL ? StoreError.GlitchLevel : error;
  }

  /** What keeps a member of the party out of a battle. */
  get partyError(): StoreError {
    const error = this.error;
    if (error !== StoreError.None) return error;
    if (this.level - 1 >= MAX_LEVEL) return StoreError.GlitchLevel;
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
      if (this.stats[stat] === 0) return StoreError.GlitchStats;
    }
    return StoreError.None;
  }

  private get error(): StoreError {
    if (this.species === 0) return StoreError.GlitchSpecies;
    for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
      if (this.moves[slot] !== 0 && !isMove(this.moves[slot])) return StoreError.GlitchMove;
    }
    return this.packedMoves === 0 ? StoreError.NoMove : StoreError.None;
  }

  @inline
  protected bytes(field: u32): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + field);
  }

  @inline
  protected shorts(field: u32): BigShorts {
    return changetype<BigShorts>(changetype<usize>(this) + field);
  }
}
/** HP rises with its maximum, but does not revive. An editor's maximum may fall instead, which only caps it. */
export function grownHp(hp: u32, oldMaxHp: u32, maxHp: u32): u32 {
  return hp === 0 ? 0 : min(hp + maxHp - min(oldMaxHp, maxHp), maxHp);
}

function firstStatus(byte: u32): u32 {
  if ((byte & Status.Sleep) !== 0) return byte & Status.Sleep;
  return byte & -byte & (Status.Poison | Status.Burn | Status.Freeze | Status.Paralysis);
}
