// A trade between two saves on one card. They share one file, and take turns at being open: side 0 offers, side 1
// answers, consents and locks, side 0 consents and swaps, and side 1 swaps.
import { LONGEST_PATH, ownPath, Path } from "../../core/path";
import { FileName } from "../../generated/wording";
import { unpackParcel } from "../../rules/trade";
import { drawId } from "../../session/keys";
import { erase, hashPath, read, readNumber, sizeOf, sync, takeError, write } from "../../store/card";
import { savePath } from "../../store/open-save";
import { STORED_PATH_BYTES, TRADE_BYTES, TradeStage, tradeFile } from "./record";
import { clearTrade, endTrade, enterStage, isCardWilling, isFairTrade, packOwn } from "./stages";
import { TradeEnding, talk, trade } from "./state";

/** The other save's. It is empty if the trade's file does not tell. */
export const otherSavePath: Path = changetype<Path>(memory.data(STORED_PATH_BYTES, 2));

/** Names the trade in which a save that has promised nothing is due to act. */
function summonsFile(): Path {
  return ownPath.clear().word(FileName.TradeSummonsFile);
}

/** Before the other save is opened. */
export function summonOtherSave(): bool {
  write(summonsFile(), 0, trade.idBytes, sizeof<u32>());
  sync();
  return isCardWilling(takeError());
}

/** Offers the member in this place of the whole party to the save at `otherSavePath`. */
export function offerToSave(place: u32, generation: u32): bool {
  clearTrade(0);
  if (!packOwn(place, generation)) return false;
  drawId(trade);
  trade.own.home = hashPath(savePath);
  trade.other.home = hashPath(otherSavePath);
  trade.marks.stage = <u8>TradeStage.Offered;
  trade.store();
  write(tradeFile(trade.number), TRADE_BYTES, changetype<usize>(savePath), STORED_PATH_BYTES);
  write(tradeFile(trade.number), TRADE_BYTES + STORED_PATH_BYTES, changetype<usize>(otherSavePath), STORED_PATH_BYTES);
  trade.marks.stage = <u8>TradeStage.None;
  return summonOtherSave();
}

export function recallOtherSave(): void {
  const offset = TRADE_BYTES + (trade.side ^ 1) * STORED_PATH_BYTES;
  read(tradeFile(trade.number), offset, changetype<usize>(otherSavePath), STORED_PATH_BYTES);
  takeError();
  if (<i32>otherSavePath.length > LONGEST_PATH || hashPath(otherSavePath) !== trade.other.home) otherSavePath.clear();
}

function takeTurn(): void {
  // Side 0's offer stands for its consent until it has seen the answer, and can then still call the trade off.
  talk.peerStage = trade.side === 0 ? TradeStage.Locked : TradeStage.Consented;
  trade.marks.stage = <u8>TradeStage.Invited;
  if (trade.side === 0 ? !isFairTrade() : !unpackParcel(trade.other.parcel)) endTrade(TradeEnding.Unfit);
  else enterStage(trade.side === 0 ? TradeStage.Shown : TradeStage.Invited);
}

/** For a save that has just been opened and has promised nothing. True if the other save has yet to swap. */
export function obeySummons(): bool {
  clearTrade(0);
  const isFound = sizeOf(summonsFile()) >= 0 && trade.load(readNumber(summonsFile(), 0, sizeof<u32>()));
  const stage = isFound && trade.isOnOneCard ? trade.stage : TradeStage.None;
  trade.side = <u8>(stage === TradeStage.Offered);
  const isOurs = stage !== TradeStage.None && trade.own.home === hashPath(savePath);
  if (stage === TradeStage.Offered && !isOurs) erase(tradeFile(trade.number));
  if (stage !== TradeStage.Locked) erase(summonsFile());
  takeError();
  if (isOurs) recallOtherSave();
  if (isOurs && (stage === TradeStage.Offered || stage === TradeStage.Locked)) takeTurn();
  else clearTrade(0);
  return isOurs && stage === TradeStage.Done && otherSavePath.length > 0;
}
