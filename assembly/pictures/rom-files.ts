// Walks the card for files that are named like a Game Boy ROM.
import { Path } from "../core/path";
import { Text } from "../core/text";
import { FileName } from "../generated/wording";
import { Reached, WALK_BYTES, Walk } from "../store/walk";

export const enum Step {
  Rom,
  Other,
  Finished,
}

const DEEPEST_FOLDER: i32 = 3;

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
