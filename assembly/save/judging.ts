// The parts of a verdict on a file that hold for every generation.

import { isFilledWith, sameBytes } from "../core/bytes";
import { Path } from "../core/path";
import { Layout, SAVE_GENERATION } from "../gen1/save/layout";
import { SIGNATURE_BYTES, SIGNATURE_COUNT, SIGNATURES } from "../generated/signatures";
import { packRead } from "../platform";
import { CHUNK_BYTES, chunk, LARGEST_FILE, read, readNumber, SAVE_BYTES } from "../store/card";
import { blame, StoreError } from "../store/error";
import { hasFirstMarker, isKorean, outlineOf } from "../store/outline";
import { Roster } from "./roster";

const GENERATION_3_SECTOR: u32 = 0x1000;
const GENERATION_3_MARK_OFFSET: u32 = 0xff8;
const GENERATION_3_MARK: u32 = 0x08012025;
/** SameBoy and others end a snapshot with "BESS". */
const SNAPSHOT_FOOTER: u32 = 0x53534542;

/** Every cartridge keeps a part of its game in the chunk from here on, and writes nothing else there. */
const NEVER_BLANK: u32 = 0x2598;

/** How a file of another kind begins: see data/parts/signatures.ts. */
@unmanaged
class Signature {
  /** Counted from `StoreError.SaveState`. */
  kind: u8;
  length: u8;

  get start(): usize {
    return changetype<usize>(this) + offsetof<Signature>();
  }
}

let found: Layout | null = null;

/** The layout of the file that was last judged, if it is a whole save of this generation, even with an unplayable party. */
export function judgedLayout(): Layout | null {
  return found;
}

export function noteLayout(layout: Layout | null): void {
  found = layout;
}

/** A glitch species refuses the whole party. Any other error does so only if nobody is left to battle. */
export function judgeParty(party: Roster): StoreError {
  let hasSound = false;
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const error = party.error(slot);
    blame(slot);
    if (error === StoreError.GlitchSpecies || error === StoreError.MismatchedSpecies) return error;
    if (error === StoreError.None) hasSound = true;
  }
  blame(0);
  if (hasSound) return StoreError.None;
  return party.count === 0 ? StoreError.EmptyParty : party.error(0);
}

function judgeSignature(path: Path, size: u32): StoreError {
  if (size >= 4 && readNumber(path, size - 4, 4) === SNAPSHOT_FOOTER) return StoreError.SaveState;
  read(path, 0, chunk, SIGNATURE_BYTES);
  const signature = changetype<Signature>(chunk + SIGNATURE_BYTES);
  for (let index: u32 = 0; index < SIGNATURE_COUNT; index++) {
    packRead(SIGNATURES + index * SIGNATURE_BYTES, changetype<usize>(signature), SIGNATURE_BYTES);
    if (sameBytes(chunk, signature.start, signature.length)) return StoreError.SaveState + signature.kind;
  }
  return StoreError.None;
}

function isGeneration3(path: Path, size: u32): bool {
  for (let at = GENERATION_3_MARK_OFFSET; at < min(size, LARGEST_FILE); at += GENERATION_3_SECTOR) {
    if (readNumber(path, at, 4) === GENERATION_3_MARK) return true;
  }
  return false;
}

/** The cartridge uses the first bank for other work, so a game that was never saved is blank only further on. */
function isBlank(path: Path): bool {
  read(path, NEVER_BLANK, chunk, CHUNK_BYTES);
  return isFilledWith(0, chunk, CHUNK_BYTES) || isFilledWith(0xff, chunk, CHUNK_BYTES);
}

export function judgeOther(path: Path, size: u32): StoreError {
  const signed = judgeSignature(path, size);
  if (signed !== StoreError.None) return signed;
  if (size < SAVE_BYTES) return size === 0 ? StoreError.Blank : StoreError.TooShort;
  if (isGeneration3(path, size)) return StoreError.Generation3;
  if (size > LARGEST_FILE) return StoreError.TooLarge;
  const outline = outlineOf(path);
  if (outline) return outline.generation === SAVE_GENERATION ? StoreError.NotASave : StoreError.OtherGeneration;
  if (isBlank(path)) return StoreError.Blank;
  if (!hasFirstMarker(path)) return StoreError.NotASave;
  return isKorean(path) ? StoreError.Korean : StoreError.UnknownLayout;
}
