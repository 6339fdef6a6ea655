// mesh/ without any conversation on top.
import { setFeatures } from "../../assembly/core/board";
import { TEXT_HEADER, Text } from "../../assembly/core/text";
import { runDueTask, untilNextWake } from "../../assembly/core/timers";
import { gameChannel, setChannel } from "../../assembly/mesh/channel";
import { channelFileError, importChannelFile } from "../../assembly/mesh/channel-file";
import { startDutyCycle } from "../../assembly/mesh/duty-cycle";
import { Frame } from "../../assembly/mesh/frame";
import { loadMesh, receiveFrame } from "../../assembly/mesh/hearing";
import { beginPacket, ownNode, RADIO_FRAME, retune, sendPacket } from "../../assembly/mesh/mesh";
import { radioSettings } from "../../assembly/mesh/settings";
import { loadSettings, storeSettings } from "../../assembly/store/settings";

const text = Text.over(memory.data(TEXT_HEADER + 160), 160);

/** Of the last frame's packet, or 0 if it had none for us. */
export let payload: usize = 0;
export let payloadLength: u32 = 0;

export function boot(features: u32): u32 {
  setFeatures(features);
  loadSettings();
  startDutyCycle();
  loadMesh();
  importChannelFile();
  retune();
  return untilNextWake();
}

export function tick(): u32 {
  runDueTask();
  return untilNextWake();
}

export function frameBuffer(): usize {
  return RADIO_FRAME;
}

export function frame(length: u32, snr: i32): u32 {
  const packet = receiveFrame(length, snr);
  payload = packet ? packet.start : 0;
  payloadLength = packet ? packet.length : 0;
  return untilNextWake();
}

/** Sends the payload in the frame buffer. */
export function send(length: u32, to: u32, priority: i32): u32 {
  beginPacket(load<u8>(RADIO_FRAME)).bytes(RADIO_FRAME + 1, length - 1);
  sendPacket(to, priority);
  return untilNextWake();
}

/** Takes the name and then the key from the frame buffer, and returns the hash. */
export function useChannel(nameLength: u32, pskLength: u32): u32 {
  setChannel(RADIO_FRAME, nameLength, RADIO_FRAME + nameLength, pskLength);
  retune();
  return gameChannel.hash;
}

export function useRegion(number: u8): void {
  radioSettings.regionNumber = number;
  storeSettings();
  retune();
}

export function useNode(node: u32): void {
  radioSettings.node = node;
  retune();
}

export function decrypt(length: u32): void {
  gameChannel.cipher(changetype<Frame>(RADIO_FRAME), length);
}

export function airtimeMicros(frameBytes: u32): u32 {
  return radioSettings.preset.airtimeMicros(frameBytes);
}

export function slotMillis(): u32 {
  return radioSettings.preset.slotMillis;
}

export function node(): u32 {
  return ownNode;
}

export function error(): Text {
  return text.clear().word(channelFileError);
}
