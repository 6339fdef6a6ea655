// A trainer without a screen, for programs: the save code, and the solo game that the referee runs.
// An export keeps the name that it was released with, where the code has another word.
import { TEXT_HEADER, Text } from "./core/text";
import { LONGEST_LINE, Word } from "./generated/wording";
import { trainerOf } from "./league/battle";
import { syncParty } from "./league/condition";
import { areaNow } from "./league/explore";
import { describeFeat } from "./league/feats";
import { describeGift } from "./league/gifts";
import { appendGreeting } from "./league/greetings";
import { Habitat } from "./league/habitats";
import { explainLeagueRefusal, LeagueRefusal } from "./league/refusal";
import { soloBattle } from "./league/solo-battle";
import { describeSuggestion, Suggestion, suggest } from "./league/suggestion";
import { Gift } from "./rules/gifts";
import { describeEvolution } from "./rules/learnsets";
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
export { giftCount, giftOfSpecies, giftState, waitingGifts } from "./league/gifts";
export { findHabitats } from "./league/habitats";
export { exchangeHeldItem } from "./league/held-items";
export { badgesHeld, isInsideLeague, isVenueOpen as isStageOpen, nextStep, trainerAt } from "./league/ladder";
export { answerLesson, isLessonWaiting, learner, lessonOf, refusalToForget } from "./league/lessons";
export { rewardAt, rewardCount } from "./league/rewards";
export { isRival, isRouteBeaten, isRouteOpen, routeStep, routeTrainerAt } from "./league/routes";
export { buy, isStocked, mostToSell, offerFor, sell } from "./league/shop";
export { adoptStarter } from "./league/starter";
export { damageSpan } from "./rules/damage-range";
export { baseStatOf, matchupOf } from "./rules/facts";
export { canLearn, earlierFormOf, impossibleMove } from "./rules/learnsets";
export { canBeTaught, moveOfMachine } from "./rules/machines";
export { areaInOrder, badgeWord, starterSpecies } from "./rules/region";
export { amountOf, expForLevel, hasOwned, hasSeen } from "./rules/save";
export * from "./rules/save-exports";
export { isIrreplaceable, priceOf } from "./rules/shop";
export { accuracyOfMove, firstTypeOf, forceOfMove, powerOfMove, secondTypeOf } from "./rules/tables";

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

export function anotherQuestion(index: u32): Text {
  const gift = Gift.of(index);
  return explanation.clear().say(Word.AnotherGift + gift.kind, gift.what, gift.price);
}

export function saleQuestion(item: u32): Text {
  return explanation.clear().say(Word.SellForGood, item);
}

export function trainerText(trainer: u32): Text {
  return wordText(Word.TrainerNames + trainer);
}

/** In a battle against a trainer. */
export function opponentText(): Text {
  return trainerText(trainerOf(soloBattle));
}

export function greetingText(): Text {
  return appendGreeting(explanation.clear());
}

export function habitatAt(index: u32): Habitat {
  return Habitat.at(index);
}

export function badgesForArea(area: u32): u32 {
  return areaNow(area).badges;
}

export function evolutionText(earlier: u32, species: u32): Text {
  return describeEvolution(earlier, species, explanation.clear());
}

export function suggestStep(): Suggestion {
  syncParty();
  return suggest();
}

/** The step that was last suggested, or the reason for it. */
export function suggestionText(isReason: bool): Text {
  return describeSuggestion(explanation.clear(), isReason);
}
