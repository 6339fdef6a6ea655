// The battle screen, for every kind of battle. Its caller runs the rules and tells it, one step at a time, what to show
// or ask. Each step replaces the one before, and calls back in a later tick or key.

import { Text } from "../core/text";
import { Task } from "../core/timers";
import { Colour } from "../generated/display";
import { Word } from "../generated/wording";
import { Key } from "../platform";
import { appendName } from "../rules/narration";
import { GENERATION } from "../rules/party";
import { viewOf } from "../rules/view";
import { drawBanner, setCountdown } from "./battle/banner";
import {
  ActionTaker,
  isAuto,
  isPlayersTurn,
  mustReplace,
  putQuestion,
  setAuto,
  withdrawQuestion,
} from "./battle/choice";
import { commandKey, drawCommands, resetCommands } from "./battle/commands";
import { dropExpBar } from "./battle/exp-bar";
import { drawField, drawRoomyExpBar, panelRow } from "./battle/field";
import { closeInfo } from "./battle/info";
import { closeMoves } from "./battle/moves";
import { closePartyList, openSwitch } from "./battle/party-list";
import {
  attachPlayback,
  CAPTION_LINES,
  caption,
  captionWidth,
  isPlaying,
  screenfulStart,
  setCaption,
  skipBeat,
  startEvents,
  startLine,
  stopPlayback,
} from "./battle/playback";
import { BattleOptions, battleOptions, clearScene, finishBars, syncScene } from "./battle/scene";
import { blank, closeFrom, isOnTop, isOpen, open, roomy, say } from "./kit";
import { columns, fill, put, putGlyphs, putRight, rows, strongStyle, style } from "./kit/grid";
import { isAutoKey } from "./kit/keys";
import { lineEnd, nextLine } from "./kit/words";

export { setCountdown } from "./battle/banner";
export { answer as chooseAction } from "./battle/choice";
export { LEVEL_STEPS, showGrowth } from "./battle/exp-bar";
export { pickFighter } from "./battle/party-list";
export { battleOptions } from "./battle/scene";
export { chosenMember } from "./member-list";

const PROMPT_COLUMNS: i32 = 12;

/** Call it once both parties are in the engine, and then set `battleOptions`. */
export function openBattle(viewer: u32, heading: Text): void {
  memory.fill(changetype<usize>(battleOptions), 0, offsetof<BattleOptions>());
  battleOptions.viewer = viewer;
  battleOptions.heading.clear().text(heading);
  battleOptions.note.clear();
  closeBattle();
  open(draw, key);
  attachPlayback(draw);
  clearScene();
}

/** Also closes whatever lies over it. */
export function closeBattle(): void {
  interrupt();
  setAuto(false);
  setCountdown(0);
  dropExpBar();
  closeFrom(draw);
}

export function isBattleOpen(): bool {
  return isOpen(draw);
}

function interrupt(): void {
  withdrawQuestion();
  stopPlayback();
  closeMoves();
  closePartyList();
  if (GENERATION > 1) closeInfo();
}

function rest(): void {
  interrupt();
  syncScene();
  finishBars();
}

/** Plays the events of the last `startBattle` or `playTurn`. */
export function playEvents(next: Task): void {
  interrupt();
  startEvents(next);
}

/** It stays for as long as if it had `moreGlyphs` more, for what is to be read beside it. */
export function showLine(text: Text, next: Task, moreGlyphs: u32 = 0): void {
  interrupt();
  startLine(text, next, moreGlyphs);
}

/** Moves the bars to where the engine's state has them. */
export function showHealth(next: Task): void {
  showLine(blank(), next);
}

/** Shows a line until the next step. */
export function showWaiting(text: Text): void {
  rest();
  setCaption(text);
}

/** Gets a legal action from the player or from auto-battle, which may use the search meanwhile. */
export function askAction(chosen: ActionTaker): void {
  rest();
  resetCommands();
  putQuestion(chosen);
  if (isPlayersTurn() && isOnTop(draw) && mustReplace()) openSwitch();
}

function drawCaption(row: i32, look: u32): void {
  const text = caption();
  let start = screenfulStart;
  for (let line = 0; line < CAPTION_LINES; line++) {
    const end = lineEnd(text, start, captionWidth());
    putGlyphs(2 * <i32>roomy, row + line, text.start + start, end - start, look);
    start = nextLine(text, end);
  }
}

function drawPrompt(row: i32): void {
  const side = battleOptions.viewer;
  const look = style(Colour.Mist, Colour.Night);
  put(2, row, say(mustReplace() ? Word.Replace : Word.YourMove), look);
  put(2, row + 1, appendName(side, viewOf(side).activeSlot, blank()), look, PROMPT_COLUMNS);
}

function backHint(): u32 {
  if (isAuto) return Word.BackStopsAuto;
  return leavesOnBack() ? Word.BackLeaves : Word.None;
}

function draw(): void {
  const top = panelRow();
  const look = roomy || isPlayersTurn() ? style(Colour.Paper, Colour.Night) : strongStyle(Colour.Paper, Colour.Night);
  drawField();
  drawBanner();
  const overlay = battleOptions.overlay;
  if (overlay) overlay();
  fill(0, top, columns, rows - top, look);
  if (roomy) drawRoomyExpBar();
  if (isPlayersTurn()) {
    if (roomy) drawPrompt(top + 1);
    drawCommands();
  } else {
    drawCaption(top + <i32>roomy, look);
    if (roomy) putRight(columns - 1, rows - 1, say(backHint()), style(Colour.Mist, Colour.Night));
  }
}

function leavesOnBack(): bool {
  return battleOptions.onLeave !== null && (battleOptions.watching || !isPlaying());
}

function key(key: u32): void {
  const onLeave = battleOptions.onLeave;
  if (isPlayersTurn()) commandKey(key);
  else if (isAuto && (key === Key.Back || isAutoKey(key))) setAuto(false);
  else if (isAutoKey(key) && !battleOptions.watching) setAuto(true);
  else if (key === Key.Back && leavesOnBack() && onLeave) onLeave();
  else if (isPlaying()) skipBeat();
}
