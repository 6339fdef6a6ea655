import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { Solo } from "../../host/ts/referee/solo.ts";
import {
  CHAMPION,
  duel,
  IDLERS,
  LAX,
  move,
  newDatabase,
  playTurn,
  referee,
  register,
  signIn,
  spawnReferee,
} from "./support.ts";

const TRADING_BLOWS = "Chansey\n- Pound\n- Double Slap";
const EXPLORE = { t: "explore", area: "Route 1" };

test("killed between the two choices of a turn, it resumes with the same board and the first choice", async (t) => {
  const database = newDatabase();
  const first = await spawnReferee(t, database);
  assert.match(first.url, /^http:\/\/127\.0\.0\.1:/);
  const before = await duel(first, TRADING_BLOWS, TRADING_BLOWS);
  for (const slot of [0, 1, 1]) await playTurn(before, [move(slot), move(slot)]);
  await before[0].choose(move(1));
  await first.kill();

  const second = await spawnReferee(t, database);
  const [ann, bob] = [await signIn(second, before[0]), await signIn(second, before[1])];
  assert.deepEqual((await ann.next("battle-start")).chosen, move(1));
  const { view, events, turn, deadline } = await bob.next("battle-start");
  assert.deepEqual([view, events, turn], [before[1].position.view, before[1].position.events, 4]);
  assert.ok(deadline > before[1].position.deadline);
  const used = (await bob.play(move(0))).events.find(({ kind, side }) => kind === "use-move" && side === 0);
  assert.equal(used.move, "Double Slap");
  assert.deepEqual(await second.kill("SIGTERM"), [0, null]);
});

test("killed at any moment of a winning turn, it grants the reward exactly once", async (t) => {
  const database = newDatabase();
  let server = await spawnReferee(t, database);
  let ann = await register(server, "Ann", { party: [{ ...CHAMPION, moves: ["swift"], ppUps: [3] }] });
  const delays = process.env.SOAK ? Array.from({ length: 30 }, (_, index) => 3 * index) : [0, 15, 60, "answered"];
  for (const delay of delays) {
    const { party, points } = ann.trainer;
    await ann.ask(EXPLORE, "encounter");
    const blow = ann.action(move(0));
    ann.send(blow);
    await (delay === "answered" ? ann.next("battle-end") : sleep(delay));
    await server.kill();

    server = await spawnReferee(t, database);
    ann = await signIn(server, ann);
    const hadEnded = ann.welcome.lastBattle?.battleId === blow.battleId;
    const { rewards } = hadEnded ? ann.welcome.lastBattle : await ann.ask(blow, "battle-end");
    assert.equal(await ann.errorFor(blow), "stale-turn");
    assert.ok(hadEnded || delay !== "answered");
    assert.deepEqual(
      [ann.trainer.party[0].exp, ann.trainer.points],
      [party[0].exp + rewards.experience[0].gained, points + rewards.points],
    );
  }
});

test("when the disk fills it stops, and has welcomed only those whom it kept", async (t) => {
  const database = newDatabase();
  const cramped = await spawnReferee(t, database, 600);
  const welcomed = [];
  await assert.rejects(async () => {
    for (;;) welcomed.push(await register(cramped, "Ann"));
  }, /closed or fell silent before welcome/);
  assert.deepEqual(await cramped.exited, [1, null]);
  assert.match(await cramped.complaints, /^tallgrass: The database cannot be written: .*\n$/);

  const server = await referee(t, { database });
  assert.equal((await signIn(server, welcomed.at(-1))).trainer.name, "Ann");
});

test("a battle that cannot go on is dropped, and its player may start another", async (t) => {
  const complaints = t.mock.method(console, "error", () => {});
  const database = newDatabase();
  const first = await referee(t, { database });
  const ann = await register(first, "Ann");
  await ann.ask(EXPLORE, "encounter");
  t.mock.method(Solo.prototype, "play", () => assert.fail("a trap"), { times: 1 });
  const { code, battleId } = await ann.ask(ann.action(move(2)), "error");
  assert.deepEqual([code, battleId], ["internal", ann.position.battleId]);

  await ann.ask(EXPLORE, "encounter");
  await ann.play(move(2));
  first.stop();
  await first.stopped;
  new Database(database).exec(`UPDATE turns SET choices = '[{"kind":"switch","index":5},null]'`);
  const returned = await signIn(await referee(t, { database }), ann);
  assert.equal((await returned.ask(EXPLORE, "encounter")).resumed, false);
  assert.equal(complaints.mock.callCount(), 2);
});

test("a stored battle that now plays out otherwise is dropped, and nobody wins it", async (t) => {
  const complaints = t.mock.method(console, "error", () => {});
  const database = newDatabase();
  const first = await referee(t, { database });
  const bully = "Machamp\nLevel: 1\n- Swift";
  const [lasting, brief] = [await duel(first, bully, "Chansey\n- Splash"), await duel(first, bully, IDLERS)];
  for (const tabs of [lasting, brief]) await playTurn(tabs, [move(0), move(0)]);
  first.stop();
  await first.stopped;
  // As under other rules, the same choices are legal but hurt more: enough to end the second duel.
  new Database(database).exec(`UPDATE battles SET setup = json_set(setup, '$.teams[0][0].moves[0]', 'Dragon Rage')`);

  const second = await referee(t, { database });
  for (const before of [...lasting, ...brief]) {
    const tab = await signIn(second, before);
    assert.deepEqual([tab.trainer, tab.welcome.lastBattle], [before.trainer, null]);
    assert.equal((await tab.ask({ t: "invite", rules: LAX }, "lobby")).state, "inviting");
  }
  assert.equal(complaints.mock.callCount(), 2);
  assert.match(complaints.mock.calls[0].arguments[0], /Turn 1 no longer plays as it did/);
});
