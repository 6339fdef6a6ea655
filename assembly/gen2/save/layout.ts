// Where things lie in a save. data/gen2/tables/save-layouts.ts has the offsets.
import { LAYOUT_COUNT, LAYOUTS, LayoutFields } from "../../generated/save-layouts";

export const SAVE_GENERATION: u32 = 2;
export const LONGEST_NAME: u32 = 11;
export const PARTY_RECORD_BYTES: u32 = 48;
export const BOX_RECORD_BYTES: u32 = 32;

/** The most that any layout needs for each part. */
export const PARTY_BYTES: u32 = 428;
export const BOX_BYTES: u32 = 0x54a;

export const DEX_BYTES: u32 = 32;
export const HAS_EGGS_AND_MAIL: bool = true;

/** The party's mail as the cartridge works on it. CONTINUE replaces it with `Layout.savedMail`. */
export const WORKING_MAIL: u32 = 0x600;

/** Where a record holds what. One in a box ends before `Status`. */
export const enum RecordField {
  Item = 0x01,
  Moves = 0x02,
  TrainerId = 0x06,
  Exp = 0x08,
  StatExp = 0x0b,
  Dvs = 0x15,
  Pp = 0x17,
  Happiness = 0x1b,
  Pokerus = 0x1c,
  Caught = 0x1d,
  Level = 0x1f,
  BoxLevel = Level,
  Status = 0x20,
  Hp = 0x22,
  Stats = 0x24,
}

/** From `Layout.money`. */
export const enum Goods {
  MothersMoney = 0x03,
  Coins = 0x07,
  Machines = 0x0b,
  Items = 0x44,
  KeyItems = 0x6e,
  Balls = 0x89,
  PcItems = 0xa3,
  TimesChampion = 0x110,
}

/** From `Layout.dexOwned`. */
export const enum AfterDex {
  UnownLetters = 0x40,
  FirstUnown = 0x5b,
  DayCare = 0x5c,
}

/** English Crystal, as a journey holds it: a whole copy, and three runs from outside the copies. */
export const enum Whole {
  Money = 0x3d3,
  BoxChoice = 0x6f7,
  Party = 0x85c,
  Dex = 0xa1e,
  Bytes = 0xb7a,
  /** From the mailbox to the lucky number. */
  Mailbox = 0x834,
  MailboxBytes = 0x437,
  OptionsBytes = 8,
  /** From the Hall of Fame to the Battle Tower's state. */
  Fame = 0x32c0,
  FameBytes = 0xb97,
  AsideBytes = 0xfd6,
}

const FIRST_BOX_BANK: u32 = 0x4000;
const BANK_BYTES: u32 = 0x2000;

@unmanaged
export class Layout extends LayoutFields {
  get dexSeen(): u32 {
    return this.dexOwned + DEX_BYTES;
  }

  storedBox(box: u32): u32 {
    return FIRST_BOX_BANK + (box / this.boxesInBank) * BANK_BYTES + (box % this.boxesInBank) * this.boxBytes;
  }
}

/** That of a starter party, and of Western Gold and Silver. */
export const OWN_LAYOUT: Layout = changetype<Layout>(LAYOUTS);

/** That of Western Crystal. */
export const JOURNEY_LAYOUT: Layout = changetype<Layout>(LAYOUTS + offsetof<Layout>());

export function layoutAt(index: u32): Layout {
  return changetype<Layout>(LAYOUTS + index * offsetof<Layout>());
}

export function isJapanese(layout: Layout): bool {
  return layout.nameBytes < LONGEST_NAME;
}

export function isPartyOffset(offset: u32): bool {
  for (let index: u32 = 0; index < LAYOUT_COUNT; index++) if (layoutAt(index).party === offset) return true;
  return false;
}
