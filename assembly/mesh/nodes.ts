// The nodes whose NodeInfo has been heard, with their names and keys. The card has the records, and memory only the numbers.
import { isFilledWith, sameBytes } from "../core/bytes";
import { shortDigest } from "../core/digest";
import { ownPath } from "../core/path";
import { TEXT_HEADER, Text } from "../core/text";
import { FileName } from "../generated/wording";
import { fileRead, fileSize, fileSync, fileWrite } from "../platform";
import { CURVE_BYTES } from "./identity";
import { mayWear, Wear } from "./wear";

export const NODE_LIMIT: u32 = 64;
export const LONGEST_SHORT_NAME: u32 = 4;
export const LONGEST_LONG_NAME: u32 = 16;
const NODE_BYTES: u32 = 64;
const CHECK_BYTES: u32 = 2;
const NUMBER_OFFSET: u32 = 4;

@unmanaged
export class KnownNode {
  /** The start of the SHA-256 of all that follows. */
  check: u16;
  /** The player has written to it, so strangers do not push it out. */
  isKept: bool;
  /** The number of the channel on which it was first heard. */
  channel: u8;
  node: u32;

  get key(): usize {
    return changetype<usize>(this) + offsetof<KnownNode>();
  }

  get hasKey(): bool {
    return !isFilledWith(0, this.key, CURVE_BYTES);
  }

  get shortName(): Text {
    return Text.over(this.key + CURVE_BYTES, LONGEST_SHORT_NAME);
  }

  get longName(): Text {
    return Text.over(this.key + CURVE_BYTES + TEXT_HEADER + LONGEST_SHORT_NAME, LONGEST_LONG_NAME);
  }

  get rightCheck(): u16 {
    return <u16>shortDigest(changetype<usize>(this) + CHECK_BYTES, NODE_BYTES - CHECK_BYTES);
  }

  clear(): KnownNode {
    memory.fill(changetype<usize>(this), 0, NODE_BYTES);
    this.shortName.clear();
    this.longName.clear();
    return this;
  }
}
if (offsetof<KnownNode>() !== 8) ERROR("A format depends on this size");

/** By slot, with 0 for a free one. */
const NUMBERS: usize = memory.data(4 * NODE_LIMIT, 4);
const known = changetype<KnownNode>(memory.data(NODE_BYTES, 4));
/** To be filled in and given to `learnNode`. */
export const heardNode: KnownNode = changetype<KnownNode>(memory.data(NODE_BYTES, 4));

// A bit for each slot.
let keptSlots: u64 = 0;
let activeSlots: u64 = 0;
let introducedSlots: u64 = 0;
let nextToGo: u32 = 0;

function withBit(bits: u64, slot: u32, on: bool): u64 {
  return (bits & ~((<u64>1) << slot)) | ((<u64>on) << slot);
}

function hasBit(bits: u64, slot: u32): bool {
  return ((bits >> slot) & 1) !== 0;
}

/** `NODE_LIMIT` if there is none. */
function slotOf(node: u32): u32 {
  let slot: u32 = 0;
  while (slot < NODE_LIMIT && load<u32>(NUMBERS + 4 * slot) !== node) slot++;
  return slot;
}

function noteSlot(slot: u32, record: KnownNode): void {
  if (load<u32>(NUMBERS + 4 * slot) !== record.node) introducedSlots = withBit(introducedSlots, slot, false);
  store<u32>(NUMBERS + 4 * slot, record.node);
  keptSlots = withBit(keptSlots, slot, record.isKept);
}

function readSlot(slot: u32): KnownNode | null {
  const path = ownPath.clear().word(FileName.NodesPath);
  const isRead =
    fileRead(path.start, path.length, slot * NODE_BYTES, changetype<usize>(known), NODE_BYTES) === NODE_BYTES;
  const fits = known.shortName.length <= LONGEST_SHORT_NAME && known.longName.length <= LONGEST_LONG_NAME;
  return isRead && fits && known.check === known.rightCheck ? known : null;
}

function writeSlot(slot: u32, record: KnownNode): void {
  record.check = record.rightCheck;
  const path = ownPath.clear().word(FileName.NodesPath);
  const written = fileWrite(path.start, path.length, slot * NODE_BYTES, changetype<usize>(record), NODE_BYTES);
  if (fileSync() >= 0 && written >= 0) noteSlot(slot, record);
}

export function loadNodes(): void {
  const path = ownPath.clear().word(FileName.NodesPath);
  const slots = min<i32>(fileSize(path.start, path.length) / <i32>NODE_BYTES, NODE_LIMIT);
  for (let slot = 0; slot < slots; slot++) if (readSlot(slot)) noteSlot(slot, known);
}

/** It reads the card, and is good until the next call of this file. */
export function nodeInSlot(slot: u32): KnownNode | null {
  return slot < NODE_LIMIT && load<u32>(NUMBERS + 4 * slot) !== 0 ? readSlot(slot) : null;
}

/** As `nodeInSlot`. */
export function findNode(node: u32): KnownNode | null {
  return nodeInSlot(slotOf(node));
}

/** It has said something, so it outlasts the next round of newcomers. False if it is not known. */
export function noteNodeActive(node: u32): bool {
  const slot = slotOf(node);
  if (slot < NODE_LIMIT) activeSlots = withBit(activeSlots, slot, true);
  return slot < NODE_LIMIT;
}

/** Slots are given up in turn, but an active node is passed over once, and a kept one unless all are kept. */
function slotForNewcomer(): u32 {
  if (slotOf(0) < NODE_LIMIT) return slotOf(0);
  for (let looks: u32 = 0; looks < 2 * NODE_LIMIT; looks++) {
    nextToGo = (nextToGo + 1) % NODE_LIMIT;
    if (!hasBit(keptSlots | activeSlots, nextToGo)) break;
    activeSlots = withBit(activeSlots, nextToGo, false);
  }
  return nextToGo;
}

/** Stores `heardNode`. As on a stock node the first key for a number stands: false for another, or for none after one. */
export function learnNode(wear: Wear): bool {
  const slot = slotOf(heardNode.node);
  if (slot < NODE_LIMIT) {
    if (!readSlot(slot) || (known.hasKey && !sameBytes(known.key, heardNode.key, CURVE_BYTES))) return false;
    const record = changetype<usize>(heardNode) + NUMBER_OFFSET;
    if (sameBytes(record, changetype<usize>(known) + NUMBER_OFFSET, NODE_BYTES - NUMBER_OFFSET)) return true;
    heardNode.isKept = known.isKept;
  }
  if (mayWear(wear)) writeSlot(slot < NODE_LIMIT ? slot : slotForNewcomer(), heardNode);
  noteNodeActive(heardNode.node);
  return true;
}

export function keepNode(node: u32): void {
  if (!findNode(node) || known.isKept) return;
  known.isKept = true;
  writeSlot(slotOf(node), known);
}

/** Its next NodeInfo is then taken, whatever key it has. */
export function forgetNode(node: u32): void {
  if (slotOf(node) < NODE_LIMIT) writeSlot(slotOf(node), known.clear());
}

/** Whether it has shown, since the start, that it has our key. */
export function knowsUs(node: u32): bool {
  return slotOf(node) < NODE_LIMIT && hasBit(introducedSlots, slotOf(node));
}

export function noteKnowsUs(node: u32, knows: bool): void {
  if (slotOf(node) < NODE_LIMIT) introducedSlots = withBit(introducedSlots, slotOf(node), knows);
}

/** Our number or key may have changed. */
export function noteNobodyKnowsUs(): void {
  introducedSlots = 0;
}
