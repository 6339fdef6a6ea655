import { Effect } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { testAccuracy } from "./accuracy";
import { useConversion, useConversion2, useMimic, useSketch, useTransform } from "./effects/copying";
import { useScreen, useSpikes, useWeatherMove } from "./effects/field";
import { gainOrFail, useProtect, useSubstitute } from "./effects/guarding";
import { useHeal, useHealBell, usePainSplit } from "./effects/healing";
import { useBatonPass, useForceSwitch } from "./effects/leaving";
import {
  useAttract,
  useCurse,
  useForesight,
  useLeechSeed,
  useLockOn,
  useMeanLook,
  useNightmare,
  usePerishSong,
} from "./effects/marking";
import { useDisable, useEncore, useSpite } from "./effects/restraints";
import { useBellyDrum, useHaze, useLower, usePsychUp, useRaise } from "./effects/stages";
import { useAilment, useSwagger } from "./effects/status";
import { reportLine } from "./report";
import { useFleeingMove } from "./running";
import { Fighter, Volatile } from "./state";

/** In two tables, since each case is a nested block, for which wasm3's translator needs stack. */
export function useStatusMove(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  if (effect < Effect.Raise) useAimedMove(user, target, effect);
  else useSureMove(user, target, effect);
}

function useAimedMove(user: Fighter, target: Fighter, effect: i32): void {
  testAccuracy(user, target);
  // biome-ignore format: a table
  switch (effect) {
    case Effect.Sleep: case Effect.Poison: case Effect.Paralyze: case Effect.Confuse: useAilment(user, target); break;
    case Effect.Swagger: useSwagger(user, target); break;
    case Effect.Lower: case Effect.LowerSharply: useLower(user, target, effect - Effect.Lower + 1); break;
    case Effect.ForceSwitch: useForceSwitch(user, target); break;
    case Effect.LeechSeed: useLeechSeed(target); break;
    case Effect.Disable: useDisable(user, target); break;
    case Effect.Encore: useEncore(target); break;
    case Effect.Spite: useSpite(target); break;
    case Effect.Mimic: useMimic(user, target); break;
    case Effect.Conversion2: useConversion2(user, target); break;
    case Effect.LockOn: useLockOn(user, target); break;
    case Effect.Foresight: useForesight(user, target); break;
    case Effect.Attract: useAttract(user, target); break;
    case Effect.PainSplit: usePainSplit(user, target); break;
  }
}

function useSureMove(user: Fighter, target: Fighter, effect: i32): void {
  // biome-ignore format: a table
  switch (effect) {
    case Effect.Raise: case Effect.RaiseSharply: useRaise(user, effect - Effect.Raise + 1); break;
    case Effect.BellyDrum: useBellyDrum(user); break;
    case Effect.Curse: useCurse(user, target); break;
    case Effect.PsychUp: usePsychUp(user, target); break;
    case Effect.Haze: useHaze(user, target); break;
    case Effect.Heal: case Effect.SunHeal: case Effect.Rest: useHeal(user); break;
    case Effect.HealBell: useHealBell(user); break;
    case Effect.Substitute: useSubstitute(user); break;
    case Effect.Protect: useProtect(user, Volatile.Protect, Word.Guards); break;
    case Effect.Endure: useProtect(user, Volatile.Endure, Word.Braces); break;
    case Effect.DestinyBond: gainOrFail(user, Volatile.DestinyBond, Word.BindsFate); break;
    case Effect.Mist: gainOrFail(user, Volatile.Mist, Word.MistRises); break;
    case Effect.FocusEnergy: gainOrFail(user, Volatile.FocusEnergy, Word.Focuses); break;
    case Effect.MeanLook: useMeanLook(user, target); break;
    case Effect.Nightmare: useNightmare(user, target); break;
    case Effect.PerishSong: usePerishSong(user, target); break;
    case Effect.Spikes: useSpikes(user, target); break;
    case Effect.Safeguard: case Effect.LightScreen: case Effect.Reflect: useScreen(user, effect - Effect.Spikes); break;
    case Effect.RainDance: case Effect.SunnyDay: case Effect.Sandstorm: useWeatherMove(user, effect - Effect.RainDance + 1); break;
    case Effect.Transform: useTransform(user, target); break;
    case Effect.Sketch: useSketch(user, target); break;
    case Effect.Conversion: useConversion(user); break;
    case Effect.BatonPass: useBatonPass(user); break;
    case Effect.Teleport: useFleeingMove(user, target); break;
    default: reportLine(user, Word.NothingHappens);
  }
}
