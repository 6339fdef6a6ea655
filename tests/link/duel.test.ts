import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { partyBytes } from "../../data/duel-party.ts";
import { RENTALS } from "../../data/gen1/tables/rentals.ts";
import { HOUR, isSettled, MINUTE, pairOn, playOut, roughDuel, wasPlayedOut } from "../../harness/duels/duel.ts";
import { Duellist } from "../../harness/duels/duellist.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { StockRelay } from "../../harness/radio-simulator/stock-relay.ts";
import { FileError } from "../../host/ts/card.ts";
import { needsShared, sharedJson } from "../support/files.ts";
import { onAir, openFrame, US_LONG_FAST } from "../support/meshtastic.ts";
import { bytes, CHANSEY, ofType, Rival, Type } from "./rival.ts";

const NEVER = Number.POSITIVE_INFINITY;
const Sight = { Step: 0, Waiting: 1, Ended: 2, Stopped: 3, Lost: 4 };

const verdicts = (pair, serial = 1) =>
  pair.map((player) => `${player.result(serial).outcome} ${player.result(serial).cause}`);

function begun(rules, steps = 3, air = new Air(1)) {
  const pair = pairOn(air);
  pair[0].challenge(pair[1].node, rules);
  air.run(HOUR, () => pair.every((player) => player.link.step() >= steps));
  return { air, pair, finish: () => air.run(2 * HOUR, () => isSettled(pair)) };
}

function assertAgreed(pair, note) {
  assert.ok(wasPlayedOut(pair), `${note}: ${pair.map((player) => JSON.stringify(player.result(1)))}`);
  const [one, other] = pair.map((player) => player.result(1));
  assert.deepEqual(one.hp, [...other.hp.slice(6), ...other.hp.slice(0, 6)], note);
  assert.match([one.outcome, other.outcome].sort().join(), /^(Lost,Won|Drawn,Drawn)$/, note);
}

describe("duels in bad weather", () => {
  const duels = process.env.SOAK ? 1000 : 25;
  for (const [generation, loss, share] of [
    [1, 0, 1],
    [1, 0.3, 0.99],
    [1, 0.5, 0.95],
    [2, 0.3, 0.99],
  ]) {
    it(`never differ in Generation ${generation} at ${100 * loss}% loss with duplicates, reordering and reboots`, (t) => {
      let finished = 0;
      for (let seed = 0; seed < duels; seed++) {
        const pair = roughDuel(seed, loss, generation);
        for (const result of pair.map((player) => player.result(1)).filter(Boolean)) {
          assert.doesNotMatch(result.cause, /Mismatch|Foul|Refused/, `seed ${seed}`);
          assert.ok(result.outcome !== "Won" || result.cause === "Played", `seed ${seed}`);
        }
        if (!wasPlayedOut(pair)) continue;
        assertAgreed(pair, `seed ${seed}`);
        finished++;
      }
      t.diagnostic(`${finished} of ${duels} finished`);
      assert.ok(finished >= share * duels);
    });
  }
});

describe("airtime", () => {
  it("is not spent while a person thinks", () => {
    const { air, pair } = begun();
    pair[1].thoughtMs = () => NEVER;
    air.run(MINUTE, () => pair[0].state === "Committed" && pair[1].state === "Choosing");
    air.run(2_000);
    const sent = air.transmissions.length;
    air.run(25_000);
    assert.equal(air.transmissions.length, sent);
  });

  it("is not spent by relays on players who hear each other", () => {
    const air = new Air(1);
    const relay = new StockRelay(air, US_LONG_FAST);
    const pair = pairOn(air);
    playOut(pair);
    assertAgreed(pair);
    assert.equal(air.transmissions.filter(({ sender }) => sender === relay.antenna).length, 1);
  });
});

describe("a challenge", () => {
  function ringing(rules) {
    const air = new Air(1);
    const pair = pairOn(air);
    pair[1].thoughtMs = () => NEVER;
    pair[0].challenge(pair[1].node, rules);
    air.run(2_000);
    return { air, pair };
  }

  it("can be declined, even if the first refusal is lost", () => {
    const { air, pair } = ringing();
    air.drops = () => air.now < 5_000;
    pair[1].act((link) => link.declineInvitation());
    air.run(20_000);
    assert.equal(pair[0].result().cause, "Declined");
    assert.deepEqual(
      pair.map((player) => player.result(1)),
      [undefined, undefined],
    );
  });

  it("lapses on both sides when nobody answers", () => {
    const { air, pair } = ringing();
    air.run(4 * MINUTE);
    assert.deepEqual([pair[0].result().cause, pair[1].link.isInvited.value], ["Unanswered", 0]);
  });

  it("tells whoever accepts too late that it was withdrawn", () => {
    const { air, pair } = ringing();
    air.drops = () => air.now < 5_000;
    pair[0].act((link) => link.leaveDuel());
    air.run(5_000);
    pair[1].act((link) => link.accept());
    air.run(10_000);
    assert.equal(verdicts([pair[1]])[0], "Void Withdrawn");
  });

  it("becomes one duel when two cross", () => {
    const pair = pairOn(new Air(1));
    pair[1].challenge(pair[0].node);
    playOut(pair);
    assertAgreed(pair);
  });

  it("finds a duellist busy, and does not disturb the duel", () => {
    const { air, pair, finish } = begun();
    for (const player of pair) player.thoughtMs = () => 10_000;
    const third = new Duellist(air);
    third.challenge(pair[0].node);
    finish();
    assert.equal(third.result().cause, "Busy");
    assertAgreed(pair);
  });

  it("is refused from another version or under unknown rules", () => {
    for (const [version, rules] of [
      [2, bytes(0, 60, 60)],
      [1, bytes(3, 60, 60)],
      [1, bytes(0x80, 60, 60)],
      [1, bytes(0, 1, 60)],
    ]) {
      const player = new Duellist(new Air(1));
      const rival = Object.assign(new Rival(player.air), { rules });
      rival.sendChallenge(player.node, version);
      assert.deepEqual(rival.expect(ofType(Type.Decline)), bytes(Type.Decline, rival.session, 12));
    }
  });
});

describe("the rules", () => {
  function stalemate(rules, prepare = () => {}) {
    const pair = pairOn(new Air(1));
    for (const [side, player] of pair.entries()) {
      player.party = partyBytes(Array(2).fill({ ...CHANSEY, level: side ? 7 : 100 }));
      player.choose = () => (player.link.step() % 2 ? 4 : 5);
    }
    prepare(pair);
    playOut(pair, rules);
    return pair;
  }

  it("keep each side's levels, or make them all 50, and end on the turn limit", () => {
    const [own, flat] = [0, 1].map((levels) => stalemate({ levels })[0].result(1));
    assert.deepEqual([own.turns, own.hp[0], own.hp[6], own.outcome], [60, 703, 58, "Drawn"]);
    assert.deepEqual([flat.hp[0], flat.hp[6]], [356, 356]);
  });

  it("can do without a limit, past the steps that one byte counts", () => {
    const pair = stalemate({ turnLimit: 0 }, ([first]) => {
      const stall = first.choose;
      first.choose = () => (first.link.step() < 300 ? stall() : first.link.pick());
    });
    assertAgreed(pair);
    assert.ok(pair[0].result(1).turns > 300);
  });

  it("choose for an absent player, who loses the third time", () => {
    const { air, pair, finish } = begun({ turnSeconds: 30 }, 1);
    pair[1].thoughtMs = () => NEVER;
    finish();
    assert.deepEqual(verdicts(pair), ["Won Played", "Lost Played"]);
    assert.ok(air.now > 90_000 && air.now < 150_000, `${air.now}`);
  });

  it("allow every rental team", () => {
    for (let index = 0; index < Object.keys(RENTALS).length; index += 2) {
      const pair = pairOn(new Air(index));
      for (const [side, player] of pair.entries()) player.rent(index + side);
      playOut(pair, { levels: 2 });
      assertAgreed(pair, pair.map((player) => player.partyRefusal).join());
    }
  });

  it("allow the party of every real save", needsShared, () => {
    for (const { file, verdict, save } of sharedJson("saves/expected.json")) {
      if (verdict !== "accept") continue;
      const player = new Duellist(new Air(1));
      player.party = partyBytes(save.party.map(({ dex, level, moves }) => ({ species: dex, level, moves })));
      assert.ok(player.challenge(77), `${file}: ${player.partyRefusal}`);
    }
  });

  it("give a forfeit to the other side, even if word of it is lost at first", () => {
    const { air, pair, finish } = begun();
    const until = air.now + MINUTE;
    air.drops = () => air.now < until;
    pair[1].act((link) => link.leaveDuel());
    air.run(1_000);
    pair[1].reboot();
    finish();
    assert.deepEqual(verdicts(pair), ["Won Forfeit", "Lost Forfeit"]);
  });
});

describe("a duel", () => {
  it("crosses two stock relays", () => {
    const air = new Air(1, { loss: 0.1 });
    const first = new Duellist(air);
    for (let count = 0; count < 2; count++) new StockRelay(air, US_LONG_FAST);
    const pair = [first, new Duellist(air)];
    air.reach = (a, b) => (Math.abs(air.antennas.indexOf(a) - air.antennas.indexOf(b)) === 1 ? -5 : undefined);
    playOut(pair);
    assertAgreed(pair);
  });

  it("fits the slowest preset and the tightest duty cycle", () => {
    for (const options of [{ preset: "LongSlow" }, { region: "UA_868" }]) {
      const air = new Air(1);
      const pair = [0, 1].map(() => new Duellist(air, onAir(options)));
      playOut(pair, { turnLimit: options.region ? 20 : 60 });
      assertAgreed(pair);
    }
  });

  it("goes on after eight minutes out of range", () => {
    const { air, pair, finish } = begun();
    const until = air.now + 8 * MINUTE;
    air.drops = () => air.now < until;
    finish();
    assertAgreed(pair);
  });

  it("is cut off on both sides by a silence that lasts", () => {
    const { air, pair, finish } = begun();
    air.drops = () => true;
    finish();
    assert.deepEqual(verdicts(pair), ["Unfinished Silence", "Unfinished Silence"]);
  });

  it("goes on if either side reboots after every packet that it sends", () => {
    for (const side of [0, 1]) {
      const air = new Air(2);
      const pair = pairOn(air);
      let seen = 1 - side;
      pair[0].challenge(pair[1].node, { turnLimit: 12 });
      while (air.run(HOUR, () => pair[side].sent.length > seen) && !isSettled(pair)) {
        seen = pair[side].sent.length;
        pair[side].reboot();
        air.run(3_000);
        seen = Math.max(seen, pair[side].sent.length - 1);
      }
      assertAgreed(pair);
    }
  });

  it("goes on when the power is cut in the middle of any write", () => {
    for (let cutAt = 1, wasCut = true; wasCut; cutAt++) {
      const air = new Air(3);
      const pair = pairOn(air);
      const { card } = pair[1];
      const write = card.write.bind(card);
      let writes = 0;
      card.write = (path, offset, content) => {
        if (++writes !== cutAt) return write(path, offset, content);
        write(path, offset, content.subarray(0, content.length >> 1));
        card.sync();
        throw new Error("power cut");
      };
      assert.equal(pair[0].challenge(pair[1].node, { turnLimit: 4 }), true);
      try {
        air.run(HOUR, () => isSettled(pair));
      } catch {
        pair[1].reboot();
        air.run(HOUR, () => isSettled(pair));
      }
      assertAgreed(pair, `write ${cutAt}`);
      wasCut = writes >= cutAt;
    }
  });

  it("writes to the card at most twice a step", () => {
    const { pair, finish } = begun();
    const { card, link } = pair[0];
    const write = card.write.bind(card);
    let writes = 0;
    card.write = (...values) => ++writes && write(...values);
    finish();
    assert.ok(writes > 10 && writes <= 2 * link.step(), `${writes} in ${link.step()} steps`);
  });

  it("goes on unstored on a full card, and leaves nothing to resume from", () => {
    const { pair, finish } = begun();
    pair[0].card.write = () => FileError.Full;
    finish();
    assertAgreed(pair);
    pair[0].reboot();
    assert.equal(pair[0].state, "Idle");
  });

  it("sends nothing unstored while the card is out, and goes on once it is back", () => {
    const { air, pair, finish } = begun();
    const { card } = pair[0];
    air.run(MINUTE, () => pair[0].state === "Choosing");
    card.write = card.remove = () => FileError.NoCard;
    const sent = () => pair[0].sent.filter(({ frame }) => openFrame(frame).payload[0] >= 0xd4).length;
    const before = sent();
    air.run(2 * MINUTE);
    assert.equal(sent(), before);
    delete card.write;
    delete card.remove;
    finish();
    assertAgreed(pair);
  });

  it("claims no win over a peer that it could not send to", () => {
    const { air, pair, finish } = begun();
    air.run(MINUTE, () => pair[0].state === "Choosing");
    pair[0].card.write = pair[0].card.remove = () => FileError.NoCard;
    air.drops = () => true;
    finish();
    const { outcome, debtor } = pair[0].result();
    assert.deepEqual([outcome, debtor], ["Unfinished", "We"]);
  });

  it("keeps the last results, and a transcript for each but the one that is about to go", () => {
    const { air, pair } = begun({}, 1);
    for (const player of pair) player.goesOn = false;
    for (let count = 1; count <= 9; count++) {
      air.drops = () => count % 2 === 0;
      if (count % 2) pair[0].act((link) => link.leaveDuel());
      air.run(HOUR);
      air.drops = () => false;
      for (const player of pair) player.reboot();
      pair[0].challenge(pair[1].node);
      air.run(HOUR, () => pair.every((player) => player.isDuelling && player.link.step() >= 1));
    }
    assert.deepEqual(
      [2, 3, 8, 9].map((serial) => pair[0].result(serial)?.cause),
      [undefined, "Forfeit", "Silence", "Forfeit"],
    );
    assert.deepEqual(
      pair[0].card.list("tallgrass").filter((name) => name.startsWith("duel")),
      [...[10, 4, 5, 6, 7, 8, 9].map((serial) => `duel-${serial}.bin`), "duels.bin"],
    );
  });
});

describe("a spectator", () => {
  function watch(spectator) {
    assert.ok(spectator.link.watch());
    const sent = spectator.sent.length;
    let sight = Sight.Waiting;
    spectator.air.run(HOUR, () => {
      do sight = spectator.link.watchNextStep();
      while (sight === Sight.Step);
      return sight !== Sight.Waiting;
    });
    assert.equal(spectator.sent.length, sent);
    return sight;
  }

  function watched() {
    const air = new Air(1);
    const spectator = new Duellist(air);
    return { spectator, ...begun({}, 5, air) };
  }

  it("catches up with a duel and sees its end without transmitting", () => {
    const { spectator, pair, air } = watched();
    for (const player of pair) player.thoughtMs = () => 5_000 + air.random.below(50_000);
    assert.equal(watch(spectator), Sight.Ended);
    air.run(MINUTE);
    assert.deepEqual(spectator.battleState, pair[0].battleState);
  });

  it("sees a forfeit", () => {
    const { spectator, pair } = watched();
    pair[0].act((link) => link.leaveDuel());
    assert.equal(watch(spectator), Sight.Stopped);
  });

  it("says so when it has lost the thread", () => {
    const { spectator, air } = watched();
    const until = air.now + 5_000;
    air.drops = (_, receiver) => receiver === spectator.antenna && air.now < until;
    assert.equal(watch(spectator), Sight.Lost);
  });
});

describe("presence", () => {
  it("finds everybody near on request", () => {
    const air = new Air(1);
    const nodes = Array.from({ length: 5 }, () => new Duellist(air));
    nodes[0].act((link) => link.callNeighbours());
    air.run(25_000);
    assert.equal(nodes[0].link.neighbourCount.value, 4);
  });

  it("takes a small share of the channel in a crowd", () => {
    const air = new Air(1);
    const [node] = Array.from({ length: 60 }, () => new Duellist(air));
    air.run(HOUR);
    assert.equal(node.link.neighbourCount.value, 20);
    assert.ok(node.antenna.busyMs < 0.04 * HOUR, `${node.antenna.busyMs / HOUR}`);
  });
});
