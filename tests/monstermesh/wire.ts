// MonsterMesh's formats, written from its description and sharing nothing with the module.
import { bytes, short } from "../gym/support.ts";

export const Type = {
  ...{ Beacon: 0x60, Forfeit: 0x62, Update: 0x66, Action: 0x67, Challenge: 0x68, Accept: 0x69, StateRequest: 0x6a },
  ...{ FullState: 0x6b, Ping: 0x70, Reply: 0x71, Result: 0x73, LadderRequest: 0x74, Names: 0x75, Parties: 0x76 },
  ...{ KeepAlive: 0x61, LaterChallenge: 0x6d, LaterAccept: 0x6e },
};

/** `00*n` stands for n zero bytes. */
export const hex = (text) =>
  Buffer.from(text.replace(/00\*(\d+)/g, (_, n) => "00".repeat(n)).replace(/\s/g, ""), "hex");

/** Made by MonsterMesh's own packing code. RED (Pikachu 20) challenges BLUE (Squirtle 20, node 22222222). */
export const EXAMPLES = {
  challenge: hex("68123400 22222222 01 03524544 01 5414 8888 00*10 542d0000 00*90"),
  accept: hex("69123400 01 04424c5545 01 b114 8888 00*10 21370000 00*90"),
  action: hex("67123400 00 00 01 01"),
  update: hex(`66123402 01 01af f5b6fe 001a000f 23180000 0000 0000
    03 1b50494b414348552075736564205468756e6465722053686f636b21
       15497427732073757065722065666665637469766521
       185351554952544c4520757365642057617465722047756e21
    01 001a0023180000 00*6 01 000f00 00*16 ff0000`),
  stateRequest: hex("6a123400 02"),
  fullState: hex("6b123402 0001 00 0001001a00 0001000f00 23180000"),
  start: hex("60123400 63521b7e 01 01 5400000000000054"),
  forfeit: hex("62123400"),
};

export const packet = (type, session, sequence, ...body) => bytes(type, short(session), sequence, ...body);
export const field = (text, size) => bytes(text, Buffer.alloc(size)).subarray(0, size);

/** A member is { index, level, moves }. */
export function blob(party) {
  const slots = party.map(({ index, level, moves }) =>
    bytes(index, level, 0x88, 0x88, Buffer.alloc(10), field(moves, 4)),
  );
  return field(bytes(party.length, ...slots), 109);
}

/** Of later releases. A member is { dex, level, stats, moves }, with six stats. */
export function laterBlob(party) {
  const slots = party.map(({ dex, level, stats, moves }) =>
    field(bytes(short(dex), level, ...[...stats, ...moves].map(short)), 23),
  );
  return field(bytes(party.length, ...slots), 139);
}

/** A member is { dex, level, nickname, moves }. */
export function beacon(node, name, party, wantsReply = 0) {
  const members = party.map(({ dex, level, nickname, moves }) =>
    bytes(dex, level, field(nickname, 11), field(moves, 4)),
  );
  const id = new Uint8Array(Uint32Array.of(node).buffer);
  return bytes(
    Type.Beacon,
    id,
    field(name.slice(0, 4), 5),
    field(name, 8),
    party.length,
    field(bytes(...members), 102),
    0,
    wantsReply,
  );
}

export class Cursor {
  constructor(
    readonly bytes,
    public at = 4,
  ) {}

  take(length) {
    if (this.at + length > this.bytes.length) throw new Error(`Cut short: ${this.bytes.toString("hex")}`);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  byte = () => this.take(1)[0];
  short = () => this.take(2).readUInt16BE();
  str = () => this.take(this.byte()).toString("latin1");
  list = (read) => Array.from({ length: this.byte() }, read);
}

// A side is { active, members: [{ hp, status, pp }] }.
const condition = ({ hp, status }) => bytes(short(hp), status);
const activeOf = ({ active, members }) => members[active];

export function fullState(turn, client, server) {
  const side = ({ active, members }) => bytes(active, members.length, ...members.map(condition));
  return bytes(short(turn), 0, side(client), side(server), activeOf(client).pp);
}

export function fullStateHash(...state) {
  const hash = fullState(...state).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return bytes(hash >> 16, short(hash));
}

export function update(turn, client, server, { result = 0, lines = [], trapTurns = 0 } = {}) {
  const [ours, theirs] = [client, server].map(activeOf);
  return bytes(
    ...[turn, short(0x18f | (result ? 0x10 : 0) | (lines.length > 0 ? 0x20 : 0)), fullStateHash(turn, client, server)],
    ...[short(ours.hp), short(theirs.hp), ours.pp, client.active, server.active, ours.status, theirs.status],
    result ? [result] : [],
    lines.length > 0 ? bytes(lines.length, ...lines.map((line) => bytes(line.length, line))) : [],
    ...[client.members.length, ...client.members.map((member) => bytes(condition(member), member.pp)), Buffer.alloc(6)],
    ...[server.members.length, ...server.members.map(condition), Buffer.alloc(16), 0xff, 0, trapTurns],
  );
}
