// The open save's party.

import { Task } from "../core/timers";
import { Colour } from "../generated/display";
import { PLAYS_JOURNEY } from "../generated/edition";
import { Word } from "../generated/wording";
import { reorderParty, syncParty, wornMember } from "../league/condition";
import { isJourneying } from "../league/journeying";
import { GENERATION } from "../rules/party";
import { party, showNickname, wholeParty } from "../rules/save";
import { explainSittingOut } from "../store/error";
import { appearanceOfRecord, memberDetails, portrait, previewMember } from "./creature";
import { travellingRows } from "./journey/members";
import { blank, chosen, close, detail, entry, highlight, menuKey, open, say, tell, title } from "./kit";
import { screenBeingDrawn } from "./kit/menu";
import { heldItemRows } from "./league/held-items";
import { chosenMember, memberEntry, memberListTitle, openMemberList } from "./member-list";
import { askNickname } from "./naming";
import { commitThen } from "./save/saving";
import { openSummary } from "./summary";

export { chosenMember } from "./member-list";

export function openParty(): void {
  pickMember(Word.Party, openMemberMenu);
}

/** `picked` reads `chosenMember`, and closes the list when it is done with it. */
export function pickMember(promptWord: u32, picked: Task): void {
  syncParty();
  openMemberList(draw, promptWord, picked);
}

function draw(): void {
  const cursor: u32 = screenBeingDrawn().cursor;
  memberListTitle();
  if (cursor < party.count) {
    const shown = wornMember(cursor);
    previewMember(appearanceOfRecord(party.record(cursor)), shown.moves, shown.pp);
  }
  for (let slot: u32 = 0; slot < party.count; slot++) {
    const member = wornMember(slot);
    memberEntry(showNickname(party, slot, blank()), slot);
    memberDetails(member.level, member.status, member.hp, member.maxHp);
  }
  for (let place: u32 = 0; place < wholeParty.count; place++) {
    if (!party.sitsOut(place)) continue;
    entry(showNickname(wholeParty, place, blank()), tellSittingOut, place, Colour.Slate);
    if (GENERATION > 1 && wholeParty.isEgg(place)) detail(say(Word.EggMark), Colour.Forest);
    else detail(say(Word.SitsOut), Colour.Red);
  }
}

function tellSittingOut(): void {
  tell(explainSittingOut(wholeParty.error(chosen()), blank()));
}

function openMemberMenu(): void {
  open(drawMemberMenu, menuKey);
}

function drawMemberMenu(): void {
  title(showNickname(party, chosenMember(), blank()));
  portrait(appearanceOfRecord(party.record(chosenMember())));
  entry(say(Word.Summary), showSummary);
  if (PLAYS_JOURNEY) travellingRows(makeSwap);
  if (chosenMember() > 0) entry(say(Word.MakeLeader), makeLeader);
  // A journey has the Name Rater.
  if (!(PLAYS_JOURNEY && isJourneying)) entry(say(Word.Nickname), (): void => askNickname(party, chosenMember()));
  if (GENERATION > 1) heldItemRows();
}

function showSummary(): void {
  close();
  openSummary(chosenMember());
}

let moving: u32 = 0;

function makeSwap(): void {
  moving = chosenMember();
  close();
  pickMember(Word.SwapWithWhom, (): void => {
    const slot = chosenMember();
    if (slot !== moving) reorderParty(moving, slot);
    openParty();
    highlight(slot);
    commitThen(null);
  });
}

function makeLeader(): void {
  close();
  highlight(0);
  reorderParty(0, chosenMember());
  commitThen(null);
}
