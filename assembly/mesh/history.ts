// The frames heard lately, by sender and id, so that each is delivered once.
import { Frame } from "./frame";

const REMEMBERED: u32 = 128;
const MIXER: u32 = 0x9e3779b1;

const MARKS: usize = memory.data(4 * REMEMBERED, 4);
let next: u32 = 0;

function markOf(frame: Frame): u32 {
  return (frame.from * MIXER) ^ frame.id;
}

/** Another mark, for a frame as one node transmitted it. */
function transmissionMarkOf(frame: Frame): u32 {
  return (markOf(frame) + frame.relayNode + 1) * MIXER;
}

/** Its address, or 0. */
function findMark(mark: u32): usize {
  for (let at = MARKS; at < MARKS + 4 * REMEMBERED; at += 4) {
    if (load<u32>(at) === mark) return at;
  }
  return 0;
}

/** False if it was there already. */
function remember(mark: u32): bool {
  if (findMark(mark)) return false;
  store<u32>(MARKS + 4 * next, mark);
  next = (next + 1) % REMEMBERED;
  return true;
}

/** Remembers the frame if it is new. */
export function wasHeardBefore(frame: Frame): bool {
  return !remember(markOf(frame));
}

/** The frame named another node to relay it. */
export function notePassedOver(frame: Frame): void {
  remember(transmissionMarkOf(frame));
}

/** Whether this transmitter sent the frame before, for another node to relay. It is true once. */
export function takePassedOver(frame: Frame): bool {
  const at = findMark(transmissionMarkOf(frame));
  if (at) store<u32>(at, 0);
  return at !== 0;
}
