// A starter party at the referee: the suggested steps, and what they earn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginStarter, MemoryCard, moves, readSave, tablesOf } from "../../host/ts/index.ts";
import { connect, newDatabase, referee, register, signIn } from "./support.ts";

const STARTERS = [
  ["Bulbasaur", "Charmander", "Squirtle"],
  ["Chikorita", "Cyndaquil", "Totodile"],
];

const TABLES = [tablesOf(1), tablesOf(2)];

/** Sends a request that may begin a battle, and plays whatever follows with the hardest hit. Returns the rewards. */
async function follow(tab, request) {
  const { moves, species, typeChart } = TABLES[tab.trainer.generation - 1];
  const powerOf = (name) => moves[name].power ?? 0;
  const wanted = request.t === "explore" && tab.trainer.next.text.match(/^Catch (.*)/)?.[1];
  const answerTo = ({ kind, move, known }, answers) => {
    if (kind === "evolve") return answers[0];
    const worth = ({ forget }) => powerOf(forget === null ? move : known[forget]);
    return answers.toSorted((one, other) => worth(one) - worth(other))[0];
  };
  const actionIn = ({ sides, legalActions }) => {
    const [own, foe] = sides.map(({ party, active }) => party[active]);
    const worth = ({ kind, slot, id }) => {
      if (kind !== "move") return id === "Poké Ball" && foe.species === wanted ? 1e6 : -1;
      const { name, type } = own.moves[slot];
      const bonus = species[own.species].types.includes(type) ? 1.5 : 1;
      return species[foe.species].types.reduce(
        (sum, each) => sum * (typeChart[type]?.[each] ?? 1),
        bonus * powerOf(name),
      );
    };
    return legalActions.toSorted((one, other) => worth(other) - worth(one))[0];
  };

  const reply = await tab.ask(request, "trainer", "question", "encounter", "battle-start");
  if (reply.t === "trainer") return reply.rewards;
  if (reply.t === "question")
    return follow(tab, { ...request, answers: [...(request.answers ?? []), answerTo(reply.question, reply.answers)] });
  while (tab.position.t !== "battle-end") {
    const { question, view } = tab.position;
    await tab.play(question ? answerTo(question, view.legalActions) : actionIn(view));
  }
  await tab.next("trainer");
  return tab.position.rewards;
}

for (const [index, starters] of STARTERS.entries()) {
  const generation = index + 1;

  for (const starter of process.env.SOAK ? starters : starters.slice(2)) {
    test(`${starter} reaches the second badge by the suggested steps, with little grinding`, async (t) => {
      const tab = await connect(await referee(t));
      const { trainer } = await tab.ask({ t: "register", name: "Ann", starter }, "welcome");
      assert.equal(trainer.savedName, "Ann");
      assert.equal((await tab.ask({ t: "rename", name: "Annie" }, "trainer")).trainer.savedName, "Annie");
      const [steps, earned] = [[], []];
      while (tab.trainer.badges.length < 2 && steps.length < 600) {
        const { text, request } = tab.trainer.next;
        // How long a species takes to turn up is chance.
        steps.push(text.startsWith("Catch") ? "catch" : request.t);
        earned.push(await follow(tab, request));
      }
      const count = (kind) => steps.filter((step) => step === kind).length;
      t.diagnostic(
        `${count("explore") + count("catch")} wild battles, ${count("route")} on routes and ${count("challenge")} in gyms`,
      );
      assert.equal(tab.trainer.badges.length, 2);
      assert.ok(count("route") > 0 && count("explore") <= 40);
      for (const has of [({ gifts }) => gifts.length, ({ statGains }) => statGains[0]?.gains.hp > 0])
        assert.ok(earned.filter(Boolean).some(has), String(has));
    });
  }

  test(`Generation ${generation}: a starter's file keeps its gifts, and a Champion catches and buys more`, async (t) => {
    const database = newDatabase();
    let server = await referee(t, { database });
    const card = new MemoryCard();
    const known = ["Thunderbolt", "Ice Beam", "Psychic", "Surf"].map((name) => moves.idOf(name));
    const draft = beginStarter(card, { dex: 150, level: 100, moves: known, dvs: 0xffff }, generation);
    for (let others = 0; others < 5; others++) draft.addCatch({ dex: 150, level: 100, moves: known, dvs: 0xffff });
    draft.commit();
    const [fileName, bytes] = [...card.files].find(([path]) => path.endsWith(".party"));
    assert.equal((await register(server, "Bob", bytes)).trainer.waitingGifts, null);
    let ann = await connect(server);
    const save = Buffer.from(bytes).toString("base64");
    const { token } = await ann.ask({ t: "register", name: "Ann", save, fileName }, "welcome");
    const offers = async (kind) =>
      (await ann.ask({ t: "get-gifts" }, "gifts")).gifts.filter(({ request }) => request?.t === kind);
    for (const kind of ["gift", "buy-gift", "meet"])
      for (const gift of [0, 255]) assert.equal((await ann.ask({ t: kind, gift }, "refused")).reason, "not-allowed");

    const rival = ann.trainer.routes[0];
    assert.match(rival.text, /Rival/);
    const { names, events } = await ann.ask(rival.request, "battle-start");
    assert.deepEqual([names[1], events[0].text.split(":")[0]], ["Rival", "Rival"]);
    await ann.playOut();
    await ann.next("trainer");
    assert.equal((await ann.ask(rival.request, "refused")).factor, "route");
    while ((await offers("buy-gift")).length === 0) {
      if (!ann.trainer.inLeague) await follow(ann, { t: "heal" });
      await follow(ann, { t: "challenge", gym: ann.trainer.gyms.at(-1) });
    }

    const waiting = ann.trainer.waitingGifts;
    const creature = (await offers("gift")).find(({ text }) => / L\d+$/.test(text));
    const { species, place, box } = (await follow(ann, creature.request)).catch;
    assert.deepEqual([creature.text.startsWith(species), place, box], [true, "box", 0]);
    assert.equal(ann.trainer.waitingGifts, waiting - 1);
    await ann.ask(creature.request, "refused");

    const [{ request, note }] = await offers("buy-gift");
    const { money } = ann.trainer;
    const confirmation = await ann.ask(request, "confirmation");
    await follow(ann, confirmation.request);
    assert.equal(note, `One more costs ₽${money - ann.trainer.money}.`);
    await ann.ask(confirmation.request, "refused");

    const [wild] = await offers("meet");
    const { view, isFoeOwned } = await ann.ask(wild.request, "encounter");
    assert.deepEqual([wild.text.includes(view.sides[1].party[0].species), isFoeOwned], [true, false]);
    server.stop();
    await server.stopped;
    server = await referee(t, { database });
    ann = await signIn(server, { token });
    assert.deepEqual((await ann.next("encounter")).view, view);
    const stored = readSave(Buffer.from((await ann.ask({ t: "get-save" }, "save")).save, "base64")).save;
    assert.equal(stored.boxes[0].at(-1).speciesName, species);
  });
}
