// What a trainer does between battles, and the care that the referee takes of places, names and accounts.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { items, readSave } from "../../host/ts/index.ts";
import { ABSENCE_MILLISECONDS } from "../../host/ts/referee/lobby.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { connect, duel, newDatabase, referee, register, signIn } from "./support.ts";

const PARTY = [
  { species: "vulpix", level: 30, moves: ["ember", "roar"], pp: [3, 20], hp: 10, status: 0x08 },
  { species: "pidgey", level: 9, moves: ["gust"] },
];
const BAG = ["Fire Stone", "Potion", "Ether", "X Attack"];
const SAVES = [
  buildSave({ party: PARTY, bag: BAG.map((name) => [items.idOf(name), 1]) }),
  buildGen2Save({ party: PARTY, bag: BAG.map((name) => [name, 1]) }),
];
const speciesOf = (creatures) => creatures.map(({ species }) => species);

function saveWithTm(generation, party) {
  const [candy, balls] = [
    ["Rare Candy", 3],
    ["Master Ball", 9],
  ];
  if (generation === 2) return buildGen2Save({ party, bag: [candy], balls: [balls], machines: [[6, 1]] });
  return buildSave({ party, bag: [["TM06", 1], candy, balls].map(([name, count]) => [items.idOf(name), count]) });
}

async function leave(tab, witness) {
  tab.socket.close();
  await tab.closed;
  await witness.ask({ t: "ping" }, "pong");
}

for (const [index, save] of SAVES.entries()) {
  const generation = index + 1;

  test(`Generation ${generation}: medicine, stones, the order and the boxes work between battles`, async (t) => {
    const ann = await register(await referee(t), "Ann", save);
    const change = async (request) => (await ann.ask(request, "trainer")).trainer;
    const [{ status, pp, maxPp, nextLevelExp }] = ann.trainer.party;
    assert.deepEqual([status, pp, maxPp, nextLevelExp], ["poison", [3, 20], [25, 20], 31 ** 3]);
    assert.deepEqual(ann.trainer.usable, { "Fire Stone": "member", Potion: "member", Ether: "move" });
    for (const request of [
      { t: "use", item: "X Attack", index: 0 },
      { t: "use", item: "Fire Stone", index: 1 },
      { t: "use", item: "Ether", index: 0 },
      { t: "use", item: "Ether", index: 0, moveIndex: 3 },
      { t: "reorder", index: 0, other: 2 },
      { t: "deposit", index: 0, box: 14 },
      { t: "withdraw", box: 0, slot: 0 },
    ])
      assert.equal((await ann.ask(request, "refused")).reason, "not-allowed");

    await change({ t: "use", item: "Ether", index: 0, moveIndex: 0 });
    await change({ t: "use", item: "Potion", index: 0 });
    const [, vulpix] = (await change({ t: "reorder", index: 0, other: 1 })).party;
    assert.deepEqual([vulpix.hp, vulpix.pp, vulpix.status], [30, [13, 20], "poison"]);

    const stone = { t: "use", item: "Fire Stone", index: 1 };
    const { question, answers } = await ann.ask(stone, "question");
    assert.deepEqual(question, { kind: "evolve", index: 1, species: "Ninetales" });
    assert.equal((await change({ ...stone, answers: [answers[1]] })).bag["Fire Stone"], 1);
    assert.deepEqual((await change({ ...stone, answers: [answers[0]] })).bag, { "X Attack": 1 });

    assert.deepEqual(speciesOf((await change({ t: "deposit", index: 1, box: 2 })).party), ["Pidgey"]);
    assert.equal((await ann.ask({ t: "deposit", index: 0, box: 2 }, "refused")).factor, "box");
    assert.deepEqual(speciesOf((await change({ t: "withdraw", box: 2, slot: 0, index: 0 })).party), ["Ninetales"]);
    assert.deepEqual(speciesOf((await ann.ask({ t: "get-box", box: 2 }, "box")).creatures), ["Pidgey"]);
    await change({ t: "withdraw", box: 2, slot: 0 });
    const stored = readSave(Buffer.from((await ann.ask({ t: "get-save" }, "save")).save, "base64")).save;
    assert.deepEqual([stored.party.map(({ dex }) => dex), stored.boxes[2]], [[38, 16], []]);
  });

  test(`Generation ${generation}: machines and Rare Candy are used, and a rare item is sold only after a question`, async (t) => {
    const pidgey = { species: "pidgey", level: 17, moves: ["gust", "tackle", "growl", "agility"] };
    const ann = await register(await referee(t), "Ann", saveWithTm(generation, [pidgey, { species: "ditto" }]));
    const tm = Object.keys(ann.trainer.pupils)[0];
    assert.deepEqual([tm, ann.trainer.pupils[tm], ann.trainer.bag[tm]], ["TM06", [0], 1]);
    await ann.ask({ t: "use", item: tm, index: 1 }, "refused");
    const { question, answers } = await ann.ask({ t: "use", item: tm, index: 0 }, "question");
    assert.equal(question.move, "Toxic");
    const taught = await ann.ask({ t: "use", item: tm, index: 0, answers: [answers[3]] }, "trainer");
    assert.deepEqual([taught.trainer.party[0].moves[2], taught.trainer.bag[tm]], ["Toxic", undefined]);

    const candy = { t: "use", item: "Rare Candy", index: 0 };
    const [{ maxHp }] = ann.trainer.party;
    assert.equal((await ann.ask(candy, "question")).question.species, "Pidgeotto");
    const { trainer, rewards } = await ann.ask({ ...candy, answers: [{ kind: "evolve", accept: true }] }, "trainer");
    assert.deepEqual(rewards.levelUps, [{ index: 0, level: 18 }]);
    assert.deepEqual(
      [rewards.statGains[0].gains.hp, trainer.party[0].levelExp],
      [trainer.party[0].maxHp - maxHp, 3798],
    );

    const { request } = await ann.ask({ t: "sell", item: "Rare Candy", count: 1 }, "confirmation");
    assert.equal((await ann.ask(request, "trainer")).trainer.money, trainer.money + trainer.sellable["Rare Candy"]);
    await ann.ask(request, "refused");
    assert.equal(ann.trainer.bag["Rare Candy"], 1);
  });

  test(`Generation ${generation}: a member is renamed, the current box changed, and one creature released once`, async (t) => {
    const twins = [PARTY[1], PARTY[1], PARTY[1]];
    const ann = await register(await referee(t), "Ann", saveWithTm(generation, twins));
    const change = async (request) => (await ann.ask(request, "trainer")).trainer;
    assert.equal((await change({ t: "rename", index: 0, name: "Pip" })).party[0].name, "Pip");
    for (const request of [
      { t: "rename", index: 0, name: "Eleven long" },
      { t: "rename", index: 0, name: "<b>🐦" },
      { t: "rename", index: 3, name: "Pip" },
      { t: "rename", name: "Ann" },
      { t: "choose-box", box: 14 },
      { t: "release", box: 0, slot: 0 },
    ])
      assert.equal((await ann.ask(request, "refused")).reason, "not-allowed");

    for (const index of [2, 1]) await change({ t: "deposit", index, box: 3 });
    assert.equal((await change({ t: "choose-box", box: 3 })).currentBox, 3);
    const boxed = async () => (await ann.ask({ t: "get-box", box: 3 }, "box")).creatures.length;
    const { text, request } = await ann.ask({ t: "release", box: 3, slot: 0 }, "confirmation");
    assert.deepEqual([/Pidgey/.test(text), await boxed()], [true, 2]);
    await change(request);
    assert.match((await ann.ask(request, "refused")).message, /has changed/);
    assert.equal(await boxed(), 1);
  });

  test(`Generation ${generation}: the Pokédex leads to where a species lives, and a battle marks one that is owned`, async (t) => {
    const ann = await register(await referee(t), "Ann", saveWithTm(generation, [{ species: "mewtwo", level: 70 }]));
    const waysTo = async (species) => (await ann.ask({ t: "get-species", species }, "species")).ways;
    assert.deepEqual(await waysTo("Mew"), []);
    assert.deepEqual((await waysTo("raticate"))[0].request, { t: "get-species", species: "Rattata" });
    const [near, ...others] = await waysTo(generation === 1 ? "Rattata" : "Hoothoot");
    assert.match(near.note, generation === 1 ? /^Level \d to \d\.$/ : /night/);
    assert.ok(others.some(({ request, note }) => !request && /badge/.test(note)));

    const owned = new Set();
    for (let isOwned = false; !isOwned; ) {
      const { view, isFoeOwned } = await ann.ask(near.request, "encounter");
      const [{ species }] = view.sides[1].party;
      isOwned = owned.has(species);
      assert.equal(isFoeOwned, isOwned);
      await ann.play({ kind: "item", id: "Master Ball", target: 0 });
      owned.add(species);
    }
    const { pokedex } = await ann.ask({ t: "get-pokedex" }, "pokedex");
    const listed = speciesOf(pokedex.filter(({ standing }) => standing === "owned"));
    assert.deepEqual(new Set([...listed, "Mewtwo"]), owned.add("Mewtwo"));
  });

  test(`Generation ${generation}: a duel takes only moves that can be learnt, unless its terms say otherwise`, async (t) => {
    const server = await referee(t);
    const [ann, bob] = [await register(server, "Ann", save), await register(server, "Bob", save)];
    const team = "Magikarp\n- Spore";
    const refusal = async (tab, request) => (await tab.ask(request, "refused")).message;
    assert.equal(await refusal(ann, { t: "queue", team }), "Magikarp cannot learn Spore.");
    assert.equal(await refusal(ann, { t: "queue", team: "Mew\n- Pound\n- Pound" }), "Mew knows Pound twice.");
    const strict = await ann.ask({ t: "invite" }, "lobby");
    assert.match(await refusal(bob, { t: "accept", code: strict.code, team }), /cannot learn/);

    await ann.ask({ t: "queue" }, "lobby");
    await bob.ask({ t: "queue", rules: { anyMoves: true } }, "lobby");
    const { code } = await ann.ask({ t: "invite", rules: { anyMoves: true, clauses: ["sleep"] } }, "lobby");
    assert.deepEqual(await bob.ask({ t: "get-invitation", code }, "invitation"), {
      ...{ t: "invitation", code, host: { name: "Ann", number: 1 }, generation, clauses: ["sleep"] },
      ...{ anyMoves: true, brings: "party", turnLimit: 60, turnSeconds: 60 },
    });
    await bob.ask({ t: "accept", code, team }, "battle-start");
  });
}

test("a place waits for a trainer who is away, pairs nobody meanwhile, and lapses in the end", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const server = await referee(t);
  const [ann, bob, eve] = await Promise.all(["Ann", "Bob", "Eve"].map((name) => register(server, name, SAVES[0])));
  await ann.ask({ t: "queue" }, "lobby");
  await leave(ann, bob);
  await bob.ask({ t: "queue" }, "lobby");
  assert.deepEqual((await (await signIn(server, ann)).next("battle-start")).names, ["Ann", "Bob"]);

  const { code } = await eve.ask({ t: "invite" }, "lobby");
  await leave(eve, bob);
  assert.match((await bob.ask({ t: "get-invitation", code }, "error")).message, /away/);
  t.mock.timers.tick(ABSENCE_MILLISECONDS);
  assert.equal((await signIn(server, eve)).welcome.doing, "nothing");
});

test("a time-out is reported, and a spectator can ask how a duel ended", async (t) => {
  const server = await referee(t, { turnSeconds: 0.05 });
  const [ann] = await duel(server);
  assert.deepEqual((await ann.next("battle-update")).timedOut, [0, 1]);
  const { battleId } = await ann.next("battle-end");
  const { view, names } = await (await connect(server)).ask({ t: "get-result", battleId }, "battle-end");
  assert.deepEqual([view.viewer, view.result.reason, names], [null, "timeout", ["Ann", "Bob"]]);
});

test("names may have joiners, but nothing invisible", async (t) => {
  const server = await referee(t);
  const attempt = async (name) =>
    (await connect(server)).ask({ t: "register", name, starter: "Squirtle" }, "welcome", "error");
  for (const name of ["علی\u200cرضا", "👨\u200d👩\u200d👧".repeat(8), "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3"])
    assert.equal((await attempt(name)).trainer?.name, name);
  for (const name of [
    "\u3164",
    "Ann\u3164",
    "\u200d",
    "\ufe0f",
    "A\u200d\u200dB",
    "A\u200bB",
    "\u2800",
    "\u{1d159}",
    "Ann\u034f",
    "Ann\ufe0f\ufe0f",
    "x".repeat(25),
  ])
    assert.match((await attempt(name)).message, /^name: A name/);
});

test("a padded save comes back under its own name, and a deleted trainer leaves nothing on the disk", async (t) => {
  const database = newDatabase();
  const server = await referee(t, { database });
  const ann = await connect(server);
  const save = Buffer.concat([SAVES[0]], 256 * 1024).toString("base64");
  const { token } = await ann.ask(
    { t: "register", name: "Annabelle", save, fileName: "../Rote Edition.srm" },
    "welcome",
  );
  await ann.ask({ t: "heal" }, "trainer");
  assert.equal((await ann.ask({ t: "get-save" }, "save")).name, "_._Rote Edition.srm");

  const onDisk = (text) =>
    readdirSync(dirname(database)).some((file) => readFileSync(join(dirname(database), file)).includes(text));
  assert.ok(onDisk("Annabelle") && onDisk("Rote Edition"));
  const otherTab = await signIn(server, { token });
  await ann.ask({ t: "delete-trainer" }, "deleted");
  await otherTab.next("deleted");
  assert.equal(await otherTab.errorFor({ t: "heal" }), "not-signed-in");
  assert.equal(await ann.errorFor({ t: "hello", token }), "unknown-token");
  assert.ok(!onDisk("Annabelle") && !onDisk("Rote Edition"));
});
