import assert from "node:assert/strict";
import { test } from "node:test";
import { Battle } from "../../host/ts/index.ts";
import { member, move, OVERUSED, UNDERDOGS } from "./teams.ts";

const between = (first, second, more = {}) => new Battle({ teams: [first, second], seed: 1, ...more });
const idler = [member("Magikarp", ["Splash"])];

function step(battle) {
  for (const side of battle.awaiting) battle.choose(side, battle.suggest(side));
  return battle.events(0);
}

function playOut(battle) {
  const events = [];
  while (!battle.result) events.push(...step(battle));
  return events;
}

test("a turn is played when both have chosen, and told to each viewer in their own words", () => {
  const battle = between([member("Tauros", ["Seismic Toss"], { nickname: "Bull" })], idler);
  assert.equal(battle.choose(0, move(0)), false);
  assert.deepEqual([battle.awaiting, battle.legalActions(0), battle.view(0).legalActions], [[1], [], []]);
  assert.throws(() => battle.choose(0, move(0)), { reason: "not-your-turn" });
  assert.equal(battle.choose(1, move(0)), true);

  const damage = { side: 1, index: 0, lost: 100, hp: 143, effectiveness: 1, critical: false, source: "move" };
  assert.deepEqual(
    battle.events(null).find(({ kind }) => kind === "damage"),
    { kind: "damage", ...damage },
  );
  const [own, foes] = [0, 1].map((viewer) => battle.events(viewer).find(({ kind }) => kind === "text").text);
  assert.match(own, /^Bull .*Seismic Toss/);
  assert.match(foes, /^Foe Bull .*Seismic Toss/);
});

test("a view shows the viewer's party, and of the other only what has been seen", () => {
  const battle = between(UNDERDOGS, OVERUSED);
  const [own, other] = battle.view(0).sides;
  assert.deepEqual(own.party[0].moves, [{ slot: 0, name: "Tackle", type: "Normal", pp: 56, maxPp: 56 }]);
  const tauros = { species: "Tauros", name: "Bull", level: 100, hp: 353, maxHp: 353, status: null, moves: [] };
  assert.deepEqual(other.party, [tauros, null, null]);

  battle.choose(0, move(0));
  battle.choose(1, move(3));
  assert.deepEqual(battle.view(null).sides[1].party[0].moves, [{ slot: 3, name: "Earthquake", type: "Ground" }]);
  assert.deepEqual([battle.awaiting, battle.legalActions(1)], [[0], []]);
  assert.deepEqual(battle.legalActions(0), [{ kind: "switch", index: 1 }, { kind: "forfeit" }]);
});

test("with no move to pick, slot 0 stands for what happens instead", () => {
  const spent = between(
    [
      member(
        "Onix",
        ["Bind", "Slam"].map((name) => ({ name, pp: 0 })),
      ),
    ],
    idler,
  );
  assert.deepEqual([spent.view(0).forced, spent.legalActions(0)], ["struggle", [move(0), { kind: "forfeit" }]]);
  assert.ok(step(spent).some((event) => event.move === "Struggle"));
  assert.equal(between([member("Abra", ["Teleport"], { status: "sleep" })], idler).view(0).forced, "held");
  const charging = between([member("Oddish", ["Solar Beam"])], idler);
  step(charging);
  assert.equal(charging.view(0).forced, "locked");
});

test("an illegal action is refused and changes nothing", () => {
  const battle = between(UNDERDOGS, idler);
  const before = battle.snapshot();
  const potion = { kind: "item", id: "Potion", target: 0 };
  for (const action of [move(1), move(4), { kind: "switch", index: 0 }, { kind: "run" }, { kind: "dance" }, potion]) {
    assert.throws(() => battle.choose(0, action), { name: "Refusal", reason: "illegal-action" });
  }
  assert.throws(() => battle.choose(0, { ...potion, id: "Oran Berry" }), { reason: "unknown-item" });
  for (const viewer of [2, undefined]) assert.throws(() => battle.view(viewer), RangeError);
  assert.throws(() => battle.suggest(0, "serach"), /picker or search, not serach/);
  assert.deepEqual(battle.snapshot(), before);
});

test("a wild battle offers the bag's items where they would work, and uses them up", () => {
  const team = [member("Pikachu", ["Growl"]), member("Pidgey", ["Gust", { name: "Fly", pp: 1 }], { hp: 1 })];
  const battle = between(team, idler, { kind: "wild", bag: { potion: 1, Ether: 1, "Master Ball": 1 } });
  const offered = () => battle.legalActions(0).filter(({ kind }) => kind === "item");
  const [potion, ether, ball] = offered();
  assert.deepEqual(offered(), [
    { kind: "item", id: "Potion", target: 1 },
    { kind: "item", id: "Ether", target: 1, moveIndex: 1 },
    { kind: "item", id: "Master Ball", target: 0 },
  ]);
  assert.throws(() => battle.choose(0, { ...potion, target: 0 }), { reason: "item-no-effect", factor: "Potion" });
  battle.choose(0, potion);
  step(battle);
  assert.equal(battle.view(0).sides[0].party[1].hp, 21);
  assert.deepEqual(offered(), [ether, ball]);
  battle.choose(0, ball);
  assert.ok(step(battle).some(({ kind, caught, chance }) => kind === "ball-throw" && caught && chance === 1));
  assert.equal(battle.result.reason, "catch");
});

test("a forfeit does not wait for the other side, and three time-outs lose", () => {
  const conceded = between(idler, idler);
  assert.equal(conceded.choose(1, { kind: "forfeit" }), true);
  assert.deepEqual(conceded.result, { winner: 0, reason: "forfeit" });
  assert.throws(() => conceded.choose(0, move(0)), { reason: "not-running" });

  const abandoned = between(idler, idler);
  while (!abandoned.result) [abandoned.timeOut(0), abandoned.choose(1, move(0))];
  assert.deepEqual([abandoned.result, abandoned.view(0).turnsPlayed], [{ winner: 1, reason: "timeout" }, 2]);
});

test("battles played in turn do not disturb each other, and a seed decides the dice", () => {
  const alone = playOut(between(OVERUSED, OVERUSED));
  const [battle, other] = [between(OVERUSED, OVERUSED), between(idler, idler)];
  const interleaved = [];
  while (!battle.result) {
    step(battle);
    if (!other.result) step(other);
    interleaved.push(...battle.events(0));
  }
  assert.deepEqual(interleaved, alone);
  assert.notDeepEqual(playOut(between(OVERUSED, OVERUSED, { seed: 2 })), alone);
});

test("a snapshot goes through JSON and carries on as the original does", () => {
  const battle = between(OVERUSED, OVERUSED);
  battle.reseed(77);
  step(battle);
  battle.reseed(78);
  battle.choose(1, battle.suggest(1));
  const copy = Battle.restore(JSON.parse(JSON.stringify(battle.snapshot())));
  assert.deepEqual([copy.view(1), copy.events(1), copy.awaiting], [battle.view(1), battle.events(1), [0]]);
  assert.deepEqual(playOut(copy), playOut(battle));
  assert.throws(() => Battle.restore({ ...battle.snapshot(), version: 2 }), /version 1, not 2/);
  assert.throws(() => Battle.restore({ ...battle.snapshot(), steps: [[9, 9]] }), { reason: "illegal-action" });
  const fresh = between(idler, idler).snapshot();
  assert.throws(() => Battle.restore({ ...fresh, pending: [9, null] }), { reason: "illegal-action" });
  for (const damage of [{ pending: [] }, { steps: [["a", "b"]] }, { nextSeed: -1 }, { options: undefined }]) {
    assert.throws(() => Battle.restore({ ...fresh, ...damage }), { name: "RangeError", message: /snapshot/ });
  }
});

test("Simple and Clever find the only move that can hurt", () => {
  const battle = between([member("Tauros", ["Body Slam", "Earthquake"])], [member("Gengar", ["Night Shade"])]);
  assert.deepEqual([battle.suggest(0), battle.suggest(0, "search", 1)], [move(1), move(1)]);
});
