// A trainer without a screen, for programs: the save code, and the solo game that the referee runs.
import { TEXT_HEADER, Text } from "./core/text";
import { LONGEST_LINE } from "./generated/wording";
import { Denial, explainDenial } from "./league/denial";

export * from "./battle";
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
export { answerLesson, denialToForget, isLessonWaiting, learner, lessonOf } from "./league/lessons";
export { rewardAt, rewardCount } from "./league/rewards";
export { buy, isStocked } from "./league/shop";
export { adoptStarter } from "./league/starter";
export { priceOf, starterSpecies } from "./rules/region";
export * from "./rules/save-exports";

const explanation: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LINE), LONGEST_LINE);

export function denialText(denial: Denial): Text {
  return explainDenial(denial, explanation.clear());
}

export function wordText(word: u32): Text {
  return explanation.clear().word(word);
}
