// Typing a name that a save is to store. The keypad has only what its language can spell.

import { Text } from "../core/text";
import { Task } from "../core/timers";
import { Language } from "../generated/letters";
import { Word } from "../generated/wording";
import {
  giveNickname,
  isSpellable,
  NameRefusal,
  NICKNAME_LETTERS,
  PERSONS_NAME_LETTERS,
  party,
  Roster,
  refuseName,
  refuseNickname,
  renameTrainer,
} from "../rules/save";
import { save } from "../store/open-save";
import { askText, blank, say, tell, typed } from "./kit";
import { allowAccents, useKeypad } from "./kit/typing";
import { commitThen } from "./save/saving";

/** Five kana, such as SHI and TSU. */
const JAPANESE_NAME_GLYPHS: u32 = 15;

let prompt: u32 = 0;
let longest: u32 = 0;
let language: Language = Language.English;
let onTyped: Task | null = null;

let roster: Roster = party;
let slot: u32 = 0;

/** `done` reads `typed`, which is either blank or a name that can be stored. */
export function typeName(promptWord: u32, initial: Text, letters: u32, spoken: Language, done: Task): void {
  prompt = promptWord;
  longest = letters;
  language = spoken;
  onTyped = done;
  openKeypad(initial);
}

function openKeypad(initial: Text): void {
  const isJapanese = language === Language.Japanese;
  askText(prompt, initial, isJapanese ? JAPANESE_NAME_GLYPHS : longest, checkTyped);
  useKeypad(Word.NameKeypads + <u32>isJapanese);
  if (!isJapanese) allowAccents((glyph: u32): bool => isSpellable(glyph, language));
}

function checkTyped(): void {
  const refusal = refuseName(typed(), longest, language);
  const done = onTyped;
  if (refusal > NameRefusal.Blank)
    tell(say(Word.NameRefusals + refusal), (): void => openKeypad(blank().text(typed())));
  else if (done) done();
}

function saveIfNamed(refusal: NameRefusal): void {
  if (refusal === NameRefusal.None) commitThen(null);
}

/** For one of `party`, or of the open box. With nothing typed it keeps its name. */
export function askNickname(from: Roster, itsSlot: u32): void {
  const refusal = refuseNickname(from, itsSlot);
  roster = from;
  slot = itsSlot;
  if (refusal !== NameRefusal.None) tell(say(Word.NameRefusals + refusal));
  else typeName(Word.Nickname, blank(), NICKNAME_LETTERS, save.language, takeNickname);
}

function takeNickname(): void {
  saveIfNamed(giveNickname(roster, slot, typed()));
}

export function askTrainersName(): void {
  typeName(Word.YourName, blank(), PERSONS_NAME_LETTERS, save.language, takeTrainersName);
}

function takeTrainersName(): void {
  saveIfNamed(renameTrainer(typed()));
}
