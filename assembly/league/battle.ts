// One solo battle, from its start to its rewards. Side 0 is the player. It changes only the draft, which the caller
// commits once `finishBattle` is done, and again after each lesson or evolution.

import { isItemAction, itemOf } from "../battle/action";
import { BattleKind, EndReason } from "../battle/ending";
import { nicknameOf } from "../battle/nicknames";
import { Occasion } from "../battle/occasion";
import { Refusal } from "../battle/refusal";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Gift, GiftKind, markGiven } from "../rules/gifts";
import { gainHappiness } from "../rules/growth";
import { isBall, raisesStat } from "../rules/items";
import { BattleOwner, claimBattle, newBattleFor, releaseBattle } from "../rules/owner";
import { GENERATION } from "../rules/party";
import { setScene } from "../rules/region";
import { amountOf, money, party, removeItem, setMoney, showNickname } from "../rules/save";
import { enlist, enlistBuild, startBattle } from "../rules/setup";
import { memberOf } from "../rules/state";
import { playTurn, refusalOf } from "../rules/turn";
import { battleView, viewOf } from "../rules/view";
import { discard } from "../store/open-save";
import { timeOfDay } from "./clock";
import { fieldMember, healedMember, keepCondition } from "./condition";
import { clearEvolutions, isEvolutionWaiting } from "./evolution";
import { shareExperience } from "./experience";
import { enlistWild, isAreaOpen, keepCatch, noteSighting, refusalToCatch, wildBuild, wildItem } from "./explore";
import { awardGifts, GiftState, giftState, noteLockedGifts } from "./gifts";
import { keepSketches } from "./growth";
import { keepLoot } from "./held-items";
import { isJourneying, lentBall } from "./journeying";
import { advance, fallBack, isLadderOpen, isLastStep, isVenueOpen, nextStep, trainerAt } from "./ladder";
import { clearLessons, isLessonWaiting } from "./lessons";
import { luck } from "./luck";
import { dealAsListed, dealTrainer, enlistOpponent, prizeMoney } from "./opponents";
import { LEAGUE, progress } from "./progress";
import { LeagueRefusal } from "./refusal";
import { recordStart, recordTurn } from "./replay";
import { clearRewards, noteReward, RewardKind } from "./rewards";
import { advanceRoute, isRouteOpen, routeStep, routeTrainerAt } from "./routes";
import { isBattling, Outcome, SoloBattle, SoloBattleKind, soloBattle } from "./solo-battle";

const MOST_COINS: u32 = 0xffff;

/** A bit for each member that has faced the creature now on the other side. */
let tookPart: u32 = 0;
export let ballsThrown: u32 = 0;
export let lastBall: u32 = 0;

/** What stands in the way of a new battle, or of the bag between battles. */
export function refusalWhileBusy(): LeagueRefusal {
  if (isBattling()) return LeagueRefusal.InBattle;
  return isLessonWaiting() || isEvolutionWaiting() ? LeagueRefusal.Undecided : LeagueRefusal.None;
}

/** Sets up a battle with the party on side 0, in its present condition. It is kept only if it starts at once. */
export function enlistParty(kind: BattleKind): LeagueRefusal {
  const refusal = refusalWhileBusy();
  if (refusal !== LeagueRefusal.None) return refusal;
  newBattleFor(BattleOwner.Solo, kind, luck(), 0);
  releaseBattle(BattleOwner.Solo);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    if (enlist(0, fieldMember(slot)) !== Refusal.None) return LeagueRefusal.Refused;
    showNickname(party, slot, nicknameOf(0, slot));
  }
  return LeagueRefusal.None;
}

function cheerParty(occasion: Occasion): void {
  for (let standing = viewOf(0).standing; standing !== 0; standing &= standing - 1)
    gainHappiness(ctz(standing), occasion);
}

function start(kind: SoloBattleKind, ladder: u32, place: u32, step: u32): LeagueRefusal {
  if (viewOf(0).standing === 0) return LeagueRefusal.NobodyStanding;
  setScene(timeOfDay, kind === SoloBattleKind.Wild, place);
  // A Berserk Gene is used up as the battle starts.
  if (GENERATION > 1) recordStart();
  if (startBattle() !== Refusal.None) return LeagueRefusal.Refused;
  claimBattle(BattleOwner.Solo);
  soloBattle.kind = <u8>kind;
  soloBattle.ladder = <u8>ladder;
  soloBattle.place = <u8>place;
  soloBattle.step = <u8>step;
  soloBattle.lead = viewOf(1).species;
  soloBattle.outcome = <u8>Outcome.Open;
  tookPart = 1 << viewOf(0).activeSlot;
  ballsThrown = 0;
  if (GENERATION > 1) {
    if (kind === SoloBattleKind.Wild && !isJourneying) cheerParty(Occasion.Outing);
    if (kind === SoloBattleKind.Ladder && (place === LEAGUE || isLastStep(place, step))) cheerParty(Occasion.Leader);
  }
  clearRewards();
  if (GENERATION === 1) recordStart();
  return LeagueRefusal.None;
}

/** Against the next trainer of a venue. */
export function beginLadderBattle(ladder: u32, venue: u32): LeagueRefusal {
  if (!isLadderOpen(ladder)) return LeagueRefusal.LadderShut;
  if (!isVenueOpen(ladder, venue)) return LeagueRefusal.VenueShut;
  const refusal = enlistParty(BattleKind.Trainer);
  if (refusal !== LeagueRefusal.None) return refusal;
  const step = nextStep(ladder, venue);
  dealTrainer(ladder, venue, step, enlistOpponent);
  return start(SoloBattleKind.Ladder, ladder, venue, step);
}

/** Against the next trainer of a route, or the rival. */
export function beginRouteBattle(route: u32): LeagueRefusal {
  if (!isRouteOpen(route)) return LeagueRefusal.RouteShut;
  const refusal = enlistParty(BattleKind.Trainer);
  if (refusal !== LeagueRefusal.None) return refusal;
  const step = routeStep(route);
  dealAsListed(routeTrainerAt(route, step), enlistOpponent);
  return start(SoloBattleKind.Route, 0, route, step);
}

/** The number of the trainer in a battle of the ladder or of a route. */
export function trainerOf(battle: SoloBattle): u32 {
  const isRoute = battle.kind === <u8>SoloBattleKind.Route;
  return isRoute ? routeTrainerAt(battle.place, battle.step) : trainerAt(battle.place, battle.step);
}

export function beginWildBattle(area: u32): LeagueRefusal {
  if (!isAreaOpen(area)) return LeagueRefusal.AreaShut;
  const refusal = enlistParty(BattleKind.Wild);
  if (refusal !== LeagueRefusal.None) return refusal;
  enlistWild(area);
  return start(SoloBattleKind.Wild, 0, area, 0);
}

/** Against a gift that has to be caught. It stays, and is met afresh, until it is. */
export function beginGiftBattle(index: u32): LeagueRefusal {
  if (giftState(index) !== GiftState.Waiting || Gift.of(index).kind !== <u8>GiftKind.Encounter)
    return LeagueRefusal.NoSuchGift;
  const refusal = enlistParty(BattleKind.Wild);
  if (refusal !== LeagueRefusal.None) return refusal;
  const gift = Gift.of(index);
  enlistBuild(1, wildBuild(gift.what, gift.amount));
  return start(SoloBattleKind.Wild, 0, 0, index + 1);
}

/** Against the party's own double, in full health. */
export function beginMirrorBattle(): LeagueRefusal {
  const refusal = enlistParty(BattleKind.Trainer);
  if (refusal !== LeagueRefusal.None) return refusal;
  for (let slot: u32 = 0; slot < party.count; slot++) enlist(1, healedMember(slot));
  return start(SoloBattleKind.Mirror, 0, 0, 0);
}

/** For a journey, once `enlistParty` has been called and side 1 is filled. */
export function beginMetBattle(isWild: bool, isLeader: bool): LeagueRefusal {
  const refusal = start(isWild ? SoloBattleKind.Wild : SoloBattleKind.Met, 0, 0, 0);
  if (refusal === LeagueRefusal.None && isLeader) cheerParty(Occasion.Leader);
  return refusal;
}

function throwsBall(action: u32): bool {
  return isItemAction(action) && isBall(itemOf(action));
}

/** Why the player may not take this action now. */
export function leagueRefusalOf(action: u32): LeagueRefusal {
  if (!isBattling()) return LeagueRefusal.NoBattle;
  const isLent = PLAYS_JOURNEY && itemOf(action) === lentBall;
  if (isItemAction(action) && !isLent && amountOf(itemOf(action)) === 0) return LeagueRefusal.NotInBag;
  if (refusalOf(0, action) !== Refusal.None) return LeagueRefusal.Refused;
  return throwsBall(action) ? refusalToCatch() : LeagueRefusal.None;
}

/** Plays a turn, or sends in replacements. `awardExperience` must follow, once the events have been shown. */
export function playActions(action: u32, foeAction: u32): LeagueRefusal {
  const refusal = leagueRefusalOf(action);
  if (refusal !== LeagueRefusal.None) return refusal;
  const actor = GENERATION > 1 ? viewOf(0).activeSlot : 0;
  const foeSlot = viewOf(1).activeSlot;
  // One that has fainted loses its share, even if it is revived.
  tookPart &= viewOf(0).standing;
  if (playTurn(action, foeAction) !== Refusal.None) return LeagueRefusal.Refused;
  recordTurn(action, foeAction);
  if (isItemAction(action)) removeItem(itemOf(action), 1);
  if (throwsBall(action)) ballsThrown++;
  if (viewOf(1).activeSlot !== foeSlot) tookPart = 0;
  tookPart |= 1 << viewOf(0).activeSlot;
  if (GENERATION > 1) noteTurn(action, actor);
  return LeagueRefusal.None;
}

function noteTurn(action: u32, actor: u32): void {
  if (throwsBall(action)) lastBall = itemOf(action);
  if (isItemAction(action) && raisesStat(itemOf(action))) gainHappiness(actor, Occasion.XItem);
  keepSketches(actor);
}

/** Rewards a knock-out, if the last turn had one that is not paid for yet. */
export function awardExperience(): void {
  const foe = memberOf(1, viewOf(1).activeSlot);
  if (foe.hp > 0 || tookPart === 0 || (battleView.isOver && battleView.winner !== 0)) return;
  shareExperience(foe, soloBattle.kind !== <u8>SoloBattleKind.Wild, tookPart, viewOf(0).standing);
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
  if (GENERATION > 1) amount <<= <u32>battleView.hasAmuletCoin;
  setMoney(money() + amount);
  progress.winnings += amount;
  noteReward(kind, amount);
}

function settleWin(): void {
  progress.wins++;
  progress.bestStreak = max(progress.bestStreak, ++progress.streak);
  const isLadder = soloBattle.kind === <u8>SoloBattleKind.Ladder;
  const isRoute = soloBattle.kind === <u8>SoloBattleKind.Route;
  if (isLadder || isRoute) pay(RewardKind.Prize, prizeMoney(trainerOf(soloBattle)));
  pay(RewardKind.PayDay, min(battleView.coins, MOST_COINS));
  if (!isLadder && !isRoute) return;
  noteLockedGifts();
  if (isLadder) advance(soloBattle.ladder, soloBattle.place, soloBattle.step);
  else advanceRoute(soloBattle.place, soloBattle.step);
  awardGifts();
}

function settleCatch(): void {
  keepCatch(lastBall);
  if (soloBattle.step > 0) markGiven(soloBattle.step - 1);
}

/** Takes back all that has happened since the last commit. */
export function undoBattle(): void {
  if (isBattling()) soloBattle.outcome = <u8>Outcome.Left;
  releaseBattle(BattleOwner.Solo);
  discard();
  clearLessons();
  clearEvolutions();
  clearRewards();
}

function settleLoss(): void {
  undoBattle();
  progress.losses++;
  progress.streak = 0;
  if (soloBattle.kind === <u8>SoloBattleKind.Ladder) fallBack(soloBattle.ladder, soloBattle.place);
}

/** Settles a finished battle, and sets `soloBattle.outcome`. A loss leaves nothing in the draft but its own record. */
export function finishBattle(): LeagueRefusal {
  if (!isBattling()) return LeagueRefusal.NoBattle;
  if (!battleView.isOver) return LeagueRefusal.InBattle;
  const outcome = outcomeOfBattle();
  soloBattle.outcome = <u8>outcome;
  releaseBattle(BattleOwner.Solo);
  if (outcome === Outcome.Lost) {
    settleLoss();
  } else {
    if (GENERATION > 1 && soloBattle.kind === <u8>SoloBattleKind.Wild) keepLoot(wildItem());
    for (let slot: u32 = 0; slot < party.count; slot++) keepCondition(slot, memberOf(0, slot));
    if (outcome === Outcome.Won) settleWin();
    if (outcome === Outcome.Caught) settleCatch();
    if (soloBattle.kind === <u8>SoloBattleKind.Wild) noteSighting();
  }
  if (soloBattle.kind === <u8>SoloBattleKind.Ladder) progress.ladder = soloBattle.ladder;
  return LeagueRefusal.None;
}

/** As on the cartridge, the party keeps its wounds and its EXP whoever has won, and a held item that was used is gone. */
export function finishMetBattle(): Outcome {
  const outcome = outcomeOfBattle();
  soloBattle.outcome = <u8>outcome;
  releaseBattle(BattleOwner.Solo);
  for (let slot: u32 = 0; slot < party.count; slot++) {
    keepCondition(slot, memberOf(0, slot));
    party.record(slot).item = memberOf(0, slot).item;
  }
  if (outcome === Outcome.Lost) clearEvolutions();
  return outcome;
}
