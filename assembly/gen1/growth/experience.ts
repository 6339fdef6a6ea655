// What a knock-out earns, by the cartridge's arithmetic.

import { ItemId } from "../../generated/rules";
import { isTraded } from "../../save/members";
import { party } from "../../save/rosters";
import { Member } from "../battle/state";
import { STAT_EXP_COUNT } from "../battle/stats";
import { amountOf } from "../save/bag";
import { Species } from "../tables/species";

const MOST_STAT_EXP: u32 = 0xffff;

/** Adds EXP to a member of the party, which has had its stat exp. */
type Earner = (slot: u32, points: u32) => void;

function boosted(exp: u32, applies: bool): u32 {
  return applies ? exp + (exp >> 1) : exp;
}

/** Quirk: the yield and the base stats are divided, and rounded down, before anything else. */
function giveShares(slots: u32, divisor: u32, defeated: Member, fromTrainer: bool, gainExp: Earner): void {
  const species = Species.of(defeated.species);
  const points = ((<u32>species.expYield / divisor) * defeated.level) / 7;
  for (; slots !== 0; slots &= slots - 1) {
    const slot = ctz(slots);
    const statExp = party.record(slot).statExp;
    for (let stat: u32 = 0; stat < STAT_EXP_COUNT; stat++) {
      statExp[stat] = min(statExp[stat] + species.baseStats[stat] / divisor, MOST_STAT_EXP);
    }
    gainExp(slot, boosted(boosted(points, isTraded(slot)), fromTrainer));
  }
}

/** `tookPart` and `standing` have a bit for each member. */
export function divideExperience(
  defeated: Member,
  fromTrainer: bool,
  tookPart: u32,
  standing: u32,
  gainExp: Earner,
): void {
  const earners = tookPart & standing;
  const hasExpAll = amountOf(ItemId.ExpAll) > 0;
  const divisor = max<u32>(popcnt(earners), 1) << (<u32>hasExpAll);
  giveShares(earners, divisor, defeated, fromTrainer, gainExp);
  // Quirk: Exp. All divides what was already divided among those who took part, and counts the fainted.
  if (hasExpAll) giveShares(standing, divisor * party.count, defeated, fromTrainer, gainExp);
}
