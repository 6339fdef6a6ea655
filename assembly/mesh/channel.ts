// The game's channel, as the settings have it.
import { boardHas } from "../core/board";
import { Text } from "../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../core/wire";
import { MONSTERMESH_CHANNEL, MONSTERMESH_KEY } from "../generated/radio";
import { Feature } from "../platform";
import { decodeBase64, encodeBase64 } from "./base64";
import { GAME_CHANNEL, HeldChannel, PRIMARY, SHORT_KEY } from "./held-channels";
import { LONGEST_KEY, radioSettings } from "./settings";

const TYPED_KEY: usize = memory.data(LONGEST_KEY);
const reader = changetype<Reader>(memory.data(CURSOR_BYTES, 4));
const writer = changetype<Writer>(memory.data(CURSOR_BYTES, 4));

export const gameChannel: HeldChannel = HeldChannel.at(GAME_CHANNEL);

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
  const name = gameChannel.name;
  setChannel(name.start, name.length, TYPED_KEY, writer.length);
  return true;
}

/** Brings the channels in line with the settings, which have the game's channel, the primary's name and the preset. */
export function loadChannels(): void {
  const name = radioSettings.hasOwnChannel ? radioSettings.channelName : changetype<Text>(MONSTERMESH_CHANNEL);
  gameChannel.hold(name.start, name.length, channelPsk(), channelPskLength());
  if (!boardHas(Feature.StockNode)) HeldChannel.at(PRIMARY).givenName.clear().text(radioSettings.primaryName);
  for (let number: u32 = 0; number <= GAME_CHANNEL; number++) {
    if (HeldChannel.at(number).isHeld) HeldChannel.at(number).rehash();
  }
}
