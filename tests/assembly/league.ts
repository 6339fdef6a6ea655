// The solo game without its screens.

import { fieldMember } from "../../assembly/league/condition";
import { shareExperience } from "../../assembly/league/experience";
import { areaNow } from "../../assembly/league/explore";
import { exchangeHeldItem } from "../../assembly/league/held-items";
import { rewardAt } from "../../assembly/league/rewards";
import { soloBattle } from "../../assembly/league/solo-battle";
import { Gift } from "../../assembly/rules/gifts";
import { lessonsBetween, moveOfLesson } from "../../assembly/rules/growth";
import { GENERATION, Member } from "../../assembly/rules/party";
import { cartridge, party } from "../../assembly/rules/save";

export * from "../../assembly/battle";
export { useBetweenBattles } from "../../assembly/league/bag";
export {
  awardExperience,
  beginGiftBattle,
  beginLadderBattle,
  beginMirrorBattle,
  beginRouteBattle,
  beginWildBattle,
  finishBattle,
  playActions,
  undoBattle,
} from "../../assembly/league/battle";
export { setTimeOfDay } from "../../assembly/league/clock";
export { healParty, needsHealing, reorderParty, syncParty } from "../../assembly/league/condition";
export { answerEvolution, isEvolutionWaiting } from "../../assembly/league/evolution";
export { isAreaOpen } from "../../assembly/league/explore";
export { buyAnother, priceOfAnother, takeGift } from "../../assembly/league/gift-taking";
export { giftCount, giftOfSpecies, giftState } from "../../assembly/league/gifts";
export { advance, badgesHeld, isVenueOpen, nextStep, trainerAt, venueLength } from "../../assembly/league/ladder";
export { answerLesson, isLessonWaiting } from "../../assembly/league/lessons";
export { prizeMoney, topLevel } from "../../assembly/league/opponents";
export { noteQuestions, recallQuestions } from "../../assembly/league/questions";
export { endReplay, playStep, rewind } from "../../assembly/league/replay";
export { rewardCount } from "../../assembly/league/rewards";
export { advanceRoute, isRouteBeaten, isRouteOpen, routeStep } from "../../assembly/league/routes";
export { loadReplay, shelfDepth, shelvedBattle, shelveReplay, surveyShelf } from "../../assembly/league/shelf";
export { buy, isStocked, sell } from "../../assembly/league/shop";
export { adoptStarter } from "../../assembly/league/starter";
export { suggest } from "../../assembly/league/suggestion";
export { earlierFormOf, evolutionOf, naturalMoves } from "../../assembly/rules/learnsets";

export { canBeTaught, moveOfMachine } from "../../assembly/rules/machines";

export { amountOf, expForLevel } from "../../assembly/rules/save";

export * from "../../assembly/rules/save-exports";
export { isIrreplaceable, priceOf } from "../../assembly/rules/shop";

const defeated: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

export function knockOut(species: u32, level: u32, fromTrainer: bool, tookPart: u32, standing: u32): void {
  defeated.species = <u8>species;
  defeated.level = <u8>level;
  shareExperience(defeated, fromTrainer, tookPart, standing);
}

export function exchangeItem(slot: u32, item: u32): u32 {
  return GENERATION > 1 ? exchangeHeldItem(slot, item) : 0;
}

export function giftAt(gift: u32): Gift {
  return Gift.of(gift);
}

export function empower(slot: u32): void {
  for (let stat: u32 = 0; stat < 4 + GENERATION; stat++) party.record(slot).stats[stat] = 999;
}

export function outcome(): u32 {
  return soloBattle.outcome;
}

export function fieldHp(slot: u32): u32 {
  return fieldMember(slot).hp;
}

// Each of these returns the bytes of a record, the first lowest.

export function reward(index: u32): u32 {
  return load<u32>(changetype<usize>(rewardAt(index)));
}

/** 0 after the last. A save of the second generation decides the game itself. */
export function lesson(species: u32, index: u32, inYellow: bool): u32 {
  if (GENERATION === 1) cartridge.isYellow = inYellow;
  for (let level: u32 = 1; level <= 100; level++) {
    if ((lessonsBetween(species, level, level) >> index) & 1) return level | (moveOfLesson(species, index) << 8);
  }
  return 0;
}

export function encounter(area: u32, index: u32): u32 {
  return load<u32>(changetype<usize>(areaNow(area).encounter(index))) & 0xffffff;
}
