// Learning and forgetting moves outside a battle: TMs and HMs, the tutor and the deleter.

import { MOVE_SLOTS } from "../../battle/member";
import { answerLesson, isLessonWaiting, KEEP_MOVES, offerMove, refusalToForget } from "../../league/lessons";
import { LeagueRefusal } from "../../league/refusal";
import { clearRewards } from "../../league/rewards";
import { moveOfMachine, moveOfTutor } from "../../rules/machines";
import { isHmMove, party, wholeParty } from "../../rules/save";
import { Ram, RomText } from "../addresses";
import { addOption, askMember, askOption, beginOptions, carryOn, confirm, reply, speak } from "../ask";
import { isEggChosen, memberInHand, moveCountOf } from "../members";
import { onSpecial, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { script, world } from "../state";
import { showString } from "../text/letters";
import { fillBuffer, nameMember, nameMove } from "../text/names";

const NOTHING_TAUGHT: u32 = 0xff;

let lesson: u32 = 0;
/** 0 for the tutor. */
let machine: u32 = 0;
let moveSlot: u32 = 0;

function askMove(next: () => void, cancel: () => void): void {
  beginOptions();
  for (let slot: u32 = 0; slot < moveCountOf(memberInHand()); slot++)
    showString(nameMove(memberInHand().moves[slot]), addOption().label);
  askOption(next, cancel);
}

function announceLearning(): void {
  if (machine === 0) setValue(0);
  speak(RomText.LearnedMove);
}

function replaceMove(): void {
  answerLesson(moveSlot);
  announceLearning();
}

function goWithout(): void {
  answerLesson(KEEP_MOVES);
  speak(RomText.DidNotLearnMove, choosePupil);
}

function reconsider(): void {
  confirm(RomText.StopLearningMove, goWithout, makeRoom);
}

function forget(): void {
  moveSlot = reply - 1;
  nameMove(memberInHand().moves[moveSlot]);
  if (refusalToForget(moveSlot) === LeagueRefusal.None) speak(RomText.Forgetting, replaceMove);
  else speak(RomText.MoveCantForgetHM, askWhichToForget);
}

function askWhichToForget(): void {
  speak(RomText.MoveAskForget, (): void => askMove(forget, reconsider));
}

function makeRoom(): void {
  confirm(RomText.AskForgetMove, askWhichToForget, reconsider);
}

function teach(): void {
  fillBuffer(Ram.Name, nameMember(world.slot));
  party.passOverUnsound();
  if (party.sitsOut(world.slot)) {
    choosePupil();
    return;
  }
  clearRewards();
  const refusal = offerMove(party.slotAt(world.slot), lesson, machine);
  if (refusal === LeagueRefusal.CannotLearn) speak(RomText.TMHMNotCompatible, choosePupil);
  else if (refusal === LeagueRefusal.KnowsMove) speak(RomText.KnowsMove, choosePupil);
  else if (isLessonWaiting()) makeRoom();
  else announceLearning();
}

function choosePupil(): void {
  askMember(teach, carryOn, lesson);
}

function prepareLesson(move: u32, item: u32): void {
  lesson = move;
  machine = item;
  fillBuffer(Ram.Buffer2, nameMove(move));
}

export function useMachine(item: u32): void {
  prepareLesson(moveOfMachine(item), item);
  speak(isHmMove(lesson) ? RomText.BootedHM : RomText.BootedTM, (): void =>
    confirm(RomText.ContainedMove, wholeParty.count > 0 ? choosePupil : carryOn),
  );
}

onSpecial(Special.MoveTutor, (): void => {
  prepareLesson(moveOfTutor(script.value - 1), 0);
  setValue(NOTHING_TAUGHT);
  choosePupil();
});

function declineDeleting(): void {
  speak(RomText.DeleterNoComeAgain);
}

function deleteMove(): void {
  const record = memberInHand();
  for (let slot = moveSlot; slot < MOVE_SLOTS; slot++) {
    record.moves[slot] = slot + 1 < MOVE_SLOTS ? record.moves[slot + 1] : 0;
    record.pp[slot] = slot + 1 < MOVE_SLOTS ? record.pp[slot + 1] : 0;
  }
  speak(RomText.DeleterForgotMove);
}

function confirmDeleting(): void {
  moveSlot = reply - 1;
  nameMove(memberInHand().moves[moveSlot]);
  confirm(RomText.AskDeleteMove, deleteMove, declineDeleting);
}

function examineMoves(): void {
  if (isEggChosen()) speak(RomText.EggKnowsNoMoves);
  else if (moveCountOf(memberInHand()) < 2) speak(RomText.MoveKnowsOne);
  else speak(RomText.DeleterAskWhichMove, (): void => askMove(confirmDeleting, declineDeleting));
}

function askWhoForgets(): void {
  speak(RomText.DeleterAskWhichMon, (): void => askMember(examineMoves, declineDeleting));
}

onSpecial(Special.MoveDeletion, (): void => confirm(RomText.DeleterIntro, askWhoForgets, declineDeleting));
