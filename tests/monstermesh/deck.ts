// A MonsterMesh device outside a duel: the Meshtastic under it, its list of peers, and its way through a gym.
import { fromBinary } from "@bufbuild/protobuf";
import { Mesh } from "@meshtastic/protobufs";
import { Stranger, str } from "../gym/support.ts";
import { encode, MINUTE, Peer, Port } from "../mesh/peer.ts";
import { BROADCAST, GAME_CHANNEL, LONG_FAST } from "../support/meshtastic.ts";
import { beacon, packet, Type } from "./wire.ts";

const NODE_INFO_GAP_MS = 5 * MINUTE;

/** It hands on each id once, and sends a unicast under the other's public key as soon as it has that. */
export class Router extends Stranger {
  users = new Map();
  peer = new Peer(this.node, "Deck");
  primary = LONG_FAST;
  nodeInfoAt = -NODE_INFO_GAP_MS;

  receive(frame) {
    const channel = frame[13] === GAME_CHANNEL.hash ? GAME_CHANNEL : this.primary;
    const heard = frame[13] === 0 ? undefined : this.peer.open(frame, channel);
    if (!heard || !this.isNew(heard)) return;
    const isForUs = [BROADCAST, this.node].includes(heard.to);
    if (heard.portnum === Port.NodeInfo) {
      this.learn(heard.from, fromBinary(Mesh.UserSchema, heard.payload));
      if (isForUs && heard.wantResponse) this.sendNodeInfo({ to: heard.from, channel, requestId: heard.id });
    } else if (isForUs) {
      if (!this.users.has(heard.from)) this.sendNodeInfo({ to: heard.from, channel, wantResponse: true });
      if (heard.portnum === Port.Game) this.hear(heard);
    }
  }

  learn(node, user) {
    this.users.set(node, user);
  }

  sendNodeInfo(options) {
    if (this.air.now - this.nodeInfoAt < NODE_INFO_GAP_MS) return;
    this.nodeInfoAt = this.air.now;
    const user = { shortName: "Deck", hwModel: Mesh.HardwareModel.T_DECK, publicKey: this.peer.publicKey };
    this.transmit(this.peer.nodeInfo({ payload: encode(Mesh.UserSchema, user), ...options }));
  }

  send(payload, to = BROADCAST) {
    const key = this.users.get(to)?.publicKey;
    if (key) this.peer.meet(key);
    this.transmit(this.peer.frame({ to, portnum: Port.Game, payload, channel: GAME_CHANNEL, isPrivate: Boolean(key) }));
  }
}

/** One without a cartridge, so that it sends a beacon only when it starts. */
export class Deck extends Router {
  listedNames = new Map();
  gyms = [];
  /** While there is one, it refuses every other. */
  visit;
  battles = 0;

  start() {
    this.send(beacon(this.node, "GARY", [{ dex: 6, level: 40, nickname: "CHARIZARD", moves: [] }], 1));
  }

  hear({ from, payload }) {
    if (payload[0] === Type.Beacon) {
      this.listedNames.set(from, payload.toString("latin1", 5, 10).replace(/\0.*/, ""));
      if (payload[122]) this.sendNodeInfo({ channel: GAME_CHANNEL });
    }
    if (payload[0] === Type.Reply) this.gyms.push(from);
    if (from !== this.visit?.gym || ![Type.Names, Type.Parties].includes(payload[0])) return;
    // Any part that finds the other one there calls for a first battle, even while one is being fought.
    if (this.visit.parts.add(payload[0]).size === 2 && this.visit.starts++ === 0)
      this.air.after(MINUTE, () => this.win());
  }

  /** The node that `mmb` challenges when its player picks one from the list. */
  lookUp(listed) {
    const name = (this.listedNames.get(listed) || this.users.get(listed)?.shortName)?.split(/[ /]/)[0];
    return [...this.users].find(([, user]) => user.shortName === name)?.[0];
  }

  search() {
    this.gyms = [];
    this.send(packet(Type.Ping, 0, 0));
    this.air.run(20_000);
    return this.gyms;
  }

  /** It asks once. */
  enter(gym) {
    this.visit = { gym, parts: new Set(), starts: 0 };
    this.send(packet(Type.LadderRequest, 0xbeef, 0), gym);
  }

  /** After a sixth battle it waits for good, for a trainer of no gym. */
  win() {
    this.send(packet(Type.Result, 0, 0, 1, str("Deck")), this.visit.gym);
    this.battles += this.visit.starts > 1 ? 6 : 5;
    if (this.visit.starts === 1) this.visit = undefined;
  }
}
