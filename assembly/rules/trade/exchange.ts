// Which member may leave, and what happens to the party when it does.

import { knowsMove, MOVE_SLOTS } from "../../battle/member";
import { cartridge } from "../../gen1/save/draft";
import { isJapanese, LONGEST_NAME } from "../../gen1/save/layout";
import { holdsTrade } from "../../gen1/save/story";
import { packRecord, seeOff, spendOnTradeEvolution } from "../../gen1/save/trading";
import { markOwned } from "../../gen1/save/trainer";
import { hasClockStopped, playTimeOf } from "../../gen1/save/verdict";
import { Word } from "../../generated/wording";
import { NO_PLACE } from "../../save/lock";
import { evolve } from "../../save/members";
import { BARE_PARCEL_LENGTH, PARCEL_BYTES, Parcel, refuseTrade } from "../../save/parcel";
import { party, wholeParty } from "../../save/rosters";
import { strandsWithout } from "../../save/stranding";
import { takeError } from "../../store/card";
import { StoreError } from "../../store/error";
import { savePath } from "../../store/open-save";
import { END_OF_NAME } from "../../store/outline";
import { tradeLock } from "../../store/trade-lock";
import { guest } from "./guest";
import { isPossibleCreature } from "./possible";

function stays(place: u32, leaving: u32): bool {
  return place !== leaving && wholeParty.error(place) === StoreError.None;
}

function staysKnown(move: u32, leaving: u32): bool {
  for (let place: u32 = 0; place < wholeParty.count; place++) {
    if (stays(place, leaving) && knowsMove(wholeParty.record(place).packedMoves, move)) return true;
  }
  return false;
}

/** The party did without it at this very point of the game, so a creature that only came to evolve can go home. */
function isBorrowed(move: u32): bool {
  const layout = cartridge.layout;
  if (!knowsMove(tradeLock.borrowedMoves, move) || hasClockStopped(savePath, layout)) return false;
  return playTimeOf(savePath, layout) === tradeLock.borrowedAt;
}

function mayLeave(place: u32, generation: u32): bool {
  let isFree = !holdsTrade(generation) || refuseTrade(Word.None);
  for (let slot: u32 = 0; isFree && slot < MOVE_SLOTS && stays(place, NO_PLACE); slot++) {
    const record = wholeParty.record(place);
    const move = record.moves[slot];
    if (!staysKnown(move, place) && strandsWithout(move, true) && !isBorrowed(move))
      isFree = refuseTrade(Word.TradeLastHolder, record.species, move);
  }
  const error = takeError();
  return error === StoreError.None ? isFree : refuseTrade(Word.StoreErrors + error);
}

/** Fills a parcel with the member in this place of the whole party, as a generation stores it. */
export function packParcel(place: u32, generation: u32, into: Parcel): bool {
  memory.fill(changetype<usize>(into), 0, PARCEL_BYTES);
  into.length = <u8>BARE_PARCEL_LENGTH;
  into.generation = <u8>generation;
  into.isJapanese = <u8>isJapanese(cartridge.layout);
  into.isEgg = <u8>wholeParty.isEgg(place);
  memory.fill(into.trainerName, <u8>END_OF_NAME, 2 * LONGEST_NAME);
  memory.copy(into.trainerName, wholeParty.trainerName(place), wholeParty.nameBytes);
  memory.copy(into.nickname, wholeParty.nickname(place), wholeParty.nameBytes);
  return isPossibleCreature(wholeParty, place) && packRecord(place, into) && mayLeave(place, generation);
}

/** Whether `guest` may take the place of a member or, with `NO_PLACE`, join the party. */
export function mayExchange(place: u32, generation: u32): bool {
  if (place === NO_PLACE) return !wholeParty.isFull || refuseTrade(Word.TradeNoRoom);
  let isAnyStanding = guest.record(0).hp > 0;
  for (let other: u32 = 0; other < wholeParty.count; other++) {
    if (stays(other, place) && wholeParty.record(other).hp > 0) isAnyStanding = true;
  }
  return isAnyStanding ? mayLeave(place, generation) : refuseTrade(Word.TradeNobodyStanding);
}

function noteBorrowedMoves(): void {
  let moves: u32 = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    const move = guest.record(0).moves[slot];
    if (!staysKnown(move, NO_PLACE)) moves = (moves << 8) | move;
  }
  tradeLock.borrowedMoves = moves;
  tradeLock.borrowedAt = playTimeOf(savePath, cartridge.layout);
}

/** Quirk: HP rises with its maximum even from 0, so this evolution revives. */
function evolveNewcomer(slot: u32, species: u32): void {
  const record = party.record(slot);
  const missingHp = record.stats[0] - record.hp;
  evolve(slot, species);
  record.hp = record.stats[0] - missingHp;
}

/** The party closes up and `guest` goes last. Returns what it has evolved into, or 0. */
export function exchangeForGuest(place: u32, generation: u32): u32 {
  party.passOverUnsound();
  noteBorrowedMoves();
  if (place !== NO_PLACE) {
    seeOff(place);
    wholeParty.remove(place);
  }
  const last = wholeParty.count;
  wholeParty.insert(last);
  wholeParty.copy(last, guest, 0);
  party.passOverUnsound();
  if (guest.isEgg(0)) return 0;
  const record = wholeParty.record(last);
  markOwned(record.species, record.dvs);
  const species = spendOnTradeEvolution(record, generation);
  if (species !== 0) evolveNewcomer(party.count - 1, species);
  return species;
}
