import { Bytes } from "../../core/arrays";
import { SPECIES_TABLE, SpeciesId, Type } from "../../generated/rules";

export const SPECIES_COUNT: u32 = 151;

@unmanaged
export class Species {
  baseHp: u8;
  baseAttack: u8;
  baseDefense: u8;
  baseSpeed: u8;
  baseSpecial: u8;
  catchRate: u8;
  /** A single type is given twice. */
  type1: u8;
  type2: u8;
  /** The number that a save uses. */
  index: u8;
  expYield: u8;
  /** A `Growth`. */
  growth: u8;
  padding: u8;

  /** By Pokédex number, which is what "species" means everywhere outside a save. */
  @inline
  static of(species: u32): Species {
    return changetype<Species>(SPECIES_TABLE + species * offsetof<Species>());
  }

  @inline
  get packedTypes(): u32 {
    return load<u16>(changetype<usize>(this), offsetof<Species>("type1"));
  }

  /** HP, Attack, Defense, Speed, Special. */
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
  return Species.of(species).index;
}

/** The Pokédex number for a save's index, or 0 for a glitch. */
export function speciesOfIndex(index: u32): u32 {
  for (let species: u32 = 1; species <= SPECIES_COUNT; species++) {
    if (Species.of(species).index === index) return species;
  }
  return SpeciesId.None;
}

/** The number that a save uses for a type: the cartridge skips eleven before Fire. */
export function cartridgeType(type: u32): u32 {
  return type >= <u32>Type.Fire ? type + 11 : type;
}
