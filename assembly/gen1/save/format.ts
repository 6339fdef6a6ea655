// Makes Generation 1's save the format that store/ keeps.

import { format } from "../../store/format";
import { save } from "../../store/open-save";
import { box, cartridge, DRAFT, DRAFT_BYTES, layDraft, party } from "./draft";
import { glanceAt } from "./glance";
import { carriesOnFrom, holdsTrainer, identify } from "./identity";
import { INTERNATIONAL } from "./layout";
import { guessLanguage, loadDraft } from "./loading";
import { boxChoiceAfter, patchSave } from "./patching";

format.draft = DRAFT;
format.draftBytes = DRAFT_BYTES;
format.glance = glanceAt;
format.holdsTrainer = holdsTrainer;
format.carriesOnFrom = carriesOnFrom;
format.clear = (): void => layDraft(INTERNATIONAL);
format.load = loadDraft;
format.guessLanguage = guessLanguage;
format.identify = identify;
format.patch = patchSave;
format.afterCommit = (): void => {
  cartridge.boxChoice = <u8>boxChoiceAfter();
};
format.afterDiscard = (): void => {
  if (party.sittingOut !== 0) party.passOverUnsound();
  if (save.boxChanged) box.resize(0);
};
