import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Battle, items, readSave } from "../../host/ts/index.ts";
import { Career } from "../../host/ts/referee/career.ts";
import { MOST_LOADED, Solo } from "../../host/ts/referee/solo.ts";
import { needsShared, sharedJson, sharedPath } from "../support/files.ts";
import { buildSave } from "../support/saves.ts";
import { CHAMPION, connect, LAX, move, newDatabase, referee, register, signIn } from "./support.ts";

const EXPLORE = { t: "explore", area: "Route 1" };
const MASTER_BALL = { kind: "item", id: "Master Ball", target: 0 };
const bagOf = (...names) => names.map((name) => [items.idOf(name), 1]);

async function storedSave(tab) {
  return readSave(Buffer.from((await tab.ask({ t: "get-save" }, "save")).save, "base64")).save;
}

test("a new trainer picks a starter, shops, and is shown what is open", async (t) => {
  const tab = await connect(await referee(t));
  assert.equal((await tab.ask({ t: "register", name: "Ann", starter: "Mew" }, "refused")).factor, "Mew");
  const { trainer, token } = await tab.ask({ t: "register", name: " Ann ", starter: "squirtle" }, "welcome");
  assert.match(token, /^[\w-]{43}$/);
  assert.deepEqual([trainer.name, trainer.party[0].species, trainer.gyms], ["Ann", "Squirtle", ["Pewter"]]);

  const after = (await tab.ask({ t: "buy", item: "Poke Ball", count: 2 }, "trainer")).trainer;
  assert.deepEqual([trainer.money - after.money, after.bag["Poké Ball"] - trainer.bag["Poké Ball"]], [400, 2]);
  for (const [request, reason] of [
    [{ t: "buy", item: "Poke Ball", count: 90 }, "not-allowed"],
    [{ t: "challenge", gym: "Viridian" }, "not-allowed"],
    [{ t: "challenge", gym: "Goldenrod" }, "unknown-gym"],
    [{ t: "explore", area: "Route 29" }, "unknown-area"],
  ]) {
    assert.equal((await tab.ask(request, "refused")).reason, reason);
  }
  assert.equal((await tab.ask({ t: "get-save" }, "save")).name, "starter.party");
});

test("a catch uses the server's ball, and goes into the save and the Pokédex", async (t) => {
  const ann = await register(await referee(t), "Ann", { party: [CHAMPION], bag: bagOf("Master Ball", "Bicycle") });
  const { display, deadline, view } = await ann.ask({ ...EXPLORE, display: "panel" }, "encounter");
  const [{ species, level }] = view.sides[1].party;
  assert.deepEqual([display, deadline, view.kind], ["panel", undefined, "wild"]);
  assert.deepEqual(view.legalActions.slice(4), [{ kind: "run" }, { kind: "forfeit" }, MASTER_BALL]);
  assert.equal(await ann.errorFor(ann.action({ ...MASTER_BALL, id: "Ultra Ball" })), "illegal-action");
  const { reason, factor } = await ann.ask(ann.action({ ...MASTER_BALL, id: "Dusk Ball" }), "refused");
  assert.deepEqual([reason, factor], ["unknown-item", "Dusk Ball"]);

  const { rewards, view: last } = await ann.play(MASTER_BALL);
  assert.equal(last.result.reason, "catch");
  assert.deepEqual(
    [rewards.catch, rewards.pokedex.owned, rewards.points],
    [{ species, place: "party" }, [species], level],
  );
  const { party, bag } = await storedSave(ann);
  assert.deepEqual([party.length, bag], [2, bagOf("Bicycle")]);
});

test("a catch goes on to the last box with room, and with none the ball is neither offered nor thrown", async (t) => {
  const boxes = Array.from({ length: 12 }, (_, box) => new Array(box === 5 ? 19 : 20).fill(CHAMPION));
  const full = { party: new Array(6).fill(CHAMPION), boxes: { ...boxes } };
  const ann = await register(await referee(t), "Ann", { ...full, bag: [[items.idOf("Master Ball"), 2]] });
  await ann.ask(EXPLORE, "encounter");
  assert.equal((await ann.play(MASTER_BALL)).rewards.catch.box, 5);
  const { view } = await ann.ask(EXPLORE, "encounter");
  assert.ok(view.legalActions.every(({ kind }) => kind !== "item"));
  assert.equal(await ann.errorFor(ann.action(MASTER_BALL)), "illegal-action");
});

test("running and Teleport end a wild battle; the PP spent stay spent until healing", async (t) => {
  const ann = await register(await referee(t), "Ann");
  assert.equal((await ann.ask(EXPLORE, "encounter")).display, "fullscreen");
  assert.deepEqual((await ann.play({ kind: "run" })).view.result, { winner: null, reason: "run" });
  await ann.ask(EXPLORE, "encounter");
  assert.equal((await ann.play(move(1))).view.result.reason, "flee");

  const teleportsLeft = async () => (await ann.ask(EXPLORE, "encounter")).view.sides[0].party[0].moves[1].pp;
  assert.equal(await teleportsLeft(), 19);
  assert.equal(await ann.errorFor({ t: "heal" }), "busy");
  await ann.play({ kind: "run" });
  ann.send({ t: "heal" });
  assert.equal(await teleportsLeft(), 20);
});

test("a lost battle has no rewards and gives its items back", async (t) => {
  const ann = await register(await referee(t), "Ann", { party: [{ ...CHAMPION, hp: 150 }], bag: bagOf("Potion") });
  const before = await storedSave(ann);
  await ann.ask(EXPLORE, "encounter");
  const { events, view } = await ann.play({ kind: "item", id: "Potion", target: 0 });
  assert.ok(events.some(({ kind, gained }) => kind === "heal" && gained === 20));
  assert.ok(view.legalActions.every(({ kind }) => kind !== "item"));
  assert.equal((await ann.play({ kind: "forfeit" })).rewards, null);
  assert.deepEqual(await storedSave(ann), before);
});

test("a gym pays money, points, experience and its badge, while other battles go on between its turns", async (t) => {
  const server = await referee(t);
  const [ann, bob] = [await register(server, "Ann"), await register(server, "Bob")];
  const before = await storedSave(ann);
  const wild = await bob.ask(EXPLORE, "encounter");
  const watcher = await connect(server);
  const battle = async () => {
    const { battleId } = await ann.ask({ t: "challenge", gym: "Pewter" }, "battle-start");
    await watcher.ask({ t: "spectate", battleId }, "battle-start");
    while (ann.position.t !== "battle-end") {
      await ann.play(move(0));
      assert.deepEqual((await (await signIn(server, bob)).next("encounter")).view, wild.view);
    }
    assert.equal((await watcher.next("battle-end")).rewards, null);
    return ann.position.rewards;
  };

  const [first, second] = [await battle(), await battle()];
  assert.deepEqual([first.money, first.points, first.badge], [220, 22, null]);
  assert.deepEqual([second.money, second.points, second.badge], [1386, 26, "Boulder Badge"]);
  const after = await storedSave(ann);
  assert.equal(after.party[0].exp - before.party[0].exp, first.experience[0].gained + second.experience[0].gained);
  const { money, points, badges, gyms } = ann.trainer;
  assert.deepEqual([money, points, badges, gyms], [4606, 48, ["Boulder Badge"], ["Pewter", "Cerulean"]]);
});

test("a level brings a question about its move, which spares an HM, and then one about evolving", async (t) => {
  const nearly20 = { species: "bulbasaur", level: 19, exp: 5459, moves: ["swift", "cut", "growl", "tackle"] };
  const ann = await register(await referee(t), "Ann", { party: [nearly20] });
  await ann.ask(EXPLORE, "encounter");
  while (!ann.position.question) await ann.play(move(0));
  const known = ["Swift", "Cut", "Growl", "Tackle"];
  assert.deepEqual(ann.position.question, { kind: "learn", index: 0, move: "Poison Powder", known });
  assert.deepEqual(
    ann.position.view.legalActions.map(({ forget }) => forget),
    [null, 0, 2, 3],
  );
  assert.equal(await ann.errorFor(ann.action({ kind: "learn", forget: 1 })), "illegal-action");
  assert.deepEqual((await ann.play({ kind: "learn", forget: 2 })).question, {
    kind: "evolve",
    index: 0,
    species: "Ivysaur",
  });

  const { levelUps, newMoves, evolutions, pokedex } = (await ann.play({ kind: "evolve", accept: true })).rewards;
  assert.deepEqual([levelUps, newMoves], [[{ index: 0, level: 20 }], [{ index: 0, move: "Poison Powder" }]]);
  assert.deepEqual(
    [evolutions, pokedex.owned, pokedex.seen.length],
    [[{ index: 0, species: "Ivysaur" }], ["Ivysaur"], 1],
  );
  assert.deepEqual((await ann.next("trainer")).trainer.party[0].moves, known.with(2, "Poison Powder"));
});

test("a battle that nobody can win has to be left in the end", async (t) => {
  const frozenGhost = { species: "gengar", level: 50, status: 0x20 };
  const ann = await register(await referee(t), "Ann", { party: [frozenGhost] });
  await ann.ask(EXPLORE, "encounter");
  while (ann.position.view.legalActions[0].kind === "move") await ann.play(move(0));
  assert.deepEqual([ann.position.turn, ann.position.view.legalActions], [1001, [{ kind: "run" }, { kind: "forfeit" }]]);
  assert.equal(await ann.errorFor(ann.action(move(0))), "illegal-action");
});

test("battles that take turns stay loaded, and one that had to make room comes back as it was", () => {
  const files = Career.ofSave(buildSave({ party: [CHAMPION] })).commit();
  let loads = 0;
  const begin = () =>
    new Solo({ kind: "gym", gym: "Pewter", luck: "7" }, "Ann", () => {
      loads++;
      return files;
    });
  const [twin, evicted] = [begin(), begin()];
  for (const slot of [2, 0]) for (const battle of [twin, evicted]) battle.play([move(slot)], 1);
  const scenes = [evicted.scene(0), evicted.scene(null)];
  twin.play([move(0)], 2);
  const settlement = twin.settle();
  assert.deepEqual([loads, settlement.rewards.money], [2, 220]);

  for (let others = 0; others < MOST_LOADED; others++) begin();
  assert.deepEqual([evicted.scene(0), evicted.scene(null)], scenes);
  assert.equal(loads, 2 + MOST_LOADED + 1);
  evicted.play([move(0)], 2);
  assert.deepEqual(evicted.settle(), settlement);
});

test("every real save that Tallgrass accepts can register, duel and explore", needsShared, async (t) => {
  const server = await referee(t);
  for (const { file, save } of sharedJson("saves/expected.json").filter(({ verdict }) => verdict === "accept")) {
    const bytes = readFileSync(sharedPath(`saves/${file}`));
    assert.equal(new Battle({ teams: [bytes, bytes] }).view(0).sides[0].party[0].maxHp, save.party[0].stats.hp, file);
    const tab = await connect(server);
    await tab.ask({ t: "register", name: "Ann", save: bytes.toString("base64") }, "welcome");
    await tab.ask({ t: "invite", rules: LAX }, "lobby");
    await tab.ask(EXPLORE, "encounter");
    assert.equal((await tab.playOut()).view.kind, "wild");
  }
});

test("healing outlasts a restart and a forfeit, and a won battle outlasts a restart at its question", async (t) => {
  const database = newDatabase();
  let server = await referee(t, { database });
  const nearly16 = { species: "bulbasaur", level: 15, exp: 2534, moves: ["swift"], hp: 1 };
  let ann = await register(server, "Ann", { party: [nearly16] });
  const { token } = ann;
  const restart = async () => {
    server.stop();
    await server.stopped;
    server = await referee(t, { database });
    ann = await signIn(server, { token });
  };
  await ann.ask({ t: "heal" }, "trainer");
  await restart();
  await ann.ask(EXPLORE, "encounter");
  await ann.play({ kind: "forfeit" });
  const [{ hp, maxHp }] = (await ann.next("trainer")).trainer.party;
  assert.equal(hp, maxHp);

  await ann.ask(EXPLORE, "encounter");
  while (!ann.position.question) await ann.play(move(0));
  await restart();
  assert.equal((await ann.next("encounter")).question.kind, "evolve");
  await ann.play({ kind: "evolve", accept: true });
  assert.equal((await storedSave(ann)).party[0].speciesName, "Ivysaur");
});
