// Water, flowers and the like. A tileset lists a routine of the cartridge's for each frame, with one argument, and here
// each is known by its address.

import { LAYER_TILE_BYTES } from "../../compositor/layer";
import { Rom } from "../addresses";
import { Saved } from "../fields";
import { bankOf, far, nearPointer, romBytes, romShort } from "../rom";
import { saved, savedBit } from "../saved";
import { Light } from "./colours";
import { Look } from "./looks";

const FRAME_BYTES: u32 = 4;
/** Where the console has a tileset's first tile. */
const TILES_ADDRESS: u32 = 0x9000;
const FOREST_IS_RESTLESS: u32 = 2;

/** The tiles that routines name for themselves. */
const enum FixedTile {
  Flower = 0x03,
  LeftTree = 0x0c,
  RightTree = 0x0f,
  Lava = 0x38,
  LateLava = 0x5b,
}

function tileOfAddress(address: u32): u32 {
  return (address - TILES_ADDRESS) / LAYER_TILE_BYTES;
}

function showFrame(look: Look, tile: u32, frames: u32, frame: u32): void {
  romBytes(frames + frame * LAYER_TILE_BYTES, look.tileAt(tile), LAYER_TILE_BYTES);
}

/** The argument points at a tile's address and then at its frames. */
function showListedFrame(look: Look, argument: u32, frame: u32): void {
  const listed = far(bankOf(Rom.AnimationEnd), argument);
  showFrame(look, tileOfAddress(romShort(listed)), nearPointer(listed + 2), frame);
}

function showTree(look: Look, isRight: bool, lag: u32): void {
  const frame = savedBit(Saved.CelebiEvent, FOREST_IS_RESTLESS) ? (look.beat + lag) & 1 : 0;
  if (isRight) showFrame(look, FixedTile.RightTree, Rom.RightTreeFrames, frame);
  else showFrame(look, FixedTile.LeftTree, Rom.LeftTreeFrames, frame);
}

/** Goes up to `most` and down again as the beat goes on. */
function thereAndBack(beat: u32, most: u32): u32 {
  return most - abs<i32>(most - (beat % (2 * most)));
}

function sway(look: Look): void {
  look.beat = (look.beat + 1) & 7;
  for (let at = look.heldTile; at < look.heldTile + LAYER_TILE_BYTES; at++) {
    const bits: u32 = load<u8>(at);
    store<u8>(at, (bits * 0x101) >> (look.beat & 4 ? 7 : 1));
  }
}

function sink(tile: usize): void {
  const last = load<u16>(tile + LAYER_TILE_BYTES - 2);
  memory.copy(tile + 2, tile, LAYER_TILE_BYTES - 2);
  store<u16>(tile, last);
}

function showFrames(look: Look, routine: Rom, argument: u32): void {
  const beat = look.beat & 7;
  const tile = tileOfAddress(argument);
  if (routine === Rom.AnimateWater) showFrame(look, tile, Rom.WaterFrames, beat >> 1);
  // Every other frame is for a console without colour.
  else if (routine === Rom.AnimateFlower) showFrame(look, FixedTile.Flower, Rom.FlowerFrames, (beat & 2) + 1);
  else if (routine === Rom.AnimateWhirlpool) showListedFrame(look, argument, beat & 3);
  else if (routine === Rom.AnimatePillar) showListedFrame(look, argument, thereAndBack(beat, 4));
  else if (routine === Rom.AnimateFountain) showFrame(look, tile, nearPointer(Rom.FountainFrames + 2 * beat), 0);
  else if (routine === Rom.AnimateLava) showFrame(look, FixedTile.Lava, Rom.LavaFrames, beat >> 1);
  else if (routine === Rom.AnimateLateLava) showFrame(look, FixedTile.LateLava, Rom.LavaFrames, (beat >> 1) ^ 2);
  else if (routine === Rom.AnimateLeftTree) showTree(look, false, 0);
  else if (routine === Rom.AnimateRightTree) showTree(look, true, 0);
  else if (routine === Rom.AnimateLeftTreeAgain) showTree(look, false, 1);
  else if (routine === Rom.AnimateRightTreeAgain) showTree(look, true, 1);
}

/** One of the console's frames, of which `frames` have passed. A routine that is none of these only waits. */
export function animateLook(look: Look, frames: u32): void {
  const argument = romShort(look.nextFrame);
  const routine: Rom = nearPointer(look.nextFrame + 2);
  look.nextFrame += FRAME_BYTES;
  if (routine === Rom.AnimationEnd) look.nextFrame = look.animation;
  else if (routine === Rom.CountToEight || routine === Rom.CountOn) look.beat++;
  else if (routine === Rom.AnimateWaterColour) look.waterShade = thereAndBack(look.beat >> 1, 2);
  else if (routine === Rom.FlickerEntrance)
    look.entranceShade = saved(Saved.Lighting) === <u32>Light.Dark ? (frames >> 1) & 1 : 0;
  else if (routine === Rom.HoldTile) memory.copy(look.heldTile, look.tileAt(tileOfAddress(argument)), LAYER_TILE_BYTES);
  else if (routine === Rom.PutHeldTile)
    memory.copy(look.tileAt(tileOfAddress(argument)), look.heldTile, LAYER_TILE_BYTES);
  else if (routine === Rom.SwayHeldTile) sway(look);
  else if (routine === Rom.SinkHeldTile) sink(look.heldTile);
  else showFrames(look, routine, argument);
}
