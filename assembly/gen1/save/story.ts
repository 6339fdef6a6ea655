// What the cartridge's story takes for granted, and so what must wait for it. docs/rules.md says what needs no rule.

import { ItemId, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { holdIf } from "../../save/holds";
import { hasOwned, ownedCount } from "../../save/player";
import { Roster } from "../../save/roster";
import { readNumber } from "../../store/card";
import { savePath } from "../../store/open-save";
import { roomFor } from "./bag";
import { cartridge } from "./draft";
import { JAPANESE } from "./layout";
import { isStarterPikachu } from "./pikachu";

/** The cartridge's numbers for its event flags, which are the same in every release. */
const enum StoryEvent {
  GotStarter = 0x22,
  GotOaksBalls = 0x24,
  GotPokedex = 0x25,
  GotParcel = 0x39,
}

/** The bits of `cartridge.pending`. */
const enum Pending {
  Parcel = 1,
  Pokedex = 2,
  OaksBalls = 4,
  /** Yellow's Pikachu is asleep, or busy with Bill or the Fan Club's Clefairy. */
  PikachusScene = 8,
}

const PIKACHU_STAYS_PUT: u32 = 2;
/** One for the parcel, and one for the Potions that are found on the way to it. */
const SLOTS_FOR_ERRAND: u32 = 2;

function unless(event: StoryEvent, pending: Pending): u32 {
  return (readNumber(savePath, cartridge.layout.events + (event >> 3), 1) >> (event & 7)) & 1 ? 0 : pending;
}

/** A starter party has no story: none of its flags is set, wherever the file is taken. */
export function hasStory(): bool {
  return unless(StoryEvent.GotStarter, Pending.Parcel) === 0;
}

export function readStory(): void {
  if (!hasStory()) return;
  let pending = unless(StoryEvent.GotPokedex, Pending.Pokedex);
  if (pending) pending |= unless(StoryEvent.GotParcel, Pending.Parcel);
  pending |= unless(StoryEvent.GotOaksBalls, Pending.OaksBalls);
  if (cartridge.isYellow && readNumber(savePath, cartridge.layout.pikachuState, 1) & PIKACHU_STAYS_PUT)
    pending |= Pending.PikachusScene;
  cartridge.pending = <u8>pending;
}

function isPending(pending: Pending): bool {
  return (cartridge.pending & pending) !== 0;
}

/** Quirk: the clerk's parcel and Oak's five Poké Balls are dropped for good if the bag is full. */
function keptSlots(): u32 {
  if (isPending(Pending.Parcel)) return SLOTS_FOR_ERRAND;
  return <u32>(isPending(Pending.OaksBalls) && ownedCount() < 2);
}

/** Quirk: Oak looks for a Poké Ball before he looks for his parcel, and then only chats. */
function stallsOak(item: u32): bool {
  return item === ItemId.PokeBall && isPending(Pending.Pokedex);
}

/** How many more of an item the bag may be given. */
export function safeRoomFor(item: u32): u32 {
  return stallsOak(item) ? 0 : roomFor(item, keptSlots());
}

/** Whether the story stands in the way of items that would fit. */
export function holdsItem(item: u32, amount: u32): bool {
  const word = isPending(Pending.Parcel) ? Word.HeldForParcel : Word.HeldForGift;
  return holdIf(amount > safeRoomFor(item) && amount <= roomFor(item), stallsOak(item) ? Word.HeldBall : word);
}

/** Quirk: from two owned species on, Oak only rates the Pokédex. Western Red and Blue alone ask if there is one. */
export function holdsNewSpecies(): bool {
  const isStrict = cartridge.isYellow || cartridge.layout === JAPANESE;
  return holdIf(isStrict && isPending(Pending.Pokedex) && ownedCount() < 2, Word.HeldSpecies);
}

/** For a catch or an evolution. */
export function holdsSpecies(species: u32): bool {
  return !hasOwned(species) && holdsNewSpecies();
}

/** The scene goes on without looking for Pikachu, so the cartridge's own PC refuses it too. */
export function holdsInParty(slot: u32): bool {
  return holdIf(isPending(Pending.PikachusScene) && isStarterPikachu(slot), Word.HeldPikachu);
}

/** Yellow's own PC does not release its Pikachu either. */
export function holdsForGood(roster: Roster, slot: u32): bool {
  return holdIf(isStarterPikachu(slot, roster), Word.HeldPartner);
}

/** The Cable Club's desk turns the player away. */
export function holdsTrade(_generation: u32): bool {
  return (
    holdIf(isPending(Pending.Pokedex), Word.HeldDesk) || holdIf(isPending(Pending.PikachusScene), Word.HeldPikachu)
  );
}

export function holdsFullBox(): bool {
  return false;
}

/** Whether a move comes from an HM, without which the cartridge's player could be stranded. */
export function isHmMove(move: u32): bool {
  return (
    move === MoveId.Cut ||
    move === MoveId.Fly ||
    move === MoveId.Surf ||
    move === MoveId.Strength ||
    move === MoveId.Flash
  );
}

/** The maps of the Pokémon Centers, which are the same in every release. Cinnabar's and Indigo Plateau's come last. */
const CENTERS: StaticArray<u8> = [0x29, 0x3a, 0x40, 0x44, 0x51, 0x59, 0x85, 0x8d, 0x9a, 0xb6, 0xab, 0xae];
const CENTERS_BEYOND_WATER: i32 = 2;

/** Whether the save was made in a Pokémon Center. With `onMainland`, it must be one that is left without Surf. */
export function isInCenter(onMainland: bool): bool {
  const map = readNumber(savePath, cartridge.layout.place, 1);
  for (let at = CENTERS.length - (onMainland ? CENTERS_BEYOND_WATER : 0); --at >= 0; ) {
    if (CENTERS[at] === map) return true;
  }
  return false;
}
