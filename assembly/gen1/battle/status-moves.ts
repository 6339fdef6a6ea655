import { Effect } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { beginBide } from "./effects/bide";
import { useMetronome, useMirrorMove } from "./effects/calling";
import { useConfusingMove } from "./effects/confusion";
import { useConversion, useMimic, useTransform } from "./effects/copying";
import { useDisable } from "./effects/disable";
import { useHaze } from "./effects/haze";
import { useHealingMove } from "./effects/healing";
import { useLeechSeed } from "./effects/leech-seed";
import { raiseStage, useLoweringMove } from "./effects/stages";
import { useParalyzingMove, usePoisoningMove, useSleepMove } from "./effects/status";
import { useSubstitute } from "./effects/substitute";
import { reportLine } from "./report";
import { useFleeingMove } from "./running";
import { battle, Fighter, Volatile } from "./state";

/** For moves that only set a flag on the user, and fail if it is set. */
function setUp(user: Fighter, flag: Volatile, line: Word): void {
  const isNew = !user.has(flag);
  user.gain(flag);
  reportLine(user, isNew ? line : Word.Fails);
}

export function useStatusMove(user: Fighter, target: Fighter): void {
  const effect: i32 = user.loaded.effect;
  // Quirk: these pass through the damage routine, which clears what Counter and Bide would have read.
  if (effect >= Effect.Raise) battle.lastDamage = 0;
  // biome-ignore format: a table
  switch (effect) {
    case Effect.Raise: raiseStage(user, user.loaded.argument, 1); break;
    case Effect.RaiseSharply: raiseStage(user, user.loaded.argument, 2); break;
    case Effect.Lower: useLoweringMove(user, target, 1); break;
    case Effect.LowerSharply: useLoweringMove(user, target, 2); break;
    case Effect.Sleep: useSleepMove(user, target); break;
    case Effect.Poison: usePoisoningMove(user, target); break;
    case Effect.Paralyze: useParalyzingMove(user, target); break;
    case Effect.Confuse: useConfusingMove(user, target); break;
    case Effect.Heal: useHealingMove(user); break;
    case Effect.Flee: useFleeingMove(user, target); break;
    case Effect.Conversion: useConversion(user, target); break;
    case Effect.Haze: useHaze(user, target); break;
    case Effect.Mist: setUp(user, Volatile.Mist, Word.MistRises); break;
    case Effect.FocusEnergy: setUp(user, Volatile.FocusEnergy, Word.Focuses); break;
    case Effect.LightScreen: setUp(user, Volatile.LightScreen, Word.LightScreenRises); break;
    case Effect.Reflect: setUp(user, Volatile.Reflect, Word.ReflectRises); break;
    case Effect.Transform: useTransform(user, target); break;
    case Effect.Substitute: useSubstitute(user); break;
    case Effect.Mimic: useMimic(user, target); break;
    case Effect.LeechSeed: useLeechSeed(user, target); break;
    case Effect.Bide: beginBide(user); break;
    case Effect.Disable: useDisable(user, target); break;
    case Effect.Metronome: useMetronome(user, target); break;
    case Effect.MirrorMove: useMirrorMove(user, target); break;
    default: reportLine(user, Word.Splashes);
  }
}
