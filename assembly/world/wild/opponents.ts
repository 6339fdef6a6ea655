// For the owner who is asked for a battle: who the foe is, and what of the result the world keeps.

import { FIRST_HAPPINESS } from "../../battle/member";
import { Text } from "../../core/text";
import { SpeciesId } from "../../generated/rules";
import { unownLetterOf } from "../../rules/journey";
import { Build, Member } from "../../rules/party";
import { MOST_MONEY, Record } from "../../rules/save";
import { END_OF_LIST, END_OF_NAME } from "../../store/outline";
import { Ram, Rom } from "../addresses";
import { BattleType, MapId } from "../facts";
import { Aside, Saved } from "../fields";
import { map } from "../map";
import { drawDvs, plainBuild, SpeciesField, speciesByte, stampMeeting } from "../members";
import { credit, moneyIn } from "../pack";
import { far, nearPointer, romByte, romRow, skipPast } from "../rom";
import { aside, asideAt, saved, savedAt, savedWide, setSaved, setSavedWide } from "../saved";
import { encounter } from "../state";
import { showString } from "../text/letters";
import { nthString, trainerEntry } from "../text/names";
import { period } from "../time";
import { magikarpLength } from "../town/magikarp";
import { Chance, randomByte } from "../witness";
import { inMemory, peek, peekShort, work } from "../work";
import { RoamerField, roamerOf } from "./roamers";

/** Where the ROM's row for a class of trainer holds what. The last two are each two bytes of flags, the low one first. */
export const enum ClassField {
  FirstItem,
  SecondItem,
  Wage,
  MoveHabits,
  ItemAndSwitchHabits = 5,
  Bytes = 7,
}

/** The bits of the byte after a trainer's name. */
const HAS_MOVES: u32 = 1;
const HAS_ITEMS: u32 = 2;
const FIRST_RIVAL: u32 = 9;
const SECOND_RIVAL: u32 = 42;
/** The Trainer House's, whose second stands for the last partner of a Mystery Gift. */
const HOUSE_CLASS: u32 = 12;
const SHINY_DVS: u32 = 0xeaaa;
const UNOWN_SETS: u32 = 4;
const MOST_TRIES: u32 = 256;
/** Out of 256. */
const ANY_LENGTH_ODDS: u32 = 100;
const FAVOURED_FEET: u32 = 4;
const SLEEP_IN_TREE: u8 = 7;
const MOTHER_SAVES: u32 = 7;

export function isTrainerBattle(): bool {
  return encounter.trainerClass !== 0;
}

export function wildSpecies(): u32 {
  return work(Ram.WildSpecies);
}

export function classByte(field: u32): u32 {
  return romByte(Rom.TrainerClasses + (encounter.trainerClass - 1) * ClassField.Bytes + field);
}

function isVisitor(): bool {
  return encounter.trainerClass === HOUSE_CLASS && encounter.trainerId === 2 && aside(Aside.TrainerHouseFlag) !== 0;
}

/** Its class and its name. */
export function showFoeTrainer(into: Text): Text {
  if (encounter.trainerClass === FIRST_RIVAL || encounter.trainerClass === SECOND_RIVAL)
    return showString(inMemory(savedAt(Saved.RivalName)), into);
  showString(nthString(Rom.ClassNames, encounter.trainerClass - 1), into).glyph(0x20);
  const name = trainerEntry(encounter.trainerClass, encounter.trainerId);
  return showString(isVisitor() ? inMemory(asideAt(Aside.GiftPartnerName)) : name, into);
}

/** The place, for `decodeText`, of what the trainer says once the player has won or lost, or 0. */
export function foesLastWords(hasPlayerWon: bool): u32 {
  if (!hasPlayerWon && encounter.type !== BattleType.CanLose) return 0;
  const address: u32 = hasPlayerWon ? encounter.beatenText : encounter.victoriousText;
  return address === 0 || address === 0xffff ? 0 : far(map.bank, address);
}

function rosterKind(): u32 {
  return isVisitor() ? HAS_MOVES : romByte(rosterStart() - 1);
}

function rosterStart(): u32 {
  if (isVisitor()) return inMemory(asideAt(Aside.GiftTrainer));
  return skipPast(END_OF_NAME, 1, trainerEntry(encounter.trainerClass, encounter.trainerId)) + 1;
}

/** Each has a level and a species, and may have an item and four moves. */
function rosterRow(index: u32): u32 {
  const kind = rosterKind();
  return rosterStart() + index * (2 + (kind & HAS_ITEMS ? 1 : 0) + (kind & HAS_MOVES ? 4 : 0));
}

export function foeCount(): u32 {
  let count: u32 = 1;
  while (isTrainerBattle() && count < 6 && peek(rosterRow(count)) !== END_OF_LIST) count++;
  return count;
}

/** The species of one of the trainer's, who need not be the foe. */
export function speciesInRoster(trainerClass: u32, id: u32, choose: (count: u32) => u32): u32 {
  const keptClass = encounter.trainerClass;
  const keptId = encounter.trainerId;
  encounter.trainerClass = <u8>trainerClass;
  encounter.trainerId = <u8>id;
  const species = peek(rosterRow(choose(foeCount())) + 1);
  encounter.trainerClass = keptClass;
  encounter.trainerId = keptId;
  return species;
}

function trainedBuild(index: u32): Build {
  const row = rosterRow(index);
  const dvs = Rom.TrainerDvs + 2 * (encounter.trainerClass - 1);
  const build = plainBuild(peek(row + 1), peek(row), (romByte(dvs) << 8) | romByte(dvs + 1));
  const moves = row + 2 + u32((rosterKind() & HAS_ITEMS) !== 0);
  if (rosterKind() & HAS_ITEMS) build.item = <u8>peek(row + 2);
  if (rosterKind() & HAS_MOVES) build.packedMoves = peekShort(moves) | (peekShort(moves + 2) << 16);
  return build;
}

function isUnlocked(letter: u32): bool {
  for (let set: u32 = 0; set < UNOWN_SETS; set++) {
    if (
      ((saved(Saved.UnlockedUnown) >> set) & 1) !== 0 &&
      romRow(nearPointer(Rom.UnownSets + 2 * set), 1, letter) !== 0
    )
      return true;
  }
  return false;
}

/** Quirk: long Magikarp were meant for the Lake of Rage, but are favoured wherever neither group nor number is the lake's. */
function isTooShort(dvs: u32): bool {
  if (map.id >> 8 === MapId.LakeOfRage >> 8 || (map.id & 0xff) === (MapId.LakeOfRage & 0xff)) return false;
  if (randomByte(Chance.LoadEnemyMon) < ANY_LENGTH_ODDS) return false;
  return magikarpLength(savedWide(Saved.PlayerId), dvs) >> 8 < FAVOURED_FEET;
}

function isDrawnAgain(dvs: u32): bool {
  if (wildSpecies() === SpeciesId.Unown) return !isUnlocked(unownLetterOf(SpeciesId.Unown, dvs));
  return wildSpecies() === SpeciesId.Magikarp && isTooShort(dvs);
}

function wildDvs(): u32 {
  if (encounter.type === BattleType.Shiny) return SHINY_DVS;
  let dvs = drawDvs(Chance.LoadEnemyMon);
  if (encounter.type === BattleType.Roaming) {
    const roamer = roamerOf(wildSpecies());
    if (saved(roamer + RoamerField.Hp) === 0) setSavedWide(roamer + RoamerField.Dvs, dvs);
    return savedWide(roamer + RoamerField.Dvs);
  }
  for (let tries = MOST_TRIES; tries > 0 && isDrawnAgain(dvs); tries--) dvs = drawDvs(Chance.LoadEnemyMon);
  return dvs;
}

/** One in four holds something, and of those 8% the rarer item. */
function wildItem(): u32 {
  if (encounter.type === BattleType.HeldItem) return speciesByte(wildSpecies(), SpeciesField.CommonItem);
  if (randomByte(Chance.LoadEnemyMon) < 192) return 0;
  return speciesByte(
    wildSpecies(),
    randomByte(Chance.LoadEnemyMon) < 20 ? SpeciesField.RareItem : SpeciesField.CommonItem,
  );
}

/** Good until the next call. A wild one is drawn anew each time. */
export function foeBuild(index: u32): Build {
  const build = isTrainerBattle() ? trainedBuild(index) : plainBuild(wildSpecies(), encounter.level, wildDvs());
  if (!isTrainerBattle()) build.item = <u8>wildItem();
  build.happiness = FIRST_HAPPINESS;
  return build;
}

/** A roamer keeps its wounds, and some that fall from trees are asleep. */
export function conditionWildFoe(foe: Member): void {
  const wounded = encounter.type === BattleType.Roaming ? saved(roamerOf(wildSpecies()) + RoamerField.Hp) : 0;
  if (wounded !== 0) foe.hp = <u16>min<u32>(wounded, foe.maxHp);
  if (encounter.type !== BattleType.Tree) return;
  // The lists for night, day and morning follow one another.
  if (romRow(skipPast(END_OF_LIST, 2 - period(), Rom.TreeSleepers), 1, wildSpecies()) !== 0) foe.status = SLEEP_IN_TREE;
}

/** For a wild one that is neither beaten nor caught. */
export function leaveWildFoe(hp: u32): void {
  if (encounter.type === BattleType.Roaming) setSaved(roamerOf(wildSpecies()) + RoamerField.Hp, hp);
}

/** What the trainer pays, before an Amulet Coin doubles it. */
export function foesPrize(): u32 {
  return 4 * classByte(ClassField.Wage) * peek(rosterRow(foeCount() - 1));
}

/** Pays it to the player, and returns the part of it that went to their mother. */
export function collectPrize(prize: u32): u32 {
  const saves = (saved(Saved.MotherSaves) & MOTHER_SAVES) !== 0 && moneyIn(Saved.MothersMoney) < MOST_MONEY;
  const share = saves ? prize >> 2 : 0;
  credit(Saved.MothersMoney, share);
  credit(Saved.Money, prize - share);
  return share;
}

/** For a creature that `addCatch` has just taken. */
export function stampCatch(record: Record): void {
  stampMeeting(record, encounter.level);
}
