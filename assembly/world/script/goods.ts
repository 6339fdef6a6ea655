// The commands and routines for items, money and coins.

import { Ram, Rom, RomScript, RomText, Routine } from "../addresses";
import { carryOn, speak } from "../ask";
import { DailyBit } from "../facts";
import { Saved } from "../fields";
import { setEvent } from "../flags";
import { carried, compartmentOf, credit, moneyIn, pcPocket, receiveItem, surrenderItem } from "../pack";
import { nearPointer, romByte } from "../rom";
import { savedAt, savedBit, setSavedBit } from "../saved";
import { script, world } from "../state";
import { fillBuffer, nameItem } from "../text/names";
import { setWork, work } from "../work";
import {
  callScript,
  jumpTo,
  nextByte,
  nextOrValue,
  nextShort,
  nextWide,
  onCommand,
  onRoutine,
  onSpecial,
  setTruth,
  setValue,
} from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";
import { nextVariable } from "./variables";

const FROM_VALUE: u32 = 0xff;
const FRUIT_TREE_BYTES: u32 = 4;

let fruitTree: u32 = 0;

function give(item: u32, amount: u32): void {
  world.item = <u8>item;
  setTruth(receiveItem(item, amount));
}

function giveWithWords(item: u32, amount: u32): void {
  give(item, amount);
  fillBuffer(Ram.Buffer4, nameItem(item));
  callScript(RomScript.GiveItem);
}

function speakOfPocket(text: u32): void {
  fillBuffer(Ram.Buffer3, nearPointer(Rom.PocketNames + 2 * ((compartmentOf(world.item) - 1) & 3)));
  nameItem(world.item);
  speak(text);
}

function nextAccount(): Saved {
  return nextByte() === 0 ? Saved.Money : Saved.MothersMoney;
}

/** 0 for more, 1 for just so much, and 2 for less. */
function compare(account: Saved, amount: u32): void {
  setValue(u32(moneyIn(account) <= amount) + u32(moneyIn(account) < amount));
}

onCommand(Opcode.GiveItem, (): void => give(nextOrValue(FROM_VALUE), nextByte()));
onCommand(Opcode.VerboseGiveItem, (): void => giveWithWords(nextOrValue(FROM_VALUE), nextByte()));
onCommand(Opcode.VerboseGiveItemVar, (): void => giveWithWords(nextOrValue(FROM_VALUE), load<u8>(nextVariable())));
onRoutine(Routine.GiveItemScriptDummyFunction, carryOn);
onCommand(Opcode.TakeItem, (): void => {
  world.item = <u8>nextByte();
  setTruth(surrenderItem(world.item, nextByte()));
});
onCommand(Opcode.CheckItem, (): void => {
  world.item = <u8>nextByte();
  setTruth(carried(world.item) > 0);
});
onSpecial(Special.UnusedFindItemInPCOrBag, (): void =>
  setTruth(pcPocket().amountOf(script.value) + carried(script.value) > 0),
);
onCommand(Opcode.ItemNotify, (): void => speakOfPocket(RomText.PutItemInPocket));
onCommand(Opcode.PocketIsFull, (): void => speakOfPocket(RomText.PocketIsFull));

onCommand(Opcode.GiveMoney, (): void => credit(nextAccount(), nextWide(3)));
onCommand(Opcode.TakeMoney, (): void => credit(nextAccount(), -nextWide(3)));
onCommand(Opcode.CheckMoney, (): void => compare(nextAccount(), nextWide(3)));
onCommand(Opcode.GiveCoins, (): void => credit(Saved.Coins, nextShort()));
onCommand(Opcode.TakeCoins, (): void => credit(Saved.Coins, -nextShort()));
onCommand(Opcode.CheckCoins, (): void => compare(Saved.Coins, nextShort()));

onRoutine(Routine.FindItemInBallScriptTryReceiveItem, (): void => {
  fillBuffer(Ram.Buffer3, nameItem(work(Ram.BallItem)));
  give(work(Ram.BallItem), work(Ram.BallItem + 1));
});
onRoutine(Routine.SetMemEvent, (): void => setEvent(work(Ram.HiddenItem) | (work(Ram.HiddenItem + 1) << 8)));

onCommand(Opcode.FruitTree, (): void => {
  fruitTree = (nextByte() - 1) % (8 * FRUIT_TREE_BYTES);
  jumpTo(RomScript.FruitTree);
});
onRoutine(Routine.GetCurTreeFruit, (): void => setWork(Ram.Fruit, romByte(Rom.Fruit + fruitTree)));
onRoutine(Routine.TryResetFruitTrees, (): void => {
  if (!savedBit(Saved.DailyFlags1, DailyBit.FruitHasGrown)) memory.fill(savedAt(Saved.FruitTrees), 0, FRUIT_TREE_BYTES);
  setSavedBit(Saved.DailyFlags1, DailyBit.FruitHasGrown, true);
});
onRoutine(Routine.CheckFruitTree, (): void => setTruth(savedBit(Saved.FruitTrees, fruitTree)));
onRoutine(Routine.PickedFruitTree, (): void => setSavedBit(Saved.FruitTrees, fruitTree, true));
