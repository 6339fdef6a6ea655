// A member's stats, from what it was born with and what it has earned.

import { MOVE_SLOTS } from "../../battle/member";
import { unpackDv as dvOf, statExpBonus } from "../../battle/training";
import { Bytes, Shorts } from "../../core/arrays";
import { refilledPp } from "../tables/moves";
import { Species } from "../tables/species";
import { Member } from "./state";

export { dvOf, statExpBonus };

/** HP, Attack, Defense, Speed, Special. */
export const STAT_COUNT: u32 = 5;
export const STAT_EXP_COUNT: u32 = 5;

export function computeStat(species: u32, level: u32, dvs: u32, statExp: u32, stat: u32): u32 {
  const potential = 2 * (Species.of(species).baseStats[stat] + dvOf(dvs, stat)) + statExpBonus(statExp);
  return (potential * level) / 100 + (stat === 0 ? level + 10 : 5);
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
  padding: u16;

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
      member.stats[stat] = computeStat(this.species, this.level, this.dvs, this.statExp[stat], stat);
    }
    for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) member.pp[slot] = refilledPp(this.moves[slot], this.pp[slot]);
    member.packedMoves = this.packedMoves;
    member.hp = member.maxHp;
    member.species = this.species;
    member.level = this.level;
    member.status = 0;
    member.revealed = 0;
  }
}
