import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAMPION, connect, duel, IDLERS, LAX, move, playTurn, referee, register, signIn } from "./support.ts";

const BULLY = "Machamp\n- Seismic Toss\n- Splash\n- Fissure\n\nDitto\n- Transform";
const TWO_IDLERS = `${IDLERS}\n\n${IDLERS}`;

test("a queued duel is played to a faint, through a replacement, and counted", async (t) => {
  const before = Date.now();
  const tabs = await duel(await referee(t), BULLY, TWO_IDLERS);
  const [ann, bob] = tabs;
  const { names, turn, deadline, resumed, view, events } = ann.position;
  assert.deepEqual([names, turn, resumed, view.viewer, bob.position.view.viewer], [["Ann", "Bob"], 1, false, 0, 1]);
  assert.ok(deadline >= before + 60_000 && deadline <= Date.now() + 60_000);
  assert.equal(events.filter(({ kind }) => kind === "send-out").length, 2);

  // Any move misses once in 256 throws.
  while (bob.position.view.sides[1].party[0].hp > 0) await playTurn(tabs, [move(0), move(0)]);
  const facts = ann.position.events.filter(({ kind }) => kind !== "text").map(({ kind }) => kind);
  assert.deepEqual(facts, ["turn", "use-move", "damage", "faint"]);
  assert.deepEqual(ann.position.view.legalActions, []);
  assert.equal(await ann.errorFor(ann.action(move(0))), "not-your-turn");
  await playTurn(tabs, [null, { kind: "switch", index: 1 }]);
  while (ann.position.t !== "battle-end") await playTurn(tabs, [move(0), move(0)]);

  assert.deepEqual(bob.position.events.at(-1), { kind: "end", winner: 0, reason: "faint" });
  assert.equal(ann.position.rewards, null);
  const records = await Promise.all(tabs.map(async (tab) => (await tab.next("trainer")).trainer));
  assert.deepEqual(
    records.map(({ wins, losses }) => `${wins}-${losses}`),
    ["1-0", "0-1"],
  );
});

test("only the legal actions of the present turn are accepted, and only once", async (t) => {
  const server = await referee(t);
  const [ann, bob] = await duel(server);
  const potion = { kind: "item", id: "Potion", target: 0 };
  const illegal = [move(2), { kind: "switch", index: 1 }, { kind: "run" }, potion, { kind: "learn", forget: 0 }];
  for (const action of illegal) assert.equal(await ann.errorFor(ann.action(action)), "illegal-action");
  assert.equal(await ann.errorFor(ann.action(move(0), { battleId: "other" })), "unknown-battle");
  assert.equal(await (await register(server, "Eve")).errorFor(ann.action(move(0))), "not-your-turn");
  assert.equal(await ann.errorFor({ t: "explore", area: "Route 1" }), "busy");

  await ann.choose(move(0));
  assert.equal(await ann.errorFor(ann.action(move(1))), "not-your-turn");
  await playTurn([ann, bob], [null, move(0)]);
  assert.equal(await ann.errorFor(ann.action(move(0), { turn: 1 })), "stale-turn");

  const late = ann.action(move(0));
  const [end] = await playTurn([ann, bob], [null, { kind: "forfeit" }]);
  assert.deepEqual(end.view.result, { winner: 0, reason: "forfeit" });
  assert.equal(await ann.errorFor(late), "stale-turn");
});

test("the timer picks for an absent player, who loses the third time", async (t) => {
  const [ann] = await duel(await referee(t, { turnSeconds: 0.05 }));
  await ann.next("battle-end");
  assert.deepEqual([ann.position.view.result, ann.position.view.turnsPlayed], [{ winner: null, reason: "timeout" }, 2]);

  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [present] = await duel(await referee(t));
  while (present.position.t !== "battle-end") {
    await present.choose(move(0));
    t.mock.timers.tick(60_000);
    await present.outcome();
  }
  assert.deepEqual(present.position.view.result, { winner: 0, reason: "timeout" });
});

test("after sixty turns a duel is decided on HP", async (t) => {
  const tabs = await duel(await referee(t));
  while (tabs[0].position.t !== "battle-end") await playTurn(tabs, [move(0), move(0)]);
  const { result, turnsPlayed } = tabs[0].position.view;
  assert.deepEqual([result, turnsPlayed], [{ winner: null, reason: "turn-limit" }, 60]);
});

test("neither the opponent nor a spectator hears of a pending action, an unused move or the bench", async (t) => {
  const server = await referee(t);
  const [ann, bob] = await duel(server, BULLY, TWO_IDLERS);
  const watcher = await connect(server);
  const { battles } = await watcher.ask({ t: "list-battles" }, "battles");
  assert.deepEqual(battles, [{ battleId: ann.position.battleId, names: ["Ann", "Bob"], numbers: [1, 2], turn: 1 }]);

  await ann.choose(move(1));
  const { view } = await watcher.ask({ t: "spectate", battleId: battles[0].battleId }, "battle-start");
  assert.deepEqual([view.viewer, view.legalActions], [null, []]);
  assert.equal(await watcher.errorFor(ann.action(move(0))), "not-your-turn");
  const bobsOtherTab = await signIn(server, bob);
  const { resumed, ...whileAnnHasChosen } = await bobsOtherTab.next("battle-start");
  assert.deepEqual({ ...whileAnnHasChosen, resumed: false }, bob.position);

  await playTurn([ann, bob, watcher], [null, move(0)]);
  await playTurn([ann, bob, watcher], [move(2), { kind: "forfeit" }]);
  assert.deepEqual(watcher.position.view.sides[0].party[0].moves, [{ slot: 1, name: "Splash", type: "Normal" }]);
  assert.doesNotMatch(JSON.stringify([bob.log, watcher.log]), /Seismic|Fissure|Ditto|seed|luck/i);
  assert.doesNotMatch(JSON.stringify(watcher.log), /Harden|"stats"|"pp"/);
  assert.equal(await watcher.errorFor({ t: "spectate", battleId: battles[0].battleId }), "unknown-battle");
});

test("every tab of a trainer gets each message, and a new one takes up where the battle stands", async (t) => {
  const server = await referee(t);
  const [ann, bob] = await duel(server);
  const second = await signIn(server, ann);
  await second.next("battle-start");
  const [annFrom, secondFrom] = [ann.log.length, second.log.length];
  await playTurn([ann, bob, second], [move(1), move(0)]);
  await second.choose(move(0));
  await ann.next("action-accepted");
  assert.deepEqual(second.log.slice(secondFrom), ann.log.slice(annFrom));

  for (const tab of [ann, second]) tab.socket.terminate();
  const { turn, resumed, chosen, view } = await (await signIn(server, ann)).next("battle-start");
  assert.deepEqual([turn, resumed, chosen, view.legalActions], [2, true, move(0), []]);
  assert.equal(view.sides[0].stages.defense, 1);

  await bob.play({ kind: "forfeit" });
  assert.equal((await signIn(server, ann)).welcome.lastBattle.view.result.winner, 0);
});

test("an invitation is for whoever has its code, once, and brings the trainers' own parties healed", async (t) => {
  const server = await referee(t);
  const worn = { party: [{ ...CHAMPION, hp: 1, pp: [0], stats: [999, 999, 999, 999, 999] }] };
  const [ann, bob, eve] = [
    await register(server, "Ann", worn),
    await register(server, "Bob"),
    await register(server, "Eve"),
  ];
  const withdrawn = await ann.ask({ t: "invite", rules: LAX }, "lobby");
  assert.deepEqual(await ann.ask({ t: "cancel" }, "lobby"), { t: "lobby", state: "idle" });
  assert.equal(await bob.errorFor({ t: "accept", code: withdrawn.code }), "unknown-invitation");

  const { code } = await ann.ask({ t: "invite", rules: LAX }, "lobby");
  assert.equal((await (await signIn(server, ann)).next("lobby")).code, code);
  assert.equal(await ann.errorFor({ t: "accept", code }), "unknown-invitation");
  const bobs = (await bob.ask({ t: "accept", code }, "battle-start")).view.sides[1].party;
  assert.deepEqual((await ann.next("battle-start")).view.sides[0].party, bobs);
  assert.equal(await eve.errorFor({ t: "accept", code }), "unknown-invitation");
});

test("the queue does not match a trainer with itself, with the other kind of team, or with one who left", async (t) => {
  const server = await referee(t);
  const [ann, bob] = [await register(server, "Ann"), await register(server, "Bob")];
  const queue = async (tab, team) => (await tab.ask({ t: "queue", team, rules: LAX }, "lobby", "battle-start")).state;
  assert.deepEqual([await queue(ann), await queue(ann), await queue(bob, IDLERS)], ["queued", "queued", "queued"]);
  ann.socket.close();
  await ann.closed;
  await bob.ask({ t: "list-battles" }, "battles");
  assert.equal(await queue(bob), "queued");
});

test("what cannot be modelled is refused, with a reason and the factor", async (t) => {
  const ann = await register(await referee(t), "Ann");
  for (const [request, expected] of [
    [{ team: "Togepi\n- Pound" }, ["unknown-species", "Togepi"]],
    [{ team: "Arbok\n- Crunch" }, ["unknown-move", "Crunch"]],
    [{ team: "Snorlax @ Leftovers\n- Rest" }, ["held-item", "Leftovers"]],
    [{ rules: { weather: "Sandstorm" } }, ["weather", "Sandstorm"]],
    [{ rules: { generation: 2 } }, ["unknown-generation", "Generation 2"]],
  ]) {
    const { reason, factor, message } = await ann.ask({ t: "queue", ...request }, "refused");
    assert.deepEqual([reason, factor], expected);
    assert.ok(message.includes(factor));
  }
});

test("clauses pair only those who ask for the same, bind a guest, and hold in the duel", async (t) => {
  const server = await referee(t);
  const [ann, bob, eve] = [await register(server, "Ann"), await register(server, "Bob"), await register(server, "Eve")];
  const queue = (tab, team, clauses) =>
    tab.ask({ t: "queue", team, rules: { ...LAX, clauses } }, "lobby", "battle-start");
  const { code } = await eve.ask({ t: "invite", rules: { ...LAX, clauses: ["species"] } }, "lobby");
  assert.equal((await bob.ask({ t: "accept", code, team: TWO_IDLERS }, "refused")).reason, "species-clause");

  assert.deepEqual((await queue(ann, "Parasect\n- Spore", ["freeze", "sleep"])).clauses, ["sleep", "freeze"]);
  assert.equal((await queue(bob, TWO_IDLERS, [])).state, "queued");
  const { clauses } = await bob.ask(
    { t: "queue", team: TWO_IDLERS, rules: { ...LAX, clauses: ["sleep", "freeze"] } },
    "battle-start",
  );
  assert.deepEqual(clauses, (await ann.next("battle-start")).clauses);
  const statuses = () => bob.position.view.sides[1].party.map(({ status }) => status);
  while (!statuses()[0]) await playTurn([ann, bob], [move(0), move(0)]);
  await playTurn([ann, bob], [move(0), { kind: "switch", index: 1 }]);
  assert.deepEqual(statuses(), ["sleep", null]);
});
