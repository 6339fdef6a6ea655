// The toolkit on a sample menu, and the battle screen over a battle that a test has set up. Simple plays every side
// but the viewer's.

import { itemAction } from "../../assembly/battle/action";
import { NOBODY } from "../../assembly/battle/ending";
import { setFeatures } from "../../assembly/core/board";
import { untilNextWake } from "../../assembly/core/timers";
import { ItemId } from "../../assembly/generated/rules";
import { Word } from "../../assembly/generated/wording";
import { Key } from "../../assembly/platform";
import { memberOf } from "../../assembly/rules/state";
import { SPECIES_COUNT } from "../../assembly/rules/tables";
import { pickAction } from "../../assembly/rules/tactics";
import { playTurn } from "../../assembly/rules/turn";
import { battleView, viewOf } from "../../assembly/rules/view";
import { loadSettings } from "../../assembly/store/settings";
import {
  askAction,
  battleOptions,
  chooseAction,
  closeBattle,
  openBattle,
  playEvents,
  showHealth,
  showLine,
  showWaiting,
} from "../../assembly/ui/battle";
import {
  askText,
  blank,
  chosen,
  detail,
  entry,
  list,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
  typed,
} from "../../assembly/ui/kit";
import { setGridSize } from "../../assembly/ui/kit/grid";
import { render } from "../../assembly/ui/kit/menu";

export * from "../../assembly/battle";
export { key, tick } from "../../assembly/tallgrass";
export { setCountdown } from "../../assembly/ui/battle";

export function boot(columns: u32, rows: u32, features: u32): u32 {
  setFeatures(features);
  setGridSize(columns, rows);
  loadSettings();
  open(drawHome, menuKey);
  return redraw();
}

export function redraw(): u32 {
  render();
  return untilNextWake();
}

function drawHome(): void {
  title(say(Word.GameName));
  entry(say(Word.Ok), askName);
  for (let copy = 0; copy < 4; copy++) paragraph(say(Word.AboutText));
  list(SPECIES_COUNT, speciesRow);
}

function speciesRow(index: u32): void {
  entry(say(Word.SpeciesNames + index + 1), tellChosen, index + 1);
  detail(say(Word.DexNumber, index + 1));
}

function tellChosen(): void {
  tell(say(Word.SpeciesNames + chosen()));
}

function askName(): void {
  askText(Word.About, blank(), 5, tellTyped);
}

function tellTyped(): void {
  tell(typed());
}

export function tellNumber(value: u32): void {
  tell(say(Word.DexNumber, value));
}

function drawRound(): void {
  title(say(Word.About));
}

/** A screen that opens itself on any key but Back. */
export function openRound(): void {
  open(drawRound, (key: u32): void => (key === Key.Back ? menuKey(key) : openRound()));
}

export function present(viewer: u32, unverified: bool): void {
  openBattle(viewer, say(Word.About));
  battleOptions.unverified = unverified;
  battleOptions.watching = viewer === NOBODY;
  battleOptions.onLeave = closeBattle;
  battleOptions.onBag = throwBall;
  playEvents(nextTurn);
}

export function withdrawQuestion(): void {
  showWaiting(say(Word.Ok));
}

export function showLongLine(): void {
  showLine(say(Word.DifficultyHelp), nextTurn);
}

/** As a client that is only told the result does. */
export function tellOwnHp(hp: u16): void {
  memberOf(0, viewOf(0).activeSlot).hp = hp;
  showHealth(nextTurn);
}

function throwBall(): void {
  chooseAction(itemAction(ItemId.PokeBall, 0, 0));
}

function nextTurn(): void {
  if (battleView.isOver) closeBattle();
  else if (battleOptions.watching) play(0);
  else askAction(play);
}

function actionOf(side: u32, viewersAction: u32): u32 {
  return side === battleOptions.viewer ? viewersAction : pickAction(side);
}

function play(action: u32): void {
  if (playTurn(actionOf(0, action), actionOf(1, action))) unreachable();
  playEvents(nextTurn);
}
