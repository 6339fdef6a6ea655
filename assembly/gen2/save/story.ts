// What the cartridge's story takes for granted, and so what must wait for it. docs/rules.md says what needs no rule.

import { MoveId, SpeciesId } from "../../generated/rules";
import { PocketKind } from "../../generated/save-layouts";
import { Word } from "../../generated/wording";
import { holdIf } from "../../save/holds";
import { Roster } from "../../save/roster";
import { party } from "../../save/rosters";
import { isMail } from "../tables/mail";
import { pocketKindOf, roomFor } from "./bag";
import { cartridge, savedNumber } from "./draft";

/** The cartridge's numbers for its event flags, which are the same in every release. */
const enum StoryEvent {
  GotStarter = 26,
  GotCyndaquil = 27,
  GotTotodile = 28,
  GotChikorita = 29,
  GotMysteryEgg = 30,
  GaveMysteryEgg = 31,
  GotTogepiEgg = 45,
  LearnedToCatch = 66,
  BeatEliteFour = 68,
  /** Set at the start, and cleared in Ecruteak. */
  BillIsAway = 1810,
}

/** The bits of `cartridge.pending`. */
const enum Pending {
  AidesPotion = 1,
  AidesBalls = 2,
  CatchingLesson = 4,
}

const events: usize = memory.data(4, 4);

function hasHappened(event: StoryEvent): bool {
  return ((savedNumber(cartridge.layout.events + (event >> 3), 1) >> (event & 7)) & 1) !== 0;
}

/** The first four bytes of a starter party's flags. They say who came first, but not that Elm gave it. */
export function starterEvents(): usize {
  const starter: u32 = cartridge.starter;
  const other = starter === SpeciesId.Totodile ? StoryEvent.GotTotodile : StoryEvent.GotChikorita;
  store<u32>(events, 1 << (starter === SpeciesId.Cyndaquil ? StoryEvent.GotCyndaquil : other));
  return events;
}

/** A starter party has none. */
export function hasStory(): bool {
  return hasHappened(StoryEvent.GotStarter);
}

/** Togepi's egg comes in Violet City, by when the player has passed both the aide and the lesson. */
export function readStory(): void {
  cartridge.pending = 0;
  if (hasHappened(StoryEvent.GotCyndaquil)) cartridge.starter = <u8>SpeciesId.Cyndaquil;
  if (hasHappened(StoryEvent.GotTotodile)) cartridge.starter = <u8>SpeciesId.Totodile;
  if (hasHappened(StoryEvent.GotChikorita)) cartridge.starter = <u8>SpeciesId.Chikorita;
  cartridge.isChampion = hasHappened(StoryEvent.BeatEliteFour);
  if (!hasStory() || hasHappened(StoryEvent.GotTogepiEgg)) return;
  if (hasHappened(StoryEvent.LearnedToCatch)) return;
  const potion = hasHappened(StoryEvent.GotMysteryEgg) ? 0 : Pending.AidesPotion;
  cartridge.pending = <u8>(potion | Pending.AidesBalls | Pending.CatchingLesson);
}

function isPending(pending: Pending): bool {
  return (cartridge.pending & pending) !== 0;
}

function isBall(item: u32): bool {
  return pocketKindOf(item) === PocketKind.Balls;
}

/** How many more of an item the bag may be given. Quirk: the aide's gifts are dropped for good if their pocket is full. */
export function safeRoomFor(item: u32): u32 {
  return roomFor(item, <u32>isPending(isBall(item) ? Pending.AidesBalls : Pending.AidesPotion));
}

/** Whether the story stands in the way of items that would fit. */
export function holdsItem(item: u32, amount: u32): bool {
  const word = isBall(item) ? Word.HeldForBalls : Word.HeldForPotion;
  return holdIf(amount > safeRoomFor(item) && amount <= roomFor(item), word);
}

/** No script is thrown by what the Pokédex holds. */
export function holdsNewSpecies(): bool {
  return false;
}

export function holdsSpecies(_species: u32): bool {
  return false;
}

/** A box has no place for a letter, so the cartridge's own PC refuses its holder too. */
export function holdsInParty(slot: u32): bool {
  return holdsForGood(party, slot);
}

export function holdsForGood(roster: Roster, slot: u32): bool {
  return holdIf(isMail(roster.record(slot).item), Word.HeldMail);
}

/** Quirk: with a full party and a full current box, the lesson's ball is refused and the game can crash. */
export function holdsFullBox(): bool {
  return holdIf(isPending(Pending.CatchingLesson), Word.HeldBoxSlot);
}

/** The Cable Club's desk turns the player away. There is no clock here, so the Time Capsule does not wait a day. */
export function holdsTrade(generation: u32): bool {
  if (!hasStory()) return false;
  if (holdIf(!hasHappened(StoryEvent.GaveMysteryEgg), Word.HeldDesk)) return true;
  return holdIf(generation === 1 && hasHappened(StoryEvent.BillIsAway), Word.HeldCapsule);
}

/** Whether a move comes from an HM, without which the cartridge's player could be stranded. */
export function isHmMove(move: u32): bool {
  return (
    move === MoveId.Cut ||
    move === MoveId.Fly ||
    move === MoveId.Surf ||
    move === MoveId.Strength ||
    move === MoveId.Flash ||
    move === MoveId.Whirlpool ||
    move === MoveId.Waterfall
  );
}

/**
 * The Pokémon Centers' maps, as a group above a number. Cinnabar's, Indigo Plateau's and Cianwood's come last, with the
 * upper floor that all of them share.
 */
const CENTERS: StaticArray<u16> = [
  0x0101, 0x0203, 0x0403, 0x0506, 0x0704, 0x0708, 0x0801, 0x0a0a, 0x0a0d, 0x0c05, 0x0e06, 0x110a, 0x1205, 0x1303,
  0x1511, 0x1709, 0x1906, 0x1a05, 0x0601, 0x1002, 0x1606, 0x1401,
];
const CENTERS_BEYOND_WATER: i32 = 4;
/** Crystal numbers Goldenrod's maps anew. */
const GOLDS_GOLDENROD_CENTER: u32 = 0x0b09;
const CRYSTALS_GOLDENROD_CENTER: u32 = 0x0b14;

/** Whether the save was made in a Pokémon Center. With `onMainland`, it must be one that is left without Surf. */
export function isInCenter(onMainland: bool): bool {
  const map = savedNumber(cartridge.layout.place, 2);
  for (let at = CENTERS.length - (onMainland ? CENTERS_BEYOND_WATER : 0); --at >= 0; ) {
    if (CENTERS[at] === map) return true;
  }
  return map === (cartridge.isCrystal ? CRYSTALS_GOLDENROD_CENTER : GOLDS_GOLDENROD_CENTER);
}
