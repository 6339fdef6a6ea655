// What follows any battle outside the battle itself: roamers move, and Pokérus comes and spreads.

import { ItemId, SpeciesId } from "../../generated/rules";
import { wholeParty } from "../../rules/save";
import { Ram } from "../addresses";
import { BattleType, StatusBit } from "../facts";
import { hasStatus } from "../flags";
import { memberAt } from "../members";
import { RESULT_MASK } from "../script/variables";
import { BattleResult, encounter } from "../state";
import { Chance, randomByte, randomUnder, randomWithin, witness } from "../witness";
import { work } from "../work";
import { moveRoamers, retireRoamer, roamerOf } from "./roamers";

const CHANCE: Chance = Chance.GivePokerusAndConvertBerries;
/** Out of 65,536. */
const INFECTION_ODDS: u32 = 3;
/** Out of 256. */
const SPREADING_ODDS: u32 = 85;
const FERMENTING_ODDS: u32 = 16;

function infect(slot: u32, strain: u32): void {
  memberAt(slot).pokerus = (strain << 4) | ((strain & 3) + 1);
}

/** It passes over neighbours that are ill already, and stops at one that has had it. */
function spreadFrom(slot: u32): void {
  if (randomByte(CHANCE) >= SPREADING_ODDS) return;
  const way = slot + 1 < wholeParty.count && randomByte(CHANCE) >= 0x80 ? 1 : -1;
  for (let next = slot + way; next < wholeParty.count; next += way) {
    const pokerus = memberAt(next).pokerus;
    if (pokerus === 0) infect(next, memberAt(next - way).pokerus >> 4);
    if ((pokerus & 3) === 0) return;
  }
}

function catchPokerus(): void {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    if ((memberAt(slot).pokerus & 15) === 0) continue;
    spreadFrom(slot);
    return;
  }
  if (!hasStatus(StatusBit.ReachedGoldenrod) || witness.draw(CHANCE) >= INFECTION_ODDS) return;
  const slot = randomUnder(wholeParty.count, CHANCE);
  const drawn = randomWithin(CHANCE, 0xff, 1, 0xff);
  if (memberAt(slot).pokerus >> 4 === 0) infect(slot, drawn < 16 ? drawn : (drawn & 7) + 1);
}

function fermentBerry(): void {
  if (!hasStatus(StatusBit.ReachedGoldenrod) || randomByte(CHANCE) >= FERMENTING_ODDS) return;
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    const record = memberAt(slot);
    if (record.speciesIndex !== SpeciesId.Shuckle || record.item !== ItemId.Berry) continue;
    record.item = ItemId.BerryJuice;
    return;
  }
}

export function afterBattle(): void {
  const isWon = (encounter.result & RESULT_MASK) === BattleResult.Won;
  if (encounter.type === BattleType.Roaming && isWon) retireRoamer(roamerOf(work(Ram.WildSpecies)));
  else if (encounter.type === BattleType.Roaming || (randomByte(Chance.UpdateRoamMons) & 15) === 0) moveRoamers();
  if (!isWon) return;
  fermentBerry();
  catchPokerus();
}
