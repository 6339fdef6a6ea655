// A stock Meshtastic node as the radio. Reading from it empties its only queue, so every text that is read is handed on.

import { GAME_CHANNEL } from "../../../data/tables/radio.ts";
import {
  BROADCAST,
  DataField,
  DEFAULT_HOPS,
  FrameRecord,
  HOLDS_DATA,
  Port,
  ROUTING_ERROR_FIELD,
  RoutingError,
} from "../../../host/ts/generated/tallgrass.ts";
import {
  addressOf,
  ClientNotification,
  dataOf,
  FromRadio,
  frameOf,
  headerOf,
  LoRaConfig,
  MeshPacket,
  MyNodeInfo,
  packetOf,
  ToRadio,
} from "./node-messages.ts";
import { NodeSettings } from "./node-settings.ts";
import { NodeTransport } from "./node-transport.ts";
import { bytesField, Fields, numberField } from "./protobuf.ts";

export interface NodeListener {
  /** Called again when the node has restarted. */
  ready(node: number): void;
  heard(frame: Uint8Array, snr: number): void;
  warned(text: string): void;
  lost(reason: string): void;
}

/** Any number will do, but for two with which the firmware leaves a part out. */
const CONFIG_ID = 1;
/** Opening the port restarts some boards, which then miss the first request. */
const ASK_AGAIN_MS = 3000;
const MOST_ASKS = 6;
/** A node hangs up after 15 silent minutes. */
const HEARTBEAT_MS = 300_000;
/** For what the node had begun to send before it heard us leave. */
const PARTING_MS = 300;
const KEY_ASKING_MS = 60_000;
const REMEMBERED_UNICASTS = 16;
const CHAT_PORTS: number[] = [Port.Text, Port.NodeInfo, Port.Routing];

const SILENT =
  "No Meshtastic node answered on that port. Check that it is switched on, with its serial console enabled.";
const UNPLUGGED = "The node was unplugged. Plug it in and connect it again: a duel waits for ten minutes.";
const NO_CHANNEL =
  `The node lacks the game's channel, so only Messages works. In a Meshtastic app, add a channel named ` +
  `${GAME_CHANNEL.name} with the key ${btoa(GAME_CHANNEL.key)}, then connect again.`;
const OTHER_KEY = `The node's ${GAME_CHANNEL.name} channel has a key of its own, so only players with that key will hear you.`;
const MUTE =
  "The node cannot transmit. In a Meshtastic app, set its region and enable transmission, then connect again.";
const noKey = (node: number): string =>
  `The node has no key for !${node.toString(16).padStart(8, "0")}, so it will not send to it. It is asking for one: try again in a minute.`;

export class StockNode {
  private state: "opening" | "open" | "closing" | "closed" = "opening";
  private settings = new NodeSettings();
  private incoming = new NodeSettings();
  /** A node that another client left without a word hands over its texts unasked. */
  private readonly early: (Uint8Array | undefined)[] = [];
  private isAnswering = false;
  private asking?: ReturnType<typeof setInterval>;
  private readonly beating = setInterval(() => this.transport.send(bytesField(ToRadio.heartbeat, [])), HEARTBEAT_MS);
  /** Whom each of the game's last unicasts was for, by its id. */
  private readonly unicasts: { id: number; to: number }[] = [];
  private askedForKeyAt = Number.NEGATIVE_INFINITY;
  /** Some nodes keep their Bluetooth off until their client has left. */
  private readonly leave = (): void => this.transport.send(numberField(ToRadio.disconnect, 1));

  private constructor(
    private readonly transport: NodeTransport,
    private readonly listener: NodeListener,
    private readonly opening: { resolve(node: StockNode): void; reject(error: Error): void },
  ) {
    transport.onMessage = (bytes) => this.read(bytes);
    transport.closed.then(() => this.fail(UNPLUGGED));
    globalThis.addEventListener?.("pagehide", this.leave);
    this.askSettings();
  }

  /** Rejects, with the port closed again, if no node answers. */
  static async open(port: SerialPort, listener: NodeListener): Promise<StockNode> {
    const transport = await NodeTransport.open(port);
    return new Promise((resolve, reject) => new StockNode(transport, listener, { resolve, reject }));
  }

  send(frame: Uint8Array): void {
    if (this.state !== "open") return;
    const { to, id, flags, channel, nextHop } = headerOf(frame);
    const body = frame.subarray(FrameRecord.BYTES);
    const game = this.settings.gameChannel;
    if (nextHop === HOLDS_DATA) {
      this.transport.send(packetOf({ to, id, flags, channel }, body));
    } else if (game) {
      if (to !== BROADCAST) this.unicasts.splice(0, this.unicasts.push({ id, to }) - REMEMBERED_UNICASTS);
      this.transport.send(packetOf({ to, id, flags, channel: game.index }, dataOf(Port.Game, body)));
    }
  }

  async close(): Promise<void> {
    if (this.state === "closing" || this.state === "closed") return;
    this.state = "closing";
    clearInterval(this.asking);
    clearInterval(this.beating);
    globalThis.removeEventListener?.("pagehide", this.leave);
    this.leave();
    await Promise.race([this.transport.closed, new Promise((resolve) => setTimeout(resolve, PARTING_MS))]);
    await this.transport.disconnect();
    this.state = "closed";
  }

  private askSettings(): void {
    let asks = 0;
    const ask = (): void => {
      if (this.isAnswering) this.isAnswering = false;
      else if (++asks > MOST_ASKS) this.fail(SILENT);
      else this.transport.send(numberField(ToRadio.wantConfigId, CONFIG_ID));
    };
    clearInterval(this.asking);
    this.asking = setInterval(ask, ASK_AGAIN_MS);
    this.isAnswering = false;
    ask();
  }

  private async fail(reason: string): Promise<void> {
    const { state } = this;
    if (state === "open") this.listener.lost(reason);
    await this.close();
    if (state === "opening") this.opening.reject(new Error(reason));
  }

  /** A message that noise on the line has spoilt is passed over. */
  private read(bytes: Uint8Array): void {
    try {
      const message = new Fields(bytes);
      if (message.has(FromRadio.packet)) this.hear(message.message(FromRadio.packet));
      else if (this.state === "opening" || this.state === "open") this.take(message);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }

  private take(message: Fields): void {
    this.isAnswering = true;
    if (message.has(FromRadio.clientNotification)) {
      const notification = message.message(FromRadio.clientNotification);
      this.listener.warned(`The node says: ${notification.text(ClientNotification.message)}`);
    } else if (message.has(FromRadio.myInfo)) {
      this.incoming = new NodeSettings();
      this.incoming.number = message.message(FromRadio.myInfo).number(MyNodeInfo.myNodeNum);
    } else if (message.has(FromRadio.rebooted)) this.askSettings();
    else if (message.number(FromRadio.configCompleteId) === CONFIG_ID) this.join();
    else this.incoming.take(message);
  }

  /** A node that cannot play is not turned away, since it has by now begun to hand over its texts. */
  private join(): void {
    clearInterval(this.asking);
    this.settings = this.incoming;
    const { lora, gameChannel, number } = this.settings;
    if (!lora.number(LoRaConfig.txEnabled) || !lora.number(LoRaConfig.region)) this.listener.warned(MUTE);
    if (gameChannel?.key !== GAME_CHANNEL.key) this.listener.warned(gameChannel ? OTHER_KEY : NO_CHANNEL);
    this.state = "open";
    this.listener.ready(number);
    for (const frame of [...this.settings.frames(), ...this.early.splice(0)]) if (frame) this.listener.heard(frame, 0);
    this.opening.resolve(this);
  }

  private hear(packet: Fields): void {
    const [address, data] = [addressOf(packet), packet.message(MeshPacket.decoded)];
    const [port, payload] = [data.number(DataField.Port), data.bytes(DataField.Payload)];
    const requestId = data.number(DataField.RequestId);
    // A packet under the node's own public key belongs to no channel.
    const isGames = packet.number(MeshPacket.pkiEncrypted) || address.channel === this.settings.gameChannel?.index;
    if (port === Port.Game ? !isGames : !CHAT_PORTS.includes(port)) return;
    if (port === Port.Routing) this.hearRefusal(requestId, new Fields(payload).number(ROUTING_ERROR_FIELD));
    const frame = frameOf(address, port, payload, requestId);
    if (this.state === "opening") this.early.push(frame);
    else if (frame) this.listener.heard(frame, Math.round(packet.float(MeshPacket.rxSnr)));
  }

  /** The module marks its own messages, but knows nothing of what becomes of the game's packets. */
  private hearRefusal(id: number, error: number): void {
    const to = this.unicasts.find((unicast) => unicast.id === id)?.to;
    if (!to || error !== RoutingError.NoKeyToSendWith || Date.now() - this.askedForKeyAt < KEY_ASKING_MS) return;
    this.askedForKeyAt = Date.now();
    this.listener.warned(noKey(to));
    const user = this.settings.users.get(this.settings.number);
    if (!user) return;
    const data = [...dataOf(Port.NodeInfo, user), ...numberField(DataField.WantsResponse, 1)];
    this.transport.send(packetOf({ to, id: 0, flags: DEFAULT_HOPS, channel: 0 }, data));
  }
}
