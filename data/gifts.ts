// How the generations' tables of gifts are written and packed.

import { Feat, GiftKind, GiftRecord } from "../host/ts/generated/trainer.ts";
import { recordBytes } from "./boundary.ts";
import { constant, type Output } from "./output.ts";
import { dex } from "./showdown.ts";

/**
 * What has to be done, and what that earns. The feat is a venue, an area whose trainers are to be beaten, a battle
 * with the rival ("Rival 3"), "Champion" or "Champion twice". A gift is an item ("Rare Candy", "3 Rare Candy"), a
 * creature ("eevee L25") or an encounter ("wild zapdos L50").
 */
export type GiftRow = [feat: string, gifts: string];

export interface GiftSources {
  /** Their names, in order. The rival's battles are numbered before the other routes. */
  venues: string[];
  routes: string[];
  rivalBattles: number;
  itemId: (name: string) => number;
  prices: Record<number, number[]>;
}

/** What a Champion pays for another. An item costs its own price if that is higher, so that selling it gains nothing. */
const LEAST_ITEM_PRICE = 2100;
const CREATURE_PRICE = 9900;
/** An HM is never used up, and one Master Ball is all there is. */
const GIVEN_ONCE = /^(HM|Master Ball)/;

/** From the first of a save's story flags. No flag that the game reads lies from here to `LAST_GIVEN_BYTE`. */
const FIRST_GIVEN_BYTE = 0x80;
const LAST_GIVEN_BYTE = 0x9f;

function featOf(name: string, { venues, routes, rivalBattles }: GiftSources): Partial<GiftRecord> {
  if (name === "Champion") return { feat: Feat.Title };
  if (name === "Champion twice") return { feat: Feat.SecondTitle };
  if (venues.includes(name)) return { feat: Feat.Venue, place: venues.indexOf(name) };
  if (routes.includes(name)) return { feat: Feat.Route, place: rivalBattles + routes.indexOf(name) };
  const rival = Number(name.match(/^Rival (\d)$/)?.[1]);
  if (rival <= rivalBattles) return { feat: Feat.Rival, place: rival - 1 };
  throw new Error(`No gift can be earned at ${name}`);
}

function contentsOf(gift: string, { itemId, prices }: GiftSources): Partial<GiftRecord> {
  const [, wild, species, level] = gift.match(/^(wild )?(\w+) L(\d+)$/) ?? [];
  if (species) {
    const creature = { what: dex.species.get(species).num, amount: Number(level) };
    return { ...creature, kind: wild ? GiftKind.Encounter : GiftKind.Creature, price: wild ? 0 : CREATURE_PRICE };
  }
  const [, amount = 1, name] = gift.match(/^(?:(\d+) )?(.*)$/) ?? [];
  const what = itemId(name);
  const listed = Number(Object.entries(prices).find(([, items]) => items.includes(what))?.[0] ?? 0);
  const price = GIVEN_ONCE.test(name) ? 0 : Math.max(listed, LEAST_ITEM_PRICE);
  return { kind: GiftKind.Item, what, amount: Number(amount), price };
}

/** Writes what assembly/rules/gifts.ts reads. */
export function packGifts(output: Output, rows: GiftRow[], sources: GiftSources): void {
  const gifts = rows.flatMap(([feat, list]) =>
    list.split(", ").map((gift) => recordBytes(GiftRecord, { ...featOf(feat, sources), ...contentsOf(gift, sources) })),
  );
  const givenBytes = Math.ceil(gifts.length / 8);
  if (FIRST_GIVEN_BYTE + givenBytes > LAST_GIVEN_BYTE) throw new RangeError("A save cannot note so many gifts");
  output.source(
    "gifts",
    constant("GIFTS", output.pack(gifts.flat())),
    constant("GIFT_COUNT", gifts.length),
    constant("FIRST_GIVEN_BYTE", FIRST_GIVEN_BYTE),
    constant("GIVEN_BYTES", givenBytes),
  );
}
