// What host/ts/save/ asks only of this generation. Much of it is only ever shown, so it is read from the file.

import { Bytes } from "../../core/arrays";
import { LAYOUTS } from "../../generated/save-layouts";
import { Roster } from "../../save/roster";
import { wholeParty } from "../../save/rosters";
import { chunk, readNumber } from "../../store/card";
import { savePath } from "../../store/open-save";
import { isShiny } from "../battle/stats";
import { MACHINE_COUNT } from "../tables/machines";
import { isMail } from "../tables/mail";
import { BALL_SLOTS, ITEM_SLOTS } from "./bag";
import { cartridge, DEX, GOODS, readSaved, savedNumber } from "./draft";
import { AfterDex, BOX_RECORD_BYTES, Goods, Layout, LONGEST_NAME } from "./layout";
import { UNOWN_LETTERS, unownLetterOf } from "./trainer";

export * from "../../save/exports";
export { giveItem as saveGiveItem, takeItem as saveTakeItem } from "./held-items";

const KEY_ITEM_SLOTS: u32 = 25;
const PC_SLOTS: u32 = 50;
const DAY_CARE_TAKEN: u32 = 1;
const EGG_WAITING_BIT: u32 = 6;

const enum SaveDetail {
  Layout,
  Copy,
  /** 0 for a boy, 1 for a girl, and -1 where there is no choice. */
  Gender,
  MothersMoney,
  Coins,
  Hours,
  Minutes,
  TimesChampion,
  MailboxCount,
  FirstUnown,
  IsEggWaiting,
  // These take an index.
  Place,
  ClockOffset,
  /** 0 after the last. */
  UnownLetter,
  /** As stored, even if the box is garbled. */
  BoxCount,
}

function indexedDetail(layout: Layout, detail: SaveDetail, index: u32): u32 {
  if (detail === SaveDetail.Place) return savedNumber(layout.place + index, 1);
  if (detail === SaveDetail.ClockOffset) return savedNumber(layout.clockOffset + index, 1);
  if (detail === SaveDetail.BoxCount) return readNumber(savePath, layout.storedBox(index), 1);
  return index < UNOWN_LETTERS ? load<u8>(DEX + AfterDex.UnownLetters + index) : 0;
}

export function saveDetail(detail: SaveDetail, index: u32): i32 {
  const layout = cartridge.layout;
  if (detail === SaveDetail.Layout) return <i32>((changetype<usize>(layout) - LAYOUTS) / offsetof<Layout>());
  if (detail === SaveDetail.Copy) return cartridge.copy;
  if (detail === SaveDetail.Gender) return cartridge.isCrystal ? readNumber(savePath, layout.gender, 1) & 1 : -1;
  if (detail === SaveDetail.MothersMoney) return savedNumber(layout.money + Goods.MothersMoney, 3);
  if (detail === SaveDetail.Coins) return savedNumber(layout.money + Goods.Coins, 2);
  if (detail === SaveDetail.Hours) return savedNumber(layout.playTime, 2);
  if (detail === SaveDetail.Minutes) return savedNumber(layout.playTime + 2, 1);
  if (detail === SaveDetail.TimesChampion) return savedNumber(layout.money + Goods.TimesChampion, 1);
  if (detail === SaveDetail.MailboxCount) return readNumber(savePath, layout.savedMailbox, 1);
  if (detail === SaveDetail.FirstUnown) return load<u8>(DEX + AfterDex.FirstUnown);
  if (detail !== SaveDetail.IsEggWaiting) return indexedDetail(layout, detail, index);
  return (savedNumber(layout.dexOwned + AfterDex.DayCare, 1) >> EGG_WAITING_BIT) & 1;
}

const enum ItemList {
  Items,
  Balls,
  KeyItems,
  /** By their numbers from 1, with the HMs last. */
  Machines,
  Pc,
}

const listed: Bytes = changetype<Bytes>(chunk);

function listPairs(start: usize, capacity: u32): void {
  memory.copy(chunk, start, 1 + 2 * capacity);
  listed[0] = min(listed[0], capacity);
}

function addPair(item: u32, amount: u32): void {
  listed[1 + 2 * listed[0]] = item;
  listed[2 + 2 * listed[0]] = amount;
  listed[0] = listed[0] + 1;
}

/** A count and that many pairs of item and amount, as far as even a garbled list's count goes. Good until the next call. */
export function saveItemList(list: ItemList): usize {
  listed[0] = 0;
  if (list === ItemList.Items) listPairs(GOODS + Goods.Items, ITEM_SLOTS);
  if (list === ItemList.Balls) listPairs(GOODS + Goods.Balls, BALL_SLOTS);
  if (list === ItemList.Pc) {
    readSaved(cartridge.layout.money + Goods.PcItems, chunk, 1 + 2 * PC_SLOTS);
    listPairs(chunk, PC_SLOTS);
  }
  const keys = changetype<Bytes>(GOODS + Goods.KeyItems);
  for (let at: u32 = 0; list === ItemList.KeyItems && at < min(keys[0], KEY_ITEM_SLOTS); at++) addPair(keys[1 + at], 1);
  const amounts = changetype<Bytes>(GOODS + Goods.Machines);
  for (let at: u32 = 0; list === ItemList.Machines && at < MACHINE_COUNT; at++) {
    if (amounts[at] > 0) addPair(at + 1, amounts[at]);
  }
  return chunk;
}

const enum LaterFact {
  IsEgg,
  Item,
  Happiness,
  Pokerus,
  Caught,
  IsShiny,
  /** 1 for A, and 0 for any other species. */
  UnownLetter,
}

export function saveLaterFact(roster: Roster, slot: u32, fact: LaterFact): u32 {
  const record = roster.record(slot);
  if (fact === LaterFact.IsEgg) return <u32>roster.isEgg(slot);
  if (fact === LaterFact.Item) return record.item;
  if (fact === LaterFact.Happiness) return record.happiness;
  if (fact === LaterFact.Pokerus) return record.pokerus;
  if (fact === LaterFact.Caught) return record.caught;
  return fact === LaterFact.IsShiny ? <u32>isShiny(record.dvs) : unownLetterOf(record.species, record.dvs);
}

export function saveLetterBytes(): u32 {
  return cartridge.layout.letterBytes;
}

/** The mail of the member in this place of the party, or 0. */
export function saveLetter(place: u32): usize {
  return isMail(wholeParty.record(place).item) ? wholeParty.letter(place) : 0;
}

const boarder: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
const BOARDER: usize = memory.data(3 + BOX_RECORD_BYTES + 2 * LONGEST_NAME);

/** A roster of the one in the day-care's first or second place, or 0. Good until the next call. */
export function saveDayCare(place: u32): Roster | null {
  const layout = cartridge.layout;
  const names: u32 = layout.nameBytes;
  const flags = layout.dexOwned + AfterDex.DayCare + place * (1 + 2 * names + BOX_RECORD_BYTES);
  if ((savedNumber(flags, 1) & DAY_CARE_TAKEN) === 0) return null;
  // Two bytes about the egg follow the second place's flags.
  const nickname = flags + 1 + 2 * place;
  boarder.asBox(BOARDER, layout).capacity = 1;
  readSaved(nickname, boarder.nickname(0), names);
  readSaved(nickname + names, boarder.trainerName(0), names);
  readSaved(nickname + 2 * names, changetype<usize>(boarder.record(0)), BOX_RECORD_BYTES);
  boarder.relist(0);
  return boarder;
}
