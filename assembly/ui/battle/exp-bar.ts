// The player's EXP bar, which only a battle that earns EXP has.

import { PARTY_LIMIT } from "../../battle/member";
import { cancelWake, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { roomy, say } from "../kit";
import { put, putBar, style } from "../kit/grid";
import { Corner } from "./scene";

/** A member's growth is its level times this, plus its share of the way to the next. */
export const LEVEL_STEPS: u32 = 256;
/** It is full before the line that tells of the EXP has gone. */
const FILLING_BEATS: u32 = 10;
const BEAT_MS: u32 = 40;

const GROWTHS: usize = memory.data(PARTY_LIMIT * sizeof<u16>(), 2);
/** How far the bar of the fighter on the field trails its growth. */
let lag: u32 = 0;
let stride: u32 = 0;

function growthOf(slot: u32): u32 {
  return load<u16>(GROWTHS + slot * sizeof<u16>());
}

export function dropExpBar(): void {
  memory.fill(GROWTHS, 0, PARTY_LIMIT * sizeof<u16>());
  lag = 0;
  cancelWake(fillUp);
}

/** The first call for a member gives it a bar. After that the bar glides, while the battle's text goes on. */
export function showGrowth(slot: u32, growth: u32): void {
  const before = growthOf(slot);
  store<u16>(GROWTHS + slot * sizeof<u16>(), growth);
  if (before === 0 || growth <= before || slot !== Corner.of(0).slot) return;
  lag += growth - before;
  stride = lag / FILLING_BEATS + 1;
  wakeIn(BEAT_MS, fillUp);
}

function fillUp(): void {
  lag -= min(lag, stride);
  if (lag > 0) wakeIn(BEAT_MS, fillUp);
}

/** 0 for a side without a bar. */
function shownGrowth(side: u32): u32 {
  return side === 0 ? max<i32>(growthOf(Corner.of(0).slot) - lag, 0) : 0;
}

export function hasExpBar(side: u32): bool {
  return shownGrowth(side) !== 0 && Corner.of(side).level !== 0;
}

/** The level goes up as the bar runs over. */
export function shownLevel(side: u32): u32 {
  return hasExpBar(side) ? shownGrowth(side) / LEVEL_STEPS : Corner.of(side).level;
}

/** With its label. */
export function drawExpBar(column: i32, row: i32, width: i32): void {
  const label = say(Word.ExpLabel);
  const look = style(Colour.Sky, Colour.Night);
  put(column, row, label, look);
  const indent = label.length + <i32>roomy;
  putBar(column + indent, row, width - indent, shownGrowth(0) % LEVEL_STEPS, LEVEL_STEPS - 1, look);
}
