// Trainers, areas and prices.

import {
  AreaRecord,
  EncounterRecord,
  ListedMemberRecord,
  PARTY_LIMIT,
  TrainerRecord,
} from "../../../host/ts/generated/trainer.ts";
import { recordBytes } from "../../boundary.ts";
import { areaOrder, filled, firstTrainers, routeSource, routeTrainers, shopSource, typeColours } from "../../league.ts";
import { constant, type Output } from "../../output.ts";
import { dex } from "../../showdown.ts";
import { AREAS, type Area, SLOT_CHANCES } from "../tables/areas.ts";
import { itemId } from "../tables/items.ts";
import { PRICES, RESTOCKED, STOCK } from "../tables/prices.ts";
import { RIVAL_BATTLES, ROUTES } from "../tables/routes.ts";
import { ALL_TRAINERS, GYMS, type Trainer } from "../tables/trainers.ts";
import { TYPES } from "../tables/types.ts";

/** "onix 14 bide" becomes the species, the level and the move. */
function members(list: string): number[][] {
  return list.split(", ").map((member) => {
    const [species, level, move] = member.split(" ");
    return [dex.species.get(species).num, Number(level), move ? dex.moves.get(move).num : 0];
  });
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

export function generate(output: Output): void {
  // A Nugget is good for nothing but selling.
  const plentiful = [...RESTOCKED, "Nugget"];
  output.source(
    "league",
    constant(
      "TRAINERS",
      output.pack([...ALL_TRAINERS, ...routeTrainers(RIVAL_BATTLES, ROUTES)].flatMap(trainerRecord)),
    ),
    ...routeSource(output, AREAS, ALL_TRAINERS.length, RIVAL_BATTLES, ROUTES),
    firstTrainers(Object.values(GYMS)),
    constant("AREAS", output.pack(AREAS.flatMap(areaRecord))),
    constant("AREA_COUNT", AREAS.length),
    areaOrder(AREAS),
    constant("ENCOUNTER_COUNT", 2 * SLOT_CHANCES.length),
    ...shopSource(output, { prices: PRICES, stock: STOCK, plentiful, worthHolding: [], itemId }),
    typeColours(TYPES),
  );
}
