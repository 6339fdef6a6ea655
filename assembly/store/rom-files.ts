// Walks the card for files that are named like a Game Boy ROM, and reads the one that it has reached.
import { Path } from "../core/path";
import { Text } from "../core/text";
import { FileName } from "../generated/wording";
import { fileRead } from "../platform";
import { Reached, WALK_BYTES, Walk } from "./walk";

export const enum Step {
  Rom,
  Other,
  Finished,
}

const DEEPEST_FOLDER: i32 = 3;
export const ROM_BANK_BYTES: u32 = 0x4000;
/** More than any sprite takes. */
export const ROM_CHUNK_BYTES: u32 = 1024;
/** The bytes after its input that a sprite's decoder may read, though their value does not matter. */
const READ_AHEAD: u32 = 8;
export const ROM_CHUNK: usize = memory.data(ROM_CHUNK_BYTES + READ_AHEAD, 4);

const walk: Walk = changetype<Walk>(memory.data(WALK_BYTES, 4));
/** The entry that the walk has reached. Before its first step, any other path may be put here. */
export const path: Path = walk.path;

export function beginWalk(): void {
  walk.begin();
}

/** Looks at one more entry. */
export function stepWalk(): Step {
  const reached = walk.step();
  if (reached === Reached.Finished) return Step.Finished;
  if (walk.depth > DEEPEST_FOLDER) walk.leave();
  return reached === Reached.File && path.hasExtension(FileName.RomExtensions) ? Step.Rom : Step.Other;
}

/** Appends the name of the file that was reached. */
export function nameFile(into: Text): void {
  path.show(path.nameStart, into);
}

/** Fills the start of `ROM_CHUNK`. */
export function readRom(offset: u32, length: u32): bool {
  return fileRead(path.start, path.length, offset, ROM_CHUNK, length) === length;
}
