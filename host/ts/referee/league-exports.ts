// The solo game in assembly/trainer.ts, as TypeScript sees it. A wasm function gives 0 or 1 for a boolean.
import type { BattleExports } from "../engine/engine.ts";
import type { Instance } from "../module.ts";
import type { SaveExports } from "../save/exports.ts";

/** 0, or a `Denial` of assembly/league/denial.ts. */
type Denial = number;

/** In the order of `RewardKind` in assembly/league/rewards.ts. */
export const REWARD_KINDS = [
  "exp",
  "level",
  "held",
  "move",
  "evolution",
  "prize",
  "pay-day",
  "party",
  "box",
  "seen",
  "owned",
  "badge",
  "title",
  "tier",
] as const;

interface LeagueExports {
  denialText(denial: Denial): number;
  wordText(word: number): number;
  adoptStarter(species: number): void;
  starterSpecies(choice: number): number;
  STARTER_COUNT: WebAssembly.Global;
  healParty(): void;
  enlistParty(kind: number): Denial;
  badgesHeld(): number;
  isStocked(item: number): number;
  priceOf(item: number): number;
  buy(item: number, amount: number): Denial;

  isAreaOpen(area: number): number;
  beginWildFight(area: number): Denial;
  isStageOpen(ladder: number, stage: number): number;
  nextStep(ladder: number, stage: number): number;
  trainerAt(stage: number, step: number): number;
  beginLadderFight(ladder: number, stage: number): Denial;
  denialOf(action: number): Denial;
  playActions(action: number, foeAction: number): Denial;
  awardExperience(): void;
  finishFight(): Denial;

  isLessonWaiting(): number;
  learner(): number;
  lessonOf(slot: number): number;
  isHmMove(move: number): number;
  answerLesson(moveSlot: number): Denial;
  KEEP_MOVES: WebAssembly.Global;
  isEvolutionWaiting(): number;
  evolver(): number;
  nextForm(slot: number): number;
  answerEvolution(goesOn: boolean): Denial;

  rewardCount(): number;
  rewardKind(index: number): number;
  rewardSlot(index: number): number;
  rewardValue(index: number): number;
}

export type TrainerGame = Instance<SaveExports & BattleExports & LeagueExports>;
