// A member's stats, and all else that follows from what it was born with and what it has earned.

import { MOVE_SLOTS } from "../../battle/member";
import { statExpBonus, unpackDv } from "../../battle/training";
import { Bytes, Shorts } from "../../core/arrays";
import { Type } from "../../generated/rules";
import { refilledPp } from "../tables/moves";
import { GenderRatio, Species } from "../tables/species";
import { Member } from "./state";

export { statExpBonus };

/** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. */
export const STAT_COUNT: u32 = 6;
/** The last two stats share one stat exp, as they do one DV. */
export const STAT_EXP_COUNT: u32 = 5;

export const enum Gender {
  None,
  Male,
  Female,
}

/** Which DV and which stat exp go into a stat. */
export function statExpIndex(stat: u32): u32 {
  return min(stat, STAT_EXP_COUNT - 1);
}

export function dvOf(dvs: u32, stat: u32): u32 {
  return unpackDv(dvs, statExpIndex(stat));
}

export function computeStat(species: u32, level: u32, dvs: u32, statExp: u32, stat: u32): u32 {
  const potential = 2 * (Species.of(species).baseStats[stat] + dvOf(dvs, stat)) + statExpBonus(statExp);
  return (potential * level) / 100 + (stat === 0 ? level + 10 : 5);
}

/** Female if the Attack DV above the Speed DV makes a byte no greater than the species' ratio. */
export function genderOf(species: u32, dvs: u32): Gender {
  const ratio: i32 = Species.of(species).genderRatio;
  if (ratio === GenderRatio.Genderless) return Gender.None;
  if (ratio === GenderRatio.AlwaysMale) return Gender.Male;
  const genes: i32 = ((dvs >> 8) & 0xf0) | ((dvs >> 4) & 0x0f);
  return ratio === GenderRatio.AlwaysFemale || genes <= ratio ? Gender.Female : Gender.Male;
}

/** The Attack DV has its second bit set, and the other three are 10. */
export function isShiny(dvs: u32): bool {
  return (dvs & 0x2fff) === 0x2aaa;
}

/** The low two bits of the Attack and Defense DVs count through the types, past Normal, Bird and Curse. */
export function hiddenPowerType(dvs: u32): u32 {
  let type: u32 = Type.Fighting + (((dvs >> 10) & 12) | ((dvs >> 8) & 3));
  if (type >= <u32>Type.Bird) type++;
  return type >= <u32>Type.Curse ? type + 1 : type;
}

/** 31 to 70, mostly by the top bit of each DV. */
export function hiddenPowerPower(dvs: u32): u32 {
  return ((5 * unpackDv(dvs >> 3, 0) + (dvs & 3)) >> 1) + 31;
}

/** All that decides a healthy member: what a trainer table, a team text or the radio has to carry. */
@unmanaged
export class Build {
  packedMoves: u32;
  /** PP bytes, of which only the PP Ups count. */
  packedPp: u32;
  hpExp: u16;
  attackExp: u16;
  defenseExp: u16;
  speedExp: u16;
  specialExp: u16;
  dvs: u16;
  species: u8;
  level: u8;
  /** 0 for none. */
  item: u8;
  happiness: u8;

  @inline
  get moves(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Build>("packedMoves"));
  }

  @inline
  get pp(): Bytes {
    return changetype<Bytes>(changetype<usize>(this) + offsetof<Build>("packedPp"));
  }

  @inline
  get statExp(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + offsetof<Build>("hpExp"));
  }

  /** Fills `member` with computed stats, full HP and full PP. `startBattle` judges the result. */
  buildMember(member: Member): void {
    for (let stat: u32 = 0; stat < STAT_COUNT; stat++) {
      member.stats[stat] = computeStat(this.species, this.level, this.dvs, this.statExp[statExpIndex(stat)], stat);
    }
    for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) member.pp[slot] = refilledPp(this.moves[slot], this.pp[slot]);
    member.packedMoves = this.packedMoves;
    member.hp = member.maxHp;
    member.dvs = this.dvs;
    member.species = this.species;
    member.level = this.level;
    member.item = this.item;
    member.happiness = this.happiness;
    member.status = 0;
    member.revealed = 0;
    member.padding = 0;
  }
}
