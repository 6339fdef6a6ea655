// Trainers, areas and prices.

import {
  AreaRecord,
  EncounterRecord,
  ListedMemberRecord,
  PARTY_LIMIT,
  TimeOfDay,
  TrainerRecord,
} from "../../../host/ts/generated/gen2/trainer.ts";
import { inOrderOf, recordBytes } from "../../boundary.ts";
import { areaOrder, filled, firstTrainers, routeSource, routeTrainers, shopSource, typeColours } from "../../league.ts";
import { constant, type Output } from "../../output.ts";
import { dex, species } from "../../showdown.ts";
import { AREAS, type Area, SLOT_CHANCES, WILD_ITEMS } from "../tables/areas.ts";
import { itemId } from "../tables/items.ts";
import { PLENTIFUL, PRICES, STOCK, WORTH_HOLDING } from "../tables/prices.ts";
import { RIVAL_BATTLES, ROUTES } from "../tables/routes.ts";
import { ALL_TRAINERS, type Trainer, VENUES } from "../tables/trainers.ts";
import { TYPES } from "../tables/types.ts";

function memberRecord(member: string): number[] {
  const [name, level, ...known] = member.split(" ");
  const moves = known.map((move) => dex.moves.get(move));
  return recordBytes(ListedMemberRecord, {
    packedMoves: moves.reduce((packed, { num }, slot) => packed + num * 256 ** slot, 0),
    species: dex.species.get(name).num,
    level: Number(level),
    specialMove: moves.toSorted((a, b) => b.basePower - a.basePower)[0]?.num ?? 0,
  });
}

function trainerRecord([, pay, dvs, ...party]: Trainer): number[] {
  return [
    ...recordBytes(TrainerRecord, { pay, partySize: party.length, dvs }),
    ...filled(party.map(memberRecord), PARTY_LIMIT),
  ];
}

function areaRecord({ badges, by }: Area, list: string): number[] {
  const slots = list.split(", ").map((slot, index) => {
    const [name, level, chance = SLOT_CHANCES[index]] = slot.split(" ");
    return { species: dex.species.get(name).num, level: Number(level), chance: Number(chance) };
  });
  const levels = slots.map(({ level }) => level);
  const isFished = Number(by?.endsWith("rod") ?? false);
  return [
    ...recordBytes(AreaRecord, {
      badges,
      lowestLevel: Math.min(...levels),
      highestLevel: Math.max(...levels),
      isFished,
    }),
    ...filled(
      slots.map((slot) => recordBytes(EncounterRecord, slot)),
      SLOT_CHANCES.length,
    ),
  ];
}

function areaRecords(area: Area): number[] {
  const { day, morning = day, night = day } = area;
  return inOrderOf(TimeOfDay, { Day: day, Night: night, Morning: morning }).flatMap((list) => areaRecord(area, list));
}

export function generate(output: Output): void {
  output.source(
    "league",
    constant(
      "TRAINERS",
      output.pack([...ALL_TRAINERS, ...routeTrainers(RIVAL_BATTLES, ROUTES)].flatMap(trainerRecord)),
    ),
    ...routeSource(output, AREAS, ALL_TRAINERS.length, RIVAL_BATTLES, ROUTES),
    firstTrainers(Object.values(VENUES)),
    constant("AREAS", output.pack(AREAS.flatMap(areaRecords))),
    constant("AREA_COUNT", AREAS.length),
    areaOrder(AREAS),
    constant("ENCOUNTER_COUNT", SLOT_CHANCES.length),
    constant("WILD_ITEMS", output.pack(species.flatMap(({ id }) => WILD_ITEMS[id] ?? [0, 0]))),
    ...shopSource(output, { prices: PRICES, stock: STOCK, plentiful: PLENTIFUL, worthHolding: WORTH_HOLDING, itemId }),
    typeColours(TYPES),
  );
}
