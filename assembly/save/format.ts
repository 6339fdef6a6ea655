// Makes the generation's save the format that store/ keeps.

import { DRAFT, DRAFT_BYTES, layDraft } from "../gen1/save/draft";
import { OWN_LAYOUT } from "../gen1/save/layout";
import { loadDraft } from "../gen1/save/loading";
import { noteCommit, patchSave } from "../gen1/save/patching";
import { format } from "../store/format";
import { save } from "../store/open-save";
import { glanceAt } from "./glance";
import { carriesOnFrom, identify } from "./identity";
import { guessLanguage } from "./language";
import { passOverLocked } from "./lock";
import { box } from "./rosters";

format.draft = DRAFT;
format.draftBytes = DRAFT_BYTES;
format.glance = glanceAt;
format.carriesOnFrom = carriesOnFrom;
format.clear = (): void => layDraft(OWN_LAYOUT);
format.load = loadDraft;
format.guessLanguage = guessLanguage;
format.afterOpening = passOverLocked;
format.identify = identify;
format.patch = patchSave;
format.afterCommit = noteCommit;
format.afterDiscard = (): void => {
  if (!save.isOpen) return;
  passOverLocked();
  box.resize(0);
};
