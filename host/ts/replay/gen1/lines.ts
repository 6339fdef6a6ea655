// Which of the cartridge's lines each of ours stands for. A recording names them by their labels in pret/pokered.
import type { Engine } from "../../engine/engine.ts";

/** Lines whose subject is the side that acts. */
const OF_THE_ACTOR: Record<string, string> = {
  UsesMove: "UsedMove",
  Charges: "ChargeMoveEffect",
  Hides: "ChargeMoveEffect",
  Misses: "AttackMissed",
  Crashes: "KeptGoingAndCrashed",
  HitsSeveralTimes: "MultiHit",
  Fails: "ButItFailed",
  NothingHappens: "NothingHappened",
  Splashes: "NoEffect",
  TakesRecoil: "HitWithRecoil",
  ScattersCoins: "CoinsScattered",
  RageBuilds: "BuildingRage",
  StatRises: "MonsStatsRose",
  StatSoars: "MonsStatsRose",
  Sleeps: "FastAsleep",
  WakesUp: "WokeUp",
  HurtByPoison: "HurtByPoison",
  HurtByBurn: "HurtByBurn",
  IsFrozen: "IsFrozen",
  FullyParalyzed: "FullyParalyzed",
  IsConfused: "IsConfused",
  HurtsItself: "HurtItself",
  ConfusionEnds: "ConfusedNoMore",
  Flinches: "Flinched",
  Recharges: "MustRecharge",
  HeldFast: "CantMove",
  HurtBySeed: "HurtByLeechSeed",
  MoveBlocked: "MoveIsDisabled",
  DisableEnds: "DisabledNoMore",
  Thrashes: "ThrashingAbout",
  KeepsHold: "AttackContinues",
  Unleashes: "UnleashedEnergy",
  MakesSubstitute: "Substitute",
  HasSubstitute: "HasSubstitute",
  TooWeakForSubstitute: "TooWeakSubstitute",
  MistRises: "ShroudedInMist",
  Focuses: "GettingPumped",
  LightScreenRises: "LightScreenProtected",
  ReflectRises: "ReflectGainedArmor",
  HazeSettles: "StatusChangesEliminated",
  Rests: "StartedSleepingEffect",
  RestsAndRecovers: "FellAsleepBecameHealthy",
  RegainsHealth: "RegainedHealth",
  Converts: "ConvertedType",
  Mimics: "MimicLearnedMove",
  Transforms: "Transformed",
  NothingToMirror: "MirrorMoveFailed",
};

/** Lines whose subject is the other side. */
const OF_THE_TARGET: Record<string, string> = {
  Immune: "DoesntAffectMon",
  TooFastToFell: "Unaffected",
  CriticalHit: "CriticalHit",
  FelledInOne: "OHKO",
  SuperEffective: "SuperEffective",
  NotVeryEffective: "NotVeryEffective",
  ShrugsOff: "DidntAffect",
  StandsFirm: "IsUnaffected",
  Drained: "SuckedHealth",
  DreamEaten: "DreamWasEaten",
  StatFalls: "MonsStatsFell",
  StatPlunges: "MonsStatsFell",
  FallsAsleep: "FellAsleep",
  AlreadyAsleep: "AlreadyAsleep",
  Poisoned: "Poisoned",
  BadlyPoisoned: "BadlyPoisoned",
  Burned: "Burned",
  Frozen: "Frozen",
  Thaws: "FireDefrosted",
  Paralyzed: "ParalyzedMayNotAttack",
  BecomesConfused: "BecameConfused",
  Seeded: "WasSeeded",
  AvoidsSeed: "EvadedAttack",
  MoveDisabled: "MoveWasDisabled",
  SubstituteAbsorbs: "SubstituteTookDamage",
  SubstituteBreaks: "SubstituteBroke",
};

const NAMING_A_MOVE: string[] = ["UsedMove", "ChargeMoveEffect"];

/** The last step's narration as `[label, acting side, move?]`, without the lines that are ours alone. */
export function gen1Lines(engine: Engine): (string | number)[][] {
  return engine.events().flatMap((event) => {
    const name = event.kind === "text" ? engine.lineName(event) : "";
    const label = OF_THE_ACTOR[name] ?? OF_THE_TARGET[name];
    if (!label) return [];
    const line = [
      label.endsWith("SleepingEffect") ? label : `${label}Text`,
      event.side ^ Number(name in OF_THE_TARGET),
    ];
    return [NAMING_A_MOVE.includes(label) ? [...line, event.amount] : line];
  });
}
