// The moments at which the draft is a save that the cartridge can continue, and making it one.

import { dealFirstTiles } from "./actors/sprites";
import { RomText } from "./addresses";
import { Ask, askFor, carryOn, confirm, request, speak } from "./ask";
import { StatusBit } from "./facts";
import { Aside, Saved } from "./fields";
import { hasStatus } from "./flags";
import { keepScreen } from "./map";
import { aside, asideAt, saved, setAside, setSaved } from "./saved";
import { world } from "./state";
import { copyTimeTo } from "./time";
import { witness } from "./witness";

/** As on the cartridge, not in the contest: most of the party is then hidden behind the end of its list. */
export function maySave(): bool {
  return !hasStatus(StatusBit.InContest);
}

export function isSaveWanted(): bool {
  return world.isSaveDue && maySave() && !witness.holdsStill;
}

/** Continuing restores the mailbox and the Mystery Gift from their backups. */
export function prepareSave(): void {
  keepScreen();
  dealFirstTiles();
  copyTimeTo(Saved.TimeOfSaving);
  memory.copy(asideAt(Aside.MailboxBackup), asideAt(Aside.Mailbox), Aside.MailboxBackup - Aside.Mailbox);
  memory.copy(asideAt(Aside.GiftItemBackup), asideAt(Aside.GiftItem), 2);
  setAside(Aside.GsBallBackup, aside(Aside.GsBall));
}

export function requestSave(next: () => void = carryOn): void {
  world.isSaveDue = false;
  setSaved(Saved.HasBeenSaved, 1);
  prepareSave();
  askFor(Ask.Save, next);
}

function saveWithWords(): void {
  speak(RomText.SavingDontTurnOffThePower, (): void => requestSave((): void => speak(RomText.SavedTheGame)));
}

/** The cartridge's own questions. */
export function offerSave(): void {
  confirm(RomText.WouldYouLikeToSaveTheGame, (): void => {
    if (saved(Saved.HasBeenSaved) === 0) saveWithWords();
    else confirm(RomText.AlreadyASaveFile, saveWithWords);
  });
}

/** At any other moment a script is half done, and the draft must stay in memory. */
export function isAtSavingPoint(): bool {
  return maySave() && (request.kind === Ask.Save || request.kind === Ask.StartMenu || request.kind === Ask.Boxes);
}
