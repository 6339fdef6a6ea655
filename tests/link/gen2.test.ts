import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Dex } from "@pkmn/dex";
import { partyBytes } from "../../data/duel-party.ts";
import { RENTALS } from "../../data/gen2/tables/rentals.ts";
import { HOUR, isSettled, pairOn, playOut, wasPlayedOut } from "../../harness/duels/duel.ts";
import { Duellist, ON_AIR } from "../../harness/duels/duellist.ts";
import { randomParty } from "../../harness/duels/parties.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Action } from "../../host/ts/engine/actions.ts";
import { Sight } from "../../host/ts/generated/bench/duellist.ts";
import { bytes, isCommitment, isPlay, Rival } from "./rival.ts";

const dex = Dex.forGen(2);
/** A member is [species, level, ...moves]. */
const party = (...members) =>
  partyBytes(
    members.map(([name, level, ...moves]) => ({
      species: dex.species.get(name).num,
      level,
      moves: moves.map((move) => dex.moves.get(move).num),
    })),
    2,
  );

function meeting(seed) {
  const air = new Air(seed);
  const victim = new Duellist(air, ON_AIR, 2);
  victim.thoughtMs = () => 3_000;
  victim.readingMs = () => 1_000;
  return { air, victim, rival: new Rival(air, undefined, 2) };
}

describe("in Generation 2, a second implementation of the protocol", () => {
  for (const side of [0, 1]) {
    it(`plays a whole duel as side ${side}, to the same state`, () => {
      const { air, victim, rival } = meeting(side);
      rival.party = randomParty(air.random, 2);
      if (side === 0) rival.challenge(victim.node);
      else victim.challenge(rival.node) && rival.accept(victim.node);
      rival.startBattle();
      while (rival.engine.legalActions(0).length > 0) rival.playStep();
      assert.deepEqual(victim.battleState, rival.engine.snapshot());
      assert.equal(victim.result(1).cause, "Played");
    });
  }
});

const INTERRUPTIONS = {
  "Baton Pass": {
    lead: ["jolteon", 100, "batonpass"],
    foe: ["slowking", 100, "surf"],
    turns: [0],
  },
  "a faint before Future Sight lands": {
    lead: ["voltorb", 70, "rest", "selfdestruct"],
    foe: ["slowking", 100, "futuresight"],
    turns: [0, 0, 1],
  },
};

for (const [name, { lead, foe, turns }] of Object.entries(INTERRUPTIONS)) {
  describe(`the dice after ${name}`, () => {
    const TRIES = 8;
    const SEND_IN = Action.Switch + 1;
    const NO_NONCE = bytes(Action.Pass, Buffer.alloc(8));

    /** The rival is about to name who comes in, and the victim has nothing to choose. */
    function interrupted(seed, hasNonces = true) {
      const { victim, rival } = meeting(seed);
      if (!hasNonces) {
        const { entropy } = victim;
        victim.entropy = (into) => (into.length === 8 ? into.fill(0) : entropy(into));
        victim.reboot();
      }
      victim.party = party(foe);
      rival.party = party(lead, ["snorlax", 100, "tackle"]);
      rival.challenge(victim.node);
      rival.startBattle();
      for (const action of turns) rival.playStep(rival.opening(action));
      assert.ok(rival.engine.legalActions(1).includes(Action.Pass));
      return { victim, rival };
    }

    const hpOf = (rival) => rival.engine.state().sides[0].party[1].hp;

    function imagine(rival, play) {
      const [state, step] = [rival.engine.snapshot(), rival.step];
      play();
      const hp = hpOf(rival);
      rival.engine.restore(state);
      rival.step = step;
      return hp;
    }

    /** It tries nonces until it has the one that hurts least, and also works out where the turn's own dice would lead. */
    function foresees(seed, hasNonces) {
      const { victim, rival } = interrupted(seed, hasNonces);
      const [best] = Array.from({ length: 20 }, () => rival.opening(SEND_IN))
        .map((opening) => ({ opening, hp: imagine(rival, () => rival.resolve(opening, NO_NONCE)) }))
        .sort((one, other) => other.hp - one.hp);
      const runningOn = imagine(rival, () => rival.engine.play(SEND_IN, Action.Pass));
      rival.playStep(best.opening);
      assert.deepEqual(victim.battleState, rival.engine.snapshot());
      return hpOf(rival) === best.hp || hpOf(rival) === runningOn;
    }

    const successes = (hasNonces) =>
      Array.from({ length: TRIES }, (_, seed) => foresees(seed, hasNonces)).filter(Boolean);

    it("cannot be foreseen by the chooser, but for a lucky guess", () => {
      assert.ok(successes(true).length < TRIES / 2);
    });

    it("could be, if the side that waits gave no nonce", () => {
      assert.equal(successes(false).length, TRIES);
    });

    it("stay hidden behind a commitment for as long as the chooser is not bound", () => {
      const { rival } = interrupted(1);
      rival.inbox.length = 0;
      rival.air.run(300_000);
      const plays = rival.inbox.filter((payload) => isPlay(payload) && payload[1] === rival.step);
      assert.ok(plays.length > 1 && plays.every(isCommitment));
    });
  });
}

describe("a party in Generation 2", () => {
  function refusalOf(...members) {
    const [player, other] = pairOn(new Air(1), 2);
    player.party = party(...members);
    return player.challenge(other.node) ? "none" : player.partyRefusal;
  }

  it("may know moves from an egg, an earlier form, Generation 1 and Sketch", () => {
    const members = [
      ["marowak", 50, "bellydrum"],
      ["raichu", 50, "sweetkiss"],
      ["tauros", 50, "fissure"],
      ["smeargle", 50, "spore", "aeroblast"],
    ];
    assert.equal(refusalOf(...members), "none");
  });

  it("may not know any other, nor one of a form that later games added", () => {
    assert.equal(refusalOf(["chikorita", 50, "surf"]), "Chikorita cannot learn Surf.");
    assert.equal(refusalOf(["mantine", 50, "mirrorcoat"]), "Mantine cannot learn Mirror Coat.");
  });

  it("may be any of the rental teams", () => {
    for (const index of Object.keys(RENTALS).keys()) {
      const pair = pairOn(new Air(index), 2);
      for (const player of pair) player.rent(index);
      playOut(pair, { levels: 2 });
      assert.ok(wasPlayedOut(pair), pair[0].partyRefusal);
    }
  });
});

it("a spectator follows a duel of Generation 2 through Baton Pass, and one of Generation 1 is not misled", () => {
  const air = new Air(1);
  const pair = pairOn(air, 2);
  const [spectator, stranger] = [new Duellist(air, ON_AIR, 2), new Duellist(air)];
  for (const player of pair) {
    player.party = party(["jolteon", 50, "batonpass"], ["espeon", 50, "psychic"]);
    player.thoughtMs = () => 1_000 + air.random.below(5_000);
  }
  pair[0].challenge(pair[1].node);
  air.run(HOUR, () => isSettled(pair));
  air.run(5_000);
  assert.ok(pair[0].link.step() > pair[0].link.turn() + 1);
  assert.equal(stranger.link.watch(), 0);
  assert.equal(spectator.link.watch(), 1);
  while (spectator.link.watchNextStep() === Sight.Step) {}
  assert.deepEqual(spectator.battleState, pair[0].battleState);
});
