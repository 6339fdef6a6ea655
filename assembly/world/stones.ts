// Boulders that fall through holes. A map's callback names a table of holes, boulders and scripts, which the cartridge
// keeps in a queue of commands that has no other use.

import { ABSENT, ACTOR_COUNT, Actor, actorAt, Behaviour } from "./actor";
import { Saved } from "./fields";
import { Ground, isGround } from "./ground";
import { entryAt, map, mapPointer } from "./map";
import { far, romByte, romBytes } from "./rom";
import { saved, savedAt, setSaved } from "./saved";
import { startScript } from "./script/machine";
import { ScriptMode, script } from "./state";

export const STONE_TABLE: u32 = 2;
const ENTRY_BYTES: u32 = 6;
const QUEUE_END: u32 = Saved.CommandQueue + 4 * ENTRY_BYTES;
const ROW_BYTES: u32 = 4;
const MOST_ROWS: u32 = 32;

function entryOfKind(kind: u32): u32 {
  for (let entry: u32 = Saved.CommandQueue; entry < QUEUE_END; entry += ENTRY_BYTES)
    if (saved(entry) === kind) return entry;
  return 0;
}

export function forgetStones(): void {
  for (let entry: u32 = Saved.CommandQueue; entry < QUEUE_END; entry += ENTRY_BYTES) setSaved(entry, 0);
}

export function watchStones(place: u32): void {
  const entry = entryOfKind(0);
  if (entry !== 0) romBytes(place, savedAt(entry), ENTRY_BYTES - 1);
}

/** Returns whether there was an entry of that kind. */
export function dropStones(kind: u32): bool {
  const entry = entryOfKind(kind);
  if (entry !== 0) setSaved(entry, 0);
  return entry !== 0;
}

function scriptFor(boulder: Actor, table: u32): u32 {
  const hole = entryAt(map.warps, boulder.x, boulder.y);
  for (let row = table; row < table + MOST_ROWS * ROW_BYTES && romByte(row) !== ABSENT; row += ROW_BYTES)
    if (romByte(row) === hole && romByte(row + 1) === boulder.object + 1) return mapPointer(row + 2);
  return 0;
}

export function checkStones(): void {
  const entry = entryOfKind(STONE_TABLE);
  for (let index: u32 = 1; entry !== 0 && index < ACTOR_COUNT; index++) {
    const actor = actorAt(index);
    if (actor.behaviour !== Behaviour.Boulder || actor.walking !== ABSENT || !isGround(actor.ground, Ground.Pit))
      continue;
    const fall = scriptFor(actor, far(map.bank, saved(entry + 1) | (saved(entry + 2) << 8)));
    if (fall === 0) continue;
    // Quirk: a script that is waiting, as a turn does, is woken instead.
    if (script.isActive) script.mode = ScriptMode.Reading;
    else startScript(fall);
    return;
  }
}
