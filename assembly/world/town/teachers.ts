// Learning and forgetting moves outside a battle: TMs and HMs, the tutor and the deleter.

import { knowsMove, MOVE_SLOTS } from "../../battle/member";
import { isHmMove, wholeParty } from "../../rules/save";
import { refilledPp } from "../../rules/tables";
import { Ram, Rom, RomText } from "../addresses";
import { addOption, askMember, askOption, beginOptions, carryOn, confirm, reply, speak } from "../ask";
import { Mood } from "../facts";
import { canBeTaught, changeMood, isEggChosen, memberInHand, moveCountOf } from "../members";
import { MACHINE_COUNT, surrenderItem } from "../pack";
import { romByte } from "../rom";
import { onSpecial, setValue } from "../script/machine";
import { Special } from "../script/specials";
import { script, world } from "../state";
import { showString } from "../text/letters";
import { fillBuffer, machineOf, nameMember, nameMove, TM_COUNT } from "../text/names";

const TUTORS_MOVES: u32 = 3;
const NOTHING_TAUGHT: u32 = 0xff;

let lesson: u32 = 0;
let moveSlot: u32 = 0;
let afterLearning: () => void = carryOn;

/** The move of a TM or an HM. */
export function moveOfMachine(item: u32): u32 {
  return romByte(Rom.MachineMoves + machineOf(item));
}

function askMove(next: () => void, cancel: () => void): void {
  beginOptions();
  for (let slot: u32 = 0; slot < moveCountOf(memberInHand()); slot++)
    showString(nameMove(memberInHand().moves[slot]), addOption().label);
  askOption(next, cancel);
}

function learn(): void {
  memberInHand().moves[moveSlot] = lesson;
  memberInHand().pp[moveSlot] = refilledPp(lesson, 0);
  speak(RomText.LearnedMove, afterLearning);
}

function reconsider(): void {
  confirm(RomText.StopLearningMove, (): void => speak(RomText.DidNotLearnMove, choosePupil), makeRoom);
}

function forget(): void {
  moveSlot = reply - 1;
  nameMove(memberInHand().moves[moveSlot]);
  if (isHmMove(memberInHand().moves[moveSlot])) speak(RomText.MoveCantForgetHM, askWhichToForget);
  else speak(RomText.Forgetting, learn);
}

function askWhichToForget(): void {
  speak(RomText.MoveAskForget, (): void => askMove(forget, reconsider));
}

function makeRoom(): void {
  moveSlot = moveCountOf(memberInHand());
  if (moveSlot < MOVE_SLOTS) learn();
  else confirm(RomText.AskForgetMove, askWhichToForget, reconsider);
}

function teach(): void {
  fillBuffer(Ram.Name, nameMember(world.slot));
  if (isEggChosen()) choosePupil();
  else if (!canBeTaught(memberInHand().speciesIndex, lesson)) speak(RomText.TMHMNotCompatible, choosePupil);
  else if (knowsMove(memberInHand().packedMoves, lesson)) speak(RomText.KnowsMove, choosePupil);
  else makeRoom();
}

function choosePupil(): void {
  askMember(teach, carryOn, lesson);
}

function prepareLesson(move: u32, next: () => void): void {
  lesson = move;
  afterLearning = next;
  fillBuffer(Ram.Buffer2, nameMove(move));
}

function useUp(): void {
  if (machineOf(world.item) >= TM_COUNT) return;
  changeMood(world.slot, Mood.Taught);
  surrenderItem(world.item);
}

export function useMachine(item: u32): void {
  world.item = <u8>item;
  prepareLesson(moveOfMachine(item), useUp);
  speak(machineOf(item) < TM_COUNT ? RomText.BootedTM : RomText.BootedHM, (): void =>
    confirm(RomText.ContainedMove, wholeParty.count > 0 ? choosePupil : carryOn),
  );
}

/** The tutor's moves follow the HMs'. */
onSpecial(Special.MoveTutor, (): void => {
  prepareLesson(romByte(Rom.MachineMoves + MACHINE_COUNT + min<u32>(script.value - 1, TUTORS_MOVES - 1)), (): void => {
    changeMood(world.slot, Mood.Taught);
    setValue(0);
  });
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
