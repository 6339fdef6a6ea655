// The boxes, one at a time, and the screen of one boxed creature.

import { MOVE_SLOTS } from "../../battle/member";
import { Colour } from "../../generated/display";
import { PLAYS_JOURNEY } from "../../generated/edition";
import { Word } from "../../generated/wording";
import { syncFromBox } from "../../league/condition";
import { isJourneying } from "../../league/journeying";
import { isInsideLeague } from "../../league/ladder";
import { GENERATION } from "../../rules/party";
import {
  askAboutRelease,
  BoxRefusal,
  box,
  boxCount,
  cartridge,
  deposit,
  explainBoxRefusal,
  makeBoxCurrent,
  openBox,
  openBoxWithRoom,
  party,
  Roster,
  refuseRelease,
  releaseCreature,
  showNickname,
  swapWithBox,
  withdraw,
} from "../../rules/save";
import { StoreError } from "../../store/error";
import { save } from "../../store/open-save";
import { appearanceOfRecord, portrait } from "../creature";
import { observeStorage, offerEgg, storageRows } from "../journey/storage";
import {
  askDefaultNo,
  backTo,
  blank,
  chosen,
  cycle,
  detail,
  entry,
  gap,
  highlight,
  line,
  list,
  menuKey,
  open,
  option,
  paragraph,
  roomy,
  say,
  tell,
  title,
  titleNote,
} from "../kit";
import { screenBeingDrawn } from "../kit/menu";
import { padded } from "../kit/words";
import { chosenMember, pickMember } from "../party";
import { commitThen } from "../save/saving";

/** After the choice of a box, the deposit, the release and, unless it is the current box, making it so. */
const FIRST_BOXED_ENTRY: i32 = 3;

let number: u32 = 0;
let trouble: BoxRefusal = BoxRefusal.None;
let boxSlot: u32 = 0;
/** Where the one is that may be released. */
let roster: Roster = box;
let leaving: u32 = 0;

export function openBoxes(): void {
  if (isInsideLeague() && !(PLAYS_JOURNEY && isJourneying)) askDefaultNo(say(Word.BoxesEndRun), enter);
  else enter();
}

function enter(): void {
  number = min(cartridge.currentBox, boxCount() - 1);
  load();
  if (PLAYS_JOURNEY) observeStorage(conclude);
  open(draw, menuKey);
}

function load(): void {
  trouble = openBox(number);
}

function changeBox(step: i32): void {
  number = cycle(number, step, boxCount());
  load();
}

function drawBoxed(slot: u32): void {
  entry(showNickname(box, slot, blank()), openBoxed, slot);
  if (GENERATION > 1 && box.isEgg(slot)) detail(say(Word.EggMark), Colour.Forest);
  else detail(padded(say(Word.LevelMark, box.record(slot).boxLevel), 4));
}

function draw(): void {
  title(say(Word.BoxesMenu));
  titleNote(say(Word.Fraction, box.count, box.capacity));
  const isCurrent = number === cartridge.currentBox;
  const shown: u32 = screenBeingDrawn().cursor - FIRST_BOXED_ENTRY - <i32>!isCurrent;
  const pictured = shown < box.count ? shown : 0;
  if (roomy && box.count > 0)
    portrait(box.isEgg(pictured) ? box.listed(pictured) : appearanceOfRecord(box.record(pictured)));
  option(say(isCurrent ? Word.CurrentBoxLabel : Word.BoxLabel), say(Word.TurnableNumber, number + 1), changeBox);
  if (trouble !== BoxRefusal.None) {
    paragraph(say(Word.BoxRefusals + trouble), Colour.Red);
    return;
  }
  entry(say(Word.BoxDeposit), pickDeposit, 0, Colour.Forest);
  entry(say(Word.ReleaseFromParty), pickRelease, 0, Colour.Forest);
  if (!isCurrent) entry(say(Word.MakeBoxCurrent), makeCurrent, 0, Colour.Forest);
  list(box.count, drawBoxed);
  if (PLAYS_JOURNEY) storageRows();
}

function openBoxed(): void {
  boxSlot = chosen();
  if (PLAYS_JOURNEY) {
    if (offerEgg(boxSlot)) return;
  }
  if (box.error(boxSlot) === StoreError.None) open(drawOne, menuKey);
  else tell(say(Word.BoxRefusals + (box.isEgg(boxSlot) ? BoxRefusal.Egg : BoxRefusal.Glitch)));
}

function drawOne(): void {
  const record = box.record(boxSlot);
  const species = record.species;
  title(say(Word.NameAndLevel, showNickname(box, boxSlot, blank()).argument, record.boxLevel));
  portrait(appearanceOfRecord(record));
  if (!party.isFull) entry(say(Word.BoxWithdraw), withdrawChosen);
  entry(say(Word.BoxSwap), pickSwap);
  entry(say(Word.Release), (): void => askToRelease(box, boxSlot));
  gap();
  line(say(Word.SpeciesNames + species), Colour.Forest);
  if (GENERATION > 1 && record.item !== 0) line(say(Word.ItemNames + record.item), Colour.Blue);
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (record.moves[slot] !== 0) line(say(Word.MoveNames + record.moves[slot]), Colour.Slate);
  }
}

/** If this box is full, the member goes to the next one with room, which is then shown. */
function pickDeposit(): void {
  if (openBoxWithRoom(number) === BoxRefusal.None) number = save.loadedBox;
  else load();
  pickMember(Word.WhoIsBoxed, putIn);
}

function pickSwap(): void {
  pickMember(Word.WhoIsBoxed, swap);
}

function putIn(): void {
  conclude(deposit(chosenMember()));
}

function swap(): void {
  conclude(swapWithBox(chosenMember(), boxSlot));
}

function withdrawChosen(): void {
  conclude(withdraw(boxSlot));
}

function pickRelease(): void {
  pickMember(Word.WhoIsReleased, (): void => askToRelease(party, chosenMember()));
}

function askToRelease(from: Roster, slot: u32): void {
  roster = from;
  leaving = slot;
  if (isAllowed(refuseRelease(from, slot))) askDefaultNo(askAboutRelease(from, slot, blank()), release);
}

function release(): void {
  const refusal = releaseCreature(roster, leaving);
  if (roster === party) conclude(refusal);
  else if (isAllowed(refusal)) keepChange();
}

function makeCurrent(): void {
  if (!isAllowed(makeBoxCurrent())) return;
  highlight(0);
  keepChange();
}

function isAllowed(refusal: BoxRefusal): bool {
  if (refusal !== BoxRefusal.None) tell(explainBoxRefusal(refusal, blank()));
  return refusal === BoxRefusal.None;
}

/** For a change of the party's members. */
function conclude(refusal: BoxRefusal): void {
  if (!isAllowed(refusal)) return;
  syncFromBox();
  keepChange();
}

function keepChange(): void {
  backTo(draw);
  commitThen(load);
}
