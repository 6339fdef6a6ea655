// Takes a solo battle through the battle screen, then through what follows it: lessons, evolutions, the rewards.
// It is settled and saved as its last turn begins to be shown.

import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Word } from "../../generated/wording";
import { awardExperience, finishBattle, playActions } from "../../league/battle";
import { isJourneying } from "../../league/journeying";
import { isLessonWaiting } from "../../league/lessons";
import { noteQuestions } from "../../league/questions";
import { explainLeagueRefusal, LeagueRefusal } from "../../league/refusal";
import { RewardKind, rewardAt, rewardCount } from "../../league/rewards";
import { shelveReplay } from "../../league/shelf";
import { soloBattle } from "../../league/solo-battle";
import { hasOwned } from "../../rules/save";
import { battleView } from "../../rules/view";
import { canPlayOnUnsaved } from "../../store/open-save";
import { battleOptions, closeBattle, openBattle, playEvents, showLine } from "../battle";
import { foesAction, noteFightsTurn, settleFight } from "../journey/league-rules";
import { blank, say } from "../kit";
import { commitUnseen, wasSaved } from "../save/saving";
import { openBag } from "./bag";
import { evolveParty } from "./evolution";
import { openLesson } from "./lesson";
import { checkAllowed, memberName, opponentName } from "./names";
import { askBothSides } from "./opponent";
import { openRewards } from "./rewards";

let onDone: Task | null = null;
let rewardsTold: u32 = 0;

/** Takes what a `begin…Battle` returned. */
export function runBattle(refusal: LeagueRefusal, done: Task | null): void {
  if (checkAllowed(refusal)) showBattle(opponentName(soloBattle), done);
}

/** For a battle that has begun. A journey's is neither saved nor summed up here, since its script goes on. */
export function showBattle(heading: Text, done: Task | null): void {
  onDone = done;
  rewardsTold = 0;
  openBattle(0, heading);
  battleOptions.onBag = openBag;
  battleOptions.isFoeOwned = hasOwned(soloBattle.lead);
  playEvents(afterEvents);
}

function afterEvents(): void {
  awardExperience();
  carryOn();
}

function carryOn(): void {
  if (rewardsTold < rewardCount() && <i32>rewardAt(rewardsTold).kind <= RewardKind.Move) tellReward();
  else if (battleView.isOver) leaveBattle();
  else if (isLessonWaiting()) openLesson(carryOn);
  else askBothSides(play);
}

function tellReward(): void {
  const reward = rewardAt(rewardsTold++);
  showLine(say(Word.RewardNews + reward.kind, memberName(reward.slot).argument, reward.value), carryOn);
}

function play(action: u32, foeAction: u32): void {
  if (PLAYS_JOURNEY) {
    if (isJourneying) foeAction = foesAction(foeAction);
  }
  const refusal = playActions(action, foeAction);
  if (PLAYS_JOURNEY) {
    if (isJourneying && refusal === LeagueRefusal.None) noteFightsTurn(action, foeAction);
  }
  if (refusal !== LeagueRefusal.None) showLine(explainLeagueRefusal(refusal, blank()), carryOn);
  else if (battleView.isOver) settle();
  else playEvents(afterEvents);
}

/** The turn's first line shows at once, and the rest waits under the commit. */
function settle(): void {
  playEvents(carryOn);
  awardExperience();
  if (PLAYS_JOURNEY) {
    if (isJourneying) {
      settleFight();
      return;
    }
  }
  finishBattle();
  noteQuestions();
  commitUnseen(canPlayOnUnsaved() ? shelveReplay : shelveIfSaved);
}

/** A catch that went to a box is undone, with its battle, if the player goes on without saving. */
function shelveIfSaved(): void {
  if (wasSaved()) shelveReplay();
  else closeBattle();
}

function leaveBattle(): void {
  closeBattle();
  evolveParty(PLAYS_JOURNEY && isJourneying ? onDone : showRewards);
}

function showRewards(): void {
  openRewards(onDone);
}
