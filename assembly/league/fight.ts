// One solo fight, from its start to its rewards. Side 0 is the player. It changes only the draft, which the caller
// commits once `finishFight` is done, and again after each lesson or evolution.

import { isItemAction, itemOf } from "../battle/action";
import { BattleKind, EndReason } from "../battle/ending";
import { nicknameOf } from "../battle/nicknames";
import { Refusal } from "../battle/refusal";
import { isBall } from "../rules/items";
import { BattleOwner, claimBattle, newBattleFor, releaseBattle } from "../rules/owner";
import { amountOf, money, party, removeItem, setMoney, showNickname } from "../rules/save";
import { enlist, startBattle } from "../rules/setup";
import { memberOf } from "../rules/state";
import { playTurn, refusalOf } from "../rules/turn";
import { battleView, viewOf } from "../rules/view";
import { discard } from "../store/open-save";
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

/** Begins a battle with the party on side 0, in the condition that it is in. It is kept only if a fight starts at once. */
export function enlistParty(kind: BattleKind): Denial {
  const denial = denialWhileBusy();
  if (denial !== Denial.None) return denial;
  newBattleFor(BattleOwner.Solo, kind, luck(), 0);
  releaseBattle(BattleOwner.Solo);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (enlist(0, fieldMember(slot)) !== Refusal.None) return Denial.Refused;
    showNickname(party, slot, nicknameOf(0, slot));
  }
  return Denial.None;
}

function start(kind: MatchKind, ladder: u32, place: u32, step: u32): Denial {
  if (viewOf(0).standing === 0) return Denial.NobodyStanding;
  if (startBattle() !== Refusal.None) return Denial.Refused;
  claimBattle(BattleOwner.Solo);
  match.kind = <u8>kind;
  match.ladder = <u8>ladder;
  match.place = <u8>place;
  match.step = <u8>step;
  match.lead = viewOf(1).species;
  match.outcome = <u8>Outcome.Open;
  tookPart = 1 << viewOf(0).activeSlot;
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
  const foeSlot = viewOf(1).activeSlot;
  // One that has fainted loses its share, even if it is revived.
  tookPart &= viewOf(0).standing;
  if (playTurn(action, foeAction) !== Refusal.None) return Denial.Refused;
  recordTurn(action, foeAction);
  if (isItemAction(action)) removeItem(itemOf(action), 1);
  if (throwsBall(action)) ballsThrown++;
  if (viewOf(1).activeSlot !== foeSlot) tookPart = 0;
  tookPart |= 1 << viewOf(0).activeSlot;
  return Denial.None;
}

/** Rewards a knock-out, if the last turn had one that is not paid for yet. */
export function awardExperience(): void {
  const foe = memberOf(1, viewOf(1).activeSlot);
  if (foe.hp > 0 || tookPart === 0 || (battleView.isOver && battleView.winner !== 0)) return;
  shareExperience(foe, match.kind !== <u8>MatchKind.Wild, tookPart, viewOf(0).standing);
  tookPart = 0;
}

function outcomeOfBattle(): Outcome {
  const reason = battleView.endReason;
  if (reason === EndReason.Catch) return Outcome.Caught;
  if (reason === EndReason.Run || reason === EndReason.Flee) return Outcome.Left;
  return battleView.winner === 0 ? Outcome.Won : Outcome.Lost;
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
  pay(RewardKind.PayDay, min(battleView.coins, MOST_COINS));
  if (match.kind === <u8>MatchKind.Ladder) advance(match.ladder, match.place, match.step);
}

/** Takes back all that has happened since the last commit. */
export function undoFight(): void {
  if (isFighting()) match.outcome = <u8>Outcome.Left;
  releaseBattle(BattleOwner.Solo);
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
  if (!battleView.isOver) return Denial.InFight;
  const outcome = outcomeOfBattle();
  match.outcome = <u8>outcome;
  releaseBattle(BattleOwner.Solo);
  if (outcome === Outcome.Lost) {
    settleLoss();
  } else {
    for (let slot: u32 = 0; slot < party.count; slot++) keepCondition(slot, memberOf(0, slot));
    if (outcome === Outcome.Won) settleWin();
    if (outcome === Outcome.Caught) keepCatch();
    if (match.kind === <u8>MatchKind.Wild) noteSighting();
  }
  if (match.kind === <u8>MatchKind.Ladder) progress.ladder = match.ladder;
  return Denial.None;
}
