// The game's channel: its name, its key, and the byte that stands for both in a frame.
import { Bytes } from "../core/arrays";
import { TEXT_HEADER, Text } from "../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../core/wire";
import { DEFAULT_KEY, MONSTERMESH_CHANNEL, MONSTERMESH_KEY } from "../generated/radio";
import { aesCtr } from "../platform";
import { decodeBase64, encodeBase64 } from "./base64";
import { LONGEST_CHANNEL_NAME, LONGEST_KEY, radioSettings } from "./settings";

const SHORT_KEY: u32 = 16;

@unmanaged
class Counter {
  id: u64;
  from: u64;
}
if (offsetof<Counter>() !== 16) ERROR("A format depends on this size");

const KEY: usize = memory.data(LONGEST_KEY);
const counter = changetype<Counter>(memory.data(offsetof<Counter>(), 8));
const TYPED_KEY: usize = memory.data(LONGEST_KEY);
const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

export const channelName: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_CHANNEL_NAME), LONGEST_CHANNEL_NAME);
export let channelHash: u32 = 0;
export let channelKeyBytes: u32 = 0;

/** The key as a person or a URL gives it, which is not always the whole key. */
function channelPsk(): usize {
  return radioSettings.hasOwnChannel ? changetype<usize>(radioSettings.psk) : MONSTERMESH_KEY;
}

function channelPskLength(): u32 {
  return radioSettings.hasOwnChannel ? min<u32>(radioSettings.pskLength, LONGEST_KEY) : SHORT_KEY;
}

/** The lengths are at most `LONGEST_CHANNEL_NAME` and `LONGEST_KEY`. */
export function setChannel(name: usize, nameLength: u32, psk: usize, pskLength: u32): void {
  radioSettings.channelName.clear().bytes(name, nameLength);
  memory.copy(changetype<usize>(radioSettings.psk), psk, pskLength);
  radioSettings.pskLength = <u8>pskLength;
  radioSettings.hasOwnChannel = true;
}

export function renameChannel(name: Text): void {
  setChannel(name.start, name.length, channelPsk(), channelPskLength());
}

/** In base64, as Meshtastic's apps show it. */
export function appendKey(into: Text): Text {
  return encodeBase64(reader.open(channelPsk(), channelPskLength()), into);
}

/** False, with nothing changed, unless the text is base64 of a length that the apps give: one byte, 16 or 32. */
export function takeKey(text: Text): bool {
  decodeBase64(reader.open(text.start, text.length), writer.open(TYPED_KEY, LONGEST_KEY));
  const isWhole = writer.length === 1 || writer.length === SHORT_KEY || writer.length === LONGEST_KEY;
  if (!reader.isSound || writer.failed || !isWhole) return false;
  setChannel(channelName.start, channelName.length, TYPED_KEY, writer.length);
  return true;
}

/** One byte picks a variant of the default key, or with 0 none. Longer ones are padded with zeroes. */
function expandKey(psk: usize, length: u32): u32 {
  memory.fill(KEY, 0, LONGEST_KEY);
  if (length > 1) {
    memory.copy(KEY, psk, length);
    return length > SHORT_KEY ? LONGEST_KEY : SHORT_KEY;
  }
  if (length === 0 || load<u8>(psk) === 0) return 0;
  memory.copy(KEY, DEFAULT_KEY, SHORT_KEY - 1);
  memory.copy(KEY + SHORT_KEY - 1, psk, 1);
  return SHORT_KEY;
}

function xorOf(bytes: Bytes, length: u32): u32 {
  let sum: u32 = 0;
  for (let at: u32 = 0; at < length; at++) sum ^= bytes[at];
  return sum;
}

export function loadChannel(): void {
  if (radioSettings.hasOwnChannel) radioSettings.spell(radioSettings.channelName, channelName.clear());
  else channelName.clear().text(changetype<Text>(MONSTERMESH_CHANNEL));
  channelKeyBytes = expandKey(channelPsk(), channelPskLength());
  channelHash = xorOf(channelName.glyphs, channelName.length) ^ xorOf(changetype<Bytes>(KEY), channelKeyBytes);
}

/** Encrypts or decrypts a frame's body in place. */
export function cipher(from: u32, id: u32, body: usize, length: u32): void {
  counter.id = id;
  counter.from = from;
  if (channelKeyBytes > 0) aesCtr(KEY, channelKeyBytes, changetype<usize>(counter), body, length);
}
