import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { itemId } from "../../data/gen2/tables/items.ts";
import { Action } from "../../host/ts/engine/actions.ts";
import { Engine } from "../../host/ts/engine/engine.ts";
import { GEN2 } from "../../host/ts/engine/gen2.ts";
import { start } from "../support/files.ts";

const [JOLTEON, SCIZOR] = [135, 212];
const [GROWL, RAGE, SPLASH, SUBSTITUTE, FURY_CUTTER, RETURN, BATON_PASS] = [45, 99, 150, 164, 210, 216, 226];
const BUILD = { level: 50, dvs: 0xffff, statExp: [0, 0, 0, 0, 0], ppUps: [], item: 0, happiness: 255 };

/** The bytes of side 0's view, after steps against a Scizor. */
function viewAfter(secrets, ...steps) {
  const engine = new Engine(start("gen2/battle"), GEN2);
  engine.begin("link", 1);
  for (const _ of [0, 1]) engine.enlistBuild(0, { ...BUILD, species: JOLTEON, moves: [GROWL, BATON_PASS] });
  engine.enlistBuild(1, { ...BUILD, species: SCIZOR, moves: [SPLASH, FURY_CUTTER, RAGE, RETURN], ...secrets });
  engine.start();
  for (const step of steps) engine.play(...step);
  const { writeView, EXCHANGE, STATE_BYTES, memory } = engine.exports;
  writeView(0, EXCHANGE.value);
  return { engine, bytes: new Uint8Array(memory.buffer, EXCHANGE.value, STATE_BYTES.value).slice() };
}

describe("a view in Generation 2", () => {
  it("is the same whatever the other side's item, DVs and happiness", () => {
    const secrets = { item: itemId("Leftovers"), dvs: 0xd975, happiness: 3 };
    assert.deepEqual(viewAfter(secrets, [0, 0]).bytes, viewAfter({}, [0, 0]).bytes);
  });

  it("shows an item that has acted", () => {
    const wounded = viewAfter({ item: itemId("Leftovers"), moves: [SUBSTITUTE] }, [0, 0]);
    assert.equal(wounded.engine.view(0).sides[1].party[0].item, itemId("Leftovers"));
  });

  it("keeps the move that waits behind Baton Pass secret, even if choosing it broke a streak", () => {
    for (const before of [0, 1, 2]) {
      const views = [0, 1, 2, 3].map((waiting) => viewAfter({}, [0, before], [1, waiting]));
      assert.ok(views[0].engine.legalActions(1).includes(Action.Pass));
      for (const { bytes } of views) assert.deepEqual(bytes, views[0].bytes);
    }
  });
});
