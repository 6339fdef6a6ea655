// Which save to play. The last one needs no choice, and nor does a card with just one that can be played.

import { Path } from "../../core/path";
import { cancelWake, Task, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { Word } from "../../generated/wording";
import { Key } from "../../platform";
import { GENERATION } from "../../rules/party";
import { showGlancedTrainer } from "../../rules/save";
import {
  beginNextBatch,
  beginScan,
  continueScan,
  endOfListings,
  filesSeen,
  firstListing,
  hasMoreBatches,
  Listing,
  scanError,
} from "../../store/catalogue";
import { explainError, isOtherGeneration, StoreError } from "../../store/error";
import { journeyAt } from "../../store/journey-file";
import { lastSavePath, rememberOpenSave } from "../../store/last-save";
import { openSave } from "../../store/open";
import { save, savePath } from "../../store/open-save";
import { hasOtherStarter, isOtherEditions, isOtherStarterPath } from "../../store/other-edition";
import { recoverQuietly, takeDroppedCommit } from "../../store/recovery";
import { isStarterPath } from "../../store/starter-file";
import { pauseCardSearches } from "../card-searches";
import { Errand, hasOtherEdition, leaveFor, OTHER_GENERATION } from "../edition";
import { goOnJourney } from "../journey-entry";
import {
  blank,
  chosen,
  closeAll,
  closeFrom,
  detail,
  entry,
  fitsRow,
  highlight,
  isOnTop,
  line,
  menuKey,
  open,
  paragraph,
  say,
  tell,
  title,
} from "../kit";
import { offerBackups } from "./backups";
import { setSaveOpener } from "./reopen";
import { welcome } from "./welcome";

/** Leaves room for the sentence round it. */
const LONGEST_QUOTED_NAME: u8 = 100;

let onOpened: Task | null = null;
let onStarter: Task | null = null;
let onBack: Task | null = null;
/** Takes the save that is picked, which is then not opened. */
let onPicked: ((listing: Listing) => void) | null = null;
let subject: Path = savePath;
/** What is shown instead of the list while a task is under way. */
let activity: Word = Word.None;
let skipsChoice: bool = false;
let hasStarter: bool = false;
let lacksOtherStarter: bool = false;
/** The save that is being opened is never sent back. */
let isCarried: bool = false;
/** `savePath` names it. */
let isLastSaveGone: bool = false;

/**
 * Runs `opened` once a save is open, or `wantsStarter` if there is none or the player would rather pick a starter.
 * Runs `back` if the player leaves while no save is open.
 */
export function setChoiceEndings(opened: Task, wantsStarter: Task, back: Task): void {
  onOpened = opened;
  onStarter = wantsStarter;
  onBack = back;
  setSaveOpener(play);
}

export function chooseSave(wantsList: bool): void {
  openChoice();
  if (wantsList) return;
  skipsChoice = true;
  cancelWake(startScan);
  work(Word.OpeningSave, resume);
}

/** Opens the save that the other edition could not. */
export function openCarriedSave(): void {
  isCarried = true;
  if (takeDroppedCommit()) tell(say(Word.SaveWasCutOff), (): void => play(savePath));
  else play(savePath);
}

/** Lists the saves. */
export function openChoice(): void {
  closeFrom(draw);
  open(draw, key);
  skipsChoice = isLastSaveGone = false;
  onPicked = null;
  work(Word.LookingForSaves, startScan);
}

export function pickOtherSave(picked: (listing: Listing) => void): void {
  openChoice();
  onPicked = picked;
}

function work(shown: Word, task: Task): void {
  activity = shown;
  pauseCardSearches();
  wakeIn(0, task);
}

function resume(): void {
  recoverQuietly();
  if (takeDroppedCommit()) tell(say(Word.SaveWasCutOff), openLastSave);
  else openLastSave();
}

function openLastSave(): void {
  const last = lastSavePath();
  if (last) play(savePath.copy(last));
  else work(Word.LookingForSaves, startScan);
}

function startScan(): void {
  recoverQuietly();
  beginScan();
  hasStarter = endOfListings !== firstListing && firstListing.error === StoreError.None;
  lacksOtherStarter = hasOtherEdition() && !hasOtherStarter();
  wakeIn(0, scan);
}

function scan(): void {
  if (!continueScan()) {
    work(Word.FilesSeen, scan);
    return;
  }
  activity = Word.None;
  if (!isOnTop(draw)) return;
  if (takeDroppedCommit()) tell(say(Word.SaveWasCutOff), skipChoice);
  else if (isLastSaveGone && (hasStarter || !isLone())) tellOfLastSave();
  else skipChoice();
}

function isPlayable(listing: Listing): bool {
  return listing.error === StoreError.None || (hasOtherEdition() && isOtherGeneration(listing.error));
}

function isLone(): bool {
  if (hasMoreBatches() || endOfListings === firstListing) return false;
  return firstListing.next === endOfListings && isPlayable(firstListing);
}

/** Unless the card has just one cartridge's save, which is then likely the last one under another name. */
function tellOfLastSave(): void {
  isLastSaveGone = false;
  const name = savePath.show(savePath.nameStart, blank());
  name.length = min(name.length, LONGEST_QUOTED_NAME);
  tell(say(Word.LastSaveGone, name.argument), skipChoice);
}

function skipChoice(): void {
  if (!skipsChoice || hasMoreBatches()) return;
  skipsChoice = false;
  if (endOfListings !== firstListing) {
    if (isLone()) play(firstListing.path);
  } else if (scanError() === StoreError.None) {
    pickStarter();
  } else {
    tell(say(Word.SaveCardUnread, explainError(scanError(), blank()).argument), pickStarter);
  }
}

function showMore(): void {
  beginNextBatch();
  highlight(0);
  skipsChoice = false;
  work(Word.LookingForSaves, scan);
}

function pickStarter(): void {
  const next = onStarter;
  closeFrom(draw);
  if (next) next();
}

function play(path: Path): void {
  if (!isOnTop(draw)) open(draw, key);
  subject = path;
  work(Word.OpeningSave, openSubject);
}

function openSubject(): void {
  const error = openSave(subject);
  const mayLeave = !isCarried && hasOtherEdition();
  isCarried = false;
  if (error === StoreError.None) {
    skipsChoice = false;
    closeFrom(draw);
    wakeIn(0, rememberOpenSave);
    welcome(onOpened);
  } else if (skipsChoice && error === StoreError.NotFound) {
    isLastSaveGone = true;
    work(Word.LookingForSaves, startScan);
  } else if (mayLeave && isOtherEditions(savePath, error)) {
    leaveFor(Errand.OpenSave);
  } else {
    openChoice();
    refuse(savePath, error);
  }
}

function refuse(path: Path, error: StoreError): void {
  if (GENERATION > 1) {
    if (error === StoreError.EmptyParty && journeyAt(path) !== 0) {
      tell(say(Word.JourneyLacksParty), goOnJourney);
      return;
    }
  }
  if (hasOtherEdition() || !isOtherGeneration(error)) offerBackups(path, error);
  else tell(say(Word.NeedsOtherImage, Word.GamesOfGenerations + OTHER_GENERATION - 1, OTHER_GENERATION));
}

function pick(): void {
  const listing = changetype<Listing>(chosen());
  const error = listing.error;
  const picked = onPicked;
  if (picked && isPlayable(listing)) picked(listing);
  else if (error === StoreError.None || (hasOtherEdition() && isOtherEditions(listing.path, error))) play(listing.path);
  else refuse(listing.path, listing.error);
}

function drawListing(listing: Listing): void {
  const path = listing.path;
  const isStarter = isStarterPath(path) || isOtherStarterPath(path);
  const name = isStarter ? say(Word.StarterParty) : path.show(path.nameStart, blank());
  const excuse = listing.error === StoreError.NotFound ? Word.SaveGone : Word.SaveRefused;
  const mark = isOtherGeneration(listing.error) ? Word.GenerationMark : excuse;
  const note = listing.error === StoreError.None ? showGlancedTrainer(listing, blank()) : say(mark, OTHER_GENERATION);
  const isCut = path.nameStart > 0 || !fitsRow(name, note);
  entry(name, pick, changetype<u32>(listing));
  detail(note, isPlayable(listing) ? Colour.Blue : Colour.Red);
  if (isCut && !isStarter) paragraph(path.show(0, blank()), Colour.Slate);
}

function draw(): void {
  title(say(Word.ChooseSave));
  if (activity !== Word.None) {
    if (activity === Word.FilesSeen) line(say(Word.LookingForSaves));
    line(say(activity, filesSeen));
    return;
  }
  for (let listing = firstListing; listing !== endOfListings; listing = listing.next) drawListing(listing);
  if (hasMoreBatches()) entry(say(Word.MoreSaves), showMore);
  else if (!onPicked && !hasStarter) entry(say(Word.NewStarterParty), pickStarter);
  else if (!onPicked && lacksOtherStarter) entry(say(Word.NewStarterParty), (): void => leaveFor(Errand.PickStarter));
  if (scanError() !== StoreError.None) paragraph(explainError(scanError(), blank()), Colour.Red);
}

function key(key: u32): void {
  menuKey(key);
  if (key !== Key.Back) return;
  cancelWake(startScan);
  cancelWake(resume);
  cancelWake(scan);
  cancelWake(openSubject);
  if (save.isOpen) return;
  const back = onBack;
  closeAll();
  if (back) back();
}
