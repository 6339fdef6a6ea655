// Draws the world on the canvas. It only reads the world's state, and loads from the ROM whatever that has come to need.

import { Saved } from "../fields";
import { blockChanges, mapLoads } from "../map";
import { isRomReadable, romFailures } from "../rom";
import { saved } from "../saved";
import { DEEPEST_FADE, Spectacle, stage } from "../stage";
import { animateLook } from "./animation";
import { followHero, forgetGround } from "./camera";
import { canvas } from "./canvas";
import { loadColours, showColours } from "./colours";
import { beginFigures, forgetFigures } from "./figures";
import { forgetLooks, LOOK_COUNT, lookAt } from "./looks";
import { drawPeople, loadBystanders, moveBystanders } from "./people";
import { loadSurroundings } from "./surroundings";

const NOT_YET: u32 = 0xffffffff;
const FRAMES_IN_TICK: u32 = 2;
const TICKS_BETWEEN_TRIES: u32 = 30;

let drawnLoad: u32 = NOT_YET;
let drawnBlocks: u32 = NOT_YET;
let drawnLight: u32 = NOT_YET;
let frames: u32 = 0;
/** What `romFailures` was when nothing was loaded. */
let failuresBefore: u32 = 0;
let ticksToTry: u32 = TICKS_BETWEEN_TRIES;
/** It shows something else, such as the town map. */
export let isCanvasLent: bool = false;

/** For another journey or ROM, or around another use of the canvas. */
export function forgetScenery(lendsCanvas: bool = false): void {
  isCanvasLent = lendsCanvas;
  drawnLoad = NOT_YET;
  forgetLooks();
  forgetFigures();
  failuresBefore = romFailures;
}

/** Any tile, colour or pose may be spoilt by a read that failed, so all are loaded again once the card answers. */
function awaitRom(): void {
  if (--ticksToTry > 0) return;
  ticksToTry = TICKS_BETWEEN_TRIES;
  if (isRomReadable()) forgetScenery();
}

/** Follows each of the world's ticks, whether or not it is drawn. */
export function animateScenery(): void {
  if (drawnLoad !== mapLoads) return;
  moveBystanders();
  if (failuresBefore !== romFailures) {
    awaitRom();
    return;
  }
  for (const end = frames + FRAMES_IN_TICK; frames !== end; frames++) {
    for (let number: u32 = 0; number < LOOK_COUNT; number++)
      if (lookAt(number).isInUse) animateLook(lookAt(number), frames);
  }
}

function followMap(): void {
  if (drawnLoad !== mapLoads) {
    drawnLoad = mapLoads;
    drawnBlocks = drawnLight = NOT_YET;
    loadSurroundings();
    loadBystanders();
  }
  if (drawnBlocks !== blockChanges) forgetGround();
  drawnBlocks = blockChanges;
  const light = saved(Saved.Lighting) & 3;
  if (drawnLight !== light) loadColours(light);
  drawnLight = light;
  followHero(stage.shake);
}

export function drawScenery(): void {
  isCanvasLent = false;
  canvas.spriteCount = 0;
  // Nothing shows then, and there may be no map yet.
  if (abs(stage.fade) < DEEPEST_FADE) {
    followMap();
    beginFigures(stage.emote);
    drawPeople();
  }
  showColours(stage.spectacle === Spectacle.Poison && stage.fade === 0 ? -1 : stage.fade);
}
