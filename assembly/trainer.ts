// A trainer without a screen, for programs: the save code, and the solo game that the referee runs.
// An export keeps the name that it was released with, where the code has another word.
import { TEXT_HEADER, Text } from "./core/text";
import { LONGEST_LINE } from "./generated/wording";
import { syncParty } from "./league/condition";
import { describeFeat } from "./league/feats";
import { describeGift } from "./league/gifts";
import { explainLeagueRefusal, LeagueRefusal } from "./league/refusal";
import { describeSuggestion, Suggestion, suggest } from "./league/suggestion";
import { Gift } from "./rules/gifts";
import { ROUTE_COUNT, Route } from "./rules/routes";

export * from "./battle";
export { isForOneMove, refusalToUse, useBetweenBattles } from "./league/bag";
export {
  awardExperience,
  beginGiftBattle,
  beginLadderBattle as beginLadderFight,
  beginRouteBattle,
  beginWildBattle as beginWildFight,
  enlistParty,
  finishBattle as finishFight,
  leagueRefusalOf as denialOf,
  playActions,
} from "./league/battle";
export { setTimeOfDay } from "./league/clock";
export { healParty, reorderParty, syncFromBox, syncParty } from "./league/condition";
export { answerEvolution, evolver, isEvolutionWaiting, nextForm } from "./league/evolution";
export { isAreaOpen } from "./league/explore";
export { buyAnother, priceOfAnother, takeGift } from "./league/gift-taking";
export { giftCount, giftOfSpecies, giftState } from "./league/gifts";
export { exchangeHeldItem } from "./league/held-items";
export { badgesHeld, isInsideLeague, isVenueOpen as isStageOpen, nextStep, trainerAt } from "./league/ladder";
export { answerLesson, isLessonWaiting, learner, lessonOf, refusalToForget } from "./league/lessons";
export { rewardAt, rewardCount } from "./league/rewards";
export { isRival, isRouteBeaten, isRouteOpen, routeStep, routeTrainerAt } from "./league/routes";
export { buy, isStocked } from "./league/shop";
export { adoptStarter } from "./league/starter";
export { damageSpan } from "./rules/damage-range";
export { baseStatOf, matchupOf } from "./rules/facts";
export { canLearn, impossibleMove } from "./rules/learnsets";
export { canBeTaught, moveOfMachine } from "./rules/machines";
export { badgeWord, starterSpecies } from "./rules/region";
export { expForLevel } from "./rules/save";
export * from "./rules/save-exports";
export { priceOf } from "./rules/shop";
export { accuracyOfMove, firstTypeOf, powerOfMove, secondTypeOf } from "./rules/tables";

const explanation: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LINE), LONGEST_LINE);

export function denialText(refusal: LeagueRefusal): Text {
  return explainLeagueRefusal(refusal, explanation.clear());
}

export function wordText(word: u32): Text {
  return explanation.clear().word(word);
}

/** Good until the next call. */
export function routeAt(route: u32): Route {
  return Route.of(route);
}

export function routeCount(): u32 {
  return ROUTE_COUNT;
}

export function giftAt(gift: u32): Gift {
  return Gift.of(gift);
}

export function giftText(gift: u32): Text {
  return describeGift(gift, explanation.clear());
}

export function featText(gift: u32): Text {
  return describeFeat(gift, explanation.clear());
}

export function suggestStep(): Suggestion {
  syncParty();
  return suggest();
}

/** The step that was last suggested, or the reason for it. */
export function suggestionText(isReason: bool): Text {
  return describeSuggestion(explanation.clear(), isReason);
}
