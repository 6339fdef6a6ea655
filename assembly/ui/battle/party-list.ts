// The player's party in a battle: for a switch, a replacement or an item's target.

import { Action } from "../../battle/action";
import { Task } from "../../core/timers";
import { Word } from "../../generated/wording";
import { appendName } from "../../rules/narration";
import { GENERATION, INTERRUPTS_TURNS } from "../../rules/party";
import { ownViewOf } from "../../rules/view";
import { memberDetails, previewMember } from "../creature";
import { blank, close, closeFrom, highlight, hint, say, tell, titleNote } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { chosenMember, memberEntry, memberListTitle, openMemberList } from "../member-list";
import { timerMark } from "./banner";
import { answer, mayTake, mustReplace } from "./choice";
import { battleOptions } from "./scene";

/** `picked` reads `chosenMember`, and closes the list when it is done with it. */
export function pickFighter(promptWord: u32, picked: Task): void {
  openMemberList(draw, promptWord, picked);
}

function switchPrompt(): Word {
  if (INTERRUPTS_TURNS) {
    if (mustReplace() && ownViewOf(battleOptions.viewer).hp > 0) return Word.PassTo;
  }
  return mustReplace() ? Word.WhoIsNext : Word.SwitchTo;
}

export function openSwitch(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  pickFighter(switchPrompt(), sendIn);
  const others: u32 = fighter.standing & ~(1 << fighter.activeSlot);
  if (others !== 0) highlight(ctz(others));
}

export function closePartyList(): void {
  closeFrom(draw);
}

function draw(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  const shown = screenBeingDrawn().cursor;
  memberListTitle();
  titleNote(timerMark());
  if (GENERATION > 1) {
    if (fighter.itemOf(shown) !== 0) hint(say(Word.HoldsItem, fighter.itemOf(shown)));
  }
  previewMember(fighter.member(shown).species, fighter.movesOf(shown), fighter.ppOf(shown));
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    memberEntry(appendName(battleOptions.viewer, slot, blank()), slot);
    memberDetails(member.level, member.status, member.hp, member.maxHp);
  }
}

function sendIn(): void {
  const fighter = ownViewOf(battleOptions.viewer);
  const slot = chosenMember();
  if (mayTake(1 << (Action.Switch + slot))) {
    close();
    answer(Action.Switch + slot);
    return;
  }
  if (GENERATION > 1) {
    if (slot !== fighter.activeSlot && fighter.member(slot).hp > 0) {
      tell(say(Word.MemberIsTrapped, appendName(battleOptions.viewer, fighter.activeSlot, blank()).argument));
      return;
    }
  }
  const excuse = fighter.member(slot).hp === 0 ? Word.MemberHasFainted : Word.MemberIsOut;
  tell(say(excuse, appendName(battleOptions.viewer, slot, blank()).argument));
}
