// The letters that the party holds, and those kept in the PC.

import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { wholeParty } from "../../rules/save";
import { RomText } from "../addresses";
import {
  addOption,
  addOptions,
  askMember,
  askOption,
  beginOptions,
  carryOn,
  confirm,
  notice,
  notify,
  reply,
  speak,
} from "../ask";
import { Aside } from "../fields";
import { holdsMail, isEggChosen, memberAt, memberInHand } from "../members";
import { receiveItem } from "../pack";
import { aside, asideAt, setAside } from "../saved";
import { LetterField } from "../script/gifts";
import { world } from "../state";
import { showString } from "../text/letters";
import { inMemory } from "../work";

const MOST_LETTERS: u32 = 10;
const AUTHOR_LETTERS: u32 = 8;

let index: u32 = 0;
let afterwards: () => void = carryOn;

function letterCount(): u32 {
  return min(aside(Aside.Mailbox), MOST_LETTERS);
}

function letterAt(place: u32): usize {
  return asideAt(Aside.Mailbox + 1) + place * LetterField.Bytes;
}

function showAuthor(letter: usize, into: Text): Text {
  return showString(inMemory(letter + LetterField.Author), into, AUTHOR_LETTERS);
}

/** Its words and then its author. A member's is `wholeParty.letter(slot)`. */
export function showMail(letter: usize, into: Text): Text {
  return showAuthor(letter, showString(inMemory(letter), into, LetterField.Author).word(Word.BeforeAuthor));
}

/** Moves a member's letter to the PC, if there is room. */
export function postMail(slot: u32): bool {
  if (!holdsMail(slot) || letterCount() === MOST_LETTERS) return false;
  memory.copy(letterAt(letterCount()), wholeParty.letter(slot), LetterField.Bytes);
  memory.fill(wholeParty.letter(slot), 0, LetterField.Bytes);
  setAside(Aside.Mailbox, letterCount() + 1);
  memberAt(slot).item = 0;
  return true;
}

function paper(): u32 {
  return load<u8>(letterAt(index), LetterField.Item);
}

function removeLetter(text: u32): void {
  memory.copy(letterAt(index), letterAt(index + 1), (MOST_LETTERS - 1 - index) * LetterField.Bytes);
  memory.fill(letterAt(MOST_LETTERS - 1), 0, LetterField.Bytes);
  setAside(Aside.Mailbox, letterCount() - 1);
  speak(text, chooseLetter);
}

function keepPaper(): void {
  if (receiveItem(paper())) removeLetter(RomText.MailClearedPutAway);
  else speak(RomText.MailPackFull, chooseLetter);
}

function attach(): void {
  if (isEggChosen() || memberInHand().item !== 0) {
    speak(isEggChosen() ? RomText.NoMailForEgg : RomText.MailAlreadyHoldingItem, chooseLetter);
    return;
  }
  memory.copy(wholeParty.letter(world.slot), letterAt(index), LetterField.Bytes);
  memberInHand().item = paper();
  removeLetter(RomText.MailMovedFromBox);
}

function handleLetter(): void {
  showMail(letterAt(index), notice.clear());
  if (reply === 1) notify(chooseLetter);
  else if (reply === 2) confirm(RomText.MailMessageLost, keepPaper, chooseLetter);
  else askMember(attach, chooseLetter);
}

function chooseErrand(): void {
  index = reply - 1;
  beginOptions();
  addOptions(Word.MailErrands, 3);
  askOption(handleLetter, chooseLetter);
}

function chooseLetter(): void {
  beginOptions();
  for (let place: u32 = 0; place < letterCount(); place++) showAuthor(letterAt(place), addOption().label);
  if (letterCount() === 0) speak(RomText.EmptyMailbox, afterwards);
  else askOption(chooseErrand, afterwards);
}

export function openMailbox(next: () => void): void {
  afterwards = next;
  chooseLetter();
}
