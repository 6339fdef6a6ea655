// The open save's file, and what can be done about it.

import { Colour } from "../../generated/display";
import { Language } from "../../generated/letters";
import { Word } from "../../generated/wording";
import { canRenameTrainer, showPlayerName } from "../../rules/save";
import { save, savePath } from "../../store/open-save";
import { askDefaultNo, blank, detail, entry, gap, menuKey, open, paragraph, say, title } from "../kit";
import { askTrainersName } from "../naming";
import { openBackups } from "./backups";
import { openChoice } from "./choose";
import { askLanguage } from "./language";
import { hasBlankTrainers, mendTrainerNames } from "./mend";
import { commitThen } from "./saving";

let isMendable: bool = false;
let isRenamable: bool = false;

export function openSaveMenu(): void {
  isRenamable = save.isOpen && canRenameTrainer();
  checkTrainerNames();
  open(draw, menuKey);
}

function checkTrainerNames(): void {
  isMendable = save.isOpen && hasBlankTrainers();
}

function isUnsaved(): bool {
  return save.isUnsaved || save.isNew;
}

function changeSave(): void {
  if (isUnsaved()) askDefaultNo(say(Word.SaveLeaveUnsaved), openChoice);
  else openChoice();
}

function draw(): void {
  title(say(Word.SaveMenu));
  if (isUnsaved()) entry(say(Word.SaveNow), (): void => commitThen(null));
  entry(say(Word.ChangeSave), changeSave);
  if (!save.isOpen) return;
  entry(say(Word.SaveBackups), (): void => openBackups(savePath, !isUnsaved()));
  if (save.language !== Language.Japanese) {
    entry(say(Word.SaveLanguage), (): void => askLanguage(null));
    detail(say(Word.LanguageNames + save.language));
  }
  if (isRenamable) {
    entry(say(Word.YourName), askTrainersName);
    detail(showPlayerName(blank()));
  }
  if (isMendable) entry(say(Word.MendTrainerNames), (): void => mendTrainerNames(checkTrainerNames));
  gap();
  paragraph(savePath.show(0, blank()), Colour.Slate);
}
