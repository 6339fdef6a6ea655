// What the Time Capsule must know of Generation 1. assembly/gen2/save/time-capsule.ts has the matching record.
import { Dex } from "@pkmn/dex";
import { OldSpeciesRecord } from "../../../host/ts/generated/gen2/tallgrass.ts";
import { recordBytes } from "../../boundary.ts";
import { CARTRIDGE_SPECIES } from "../../gen1/tables/species.ts";
import { constant, type Output, SHOWDOWN_CREDIT } from "../../output.ts";
import { dex } from "../../showdown.ts";
import { itemId } from "../tables/items.ts";

const FIRST_MOVE_COUNT = 165;
const [SPECIAL_ATTACK, SPECIAL_DEFENSE] = [4, 5];

/** The catch rates that are no item's number. Every other becomes the item that has it. */
const REPLACED_RATES: Record<string, number[]> = {
  Leftovers: [0x19],
  "Bitter Berry": [0x2d],
  "Gold Berry": [0x32],
  Berry: [0x5a, 0x64, 0x78, 0x87, 0xbe, 0xc3, 0xdc, 0xfa, 0xff],
};

function oldSpecies(id: string, index: number): number[] {
  const base = Dex.forGen(1).species.get(id).baseStats.spa;
  const { spa, spd } = dex.species.get(id).baseStats;
  if (base !== spa && base !== spd) throw new Error(`Neither special stat of ${id} has the old base`);
  return recordBytes(OldSpeciesRecord, { index, special: base === spa ? SPECIAL_ATTACK : SPECIAL_DEFENSE });
}

function itemOfRate(rate: number): number {
  const name = Object.keys(REPLACED_RATES).find((item) => REPLACED_RATES[item].includes(rate));
  return name ? itemId(name) : rate;
}

export function generate(output: Output): void {
  const records = Object.entries(CARTRIDGE_SPECIES).map(([id, [index]]) => oldSpecies(id, index));
  output.source(
    "time-capsule",
    SHOWDOWN_CREDIT,
    constant("FIRST_SPECIES", output.pack(records.flat())),
    constant("FIRST_SPECIES_COUNT", records.length),
    constant("FIRST_MOVE_COUNT", FIRST_MOVE_COUNT),
    constant("CATCH_RATE_ITEMS", output.pack(Array.from({ length: 256 }, (_, rate) => itemOfRate(rate)))),
  );
}
