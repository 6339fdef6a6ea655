// The first menu of a turn, in two rows.
import { Action, MOVE_ACTIONS } from "../../battle/action";
import { Colour, Glyph } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { GENERATION } from "../../rules/party";
import { askDefaultNo, blank, cycle, roomy, say } from "../kit";
import { columns, fill, put, rows, SPACE, strongStyle, style } from "../kit/grid";
import { isAutoKey } from "../kit/keys";
import { answer, isAsking, mayTake, mustReplace, setAuto } from "./choice";
import { openInfo } from "./info";
import { openMoves } from "./moves";
import { openSwitch } from "./party-list";
import { battleOptions } from "./scene";

/** Down each column in turn. Bag is last, since some battles lack it. */
const enum Command {
  Fight,
  Party,
  Auto,
  Leave,
  Bag,
}

const ROWS: u32 = 2;
const COLUMNS: i32 = 3;
const COMMAND_WIDTH: i32 = 8;

let cursor: u32 = Command.Fight;

export function resetCommands(): void {
  cursor = Command.Fight;
}

/** From Generation 2 on, Info comes after the last `Command` that the battle has. */
function count(): u32 {
  return (battleOptions.onBag && mayTake(1 << Action.Item) ? Command.Bag + 1 : Command.Bag) + <u32>(GENERATION > 1);
}

function wordOf(command: u32): u32 {
  if (GENERATION > 1) {
    if (command === count() - 1) return Word.FieldCommand;
  }
  return command === Command.Leave && mayTake(1 << Action.Run) ? Word.RunCommand : Word.Commands + command;
}

export function drawCommands(): void {
  const left = columns - 1 - COLUMNS * COMMAND_WIDTH;
  const top = rows - ROWS - <i32>roomy;
  for (let command: u32 = 0; command < count(); command++) {
    const isChosen = command === cursor;
    const look = isChosen ? strongStyle(Colour.Night, Colour.Yellow) : style(Colour.Paper, Colour.Night);
    const column = left + COMMAND_WIDTH * (command / ROWS);
    const label = blank().glyph(isChosen ? Glyph.Cursor : SPACE);
    fill(column, top + (command % ROWS), COMMAND_WIDTH, 1, look);
    put(column, top + (command % ROWS), label.word(wordOf(command)), look);
  }
}

function fight(): void {
  if (mustReplace()) openSwitch();
  else if (mayTake(MOVE_ACTIONS)) openMoves();
  else if (mayTake(1 << Action.Fight)) answer(Action.Fight);
  else if (mayTake(1 << Action.Struggle)) answer(Action.Struggle);
  else openMoves();
}

function leave(): void {
  if (mayTake(1 << Action.Run)) answer(Action.Run);
  else askDefaultNo(say(Word.ReallyForfeit), forfeit);
}

/** The turn timer may have run out while the player thought about it. */
function forfeit(): void {
  const onLeave = battleOptions.onLeave;
  if (isAsking()) answer(Action.Forfeit);
  else if (onLeave) onLeave();
}

function run(command: u32): void {
  const onBag = battleOptions.onBag;
  cursor = command;
  if (command === Command.Fight) fight();
  else if (command === Command.Party) openSwitch();
  else if (command === Command.Auto) setAuto(true);
  else if (command === Command.Leave) leave();
  else if (GENERATION > 1 ? command === count() - 1 : false) openInfo();
  else if (onBag) onBag();
}

/** On a keyboard, a command's first letter runs it. Auto's never comes here, since it moves left. */
function runShortCut(key: u32): void {
  for (let command: u32 = 0; command < count(); command++) {
    if (command !== Command.Leave && (say(wordOf(command)).glyphs[0] | SPACE) === (key | SPACE)) run(command);
  }
}

export function commandKey(key: u32): void {
  if (key === Key.Down || key === Key.Up) cursor = cycle(cursor, key === Key.Up ? -1 : 1, count());
  else if (key === Key.Right) cursor = min(cursor + ROWS, count() - 1);
  else if (key === Key.Left) cursor -= cursor >= ROWS ? ROWS : 0;
  else if (key === Key.Back) cursor = Command.Leave;
  else if (key === Key.Confirm) run(cursor);
  else if (isAutoKey(key)) run(Command.Auto);
  else runShortCut(key);
}
