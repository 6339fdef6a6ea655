// A stock Meshtastic node as the radio. docs/formats.md has the frames that the module trades with it.

import { create, toBinary } from "@bufbuild/protobuf";
import { MeshDevice, Protobuf } from "@meshtastic/core";
import { GAME_CHANNEL } from "../../../data/tables/radio.ts";
import {
  FrameRecord,
  HOP_START_SHIFT,
  LONGEST_FRAME,
  MOST_HOPS,
  PRIVATE_APP,
  VIA_MQTT,
} from "../../../host/ts/generated/tallgrass.ts";
import { NodeTransport } from "./node-transport.ts";

export interface NodeListener {
  /** Called again when the node has restarted. */
  ready(node: number): void;
  heard(frame: Uint8Array, snr: number): void;
  warned(text: string): void;
  lost(reason: string): void;
}

/** The firmware leaves out its list of nodes for this id. */
const SETTINGS_ONLY = 69_420;
/** Opening the port restarts some boards, which then miss the first request. */
const ASK_AGAIN_MS = 3000;
const MOST_ASKS = 6;
/** A node hangs up after 15 silent minutes. */
const HEARTBEAT_MS = 300_000;
const NO_LOG = 7;

const SILENT =
  "No Meshtastic node answered on that port. Check that it is switched on, with its serial console enabled.";
const UNPLUGGED = "The node was unplugged. Plug it in and connect it again: a duel waits for ten minutes.";
const NO_CHANNEL =
  `The node lacks the game's channel. In a Meshtastic app, add a channel named ${GAME_CHANNEL.name} ` +
  `with the key ${btoa(GAME_CHANNEL.key)}, then connect again.`;
const OTHER_KEY = `The node's ${GAME_CHANNEL.name} channel has a key of its own, so only players with that key will hear you.`;
const MUTE =
  "The node cannot transmit. In a Meshtastic app, set its region and enable transmission, then connect again.";

export class StockNode {
  private readonly device: MeshDevice;
  private readonly asking: number;
  private state: "opening" | "open" | "closed" = "opening";
  private number = 0;
  private channel?: Protobuf.Channel.Channel;
  private canTransmit = true;
  private isAnswering = false;

  private constructor(
    private readonly transport: NodeTransport,
    private readonly listener: NodeListener,
    private readonly opening: { resolve(node: StockNode): void; reject(error: Error): void },
  ) {
    this.device = new MeshDevice(transport, SETTINGS_ONLY);
    this.device.log.settings.minLevel = NO_LOG;
    this.device.events.onFromRadio.subscribe((message: Protobuf.Mesh.FromRadio) => this.take(message));
    this.device.setHeartbeatInterval(HEARTBEAT_MS);
    transport.closed.then(() => this.fail(UNPLUGGED));
    let asks = 0;
    const askSettings = (): void => {
      if (++asks > MOST_ASKS) this.fail(SILENT);
      else if (!this.isAnswering) this.device.configure().catch(() => {});
      this.isAnswering = false;
    };
    this.asking = window.setInterval(askSettings, ASK_AGAIN_MS);
    askSettings();
  }

  /** Rejects, with the port closed again, if the node cannot serve. */
  static async open(port: SerialPort, listener: NodeListener): Promise<StockNode> {
    const transport = await NodeTransport.open(port);
    return new Promise((resolve, reject) => new StockNode(transport, listener, { resolve, reject }));
  }

  /** Not by `MeshDevice.sendPacket`, which sets no hop limit, and rejects when no acknowledgement comes. */
  send(frame: Uint8Array): void {
    if (this.state !== "open" || !this.channel) return;
    const header = new FrameRecord(new DataView(frame.buffer, frame.byteOffset), 0);
    const packet = create(Protobuf.Mesh.MeshPacketSchema, {
      to: header.to,
      id: header.id,
      hopLimit: header.flags & MOST_HOPS,
      channel: this.channel.index,
      payloadVariant: { case: "decoded", value: { portnum: PRIVATE_APP, payload: frame.subarray(FrameRecord.BYTES) } },
    });
    const message = create(Protobuf.Mesh.ToRadioSchema, { payloadVariant: { case: "packet", value: packet } });
    this.transport.send(toBinary(Protobuf.Mesh.ToRadioSchema, message));
  }

  async close(): Promise<void> {
    this.state = "closed";
    clearInterval(this.asking);
    await this.device.disconnect().catch(() => this.transport.disconnect());
  }

  private async fail(reason: string): Promise<void> {
    const { state } = this;
    if (state === "closed") return;
    await this.close();
    if (state === "open") this.listener.lost(reason);
    else this.opening.reject(new Error(reason));
  }

  private take({ payloadVariant: { case: kind, value } }: Protobuf.Mesh.FromRadio): void {
    if (this.state === "closed") return;
    this.isAnswering = true;
    if (kind === "packet") this.hear(value);
    else if (kind === "clientNotification") this.listener.warned(`The node says: ${value.message}`);
    else if (kind === "configCompleteId" && value === SETTINGS_ONLY) this.join();
    else if (kind === "myInfo") [this.number, this.channel] = [value.myNodeNum, undefined];
    else if (kind === "channel" && value.role !== Protobuf.Channel.Channel_Role.DISABLED) {
      if (value.settings?.name === GAME_CHANNEL.name) this.channel ??= value;
    } else if (kind === "config" && value.payloadVariant.case === "lora") {
      const { region, txEnabled } = value.payloadVariant.value;
      this.canTransmit = txEnabled && region !== Protobuf.Config.Config_LoRaConfig_RegionCode.UNSET;
    }
  }

  private join(): void {
    clearInterval(this.asking);
    if (!this.channel || !this.canTransmit) return void this.fail(this.channel ? MUTE : NO_CHANNEL);
    if (String.fromCharCode(...(this.channel.settings?.psk ?? [])) !== GAME_CHANNEL.key)
      this.listener.warned(OTHER_KEY);
    this.state = "open";
    this.listener.ready(this.number);
    this.opening.resolve(this);
  }

  private hear(packet: Protobuf.Mesh.MeshPacket): void {
    const { case: kind, value: data } = packet.payloadVariant;
    // A packet under the node's own public key belongs to no channel.
    const isOurs = this.state === "open" && (packet.pkiEncrypted || packet.channel === this.channel?.index);
    if (!isOurs || kind !== "decoded" || data.portnum !== PRIVATE_APP) return;
    if (FrameRecord.BYTES + data.payload.length > LONGEST_FRAME) return;
    const frame = new Uint8Array(FrameRecord.BYTES + data.payload.length);
    const header = new FrameRecord(new DataView(frame.buffer), 0);
    [header.to, header.from, header.id] = [packet.to, packet.from, packet.id];
    header.flags =
      (packet.hopLimit & MOST_HOPS) | (packet.viaMqtt ? VIA_MQTT : 0) | (packet.hopStart << HOP_START_SHIFT);
    frame.set(data.payload, FrameRecord.BYTES);
    this.listener.heard(frame, Math.round(packet.rxSnr));
  }
}
