// The two creatures at the day-care: how they grow, get on, and come by an egg.

import { knowsMove, MAX_LEVEL, MOVE_SLOTS, withMove } from "../../battle/member";
import { SpeciesId } from "../../generated/rules";
import { lessonsBetween, moveOfLesson } from "../../rules/growth";
import { BOX_RECORD_BYTES, firstFormOf, Gender } from "../../rules/journey";
import { naturalMoves } from "../../rules/learnsets";
import { canBeTaught } from "../../rules/machines";
import { expForLevel, Record } from "../../rules/save";
import { Rom } from "../addresses";
import { Saved } from "../fields";
import { canExist, drawDvs, SpeciesField, setPackedMoves, speciesByte } from "../members";
import { nearPointer, romRow } from "../rom";
import { saved, savedAt, savedBit, savedWide, setSaved, setSavedBit } from "../saved";
import { NAME_BYTES } from "../text/letters";
import { copyString } from "../text/names";
import { Chance, randomByte, randomWithin } from "../witness";

/** Bits of `Saved.DayCareMan`. `Saved.DayCareLady` has the first and the last. */
export const enum CareBit {
  HasBoarder = 0,
  MayBreed = 5,
  HasEgg,
  HasMet,
}

/** How well two get on, where it is not a number between these. */
export const enum Fondness {
  None = 0,
  Related = 255,
}

const SAME_SPECIES: u32 = 254;
const OTHER_SPECIES: u32 = 128;
const SAME_TRAINER_LOSS: u32 = 77;
const BARREN: u32 = 0xff;
/** Defense, and the low bits of Special. */
const INHERITED_DVS: u32 = 0x0f07;
const EGG_LEVEL: u32 = 5;
const FEWEST_STEPS: u32 = 150;
const MOST_EXP: u32 = 0x50ffff;

/** For one of `Saved.MansBoarder`, `Saved.LadysBoarder` and `Saved.Egg`. */
export function boarderIn(field: u32): Record {
  return changetype<Record>(savedAt(field + 2 * NAME_BYTES));
}

export function keeperOf(boarder: u32): u32 {
  return boarder === <u32>Saved.MansBoarder ? Saved.DayCareMan : Saved.DayCareLady;
}

export function isBoarding(boarder: u32): bool {
  return savedBit(keeperOf(boarder), CareBit.HasBoarder);
}

function isDitto(record: Record): bool {
  return record.speciesIndex === SpeciesId.Ditto;
}

function shareGroup(first: u32, second: u32): bool {
  return (
    first >> 4 === second >> 4 ||
    first >> 4 === (second & 15) ||
    (first & 15) === second >> 4 ||
    ((first ^ second) & 15) === 0
  );
}

function canPair(first: Record, second: Record): bool {
  if (!canExist(first) || !canExist(second)) return false;
  const firstGroups = speciesByte(first.speciesIndex, SpeciesField.EggGroups);
  const secondGroups = speciesByte(second.speciesIndex, SpeciesField.EggGroups);
  if (firstGroups === BARREN || secondGroups === BARREN) return false;
  if (isDitto(first) || isDitto(second)) return isDitto(first) !== isDitto(second);
  const areOpposite = first.gender !== Gender.None && second.gender !== Gender.None && first.gender !== second.gender;
  return areOpposite && shareGroup(firstGroups, secondGroups);
}

export function fondness(): u32 {
  const first = boarderIn(Saved.MansBoarder);
  const second = boarderIn(Saved.LadysBoarder);
  if (!canPair(first, second)) return Fondness.None;
  if (((first.dvs ^ second.dvs) & INHERITED_DVS) === 0) return Fondness.Related;
  const liking = first.speciesIndex === second.speciesIndex ? SAME_SPECIES : OTHER_SPECIES;
  return liking - (first.trainerId === second.trainerId ? SAME_TRAINER_LOSS : 0);
}

function learnsByLevel(species: u32, move: u32): bool {
  for (let lessons = lessonsBetween(species, 1, MAX_LEVEL); lessons !== 0; lessons &= lessons - 1)
    if (moveOfLesson(species, ctz(lessons)) === move) return true;
  return false;
}

/** From the father: the species' egg moves, what machines could teach it, and what it will learn if both parents know it. */
function inheritedMoves(species: u32, father: Record, partner: Record): u32 {
  const eggMoves = nearPointer(Rom.EggMoves + 2 * (species - 1));
  let moves = naturalMoves(species, EGG_LEVEL);
  for (let slot: u32 = 0; slot < MOVE_SLOTS && father.moves[slot] !== 0; slot++) {
    const move = father.moves[slot];
    const isShared = knowsMove(partner.packedMoves, move) && learnsByLevel(species, move);
    if (romRow(eggMoves, 1, move) !== 0 || isShared || canBeTaught(species, move)) moves = withMove(moves, move);
  }
  return moves;
}

/** `mother` is the one that is not Ditto, if one is. */
function layEgg(mother: Record, other: Record): void {
  let species = firstFormOf(mother.speciesIndex);
  if (species === SpeciesId.NidoranF && randomByte(Chance.DayCareInitBreeding) >= 0x80) species = SpeciesId.NidoranM;
  const egg = boarderIn(Saved.Egg);
  memory.fill(savedAt(Saved.Egg), 0, 2 * NAME_BYTES + BOX_RECORD_BYTES);
  copyString(Rom.EggName, savedAt(Saved.Egg), NAME_BYTES - 1);
  memory.copy(savedAt(Saved.Egg + NAME_BYTES), savedAt(Saved.PlayerName), NAME_BYTES);
  egg.become(species);
  const father = isDitto(other) && mother.gender !== Gender.Female ? mother : other;
  setPackedMoves(egg, inheritedMoves(species, father, isDitto(other) ? other : mother));
  egg.trainerId = savedWide(Saved.PlayerId);
  egg.exp = expForLevel(species, EGG_LEVEL);
  egg.dvs = drawDvs(Chance.DayCareInitBreeding);
  const donor = isDitto(other) || egg.gender === Gender.Female ? other : mother;
  if (isDitto(other) || egg.gender !== Gender.None) egg.dvs = (egg.dvs & ~INHERITED_DVS) | (donor.dvs & INHERITED_DVS);
  egg.rest();
  egg.happiness = speciesByte(species, SpeciesField.EggCycles);
  egg.level = EGG_LEVEL;
}

/** The egg is settled now, and found some steps later. */
export function beginBreeding(): void {
  if (!isBoarding(Saved.MansBoarder) || !isBoarding(Saved.LadysBoarder)) return;
  if (fondness() === Fondness.None || fondness() === Fondness.Related) return;
  setSavedBit(Saved.DayCareMan, CareBit.MayBreed, true);
  setSaved(Saved.StepsToEgg, randomWithin(Chance.DayCareInitBreeding, 0xff, FEWEST_STEPS, 0xff));
  const first = boarderIn(Saved.MansBoarder);
  const second = boarderIn(Saved.LadysBoarder);
  const isSecondMother = isDitto(first) || (!isDitto(second) && first.gender !== Gender.Female);
  setSaved(Saved.WhichIsMother, u32(isSecondMother));
  layEgg(isSecondMother ? second : first, isSecondMother ? first : second);
}

function exercise(boarder: u32): void {
  const record = boarderIn(boarder);
  if (isBoarding(boarder) && record.level < MAX_LEVEL) record.exp = min(record.exp + 1, MOST_EXP);
}

/** Out of 256. */
function eggOdds(liking: u32): u32 {
  return liking >= 230 ? 80 : liking >= 170 ? 40 : liking >= 110 ? 30 : 10;
}

/** For each step. */
export function raiseBoarders(): void {
  exercise(Saved.MansBoarder);
  exercise(Saved.LadysBoarder);
  if (!savedBit(Saved.DayCareMan, CareBit.MayBreed)) return;
  setSaved(Saved.StepsToEgg, saved(Saved.StepsToEgg) - 1);
  if (saved(Saved.StepsToEgg) !== 0) return;
  setSaved(Saved.StepsToEgg, randomByte(Chance.DayCareStep));
  if (randomByte(Chance.DayCareStep) >= eggOdds(fondness())) return;
  setSavedBit(Saved.DayCareMan, CareBit.MayBreed, false);
  setSavedBit(Saved.DayCareMan, CareBit.HasEgg, true);
}
