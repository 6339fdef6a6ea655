// The commands for texts, their buffers and menus.

import { Word } from "../../generated/wording";
import { money } from "../../rules/save";
import { dressHero } from "../actors/sprites";
import { Ram, RomScript } from "../addresses";
import {
  Ask,
  addOption,
  askFor,
  beginOptions,
  carryOn,
  closeDialogue,
  optionCount,
  reply,
  request,
  speak,
  Topic,
} from "../ask";
import { Saved } from "../fields";
import { MapField, map, mapField } from "../map";
import { refuseScript } from "../refusal";
import { farPointer, nearPointer, romByte } from "../rom";
import { savedWide } from "../saved";
import { Purse, stage } from "../stage";
import { script } from "../state";
import { showString } from "../text/letters";
import {
  BUFFER_BYTES,
  fillBuffer,
  nameFoe,
  nameItem,
  nameLandmark,
  nameMove,
  nameSpecies,
  nameTrainerClass,
  nthString,
  spellNumber,
} from "../text/names";
import { locate, workAt } from "../work";
import { jumpTo, nextByte, nextFar, nextNear, nextOrValue, nextShort, onCommand, onSpecial, setValue } from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const enum MenuHeader {
  Data = 5,
  Cursor = 7,
}

const enum NameKind {
  Species = 1,
  Move,
  Item = 4,
  TrainerClass = 7,
}

const BUFFER_COUNT: u32 = 3;
const CANNOT_CANCEL: u32 = 1;
const REPEATS: u32 = 0xffff;

let menuHeader: u32 = 0;

/** Scripts count from the third. */
function nextBuffer(): u32 {
  const number = nextByte();
  return Ram.Buffer3 + (number < BUFFER_COUNT ? number : 0) * BUFFER_BYTES;
}

function putName(place: u32): void {
  fillBuffer(nextBuffer(), place);
}

function putNumber(value: u32): void {
  spellNumber(value, workAt(nextBuffer()));
}

function jumpToText(text: u32, teller: u32): void {
  script.text = text;
  jumpTo(teller);
}

function takeReply(): void {
  setValue(reply);
}

/** A grid is offered as a list, row by row. */
function offerMenu(isGrid: bool): void {
  const data = nearPointer(menuHeader + MenuHeader.Data);
  const size = romByte(data + 1);
  const strings = isGrid ? farPointer(data + 3) : data + 2;
  beginOptions(Topic.None, max<u32>(romByte(menuHeader + MenuHeader.Cursor), 1));
  const count = isGrid ? (size >> 4) * (size & 15) : size;
  for (let index: u32 = 0; index < count; index++) showString(nthString(strings, index), addOption().label);
  request.canCancel = (romByte(data) & CANNOT_CANCEL) === 0 || optionCount === 0;
  askFor(Ask.Choice, takeReply);
}

function awaitKey(): void {
  askFor(Ask.Key);
}

// The box opens with its first text.
onCommand(Opcode.OpenText, carryOn);
onCommand(Opcode.CloseText, (): void => {
  dressHero();
  closeDialogue();
});
onCommand(Opcode.WriteText, (): void => speak(nextNear()));
onCommand(Opcode.FarWriteText, (): void => speak(nextFar()));
onCommand(Opcode.RepeatText, (): void => {
  if (nextShort() === REPEATS) speak(script.text);
});
onCommand(Opcode.JumpText, (): void => jumpToText(nextNear(), RomScript.Tell));
onCommand(Opcode.FarJumpText, (): void => jumpToText(nextFar(), RomScript.Tell));
onCommand(Opcode.JumpTextFacePlayer, (): void => jumpToText(nextNear(), RomScript.FaceAndTell));
onCommand(Opcode.WaitButton, awaitKey);
onCommand(Opcode.PromptButton, awaitKey);
onCommand(Opcode.YesOrNo, (): void => askFor(Ask.YesNo, takeReply));

onCommand(Opcode.LoadMenu, (): void => {
  menuHeader = nextNear();
});
onCommand(Opcode.VerticalMenu, (): void => offerMenu(false));
onCommand(Opcode.GridMenu, (): void => offerMenu(true));
// A menu closes when it is answered.
onCommand(Opcode.CloseWindow, carryOn);
onCommand(Opcode.PokePic, (): void => {
  stage.picture = <u8>nextOrValue(0);
});
onCommand(Opcode.ClosePokePic, (): void => {
  stage.picture = 0;
});

function showPurse(purse: Purse): void {
  stage.purse = <u8>purse;
}

onSpecial(Special.PlaceMoneyTopRight, (): void => showPurse(Purse.Money));
onSpecial(Special.DisplayCoinCaseBalance, (): void => showPurse(Purse.Coins));
onSpecial(Special.DisplayMoneyAndCoinBalance, (): void => showPurse(Purse.Money | Purse.Coins));

onCommand(Opcode.GetMoney, (): void => putNumber(nextByte() === 0 ? money() : savedWide(Saved.MothersMoney, 3)));
onCommand(Opcode.GetCoins, (): void => putNumber(savedWide(Saved.Coins)));
onCommand(Opcode.GetNum, (): void => putNumber(script.value));
onCommand(Opcode.GetMonName, (): void => putName(nameSpecies(nextOrValue(0))));
onCommand(Opcode.GetItemName, (): void => putName(nameItem(nextOrValue(0))));
onCommand(Opcode.GetCurLandmarkName, (): void => putName(nameLandmark(mapField(map.id, MapField.Landmark))));
onCommand(Opcode.GetLandmarkName, (): void => putName(nameLandmark(nextByte())));
onCommand(Opcode.GetTrainerName, (): void => putName(nameFoe(nextByte(), nextByte())));
onCommand(Opcode.GetTrainerClassName, (): void => putName(nameTrainerClass(nextByte())));
onCommand(Opcode.GetString, (): void => putName(locate(script.bank, nextShort())));
onCommand(Opcode.GetName, (): void => {
  const kind: NameKind = nextByte();
  const number = nextByte();
  if (kind === NameKind.Species) putName(nameSpecies(number));
  else if (kind === NameKind.Move) putName(nameMove(number));
  else if (kind === NameKind.Item) putName(nameItem(number));
  else if (kind === NameKind.TrainerClass) putName(nameTrainerClass(number));
  else refuseScript(Word.UnknownCommand, Opcode.GetName);
});
