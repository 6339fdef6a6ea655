// What a stock node tells of itself when it is asked.
import { GAME_CHANNEL } from "../../../data/tables/radio.ts";
import { Port, SetupFlag } from "../../../host/ts/generated/tallgrass.ts";
import {
  Channel,
  ChannelSettings,
  Config,
  DeviceMetadata,
  FromRadio,
  frameOf,
  LoRaConfig,
  NodeInfo,
} from "./node-messages.ts";
import { Fields } from "./protobuf.ts";

/** A node lists first those that it heard last, and the game has room for 64. */
const MOST_NAMES = 48;

interface NodeChannel {
  index: number;
  name: Uint8Array;
  key: string;
}

export class NodeSettings {
  number = 0;
  channels: NodeChannel[] = [];
  users = new Map<number, Uint8Array>();
  lora = new Fields(new Uint8Array());
  signs = false;

  get gameChannel(): NodeChannel | undefined {
    return this.channels.find(({ name }) => new TextDecoder().decode(name) === GAME_CHANNEL.name);
  }

  take(message: Fields): void {
    const [node, channel] = [message.message(FromRadio.nodeInfo), message.message(FromRadio.channel)];
    const config = message.message(FromRadio.config);
    if (node.has(NodeInfo.user)) this.users.set(node.number(NodeInfo.num), node.bytes(NodeInfo.user));
    if (config.has(Config.lora)) this.lora = config.message(Config.lora);
    if (channel.number(Channel.role)) {
      const settings = channel.message(Channel.settings);
      const key = String.fromCharCode(...settings.bytes(ChannelSettings.psk)) || (this.channels[0]?.key ?? "");
      this.channels.push({ index: channel.number(Channel.index), name: settings.bytes(ChannelSettings.name), key });
    }
    if (message.has(FromRadio.metadata)) {
      const version = message.message(FromRadio.metadata).text(DeviceMetadata.firmwareVersion);
      this.signs = version.localeCompare("2.8", "en", { numeric: true }) >= 0;
    }
  }

  /** Its channels, without their keys, and the names that it knows. */
  frames(): (Uint8Array | undefined)[] {
    const own = { to: this.number, from: this.number, id: 0, flags: 0, channel: 0 };
    const setups = this.channels.map(({ index, name, key }) => {
      const isPublic = key.length <= 1 || key === GAME_CHANNEL.key;
      const flags = (this.signs ? SetupFlag.Signs : 0) | (isPublic ? SetupFlag.PublicChannel : 0);
      return frameOf({ ...own, channel: index }, Port.Setup, [
        this.lora.number(LoRaConfig.modemPreset),
        flags,
        ...name,
      ]);
    });
    const others = [...this.users].filter(([from]) => from !== this.number).slice(0, MOST_NAMES);
    return [...setups, ...others.map(([from, user]) => frameOf({ ...own, from }, Port.NodeInfo, user))];
  }
}
