// Whose save a file is, and whether it carries on from another.

import { Path } from "../core/path";
import { cartridge, inHead, PLAYER_NAME } from "../gen1/save/draft";
import { DEX_BYTES, SAVE_GENERATION } from "../gen1/save/layout";
import { Record } from "../gen1/save/record";
import { hasClockStopped, peekParty, playTimeOf, readLoaded } from "../gen1/save/verdict";
import { chunk } from "../store/card";
import { savePath } from "../store/open-save";
import { closeTrainerName } from "../store/outline";
import { ProgressFile } from "../store/progress-file";
import { trainerId } from "./player";
import { party } from "./rosters";

export function identify(into: ProgressFile): void {
  into.trainerId = <u16>trainerId();
  memory.copy(into.name, PLAYER_NAME, cartridge.layout.nameBytes);
  into.nameLength = <u8>closeTrainerName(into.name, cartridge.layout.nameBytes, SAVE_GENERATION);
}

/** A creature is known by its DVs and its trainer. One that has left the party says nothing. */
function hasLostExp(earlier: Record): bool {
  let hasLost = false;
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const record = party.record(slot);
    if (record.dvs !== earlier.dvs || record.trainerId !== earlier.trainerId) continue;
    if (record.exp >= earlier.exp) return false;
    hasLost = true;
  }
  return hasLost;
}

/** Whether the open save looks played on from another version: later, with no EXP or Pokédex entry lost. */
export function carriesOnFrom(earlier: Path): bool {
  const layout = cartridge.layout;
  if (!hasClockStopped(savePath, layout) && playTimeOf(savePath, layout) <= playTimeOf(earlier, layout)) return false;
  // The list of those seen follows that of those owned.
  readLoaded(earlier, layout, layout.dexOwned, chunk, 2 * DEX_BYTES);
  for (let at: u32 = 0; at < 2 * DEX_BYTES; at++) {
    if ((load<u8>(chunk + at) & ~load<u8>(inHead(layout.dexOwned) + at)) !== 0) return false;
  }
  const members = peekParty(earlier, layout);
  for (let slot: u32 = 0; slot < min(members.count, members.capacity); slot++) {
    if (hasLostExp(members.record(slot))) return false;
  }
  return true;
}
