// What falls out of a tree, or lives under a rock.

import { Rom, Routine } from "../addresses";
import { BattleType } from "../facts";
import { facedX, facedY } from "../field/facing";
import { Saved } from "../fields";
import { map, romMap } from "../map";
import { nearPointer, romByte, skipPast } from "../rom";
import { savedWide } from "../saved";
import { onRoutine, setTruth } from "../script/machine";
import { randomUnder } from "../witness";
import { setWild } from "./encounters";

const ROW_BYTES: u32 = 3;
const MOST_MAPS: u32 = 64;
const SET_COUNT: u32 = 8;
const END: u32 = 0xff;

/** The list of common creatures here, which the rare ones follow, or 0. */
function localList(maps: u32): u32 {
  for (let row = maps; row < maps + MOST_MAPS * ROW_BYTES && romByte(row) !== END; row += ROW_BYTES) {
    const set = romByte(row + 2);
    if (romMap(row) === map.id) return set - 1 < SET_COUNT - 1 ? nearPointer(Rom.TreeCreatures + 2 * set) : 0;
  }
  return 0;
}

/** Each row has a chance out of 100, a species and a level. */
function shake(list: u32, tenths: u32, type: BattleType): bool {
  if (list === 0 || randomUnder(10) >= tenths) return false;
  for (let drawn = randomUnder(100); drawn >= max<u32>(romByte(list), 1); list += ROW_BYTES)
    drawn -= max<u32>(romByte(list), 1);
  if (romByte(list) !== END) setWild(romByte(list + 1), romByte(list + 2), type);
  return romByte(list) !== END;
}

/** How good a tree is depends on where it stands and on the player's id. */
onRoutine(Routine.TreeMonEncounter, (): void => {
  const list = localList(Rom.TreeMaps);
  const place = (facedX() * facedY() + facedX() + facedY()) / 5;
  const score = ((place % 10) + 10 - (savedWide(Saved.PlayerId) % 10)) % 10;
  setWild(0, 0);
  if (score === 0 && list !== 0) setTruth(shake(skipPast(END, 1, list), 8, BattleType.Tree));
  else setTruth(shake(list, score < 5 ? 5 : 1, BattleType.Tree));
});
onRoutine(Routine.RockMonEncounter, (): void => {
  setWild(0, 0);
  shake(localList(Rom.RockMaps), 4, BattleType.Normal);
});
