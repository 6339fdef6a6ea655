// The commands that jump, call, end and wait, and those for sound, which only pass their operands by.

import { carryOn, linger } from "../ask";
import { Arrival, ScriptMode, script, Tune, world } from "../state";
import {
  callScript,
  endScript,
  jumpTo,
  leaveCall,
  leaveMapBy,
  nextByte,
  nextFar,
  nextNear,
  nextShort,
  onCommand,
  onSpecial,
  placeInWork,
  runRoutine,
  runSpecial,
  standardScript,
} from "./machine";
import { Opcode } from "./opcodes";
import { Special } from "./specials";

const TICKS_IN_WAIT: u32 = 3;

function jumpIf(isTrue: bool): void {
  const target = nextNear();
  if (isTrue) jumpTo(target);
}

export function endOrReturn(): void {
  if (!leaveCall()) endScript();
}

/** 0 stands for the delay that was set before. */
function readDelay(): void {
  script.delay = <u8>nextByte() || script.delay;
}

function loadMap(): void {
  const arrival = nextByte() & 15;
  leaveMapBy(arrival - 1 < <u32>Arrival.Fly ? arrival : Arrival.Reload);
}

onCommand(Opcode.SCall, (): void => callScript(nextNear()));
onCommand(Opcode.FarSCall, (): void => callScript(nextFar()));
onCommand(Opcode.MemCall, (): void => callScript(placeInWork(nextShort())));
onCommand(Opcode.CallStd, (): void => callScript(standardScript(nextShort())));
onCommand(Opcode.SJump, (): void => jumpIf(true));
onCommand(Opcode.FarSJump, (): void => jumpTo(nextFar()));
onCommand(Opcode.MemJump, (): void => jumpTo(placeInWork(nextShort())));
onCommand(Opcode.JumpStd, (): void => jumpTo(standardScript(nextShort())));
onCommand(Opcode.IfEqual, (): void => jumpIf(nextByte() === script.value));
onCommand(Opcode.IfNotEqual, (): void => jumpIf(nextByte() !== script.value));
onCommand(Opcode.IfFalse, (): void => jumpIf(script.value === 0));
onCommand(Opcode.IfTrue, (): void => jumpIf(script.value !== 0));
onCommand(Opcode.IfGreater, (): void => jumpIf(nextByte() < script.value));
onCommand(Opcode.IfLess, (): void => jumpIf(nextByte() > script.value));
onCommand(Opcode.CallAsm, (): void => runRoutine(nextFar()));
onCommand(Opcode.MemCallAsm, (): void => runRoutine(placeInWork(nextShort())));
onCommand(Opcode.Special, (): void => runSpecial(nextShort()));

onCommand(Opcode.End, endOrReturn);
onCommand(Opcode.EndAll, endScript);
onCommand(Opcode.EndCallback, (): void => {
  leaveCall();
  script.isGoing = false;
});
onCommand(Opcode.StopAndSJump, (): void => {
  script.isGoing = false;
  jumpIf(true);
});
onCommand(Opcode.SDefer, (): void => {
  script.deferred = nextNear();
});
onCommand(Opcode.NewLoadMap, loadMap);
onCommand(Opcode.ReloadEnd, (): void => {
  loadMap();
  endOrReturn();
});

onCommand(Opcode.Pause, (): void => {
  readDelay();
  linger(script.delay || 256);
  script.delay = 0;
});
onCommand(Opcode.Wait, (): void => linger(TICKS_IN_WAIT * nextByte()));
onCommand(Opcode.DeactivateFacing, (): void => {
  readDelay();
  script.mode = ScriptMode.AwaitingPasses;
  script.isGoing = false;
});
onCommand(Opcode.AutoInput, (): void => {
  world.autopilot = nextFar();
  world.autopilotFrames = 0;
});

function passByte(): void {
  script.place++;
}

function passShort(): void {
  script.place += 2;
}

/** The map's own music puts an end to the radio's. */
function silenceRadio(): void {
  world.tune = Tune.None;
}

onCommand(Opcode.PlayMusic, passShort);
onCommand(Opcode.PlaySound, passShort);
onCommand(Opcode.Cry, passShort);
onCommand(Opcode.MusicFadeOut, (): void => {
  script.place += 3;
});
onCommand(Opcode.PlayMapMusic, silenceRadio);
onSpecial(Special.PlayMapMusic, silenceRadio);
onCommand(Opcode.EncounterMusic, carryOn);
onCommand(Opcode.DontRestartMapMusic, carryOn);
onCommand(Opcode.WaitSfx, carryOn);
onCommand(Opcode.WarpSound, carryOn);
onCommand(Opcode.SpecialSound, carryOn);
onSpecial(Special.WaitSFX, carryOn);
onSpecial(Special.RestartMapMusic, carryOn);
onSpecial(Special.FadeOutMusic, carryOn);
onSpecial(Special.PlaySlowCry, carryOn);
onSpecial(Special.PlayCurMonCry, carryOn);

// The cartridge stores what these are given, and never looks at it.
onCommand(Opcode.XyCompare, passShort);
onCommand(Opcode.WriteUnusedByte, passByte);
// The console's screen has to be made ready for a box, which ours does not.
onCommand(Opcode.ReanchorMap, passByte);
// These are empty in the English releases.
onSpecial(Special.StubbedTrainerRankingsHealings, carryOn);
onSpecial(Special.UnusedDummySpecial, carryOn);
onSpecial(Special.UnusedBattleTowerDummySpecial1, carryOn);
onSpecial(Special.UnusedBattleTowerDummySpecial2, carryOn);
