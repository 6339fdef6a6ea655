// The regions of the open save that the game changes.

import { PARTY_LIMIT } from "../../battle/member";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { FIRST_GIVEN_BYTE, GIVEN_BYTES } from "../../generated/gifts";
import { LONGEST_LETTER } from "../../save/roster";
import { layRosters, party, wholeParty } from "../../save/rosters";
import { chunk } from "../../store/card";
import { journeyAt } from "../../store/journey-file";
import { savePath } from "../../store/open-save";
import { hasMarkers, PRIMARY_MARKER_OFFSET } from "../../store/outline";
import { Copy, readCopy } from "./copies";
import { AfterDex, Goods, JOURNEY_LAYOUT, Layout, LONGEST_NAME, PARTY_BYTES, Whole } from "./layout";

/** What the open save's file says besides the draft. */
@unmanaged
export class Cartridge {
  layout: Layout;
  /** The one that the cartridge would load. */
  copy: Copy;
  /** The Pokédex number of the player's first creature, or 0. */
  starter: u8;
  /** What the cartridge's story has yet to do: see story.ts. */
  pending: u8;
  isChampion: bool;
  /** It is a starter party, in its own file and with no cartridge's story. */
  isStarterParty: bool;

  /** The cartridge takes one beyond the last for the first. */
  get currentBox(): u32 {
    const number: u32 = load<u8>(BOX_CHOICE);
    return number < this.layout.boxCount ? number : 0;
  }

  set currentBox(number: u32) {
    store<u8>(BOX_CHOICE, number);
  }

  get isCrystal(): bool {
    return this.layout.gender !== 0;
  }
}

export const cartridge: Cartridge = changetype<Cartridge>(memory.data(offsetof<Cartridge>(), 4));

const ID_BYTES: u32 = 2;
export const GOODS_BYTES: u32 = Goods.PcItems;
export const DEX_REGION_BYTES: u32 = AfterDex.DayCare;

/** The Journey edition's draft has room for all of Crystal's copy, and keeps the regions where that has them. */
const IS_WHOLE: bool = PLAYS_JOURNEY;
const HEAD_BYTES: u32 = ID_BYTES + LONGEST_NAME;
const COPY_BYTES: u32 = IS_WHOLE ? Whole.Bytes : HEAD_BYTES + GOODS_BYTES + DEX_REGION_BYTES + PARTY_BYTES + 1;
const MAIL_BYTES: u32 = PARTY_LIMIT * LONGEST_LETTER;

export const DRAFT_BYTES: u32 = COPY_BYTES + MAIL_BYTES + (IS_WHOLE ? Whole.AsideBytes : 0) + GIVEN_BYTES;
export const DRAFT: usize = memory.data(2 * DRAFT_BYTES, 8);

export const PLAYER: usize = DRAFT;
export const PLAYER_NAME: usize = PLAYER + ID_BYTES;
/** From the money to the last ball. */
export const GOODS: usize = DRAFT + (IS_WHOLE ? Whole.Money : HEAD_BYTES);
/** From those owned to the first Unown. */
export const DEX: usize = IS_WHOLE ? DRAFT + Whole.Dex : GOODS + GOODS_BYTES;
export const PARTY: usize = IS_WHOLE ? DRAFT + Whole.Party : DEX + DEX_REGION_BYTES;
const BOX_CHOICE: usize = IS_WHOLE ? DRAFT + Whole.BoxChoice : PARTY + PARTY_BYTES;
export const MAIL: usize = DRAFT + COPY_BYTES;
/** What a journey keeps outside the copies. */
export const ASIDE: usize = MAIL + MAIL_BYTES;
export const OPTIONS: usize = ASIDE + Whole.MailboxBytes;
export const FAME: usize = OPTIONS + Whole.OptionsBytes;
/** See save/given.ts. */
export const GIVEN: usize = DRAFT + DRAFT_BYTES - GIVEN_BYTES;

let holdsWhole: bool = false;

/** Whether the open save is a journey's, of which the draft holds everything. */
export function isJourneyOpen(): bool {
  return IS_WHOLE && holdsWhole;
}

/** Where the draft holds the byte at this offset of the primary copy, the party's aside. */
export function inHead(offset: u32): usize {
  const layout = cartridge.layout;
  if (offset >= layout.dexOwned) return DEX + offset - layout.dexOwned;
  return offset >= layout.money ? GOODS + offset - layout.money : PLAYER + offset - layout.trainerId;
}

/** Calls `visit` for each region that lies in the copies. */
export function eachRegion(visit: (offset: u32, start: usize, length: u32) => void): void {
  const layout = cartridge.layout;
  if (isJourneyOpen()) {
    visit(layout.trainerId, DRAFT, COPY_BYTES);
    return;
  }
  visit(layout.trainerId, PLAYER, ID_BYTES + layout.nameBytes);
  visit(layout.money, GOODS, GOODS_BYTES);
  visit(layout.boxChoice, BOX_CHOICE, 1);
  if (cartridge.isStarterParty) visit(layout.events + FIRST_GIVEN_BYTE, GIVEN, GIVEN_BYTES);
  visit(layout.party, PARTY, party.bytes);
  visit(layout.dexOwned, DEX, DEX_REGION_BYTES);
}

export function mailBytes(): u32 {
  return PARTY_LIMIT * cartridge.layout.letterBytes;
}

export function layDraft(layout: Layout): void {
  memory.fill(changetype<usize>(cartridge), 0, offsetof<Cartridge>());
  cartridge.layout = layout;
  if (IS_WHOLE) holdsWhole = layout === JOURNEY_LAYOUT && journeyAt(savePath) !== 0;
  layRosters(PARTY, layout);
  party.letters = wholeParty.letters = MAIL;
  party.letterBytes = wholeParty.letterBytes = layout.letterBytes;
}

/** From the open save's file, as the cartridge would load it. */
export function readSaved(offset: u32, into: usize, length: u32): void {
  readCopy(savePath, cartridge.layout, cartridge.copy, offset, into, length);
}

/** The player's options come just before a copy's first marker. The cartridge takes those of the first with both markers. */
export function optionsOffset(): u32 {
  const layout = cartridge.layout;
  const isMarked = hasMarkers(savePath, PRIMARY_MARKER_OFFSET, layout.checksum);
  return (isMarked ? PRIMARY_MARKER_OFFSET : layout.backupMarker) - Whole.OptionsBytes;
}

/** A big-endian number of up to four bytes, by way of `chunk`. */
export function savedNumber(offset: u32, length: u32): u32 {
  readSaved(offset, chunk, length);
  return bswap(load<u32>(chunk)) >> (32 - 8 * length);
}
