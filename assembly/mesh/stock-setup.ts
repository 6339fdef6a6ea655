// What a stock node that serves as the radio says of itself, one channel at a time. docs/formats.md has the bytes.
import { MONSTERMESH_KEY } from "../generated/radio";
import { ChatNews, reportChat } from "./chat/arrivals";
import { Packet } from "./data";
import { CHAT_CHANNELS, DEFAULT_PSK, HeldChannel } from "./held-channels";
import { expectSignatures } from "./outbox";
import { LONGEST_CHANNEL_NAME, radioSettings } from "./settings";

export const enum SetupFlag {
  Signs = 1,
  PublicChannel = 2,
}

/** The node keeps its keys to itself, so any two bytes do for one that is not public. */
const STAND_IN_KEY_BYTES: u32 = 2;

export function hearSetup(packet: Packet): void {
  const preset = packet.byte();
  const flags = packet.byte();
  if (packet.failed || packet.left > LONGEST_CHANNEL_NAME || packet.channel >= CHAT_CHANNELS) return;
  radioSettings.presetNumber = <u8>preset;
  expectSignatures((flags & SetupFlag.Signs) !== 0);
  const channel = HeldChannel.at(packet.channel);
  if (flags & SetupFlag.PublicChannel) channel.hold(packet.at, packet.left, DEFAULT_PSK, 1);
  else channel.hold(packet.at, packet.left, MONSTERMESH_KEY, STAND_IN_KEY_BYTES);
  reportChat(ChatNews.Change);
}
