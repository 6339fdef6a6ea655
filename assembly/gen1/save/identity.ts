// Whose save a file is, and whether it carries on from another.

import { ownPath, Path } from "../../core/path";
import { chunk, read, readNumber } from "../../store/card";
import { savePath } from "../../store/open-save";
import { nameTrainer, ProgressFile } from "../../store/progress-file";
import { cartridge, HEAD, inHead, party } from "./draft";
import { INTERNATIONAL, JAPANESE, Layout, MAIN } from "./layout";
import { nameLength } from "./names";
import { Record } from "./record";
import { trainerId } from "./trainer";
import { peekParty } from "./verdict";

/** In `playTimeOf`. The cartridge stops counting at 255 hours. */
const CLOCK_STOPPED: u32 = 0xff0000;

export function identify(into: ProgressFile): void {
  into.nameLength = <u8>nameLength(HEAD, cartridge.layout.nameBytes);
  into.trainerId = <u16>trainerId();
  memory.copy(into.name, HEAD, into.nameLength);
}

function holdsTrainerAs(layout: Layout, path: Path, trainer: Path): bool {
  const id = bswap(readNumber(path, layout.trainerId, 2)) >> 16;
  read(path, MAIN, chunk, layout.nameBytes);
  return nameTrainer(ownPath, id, chunk, nameLength(chunk, layout.nameBytes)).equals(trainer);
}

export function holdsTrainer(path: Path, trainer: Path): bool {
  return holdsTrainerAs(INTERNATIONAL, path, trainer) || holdsTrainerAs(JAPANESE, path, trainer);
}

/** Hours, a flag, minutes and seconds. */
function playTimeOf(path: Path): u32 {
  return bswap(readNumber(path, cartridge.layout.playTime, 4));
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
  const time = playTimeOf(savePath);
  if ((time & CLOCK_STOPPED) === 0 && time <= playTimeOf(earlier)) return false;
  read(earlier, MAIN, chunk, layout.headBytes);
  for (let at = inHead(layout.dexOwned); at < inHead(layout.bag); at++) {
    if ((load<u8>(chunk + at - HEAD) & ~load<u8>(at)) !== 0) return false;
  }
  const members = peekParty(earlier, layout);
  for (let slot: u32 = 0; slot < min(members.count, members.capacity); slot++) {
    if (hasLostExp(members.record(slot))) return false;
  }
  return true;
}
