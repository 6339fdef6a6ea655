import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../host/ts/index.ts";
import { GIANT } from "../league/gen2.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { connect, duel, LAX, move, newDatabase, playTurn, referee, register, signIn } from "./support.ts";

const PASSERS = "=== [gen2ou] Passers ===\n\nJolteon @ Leftovers\n- Baton Pass\n\nShuckle\n- Splash";
const WAITERS = "=== [gen2ou] Waiters ===\n\nForretress @ Berry\n- Spikes\n- Splash";

test("a starter from Johto begins a game of Generation 2, with its own places, balls and held items", async (t) => {
  const tab = await connect(await referee(t));
  const { trainer } = await tab.ask({ t: "register", name: "Ann", starter: "totodile" }, "welcome");
  assert.deepEqual([trainer.generation, trainer.party[0].item, trainer.gyms], [2, "Berry", ["Violet Gym"]]);
  assert.deepEqual(trainer.bag, { Potion: 5, "Poké Ball": 5 });
  const after = (await tab.ask({ t: "hold", index: 0, item: "poke ball" }, "trainer")).trainer;
  assert.deepEqual([after.party[0].item, after.bag], ["Poké Ball", { Potion: 5, Berry: 1, "Poké Ball": 4 }]);
  for (const [request, reason] of [
    [{ t: "hold", index: 0, item: "Leftovers" }, "not-allowed"],
    [{ t: "hold", index: 3, item: null }, "not-allowed"],
    [{ t: "challenge", gym: "Mt. Silver" }, "not-allowed"],
    [{ t: "explore", area: "Route 1" }, "unknown-area"],
  ])
    assert.equal((await tab.ask(request, "refused")).reason, reason);
  assert.equal((await tab.ask({ t: "get-save" }, "save")).name, "gen2-starter.party");
});

test("a Gold save catches at night and wins a badge, and comes back with what it earned", async (t) => {
  const save = buildGen2Save({ party: [GIANT], balls: [["Master Ball", 1]], badges: 0b101111 });
  const ann = await register(await referee(t), "Ann", save);
  const { view } = await ann.ask({ t: "explore", area: "Route 29", time: "night" }, "encounter");
  const [{ species }] = view.sides[1].party;
  assert.match(species, /Hoothoot|Rattata/);
  const { rewards } = await ann.play({ kind: "item", id: "Master Ball", target: 0 });
  assert.deepEqual(rewards.catch, { species, place: "party" });
  assert.deepEqual((await ann.ask({ t: "challenge", gym: "Olivine Gym" }, "battle-start")).names, ["Ann", "Jasmine"]);
  assert.equal((await ann.playOut()).rewards.badge, "Mineral Badge");
  const { party, money } = readSave(Buffer.from((await ann.ask({ t: "get-save" }, "save")).save, "base64")).save;
  assert.deepEqual([party[1].speciesName, money], [species, 3000 + 3500]);
});

test("parties duel only within their generation, and the other is told so", async (t) => {
  const server = await referee(t);
  const red = await register(server, "Red");
  const [ann, bob] = [await register(server, "Ann", buildGen2Save()), await register(server, "Bob", buildGen2Save())];
  assert.equal((await red.ask({ t: "hold", index: 0, item: null }, "refused")).reason, "held-item");
  const { code, generation } = await ann.ask({ t: "invite", rules: LAX }, "lobby");
  assert.equal(generation, 2);
  assert.match(
    (await red.ask({ t: "accept", code }, "refused")).message,
    /from Generation 1, but this duel is of Generation 2/,
  );
  await red.ask({ t: "queue", rules: LAX }, "lobby");
  await ann.ask({ t: "queue", rules: LAX }, "lobby");
  const { names, view } = await bob.ask({ t: "queue", rules: LAX }, "battle-start");
  assert.deepEqual([names, view.generation], [["Ann", "Bob"], 2]);
});

test("a duel that stands in the middle of Baton Pass outlasts a restart, with the other's move still secret", async (t) => {
  const database = newDatabase();
  const server = await referee(t, { database });
  const tabs = await duel(server, PASSERS, WAITERS);
  const [passer, waiter] = await playTurn(tabs, [move(0), move(0)]);
  assert.deepEqual(
    [passer.view.legalActions, waiter.view.legalActions],
    [[{ kind: "switch", index: 1 }, { kind: "forfeit" }], []],
  );
  assert.doesNotMatch(JSON.stringify(tabs[0].log), /Spikes|Berry/);
  server.stop();
  await server.stopped;

  const ann = await signIn(await referee(t, { database }), tabs[0]);
  await ann.next("battle-start");
  const { view } = await ann.play({ kind: "switch", index: 1 });
  assert.deepEqual([view.turnsPlayed, view.sides[0].conditions], [1, { spikes: 1 }]);
});
