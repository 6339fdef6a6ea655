import { Bytes } from "../../core/arrays";
import { SPECIES_TABLE, SpeciesId, Type } from "../../generated/rules";

export const SPECIES_COUNT: u32 = 251;

/** The values of `Species.genderRatio` that leave nothing to the DVs. */
export const enum GenderRatio {
  AlwaysMale = 0,
  AlwaysFemale = 254,
  Genderless = 255,
}

@unmanaged
export class Species {
  baseHp: u8;
  baseAttack: u8;
  baseDefense: u8;
  baseSpeed: u8;
  baseSpecialAttack: u8;
  baseSpecialDefense: u8;
  /** A single type is given twice. */
  type1: u8;
  type2: u8;
  catchRate: u8;
  expYield: u8;
  /** A `Growth`. */
  growth: u8;
  /** See `genderOf`. */
  genderRatio: u8;

  /** By Pokédex number, which a save uses too. */
  @inline
  static of(species: u32): Species {
    return changetype<Species>(SPECIES_TABLE + species * offsetof<Species>());
  }

  @inline
  get packedTypes(): u32 {
    return load<u16>(changetype<usize>(this), offsetof<Species>("type1"));
  }

  /** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. */
  @inline
  get baseStats(): Bytes {
    return changetype<Bytes>(this);
  }
}

export function isSpecies(species: u32): bool {
  return species - 1 < SPECIES_COUNT;
}

export function firstTypeOf(species: u32): u32 {
  return Species.of(species).type1;
}

/** The first again, if it has only one. */
export function secondTypeOf(species: u32): u32 {
  return Species.of(species).type2;
}

/** The number that the cartridge uses. */
export function indexOfSpecies(species: u32): u32 {
  return species;
}

/** The Pokédex number for a save's index, or 0 for an egg or a glitch. */
export function speciesOfIndex(index: u32): u32 {
  return isSpecies(index) ? index : SpeciesId.None;
}

/** The number that the cartridge uses for a type: it skips nine after Steel. */
export function cartridgeType(type: u32): u32 {
  return type > <u32>Type.Steel ? type + 9 : type;
}
