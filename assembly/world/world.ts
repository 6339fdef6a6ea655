// The world's loop. Its owner calls `tickWorld` thirty times a second, and `answerWorld` whenever `request` asks for
// something (ask.ts). A tick is one pass of the cartridge's own loop, unless it is spent on a pause or a fade.

import { Text } from "../core/text";
import { spellName } from "../rules/journey";
import { NameRefusal, party, wholeParty } from "../rules/save";
import { freezeActors, placeHero } from "./actors/cast";
import { Movement } from "./actors/movement";
import { moveActors, shiftCorner } from "./actors/moving";
import { poseAllStill } from "./actors/poses";
import { senseGround } from "./actors/steps";
import { Ram, RomScript } from "./addresses";
import {
  Ask,
  closeDialogue,
  dropRequest,
  fadeTo,
  nameField,
  notify,
  optionCount,
  request,
  resume,
  spendTick,
} from "./ask";
import { passTime } from "./days";
import { Direction, opposite } from "./direction";
import { enterMap } from "./entering";
import { currentScene } from "./flags";
import "./handlers";
import { EntryBytes, map, mapPointer } from "./map";
import { isSeenByTrainer, meetWhatIsFaced } from "./meeting";
import { forgetRefusal, isRefused, keepWorld, restoreWorld } from "./refusal";
import { forgiveRom, romByte } from "./rom";
import { isSaveWanted, requestSave } from "./saving";
import { forgetFoe } from "./script/battles";
import { chainScript, endScript, isHeldUp, runScript, startScript } from "./script/machine";
import { Opcode } from "./script/opcodes";
import { DEEPEST_FADE, Spectacle, stage } from "./stage";
import { Arrival, Pad, PadUse, script, world } from "./state";
import { checkStones } from "./stones";
import { dialogue } from "./text/dialogue";
import { keepTime, updateLighting } from "./time";
import { tread, wayOffMap } from "./treading";
import { Gait, hasRunAground, isSliding, stay, steer } from "./walking";
import { Deed, noteDeed } from "./witness";
import { setWork } from "./work";

/** Where a pass has got to. It can be held up before any of these. */
const enum Phase {
  Between,
  Begin,
  FadeOut,
  Enter,
  Events,
  Scene,
  Input,
  Script,
  Actors,
}

/** The console's buttons for `Pad.Down` to `Pad.Select`, half a byte each: the number of its bit. */
const CONSOLE_BUTTONS: u32 = 0x2304567;
const END_OF_AUTOPILOT: u32 = 0xff;

let phase: Phase = Phase.Between;
let pad: u32 = 0;
/** Whether the pass began with a script under way, or began one. */
let hadScript: bool = false;
export let padUse: PadUse = PadUse.Unread;
/** How many passes there have been. */
export let passCount: u32 = 0;

/** The map is to be entered as `world.arrival` says. */
export function startLoop(): void {
  phase = Phase.Between;
  forgetRefusal();
  dropRequest();
  keepWorld();
}

function beginPass(): Phase {
  if (world.arrival !== Arrival.None) {
    if (dialogue.isOpen) closeDialogue();
    return Phase.FadeOut;
  }
  passCount++;
  updateLighting();
  checkStones();
  return world.isStepping ? Phase.Actors : Phase.Events;
}

function fadeOut(): Phase {
  if (world.arrival !== Arrival.Connection && world.arrival !== Arrival.Reload && stage.fade === 0)
    fadeTo(DEEPEST_FADE);
  return Phase.Enter;
}

function enter(): Phase {
  const isSeamless = world.arrival === Arrival.Connection;
  enterMap();
  if (!isSeamless && !isRefused) {
    stage.fade = stage.fade || DEEPEST_FADE;
    fadeTo(0);
  }
  if (!script.isActive && !isRefusedOrLost()) keepWorld();
  return Phase.Begin;
}

function isRefusedOrLost(): bool {
  isHeldUp();
  return isRefused;
}

function startQueuedScript(): bool {
  const queued = world.queuedScript;
  world.queuedScript = 0;
  return queued !== 0 && startScript(queued);
}

/** A scene's script runs in every pass, ahead of the pad. Most are empty. */
function startScene(): bool {
  if (world.isSceneBarred || currentScene() >= romByte(map.scenes)) return false;
  const place = mapPointer(map.scenes + 1 + currentScene() * EntryBytes.Scene);
  if (romByte(place) === Opcode.End) return false;
  noteDeed(Deed.Scene, 1);
  world.isSceneBarred = true;
  startScript(place);
  world.isSceneBarred = false;
  script.deferred = 0;
  script.isGoing = true;
  return true;
}

function toScript(): Phase {
  world.checks = 0;
  hadScript = script.isGoing = script.isActive;
  return Phase.Script;
}

function findEvent(): Phase {
  if (script.isActive || isSeenByTrainer() || tread() || startQueuedScript()) return toScript();
  world.checks = 0;
  return startScene() ? Phase.Scene : beforeInput();
}

function playScene(): Phase {
  runScript();
  if (script.isGoing) return Phase.Scene;
  noteDeed(Deed.Scene, 0);
  if (script.deferred === 0) return beforeInput();
  chainScript(script.deferred);
  return toScript();
}

function beforeInput(): Phase {
  if (passTime()) return toScript();
  if (!script.isActive && isSaveWanted()) requestSave();
  return Phase.Input;
}

/** A script's list has a byte of the console's buttons, and then for how many frames more they are held. */
function readAutopilot(): u32 {
  const buttons = romByte(world.autopilot);
  let pressed: u32 = 0;
  for (let bit: u32 = 0; bit < 7; bit++) pressed |= ((buttons >> ((CONSOLE_BUTTONS >> (4 * bit)) & 15)) & 1) << bit;
  if (world.autopilotFrames++ === romByte(world.autopilot + 1)) {
    world.autopilot += 2;
    world.autopilotFrames = 0;
  }
  if (buttons !== END_OF_AUTOPILOT) return pressed;
  world.autopilot = 0;
  return 0;
}

function pressButton(pressed: u32): bool {
  if (pressed & Pad.Confirm && meetWhatIsFaced()) return true;
  if ((pressed & (Pad.Start | Pad.Select)) === 0) return false;
  setWork(Ram.MenuOutcome, 0);
  return startScript(pressed & Pad.Select ? RomScript.UseRegisteredItem : RomScript.StartMenu);
}

function readInput(): Phase {
  const pressed = world.autopilot !== 0 ? readAutopilot() : pad;
  const gait = steer(pressed);
  pad = 0;
  padUse = gait === Gait.Turns ? PadUse.Turned : PadUse.Taken;
  if (pressed === 0 && !script.isActive && (gait === Gait.Stands || hasRunAground())) padUse = PadUse.Idle;
  if (gait === Gait.Turns) startScript(RomScript.Turn);
  else if (gait === Gait.Warps) startScript(RomScript.Warp);
  else if (gait === Gait.Whirls) startScript(RomScript.Whirl);
  else if (gait !== Gait.Carried && !isSliding() && pressButton(pressed) && world.nextMovement !== Movement.Sleep)
    stay();
  return toScript();
}

function playScript(): Phase {
  runScript();
  if (script.isGoing) return Phase.Script;
  if (world.arrival !== Arrival.None) return Phase.Begin;
  if (hadScript && padUse !== PadUse.Turned && script.delay === 0) stage.signTicks = 0;
  if (hadScript && !script.isActive) finishScript();
  return Phase.Actors;
}

function finishScript(): void {
  stage.hidesActors = false;
  party.passOverUnsound();
  if (!isRefusedOrLost()) keepWorld();
  if (dialogue.isOpen) closeDialogue();
  else if (stage.fade !== 0) fadeTo(0);
}

function advance(): Phase {
  if (phase === Phase.Begin) return beginPass();
  if (phase === Phase.FadeOut) return fadeOut();
  if (phase === Phase.Enter) return enter();
  if (phase === Phase.Events) return findEvent();
  if (phase === Phase.Scene) return playScene();
  if (phase === Phase.Input) return readInput();
  if (phase === Phase.Script) return playScript();
  moveActors();
  return Phase.Between;
}

/** A step over an edge is taken back too, since it is what led to the map that was refused. */
function takeBack(): void {
  dropRequest();
  restoreWorld();
  forgiveRom();
  endScript();
  forgetFoe();
  freezeActors(false);
  world.isMovingByScript = false;
  world.checks = 0;
  stay();
  if (world.arrival === Arrival.None && wayOffMap() <= <u32>Direction.Right) {
    shiftCorner(opposite(wayOffMap()));
    placeHero();
    senseGround();
  }
  stage.fade = stage.fadeTarget = 0;
  stage.hidesActors = false;
  phase = Phase.Between;
  notify(closeDialogue);
}

function proceed(): void {
  while (!isHeldUp() && phase !== Phase.Between) phase = advance();
  if (isRefused) takeBack();
  if (phase !== Phase.Between) poseAllStill();
  if (request.kind > Ask.Amount) party.passOverUnsound();
}

function tickStage(): void {
  stage.fade += i32(stage.fadeTarget > stage.fade) - i32(stage.fadeTarget < stage.fade);
  if (stage.signTicks !== 0) stage.signTicks--;
  if (stage.spectacleTicks !== 0 && --stage.spectacleTicks === 0) stage.spectacle = Spectacle.None;
}

/** `held` has the bits of `Pad`. Offer a press until `padUse` says that it was taken, and a button no longer. */
export function tickWorld(held: u32): void {
  keepTime();
  padUse = PadUse.Unread;
  if (request.kind !== Ask.Nothing) return;
  forgiveRom();
  pad = held;
  tickStage();
  if (!spendTick() && phase === Phase.Between) phase = Phase.Begin;
  proceed();
}

/** Goes on after the owner has done what `step` does in the request's place. */
export function answerWith(step: () => void): void {
  forgiveRom();
  padUse = PadUse.Unread;
  if (request.kind !== Ask.Save) pad = 0;
  if (request.kind === Ask.Save || request.kind === Ask.Boxes || request.kind === Ask.StartMenu) keepWorld();
  step();
  proceed();
}

let given: u32 = 0;

function mostAnswer(): u32 {
  if (request.kind === Ask.Choice) return optionCount;
  if (request.kind === Ask.Member) return wholeParty.count;
  if (request.kind === Ask.Amount) return request.most;
  return request.kind === Ask.YesNo || request.kind === Ask.Puzzle ? 1 : 0xff;
}

/** An answer that is out of range counts as going back. Where that cannot be done, the request stands. */
export function answerWorld(answer: u32 = 0): void {
  given = answer <= mostAnswer() ? answer : 0;
  if (request.kind === Ask.Nothing || (request.kind === Ask.Choice && given === 0 && !request.canCancel)) return;
  answerWith((): void => resume(given));
}

/** A blank one leaves the name that there was. */
export function answerName(name: Text): void {
  if (request.kind === Ask.Name) answerWorld(u32(spellName(name, request.most, nameField) === NameRefusal.None));
}
