// A Meshtastic node that a test scripts, by the official protobufs and Node's cryptography, and a handheld to talk to.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Mesh } from "@meshtastic/protobufs";
import { x25519 } from "@noble/curves/ed25519.js";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Device } from "../gym/support.ts";
import { BROADCAST, cipher, frameHeader, LONG_FAST } from "../support/meshtastic.ts";

export const Port = { Text: 1, NodeInfo: 4, Routing: 5, Game: 256 };
export const WANTS_ACK = 8;
export const MINUTE = 60_000;

export const encode = (schema, fields) => Buffer.from(toBinary(schema, create(schema, fields)));
export const routing = (error = 0) => encode(Mesh.RoutingSchema, { variant: { case: "errorReason", value: error } });

function ccm(makeCipher, key, header, salt) {
  const nonce = Buffer.concat([header.subarray(8, 12), salt, header.subarray(4, 8), Buffer.alloc(1)]);
  return makeCipher("aes-256-ccm", key, nonce, { authTagLength: 8 });
}

export class Peer {
  constructor(
    readonly node = 0x71411ace,
    readonly name = "Rita",
    readonly privateKey = createHash("sha256").update(name).digest(),
  ) {
    this.publicKey = x25519.getPublicKey(privateKey);
  }

  /** Takes the key of the node that it talks to. */
  meet(publicKey) {
    this.sharedKey = createHash("sha256").update(x25519.getSharedSecret(this.privateKey, publicKey)).digest();
  }

  /** `body` replaces the `Data` that the other fields would make. With `isPrivate` it goes under the public keys. */
  frame({ to = BROADCAST, id, hops = 0, flags = 0, channel = LONG_FAST, nextHop, isPrivate, body, ...data }) {
    const header = frameHeader({ from: this.node, to, id, hops, nextHop, channel: isPrivate ? { hash: 0 } : channel });
    header[12] |= flags;
    const plain = body ?? encode(Mesh.DataSchema, { bitfield: 0, ...data });
    if (!isPrivate) return Buffer.concat([header, cipher(header, plain, channel.key)]);
    const salt = randomBytes(4);
    const sealer = ccm(createCipheriv, this.sharedKey, header, salt);
    return Buffer.concat([header, sealer.update(plain), sealer.final(), sealer.getAuthTag(), salt]);
  }

  text(text, options = {}) {
    return this.frame({ portnum: Port.Text, payload: Buffer.from(text), ...options });
  }

  directText(to, text, options = {}) {
    return this.text(text, { to, isPrivate: true, hops: 3, flags: WANTS_ACK, ...options });
  }

  get user() {
    return encode(Mesh.UserSchema, { longName: this.name, shortName: "Ri", publicKey: this.publicKey });
  }

  nodeInfo(options = {}) {
    return this.frame({ portnum: Port.NodeInfo, payload: this.user, ...options });
  }

  ack({ from, id }, error = 0, options = {}) {
    return this.frame({ to: from, portnum: Port.Routing, payload: routing(error), requestId: id, ...options });
  }

  /** Undefined for a frame of another channel. */
  open(frame, channel = LONG_FAST) {
    const bytes = Buffer.from(frame);
    const [to, from, id] = [0, 4, 8].map((offset) => bytes.readUInt32LE(offset));
    const isPrivate = bytes[13] === 0 && to === this.node;
    if (!isPrivate && bytes[13] !== channel.hash) return undefined;
    let plain = cipher(bytes, bytes.subarray(16), channel.key);
    if (isPrivate) {
      const opener = ccm(createDecipheriv, this.sharedKey, bytes, bytes.subarray(-4));
      plain = opener.setAuthTag(bytes.subarray(-12, -4)).update(bytes.subarray(16, -12));
      opener.final();
    }
    const data = fromBinary(Mesh.DataSchema, plain);
    return { ...data, payload: Buffer.from(data.payload), to, from, id, isPrivate, flags: bytes[12] };
  }
}

/** A whole handheld, with a peer that hears all that it sends. */
export class Chatter extends Device {
  peer = new Peer();

  static async start(options = {}, air = new Air(1)) {
    const chatter = new Chatter(air, options);
    await reachMainMenu(chatter);
    return chatter;
  }

  /** With each other's keys. */
  static async acquainted(options) {
    const chatter = await Chatter.start(options);
    await chatter.board.wait(2 * MINUTE);
    chatter.peer.meet(chatter.announced().at(-1).publicKey);
    chatter.receive(chatter.peer.nodeInfo());
    return chatter;
  }

  receive(...frames) {
    for (const frame of frames) this.board.call((handheld) => handheld.frame(frame));
  }

  /** What it has sent of its own on a port. */
  said(port, channel = undefined) {
    const own = this.board.sent.filter(({ frame }) => Buffer.from(frame).readUInt32LE(4) === this.node);
    return own.map(({ frame }) => this.peer.open(frame, channel)).filter((packet) => packet?.portnum === port);
  }

  announced() {
    return this.said(Port.NodeInfo).map(({ payload }) => fromBinary(Mesh.UserSchema, payload));
  }

  /** In a conversation. */
  async write(text) {
    await this.choose("Write");
    await this.type(text);
    await this.press(Key.Confirm);
  }

  /** Lets time pass until it has sent one more on a port, and returns that. */
  next(port) {
    const count = this.said(port).length;
    this.board.air.run(2 * MINUTE, () => this.said(port).length > count);
    return this.said(port)[count];
  }
}
