// Trainers, areas and prices.

import {
  AreaRecord,
  EncounterRecord,
  ListedMemberRecord,
  PARTY_LIMIT,
  TrainerRecord,
  WareRecord,
} from "../../../host/ts/generated/trainer.ts";
import { recordBytes } from "../../boundary.ts";
import { constant, littleEndian, type Output, resident } from "../../output.ts";
import { dex } from "../../showdown.ts";
import { AREAS, type Area, SLOT_CHANCES } from "../tables/areas.ts";
import { itemId } from "../tables/items.ts";
import { PRICES, RESTOCKED, STOCK } from "../tables/prices.ts";
import { ALL_TRAINERS, GYMS, type Trainer } from "../tables/trainers.ts";

/** Set above the price of an item that cannot be had again. */
const SCARCE = 0x8000;

/** "onix 14 bide" becomes the species, the level and the move. */
function members(list: string): number[][] {
  return list.split(", ").map((member) => {
    const [species, level, move] = member.split(" ");
    return [dex.species.get(species).num, Number(level), move ? dex.moves.get(move).num : 0];
  });
}

function filled(records: number[][], count: number): number[] {
  return Array.from({ length: count }, (_, index) => records[index] ?? records[0].map(() => 0)).flat();
}

function trainerRecord([, pay, list]: Trainer): number[] {
  const party = members(list).map(([species, level, specialMove]) =>
    recordBytes(ListedMemberRecord, { species, level, specialMove }),
  );
  return [...recordBytes(TrainerRecord, { pay, partySize: party.length }), ...filled(party, PARTY_LIMIT)];
}

function encounters(list: string): number[] {
  const slots = members(list);
  const chance = (slot: number): number =>
    slots.length === SLOT_CHANCES.length ? SLOT_CHANCES[slot] : 256 / slots.length;
  return filled(
    slots.map(([species, level], slot) => recordBytes(EncounterRecord, { species, level, chance: chance(slot) })),
    SLOT_CHANCES.length,
  );
}

function areaRecord({ badges, red, blue = red }: Area): number[] {
  const levels = members(`${red}, ${blue}`).map(([, level]) => level);
  const head = recordBytes(AreaRecord, { badges, lowestLevel: Math.min(...levels), highestLevel: Math.max(...levels) });
  return [...head, ...encounters(red), ...encounters(blue)];
}

function priceOf(item: number): number {
  return Number(Object.entries(PRICES).find(([, items]) => items.includes(item))?.[0] ?? 0);
}

export function generate(output: Output): void {
  const gyms = Object.values(GYMS);
  const firstTrainers = Array.from({ length: gyms.length + 1 }, (_, gym) => gyms.slice(0, gym).flat().length);
  // A Nugget is good for nothing but selling.
  const plain = [...Object.keys(STOCK), ...RESTOCKED, "Nugget"].map(itemId);
  const prices = Array.from({ length: 256 }, (_, item) =>
    littleEndian(priceOf(item) | (plain.includes(item) ? 0 : SCARCE), 2),
  );
  const stock = Object.entries(STOCK).map(([name, badges]) => [itemId(name), badges]);
  stock.sort(([, a], [, b]) => a - b);
  output.source(
    "league",
    constant("TRAINERS", output.pack(ALL_TRAINERS.flatMap(trainerRecord))),
    constant("TRAINER_COUNT", ALL_TRAINERS.length),
    resident("FIRST_TRAINERS", firstTrainers),
    constant("AREAS", output.pack(AREAS.flatMap(areaRecord))),
    constant("AREA_COUNT", AREAS.length),
    constant("ENCOUNTER_COUNT", 2 * SLOT_CHANCES.length),
    constant("PRICES", output.pack(prices.flat())),
    constant("SCARCE", SCARCE),
    resident(
      "STOCK",
      stock.flatMap(([item, badges]) => recordBytes(WareRecord, { item, badges })),
    ),
    constant("STOCK_COUNT", stock.length),
  );
}
