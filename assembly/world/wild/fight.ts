// A battle that a script has asked for. The league plays it, and what it brings stays in the draft until the script ends.

import { Action, isItemAction, itemOf, Owed, SWITCH_ACTIONS } from "../../battle/action";
import { BattleKind } from "../../battle/ending";
import { PARTY_LIMIT } from "../../battle/member";
import { Refusal } from "../../battle/refusal";
import { TimeOfDay } from "../../core/time-of-day";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { beginMetBattle, enlistParty, finishMetBattle, lastBall } from "../../league/battle";
import { setTimeOfDay } from "../../league/clock";
import { adoptWild, keepCatch } from "../../league/explore";
import { lendBall } from "../../league/journeying";
import { progress } from "../../league/progress";
import { LeagueRefusal } from "../../league/refusal";
import { Outcome } from "../../league/solo-battle";
import {
  callOffBattle,
  NO_HABIT,
  stageBattle,
  trainersItem,
  trainersReplacement,
  trainersSwitch,
  wildsAction,
} from "../../rules/journey";
import { Build } from "../../rules/party";
import { box, hasOwned, markSeen, party } from "../../rules/save";
import { enlistBuild } from "../../rules/setup";
import { memberOf } from "../../rules/state";
import { isSpecies } from "../../rules/tables";
import { pickAction } from "../../rules/tactics";
import { owedBy } from "../../rules/turn";
import { battleView, viewOf } from "../../rules/view";
import { Ram, Rom, RomText } from "../addresses";
import { Ask, askEither, askFor, closeDialogue, notice, notify, resume, speak } from "../ask";
import { BattleType, Mood, StatusBit } from "../facts";
import { Saved } from "../fields";
import { hasStatus } from "../flags";
import { changeMood, placeOfSlot } from "../members";
import { credit } from "../pack";
import { refuseScript } from "../refusal";
import { romRow } from "../rom";
import { offerNickname } from "../script/gifts";
import { BattleResult, encounter } from "../state";
import { fillBuffer, nameSpecies } from "../text/names";
import { Period, period } from "../time";
import { contestCatch, keepContestCatch, parkBalls, spendParkBall } from "../town/contest";
import { inMemory } from "../work";
import { answerWith, answerWorld } from "../world";
import {
  ClassField,
  classByte,
  collectPrize,
  conditionWildFoe,
  foeBuild,
  foeCount,
  foesLastWords,
  foesPrize,
  isTrainerBattle,
  leaveWildFoe,
  stampCatch,
  wildSpecies,
} from "./opponents";

const MOST_SCATTERED: u32 = 0xffff;
const OUTCLASSING_LEVELS: u32 = 30;

let wild: Build = changetype<Build>(0);
/** The trainer's items that are left, a byte each. */
let items: u32 = 0;
/** A bit for each slot of the party that had no HP after the last turn. */
let fallen: u32 = 0;
let slotOnField: u32 = 0;
let result: u32 = BattleResult.Lost;
let lastWords: u32 = 0;
let prize: u32 = 0;
let sentHome: u32 = 0;
/** Where the catch's nickname is, or 0 if there is no catch. */
let catchsName: usize = 0;
let isCatchNew: bool = false;
let hasContestCatch: bool = false;
let hasBoxedCatch: bool = false;

export function isContestBattle(): bool {
  return encounter.type === BattleType.Contest;
}

/** The league's time of day, on which some moves and evolutions depend, becomes the world's. */
export function tellLeagueTheTime(): void {
  setTimeOfDay(
    period() === Period.Morning ? TimeOfDay.Morning : period() === Period.Day ? TimeOfDay.Day : TimeOfDay.Night,
  );
}

function forbidsEscape(): bool {
  const type = encounter.type;
  return type === BattleType.Shiny || type === BattleType.Trap || type >= BattleType.Celebi;
}

function enlistFoes(): bool {
  if (isTrainerBattle()) {
    for (let index: u32 = 0; index < foeCount(); index++)
      if (enlistBuild(1, foeBuild(index)) !== Refusal.None) return false;
    items = classByte(ClassField.FirstItem) | (classByte(ClassField.SecondItem) << 8);
    return true;
  }
  if (!isSpecies(wildSpecies())) return false;
  wild = adoptWild(foeBuild(0));
  if (enlistBuild(1, wild) !== Refusal.None) return false;
  conditionWildFoe(memberOf(1, 0));
  return true;
}

function forgetAftermath(): void {
  lastWords = prize = sentHome = catchsName = 0;
  isCatchNew = hasContestCatch = hasBoxedCatch = false;
}

/** Returns whether there is a battle to show. If not, the world has had its answer. */
export function beginFight(): bool {
  forgetAftermath();
  tellLeagueTheTime();
  slotOnField = PARTY_LIMIT;
  const isSound = enlistParty(isTrainerBattle() ? BattleKind.Trainer : BattleKind.Wild) === LeagueRefusal.None;
  if (!isSound || !enlistFoes()) {
    answerWith((): void => refuseScript(Word.FightRefused));
    return false;
  }
  const isLeader = isTrainerBattle() && romRow(Rom.Leaders, 1, encounter.trainerClass) !== 0;
  if (beginMetBattle(!isTrainerBattle(), isLeader) !== LeagueRefusal.None) {
    answerWorld(BattleResult.Lost);
    return false;
  }
  fallen = findFallen();
  stageBattle(encounter.type === BattleType.Fish, forbidsEscape());
  lendBall(isContestBattle() ? ItemId.ParkBall : 0);
  return true;
}

/** Takes what the league's player would do for the other side, of which only a trainer's choice of a move stands. */
export function foesAction(proposed: u32): u32 {
  if (owedBy(1) !== Owed.Action) return owedBy(1) === Owed.Nothing ? Action.Pass : trainersReplacement();
  if (!isTrainerBattle()) return wildsAction();
  const habits = classByte(ClassField.ItemAndSwitchHabits);
  const hasJustCome = viewOf(1).activeSlot !== slotOnField;
  slotOnField = viewOf(1).activeSlot;
  let action = trainersSwitch(habits);
  if (action === NO_HABIT) action = trainersItem(habits, items, hasJustCome);
  if (action !== NO_HABIT) return action;
  return (1 << proposed) & SWITCH_ACTIONS ? pickAction(1) : proposed;
}

function findFallen(): u32 {
  let found: u32 = 0;
  for (let slot: u32 = 0; slot < party.count; slot++) found |= u32(memberOf(0, slot).hp === 0) << slot;
  return found;
}

/** Each fainting costs happiness, even if the member is revived. */
function mourn(): void {
  const foesLevel: u32 = memberOf(1, viewOf(1).activeSlot).level;
  for (let fresh = findFallen() & ~fallen; fresh !== 0; fresh &= fresh - 1) {
    const isOutclassed = foesLevel >= memberOf(0, ctz(fresh)).level + OUTCLASSING_LEVELS;
    changeMood(placeOfSlot(ctz(fresh)), isOutclassed ? Mood.Outclassed : Mood.Fainted);
  }
  fallen = findFallen();
}

/** For the actions of a turn that has been played. The contest's last ball ends its battle. */
export function noteFightsTurn(action: u32, foeAction: u32): void {
  mourn();
  if (isItemAction(foeAction)) items = itemOf(foeAction) === (items & 0xff) ? items >> 8 : items & 0xff;
  if (!isItemAction(action) || !isContestBattle()) return;
  spendParkBall();
  if (parkBalls() === 0) callOffBattle();
}

function takeCatch(): void {
  isCatchNew = !hasOwned(wild.species) && hasStatus(StatusBit.Pokedex);
  hasContestCatch = isContestBattle();
  if (hasContestCatch) return;
  hasBoxedCatch = party.isFull;
  keepCatch(lastBall);
  const roster = hasBoxedCatch ? box : party;
  const slot = hasBoxedCatch ? 0 : party.count - 1;
  stampCatch(roster.record(slot));
  catchsName = roster.nickname(slot);
  if (hasBoxedCatch && box.isFull) result |= BattleResult.FilledBox;
  if (encounter.type === BattleType.Celebi) result |= BattleResult.CaughtCelebi;
}

function takeWinnings(): void {
  const doubling = u32(battleView.hasAmuletCoin);
  const scattered = min(battleView.coins, MOST_SCATTERED) << doubling;
  prize = isTrainerBattle() ? foesPrize() << doubling : 0;
  sentHome = collectPrize(prize);
  credit(Saved.Money, scattered);
  prize += scattered;
  progress.winnings += prize;
}

/** Puts a finished battle in the draft. Lessons and evolutions are answered next, and then comes `leaveFight`. */
export function settleFight(): void {
  const outcome = finishMetBattle();
  lendBall(0);
  result =
    outcome === Outcome.Lost ? BattleResult.Lost : outcome === Outcome.Left ? BattleResult.Drawn : BattleResult.Won;
  for (let slot: u32 = 0; slot < viewOf(1).partySize; slot++) {
    const foe = memberOf(1, slot);
    if (foe.revealed !== 0) markSeen(foe.species, foe.dvs);
  }
  if (isTrainerBattle()) lastWords = foesLastWords(outcome === Outcome.Won);
  if (result === BattleResult.Won) takeWinnings();
  else if (!isTrainerBattle()) leaveWildFoe(viewOf(1).hp);
  if (outcome === Outcome.Won) progress.wins++;
  if (outcome === Outcome.Caught) takeCatch();
}

function keepForContest(): void {
  keepContestCatch(wild, memberOf(1, 0));
  closeDialogue();
}

function compareCatches(): void {
  const kept = contestCatch();
  if (kept.speciesIndex === 0) keepForContest();
  else {
    notice.clear().say(Word.ContestKept, kept.speciesIndex, kept.level).say(Word.ContestSwap, wild.species, wild.level);
    notify((): void => askEither(Ask.YesNo, keepForContest, closeDialogue), false);
  }
}

function tellWhereCatchWent(): void {
  fillBuffer(Ram.Name, inMemory(catchsName));
  if (hasBoxedCatch) speak(RomText.WasSentToBillsPC, closeDialogue);
  else closeDialogue();
}

function nameCatch(): void {
  nameSpecies(wild.species);
  if (hasContestCatch) compareCatches();
  else offerNickname(RomText.CaughtAskNickname, catchsName, wild.species, tellWhereCatchWent);
}

function tellWinnings(): void {
  notice.clear().say(Word.PrizeWon, prize);
  if (sentHome !== 0) notice.say(Word.PrizeSentHome, sentHome);
  if (prize !== 0) notify(closeDialogue);
  else closeDialogue();
}

/** Answers the request, and has the world tell what the battle brought before its script goes on. */
export function leaveFight(): void {
  answerWith((): void => {
    resume(result);
    if (isCatchNew) askFor(Ask.DexPage, nameCatch, wild.species);
    else if (catchsName !== 0 || hasContestCatch) nameCatch();
    else if (lastWords !== 0) speak(lastWords, tellWinnings);
    else tellWinnings();
  });
}
