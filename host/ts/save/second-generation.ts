// Reads what only a save of Gold, Silver or Crystal holds.

import { LAYOUT_NAMES } from "../../../data/gen2/tables/save-layouts.ts";
import { Copy, type Exports, ItemList, LaterFact, SaveDetail } from "../generated/gen2/trainer.ts";
import type { ItemAmounts, LaterContents, LaterTraits, Mail } from "./types.ts";

const MESSAGE_BYTES = 33;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const letterOf = (number: number): string => ALPHABET[number - 1] ?? "?";

export function hexOf(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function traitsAt(game: Exports, roster: number, slot: number): LaterTraits {
  const fact = (kind: LaterFact): number => game.saveLaterFact(roster, slot, kind);
  return {
    egg: fact(LaterFact.IsEgg) !== 0,
    item: fact(LaterFact.Item),
    happiness: fact(LaterFact.Happiness),
    pokerus: fact(LaterFact.Pokerus),
    caught: fact(LaterFact.Caught),
    shiny: fact(LaterFact.IsShiny) !== 0,
    unownLetter: fact(LaterFact.UnownLetter) ? letterOf(fact(LaterFact.UnownLetter)) : null,
  };
}

export function mailAt(game: Exports, place: number): Mail | null {
  const address = game.saveLetter(place);
  if (address === 0) return null;
  const letter = new Uint8Array(game.memory.buffer, address, game.saveLetterBytes());
  const [idHigh, idLow, dex, item] = letter.subarray(-4);
  const [messageHex, authorHex] = [letter.subarray(0, MESSAGE_BYTES), letter.subarray(MESSAGE_BYTES, -4)].map(hexOf);
  return { messageHex, authorHex, authorId: (idHigh << 8) | idLow, dex, item };
}

export function itemList(game: Exports, list: ItemList): ItemAmounts {
  const bytes = new Uint8Array(game.memory.buffer, game.saveItemList(list));
  return Array.from({ length: bytes[0] }, (_, slot) => [bytes[1 + 2 * slot], bytes[2 + 2 * slot]]);
}

export function laterContents(game: Exports): Omit<LaterContents, "dayCare"> {
  const detail = (kind: SaveDetail): number => game.saveDetail(kind, 0);
  const details = (kind: SaveDetail, length: number): number[] =>
    Array.from({ length }, (_, index) => game.saveDetail(kind, index));
  const [group, map, y, x] = details(SaveDetail.Place, 4);
  const unown = details(SaveDetail.UnownLetter, ALPHABET.length + 1);
  return {
    generation: 2,
    layout: LAYOUT_NAMES[detail(SaveDetail.Layout)],
    copy: detail(SaveDetail.Copy) === Copy.Primary ? "primary" : "backup",
    trainerGender: (["male", "female"] as const)[detail(SaveDetail.Gender)] ?? null,
    kantoBadges: game.saveBadges() >> 8,
    mothersMoney: detail(SaveDetail.MothersMoney),
    coins: detail(SaveDetail.Coins),
    balls: itemList(game, ItemList.Balls),
    keyItems: itemList(game, ItemList.KeyItems).map(([item]) => item),
    machines: itemList(game, ItemList.Machines),
    pcItems: itemList(game, ItemList.Pc),
    playTime: [detail(SaveDetail.Hours), detail(SaveDetail.Minutes)],
    map: [group, map],
    position: { x, y },
    clockOffset: details(SaveDetail.ClockOffset, 4),
    hallOfFameCount: detail(SaveDetail.TimesChampion),
    mailboxCount: detail(SaveDetail.MailboxCount),
    unownDex: unown.slice(0, unown.indexOf(0)).map(letterOf).join(""),
    firstUnownSeen: detail(SaveDetail.FirstUnown),
    dayCareEggWaiting: detail(SaveDetail.IsEggWaiting) !== 0,
    boxCounts: details(SaveDetail.BoxCount, game.saveBoxCount()),
  };
}
