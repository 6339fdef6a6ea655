// The channels whose keys this node holds: up to eight from the player's URL, the primary first, and then the game's.
import { Bytes } from "../core/arrays";
import { sameBytes } from "../core/bytes";
import { shortDigest } from "../core/digest";
import { TEXT_HEADER, Text } from "../core/text";
import { DEFAULT_KEY, MONSTERMESH_KEY } from "../generated/radio";
import { FileName } from "../generated/wording";
import { aesCtr } from "../platform";
import { TwinFile } from "../store/twin-file";
import { FRAME_HEADER_BYTES, Frame } from "./frame";
import { LONGEST_CHANNEL_NAME, LONGEST_KEY, radioSettings } from "./settings";

export const PRIMARY: u32 = 0;
export const CHAT_CHANNELS: u32 = 8;
export const GAME_CHANNEL: u32 = CHAT_CHANNELS;
/** In place of a channel's number. */
export const UNDER_PUBLIC_KEY: u32 = GAME_CHANNEL + 1;
export const SHORT_KEY: u32 = 16;
export const DEFAULT_PSK: usize = memory.data<u8>([1]);

const VERSION: u32 = 1;
const CHANNEL_BYTES: u32 = 48;
const KEY_OFFSET: u32 = CHANNEL_BYTES - LONGEST_KEY;

@unmanaged
class Counter {
  id: u64;
  from: u64;
}
if (offsetof<Counter>() !== 16) ERROR("A format depends on this size");

@unmanaged
class ChannelsFile extends TwinFile {
  /** Of the URL that the channels came from. */
  urlDigest: u32;
}
if (offsetof<ChannelsFile>() !== 12) ERROR("A format depends on this size");

const FILE_BYTES: u32 = offsetof<ChannelsFile>() + CHAT_CHANNELS * CHANNEL_BYTES;
/** The game's channel lies after the file, since the settings store it. */
const FILE: usize = memory.data(FILE_BYTES + CHANNEL_BYTES, 4);
export const channelsFile: ChannelsFile = changetype<ChannelsFile>(FILE);
const counter = changetype<Counter>(memory.data(offsetof<Counter>(), 8));
const spelling = Text.over(memory.data(TEXT_HEADER + LONGEST_CHANNEL_NAME), LONGEST_CHANNEL_NAME);

function xorOf(bytes: Bytes, length: u32): u32 {
  let sum: u32 = 0;
  for (let at: u32 = 0; at < length; at++) sum ^= bytes[at];
  return sum;
}

@unmanaged
export class HeldChannel {
  isHeld: bool;
  /** 0, 16 or 32. */
  keyBytes: u8;
  /** What stands for the name and the key in a frame. */
  hash: u8;

  static at(number: u32): HeldChannel {
    return changetype<HeldChannel>(FILE + offsetof<ChannelsFile>() + number * CHANNEL_BYTES);
  }

  /** In UTF-8, and empty for the preset's. */
  get givenName(): Text {
    return Text.over(changetype<usize>(this) + offsetof<HeldChannel>(), LONGEST_CHANNEL_NAME);
  }

  /** In UTF-8. It is good until another channel's is asked for. */
  get name(): Text {
    return radioSettings.spell(this.givenName, spelling.clear());
  }

  get key(): usize {
    return changetype<usize>(this) + KEY_OFFSET;
  }

  /** Its key is one that everybody has. */
  get isPublic(): bool {
    const isKnown = sameBytes(this.key, DEFAULT_KEY, SHORT_KEY - 1) || sameBytes(this.key, MONSTERMESH_KEY, SHORT_KEY);
    return isKnown || this.keyBytes === 0;
  }

  /** What its messages are stored under, so that they stay with it when the list changes. */
  get stamp(): u32 {
    const name = this.name;
    return shortDigest(name.start, name.length) ^ shortDigest(this.key, LONGEST_KEY);
  }

  /** A key of one byte picks a variant of the default key, or with 0 none. Longer ones are padded with zeroes. */
  hold(name: usize, nameLength: u32, psk: usize, pskLength: u32): void {
    memory.fill(changetype<usize>(this), 0, CHANNEL_BYTES);
    this.isHeld = true;
    this.givenName.bytes(name, nameLength);
    if (pskLength > 1) {
      memory.copy(this.key, psk, pskLength);
      this.keyBytes = <u8>(pskLength > SHORT_KEY ? LONGEST_KEY : SHORT_KEY);
    } else if (pskLength === 1 && load<u8>(psk) !== 0) {
      memory.copy(this.key, DEFAULT_KEY, SHORT_KEY - 1);
      memory.copy(this.key + SHORT_KEY - 1, psk, 1);
      this.keyBytes = <u8>SHORT_KEY;
    }
  }

  rehash(): void {
    const name = this.name;
    this.hash = <u8>(xorOf(name.glyphs, name.length) ^ xorOf(changetype<Bytes>(this.key), this.keyBytes));
  }

  /** Encrypts or decrypts a frame's body in place. */
  cipher(frame: Frame, frameLength: u32): void {
    counter.id = frame.id;
    counter.from = frame.from;
    if (this.keyBytes === 0) return;
    aesCtr(this.key, this.keyBytes, changetype<usize>(counter), frame.body, frameLength - FRAME_HEADER_BYTES);
  }
}

/** Leaves the preset's default channel. */
export function forgetChatChannels(): void {
  channelsFile.clear(FILE_BYTES);
  HeldChannel.at(PRIMARY).hold(0, 0, DEFAULT_PSK, 1);
}

export function loadChatChannels(): void {
  channelsFile.load(FileName.ChannelPaths, FILE_BYTES);
  if (channelsFile.version === 0) forgetChatChannels();
}

export function storeChatChannels(): void {
  channelsFile.store(FileName.ChannelPaths, FILE_BYTES, VERSION);
}

/** The game's channel may be among the player's too, under a second number. */
export function isGamesChannel(number: u32): bool {
  return (
    number === GAME_CHANNEL ||
    (number < GAME_CHANNEL && HeldChannel.at(number).stamp === HeldChannel.at(GAME_CHANNEL).stamp)
  );
}

/** The number of the channel with this stamp, or -1. */
export function findChatChannel(stamp: u32): i32 {
  for (let number: u32 = 0; number < CHAT_CHANNELS; number++) {
    if (HeldChannel.at(number).isHeld && HeldChannel.at(number).stamp === stamp) return number;
  }
  return -1;
}
