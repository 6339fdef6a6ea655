// What a finished step sets off: an edge, a warp, a trigger, the counting of steps, and a wild creature.

import { Status } from "../battle/member";
import { wholeParty } from "../rules/save";
import { hero } from "./actor";
import { RomScript, RomText, Routine } from "./addresses";
import { carryOn, speak } from "./ask";
import { Direction } from "./direction";
import { Mood, StatusBit, Travel } from "./facts";
import { Saved } from "./fields";
import { currentScene, hasPhoneService, hasStatus, NO_SCENE, setStatus } from "./flags";
import { Ground, isCarpet, isGround } from "./ground";
import { EntryBytes, map, mapPointer, TILE_MARGIN } from "./map";
import { changeMood, firstStanding, memberAt, NO_SLOT, nameChosen } from "./members";
import { romByte } from "./rom";
import { saved, savedWide, setSaved, setSavedWide } from "./saved";
import { onRoutine, setTruth, startScript } from "./script/machine";
import { Spectacle, stage } from "./stage";
import { Check, world } from "./state";
import { raiseBoarders } from "./town/breeding";
import { warmEggs } from "./town/hatching";
import { takeSpecialCall } from "./town/phone";
import { findWarp } from "./walking";
import { meetWild } from "./wild/encounters";

const EGG_STEP: u32 = 0x80;
const STEPS_TO_POISON: u32 = 4;
const POISON_TICKS: u8 = 2;
const STEPS_TO_BIKE_SHOPS_CALL: u32 = 1024;
const BIKE_SHOPS_CALL: u32 = 6;

/** A bit for each slot that has just fainted of poison, and is yet to be told of. */
let fainted: u32 = 0;

/** The way in which the player has left the map, or more than any direction. */
export function wayOffMap(): u32 {
  if (hero.x < TILE_MARGIN) return Direction.Left;
  if (hero.y < TILE_MARGIN) return Direction.Up;
  if (hero.x - TILE_MARGIN >= 2 * map.width) return Direction.Right;
  return hero.y - TILE_MARGIN >= 2 * map.height ? Direction.Down : Direction.Right + 1;
}

function takeWarp(): bool {
  if (wayOffMap() === world.strideDirection) return startScript(RomScript.CrossEdge);
  if (isCarpet(hero.ground) || !findWarp()) return false;
  return startScript(isGround(hero.ground, Ground.Pit) ? RomScript.Fall : RomScript.Warp);
}

/** A trigger has a scene, or none for all, and then its y, its x, a spare byte and its script. */
function touchTrigger(): bool {
  for (let count = romByte(map.triggers), at = map.triggers + 1; count > 0; count--, at += EntryBytes.Trigger) {
    if (romByte(at + 1) + TILE_MARGIN !== hero.y || romByte(at + 2) + TILE_MARGIN !== hero.x) continue;
    if (romByte(at) === currentScene() || romByte(at) === NO_SCENE) return startScript(mapPointer(at + 4));
  }
  return false;
}

function count(field: Saved, by: i32 = 1): u32 {
  setSaved(field, saved(field) + by);
  return saved(field);
}

/** Every second time that the count of steps comes round. */
function gladden(): void {
  setSaved(Saved.HappinessStepCount, (saved(Saved.HappinessStepCount) + 1) & 1);
  for (let slot: u32 = 0; saved(Saved.HappinessStepCount) === 0 && slot < wholeParty.count; slot++)
    if (!wholeParty.isEgg(slot)) memberAt(slot).happiness = min<u32>(memberAt(slot).happiness + 1, 255);
}

function flashPoison(): void {
  stage.spectacle = Spectacle.Poison;
  stage.spectacleTicks = POISON_TICKS;
}

function sufferPoison(): bool {
  setSaved(Saved.PoisonStepCount, 0);
  fainted = 0;
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    const record = memberAt(slot);
    if ((record.status & Status.Poison) === 0 || record.hp === 0) continue;
    flashPoison();
    record.hp = record.hp - 1;
    if (record.hp > 0) continue;
    record.status = Status.None;
    fainted |= 1 << slot;
  }
  return fainted !== 0 && startScript(RomScript.FaintOfPoison);
}

function reportFainting(): void {
  setTruth(firstStanding() !== NO_SLOT);
  if (fainted === 0) return;
  world.slot = <u8>ctz(fainted);
  fainted &= fainted - 1;
  changeMood(world.slot, Mood.FaintedOfPoison);
  nameChosen();
  speak(RomText.PoisonFaint, reportFainting);
}

onRoutine(Routine.DoPoisonStepPlayPoisonSFX, carryOn);
onRoutine(Routine.DoPoisonStepCheckWhitedOut, reportFainting);

function countRide(): void {
  if (!hasStatus(StatusBit.BikeShopWillCall) || saved(Saved.Travel) !== <u32>Travel.Bike || !hasPhoneService()) return;
  setSavedWide(Saved.BikeSteps, min<u32>(savedWide(Saved.BikeSteps) + 1, 0xffff));
  if (savedWide(Saved.BikeSteps) < STEPS_TO_BIKE_SHOPS_CALL || saved(Saved.SpecialCall) !== 0) return;
  setSavedWide(Saved.SpecialCall, BIKE_SHOPS_CALL << 8);
  setStatus(StatusBit.BikeShopWillCall, false);
}

function countStep(): bool {
  if (takeSpecialCall()) return true;
  if (saved(Saved.RepelSteps) !== 0 && count(Saved.RepelSteps, -1) === 0) return startScript(RomScript.RepelWoreOff);
  count(Saved.PoisonStepCount);
  if (count(Saved.StepCount) === 0) gladden();
  if (saved(Saved.StepCount) === EGG_STEP && warmEggs()) return startScript(RomScript.HatchEgg);
  raiseBoarders();
  if (saved(Saved.PoisonStepCount) >= STEPS_TO_POISON && sufferPoison()) return true;
  countRide();
  return false;
}

/** Returns whether a script has begun. */
export function tread(): bool {
  if (world.checks === Check.Everything && (takeWarp() || touchTrigger() || countStep())) return true;
  return world.checks !== 0 && meetWild();
}
