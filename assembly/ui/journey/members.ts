// The party in a journey: the list that a script asks about, eggs and all, and what a member's own menu gains.

import { MOVE_SLOTS } from "../../battle/member";
import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { isJourneying } from "../../league/journeying";
import { party, showNickname, wholeParty } from "../../rules/save";
import { request } from "../../world/ask";
import { isFieldMove } from "../../world/field/moves";
import { holdsMail, memberAt, placeOfSlot } from "../../world/members";
import { chooseFieldMove } from "../../world/menu";
import { postMail, showMail } from "../../world/town/mailbox";
import { appearanceOfRecord, memberDetails, previewMember } from "../creature";
import { blank, chosen, detail, entry, say, tell, titleNote } from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { aptitudeDetail } from "../league/pupils";
import { chosenMember, memberEntry, memberListTitle, openMemberList } from "../member-list";
import { giveAnswer, takeAnswer } from "./answering";

/** For `Ask.Member`. */
export function openWholeParty(): void {
  const move = request.subject;
  openMemberList(draw, move !== 0 ? Word.WhoLearns : Word.WhichMember, (): void => giveAnswer(chosenMember() + 1));
}

function draw(): void {
  const cursor: u32 = screenBeingDrawn().cursor;
  memberListTitle();
  if (request.subject !== 0) titleNote(say(Word.MoveNames + request.subject));
  if (cursor < wholeParty.count && !party.sitsOut(cursor))
    previewMember(appearanceOfRecord(memberAt(cursor)), memberAt(cursor).moves, memberAt(cursor).pp);
  for (let place: u32 = 0; place < wholeParty.count; place++) {
    const record = memberAt(place);
    memberEntry(showNickname(wholeParty, place, blank()), place);
    if (party.sitsOut(place)) detail(say(wholeParty.isEgg(place) ? Word.EggMark : Word.SitsOut));
    else if (request.subject !== 0) aptitudeDetail(record, request.subject);
    else memberDetails(record.level, record.status, record.hp, record.stats[0]);
  }
}

/** For the menu of the chosen member. */
export function travellingRows(swap: Task): void {
  if (!isJourneying) return;
  const moves = party.record(chosenMember()).moves;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++)
    if (isFieldMove(moves[slot])) entry(say(Word.MoveNames + moves[slot]), useMove, moves[slot], Colour.Blue);
  if (party.count > 1) entry(say(Word.SwapPlaces), swap);
  if (!holdsMail(chosenPlace())) return;
  entry(say(Word.ReadMail), readMail);
  entry(say(Word.PostMail), sendMail);
}

function chosenPlace(): u32 {
  return placeOfSlot(chosenMember());
}

function useMove(): void {
  const move = chosen();
  takeAnswer();
  chooseFieldMove(chosenPlace(), move);
}

function readMail(): void {
  tell(showMail(wholeParty.letter(chosenPlace()), blank()));
}

function sendMail(): void {
  tell(say(postMail(chosenPlace()) ? Word.MailPosted : Word.MailboxFull));
}
