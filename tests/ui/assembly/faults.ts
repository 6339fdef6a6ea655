// One of each fault that the guarded build is there to catch. Each function stays within its limit up to some argument.

import { TEXT_HEADER, Text } from "../../../assembly/core/text";
import { wakeIn } from "../../../assembly/core/timers";
import { Word } from "../../../assembly/generated/wording";
import { noteReward, RewardKind } from "../../../assembly/league/rewards";
import { battery, clock, fileSize, HashStream, sha256Add } from "../../../assembly/platform";
import { playInBackground } from "../../../assembly/rules/background";
import { BattleOwner, claimBattle, releaseBattle } from "../../../assembly/rules/owner";
import { blank, menuKey, open, say, tell } from "../../../assembly/ui/kit";
import { addPicture, setGridSize } from "../../../assembly/ui/kit/grid";
import { render } from "../../../assembly/ui/kit/menu";
import { openAnother } from "../../../assembly/ui/kit/stack";

const FIVE_BYTES: usize = memory.data(5);
const TABLE: StaticArray<u8> = [1, 2, 3];
const short: Text = Text.over(memory.data(TEXT_HEADER + 4), 4);
let misdeed: u32 = 0;

function nothing(): void {}

export function fillBlock(bytes: u32): void {
  memory.fill(FIVE_BYTES, 0, bytes);
}

export function readTable(index: u32): u32 {
  return TABLE[index];
}

export function keepText(laterTexts: u32): void {
  const kept = say(Word.Ok);
  while (laterTexts-- > 0) blank();
  short.clear().text(kept);
}

export function appendGlyphs(count: u32): void {
  short.clear().mayCut().word(Word.GameName).clear();
  while (count-- > 0) short.glyph(0x21);
}

export function appendBytes(count: u32): void {
  short.clear().bytes(FIVE_BYTES, count);
}

export function appendWord(taken: u32): void {
  short.clear().bytes(FIVE_BYTES, taken).word(Word.Ok);
}

export function pickLine(index: u32): void {
  say(Word.TextSpeeds + index + 1 - 1);
}

export function openDialogs(count: u32): void {
  open(nothing, menuKey);
  while (count-- > 0) tell(say(Word.Ok));
}

export function openScreens(count: u32): void {
  while (count-- > 0) openAnother(nothing, menuKey);
}

export function addPictures(count: u32): void {
  while (count-- > 0) addPicture(0, 0, 1, 1);
}

export function noteRewards(count: u32): void {
  while (count-- > 0) noteReward(RewardKind.Exp, 1);
}

function draw(): void {
  say(Word.DexNumber, clock() + battery());
  if (misdeed === 1) fileSize(FIVE_BYTES, 1);
  if (misdeed === 2) sha256Add(HashStream.Brief, FIVE_BYTES, 1);
  if (misdeed === 3) wakeIn(0, nothing);
}

export function drawWith(which: u32): void {
  misdeed = which;
  setGridSize(25, 8);
  open(draw, menuKey);
  render();
}

export function claimFromDuel(owner: BattleOwner): void {
  claimBattle(BattleOwner.Duel);
  releaseBattle(BattleOwner.Replay);
  playInBackground((): void => claimBattle(BattleOwner.Climb));
  claimBattle(owner);
}
