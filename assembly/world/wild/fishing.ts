// The three rods.

import { Gesture, hero } from "../actor";
import { Rom, RomScript, Routine } from "../addresses";
import { carryOn } from "../ask";
import { Direction } from "../direction";
import { BattleType, DailyBit } from "../facts";
import { facedGround } from "../field/facing";
import { Saved } from "../fields";
import { isSurfing } from "../flags";
import { Footing, footingOf } from "../ground";
import { MapField, map, mapField } from "../map";
import { nearPointer, romByte } from "../rom";
import { saved, savedBit } from "../saved";
import { onRoutine, setTruth } from "../script/machine";
import { Period, period } from "../time";
import { Chance, randomByte } from "../witness";
import { setWild } from "./encounters";

/** The groups of Qwilfish and Remoraid follow one another, and so do those of their swarms. */
const FIRST_SWARMING_GROUP: u32 = 11;
const FIRST_SWARM_GROUP: u32 = 6;
/** A chance of a bite, and a list for each rod. */
const GROUP_BYTES: u32 = 7;
const ROW_BYTES: u32 = 3;
const MOST_ROWS: u32 = 8;

function localGroup(): u32 {
  const group = mapField(map.id, MapField.FishGroup);
  const swarm = saved(Saved.FishingSwarm) - 1;
  const swarms = savedBit(Saved.DailyFlags1, DailyBit.FishSwarm) && swarm < 2 && group === FIRST_SWARMING_GROUP + swarm;
  return swarms ? FIRST_SWARM_GROUP + swarm : group;
}

/** A row without a species names a pair of them instead, for day and night. */
function hook(list: u32): void {
  const drawn = randomByte(Chance.Fish);
  let row = list;
  while (drawn > romByte(row) && row < list + MOST_ROWS * ROW_BYTES) row += ROW_BYTES;
  const fish =
    romByte(row + 1) !== 0 ? row + 1 : Rom.FishByTime + 4 * romByte(row + 2) + 2 * u32(period() === Period.Night);
  setWild(romByte(fish), romByte(fish + 1), BattleType.Fish);
}

/** Returns the script that shows how it went, or 0 where there is no fishing. */
export function castRod(rod: u32): u32 {
  if (isSurfing() || footingOf(facedGround()) !== Footing.Water) return 0;
  if (localGroup() === 0) return RomScript.NoFishHere;
  const group = Rom.FishGroups + (localGroup() - 1) * GROUP_BYTES;
  if (randomByte(Chance.Fish) >= romByte(group)) return RomScript.NoBite;
  hook(nearPointer(group + 1 + 2 * rod));
  return RomScript.Bite;
}

onRoutine(Routine.LoadFishingGFX, carryOn);
onRoutine(Routine.FishingCheckFacingUp, (): void => setTruth(hero.facing === <u32>Direction.Up));
onRoutine(Routine.PutTheRodAway, (): void => {
  hero.gesture = <u8>Gesture.Stand;
});
