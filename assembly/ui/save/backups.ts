// A save's backups, one at a time from the newest: what each holds, and restoring or deleting it.

import { Path } from "../../core/path";
import { Task, wakeIn } from "../../core/timers";
import { Colour } from "../../generated/display";
import { FileName, Word } from "../../generated/wording";
import { Key } from "../../platform";
import { showGlancedTrainer } from "../../rules/save";
import { AFTER_ALL_BACKUPS, Backup, isOverlay, NO_BACKUP, STAMP_DIGITS } from "../../store/backup-files";
import { explainError, StoreError } from "../../store/error";
import { format } from "../../store/format";
import { GLANCE_BYTES, Glance } from "../../store/glance";
import { overwrittenVersion, replacedVersion, surveyBackups, wasRenamed } from "../../store/losses";
import { closeSave, save, savePath } from "../../store/open-save";
import { prepareRestore, restoreBackup } from "../../store/restore";
import {
  backupAfter,
  backupBefore,
  backupPath,
  deleteBackup,
  isBuiltOn,
  lastVersion,
  rankOf,
} from "../../store/versions";
import {
  ask,
  askDefaultNo,
  blank,
  detail,
  entry,
  gap,
  hint,
  line,
  menuKey,
  open,
  option,
  paragraph,
  say,
  tell,
  title,
} from "../kit";
import { reopenSave } from "./reopen";

const glance: Glance = changetype<Glance>(memory.data(GLANCE_BYTES));
let subject: Path = savePath;
let shown: Backup = NO_BACKUP;
let rank: u32 = 0;
let mayRestore: bool = false;
let restoring: bool = false;
/** The player has just picked the version that is being opened. */
let isChosenVersion: bool = false;
/** What follows if the player goes on with a file that may lack something. */
let onKept: Task | null = null;

/** In the middle of a commit they can only be deleted. */
export function openBackups(path: Path, withRestore: bool): void {
  surveyBackups(path);
  prepare(path, withRestore, backupBefore(AFTER_ALL_BACKUPS));
  openShown();
}

/** Says why a file is refused or that it is gone, and offers our last version of it, or any other backup. */
export function offerBackups(path: Path, error: StoreError): void {
  const reason = explainError(error, blank());
  surveyBackups(path);
  const last = lastVersion(false);
  prepare(path, true, last !== NO_BACKUP ? last : backupBefore(AFTER_ALL_BACKUPS));
  if (shown === NO_BACKUP) tell(reason);
  else ask(say(last !== NO_BACKUP ? Word.LastVersionOffer : Word.BackupsOffer, reason.argument), openShown);
}

/** For a save that has just been opened. Runs `keepFile` if the player settles on it, and `then` if nothing is settled. */
export function offerLostVersion(keepFile: Task, then: Task): void {
  const overwritten = isChosenVersion ? NO_BACKUP : overwrittenVersion();
  prepare(savePath, true, overwritten !== NO_BACKUP || isChosenVersion ? overwritten : replacedVersion());
  onKept = then;
  if (isChosenVersion || (shown === NO_BACKUP && wasRenamed())) {
    isChosenVersion = false;
    keepFile();
  } else if (shown === NO_BACKUP) then();
  else {
    const reason = say(overwritten !== NO_BACKUP ? Word.SaveIsOlder : Word.SaveIsAnother);
    askDefaultNo(say(Word.LastVersionOffer, reason.argument), openShown, keepFile);
  }
}

function prepare(path: Path, withRestore: bool, first: Backup): void {
  subject = path;
  mayRestore = withRestore;
  shown = first;
  onKept = null;
}

function openShown(): void {
  show(shown);
  open(draw, key);
}

function show(backup: Backup): void {
  shown = backup;
  if (backup === NO_BACKUP) return;
  rank = rankOf(backup);
  format.glance(backupPath(backup), glance);
}

function neighbour(from: Backup, step: i32): Backup {
  return step < 0 ? backupBefore(from) : backupAfter(from);
}

function turn(step: i32): void {
  const backup = neighbour(shown, step);
  show(backup !== NO_BACKUP ? backup : neighbour(step < 0 ? AFTER_ALL_BACKUPS : NO_BACKUP, step));
}

function askToDelete(): void {
  askDefaultNo(say(isBuiltOn(shown) ? Word.BackupDeleteBaseQuestion : Word.BackupDeleteQuestion, rank), remove);
}

function remove(): void {
  const error = deleteBackup(shown);
  if (error === StoreError.None) turn(-1);
  else tell(explainError(error, blank()));
}

function askToRestore(): void {
  askDefaultNo(say(Word.BackupRestoreQuestion, rank), startRestore);
}

function startRestore(): void {
  restoring = true;
  wakeIn(0, keepPresent);
}

function keepPresent(): void {
  const error = prepareRestore(subject, shown);
  restoring = error === StoreError.None;
  if (restoring) wakeIn(0, restore);
  else if (error === StoreError.Failed) ask(say(Word.BackupRescueQuestion), rescue);
  else tell(explainError(error, blank()));
}

/** A file with a bad sector cannot be kept, so it is not written over either. */
function rescue(): void {
  closeSave();
  subject = savePath
    .clear()
    .word(FileName.RescuedFile)
    .hex(<u32>shown, STAMP_DIGITS)
    .word(FileName.RescuedExtension);
  startRestore();
}

function restore(): void {
  closeSave();
  const error = restoreBackup(subject, shown);
  restoring = false;
  isChosenVersion = error === StoreError.None;
  tell(isChosenVersion ? say(Word.BackupRestored) : explainError(error, blank()), reopen);
}

function reopen(): void {
  reopenSave(subject);
}

function drawGlance(): void {
  if (glance.error !== StoreError.None) {
    paragraph(explainError(glance.error, blank()), Colour.Red);
    return;
  }
  line(showGlancedTrainer(glance, blank()));
  detail(say(Word.BackupPlayTime, glance.hours, glance.minutes));
  line(say(Word.BackupLead, glance.leadSpecies, glance.leadLevel));
  line(say(Word.BackupBadges, glance.badges));
}

function draw(): void {
  title(say(Word.SaveBackups));
  if (restoring || shown === NO_BACKUP) {
    paragraph(say(restoring ? Word.BackupRestoring : Word.BackupsNone));
    return;
  }
  hint(say(Word.BackupsHint));
  option(say(Word.BackupLabel), blank().number(rank), turn);
  if (isOverlay(shown)) line(say(Word.BackupIsOurs), Colour.Forest);
  drawGlance();
  gap();
  if (mayRestore && glance.error === StoreError.None) entry(say(Word.BackupRestore), askToRestore);
  entry(say(Word.BackupDelete), askToDelete);
}

function key(key: u32): void {
  const then = onKept;
  if (restoring) return;
  menuKey(key);
  if (key !== Key.Back || !then) return;
  if (save.isOpen) then();
  else reopen();
}
