// Counts the search on the M4 under wasm3, on positions from battles that V8 plays.
import { M4Driver } from "../harness/m4-driver.ts";
import { inEdition } from "../host/ts/built.ts";
import { editionOf, newEngine } from "../host/ts/library/setup.ts";
import { seeded } from "../host/ts/seeded.ts";
import { randomTeam, startTeams } from "./teams.ts";

const PIECE_BYTES = 250;

export interface SearchCost {
  /** The dearest decision and the dearest call, translation included. */
  decision: number;
  slice: number;
}

/** Counts every `stride`th step until it has `decisions`. Throws if the two engines ever choose differently. */
export async function countSearch(decisions: number, stride: number, generation = 1): Promise<SearchCost> {
  const [engine, random, board] = [
    newEngine(editionOf(generation)),
    seeded("search cost"),
    await M4Driver.start({ module: inEdition(generation, "bench/search") }),
  ];
  const { legalActions, pickAction, searchAction } = engine.exports;
  const dearest: SearchCost = { decision: 0, slice: 0 };
  try {
    for (let step = 0; step < decisions * stride; step++) {
      if (step === 0 || !legalActions(0))
        startTeams(engine, [randomTeam(random, generation), randomTeam(random, generation)], step);
      const seed = 33 + random.below(94);
      const action = searchAction(0, seed);
      if (step % stride === 0) {
        const state = engine.snapshot();
        for (let at = 0; at < state.length; at += PIECE_BYTES)
          await board.receive(state.subarray(at, at + PIECE_BYTES));
        board.costs.length = 0;
        await board.press(String.fromCharCode(seed));
        await board.settle();
        if (board.sent.pop()?.[0] !== action) throw new Error(`The M4 and V8 chose differently at step ${step}`);
        const calls = board.costs.map(({ instructions }) => instructions);
        dearest.decision = Math.max(
          dearest.decision,
          calls.reduce((sum, call) => sum + call),
        );
        dearest.slice = Math.max(dearest.slice, ...calls);
      }
      engine.play(action, pickAction(1));
    }
  } finally {
    await board.close();
  }
  return dearest;
}
