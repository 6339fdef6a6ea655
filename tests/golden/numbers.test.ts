// Stored files name a gift, an area or a route by its place in a table, so a table may grow only at its end.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AREAS as AREAS_1 } from "../../data/gen1/tables/areas.ts";
import { GIFTS as GIFTS_1 } from "../../data/gen1/tables/gifts.ts";
import { RIVAL_BATTLES as RIVALS_1, ROUTES as ROUTES_1 } from "../../data/gen1/tables/routes.ts";
import { AREAS as AREAS_2 } from "../../data/gen2/tables/areas.ts";
import { GIFTS as GIFTS_2 } from "../../data/gen2/tables/gifts.ts";
import { RIVAL_BATTLES as RIVALS_2, ROUTES as ROUTES_2 } from "../../data/gen2/tables/routes.ts";
import { rootPath } from "../support/files.ts";

/** A gift's feat, amount and level are not stored, and so may change. */
const giftsIn = (rows) => rows.flatMap(([, list]) => list.split(", ")).map((gift) => gift.replace(/^\d+ | L\d+$/, ""));
const areasIn = (areas) => areas.map(({ name }) => name);
const routesIn = (rivals, routes) => [...rivals.map(() => "rival"), ...Object.keys(routes)];

const NUMBERED = {
  "Generation 1's gifts": giftsIn(GIFTS_1),
  "Generation 1's areas": areasIn(AREAS_1),
  "Generation 1's routes": routesIn(RIVALS_1, ROUTES_1),
  "Generation 2's gifts": giftsIn(GIFTS_2),
  "Generation 2's areas": areasIn(AREAS_2),
  "Generation 2's routes": routesIn(RIVALS_2, ROUTES_2),
};

const PINS = JSON.parse(readFileSync(rootPath("tests/golden/numbers.json"), "utf8"));

for (const [table, names] of Object.entries(NUMBERED)) {
  test(`${table} keep their numbers`, () => {
    const pinned = PINS[table].split(", ");
    const moved = pinned.findIndex((name, number) => name !== names[number]);
    assert.equal(moved, -1, `Number ${moved} was ${pinned[moved]}, and is now ${names[moved]}. Add only at the end.`);
    assert.equal(names.slice(pinned.length).join(", "), "", "Add the new ones to numbers.json.");
  });
}
