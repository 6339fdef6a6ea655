// The places that the player comes back to: after whiting out, and by Fly and Teleport.

import { Rom } from "./addresses";
import { Spawn } from "./facts";
import { Saved } from "./fields";
import { romMap } from "./map";
import { romByte } from "./rom";
import { savedBit, setSaved, setSavedWide } from "./saved";

const ROW_BYTES: u32 = 4;
const SPAWN_COUNT: u32 = 28;

export function spawnOn(id: u32): Spawn {
  for (let spawn: u32 = 0; spawn < SPAWN_COUNT && romByte(Rom.SpawnPoints + spawn * ROW_BYTES) !== 0xff; spawn++)
    if (romMap(Rom.SpawnPoints + spawn * ROW_BYTES) === id) return spawn;
  return Spawn.None;
}

export function hasVisited(spawn: u32): bool {
  return savedBit(Saved.VisitedSpawns, spawn);
}

/** Puts its map and tile in the draft. */
export function goToSpawn(spawn: u32): void {
  if (spawn >= SPAWN_COUNT) return;
  const row = Rom.SpawnPoints + spawn * ROW_BYTES;
  setSavedWide(Saved.Map, romMap(row));
  setSaved(Saved.X, romByte(row + 2));
  setSaved(Saved.Y, romByte(row + 3));
}
