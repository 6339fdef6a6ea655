// How the world asks its owner for something. It fills `request`, names what is to follow, and stands still until
// `answerWorld` is called. It waits for time in the same way, but by itself.

import { TEXT_HEADER, Text } from "../core/text";
import { Word } from "../generated/wording";
import { clearStage, Spectacle, stage } from "./stage";
import { world } from "./state";
import { addToDialogue, decodeText, dialogue, emptyDialogue } from "./text/dialogue";
import { Deed, noteDeed } from "./witness";

/** What is asked, and what the answer is where it matters. The first five come with `dialogue` in view. */
export const enum Ask {
  Nothing,
  /** Show `dialogue`, page by page. Answer once its last page is up, and after a key if `dialogue.awaitsKey`. */
  Text,
  /** Wait for a key. */
  Key,
  /** 1 for yes. */
  YesNo,
  /** One of `optionCount` options, from 1, or 0 to go back if `canCancel`. The cursor starts on `initial`. */
  Choice,
  /** From 1 to `most`, or 0 to go back. Each costs `price`, if that is not 0. */
  Amount,
  /** A slot of `wholeParty`, from 1, or 0. `subject` is the move that it would learn, or 0. */
  Member,
  /** An item in the bag, or 0. */
  Item,
  /** Call `answerName`, with up to `most` letters. `subject` is the species, or 0 for the rival. */
  Name,
  /** Fight `encounter` (see wild/opponents.ts), and answer with a `BattleResult`. */
  Battle,
  /** Answer to close it, or call one of the functions of menu.ts. The draft may be committed meanwhile. */
  StartMenu,
  /** Commit the draft. */
  Save,
  /** The PC's boxes. Commit a changed box before answering. */
  Boxes,
  /** The teams of the Hall of Fame (town/fame.ts), or with a `subject` of 1 only the one that has just entered it. */
  Fame,
  TownMap,
  /** `subject` is the station that a radio in a house is on. */
  Radio,
  /** The sliding puzzle with picture `subject`, from 0 to 3. 1 if it was solved. */
  Puzzle,
  /** The Pokédex's page for the species in `subject`. */
  DexPage,
  Diploma,
  /** `subject` is 1 after the Hall of Fame, and 0 after Red. */
  Credits,
  /** The cartridge would restart here. Once it is answered, the journey goes on from what was saved. */
  Restart,
}

/** What a choice or an amount is of, where a screen may want to show it in its own way. */
export const enum Topic {
  None,
  Items,
  Money,
  Weekday,
  /** Each option's `subject` is a landmark. */
  Flight,
  /** Each option's `subject` is an item. */
  Wares,
}

@unmanaged
export class Request {
  kind: Ask;
  topic: Topic;
  subject: u32;
  initial: u32;
  most: u32;
  price: u32;
  canCancel: bool;
}

const LABEL_GLYPHS: u32 = 24;
const DETAIL_GLYPHS: u32 = 12;
const CHOICE_BYTES: u32 = 4 + 2 * TEXT_HEADER + LABEL_GLYPHS + DETAIL_GLYPHS;
const MOST_CHOICES: u32 = 52;
const CHOICES: usize = memory.data(MOST_CHOICES * CHOICE_BYTES, 4);
/** A text that has stood for so many ticks counts as read. */
const READING_TICKS: u32 = 15;

@unmanaged
export class Option {
  subject: u32;

  get label(): Text {
    return Text.over(changetype<usize>(this) + 4, LABEL_GLYPHS);
  }

  /** For the right of its row. */
  get detail(): Text {
    return Text.over(changetype<usize>(this) + 4 + TEXT_HEADER + LABEL_GLYPHS, DETAIL_GLYPHS);
  }
}

export const request: Request = changetype<Request>(memory.data(offsetof<Request>(), 4));
export let optionCount: u32 = 0;
/** The last answer. */
export let reply: u32 = 0;
/** Where the name that is asked for goes. */
export let nameField: usize = 0;

export function carryOn(): void {}

let sequel: () => void = carryOn;
let ticksToWait: u32 = 0;
/** The cartridge leaves some texts up only while a sound plays. Here they wait for a key before anything replaces them. */
let isUnread: bool = false;
let afterReading: () => void = carryOn;
let deferredKind: Ask = Ask.Nothing;
let deferredSequel: () => void = carryOn;
let deferredText: u32 = 0;
let onNo: () => void = carryOn;
let onYes: () => void = carryOn;

export function isWaiting(): bool {
  return request.kind !== Ask.Nothing || ticksToWait !== 0;
}

function raise(kind: Ask, next: () => void): void {
  request.kind = kind;
  sequel = next;
  isUnread = false;
}

function onceRead(next: () => void): void {
  if (isUnread) raise(Ask.Key, next);
  else next();
}

export function askFor(kind: Ask, next: () => void = carryOn, subject: u32 = 0): void {
  request.subject = subject;
  deferredKind = kind;
  deferredSequel = next;
  if (kind <= Ask.Amount) raise(kind, next);
  else onceRead((): void => raise(deferredKind, deferredSequel));
}

/** Goes on from the request that has been answered. */
export function resume(answer: u32): void {
  isUnread = request.kind === Ask.Text && !dialogue.awaitsKey;
  request.kind = Ask.Nothing;
  reply = answer;
  sequel();
}

export function linger(ticks: u32, next: () => void = carryOn): void {
  if (ticks >= READING_TICKS) isUnread = false;
  ticksToWait = max<u32>(ticks, 1);
  sequel = next;
}

/** Returns whether the tick went on waiting. */
export function spendTick(): bool {
  if (ticksToWait === 0) return false;
  if (--ticksToWait === 0) sequel();
  return true;
}

export function fadeTo(level: i32, next: () => void = carryOn): void {
  stage.fadeTarget = level;
  linger(abs(level - stage.fade), next);
}

export function stageSpectacle(spectacle: Spectacle, ticks: u32, next: () => void = carryOn): void {
  stage.spectacle = spectacle;
  stage.spectacleTicks = <u8>ticks;
  linger(ticks, next);
}

function showDialogue(next: () => void): void {
  dialogue.isOpen = true;
  if (dialogue.length > 0) raise(Ask.Text, next);
  else next();
}

/** Shows the ROM's text at a place. */
export function speak(text: u32, next: () => void = carryOn): void {
  deferredText = text;
  deferredSequel = next;
  onceRead((): void => {
    noteDeed(Deed.Text, deferredText);
    decodeText(deferredText);
    showDialogue(deferredSequel);
  });
}

const LONGEST_NOTICE: i32 = 160;
/** The words for `notify`. */
export const notice: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_NOTICE), LONGEST_NOTICE);

/** Shows `notice`. */
export function notify(next: () => void = carryOn, awaitsKey: bool = true): void {
  deferredText = u32(awaitsKey);
  deferredSequel = next;
  onceRead((): void => {
    emptyDialogue();
    addToDialogue(notice);
    dialogue.awaitsKey = deferredText !== 0;
    showDialogue(deferredSequel);
  });
}

/** Takes the text away, once it has been read, and leaves the rest of the stage. */
export function hideDialogue(next: () => void = carryOn): void {
  afterReading = next;
  onceRead((): void => {
    dialogue.isOpen = false;
    afterReading();
  });
}

export function closeDialogue(): void {
  hideDialogue(clearStage);
}

/** Forgets whatever was asked or awaited. */
export function dropRequest(): void {
  request.kind = Ask.Nothing;
  ticksToWait = 0;
  isUnread = dialogue.isOpen = false;
  clearStage();
}

function branch(): void {
  if (reply !== 0) onYes();
  else onNo();
}

/** Goes on with `yes` after any answer but 0. */
export function askEither(kind: Ask, yes: () => void, no: () => void = carryOn, subject: u32 = 0): void {
  onYes = yes;
  onNo = no;
  askFor(kind, branch, subject);
}

export function confirm(text: u32, yes: () => void, no: () => void = carryOn): void {
  onYes = yes;
  onNo = no;
  speak(text, (): void => askFor(Ask.YesNo, branch));
}

/** Leaves the member in `world.slot`. */
export function askMember(next: () => void, cancel: () => void = carryOn, move: u32 = 0): void {
  onYes = next;
  onNo = cancel;
  askFor(
    Ask.Member,
    (): void => {
      if (reply !== 0) world.slot = <u8>(reply - 1);
      branch();
    },
    move,
  );
}

export function askAmount(topic: Topic, most: u32, price: u32, next: () => void, cancel: () => void): void {
  request.topic = topic;
  request.initial = u32(topic !== Topic.Money);
  request.most = most;
  request.price = price;
  askEither(Ask.Amount, next, cancel);
}

/** The field holds the name that stands if none is given. */
export function askName(field: usize, most: u32, species: u32, next: () => void = carryOn): void {
  nameField = field;
  request.most = most;
  askFor(Ask.Name, next, species);
}

/** From 0. */
export function optionAt(index: u32): Option {
  return changetype<Option>(CHOICES + min(index, MOST_CHOICES - 1) * CHOICE_BYTES);
}

export function beginOptions(topic: Topic = Topic.None, initial: u32 = 1): void {
  optionCount = 0;
  request.topic = topic;
  request.initial = initial;
  request.canCancel = true;
}

export function addOption(subject: u32 = 0): Option {
  const option = optionAt(optionCount);
  optionCount = min(optionCount + 1, MOST_CHOICES);
  option.subject = subject;
  option.detail.clear();
  option.label.clear();
  return option;
}

/** Adds so many lines of our own wording. */
export function addOptions(first: Word, count: u32): void {
  for (let index: u32 = 0; index < count; index++) addOption(index).label.word(first + index);
}

export function askOption(next: () => void, cancel: () => void = carryOn): void {
  request.initial = max<u32>(min(request.initial, optionCount), 1);
  if (optionCount === 0) request.canCancel = true;
  askEither(Ask.Choice, next, cancel);
}

/** The `subject` of the option that was chosen. */
export function chosenSubject(): u32 {
  return optionAt(reply - 1).subject;
}
