// Throwing a ball at side 1.

import { EndReason } from "../../battle/ending";
import { CERTAIN, EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { ItemId, SpeciesId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Species } from "../tables/species";
import { roll } from "./dice";
import { endBattle } from "./outcome";
import { reportLine } from "./report";
import { battle, Fighter } from "./state";
import { Gender, genderOf } from "./stats";

const MOST_SHAKES: u32 = 3;
const SURE: u32 = 255;
const HELPLESS_BONUS: u32 = 10;

/** Pairs: the highest roll that would have caught, and the roll below which a ball that fails shakes once more. */
const SHAKES: StaticArray<u8> = [
  1, 63, 2, 75, 3, 84, 4, 90, 5, 95, 7, 103, 10, 113, 15, 126, 20, 134, 30, 149, 40, 160, 50, 169, 60, 177, 80, 191,
  100, 201, 120, 211, 140, 220, 160, 227, 180, 234, 200, 240, 220, 246, 240, 251, 254, 253, 255, 255,
];

/** The species from 102.4 kg up, the lighter classes first. Quirk: Tauros's weight is read from the wrong bank. */
const HEAVY_SPECIES: StaticArray<u8> = [
  <u8>SpeciesId.Arcanine,
  <u8>SpeciesId.Machamp,
  <u8>SpeciesId.Graveler,
  <u8>SpeciesId.Dewgong,
  <u8>SpeciesId.Cloyster,
  <u8>SpeciesId.Exeggutor,
  <u8>SpeciesId.Rhyhorn,
  <u8>SpeciesId.Rhydon,
  <u8>SpeciesId.Mewtwo,
  <u8>SpeciesId.Forretress,
  <u8>SpeciesId.Scizor,
  <u8>SpeciesId.Ursaring,
  <u8>SpeciesId.Kingdra,
  <u8>SpeciesId.Donphan,
  <u8>SpeciesId.Raikou,
  <u8>SpeciesId.Entei,
  <u8>SpeciesId.Suicune,
  <u8>SpeciesId.Pupitar,
  <u8>SpeciesId.Tyranitar,
  <u8>SpeciesId.HoOh,
  <u8>SpeciesId.Golem,
  <u8>SpeciesId.Onix,
  <u8>SpeciesId.Gyarados,
  <u8>SpeciesId.Lapras,
  <u8>SpeciesId.Dragonite,
  <u8>SpeciesId.Mantine,
  <u8>SpeciesId.Lugia,
  <u8>SpeciesId.Steelix,
  <u8>SpeciesId.Snorlax,
  <u8>SpeciesId.Tauros,
];
/** Where in that list the classes from 204.8, 307.2 and 409.6 kg begin. */
const FIRST_HEAVIER: i32 = 20;
const FIRST_HEAVIER_STILL: i32 = 27;
const FIRST_HEAVIEST: i32 = 28;

export function isBall(item: u32): bool {
  if (item <= <u32>ItemId.PokeBall) return item !== ItemId.None && item !== ItemId.BrightPowder;
  if (item - ItemId.HeavyBall <= <u32>(ItemId.FastBall - ItemId.HeavyBall)) return item !== ItemId.FlowerMail;
  return item - ItemId.FriendBall <= <u32>(ItemId.LoveBall - ItemId.FriendBall) || item === ItemId.ParkBall;
}

function byWeight(rate: u32, species: u32): u32 {
  for (let at = 0; at < HEAVY_SPECIES.length; at++) {
    if (HEAVY_SPECIES[at] !== species) continue;
    return rate + (at < FIRST_HEAVIER ? 0 : at < FIRST_HEAVIER_STILL ? 20 : at < FIRST_HEAVIEST ? 30 : 40);
  }
  return rate < 20 ? 1 : rate - 20;
}

/** Quirk: the Love Ball asks for the same species and the same gender. */
function isAlike(own: Fighter, wild: Fighter): bool {
  const gender = genderOf(wild.species, wild.currentDvs);
  return own.species === wild.species && gender !== Gender.None && gender === genderOf(own.species, own.dvs);
}

/** Quirk: the Moon Ball looks for the wrong stone, and so is a Poké Ball. */
function rateWith(ball: u32, wild: Fighter): u32 {
  const species: u32 = wild.species;
  const rate: u32 = Species.of(species).catchRate;
  if (ball === ItemId.UltraBall) return 2 * rate;
  if (ball === ItemId.GreatBall || ball === ItemId.ParkBall) return rate + (rate >> 1);
  if (ball === ItemId.HeavyBall) return byWeight(rate, species);
  if (ball === ItemId.LureBall && battle.isFishing) return 3 * rate;
  if (ball === ItemId.LoveBall && isAlike(wild.foe, wild)) return 8 * rate;
  if (ball === ItemId.LevelBall) {
    const own = wild.foe.level;
    return rate << (<u32>(own > wild.level) + <u32>(own >> 1 > wild.level) + <u32>(own >> 2 > wild.level));
  }
  // Quirk: the Fast Ball gets only three entries into the list of those that flee.
  const isFast = species === SpeciesId.Magnemite || species === SpeciesId.Grimer || species === SpeciesId.Tangela;
  return ball === ItemId.FastBall && isFast ? 4 * rate : rate;
}

/** Quirk: both terms are quartered only once and then cut to a byte, which garbles them above 341 HP. */
function byHealth(rate: u32, wild: Fighter): u32 {
  let full = 3 * <u32>wild.maxHp;
  let left = 2 * <u32>wild.hp;
  if (full > 0xff) {
    // Where this comes to 0, the cartridge divides by it and hangs.
    full = max<u32>((full >> 2) & 0xff, 1);
    left = max<u32>((left >> 2) & 0xff, 1);
  }
  return max<u32>(((rate * ((full - left) & 0xff)) / full) & 0xff, 1);
}

function highestCatchingRoll(ball: u32, wild: Fighter): u32 {
  if (ball === ItemId.MasterBall) return SURE;
  const rate = min(rateWith(ball, wild), SURE);
  // Quirk: the Level Ball heeds neither HP nor status, and no ball heeds poison, a burn or paralysis.
  if (ball === ItemId.LevelBall) return rate;
  return min(byHealth(rate, wild) + (wild.status & (Status.Sleep | Status.Freeze) ? HELPLESS_BONUS : 0), SURE);
}

function shakesOfFailure(highest: u32): u32 {
  let row = 0;
  while (SHAKES[row] < highest) row += 2;
  let shakes: u32 = 0;
  while (shakes < MOST_SHAKES && roll() < SHAKES[row + 1]) shakes++;
  return shakes;
}

/** The exact chance that this ball would catch now, in ten-thousandths. */
export function catchChance(ball: u32): u32 {
  return ((highestCatchingRoll(ball, Fighter.of(1)) + 1) * CERTAIN) >> 8;
}

export function throwBall(ball: u32, wild: Fighter): void {
  const highest = highestCatchingRoll(ball, wild);
  const caught = ball === ItemId.MasterBall || roll() <= highest;
  const shakes = caught ? MOST_SHAKES : shakesOfFailure(highest);
  if (recording) pushEvent(EventKind.BallThrow, wild, ball, <u32>caught, shakes, catchChance(ball));
  reportLine(wild, caught ? Word.IsCaught : Word.DodgesBall + shakes);
  if (caught) endBattle(EndReason.Catch, 0);
}
