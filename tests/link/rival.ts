// A second duellist, which shares only the battle rules with the first. A test steers it, honestly or not.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { x25519 } from "@noble/curves/ed25519.js";
import { partyBytes } from "../../data/duel-party.ts";
import { Antenna } from "../../harness/radio-simulator/air.ts";
import { Engine } from "../../host/ts/engine/engine.ts";
import { GEN2 } from "../../host/ts/engine/gen2.ts";
import { SendResult } from "../../host/ts/platform.ts";
import { start } from "../support/files.ts";
import { openFrame, sealFrame, US_LONG_FAST } from "../support/meshtastic.ts";

export const Type = {
  Hello: 0xc0,
  Challenge: 0xc1,
  Accept: 0xc2,
  Decline: 0xc3,
  Withdraw: 0xc4,
  Open: 0xc5,
  Stop: 0xc6,
};
export const Reason = { Forfeit: 1, Mismatch: 2, Foul: 3, Refused: 4, Silence: 5 };
const Purpose = { Session: 1, Seal: 2, Key: 3, Code: 4, Tag: 5, Commitment: 6, Dice: 7, State: 8, File: 9 };
const PASS = 13;

export const SNORLAX = { species: 143, level: 100, moves: [34, 156] };
export const CHANSEY = { species: 113, level: 100, moves: [1, 45, 111] };

export const bytes = (...parts) =>
  Buffer.concat(parts.map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
export const long = (value) => bytes(value >>> 24, value >>> 16, value >>> 8, value);
const counted = (content) => bytes(content.length, content);
const hash = (purpose, side, step, ...parts) =>
  createHash("sha256")
    .update(bytes(purpose, side, long(step), ...parts))
    .digest();

export const isPlay = (payload) => payload[0] >= 0xd0;
export const isCommitment = (payload) => (payload[0] & 0xfc) === 0xd4;
export const isOpening = (payload) => (payload[0] & 0xfc) === 0xd8;
export const ofType = (type) => (payload) => payload[0] === type;
/** The last opening in a Play packet. */
export const openingIn = (payload) => payload.subarray(isCommitment(payload) ? -28 : -13).subarray(0, 9);

/** Puts right the check of each record in the results, or in the transcript of a device that accepted. */
export function reseal(path, file) {
  const [RESULT, TERMS, ENTRY, PROGRESS] = [68, 432, 20, 41];
  for (let at = 0, length = 0; at < file.length; at += length) {
    const afterTerms = file.length - at === PROGRESS ? PROGRESS : ENTRY;
    length = path.endsWith("duels.bin") ? RESULT : at < 2 * TERMS ? TERMS : afterTerms;
    hash(Purpose.File, 0, 0, file.subarray(at + 4, at + length)).copy(file, at, 0, 4);
  }
  return file;
}

function buildsOf(party, generation) {
  const length = generation === 1 ? 14 : 16;
  let at = 1;
  return Array.from({ length: party[0] }, () => {
    const member = party.subarray(at);
    at += length + 1 + member[length];
    return {
      species: member[0],
      level: member[1],
      dvs: member.readUInt16BE(2),
      statExp: [...member.subarray(4, 9)].map((bonus) => 16 * bonus ** 2),
      moves: [...member.subarray(9, 13)],
      ppUps: [0, 2, 4, 6].map((shift) => (member[13] >> shift) & 3),
      ...(generation === 2 && { item: member[14], happiness: member[15] }),
    };
  });
}

export class Rival {
  party = partyBytes([SNORLAX, CHANSEY]);
  rules = bytes(0, 60, 60);
  step = 0;
  /** Payloads that it has heard and not yet taken. */
  inbox = [];

  constructor(air, node = 0x0badf00d, generation = 1) {
    this.engine = generation === 1 ? new Engine(start("battle")) : new Engine(start("gen2/battle"), GEN2);
    Object.assign(this, { air, node, generation, secret: air.random.bytes(32), token: air.random.bytes(8) });
    this.publicKey = x25519.getPublicKey(this.secret);
    this.antenna = new Antenna(air, (frame) => {
      if (Buffer.from(frame).readUInt32LE(4) === this.peer) this.inbox.push(openFrame(frame).payload);
    });
    this.antenna.tune(US_LONG_FAST);
  }

  get mark() {
    return this.generation === 1 ? bytes() : bytes(0x80);
  }

  send(payload, from = this.node) {
    const frame = sealFrame({ from, payload });
    this.air.run(300);
    while (this.antenna.send(frame) === SendResult.Busy) this.air.run(300);
    const own = this.air.transmissions.at(-1);
    this.air.run(own.end - this.air.now);
    // A rival has no timers, so it is simply told when two senders began in the same slot.
    const collided = this.air.transmissions.some(
      (other) => other !== own && other.start < own.end && other.end > own.start,
    );
    return collided ? this.send(payload, from) : payload;
  }

  /** The next packet of a kind, or undefined if none comes in time. */
  listen(isWanted, patience = 25_000) {
    this.air.run(patience, () => this.inbox.some(isWanted));
    return this.inbox.splice(0, this.inbox.findIndex(isWanted) + 1).at(-1);
  }

  expect(isWanted) {
    return this.listen(isWanted) ?? assert.fail(`The packet did not come: ${isWanted}`);
  }

  sendChallenge(peer, version = 1) {
    Object.assign(this, { peer, side: 0, session: hash(Purpose.Session, 0, 0, this.token).subarray(0, 8) });
    const seal = hash(Purpose.Seal, 0, 0, this.session, this.publicKey, counted(this.party)).subarray(0, 16);
    return this.send(
      bytes(
        Type.Challenge,
        long(peer),
        this.session,
        version,
        this.generation,
        this.rules,
        this.party[0],
        seal,
        counted("Eve"),
      ),
    );
  }

  takeAccept() {
    const marked = this.expect(ofType(Type.Accept));
    assert.deepEqual(marked.subarray(13, 13 + this.mark.length), this.mark);
    const accept = marked.subarray(this.mark.length);
    this.agree(accept.subarray(16, 48), accept.subarray(49 + accept[48]));
  }

  sendOpen() {
    return this.sendTagged(0, Type.Open, this.publicKey, this.party);
  }

  challenge(peer) {
    this.sendChallenge(peer);
    this.takeAccept();
    this.sendOpen();
  }

  /** Returns the Open packet. */
  accept(peer) {
    Object.assign(this, { peer, side: 1 });
    const challenge = this.expect(ofType(Type.Challenge));
    [this.session, this.rules] = [challenge.subarray(5, 13), challenge.subarray(15, 18)];
    this.send(
      bytes(Type.Accept, long(peer), this.session, this.mark, this.rules, this.publicKey, counted("Eve"), this.party),
    );
    const open = this.expect(ofType(Type.Open));
    this.agree(open.subarray(1, 33), open.subarray(33, -4));
    return open;
  }

  bySide(own, other) {
    return this.side === 0 ? [own, other] : [other, own];
  }

  agree(peerKey, peerParty) {
    const shares = this.bySide(
      bytes(long(this.node), this.publicKey, counted(this.party)),
      bytes(long(this.peer), peerKey, counted(peerParty)),
    );
    this.key = hash(
      Purpose.Key,
      0,
      0,
      x25519.getSharedSecret(this.secret, peerKey),
      this.session,
      this.rules,
      ...shares,
    );
    this.peerParty = peerParty;
  }

  startBattle() {
    this.engine.begin("link", 0, this.rules[2]);
    for (const [side, party] of this.bySide(this.party, this.peerParty).entries()) {
      for (const build of buildsOf(party, this.generation))
        this.engine.enlistBuild(side, this.rules[0] === 1 ? { ...build, level: 50 } : build);
    }
    this.engine.start();
  }

  get code() {
    return hash(Purpose.Code, 0, 0, this.key).readUInt32LE() % 1e6;
  }

  get battleState() {
    return hash(Purpose.State, 0, 0, this.engine.snapshot()).subarray(0, 16);
  }

  tag(side, step, payload) {
    return hash(Purpose.Tag, side, step, this.key, payload).subarray(0, 4);
  }

  sendTagged(step, ...parts) {
    return this.send(bytes(...parts, this.tag(this.side, step, bytes(...parts))));
  }

  opening(action) {
    return bytes(action, this.air.random.bytes(8));
  }

  commitmentTo(opening, side = this.side) {
    return hash(Purpose.Commitment, side, this.step, this.key, this.battleState, opening).subarray(0, 12);
  }

  commit(commitment, battleState = this.battleState) {
    return this.sendTagged(this.step, 0xd4, this.step, commitment, battleState.subarray(0, 3));
  }

  open(opening) {
    return this.sendTagged(this.step, 0xd8, this.step, opening);
  }

  /** The opening of the step just played. */
  reveal(opening) {
    return this.sendTagged(this.step, 0xd1, this.step, opening);
  }

  stop(reason) {
    return this.sendTagged(0, Type.Stop, reason);
  }

  passes(side) {
    return this.generation === 1 && this.engine.legalActions(side).includes(PASS);
  }

  /** An opening is undefined for a side that passes. */
  resolve(own, other) {
    const openings = this.bySide(own, other);
    if (own && other)
      this.engine.exports.reseed(
        hash(Purpose.Dice, 0, 0, ...openings.map((opening) => opening.subarray(1))).readUInt32LE(),
      );
    this.engine.play(...openings.map((opening) => opening?.[0] ?? PASS));
    this.step++;
  }

  /** Plays a step by the book, as the one who answers, against a player who takes a moment over each choice. */
  playStep(own = this.opening(this.engine.exports.pickAction(this.side))) {
    const isAhead = (step) => (payload) => isPlay(payload) && payload[1] === ((step + 1) & 0xff);
    if (this.passes(this.side)) return this.resolve(undefined, openingIn(this.expect(isAhead(this.step))));
    if (this.passes(1 - this.side)) {
      this.resolve(own, undefined);
      return this.reveal(own);
    }
    const committed = this.expect(isCommitment);
    assert.deepEqual(committed.subarray(-7, -4), this.battleState.subarray(0, 3));
    assert.deepEqual(committed.subarray(-4), this.tag(1 - this.side, this.step, committed.subarray(0, -4)));
    this.open(own);
    const revealed = openingIn(this.expect(isAhead(this.step)));
    assert.deepEqual(committed.subarray(-19, -7), this.commitmentTo(revealed, 1 - this.side));
    return this.resolve(own, revealed);
  }
}
