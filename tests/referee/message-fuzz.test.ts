import assert from "node:assert/strict";
import { test } from "node:test";
import { items } from "../../host/ts/index.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { buildSave, reseal } from "../support/saves.ts";
import { CHAMPION, connect, IDLERS, LAX, referee, register } from "./support.ts";

const ODD_VALUES = [null, -1, 0, 3, 5, 1e99, 0.5, "", "Ether", "__proto__", [], {}, true];
const SAVE = {
  party: [{ species: "caterpie", level: 6, moves: ["tackle", "mimic", "transform", "explosion"] }, CHAMPION],
  bag: ["Poké Ball", "Potion", "Ether", "Revive", "X Attack", "Poké Doll"].map((name) => [items.idOf(name), 9]),
};

function plausible(random, tab, code) {
  const actions = tab.position?.view.legalActions ?? [];
  if (actions.length > 0 && random.chance(0.9)) return tab.action(random.pick(actions));
  return random.pick([
    { t: "explore", area: "Route 1" },
    { t: "challenge", gym: "Pewter" },
    { t: "queue", team: IDLERS, rules: { ...LAX, generation: 1 } },
    { t: "queue", rules: LAX },
    { t: "invite", rules: LAX },
    { t: "accept", code },
    { t: "cancel" },
    { t: "heal" },
    { t: "use", item: random.pick(["Potion", "Ether", "Revive"]), index: random.below(3), moveIndex: random.below(4) },
    { t: "reorder", index: random.below(3), other: random.below(3) },
    { t: "deposit", index: random.below(3), box: random.below(2) },
    { t: "withdraw", box: random.below(2), slot: random.below(2) },
    { t: random.pick(["gift", "meet", "buy-gift"]), gift: random.below(256) },
    { t: "route", route: random.pick([0, 7, random.below(256)]) },
    { t: "release", box: random.below(2), slot: random.below(2) },
    { t: "choose-box", box: random.below(16) },
    { t: "rename", name: "Pip", index: random.below(3) },
    { t: "sell", item: "Ether", count: 1 },
    { t: "get-species", species: "Mew" },
    { t: "buy", item: "Potion", count: 1 },
    { t: "spectate", battleId: tab.position?.battleId },
  ]);
}

function withOddField(random, message) {
  const key = random.pick(Object.keys(message));
  const isNested = typeof message[key] === "object" && random.chance(0.8);
  return { ...message, [key]: isNested ? withOddField(random, message[key]) : random.pick(ODD_VALUES) };
}

function damagedRegistration(random) {
  const bytes = buildSave(SAVE);
  for (let changes = 0; changes < 40; changes++) bytes[0x2598 + random.below(0xf8b)] = random.below(256);
  return { t: "register", name: "Eve", save: Buffer.from(reseal(bytes)).toString("base64") };
}

/** Reads all that the messages so far have caused. */
async function drain(tab) {
  tab.send({ t: "list-battles" });
  while ((await tab.next("battles", "error", "refused")).t !== "battles");
  return tab.log.splice(0);
}

test("no message, however damaged or out of turn, makes the referee fail", async (t) => {
  const server = await referee(t, { registrationsPerHour: 1e6, connectionsPerAddress: 1e6 });
  const tabs = [await register(server, "Ann", SAVE), await register(server, "Bob", SAVE)];
  const seen = new Set();
  let code = "none";
  for (const random of fuzzRounds(400)) {
    const tab = random.chance(0.03) ? await connect(server) : random.pick(tabs);
    const message = tab.token ? plausible(random, tab, code) : damagedRegistration(random);
    const damaged = [withOddField(random, message), mutated(random, JSON.stringify(message)).toString()];
    tab.send(random.chance(0.6) ? message : random.pick(damaged));
    for (const reply of await drain(tab)) {
      assert.notEqual(reply.code, "internal", JSON.stringify(message));
      seen.add(reply.t);
      if (reply.state === "inviting") code = reply.code;
    }
    if (!tab.token) tab.socket.close();
  }
  for (const kind of ["error", "battle-update", "battle-end"]) assert.ok(seen.has(kind), kind);
});
