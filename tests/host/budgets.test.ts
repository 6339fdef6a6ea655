import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { budgetOf, overruns, unmeasured } from "../../bench/budgets.ts";
import * as card from "../../bench/figures/card.ts";
import { airtimeSeconds, honestFigures } from "../../bench/figures/duel.ts";
import * as handheld from "../../bench/figures/handheld.ts";
import * as idle from "../../bench/figures/idle.ts";
import * as journey from "../../bench/figures/journey.ts";
import * as nesting from "../../bench/figures/nesting.ts";
import * as newcomer from "../../bench/figures/newcomer.ts";
import * as sizes from "../../bench/figures/sizes.ts";
import * as turn from "../../bench/figures/turn.ts";
import { inBothGenerations } from "../../bench/generations.ts";
import { countSearch } from "../../bench/search-cost.ts";

const MEASURES = {
  "a turn": () => turn.measure(100),
  "the search": async () => ({
    "m4.searchTurnInstructions": (await countSearch(8, 5)).decision,
    "gen2.m4.searchTurnInstructions": (await countSearch(8, 5, 2)).decision,
  }),
  "the M4's keys and RAM, through the ladder, a hosted gym and a duel": handheld.measure,
  "walking in Journey": journey.measure,
  "wasm3's nesting without tail calls": nesting.measure,
  "the state, the memory and the flash": sizes.measure,
  "a card of ROMs and one of map tiles": () => card.measure(0.1),
  "an idle node's airtime": idle.measure,
  "a duel's airtime": () =>
    inBothGenerations((generation) => ({
      "duel.airtimeSecondsAtWorst": Math.max(...airtimeSeconds(0, 4, generation)),
      "duel.airtimeSecondsWithThoughtAtWorst": Math.max(...airtimeSeconds(20_000, 4, generation)),
    })),
  "a newcomer's way to the second badge": () => newcomer.measure(process.env.SOAK ? undefined : 1),
  "honest duels": () => inBothGenerations((generation) => honestFigures(process.env.SOAK ? undefined : 20, generation)),
};

describe("the budgets", () => {
  const measured = {};
  for (const [name, measure] of Object.entries(MEASURES)) {
    it(`hold for ${name}`, async (t) => {
      const figures = await measure();
      Object.assign(measured, figures);
      for (const [figure, value] of Object.entries(figures)) if (budgetOf(figure)) t.diagnostic(`${figure}: ${value}`);
      assert.deepEqual(overruns(figures), []);
    });
  }

  it("were all measured, and fail a figure that is too large or no number", () => {
    assert.deepEqual(unmeasured(measured), []);
    assert.equal(overruns({ "battle.stateBytes": 513, "game.pageBytes": Number.NaN, "m4.stackBytes": 1 }).length, 2);
    assert.equal(overruns({ "search.winPercent": 75, "gen2.search.winPercent": 74.9 }).length, 1);
  });
});
