import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { partyBytes } from "../../data/duel-party.ts";
import { HOUR, MINUTE, pairOn, playOut } from "../../harness/duels/duel.ts";
import { Duellist } from "../../harness/duels/duellist.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { FileError } from "../../host/ts/card.ts";
import { openFrame, sealFrame } from "../support/meshtastic.ts";
import {
  bytes,
  CHANSEY,
  isCommitment,
  isOpening,
  isPlay,
  ofType,
  openingIn,
  Reason,
  Rival,
  SNORLAX,
  Type,
} from "./rival.ts";

const NEVER = Number.POSITIVE_INFINITY;

function meeting(seed = 1) {
  const air = new Air(seed);
  const victim = new Duellist(air);
  victim.party = partyBytes([CHANSEY, SNORLAX]);
  victim.thoughtMs = () => 3_000;
  return { air, victim, rival: new Rival(air) };
}

/** The rival has challenged, and the first turn has begun. */
function duel(seed) {
  const met = meeting(seed);
  met.rival.challenge(met.victim.node);
  met.rival.startBattle();
  return met;
}

/** The rival has committed, and has been sent the victim's action. */
function answered(seed) {
  const met = duel(seed);
  const promised = met.rival.opening(0);
  met.rival.commit(met.rival.commitmentTo(promised));
  return { ...met, promised, answer: openingIn(met.rival.expect(isOpening)) };
}

function verdictOf(player) {
  const { outcome, cause, debtor } = player.result(1);
  return `${outcome} ${cause}, owed by ${debtor}`;
}

describe("a second implementation of the protocol", () => {
  for (const side of [0, 1]) {
    it(`plays a whole duel as side ${side}, with the same code, state and winner`, () => {
      const { victim, rival } = meeting();
      if (side === 0) rival.challenge(victim.node);
      else victim.challenge(rival.node, { levels: 1 }) && rival.accept(victim.node);
      rival.startBattle();
      assert.equal(victim.link.shortCode(), rival.code);
      while (rival.engine.legalActions(0).length > 0) rival.playStep();
      assert.deepEqual(victim.battleState, rival.engine.snapshot());
      assert.equal(victim.result(1).cause, "Played");
    });
  }
});

describe("peeking", () => {
  it("gets no action out of a device before committing, whatever it sends", () => {
    const { air, victim, rival } = duel();
    rival.expect(isCommitment);
    for (let tries = 0; tries < 10; tries++) {
      rival.sendTagged(0, 0xd0, 0);
      rival.sendTagged(1, 0xd0, 1);
      rival.sendTagged(1, 0xd4, 1, air.random.bytes(15));
      if (tries === 5) victim.reboot();
      air.run(20_000);
    }
    const plays = rival.inbox.filter(isPlay);
    assert.ok(plays.length > 0 && plays.every((payload) => payload[0] === 0xd4));
  });

  it("learns nothing from commitments to the same action", () => {
    const commitments = [1, 2, 3, 4].map((seed) => duel(seed).rival.expect(isCommitment).toString("hex", 2, 14));
    assert.equal(new Set(commitments).size, 4);
  });

  it("loses by changing its action after seeing ours", () => {
    const { victim, rival, promised } = answered();
    rival.open(promised.with(0, 1));
    assert.equal(verdictOf(victim), "Won Foul, owed by Peer");
  });

  it("cannot commit afresh, even after our reboot", () => {
    const { air, victim, rival, promised } = answered();
    victim.reboot();
    air.run(1_000);
    rival.commit(rival.commitmentTo(promised.with(0, 1)));
    rival.open(promised.with(0, 1));
    assert.match(verdictOf(victim), /^Won Foul/);
  });

  it("cannot answer afresh after our reveal and our reboot", () => {
    const { air, victim, rival } = duel();
    rival.expect(isCommitment);
    const first = rival.opening(0);
    rival.open(first);
    const revealed = openingIn(rival.expect((payload) => payload[0] === 0xd1));
    victim.reboot();
    air.run(100);
    rival.open(rival.opening(1));
    rival.resolve(first, revealed);
    assert.deepEqual(victim.battleState, rival.engine.snapshot());
  });

  it("gets no last opening that a reboot would let it answer afresh", () => {
    const { air, victim, rival } = meeting();
    rival.rules = bytes(0, 60, 1);
    rival.challenge(victim.node);
    rival.startBattle();
    rival.expect(isCommitment);
    victim.card.write = victim.card.remove = () => FileError.NoCard;
    rival.open(rival.opening(0));
    const isReveal = (payload) => payload[0] === 0xd1;
    air.run(MINUTE);
    assert.deepEqual([victim.result().cause, rival.inbox.some(isReveal)], ["Played", false]);
    delete victim.card.write;
    delete victim.card.remove;
    rival.expect(isReveal);
    const { hp } = victim.result();
    victim.reboot();
    air.run(1_000);
    assert.deepEqual(victim.result(1).hp, hp);
  });

  it("cannot slip an opening into our transcript while only we choose", () => {
    const { air, victim, rival } = duel();
    while (!rival.passes(0) && !rival.passes(1)) rival.playStep();
    assert.ok(rival.passes(0));
    victim.thoughtMs = () => NEVER;
    air.run(MINUTE, () => victim.state === "Choosing");
    const play = bytes(0xd8, rival.step, rival.opening(0));
    const frame = sealFrame({ from: rival.node, payload: bytes(play, rival.tag(0, rival.step, play)) });
    victim.call((firmware) => {
      firmware.link.chooseInDuel(firmware.link.pick());
      return firmware.frame(frame);
    });
    air.run(5_000);
    victim.thoughtMs = () => 0;
    victim.reboot();
    air.run(5_000);
    assert.deepEqual([victim.state, victim.link.step()], ["Committed", rival.step + 1]);
  });

  it("cannot pass our own commitment and opening off as its own", () => {
    const { victim, rival } = duel();
    rival.commit(rival.expect(isCommitment).subarray(2, 14));
    rival.open(openingIn(rival.expect(isOpening)));
    assert.match(verdictOf(victim), /^Won Foul/);
  });

  it("sees nothing of the challenger's party before giving its own", () => {
    const { victim, rival } = meeting();
    victim.challenge(rival.node);
    const open = rival.accept(victim.node);
    const [challenge] = victim.sent.map(({ frame }) => openFrame(frame).payload);
    const firstMember = victim.party.subarray(1, 5);
    assert.deepEqual([challenge.includes(firstMember), open.includes(firstMember)], [false, true]);
  });

  it("cannot change its party after seeing ours", () => {
    const { air, victim, rival } = meeting();
    rival.sendChallenge(victim.node);
    rival.party = partyBytes([CHANSEY, SNORLAX]);
    rival.takeAccept();
    rival.sendOpen();
    assert.equal(victim.state, "Accepted");
    air.run(HOUR);
    assert.equal(verdictOf(victim), "Unfinished Unopened, owed by Peer");
  });
});

describe("one wrong byte", () => {
  const spoilt = (content, at) => content.with(at, content[at] ^ 1);

  it("anywhere in a commitment is a foul", () => {
    for (let at = 0; at < 12; at++) {
      const { victim, rival } = duel();
      const opening = rival.opening(0);
      rival.commit(spoilt(rival.commitmentTo(opening), at));
      rival.expect(isOpening);
      rival.open(opening);
      assert.equal(victim.result(1)?.cause, "Foul", `byte ${at}`);
    }
  });

  it("anywhere in the state's hash is a mismatch", () => {
    for (let at = 0; at < 3; at++) {
      const { victim, rival } = duel();
      rival.commit(rival.commitmentTo(rival.opening(0)), spoilt(rival.battleState, at));
      assert.equal(victim.result(1)?.cause, "Mismatch", `byte ${at}`);
    }
  });

  it("anywhere in a tag makes the packet count for nothing", () => {
    const { victim, rival } = duel();
    const stop = bytes(Type.Stop, Reason.Forfeit);
    const tag = rival.tag(rival.side, 0, stop);
    for (let at = 0; at < 4; at++) {
      rival.send(bytes(stop, spoilt(tag, at)));
      assert.ok(victim.isDuelling, `byte ${at}`);
    }
    rival.send(bytes(stop, tag));
    assert.match(verdictOf(victim), /^Won Forfeit/);
  });

  it("anywhere in a seal keeps the duel from starting", () => {
    const SEAL_AT = 19;
    for (let at = 0; at < 16; at++) {
      const { victim, rival } = meeting();
      rival.send = (challenge) => Rival.prototype.send.call(rival, spoilt(challenge, SEAL_AT + at));
      rival.sendChallenge(victim.node);
      delete rival.send;
      rival.takeAccept();
      rival.sendOpen();
      assert.equal(victim.state, "Accepted", `byte ${at}`);
    }
  });
});

describe("loading the dice", () => {
  it("loses by trying another nonce after seeing ours", () => {
    const { victim, rival } = answered();
    rival.open(rival.opening(0));
    assert.match(verdictOf(victim), /^Won Foul/);
  });

  it("gets new dice in each turn, however it picks its own nonce", () => {
    const seeds = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const { victim, rival } = duel(seed);
      rival.opening = (action) => bytes(action, Buffer.alloc(8));
      for (let turn = 0; turn < 2; turn++) {
        rival.playStep();
        seeds.add(Buffer.from(victim.battleState).readUInt32LE());
      }
    }
    assert.equal(seeds.size, 16);
  });

  it("finds no dice in a replacement, whose nonce it alone picks", () => {
    const { victim, rival } = meeting();
    rival.party = partyBytes([{ ...SNORLAX, level: 5 }, CHANSEY]);
    rival.challenge(victim.node);
    rival.startBattle();
    while (!rival.passes(1)) rival.playStep();
    const [seed, step] = [Buffer.from(victim.battleState).readUInt32LE(), victim.link.step()];
    rival.playStep();
    assert.deepEqual([Buffer.from(victim.battleState).readUInt32LE(), victim.link.step()], [seed, step + 1]);
  });

  it("does not get a new action or nonce out of our reboot", () => {
    const { air, victim, rival, answer } = answered();
    victim.choose = () => 1;
    victim.reboot();
    air.run(1);
    assert.deepEqual(openingIn(rival.expect(isOpening)), answer);
  });

  it("does not get one either if our card fails while the duel is taken up", () => {
    const { air, victim, rival, answer } = answered();
    victim.choose = () => 1;
    victim.reboot();
    victim.card.read = () => FileError.NoCard;
    air.run(MINUTE);
    assert.equal(victim.state, "Resuming");
    delete victim.card.read;
    assert.deepEqual(openingIn(rival.expect(isOpening)), answer);
  });
});

describe("withholding a reveal", () => {
  it("is on record as owing a packet, and the state and transcript are kept", () => {
    const { air, victim } = answered();
    air.run(11 * MINUTE);
    victim.reboot();
    assert.equal(verdictOf(victim), "Unfinished Silence, owed by Peer");
    assert.deepEqual(victim.result(1).hp.filter(Boolean), [703, 523, 523, 703]);
    assert.ok(victim.card.size("tallgrass/duel-1.bin") > 0);
  });

  it("buys no time by repeating its commitment", () => {
    const { air, victim, rival, promised } = answered();
    while (air.now < 11 * MINUTE) {
      rival.commit(rival.commitmentTo(promised));
      air.run(20_000);
    }
    assert.match(verdictOf(victim), /^Unfinished/);
  });

  for (const excuse of ["Mismatch", "Foul", "Refused", "Silence"]) {
    it(`is not excused by a claim of ${excuse}`, () => {
      const { victim, rival } = answered();
      rival.stop(Reason[excuse]);
      assert.equal(verdictOf(victim), "Unfinished Withheld, owed by Peer");
    });
  }

  it("is not excused while we are taking the duel up after a reboot", () => {
    const { victim, rival } = answered();
    victim.readingMs = () => 5_000;
    victim.reboot();
    rival.stop(Reason.Mismatch);
    assert.match(verdictOf(victim), /^Unfinished Withheld/);
  });
});

describe("other fouls", () => {
  it("gets no forfeit back by forfeiting and then playing on", () => {
    const { victim, rival } = duel();
    rival.stop(Reason.Forfeit);
    rival.commit(rival.commitmentTo(rival.opening(0)));
    assert.match(verdictOf(victim), /^Won Forfeit/);
    assert.equal(rival.expect(ofType(Type.Stop))[1], Reason.Silence);
  });

  it("loses by an illegal action", () => {
    const { victim, rival } = duel();
    rival.expect(isCommitment);
    rival.open(rival.opening(3));
    assert.match(verdictOf(victim), /^Won Foul/);
    assert.equal(rival.expect(ofType(Type.Stop))[1], Reason.Foul);
  });

  it("ends the duel with a false state, and wins nothing by it", () => {
    const { victim, rival } = duel();
    rival.playStep();
    rival.expect(isCommitment);
    rival.commit(rival.commitmentTo(rival.opening(0)), Buffer.alloc(3));
    assert.equal(verdictOf(victim), "Void Mismatch, owed by Peer");
    assert.equal(victim.result(1).turns, 1);
    assert.equal(rival.expect(ofType(Type.Stop))[1], Reason.Mismatch);
    assert.ok(!rival.inbox.some(isOpening));
  });

  for (const [error, party, named, rules] of [
    ["an unknown species", [{ ...SNORLAX, species: 152 }], /species number 152/],
    ["an unknown move", [{ ...SNORLAX, moves: [166] }], /move number 166/],
    ["level 101", [{ ...SNORLAX, level: 101 }], /101/],
    ["no moves", [{ ...SNORLAX, moves: [] }], /Snorlax/],
    ["a move that cannot be learnt", [CHANSEY, { ...SNORLAX, moves: [147] }], /^Snorlax cannot learn Spore/],
    ["a move twice", [{ ...SNORLAX, moves: [34, 34] }], /^Snorlax knows Body Slam twice/],
    ["too much training", [{ ...CHANSEY, bonus: 64 }], /^Chansey has more stat experience/],
    ["seven members", Array(7).fill(SNORLAX), /7 members/],
    ["no members", [], /0 members/],
    ["its own team among rentals", [SNORLAX], /not one of the rental teams/, bytes(2, 60, 60)],
  ]) {
    it(`is refused for ${error}`, () => {
      const { victim, rival } = meeting();
      Object.assign(rival, { party: partyBytes(party) }, rules && { rules });
      victim.rent(0);
      rival.challenge(victim.node);
      assert.match(verdictOf(victim), /^Void Refused/);
      assert.match(victim.partyRefusal, named);
      assert.equal(rival.expect(ofType(Type.Stop))[1], Reason.Refused);
    });
  }
});

describe("a third node with the channel's key", () => {
  function bystander(seed = 1) {
    const air = new Air(seed);
    const pair = pairOn(air);
    const heard = (player) => player.sent.map(({ frame }) => openFrame(frame).payload);
    return { air, pair, heard, third: new Rival(air) };
  }

  it("cannot forge an action, a commitment or a forfeit", () => {
    const { air, pair, third } = bystander();
    pair[0].challenge(pair[1].node, { turnSeconds: 0 });
    air.run(MINUTE, () => pair[1].state === "Accepted");
    pair[1].thoughtMs = () => NEVER;
    air.run(10_000);
    third.key = air.random.bytes(32);
    Object.assign(third, { node: pair[1].node, side: 1 });
    third.open(third.opening(0));
    third.commit(air.random.bytes(12), Buffer.alloc(3));
    third.stop(Reason.Forfeit);
    assert.deepEqual([pair[0].state, pair[0].link.step()], ["Committed", 0]);
  });

  it("changes nothing by replaying, reflecting or altering this duel's packets and the last one's", () => {
    const { air, pair, heard, third } = bystander();
    pair[0].challenge(pair[1].node);
    air.run(MINUTE, () => pair[1].link.step() === 3);
    pair[1].act((link) => link.leaveDuel());
    air.run(10_000);
    for (const player of pair) player.thoughtMs = () => 15_000;
    pair[0].challenge(pair[1].node);
    air.run(MINUTE, () => pair[1].state === "Choosing");
    while (pair.some((player) => player.isDuelling)) {
      const payload = air.random.pick(heard(air.random.pick(pair)));
      const at = 1 + air.random.below(payload.length - 1);
      third.send(air.random.chance(0.3) ? payload.with(at, payload[at] ^ 1) : payload, air.random.pick(pair).node);
      for (const player of pair) player.act((link) => link.declineInvitation());
      air.run(1_000);
    }
    assert.deepEqual(
      pair.map((player) => player.result(2).cause),
      ["Played", "Played"],
    );
    assert.deepEqual(pair[0].battleState, pair[1].battleState);
  });

  it("cannot keep a device talking with a replay", () => {
    const { air, pair, heard, third } = bystander();
    playOut(pair);
    air.run(10_000);
    const before = air.transmissions.length;
    const lastWords = pair.map((player) => heard(player).findLast(isPlay));
    for (let count = 0; count < 300; count++) third.send(lastWords[count % 2], pair[count % 2].node);
    const replies = air.transmissions.slice(before).filter(({ sender }) => sender !== third.antenna);
    assert.ok(replies.length < 60, `${replies.length}`);
  });

  it("cannot call off a challenge", () => {
    const { air, pair, heard, third } = bystander();
    air.drops = ({ sender }) => sender === pair[1].antenna;
    pair[0].challenge(pair[1].node);
    air.run(5_000);
    third.send(bytes(Type.Withdraw, heard(pair[0])[0].subarray(5, 13)), pair[0].node);
    assert.equal(pair[1].state, "Accepted");
  });

  it("shows up in the codes if it stands in the middle", () => {
    const { air, pair } = bystander();
    const [towardsFirst, towardsSecond] = [new Rival(air, pair[1].node), new Rival(air, pair[0].node)];
    const sides = [
      [pair[0], towardsFirst],
      [pair[1], towardsSecond],
    ].map((side) => side.map(({ antenna }) => antenna));
    air.reach = (a, b) => (sides.some((side) => side.includes(a) && side.includes(b)) ? 5 : undefined);
    pair[0].challenge(pair[1].node);
    towardsFirst.accept(pair[0].node);
    towardsSecond.challenge(pair[1].node);
    assert.deepEqual(
      pair.map(({ link }) => link.shortCode()),
      [towardsFirst.code, towardsSecond.code],
    );
    assert.notEqual(towardsFirst.code, towardsSecond.code);
  });
});
