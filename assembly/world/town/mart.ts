// The five kinds of shop.

import { Word } from "../../generated/wording";
import { Ram, Rom, RomText } from "../addresses";
import {
  Ask,
  addOption,
  addOptions,
  askAmount,
  askEither,
  askOption,
  beginOptions,
  chosenSubject,
  confirm,
  hideDialogue,
  reply,
  speak,
  Topic,
} from "../ask";
import { DailyBit, StatusBit } from "../facts";
import { Saved } from "../fields";
import { hasStatus } from "../flags";
import { canPartWith, carried, credit, listPrice, moneyIn, receiveItem, surrenderItem } from "../pack";
import { nearPointer, romByte, romShort } from "../rom";
import { setSavedBit } from "../saved";
import { nextByte, nextShort, onCommand } from "../script/machine";
import { Opcode } from "../script/opcodes";
import { Purse, stage } from "../stage";
import { world } from "../state";
import { showString } from "../text/letters";
import { fillBuffer, nameItem } from "../text/names";
import { Deed, noteDeed } from "../witness";
import { setWideWork, setWork, work } from "../work";

const enum Shop {
  Mart,
  Herbs,
  Bargains,
  Pharmacy,
  RooftopSale,
}

/** Each kind of shop has its own words for these. */
const enum Remark {
  HowMany,
  Price,
  NoMoney,
  NoRoom,
  Thanks,
  SoldOut,
}

const MART_COUNT: u32 = 34;
const MOST_WARES: u32 = 16;
export const MOST_IN_DEAL: u32 = 99;

let shop: Shop = Shop.Mart;
/** A count, and then the items. Where prices are the shop's own, each has its price after it. */
let wares: u32 = 0;
let ware: u32 = 0;
/** A bit for each ware. */
let bought: u32 = 0;
let total: u32 = 0;

function hasOwnPrices(): bool {
  return shop === Shop.Bargains || shop === Shop.RooftopSale;
}

function wareAt(index: u32): u32 {
  return wares + 1 + index * (hasOwnPrices() ? 3 : 1);
}

function priceAt(index: u32): u32 {
  return hasOwnPrices() ? romShort(wareAt(index) + 1) : listPrice(romByte(wareAt(index)));
}

function remark(which: Remark): u32 {
  return nearPointer(nearPointer(Rom.ShopRemarks + 3 * shop) + 2 * which);
}

/** Readies the buffers for a text about so many of `world.item`. */
export function nameAmount(amount: u32): void {
  setWork(Ram.Amount, amount);
  fillBuffer(Ram.Buffer2, nameItem(world.item));
}

function nameDeal(amount: u32, price: u32): void {
  total = price;
  nameAmount(amount);
  setWideWork(Ram.Price, price, 3);
}

function sayAndBrowse(which: Remark): void {
  speak(remark(which), browse);
}

function pay(): void {
  if (moneyIn(Saved.Money) < total) sayAndBrowse(Remark.NoMoney);
  else if (!receiveItem(world.item, work(Ram.Amount))) sayAndBrowse(Remark.NoRoom);
  else {
    bought |= 1 << ware;
    credit(Saved.Money, -total);
    sayAndBrowse(Remark.Thanks);
  }
}

function quote(amount: u32): void {
  nameDeal(amount, amount * priceAt(ware));
  confirm(remark(Remark.Price), pay, browse);
}

function pickWare(): void {
  ware = reply - 1;
  world.item = <u8>chosenSubject();
  if (shop !== Shop.Bargains)
    speak(remark(Remark.HowMany), (): void =>
      askAmount(Topic.Items, MOST_IN_DEAL, priceAt(ware), (): void => quote(reply), browse),
    );
  else if ((bought >> ware) & 1) sayAndBrowse(Remark.SoldOut);
  else quote(1);
}

function browse(): void {
  beginOptions(Topic.Wares, ware + 1);
  for (let index: u32 = 0; index < min(romByte(wares), MOST_WARES); index++) {
    const option = addOption(romByte(wareAt(index)));
    showString(nameItem(option.subject), option.label);
    option.detail.say(Word.SumOfMoney, priceAt(index));
  }
  hideDialogue((): void => askOption(pickWare, shop === Shop.Mart ? offerMore : leave));
}

function sell(): void {
  credit(Saved.Money, total);
  surrenderItem(world.item, work(Ram.Amount));
  speak(RomText.MartBought, chooseToSell);
}

function bid(): void {
  nameDeal(reply, (reply * listPrice(world.item)) >> 1);
  confirm(RomText.MartSellPrice, sell, chooseToSell);
}

function askHowManyToSell(): void {
  askAmount(Topic.Items, min(carried(world.item), MOST_IN_DEAL), listPrice(world.item) >> 1, bid, chooseToSell);
}

function appraise(): void {
  world.item = <u8>reply;
  if (canPartWith(world.item) && carried(world.item) > 0) speak(RomText.MartSellHowMany, askHowManyToSell);
  else speak(RomText.MartCantBuy, chooseToSell);
}

function chooseToSell(): void {
  askEither(Ask.Item, appraise, offerMore);
}

function serve(): void {
  ware = 0;
  beginOptions();
  addOptions(Word.MartServices, 3);
  askOption((): void => (reply === 1 ? browse() : reply === 2 ? chooseToSell() : leave()), leave);
}

function offerMore(): void {
  speak(RomText.MartAskMore, serve);
}

function leave(): void {
  stage.purse = 0;
  if (shop === Shop.Bargains && bought !== 0) setSavedBit(Saved.DailyFlags1, DailyBit.Bargained, true);
  let farewell = RomText.MartComeAgain;
  if (shop === Shop.Herbs) farewell = RomText.HerbalLadyComeAgain;
  if (shop === Shop.Bargains) farewell = RomText.BargainShopComeAgain;
  if (shop === Shop.Pharmacy) farewell = RomText.PharmacyComeAgain;
  speak(farewell);
}

function greeting(): u32 {
  if (shop === Shop.Herbs) return RomText.HerbShopLadyIntro;
  if (shop === Shop.Bargains) return RomText.BargainShopIntro;
  return shop === Shop.Pharmacy ? RomText.PharmacyIntro : RomText.MartWelcome;
}

onCommand(Opcode.PokeMart, (): void => {
  noteDeed(Deed.Command, Opcode.PokeMart);
  shop = min<u32>(nextByte(), Shop.RooftopSale);
  const number = nextShort();
  wares = number < MART_COUNT ? nearPointer(Rom.Marts + 2 * number) : Rom.DefaultMart;
  if (shop === Shop.Bargains) wares = Rom.Bargains;
  if (shop === Shop.RooftopSale) wares = hasStatus(StatusBit.Champion) ? Rom.LaterRooftopSale : Rom.RooftopSale;
  ware = bought = 0;
  stage.purse = <u8>Purse.Money;
  speak(greeting(), shop === Shop.Mart ? serve : browse);
});
