// One solo fight, from its start to its rewards. Side 0 is the player. It changes only the draft, which the caller
// commits once `finishFight` is done, and again after each lesson or evolution.
import { isItemAction, itemOf } from "../gen1/battle/action";
import { isBall } from "../gen1/battle/catching";
import { refusalOf } from "../gen1/battle/legal";
import { nicknameOf } from "../gen1/battle/narration";
import { Refusal } from "../gen1/battle/refusal";
import { enlist, newBattle, startBattle } from "../gen1/battle/setup";
import { BattleKind, battle, EndReason, Fighter } from "../gen1/battle/state";
import { playTurn } from "../gen1/battle/turn";
import { amountOf, removeItem } from "../gen1/save/bag";
import { discard, party } from "../gen1/save/draft";
import { showNickname } from "../gen1/save/names";
import { money, setMoney } from "../gen1/save/trainer";
import { fieldMember, healedMember, keepCondition } from "./condition";
import { Denial } from "./denial";
import { clearEvolutions, isEvolutionWaiting } from "./evolution";
import { shareExperience } from "./experience";
import { denialToCatch, enlistWild, isAreaOpen, keepCatch, noteSighting } from "./explore";
import { advance, fallBack, isLadderOpen, isStageOpen, nextStep } from "./ladder";
import { clearLessons, isLessonWaiting } from "./lessons";
import { luck } from "./luck";
import { isFighting, MatchKind, match, Outcome } from "./match";
import { enlistTrainer, prizeMoney } from "./opponents";
import { progress } from "./progress";
import { recordStart, recordTurn } from "./replay";
import { clearRewards, noteReward, RewardKind } from "./rewards";

const MOST_COINS: u32 = 0xffff;

/** A bit for each member that has faced the creature now on the other side. */
let tookPart: u32 = 0;
export let ballsThrown: u32 = 0;

/** What stands in the way of a new fight, or of the bag between fights. */
export function denialWhileBusy(): Denial {
  if (isFighting()) return Denial.InFight;
  return isLessonWaiting() || isEvolutionWaiting() ? Denial.Undecided : Denial.None;
}

/** Begins a battle with the party on side 0, in the condition that it is in. */
export function enlistParty(kind: BattleKind): Denial {
  const denial = denialWhileBusy();
  if (denial !== Denial.None) return denial;
  newBattle(kind, luck(), 0);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (enlist(0, fieldMember(slot)) !== Refusal.None) return Denial.Refused;
    showNickname(party, slot, nicknameOf(0, slot));
  }
  return Denial.None;
}

function start(kind: MatchKind, ladder: u32, place: u32, step: u32): Denial {
  if (Fighter.of(0).standing === 0) return Denial.NobodyStanding;
  if (startBattle() !== Refusal.None) return Denial.Refused;
  match.kind = <u8>kind;
  match.ladder = <u8>ladder;
  match.place = <u8>place;
  match.step = <u8>step;
  match.lead = Fighter.of(1).species;
  match.outcome = <u8>Outcome.Open;
  tookPart = 1 << Fighter.of(0).activeSlot;
  ballsThrown = 0;
  clearRewards();
  recordStart();
  return Denial.None;
}

/** Against the next trainer of a stage. */
export function beginLadderFight(ladder: u32, stage: u32): Denial {
  if (!isLadderOpen(ladder)) return Denial.LadderShut;
  if (!isStageOpen(ladder, stage)) return Denial.StageShut;
  const denial = enlistParty(BattleKind.Trainer);
  if (denial !== Denial.None) return denial;
  const step = nextStep(ladder, stage);
  enlistTrainer(ladder, stage, step);
  return start(MatchKind.Ladder, ladder, stage, step);
}

export function beginWildFight(area: u32): Denial {
  if (!isAreaOpen(area)) return Denial.AreaShut;
  const denial = enlistParty(BattleKind.Wild);
  if (denial !== Denial.None) return denial;
  enlistWild(area);
  return start(MatchKind.Wild, 0, area, 0);
}

/** Against the party's own double, in full health. */
export function beginMirrorFight(): Denial {
  const denial = enlistParty(BattleKind.Trainer);
  if (denial !== Denial.None) return denial;
  for (let slot: u32 = 0; slot < party.count; slot++) enlist(1, healedMember(slot));
  return start(MatchKind.Mirror, 0, 0, 0);
}

function throwsBall(action: u32): bool {
  return isItemAction(action) && isBall(itemOf(action));
}

/** Why the player may not take this action now. */
export function denialOf(action: u32): Denial {
  if (!isFighting()) return Denial.NoFight;
  if (isItemAction(action) && amountOf(itemOf(action)) === 0) return Denial.NotInBag;
  if (refusalOf(0, action) !== Refusal.None) return Denial.Refused;
  return throwsBall(action) ? denialToCatch() : Denial.None;
}

/** Plays a turn, or sends in replacements. `awardExperience` must follow, once the events have been shown. */
export function playActions(action: u32, foeAction: u32): Denial {
  const denial = denialOf(action);
  if (denial !== Denial.None) return denial;
  const foeSlot = Fighter.of(1).activeSlot;
  // One that has fainted loses its share, even if it is revived.
  tookPart &= Fighter.of(0).standing;
  if (playTurn(action, foeAction) !== Refusal.None) return Denial.Refused;
  recordTurn(action, foeAction);
  if (isItemAction(action)) removeItem(itemOf(action), 1);
  if (throwsBall(action)) ballsThrown++;
  if (Fighter.of(1).activeSlot !== foeSlot) tookPart = 0;
  tookPart |= 1 << Fighter.of(0).activeSlot;
  return Denial.None;
}

/** Rewards a knock-out, if the last turn had one that is not paid for yet. */
export function awardExperience(): void {
  const foe = Fighter.of(1);
  if (foe.hp > 0 || tookPart === 0 || (battle.isOver && battle.winner !== 0)) return;
  shareExperience(foe, match.kind !== <u8>MatchKind.Wild, tookPart, Fighter.of(0).standing);
  tookPart = 0;
}

function outcomeOfBattle(): Outcome {
  const reason: i32 = battle.endReason;
  if (reason === EndReason.Catch) return Outcome.Caught;
  if (reason === EndReason.Run || reason === EndReason.Flee) return Outcome.Left;
  return battle.winner === 0 ? Outcome.Won : Outcome.Lost;
}

function pay(kind: RewardKind, amount: u32): void {
  if (amount === 0) return;
  setMoney(money() + amount);
  progress.winnings += amount;
  noteReward(kind, amount);
}

function settleWin(): void {
  progress.wins++;
  progress.bestStreak = max(progress.bestStreak, ++progress.streak);
  if (match.kind === <u8>MatchKind.Ladder) pay(RewardKind.Prize, prizeMoney(match.place, match.step));
  pay(RewardKind.PayDay, min(battle.coins, MOST_COINS));
  if (match.kind === <u8>MatchKind.Ladder) advance(match.ladder, match.place, match.step);
}

/** Takes back all that has happened since the last commit. */
export function undoFight(): void {
  if (isFighting()) match.outcome = <u8>Outcome.Left;
  discard();
  clearLessons();
  clearEvolutions();
  clearRewards();
}

function settleLoss(): void {
  undoFight();
  progress.losses++;
  progress.streak = 0;
  if (match.kind === <u8>MatchKind.Ladder) fallBack(match.ladder, match.place);
}

/** Settles a battle that is over, and sets `match.outcome`. A loss leaves nothing in the draft but its own record. */
export function finishFight(): Denial {
  if (!isFighting()) return Denial.NoFight;
  if (!battle.isOver) return Denial.InFight;
  const outcome = outcomeOfBattle();
  match.outcome = <u8>outcome;
  if (outcome === Outcome.Lost) {
    settleLoss();
  } else {
    for (let slot: u32 = 0; slot < party.count; slot++) keepCondition(slot, Fighter.of(0).member(slot));
    if (outcome === Outcome.Won) settleWin();
    if (outcome === Outcome.Caught) keepCatch();
    if (match.kind === <u8>MatchKind.Wild) noteSighting();
  }
  if (match.kind === <u8>MatchKind.Ladder) progress.ladder = match.ladder;
  return Denial.None;
}
