// The solo game without its screens.

import { Learnset } from "../../assembly/gen1/tables/learnsets";
import { fieldMember } from "../../assembly/league/condition";
import { shareExperience } from "../../assembly/league/experience";
import { areaNow } from "../../assembly/league/explore";
import { rewardAt } from "../../assembly/league/rewards";
import { soloBattle } from "../../assembly/league/solo-battle";
import { Member } from "../../assembly/rules/party";

export * from "../../assembly/battle";
export { useBetweenBattles } from "../../assembly/league/bag";
export {
  awardExperience,
  beginLadderBattle,
  beginMirrorBattle,
  beginWildBattle,
  finishBattle,
  playActions,
  undoBattle,
} from "../../assembly/league/battle";
export { healParty, needsHealing, reorderParty } from "../../assembly/league/condition";
export { answerEvolution, isEvolutionWaiting } from "../../assembly/league/evolution";
export { isAreaOpen } from "../../assembly/league/explore";
export { advance, isVenueOpen, nextStep } from "../../assembly/league/ladder";
export { answerLesson, isLessonWaiting } from "../../assembly/league/lessons";
export { prizeMoney } from "../../assembly/league/opponents";
export { playStep, rewind } from "../../assembly/league/replay";
export { rewardCount } from "../../assembly/league/rewards";
export { loadReplay, shelfDepth, shelvedBattle, shelveReplay, surveyShelf } from "../../assembly/league/shelf";
export { buy, sell } from "../../assembly/league/shop";
export { evolutionOf, naturalMoves } from "../../assembly/rules/learnsets";
export { expForLevel } from "../../assembly/rules/save";
export * from "../../assembly/rules/save-exports";
export { isIrreplaceable, priceOf } from "../../assembly/rules/shop";

const defeated: Member = changetype<Member>(memory.data(offsetof<Member>(), 8));

export function knockOut(species: u32, level: u32, fromTrainer: bool, tookPart: u32, standing: u32): void {
  defeated.species = <u8>species;
  defeated.level = <u8>level;
  shareExperience(defeated, fromTrainer, tookPart, standing);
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

export function lesson(species: u32, index: u32, inYellow: bool): u32 {
  return load<u16>(changetype<usize>(Learnset.of(species).lesson(index, inYellow)));
}

export function encounter(area: u32, index: u32): u32 {
  return load<u32>(changetype<usize>(areaNow(area).encounter(index))) & 0xffffff;
}
