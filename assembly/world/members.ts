// The party, as the cartridge's story sees it: every slot counts, eggs and all.

import { knowsMove, MAX_LEVEL, MOVE_SLOTS, PARTY_LIMIT } from "../battle/member";
import { Word } from "../generated/wording";
import { isMail } from "../rules/journey";
import { naturalMoves } from "../rules/learnsets";
import { Build, Member } from "../rules/party";
import { addCatch, BoxRefusal, box, party, Record, wholeParty } from "../rules/save";
import { isSpecies } from "../rules/tables";
import { StoreError } from "../store/error";
import { END_OF_LIST } from "../store/outline";
import { Ram, Rom } from "./addresses";
import { Landmark, Mood } from "./facts";
import { currentLandmark, isGirl } from "./flags";
import { refuseScript } from "./refusal";
import { romByte } from "./rom";
import { world } from "./state";
import { fillBuffer, nameMember } from "./text/names";
import { period } from "./time";
import { Chance, randomByte } from "./witness";

/** Where the ROM's row for a species holds what. */
export const enum SpeciesField {
  CommonItem = 11,
  RareItem = 12,
  EggCycles = 15,
  EggGroups = 23,
  Bytes = 32,
}

export const NO_SLOT: u32 = 0xff;
const MET_BY_GIRL: u32 = 0x80;

const build: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const healthy: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

export function speciesByte(species: u32, field: u32): u32 {
  return romByte(Rom.Species + ((species - 1) & 0xff) * SpeciesField.Bytes + field);
}

export function memberAt(slot: u32): Record {
  return wholeParty.record(slot);
}

/** Whether the tables know its species, moves and level. A glitch or an editor can leave one that they do not. */
export function canExist(record: Record): bool {
  return record.boxError === StoreError.None && record.level - 1 < MAX_LEVEL;
}

/** Returns whether the script has been refused, since this creature cannot exist. */
export function refusesGlitch(record: Record): bool {
  if (!canExist(record)) refuseScript(Word.GlitchRefused);
  return !canExist(record);
}

/** The one that is being dealt with. */
export function memberInHand(): Record {
  return memberAt(world.slot);
}

export function isEggChosen(): bool {
  return wholeParty.isEgg(world.slot);
}

/** The list's entry, which for an egg is not the species. */
export function chosenSpecies(): u32 {
  return wholeParty.listed(world.slot);
}

/** The slot here of a member of `party`. */
export function placeOfSlot(slot: u32): u32 {
  let place = slot;
  while (party.sitsOut(place) || party.slotAt(place) !== slot) place++;
  return place;
}

export function lastSlot(): u32 {
  return max<u32>(wholeParty.count, 1) - 1;
}

export function holdsMail(slot: u32): bool {
  return isMail(memberAt(slot).item);
}

/** Puts its nickname in the first three buffers. */
export function nameChosen(): void {
  fillBuffer(Ram.Buffer2, nameMember(world.slot));
  fillBuffer(Ram.Buffer3, nameMember(world.slot));
}

export function slotOfSpecies(species: u32): u32 {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) if (wholeParty.listed(slot) === species) return slot;
  return NO_SLOT;
}

/** Chooses the first that knows a move, and returns whether there is one. */
export function chooseUserOf(move: u32): bool {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    if (wholeParty.isEgg(slot) || !knowsMove(memberAt(slot).packedMoves, move)) continue;
    world.slot = <u8>slot;
    return true;
  }
  return false;
}

/** The first with any HP, leaving one slot aside, or `NO_SLOT`. */
export function firstStanding(except: u32 = NO_SLOT): u32 {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) if (slot !== except && memberAt(slot).hp > 0) return slot;
  return NO_SLOT;
}

export function restoreMember(record: Record): void {
  record.wake();
  record.rest();
}

export function restoreParty(): void {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++)
    if (!wholeParty.isEgg(slot) && canExist(memberAt(slot))) restoreMember(memberAt(slot));
}

export function changeMood(slot: u32, mood: Mood): void {
  if (wholeParty.isEgg(slot)) return;
  const record = memberAt(slot);
  const change: i32 = <i8>romByte(Rom.HappinessChanges + 3 * (mood - 1) + record.happiness / 100);
  record.happiness = min(max(<i32>record.happiness + change, 0), 255);
}

/** Notes when, where and by whom a creature was met. */
export function stampMeeting(record: Record, level: u32, landmark: u32 = currentLandmark()): void {
  record.caught = (((((period() + 1) << 6) | level) & 0xff) << 8) | (isGirl() ? MET_BY_GIRL : 0) | landmark;
}

export function stampGift(record: Record, isFromGirl: bool = false): void {
  record.caught = Landmark.Gift | (isFromGirl ? MET_BY_GIRL : 0);
}

export function drawDvs(chance: Chance): u32 {
  return (randomByte(chance) << 8) | randomByte(chance);
}

/** An untrained creature with the moves that it comes by naturally. Good until the next call. */
export function plainBuild(species: u32, level: u32, dvs: u32): Build {
  memory.fill(changetype<usize>(build), 0, offsetof<Build>());
  build.species = <u8>species;
  build.level = <u8>level;
  build.dvs = <u16>dvs;
  // A Mystery Gift's trainer comes from the save, and may name anything.
  if (isSpecies(species)) build.packedMoves = naturalMoves(species, level);
  return build;
}

/** Adds a healthy creature last in the party or, if that is full, first in the box. Null if there is no room. */
export function admitCreature(newcomer: Build): Record | null {
  const isBoxed = wholeParty.isFull;
  party.passOverUnsound();
  newcomer.buildMember(healthy);
  if (addCatch(newcomer, healthy, false) !== BoxRefusal.None) return null;
  return isBoxed ? box.record(0) : memberAt(lastSlot());
}

/** The party must have room. It is left as the chosen one. */
export function welcomeToParty(species: u32, level: u32): Record {
  admitCreature(plainBuild(species, level, drawDvs(Chance.GeneratePartyMonStats)));
  world.slot = <u8>lastSlot();
  return memberInHand();
}

/** Opens the next slot for the caller to fill, and chooses it. There must be room. */
export function appendSlot(): Record {
  world.slot = <u8>wholeParty.count;
  wholeParty.resize(world.slot + 1);
  return memberInHand();
}

/** As on the cartridge, the unused slots move up too. */
export function removeChosen(): void {
  const count = wholeParty.count;
  for (let slot: u32 = world.slot; slot + 1 < PARTY_LIMIT; slot++) wholeParty.copy(slot, wholeParty, slot + 1);
  if (world.slot + 1 === PARTY_LIMIT) store<u8>(wholeParty.trainerName(world.slot), END_OF_LIST);
  wholeParty.resize(count - 1);
}

export function moveCountOf(record: Record): u32 {
  let count: u32 = 0;
  while (count < MOVE_SLOTS && record.moves[count] !== 0) count++;
  return count;
}

export function setPackedMoves(record: Record, packedMoves: u32): void {
  store<u32>(changetype<usize>(record.moves), packedMoves);
}
