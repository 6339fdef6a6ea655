import { packGifts } from "../../gifts.ts";
import type { Output } from "../../output.ts";
import { GIFTS } from "../tables/gifts.ts";
import { itemId } from "../tables/items.ts";
import { PRICES } from "../tables/prices.ts";
import { RIVAL_BATTLES, ROUTES } from "../tables/routes.ts";
import { VENUES } from "../tables/trainers.ts";

export function generate(output: Output): void {
  packGifts(output, GIFTS, {
    venues: Object.keys(VENUES),
    routes: Object.keys(ROUTES),
    rivalBattles: RIVAL_BATTLES.length,
    itemId,
    prices: PRICES,
  });
}
