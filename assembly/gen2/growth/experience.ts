// What a knock-out earns, by the cartridge's arithmetic.

import { ItemId } from "../../generated/rules";
import { isTraded } from "../../save/members";
import { party } from "../../save/rosters";
import { Member } from "../battle/state";
import { STAT_EXP_COUNT } from "../battle/stats";
import { Species } from "../tables/species";

const MOST_STAT_EXP: u32 = 0xffff;

/** Adds EXP to a member of the party, which has had its stat exp. */
type Earner = (slot: u32, points: u32) => void;

/** Quirk: the yield and the base stats are divided, and rounded down, before anything else. */
function giveShares(slots: u32, parts: u32, defeated: Member, fromTrainer: bool, gainExp: Earner): void {
  const species = Species.of(defeated.species);
  const divisor = parts * popcnt(slots);
  for (; slots !== 0; slots &= slots - 1) {
    const slot = ctz(slots);
    const record = party.record(slot);
    // Pokérus doubles stat exp even after it is cured. Special gains from Special Attack alone.
    const factor: u32 = record.pokerus !== 0 ? 2 : 1;
    for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) {
      record.statExp[stat] = min(record.statExp[stat] + factor * (species.baseStats[stat] / divisor), MOST_STAT_EXP);
    }
    let points = ((<u32>species.expYield / divisor) * defeated.level) / 7;
    const boosts = <u32>isTraded(slot) + <u32>fromTrainer + <u32>(record.item === ItemId.LuckyEgg);
    for (let boost: u32 = 0; boost < boosts; boost++) points += points >> 1;
    gainExp(slot, points);
  }
}

/** `tookPart` and `standing` have a bit for each member. Holders of an Exp. Share divide one half among themselves. */
export function divideExperience(
  defeated: Member,
  fromTrainer: bool,
  tookPart: u32,
  standing: u32,
  gainExp: Earner,
): void {
  let sharers: u32 = 0;
  for (let slot: u32 = 0; slot < party.count; slot++)
    sharers |= (<u32>(party.record(slot).item === ItemId.ExpShare)) << slot;
  sharers &= standing;
  const parts: u32 = sharers !== 0 ? 2 : 1;
  giveShares(tookPart & standing, parts, defeated, fromTrainer, gainExp);
  giveShares(sharers, parts, defeated, fromTrainer, gainExp);
}
