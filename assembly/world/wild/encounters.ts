// Wild creatures in grass, in caves and on water.

import { ItemId, SpeciesId } from "../../generated/rules";
import { wholeParty } from "../../rules/save";
import { isSpecies } from "../../rules/tables";
import { hero } from "../actor";
import { Ram, Rom, RomScript, Routine } from "../addresses";
import { BattleType, DailyBit, StatusBit } from "../facts";
import { Saved } from "../fields";
import { hasStatus, isHeroInKanto } from "../flags";
import { Footing, footingOf, Ground, isGround, isWildGround } from "../ground";
import { Environment, map, romMap } from "../map";
import { firstStanding, memberAt, NO_SLOT } from "../members";
import { romByte } from "../rom";
import { saved, savedBit, savedWide } from "../saved";
import { onRoutine, setTruth, startScript } from "../script/machine";
import { encounter, Tune, world } from "../state";
import { period } from "../time";
import { Chance, randomByte, randomWithin, witness } from "../witness";
import { setWork } from "../work";
import { meetRoamer, RoamerField } from "./roamers";

/** A map's entry has the map, a rate for each time of day, and for each of those a list of levels and species. */
export const GRASS_LIST_START: u32 = 5;
export const GRASS_LIST_BYTES: u32 = 2 * 7;
const GRASS_BYTES: u32 = GRASS_LIST_START + 3 * GRASS_LIST_BYTES;
/** On water there is one rate and one list. */
const WATER_LIST_START: u32 = 3;
const WATER_BYTES: u32 = WATER_LIST_START + 2 * 3;
const MOST_MAPS: u32 = 128;
/** Out of 100: how often one of the first so many in a list appears. */
const GRASS_ODDS: StaticArray<u8> = [30, 60, 80, 90, 95, 99, 100];
const WATER_ODDS: StaticArray<u8> = [60, 90, 100];
/** Out of 256: how often one on water is at most so many levels above its list's. */
const WATER_LEVEL_ODDS: StaticArray<u8> = [89, 165, 216, 242];
const CONTEST_RATE: u32 = 51;
const CONTEST_ROW_BYTES: u32 = 4;

export function setWild(species: u32, level: u32, type: BattleType = BattleType.Normal): void {
  setWork(Ram.WildSpecies, species);
  encounter.level = <u8>level;
  encounter.type = type;
}

function entryIn(table: u32, entryBytes: u32, id: u32): u32 {
  for (let entry = table; entry < table + MOST_MAPS * entryBytes && romByte(entry) !== 0xff; entry += entryBytes)
    if (romMap(entry) === id) return entry;
  return 0;
}

/** For a map of either region, or 0. */
export function grassEntryOf(id: u32): u32 {
  return entryIn(Rom.JohtoGrass, GRASS_BYTES, id) || entryIn(Rom.KantoGrass, GRASS_BYTES, id);
}

function isOnWater(): bool {
  return footingOf(hero.ground) === Footing.Water;
}

function hasSwarm(bit: DailyBit, field: Saved): bool {
  return savedBit(Saved.DailyFlags1, bit) && savedWide(field) === map.id;
}

function localEntry(): u32 {
  const bytes = isOnWater() ? WATER_BYTES : GRASS_BYTES;
  const swarms = hasSwarm(DailyBit.DunsparceSwarm, Saved.DunsparceMap) || hasSwarm(DailyBit.YanmaSwarm, Saved.YanmaMap);
  const swarm = swarms ? entryIn(isOnWater() ? Rom.SwarmWater : Rom.SwarmGrass, bytes, map.id) : 0;
  if (swarm !== 0) return swarm;
  if (isOnWater()) return entryIn(isHeroInKanto() ? Rom.KantoWater : Rom.JohtoWater, bytes, map.id);
  return entryIn(isHeroInKanto() ? Rom.KantoGrass : Rom.JohtoGrass, bytes, map.id);
}

function rateOf(entry: u32): u32 {
  return entry === 0 ? 0 : romByte(entry + 2 + (isOnWater() ? 0 : period()));
}

function rank(drawn: u32, odds: StaticArray<u8>): u32 {
  let index = 0;
  while (index < odds.length && drawn >= odds[index]) index++;
  return index;
}

function chooseFrom(entry: u32): bool {
  const roamer = isOnWater() ? 0 : meetRoamer();
  if (roamer !== 0) {
    setWild(saved(roamer + RoamerField.Species), saved(roamer + RoamerField.Level), BattleType.Roaming);
    return true;
  }
  const list = entry + (isOnWater() ? WATER_LIST_START : GRASS_LIST_START + period() * GRASS_LIST_BYTES);
  const row =
    list + 2 * rank(randomWithin(Chance.ChooseWildEncounter, 0xff, 0, 99), isOnWater() ? WATER_ODDS : GRASS_ODDS);
  const level = romByte(row) + (isOnWater() ? rank(randomByte(Chance.ChooseWildEncounter), WATER_LEVEL_ODDS) : 0);
  const species = romByte(row + 1);
  if (!isSpecies(species) || (species === SpeciesId.Unown && saved(Saved.UnlockedUnown) === 0)) return false;
  setWild(species, level);
  return true;
}

/** Each row has a chance out of 100, a species, and its lowest and highest level. */
function chooseForContest(): bool {
  let drawn = randomWithin(Chance.ChooseWildEncounterBugContest, 0xff, 0, 199) >> 1;
  let row: u32 = Rom.ContestCreatures;
  for (; drawn >= max<u32>(romByte(row), 1); row += CONTEST_ROW_BYTES) drawn -= max<u32>(romByte(row), 1);
  const spread = (romByte(row + 3) - romByte(row + 2)) & 0xff;
  const above = spread === 0 ? 0 : randomByte(Chance.ChooseWildEncounterBugContest) % (spread + 1);
  setWild(romByte(row + 1), romByte(row + 2) + above);
  return true;
}

function isInWilds(): bool {
  if (hasStatus(StatusBit.NoEncounters) || isGround(hero.ground, Ground.Ice)) return false;
  return map.environment === Environment.Cave || map.environment === Environment.Dungeon || isWildGround(hero.ground);
}

function eased(rate: u32): u32 {
  if (world.tune === Tune.March || world.tune === Tune.UnownSignal) rate = (rate << 1) & 0xff;
  if (world.tune === Tune.Lullaby) rate >>= 1;
  for (let slot: u32 = 0; slot < wholeParty.count; slot++)
    if (memberAt(slot).item === ItemId.CleanseTag) return rate >> 1;
  return rate;
}

function isRepelled(): bool {
  return saved(Saved.RepelSteps) !== 0 && encounter.level < memberAt(firstStanding()).level;
}

/** After a step or a turn. Returns whether a script has begun. */
export function meetWild(): bool {
  if (world.quietSteps !== 0 && --world.quietSteps !== 0) return false;
  if (witness.holdsStill || !isInWilds() || firstStanding() === NO_SLOT) return false;
  const isContest = hasStatus(StatusBit.InContest);
  const entry = localEntry();
  const rate = isContest ? CONTEST_RATE << u32(isGround(hero.ground, Ground.LongGrass)) : rateOf(entry);
  if (randomByte(Chance.TryWildEncounter) >= eased(rate)) return false;
  if ((isContest ? chooseForContest() : chooseFrom(entry)) && !isRepelled())
    return startScript(isContest ? RomScript.ContestBattle : RomScript.WildBattle);
  setWild(0, 0);
  return false;
}

onRoutine(Routine.SweetScentEncounter, (): void => {
  if (!isInWilds()) setTruth(false);
  else if (hasStatus(StatusBit.InContest)) setTruth(chooseForContest());
  else setTruth(rateOf(localEntry()) !== 0 && chooseFrom(localEntry()));
});
