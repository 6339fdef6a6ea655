// The two ends of MonsterMesh's server-authoritative duel, with its timers and its habits.
import assert from "node:assert/strict";
import { bytes, long, Stranger, str } from "../gym/support.ts";
import { blob, Cursor, fullState, fullStateHash, laterBlob, packet, Type, update } from "./wire.ts";

const SILENCE_MS = 60_000;
const ACKNOWLEDGE = 0xfe;

class Duellist extends Stranger {
  session = 0x1234;
  turn = 0;
  /** For the client: 1 won, 2 lost, 3 draw. Or else why there is none. */
  result;
  thoughtMs = 1000;
  /** A later release, which drops the first challenge as the first ones drop its own. */
  isLater = false;
  party = [
    { index: 0x54, dex: 25, level: 30, stats: [65, 42, 27, 63, 39, 33], moves: [84, 45] },
    { index: 0xb1, dex: 7, level: 35, stats: [81, 44, 56, 40, 45, 55], moves: [33, 55] },
    { index: 0x84, dex: 143, level: 30, stats: [140, 75, 48, 27, 48, 75], moves: [34, 156] },
  ];

  get wire() {
    return this.isLater
      ? { challenge: Type.LaterChallenge, accept: Type.LaterAccept, rules: 3, party: laterBlob(this.party) }
      : { challenge: Type.Challenge, accept: Type.Accept, rules: 1, party: blob(this.party) };
  }

  /** An action of its older kind of duel does nothing else, unless it is for the engine's turn. */
  hearKeepAlive(payload) {
    if (payload[0] !== Type.KeepAlive || payload.readUInt16BE(1) !== this.session) return;
    assert.ok(payload.length >= 8 && payload.readUInt16BE(4) > this.turn);
    if (this.heardAt !== undefined) this.noteLife();
  }

  /** Runs `act` every so often for as long as it returns true. */
  every(milliseconds, act) {
    this.air.after(milliseconds, () => act() && this.every(milliseconds, act));
  }

  noteLife() {
    const heardAt = this.air.now;
    this.heardAt = heardAt;
    this.air.after(SILENCE_MS, () => {
      if (this.heardAt === heardAt) this.result ??= "timed out";
    });
  }

  /** Returns its size. */
  takeParty(cursor) {
    this.peerParty = cursor.take(this.wire.party.length);
    return this.peerParty[0];
  }

  say(type, sequence, ...body) {
    this.send(packet(type, this.session, sequence, ...body));
  }
}

/** It only draws what it is told, and only an UPDATE that is new to it, a full state or a keep-alive resets its timer. */
export class Client extends Duellist {
  accepts = true;
  applied = 0;
  lines = [];
  mismatches = 0;
  /** How often it was put back at the list of moves within a turn. */
  interruptions = 0;
  /** Its last four lines. */
  screen = [];
  choose = ({ active, members }) => [
    0,
    members[active].pp.some(Boolean) ? members[active].pp.findIndex(Boolean) : 0xfe,
  ];

  hear({ payload }) {
    const cursor = new Cursor(payload);
    this.hearKeepAlive(payload);
    if (payload[0] === this.wire.challenge && !this.server) this.hearChallenge(cursor);
    if (payload[0] === Type.Update && this.server) this.hearUpdate(cursor, payload[3]);
    if (payload[0] === Type.FullState && this.server && !this.result) this.hearFullState(cursor, payload[3]);
  }

  hearChallenge(cursor) {
    this.session = cursor.bytes.readUInt16BE(1);
    assert.deepEqual(cursor.take(5), bytes(long(this.node), 1));
    this.peerName = cursor.str();
    const unknown = (length) => ({ active: 0, members: Array.from({ length }, () => ({ pp: [0, 0, 0, 0] })) });
    [this.own, this.server] = [unknown(this.party.length), unknown(this.takeParty(cursor))];
    const accept = () => this.say(this.wire.accept, 0, Number(this.accepts), str("BLUE"), this.wire.party);
    accept();
    if (!this.accepts) return;
    this.noteLife();
    for (const delay of [6000, 12_000]) this.air.after(delay, () => this.applied || accept());
    this.every(12_000, () => !this.applied && !this.result && !this.say(Type.StateRequest, 0, 0));
  }

  hearUpdate(cursor, sequence) {
    if (sequence === this.applied) return this.act(this.action);
    if (this.result) return;
    assert.ok(cursor.bytes.length <= 200);
    this.turn = cursor.byte();
    const [flags, hash] = [cursor.short(), cursor.take(3)];
    assert.equal(flags & 0x1cf, 0x18f);
    cursor.take(8);
    [this.own.active, this.server.active] = cursor.take(4);
    const result = flags & 0x10 ? cursor.byte() : undefined;
    const lines = flags & 0x20 ? cursor.list(cursor.str) : [];
    this.lines.push(...lines);
    if (result === 1) this.screen = ["You won!", ...lines, "Each earned 99 XP!", "PIKACHU grew to L31!"].slice(-4);
    assert.ok(cursor.at <= 4 + 101);
    this.own.members = cursor.list(() => ({ hp: cursor.short(), status: cursor.byte(), pp: [...cursor.take(4)] }));
    cursor.take(6);
    this.server.members = cursor.list(() => ({ hp: cursor.short(), status: cursor.byte() }));
    assert.equal(cursor.bytes.length - cursor.at, 19);
    if (!hash.equals(fullStateHash(this.turn, this.own, this.server))) this.mismatches++;
    this.result = result;
    this.openMenu(sequence);
  }

  hearFullState(cursor, sequence) {
    assert.equal(cursor.take(3)[2], 0);
    for (const side of [this.own, this.server]) {
      side.active = cursor.byte();
      side.members = cursor.list(() => ({ hp: cursor.short(), status: cursor.byte() }));
    }
    this.own.members[this.own.active].pp = [...cursor.take(4)];
    this.openMenu(sequence);
  }

  /** Its player takes `thoughtMs` over a turn, however often the menu is opened. */
  openMenu(sequence) {
    this.applied = sequence;
    this.action = undefined;
    this.noteLife();
    if (this.result) return this.act();
    for (const { active, members } of [this.own, this.server]) assert.ok(members[active].hp > 0);
    if (this.thoughtOf?.turn === this.turn) this.interruptions++;
    else this.thoughtOf = { turn: this.turn, end: this.air.now + this.thoughtMs };
    this.air.after(Math.max(this.thoughtOf.end - this.air.now, 1000), () => {
      if (this.applied !== sequence) return;
      const action = this.choose(this.own);
      this.action = action;
      this.act(action);
      this.every(11_000, () => this.action === action && !this.result && !this.act(action));
    });
  }

  act(action = [ACKNOWLEDGE, 0]) {
    this.say(Type.Action, 0, this.turn, action, this.applied);
  }
}

/** Its rules are a toy's: each move takes a fixed number of HP. Only an ACTION_V2 for the turn, or a keep-alive, resets its timer. */
export class Server extends Duellist {
  sequence = 0;
  actions = [];
  extras = {};
  damage = { toClient: 20, toServer: 40 };

  challenge(target) {
    let tries = 0;
    const call = () =>
      !this.client &&
      !this.result &&
      tries++ < 15 &&
      !this.say(this.wire.challenge, 0, long(target), this.wire.rules, str("GARY"), this.wire.party);
    call();
    this.every(8000, call);
  }

  hear({ payload }) {
    const cursor = new Cursor(payload);
    if (this.result === "timed out" || payload.length < 5 || payload.readUInt16BE(1) !== this.session) return;
    this.hearKeepAlive(payload);
    if (payload[0] === this.wire.accept && !this.client) this.hearAccept(cursor);
    if (payload[0] === Type.Action && this.client) this.hearAction(...cursor.take(4));
    if (payload[0] === Type.StateRequest && this.client)
      this.say(Type.FullState, this.sequence, fullState(...this.state));
  }

  get state() {
    return [this.turn, this.client, this.own];
  }

  hearAccept(cursor) {
    if (cursor.byte() === 0) {
      this.result = "declined";
      return;
    }
    this.peerName = cursor.str();
    const fresh = (length) => ({
      active: 0,
      members: Array.from({ length }, () => ({ hp: 70, status: 0, pp: [9, 9, 0, 0] })),
    });
    [this.client, this.own] = [fresh(this.takeParty(cursor)), fresh(this.party.length)];
    this.noteLife();
    this.publish(["Battle begins!"]);
  }

  /** With the F key, which sends no UPDATE. */
  flee() {
    this.result = 1;
    this.say(Type.Forfeit, 0);
  }

  publish(lines) {
    const sequence = ++this.sequence;
    const body = update(...this.state, { result: this.result, lines, ...this.extras });
    this.isAcknowledged = false;
    this.say(Type.Update, sequence, body);
    this.every(
      15_000,
      () => this.sequence === sequence && !this.isAcknowledged && !this.say(Type.Update, sequence, body),
    );
  }

  hearAction(turn, kind, index, applied) {
    if (applied === (this.sequence & 0xff)) this.isAcknowledged = true;
    if (turn !== (this.turn & 0xff) || this.result) return;
    this.noteLife();
    if (kind === 2) {
      this.result = 2;
      this.publish(["Opponent fled."]);
    } else if (kind !== ACKNOWLEDGE && !this.isThinking) {
      this.isThinking = true;
      this.air.after(this.thoughtMs, () => this.result || this.play(kind, index));
    }
  }

  play(kind, index) {
    const { client, own, damage } = this;
    this.isThinking = false;
    this.actions.push([kind, index]);
    if (kind === 1) client.active = index;
    else assert.ok(client.members[client.active].pp[index]-- > 0);
    for (const [side, lost, result] of [
      [own, kind === 0 ? damage.toServer : 0, 1],
      [client, damage.toClient, 2],
    ]) {
      const member = side.members[side.active];
      member.hp = Math.max(member.hp - lost, 0);
      const healthy = side.members.findIndex(({ hp }) => hp > 0);
      if (healthy < 0) this.result ??= result;
      else if (member.hp === 0) side.active = healthy;
    }
    this.publish([`Turn ${++this.turn} is over.`]);
  }
}
