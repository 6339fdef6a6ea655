// Paces a battle: each beat is a line, a moving bar or a shaking ball, and a key cuts it short.

import { Event, EventKind, eventAt, eventCount } from "../../battle/events";
import { TEXT_HEADER, Text } from "../../core/text";
import { cancelWake, Task, wakeIn } from "../../core/timers";
import { Word } from "../../generated/wording";
import { narrate } from "../../rules/narration";
import { preferences } from "../../store/settings";
import { columns, roomy } from "../kit/grid";
import { topScreen } from "../kit/stack";
import { blank, lineEnd, nextLine } from "../kit/words";
import { applyEvent, barsAreStill, battleOptions, Corner, finishBars, moveBars, syncScene } from "./scene";

const LONGEST_CAPTION: i32 = 120;
const LONGEST_CHANCE_NOTE: i32 = 14;
const BAR_STEP_MS: u32 = 45;
const SHAKE_MS: u32 = 220;
/** A screenful of text stays for this many glyphs more than it has, at these milliseconds a glyph by `TextSpeed`. */
const GLANCE_GLYPHS: u32 = 14;
const GLYPH_MS: StaticArray<u8> = [28, 12, 55];

const CAPTION: usize = memory.data(TEXT_HEADER + LONGEST_CAPTION);
const CHANCE_NOTE: usize = memory.data(TEXT_HEADER + LONGEST_CHANCE_NOTE);
/** Where the screenful of the caption that is in view begins. */
export let screenfulStart: i32 = 0;
/** Counts down while a ball lies on the ground: it rocks on the odd numbers. */
export let ballBeats: u32 = 0;

let nextEvent: u32 = 0;
let lastEvent: u32 = 0;
let afterwards: Task | null = null;
let battleScreen: Task | null = null;
let isPaused: bool = false;

export function caption(): Text {
  return Text.over(CAPTION, LONGEST_CAPTION);
}

/** The chance of the last throw or attempt to run, until the next turn. */
export function chanceNote(): Text {
  return Text.over(CHANCE_NOTE, LONGEST_CHANCE_NOTE);
}

export function captionWidth(): i32 {
  return roomy ? columns - 4 : columns;
}

export const CAPTION_LINES: i32 = 2;

function screenfulEnd(): i32 {
  let end = screenfulStart;
  for (let line = 0; line < CAPTION_LINES; line++) end = nextLine(caption(), lineEnd(caption(), end, captionWidth()));
  return end;
}

/** Unless the battle is live, playback waits whenever another screen covers this one. */
export function attachPlayback(draw: Task): void {
  battleScreen = draw;
  chanceNote().clear();
  setCaption(blank());
}

export function isPlaying(): bool {
  return afterwards !== null;
}

/** Drops what was still to come. */
export function stopPlayback(): void {
  cancelWake(beat);
  afterwards = null;
  isPaused = false;
  ballBeats = 0;
  nextEvent = lastEvent;
}

export function setCaption(text: Text): void {
  caption().clear().text(text);
  screenfulStart = 0;
}

export function startEvents(next: Task): void {
  stopPlayback();
  chanceNote().clear();
  nextEvent = 0;
  lastEvent = eventCount();
  afterwards = next;
  if (!playOn()) wakeIn(0, beat);
}

/** An empty line leaves the caption as it is, and only moves the bars. */
export function startLine(text: Text, next: Task, moreGlyphs: u32): void {
  stopPlayback();
  syncScene();
  afterwards = next;
  if (text.length === 0) {
    wakeIn(0, beat);
    return;
  }
  setCaption(text);
  waitForReader(moreGlyphs);
}

function waitForReader(moreGlyphs: u32 = 0): void {
  wakeIn((GLANCE_GLYPHS + moreGlyphs + screenfulEnd() - screenfulStart) * GLYPH_MS[preferences.textSpeed], beat);
}

function noteChance(word: u32, event: Event): void {
  const percent: u32 = event.value / 100;
  chanceNote()
    .clear()
    .say(word, percent, (event.value / 10) % 10, event.amount);
}

/** Says whether the event takes time. */
function show(event: Event): bool {
  const kind: i32 = event.kind;
  applyEvent(event);
  if (kind === EventKind.Text) {
    setCaption(narrate(event, battleOptions.viewer, blank()));
    waitForReader();
  } else if (kind === EventKind.BallThrow) {
    noteChance(Word.CatchChanceNote, event);
    if (event.detail) Corner.of(event.side).shape = 0;
    ballBeats = 2 * event.amount + 2;
    wakeIn(SHAKE_MS, beat);
  } else if (!barsAreStill()) {
    wakeIn(BAR_STEP_MS, beat);
  } else {
    if (kind === EventKind.Run) noteChance(Word.RunChanceNote, event);
    return false;
  }
  return true;
}

/** Goes on to the next event that takes time, if there is one. */
function playOn(): bool {
  while (nextEvent < lastEvent) if (show(eventAt(nextEvent++))) return true;
  return false;
}

function beat(): void {
  isPaused = !battleOptions.isLive && topScreen().draw !== battleScreen;
  if (isPaused) return;
  if (ballBeats > 0 && --ballBeats > 0) {
    wakeIn(SHAKE_MS, beat);
  } else if (!barsAreStill()) {
    moveBars();
    wakeIn(BAR_STEP_MS, beat);
  } else if (screenfulEnd() < <i32>caption().length) {
    screenfulStart = screenfulEnd();
    waitForReader();
  } else if (!playOn()) {
    finish();
  }
}

function finish(): void {
  syncScene();
  if (!barsAreStill()) {
    wakeIn(BAR_STEP_MS, beat);
    return;
  }
  const next = afterwards;
  afterwards = null;
  if (next) next();
}

/** Takes up a playback that waited under another screen. */
export function resumePlayback(): void {
  if (isPaused && topScreen().draw === battleScreen) wakeIn(0, beat);
}

/** What comes afterwards gets a tick of its own, so that one key never reaches both the screen's and the rules' code. */
export function skipBeat(): void {
  ballBeats = 0;
  finishBars();
  if (screenfulEnd() < <i32>caption().length) beat();
  else if (!playOn()) wakeIn(0, beat);
}
