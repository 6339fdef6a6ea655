// Which of the cartridge's lines each of ours stands for. A recording names them by their labels in pret/pokecrystal.
import { builtNames } from "../../built.ts";
import type { Engine } from "../../engine/engine.ts";
import type { RawEvent } from "../../engine/events.ts";
import type { Fields } from "../transcribe.ts";
import { STAT_KEYS } from "./transcribe.ts";

/** A list of lines has a list of labels. */
type Labels = Record<string, string | string[]>;

/** Lines whose subject is the side that the cartridge has acting. */
const OF_THE_ACTOR: Labels = {
  StepsUp: "SentOut",
  Faints: "Fainted",
  UsesMove: "UsedMoveText",
  Charges: "Charging",
  Hides: "Charging",
  NoPpLeft: "NoPPLeftText",
  NoPpToBegin: "HasNoPPLeftText",
  Misses: "AttackMissedText",
  MissesGuard: "AttackMissed2Text",
  Crashes: "CrashedText",
  HitsSeveralTimes: "HitTimes",
  Fails: "ButItFailedText",
  FailsOnGuard: "ItFailedText",
  NothingHappens: "NothingHappenedText",
  TakesRecoil: "RecoilText",
  ScattersCoins: "CoinsScatteredText",
  RageBuilds: "RageBuildingText",
  StatRises: "StatRose",
  StatSoars: "StatRoseSharply",
  StatAtTop: "WontRiseAnymoreText",
  Sleeps: "FastAsleepText",
  WakesUp: "WokeUpText",
  HurtByPoison: "HurtByPoisonText",
  HurtByBurn: "HurtByBurnText",
  IsFrozen: "FrozenSolidText",
  ThawsItself: "WasDefrostedText",
  FullyParalyzed: "FullyParalyzedText",
  IsConfused: "IsConfusedText",
  HurtsItself: "HurtItselfText",
  ConfusionEnds: "ConfusedNoMoreText",
  IsInLove: "InLoveWithText",
  TooSmitten: "InfatuationText",
  Flinches: "FlinchedText",
  Recharges: "MustRechargeText",
  HurtBySeed: "LeechSeedSapsText",
  HurtByNightmare: "HasANightmareText",
  HurtByCurse: "HurtByCurseText",
  HurtByWrap: "BattleText_UsersHurtByStringBuffer1",
  WrapEnds: "BattleText_UserWasReleasedFromStringBuffer1",
  HurtBySpikes: "BattleText_UserHurtBySpikes",
  HurtBySand: "SandstormHitsText",
  MoveBlocked: "DisabledMoveText",
  DisableEnds: "DisabledNoMoreText",
  KeepsBiding: "StoringEnergyText",
  Unleashes: "UnleashedEnergyText",
  MakesSubstitute: "MadeSubstituteText",
  HasSubstitute: "HasSubstituteText",
  TooWeakForSubstitute: "TooWeakSubText",
  MistRises: "MistText",
  Focuses: "GettingPumpedText",
  Guards: "ProtectedItselfText",
  Braces: "BracedItselfText",
  BindsFate: "DestinyBondEffectText",
  Drums: "BellyDrumText",
  CopiesStages: "CopiedStatsText",
  HazeSettles: "EliminatedStatsText",
  Rests: "WentToSleepText",
  RestsAndRecovers: "RestedText",
  RegainsHealth: "RegainedHealthText",
  HasFullHp: "HPIsFullText",
  BellRings: "BellChimedText",
  SharesPain: "SharedPainText",
  Converts: "TransformedTypeText",
  Mimics: "MimicLearnedMoveText",
  Transforms: "TransformedText",
  NothingToMirror: "MirrorMoveFailedText",
  Curses: "PutACurseText",
  TakesAim: "TookAimText",
  PerishSongBegins: "StartPerishText",
  PerishCount: "PerishCountText",
  Quakes: "MagnitudeText",
  JoinsIn: "BeatUpAttackText",
  Foresees: "ForesawAttackText",
  ShedsSeed: "ShedLeechSeedText",
  ClearsSpikes: "BlewSpikesText",
  SpinsFree: "ReleasedByText",
  Steals: "StoleText",
  ItemRestoresPp: "BattleText_UserRecoveredPPUsing",
  ItemTakesHold: "BattleText_UsersStringBuffer1Activated",
  ConditionBegins: ["", "CoveredByVeilText", "LightScreenEffectText", "ReflectEffectText"],
  ConditionEnds: ["BattleText_SafeguardFaded", "BattleText_MonsLightScreenFell", "BattleText_MonsReflectFaded"],
  WeatherBegins: ["DownpourText", "SunGotBrightText", "SandstormBrewedText"],
  WeatherGoesOn: ["BattleText_RainContinuesToFall", "BattleText_TheSunlightIsStrong", "BattleText_TheSandstormRages"],
  WeatherEnds: ["BattleText_TheRainStopped", "BattleText_TheSunlightFaded", "BattleText_TheSandstormSubsided"],
};

/** Lines whose subject is the other side. */
const OF_THE_TARGET: Labels = {
  Immune: "DoesntAffectText",
  StandsFirm: "UnaffectedText",
  ShrugsOff: "DidntAffect1Text",
  GuardHolds: "DidntAffect2Text",
  IsGuarded: "ProtectingItselfText",
  MistShields: "ProtectedByMistText",
  VeilShields: "SafeguardProtectText",
  CriticalHit: "CriticalHitText",
  FelledInOne: "OneHitKOText",
  SuperEffective: "SuperEffectiveText",
  NotVeryEffective: "NotVeryEffectiveText",
  Endures: "EnduredText",
  HangsOn: "HungOnText",
  TakesFoeAlong: "TookDownWithItText",
  Drained: "SuckedHealthText",
  DreamEaten: "DreamEatenText",
  StatFalls: "StatFell",
  StatPlunges: "StatFellSharply",
  StatAtBottom: "WontDropAnymoreText",
  FallsAsleep: "FellAsleepText",
  AlreadyAsleep: "AlreadyAsleepText",
  Poisoned: "WasPoisonedText",
  BadlyPoisoned: "BadlyPoisonedText",
  AlreadyPoisoned: "AlreadyPoisonedText",
  Burned: "WasBurnedText",
  Frozen: "WasFrozenText",
  Thaws: "DefrostedOpponentText",
  Paralyzed: "ParalyzedText",
  AlreadyParalyzed: "AlreadyParalyzedText",
  BecomesConfused: "BecameConfusedText",
  AlreadyConfused: "AlreadyConfusedText",
  FallsInLove: "FellInLoveText",
  NightmareBegins: "StartedNightmareText",
  Seeded: "WasSeededText",
  AvoidsSeed: "EvadedText",
  MoveDisabled: "WasDisabledText",
  Encored: "GotAnEncoreText",
  EncoreEnds: "BattleText_TargetsEncoreEnded",
  LosesPp: "SpiteEffectText",
  Identified: "IdentifiedText",
  Cornered: "CantEscapeNowText",
  SubstituteAbsorbs: "SubTookDamageText",
  SubstituteBreaks: "SubFadedText",
  ForeseenBlowFalls: "BattleText_TargetWasHitByFutureSight",
  Nibbles: "BattleText_TargetRecoveredWithItem",
  RecoversByItem: "RecoveredUsingText",
  ItemClearsHead: "BattleText_ItemHealedConfusion",
  ConditionBegins: ["SpikesText"],
};

/** The line `Wrapped`, by its move. */
const WRAPS: Record<string, string> = {
  Bind: "UsedBindText",
  Wrap: "WrappedByText",
  "Fire Spin": "FireSpinTrapText",
  Clamp: "ClampedByText",
  Whirlpool: "WhirlpoolTrapText",
};

const WITH_A_NUMBER = /^(UsedMoveText|Charging|HitTimes|PerishCountText|MagnitudeText|SpiteEffectText)$/;

function transcribeLine({ value, side, slot, amount }: RawEvent): (string | number)[][] {
  const { words, moves } = builtNames(2);
  const name = words[value];
  if (name === "DraggedIn")
    return [
      ["SentOut", side, slot],
      ["DraggedOutText", side],
    ];
  if (name === "Wrapped") return [[WRAPS[moves[amount]], side ^ 1]];
  const labelIn = ({ [name]: labels }: Labels): string | undefined =>
    Array.isArray(labels) ? labels[value - words.indexOf(name)] : labels;
  const label = labelIn(OF_THE_ACTOR) || labelIn(OF_THE_TARGET);
  if (!label) return [];
  const line = [label, labelIn(OF_THE_ACTOR) ? side : side ^ 1];
  if (label === "SentOut") return [[...line, slot]];
  if (label.startsWith("Stat")) return [[...line, STAT_KEYS[amount - words.indexOf("StatNames")]]];
  return [WITH_A_NUMBER.test(label) ? [...line, amount] : line];
}

/** The last step's narration as `[label, acting side, argument?]`, without the lines that are ours alone. */
export function gen2Lines(engine: Engine, before?: unknown): (string | number)[][] {
  const lines = engine.events().flatMap((event) => (event.kind === "text" ? transcribeLine(event) : []));
  // The weather is about nobody, so the cartridge has acting whoever did last: side 0, or one sent out just before.
  const weather = lines.find(([label]) => /^BattleText_(Rain|The)/.test(String(label)));
  const arrival = lines.findLast(([label]) => label === "SentOut");
  if (weather && arrival && (before as Fields).phase === "faint:3") weather[1] = arrival[1];
  return lines;
}
