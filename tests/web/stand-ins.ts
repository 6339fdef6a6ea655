// Devices at the far end of a made-up Web Serial port.
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Mesh } from "@meshtastic/protobufs";
import { GAME_CHANNEL } from "../support/meshtastic.ts";

/** Keeps the rules of a real port: it opens once, and will not close while a stream is locked. */
const PORT = `{
  let incoming;
  const port = {
    readable: null,
    writable: null,
    getInfo: () => ({ usbVendorId: 0x303a, usbProductId: 0x1001 }),
    async setSignals() {},
    async open() {
      if (port.isOpen) throw new DOMException("The port is already open.", "InvalidStateError");
      port.isOpen = true;
      port.readable = new ReadableStream({ start: (stream) => (incoming = stream), cancel: () => (incoming = null) });
      port.writable = new WritableStream({ write: (bytes) => toDevice(btoa(String.fromCharCode(...bytes))) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError("A stream is locked.");
      port.isOpen = false;
      port.readable = port.writable = incoming = null;
    },
  };
  window.fromDevice = (base64) => incoming?.enqueue(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  window.unplug = () => {
    port.readable = null;
    incoming.error(new DOMException("The device has been lost.", "NetworkError"));
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
}`;

/** `device.receive(bytes)` gets what the page writes, and `device.send(bytes)` answers. */
export async function plugIn(tab, device) {
  device.send = (bytes) => tab.evaluate(`fromDevice("${Buffer.from(bytes).toString("base64")}")`).catch(() => {});
  await tab.exposeFunction("toDevice", (base64) => device.receive(Buffer.from(base64, "base64")));
  await tab.evaluate(PORT);
}

export const PRIMARY = { index: 0, role: 1, settings: { psk: Uint8Array.of(1) } };
export const MONSTERMESH = { index: 2, role: 2, settings: { name: "MonsterMesh", psk: GAME_CHANNEL.key } };

/** A stock node's serial API, in the official protobufs. */
export class StandInNode {
  /** Its bytes hold 94 C3, which also starts a message. */
  number = 0x12c39434;
  channels = [PRIMARY, MONSTERMESH];
  lora = { region: 1, txEnabled: true };
  /** The node's own first. */
  nodes = [];
  firmwareVersion = "2.7.26.54e0d8d";
  /** What it has heard for a client that was not there. */
  queue = [];
  hasClient = false;
  onPacket;

  /** With log text before it, whose dash holds the byte 94, and cut in two. */
  tell(kind, value) {
    const message = toBinary(
      Mesh.FromRadioSchema,
      create(Mesh.FromRadioSchema, { payloadVariant: { case: kind, value } }),
    );
    const head = Buffer.from([0x94, 0xc3, message.length >> 8, message.length]);
    this.send(Buffer.concat([Buffer.from("INFO — busy\r\n"), head.subarray(0, 3)]));
    this.send(Buffer.concat([head.subarray(3), message]));
  }

  receive(bytes) {
    if (bytes[0] !== 0x94 || bytes[1] !== 0xc3 || bytes.readUInt16BE(2) !== bytes.length - 4) return;
    const { case: kind, value } = fromBinary(Mesh.ToRadioSchema, bytes.subarray(4)).payloadVariant;
    if (kind === "packet") this.onPacket?.(value);
    if (kind === "disconnect") this.hasClient = false;
    if (kind !== "wantConfigId") return;
    this.hasClient = true;
    this.tell("myInfo", { myNodeNum: this.number });
    this.tell("metadata", { firmwareVersion: this.firmwareVersion });
    for (const channel of this.channels) this.tell("channel", channel);
    this.tell("config", { payloadVariant: { case: "lora", value: this.lora } });
    for (const node of this.nodes) this.tell("nodeInfo", node);
    this.tell("configCompleteId", value);
    for (const packet of this.queue.splice(0)) this.tell("packet", packet);
  }
}

const md5 = (bytes) => createHash("md5").update(bytes).digest();
const SPI_DATA_REGISTER = 0x60002058;

/** An ESP32-S3 in download mode: the commands of esptool's serial protocol that a backup and a write use. */
export class StandInChip {
  flash = Buffer.alloc(16 << 20, 0xff);
  /** The maker, the type, and the power of two of the size. */
  flashId = 0x1840ef;
  dropsWrites = false;

  packet(bytes) {
    const escaped = Buffer.from(bytes).toString("latin1").replaceAll("\xdb", "\xdb\xdd").replaceAll("\xc0", "\xdb\xdc");
    return Buffer.from(`\xc0${escaped}\xc0`, "latin1");
  }

  receive(slip) {
    const plain = slip.toString("latin1").slice(1, -1).replaceAll("\xdb\xdc", "\xc0").replaceAll("\xdb\xdd", "\xdb");
    const request = Buffer.from(plain, "latin1");
    // Anything shorter acknowledges a read.
    if (request.length < 8) return;
    const { value = 0, data = [], after = [], times = 1 } = this.obey(request[1], request.subarray(8)) ?? {};
    const reply = Buffer.from([1, request[1], data.length + 2, 0, 0, 0, 0, 0, ...data, 0, 0]);
    reply.writeUInt32LE(value, 4);
    this.send(Buffer.concat([...Array(times).fill(reply), ...after].map(this.packet)));
  }

  obey(command, data) {
    const word = (index) => data.readUInt32LE(4 * index);
    const span = () => this.flash.subarray(word(0), word(0) + word(1));
    const SYNC = 0x08;
    const [RUN_STUB, READ_REGISTER, SECURITY_INFO, MD5, READ_FLASH] = [0x06, 0x0a, 0x14, 0x13, 0xd2];
    const [DEFLATED_BEGIN, DEFLATED_DATA, DEFLATED_END] = [0x10, 0x11, 0x12];
    if (command === SYNC) return { value: 0x20120707, times: 8 };
    if (command === SECURITY_INFO) return { data: Buffer.alloc(20).fill(9, 12, 13) };
    if (command === READ_REGISTER) return { value: word(0) === SPI_DATA_REGISTER ? this.flashId : 0 };
    if (command === RUN_STUB) return { after: [Buffer.from("OHAI")] };
    if (command === MD5) return { data: md5(span()) };
    if (command === READ_FLASH) {
      const sector = (_, index) => span().subarray(index * word(2), (index + 1) * word(2));
      return { after: [...Array.from({ length: word(1) / word(2) }, sector), md5(span())] };
    }
    if (command === DEFLATED_BEGIN) this.writing = { address: word(3), blocks: [] };
    if (command === DEFLATED_DATA) this.writing.blocks.push(data.subarray(16));
    if (command === DEFLATED_END && !this.dropsWrites) {
      inflateSync(Buffer.concat(this.writing.blocks)).copy(this.flash, this.writing.address);
    }
  }
}
