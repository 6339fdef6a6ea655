import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HOUR, isSettled, MINUTE, pairOn, playOut, wasPlayedOut } from "../../harness/duels/duel.ts";
import { Duellist } from "../../harness/duels/duellist.ts";
import { hasWrongWinner, replayedWinner } from "../../harness/duels/honest.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { FileError } from "../../host/ts/card.ts";
import { onAir, openFrame } from "../support/meshtastic.ts";
import { Type } from "./rival.ts";

const NEVER = Number.POSITIVE_INFINITY;
const typeOf = ({ frame }) => openFrame(frame).payload[0];
const outcomes = (pair, serial = 1) => pair.map((player) => player.result(serial)?.outcome);

function cutOff(air = new Air(1), steps = 3) {
  const pair = pairOn(air);
  pair[0].challenge(pair[1].node);
  air.run(HOUR, () => pair.every((player) => player.link.step() >= steps));
  air.drops = () => true;
  air.run(HOUR, () => isSettled(pair));
  assert.deepEqual(outcomes(pair), ["Unfinished", "Unfinished"]);
  air.drops = () => false;
  return pair;
}

function assertPlayedOut(pair) {
  pair[0].air.run(3 * HOUR, () => wasPlayedOut(pair));
  assert.ok(wasPlayedOut(pair), JSON.stringify(pair.map((player) => player.result(1))));
  assert.equal(hasWrongWinner(pair), false);
}

/** The device that sees the end first, once it has. Its last opening is lost. */
function firstToSeeTheEnd(pair) {
  const { air } = pair[0];
  pair[0].challenge(pair[1].node, { turnLimit: 3 });
  pair[1].thoughtMs = () => 3_000;
  air.run(HOUR, () => pair[0].state === "Over");
  air.drops = () => true;
  air.run(5_000);
  air.drops = () => false;
  assert.equal(pair[1].state, "Opened");
  return pair[0];
}

describe("a duel that silence has cut off", () => {
  it("goes on when the two meet again, through restarts, and takes its old place on record", () => {
    const pair = cutOff();
    for (const player of pair) player.reboot();
    pair[0].air.run(HOUR, () => pair[0].link.step() > 5);
    pair[0].reboot();
    assert.equal(pair[0].state, "Resuming");
    assertPlayedOut(pair);
    assert.deepEqual(outcomes(pair, 2), [undefined, undefined]);
  });

  it("goes on after other duels", () => {
    const pair = cutOff();
    for (const player of pair) player.goesOn = false;
    playOut([pair[0], new Duellist(pair[0].air)]);
    playOut(pair);
    for (const player of pair) player.goesOn = true;
    pair[0].act((link) => link.goOn(1));
    assertPlayedOut(pair);
    assert.equal(pair[0].link.lastSerial.value, 3);
  });

  it("is never lost on the timer by a player who did not ask to go on", () => {
    const pair = cutOff();
    pair[1].goesOn = false;
    pair[0].act((link) => link.goOn(1));
    pair[0].air.run(HOUR);
    assert.deepEqual(outcomes(pair), ["Unfinished", "Unfinished"]);
  });

  it("gives no win at turn 0 when Open never arrives, and goes on once it does", () => {
    const air = new Air(1);
    const pair = pairOn(air);
    air.drops = (transmission) => typeOf(transmission) === Type.Open || typeOf(transmission) === Type.Hello;
    for (const player of pair) player.goesOn = false;
    playOut(pair);
    assert.deepEqual(outcomes(pair), ["Unfinished", "Unfinished"]);
    air.drops = () => false;
    for (const player of pair) player.act((link) => link.goOn(1));
    assertPlayedOut(pair);
  });

  it("gets its last opening from a peer that switched off at the result and has duelled since", () => {
    const pair = pairOn(new Air(1));
    const { air } = pair[0];
    firstToSeeTheEnd(pair).switchOff();
    air.run(20 * MINUTE);
    assert.deepEqual([pair[1].result(1).outcome, pair[1].result(1).debtor], ["Unfinished", "Peer"]);
    pair[1].switchOff();
    pair[0].switchOn();
    playOut([pair[0], new Duellist(air)]);
    pair[1].switchOn();
    assertPlayedOut(pair);
  });

  it("ends for both if a card has no transcript to go on from", () => {
    const air = new Air(1);
    const pair = pairOn(air);
    pair[0].card.write = () => FileError.Full;
    pair[0].challenge(pair[1].node);
    air.run(HOUR, () => pair[0].link.step() === 2);
    air.drops = () => true;
    air.run(HOUR);
    air.drops = () => false;
    air.run(HOUR, () => pair[1].result(1).caller === "Peer");
    assert.deepEqual([pair[1].result(1).outcome, pair[1].act((link) => link.goOn(1))], ["Unfinished", 0]);
  });
});

describe("a rematch", () => {
  it("is asked for before the other has seen the end, and both duels are played", () => {
    const pair = pairOn(new Air(1));
    firstToSeeTheEnd(pair).challenge(pair[1].node);
    pair[0].air.run(HOUR, () => pair.every((player) => player.result(2)));
    assert.deepEqual(
      [1, 2].flatMap((serial) => pair.map((player) => player.result(serial)?.cause)),
      Array(4).fill("Played"),
    );
  });

  it("becomes one duel when the second player sends a moment after the first", () => {
    const air = new Air(1);
    const pair = pairOn(air);
    pair[1].thoughtMs = () => NEVER;
    pair[0].challenge(pair[1].node);
    air.run(3_000);
    pair[1].thoughtMs = () => 0;
    playOut([pair[1], pair[0]]);
    assertPlayedOut(pair);
    assert.ok(!air.transmissions.some((transmission) => typeOf(transmission) === Type.Decline));
  });
});

describe("a duty cycle", () => {
  it("keeps a duel that it cannot carry from being asked for, or accepted", () => {
    const air = new Air(1);
    const pair = [0, 1].map(() => new Duellist(air, onAir({ region: "EU_868", preset: "LongSlow" })));
    assert.equal(pair[0].challenge(pair[1].node), false);
    playOut(pair, { turnLimit: 30 });
    assertPlayedOut(pair);
    const rested = new Duellist(air, onAir({ region: "EU_868", preset: "LongSlow" }));
    playOut([rested, pair[0]], { turnLimit: 35 });
    assert.deepEqual([rested.result().cause, pair[0].result(2)], ["NoAirtime", undefined]);
  });
});

describe("a replay", () => {
  it("of each duel on record reaches the state that the duel did, on either side", () => {
    const pair = pairOn(new Air(1, { loss: 0.2 }));
    const endings = Array.from({ length: 7 }, () => {
      playOut(pair, { turnLimit: 12, clauses: 3 });
      return pair[0].battleState.slice();
    });
    for (const player of pair) {
      for (const [index, ending] of endings.entries()) {
        assert.notEqual(replayedWinner(player, index + 1), undefined);
        assert.deepEqual(player.battleState, ending);
      }
    }
  });
});

describe("a lost Open", () => {
  it("is sent again though no second Accept gets through", () => {
    const air = new Air(1);
    const pair = pairOn(air);
    air.drops = (transmission) =>
      typeOf(transmission) === Type.Open ? air.now < MINUTE : typeOf(transmission) === Type.Accept && air.now > 5_000;
    playOut(pair);
    assert.ok(wasPlayedOut(pair));
  });
});

describe("a crowded channel", () => {
  it("that lets no Accept through for five minutes still gives a duel", () => {
    const air = new Air(1);
    const pair = pairOn(air);
    const noise = Array.from({ length: 6 }, () => new Duellist(air));
    const chatter = () => {
      for (const node of noise) node.act((link) => link.callNeighbours());
      if (air.now < 5 * MINUTE) air.after(20_000, chatter);
    };
    chatter();
    air.drops = (transmission) => air.now < 5 * MINUTE && typeOf(transmission) === Type.Accept;
    playOut(pair);
    assertPlayedOut(pair);
  });
});
