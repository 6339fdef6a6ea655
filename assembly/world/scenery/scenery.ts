// Draws the world on the canvas. It only reads the world's state, and loads from the ROM whatever that has come to need.

import { Saved } from "../fields";
import { blockChanges, mapLoads } from "../map";
import { saved } from "../saved";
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

let drawnLoad: u32 = NOT_YET;
let drawnBlocks: u32 = NOT_YET;
let drawnLight: u32 = NOT_YET;
let frames: u32 = 0;

/** For another journey or ROM, or after something else has used the canvas. */
export function forgetScenery(): void {
  drawnLoad = NOT_YET;
  forgetLooks();
  forgetFigures();
}

/** Follows each of the world's ticks, whether or not it is drawn. */
export function animateScenery(): void {
  if (drawnLoad !== mapLoads) return;
  moveBystanders();
  for (const end = frames + FRAMES_IN_TICK; frames !== end; frames++) {
    for (let number: u32 = 0; number < LOOK_COUNT; number++)
      if (lookAt(number).isInUse) animateLook(lookAt(number), frames);
  }
}

/** `fade` goes from `-FULL_FADE`, black, to `FULL_FADE`, white. `shake` is in pixels. */
export function drawScenery(fade: i32, shake: i32, emote: u32): void {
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
  showColours(fade);
  followHero(shake);
  canvas.spriteCount = 0;
  beginFigures(emote);
  drawPeople();
}
