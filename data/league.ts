// What the generations' parts for the league have in common.

import { ROUTE_LIMIT, RouteRecord, WareRecord } from "../host/ts/generated/trainer.ts";
import { recordBytes } from "./boundary.ts";
import { PALETTE } from "./display.ts";
import { constant, littleEndian, type Output, resident } from "./output.ts";

/** Set above the price of an item that cannot be had again, and of one that does something for its holder. */
const SCARCE = 0x8000;
const WORTH_HOLDING = 0x4000;

/** Any other type is slate. */
const TYPE_COLOURS: Record<string, string> = {
  Red: "Fighting Fire",
  Blue: "Flying Water Ice",
  Purple: "Poison Ghost Psychic Dragon",
  Brown: "Ground Rock",
  Forest: "Bug Grass",
  Orange: "Electric",
  Night: "Dark",
};

export interface Shop {
  prices: Record<number, number[]>;
  /** By name: the badges that bring each ware in, and the other items that are not scarce. */
  stock: Record<string, number>;
  plentiful: string[];
  worthHolding: string[];
  itemId: (name: string) => number;
}

/** The rival waits in this area from so many badges on, with a line-up for each starter. */
export interface RivalBattle<Trainer> {
  area: string;
  badges: number;
  lineUps: Trainer[];
}

/** The trainers of the routes, in the order that numbers them after the ladder's. */
export function routeTrainers<Trainer>(rival: RivalBattle<Trainer>[], rows: Record<string, Trainer[]>): Trainer[] {
  return [...rival.flatMap(({ lineUps }) => lineUps), ...Object.values(rows).flat()];
}

/** The lines of source that assembly/rules/routes.ts reads. The rival's battles come first. */
export function routeSource(
  output: Output,
  areas: { name: string; badges: number }[],
  ladderTrainers: number,
  rival: RivalBattle<unknown>[],
  rows: Record<string, unknown[]>,
): string[] {
  const routes = [
    ...rival.map(({ area, badges, lineUps }) => ({ name: area, badges, length: 1, trainers: lineUps })),
    ...Object.entries(rows).map(([name, trainers]) => ({ name, badges: 0, length: trainers.length, trainers })),
  ];
  if (routes.length > ROUTE_LIMIT) throw new RangeError("The progress file has no room for so many routes");
  const records = routes.map(({ name, badges, length }, route) => {
    const area = areas.findIndex((one) => one.name === name);
    if (area < 0 || length > 8) throw new RangeError(`${name} is no area, or has more than eight trainers`);
    const firstTrainer = ladderTrainers + routes.slice(0, route).flatMap(({ trainers }) => trainers).length;
    return recordBytes(RouteRecord, { area, badges: Math.max(badges, areas[area].badges), firstTrainer, length });
  });
  return [
    constant("ROUTES", output.pack(records.flat())),
    constant("ROUTE_COUNT", routes.length),
    constant("RIVAL_COUNT", rival.length),
  ];
}

/** Records of one size, with blank ones up to `count`. */
export function filled(records: number[][], count: number): number[] {
  return Array.from({ length: count }, (_, index) => records[index] ?? records[0].map(() => 0)).flat();
}

export function typeColours(types: readonly string[]): string {
  const colourOf = (type: string): string =>
    Object.keys(TYPE_COLOURS).find((colour) => TYPE_COLOURS[colour].split(" ").includes(type)) ?? "Slate";
  return resident(
    "TYPE_COLOURS",
    types.map((type) => Object.keys(PALETTE).indexOf(colourOf(type))),
  );
}

/** The number of each venue's first trainer, and of the one that would follow the last. */
export function firstTrainers(venues: unknown[][]): string {
  return resident(
    "FIRST_TRAINERS",
    Array.from({ length: venues.length + 1 }, (_, venue) => venues.slice(0, venue).flat().length),
  );
}

/** The areas' numbers, in the order that badges open them. */
export function areaOrder(areas: { badges: number }[]): string {
  return resident(
    "AREA_ORDER",
    [...areas.keys()].sort((a, b) => areas[a].badges - areas[b].badges),
  );
}

/** The lines of source that assembly/rules/shop.ts reads. */
export function shopSource(output: Output, { prices, stock, plentiful, worthHolding, itemId }: Shop): string[] {
  const [plain, held] = [[...Object.keys(stock), ...plentiful], worthHolding].map((names) => names.map(itemId));
  const entries = Array.from({ length: 256 }, (_, item) => {
    const price = Number(Object.entries(prices).find(([, items]) => items.includes(item))?.[0] ?? 0);
    return littleEndian(price | (plain.includes(item) ? 0 : SCARCE) | (held.includes(item) ? WORTH_HOLDING : 0), 2);
  });
  const wares = Object.entries(stock).sort(([, a], [, b]) => a - b);
  return [
    constant("PRICES", output.pack(entries.flat())),
    constant("SCARCE", SCARCE),
    constant("WORTH_HOLDING", WORTH_HOLDING),
    resident(
      "STOCK",
      wares.flatMap(([name, badges]) => recordBytes(WareRecord, { item: itemId(name), badges })),
    ),
    constant("STOCK_COUNT", wares.length),
  ];
}
