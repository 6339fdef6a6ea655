// What every generation's build has, as it crosses the air. It carries no stats: each side works them out, so stale ones
// do no harm.

import { Reader, Writer } from "../core/wire";
import { MOVE_SLOTS, PP_UP_SHIFT } from "./member";
import { statExpBonus } from "./training";

export const COMMON_BUILD_BYTES: u32 = 14;
const TRAINED_STATS: u32 = 5;
const MOST_BONUS: u32 = 63;

export function writeCommonBuild<Build>(writer: Writer, build: Build): Writer {
  writer.byte(build.species).byte(build.level).short(build.dvs);
  for (let stat: u32 = 0; stat < TRAINED_STATS; stat++) writer.byte(statExpBonus(build.statExp[stat]));
  let ppUps: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    writer.byte(build.moves[slot]);
    ppUps |= (build.pp[slot] >> PP_UP_SHIFT) << (2 * slot);
  }
  return writer.byte(ppUps);
}

/** False if it has more training than there is. */
export function readCommonBuild<Build>(reader: Reader, build: Build): bool {
  build.species = <u8>reader.byte();
  build.level = <u8>reader.byte();
  build.dvs = <u16>reader.short();
  let bonuses: u32 = 0;
  for (let stat: u32 = 0; stat < TRAINED_STATS; stat++) {
    const bonus = reader.byte();
    bonuses |= bonus;
    build.statExp[stat] = 16 * bonus * bonus;
  }
  reader.copy(changetype<usize>(build.moves), MOVE_SLOTS);
  const ppUps = reader.byte();
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) build.pp[slot] = (ppUps >> (2 * slot)) << PP_UP_SHIFT;
  return bonuses <= MOST_BONUS;
}
