// A trainer without a screen, for programs: the save code, and the solo game that the referee runs.
import { TEXT_HEADER, Text } from "./core/text";
import { LONGEST_LINE } from "./generated/wording";
import { Denial, explainDenial } from "./league/denial";
import { rewardAt } from "./league/rewards";

export * from "./battle";
export { isHmMove } from "./gen1/save/boxes";
export * from "./gen1/save/exports";
export { healParty } from "./league/condition";
export { answerEvolution, evolver, isEvolutionWaiting, nextForm } from "./league/evolution";
export { isAreaOpen } from "./league/explore";
export {
  awardExperience,
  beginLadderFight,
  beginWildFight,
  denialOf,
  enlistParty,
  finishFight,
  playActions,
} from "./league/fight";
export { badgesHeld, isStageOpen, nextStep, trainerAt } from "./league/ladder";
export { answerLesson, isLessonWaiting, KEEP_MOVES, learner, lessonOf } from "./league/lessons";
export { rewardCount } from "./league/rewards";
export { buy, isStocked } from "./league/shop";
export { adoptStarter, STARTER_COUNT, starterSpecies } from "./league/starter";
export { priceOf } from "./league/tables";

const explanation: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LINE), LONGEST_LINE);

export function denialText(denial: Denial): Text {
  return explainDenial(denial, explanation.clear());
}

export function wordText(word: u32): Text {
  return explanation.clear().word(word);
}

export function rewardKind(index: u32): u32 {
  return rewardAt(index).kind;
}

export function rewardSlot(index: u32): u32 {
  return rewardAt(index).slot;
}

export function rewardValue(index: u32): u32 {
  return rewardAt(index).value;
}
