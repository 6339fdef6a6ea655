// Takes a solo battle through the battle screen, then through what follows it: lessons, evolutions, the rewards.
// It is settled and saved as its last turn begins to be shown.

import { MAX_LEVEL } from "../../battle/member";
import { Text } from "../../core/text";
import { Task } from "../../core/timers";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Word } from "../../generated/wording";
import { awardExperience, finishBattle, playActions } from "../../league/battle";
import { appendGreeting } from "../../league/greetings";
import { isJourneying } from "../../league/journeying";
import { isLessonWaiting } from "../../league/lessons";
import { noteQuestions } from "../../league/questions";
import { explainLeagueRefusal, LeagueRefusal } from "../../league/refusal";
import { lastValue, RewardKind, rewardAt, rewardCount } from "../../league/rewards";
import { shelveReplay } from "../../league/shelf";
import { soloBattle } from "../../league/solo-battle";
import { expForLevel, hasOwned, party } from "../../rules/save";
import { battleView, viewOf } from "../../rules/view";
import { canPlayOnUnsaved } from "../../store/open-save";
import { battleOptions, closeBattle, LEVEL_STEPS, openBattle, playEvents, showGrowth, showLine } from "../battle";
import { foesAction, noteFightsTurn, settleFight } from "../journey/league-rules";
import { blank, say } from "../kit";
import { commitUnseen, wasSaved } from "../save/saving";
import { openBag } from "./bag";
import { evolveParty } from "./evolution";
import { openLesson } from "./lesson";
import { checkAllowed, memberName, opponentName } from "./names";
import { askBothSides } from "./opponent";
import { openRewards } from "./rewards";
import { drawStatGains } from "./stat-gains";

/** The stats stay in view for as long as it takes to read this much more. */
const GAINS_GLYPHS: u32 = 36;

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
  for (let slot: u32 = 0; slot < party.count; slot++) showGrowth(slot, growthOf(slot));
  playEvents(greet);
}

function greet(): void {
  const text = appendGreeting(blank());
  if (text.length > 0) showLine(text, afterEvents);
  else afterEvents();
}

/** A save's level can be out of step with its EXP. At the top level the bar is full. */
function growthOf(slot: u32): u32 {
  const record = party.record(slot);
  const level = record.level;
  const floor = expForLevel(record.species, level);
  if (level >= MAX_LEVEL) return (level + 1) * LEVEL_STEPS - 1;
  const span = max<i32>(expForLevel(record.species, level + 1) - floor, 1);
  const gained: u32 = min(max<i32>(record.exp - floor, 0), span);
  return level * LEVEL_STEPS + min((gained * LEVEL_STEPS) / <u32>span, LEVEL_STEPS - 2);
}

/** The levels are the engine's at once, and `carryOn` tells of them. */
function earnExperience(): void {
  awardExperience();
  battleOptions.isLevelUntold = true;
}

function afterEvents(): void {
  earnExperience();
  carryOn();
}

function carryOn(): void {
  battleOptions.overlay = null;
  if (rewardsTold < rewardCount() && <i32>rewardAt(rewardsTold).kind <= RewardKind.Move) {
    tellReward();
    return;
  }
  battleOptions.isLevelUntold = false;
  if (battleView.isOver) leaveBattle();
  else if (isLessonWaiting()) openLesson(carryOn);
  else askBothSides(play);
}

function tellReward(): void {
  const reward = rewardAt(rewardsTold++);
  const slot = reward.slot;
  // Exp. All can bring two levels in a row, and the gains of both go with the second.
  const showsGains = reward.kind === <u8>RewardKind.Level && reward.value === lastValue(RewardKind.Level, slot);
  showGrowth(slot, growthOf(slot));
  if (showsGains && slot === viewOf(0).activeSlot) battleOptions.isLevelUntold = false;
  if (showsGains) battleOptions.overlay = (): void => drawStatGains(rewardAt(rewardsTold - 1).slot);
  const news = say(Word.RewardNews + reward.kind, memberName(slot).argument, reward.value);
  showLine(news, carryOn, showsGains ? GAINS_GLYPHS : 0);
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
  earnExperience();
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
