// The trainers of the areas, and the rival.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as kanto from "../../data/gen1/tables/routes.ts";
import * as johto from "../../data/gen2/tables/routes.ts";
import { GIANT } from "./gen2.ts";
import { playBack } from "./replays.ts";
import { Solo, speciesId } from "./solo.ts";
import { winRoute } from "./starters.ts";

const MEWTWO = { species: "mewtwo", level: 100, moves: ["psychic", "icebeam", "thunderbolt"], ppUps: [3, 3, 3] };
const FOREST = kanto.RIVAL_BATTLES.length;

const lineUp = (solo) => solo.partyOf(1).map(({ level }) => level);

test("a row pays the cartridge's prizes, keeps the player's place through a restart, and can be battled again", () => {
  const solo = new Solo({ party: [MEWTWO] });
  solo.do("beginRouteBattle", FOREST);
  assert.deepEqual([lineUp(solo), solo.finish(), solo.rewards], [[6, 6], "Won", [["Prize", 60]]]);
  solo.commit();
  solo.restart();
  assert.deepEqual([solo.game.routeStep(FOREST), solo.game.isRouteBeaten(FOREST)], [1, 0]);
  assert.deepEqual(winRoute(solo, FOREST), [
    ["Prize", 70],
    ["Prize", 90],
    ["RouteBeaten", FOREST],
  ]);
  assert.deepEqual(winRoute(solo, FOREST), [
    ["Prize", 60],
    ["Prize", 70],
    ["Prize", 90],
  ]);
  assert.deepEqual([solo.game.isRouteBeaten(FOREST), solo.draft.bag], [1, []]);
});

test("a loss keeps the place, and a route waits for its badges", () => {
  const solo = new Solo({ party: [{ species: "magikarp", level: 2, moves: ["splash"] }] });
  assert.equal(solo.do("beginRouteBattle", FOREST).finish(), "Lost");
  assert.equal(solo.game.routeStep(FOREST), 0);
  for (const route of [2, FOREST + 1, 200]) assert.equal(solo.try("beginRouteBattle", route), "RouteShut");
});

for (const [starter, answer] of Object.entries({
  ...{ bulbasaur: "charmander", charmander: "squirtle", squirtle: "bulbasaur" },
  ...{ chikorita: "cyndaquil", cyndaquil: "totodile", totodile: "chikorita" },
})) {
  test(`the rival answers ${starter} with ${answer}`, () => {
    const first = { chikorita: 152, cyndaquil: 155, totodile: 158 };
    const numberOf = (name) => first[name] ?? speciesId(name);
    const solo = new Solo({}, 1, starter in first ? 2 : 1);
    solo.game.adoptStarter(numberOf(starter));
    solo.do("beginRouteBattle", 0);
    assert.equal(solo.engine.state().sides[1].party[0].species, numberOf(answer));
  });
}

for (const [generation, { RIVAL_BATTLES, ROUTES }] of [
  [1, kanto],
  [2, johto],
]) {
  test(`Generation ${generation}: every route is won in turn and replayed, and only the rival leaves`, () => {
    const solo = new Solo({ party: [generation === 1 ? MEWTWO : GIANT], badges: 0xffff }, 1, generation);
    const lengths = [...RIVAL_BATTLES.map(() => 1), ...Object.values(ROUTES).map(({ length }) => length)];
    for (const [route, length] of lengths.entries()) {
      assert.equal(solo.game.isRouteBeaten(route), 0);
      assert.equal(winRoute(solo, route).filter(([kind]) => kind === "Prize").length, length);
      assert.deepEqual(
        [solo.game.isRouteBeaten(route), solo.game.isRouteOpen(route)],
        [1, Number(route >= RIVAL_BATTLES.length)],
      );
      solo.game.shelveReplay();
      assert.ok(playBack(solo), `route ${route}`);
      solo.game.endReplay();
    }
  });
}
