// Buying and selling: the choice of either, of an item, and of how many.

import { Bytes } from "../../core/arrays";
import { Text } from "../../core/text";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { buy, mostToBuy, mostToSell, offerFor, refusalToBuy, refusalToSell, sell, stockCount } from "../../league/shop";
import { Key } from "../../platform";
import { moveOfMachine } from "../../rules/machines";
import { amountOf, bagCount, bagItem, MOST_BAG_SLOTS, money, pocketedMachines, safeRoomFor } from "../../rules/save";
import { isIrreplaceable, priceOf, Ware } from "../../rules/shop";
import {
  askDefaultNo,
  chosen,
  close,
  detail,
  entry,
  gap,
  hint,
  line,
  list,
  menuKey,
  open,
  paragraph,
  say,
  title,
  titleNote,
} from "../kit";
import { commitThen } from "../save/saving";
import { checkAllowed } from "./names";
import { ableMembers, moveHint } from "./pupils";

const MOST_AT_ONCE: u32 = 99;

const sellable: Bytes = changetype<Bytes>(memory.data(MOST_BAG_SLOTS));
let sellableCount: u32 = 0;
let isSelling: bool = false;
let item: u32 = 0;
let amount: i32 = 0;

export function openShop(): void {
  open(drawDoor, menuKey);
}

function titleWithMoney(text: Text): void {
  title(text);
  titleNote(say(Word.Money, money()));
}

function drawDoor(): void {
  titleWithMoney(say(Word.ShopMenu));
  entry(say(Word.ShopBuy), openWares, 0);
  entry(say(Word.ShopSell), openWares, 1);
  gap();
  paragraph(say(Word.ShopHelp), Colour.Slate);
}

function findSellable(): void {
  sellableCount = 0;
  for (let slot: u32 = 0, end = bagCount() + pocketedMachines(); slot < end; slot++) {
    const id = bagItem(slot);
    if (offerFor(id) > 0) sellable[sellableCount++] = id;
  }
}

function openWares(): void {
  isSelling = chosen() === 1;
  findSellable();
  open(drawWares, menuKey);
}

function unitPrice(id: u32): u32 {
  return isSelling ? offerFor(id) : priceOf(<u8>id);
}

function drawWare(id: u32): void {
  const price = unitPrice(id);
  const isOpen = isSelling || (price <= money() && safeRoomFor(id) > 0);
  entry(say(Word.ItemNames + id), openDeal, id, isOpen ? Colour.Night : Colour.Mist);
  detail(say(Word.Money, price));
}

function drawListed(index: u32): void {
  drawWare(isSelling ? sellable[index] : Ware.at(index).item);
}

function drawWares(): void {
  const count = isSelling ? sellableCount : stockCount();
  titleWithMoney(say(isSelling ? Word.ShopSell : Word.ShopBuy));
  list(count, drawListed);
  if (count === 0) paragraph(say(Word.NothingToSell), Colour.Slate);
  else hint(say(Word.InBag, amountOf(chosen())));
}

function openDeal(): void {
  item = chosen();
  amount = 1;
  if (checkAllowed(isSelling ? refusalToSell(item, 1) : refusalToBuy(item, 1))) open(drawDeal, dealKey);
}

/** For what is known to be in stock and affordable. */
export function openPurchase(id: u32, count: u32): void {
  isSelling = false;
  item = id;
  amount = count;
  open(drawDeal, dealKey);
}

function drawDeal(): void {
  titleWithMoney(say(Word.ItemNames + item));
  const move = moveOfMachine(item);
  if (move !== 0) {
    paragraph(moveHint(move), Colour.Forest);
    line(say(Word.AbleMembers, popcnt(ableMembers(move))), Colour.Slate);
  }
  line(say(Word.InBag, amountOf(item)), Colour.Slate);
  gap();
  entry(say(isSelling ? Word.SellSome : Word.BuySome, amount, amount * unitPrice(item)), confirmDeal);
  gap();
  paragraph(say(Word.AmountHelp), Colour.Slate);
}

function changeAmount(step: i32): void {
  const most = min(isSelling ? mostToSell(item) : mostToBuy(item), MOST_AT_ONCE);
  amount = max(min<i32>(amount + step, most), 1);
}

function dealKey(key: u32): void {
  if (key === Key.Up || key === Key.Down) changeAmount(key === Key.Up ? 1 : -1);
  else if (key === Key.Left || key === Key.Right) changeAmount(key === Key.Right ? 10 : -10);
  else menuKey(key);
}

function confirmDeal(): void {
  if (isSelling && isIrreplaceable(item)) askDefaultNo(say(Word.SellForGood, item), completeDeal);
  else completeDeal();
}

function completeDeal(): void {
  close();
  if (checkAllowed(isSelling ? sell(item, amount) : buy(item, amount))) commitThen(findSellable);
}
