// What host/ts/save/ calls. Names start with "save" because trainer.wasm holds other parts of the game too.

import { PP_MASK, PP_UP_SHIFT } from "../battle/member";
import { LONGEST_PATH, Path } from "../core/path";
import { TEXT_HEADER, Text } from "../core/text";
import { Member } from "../gen1/battle/state";
import { Build, dvOf } from "../gen1/battle/stats";
import { cartridge, PLAYER_NAME } from "../gen1/save/draft";
import { RecordField, SAVE_GENERATION } from "../gen1/save/layout";
import { Record } from "../gen1/save/record";
import { isMove } from "../gen1/tables/moves";
import { LONGEST_LINE, Word } from "../generated/wording";
import { AFTER_ALL_BACKUPS, Backup, isOverlay, NO_BACKUP } from "../store/backup-files";
import { explainError, explainSittingOut, StoreError } from "../store/error";
import { overwrittenVersion, surveyBackups } from "../store/losses";
import { openSave } from "../store/open";
import { PROGRESS, save, savePath } from "../store/open-save";
import { prepareRestore, restoreBackup } from "../store/restore";
import { backupBefore, backupPath, lastVersion } from "../store/versions";
import { addCatch, BoxRefusal, explainBoxRefusal } from "./boxes";
import { explainHold } from "./holds";
import { isPartyLocked } from "./lock";
import { mendTrainers } from "./members";
import { showName } from "./names";
import { giveNickname, renameTrainer } from "./naming";
import { askAboutRelease, refuseRelease, releaseCreature } from "./release";
import { Roster } from "./roster";
import { box, party, wholeParty } from "./rosters";
import { isSnapshot } from "./snapshot";
import { NameRefusal } from "./spelling";
import { beginStarter } from "./starter";
import "./format";

export {
  addItem as saveAddItem,
  bagAmount as saveBagAmount,
  bagCount as saveBagCount,
  bagItem as saveBagItem,
  removeItem as saveRemoveItem,
} from "../gen1/save/bag";
export {
  holdsItem as saveHoldsItem,
  holdsNewSpecies as saveHoldsNewSpecies,
  holdsSpecies as saveHoldsSpecies,
} from "../gen1/save/story";
export { cartridgeBadges as saveBadges, money as saveMoney, setMoney as saveSetMoney } from "../gen1/save/trainer";
export { commit as saveCommit } from "../store/commit";
export { chooseLanguage as saveChooseLanguage } from "../store/open";
export { discard as saveDiscard } from "../store/open-save";
export {
  boxCount as saveBoxCount,
  deposit as saveDeposit,
  makeBoxCurrent as saveMakeBoxCurrent,
  openBox as saveOpenBox,
  swapWithBox as saveSwapWithBox,
  withdraw as saveWithdraw,
} from "./boxes";
export {
  evolve as saveEvolve,
  swapMembers as saveSwapMembers,
} from "./members";
export { canRenameTrainer as saveCanRenameTrainer } from "./naming";
export { ownedCount as saveOwnedCount, seenCount as saveSeenCount, trainerId as saveTrainerId } from "./player";

const text: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LINE), LONGEST_LINE);
const build: Build = changetype<Build>(memory.data(offsetof<Build>(), 4));
const member: Member = changetype<Member>(memory.data(offsetof<Member>(), 4));

/** Where the host writes the path to open, or 0 if one of this length does not fit. */
export function savePathBuffer(length: u32): usize {
  if (length > <u32>LONGEST_PATH) return 0;
  savePath.length = <u16>length;
  return savePath.start;
}

export function saveOpen(): StoreError {
  const error = openSave(savePath);
  const isUnknown = error === StoreError.NotASave || error === StoreError.Blank || error === StoreError.TooLarge;
  return isUnknown && isSnapshot(savePath) ? StoreError.SaveState : error;
}

export function saveGeneration(): u32 {
  return SAVE_GENERATION;
}

export function saveIsReadable(): bool {
  return save.isReadable;
}

export function saveExplain(error: StoreError): Text {
  return explainError(error, text.clear());
}

export function saveExplainBox(refusal: BoxRefusal): Text {
  return explainBoxRefusal(refusal, text.clear());
}

export function saveExplainHold(): Text {
  return explainHold(text.clear());
}

/** Why the member in this place of `saveRoster` sits out, or 0. */
export function saveSitsOut(place: u32): Text | null {
  return party.sitsOut(place) || isPartyLocked() ? explainSittingOut(wholeParty.error(place), text.clear()) : null;
}

/** Changes and battles number only the members that play. */
export function saveSlotAt(place: u32): u32 {
  return party.slotAt(place);
}

export function saveSpeciesName(species: u32): Text {
  return text.clear().word(Word.SpeciesNames + species);
}

export function saveMoveName(move: u32): Text {
  return text.clear().word(Word.MoveNames + (isMove(move) ? move : 0));
}

/** -1 while it is not known. */
export function saveLanguage(): i32 {
  return save.knowsLanguage ? save.language : -1;
}

export function saveCurrentBox(): u32 {
  return cartridge.currentBox;
}

export function saveProgress(): usize {
  return PROGRESS;
}

export function saveNameBytes(): u32 {
  return cartridge.layout.nameBytes;
}

export function savePlayerName(): usize {
  return PLAYER_NAME;
}

export function saveShowName(name: usize): Text {
  return showName(name, cartridge.layout.nameBytes, save.language, text.clear());
}

export function saveRoster(isBox: bool): Roster {
  return isBox ? box : wholeParty;
}

export function saveRosterCount(roster: Roster): u32 {
  return roster.count;
}

export function saveNickname(roster: Roster, slot: u32): usize {
  return roster.nickname(slot);
}

export function saveTrainerName(roster: Roster, slot: u32): usize {
  return roster.trainerName(slot);
}

/** One of those that play, as a battle takes it. Good until the next call. */
export function saveMember(slot: u32): Member {
  party.record(slot).toMember(member);
  return member;
}

const enum Fact {
  Species,
  SpeciesIndex,
  TrainerId,
  Level,
  Exp,
  Hp,
  Status,
  // These take an index.
  Stat,
  Dv,
  StatExp,
  Move,
  Pp,
  PpUps,
}

function indexedFact(record: Record, fact: Fact, index: u32): u32 {
  if (fact === Fact.Stat) return record.stats[index];
  if (fact === Fact.Dv) return dvOf(record.dvs, index);
  if (fact === Fact.StatExp) return record.statExp[index];
  if (fact === Fact.Move) return record.moves[index];
  return fact === Fact.Pp ? record.pp[index] & PP_MASK : record.pp[index] >> PP_UP_SHIFT;
}

export function saveFact(roster: Roster, slot: u32, fact: Fact, index: u32): u32 {
  const record = roster.record(slot);
  if (fact === Fact.Species) return record.species;
  if (fact === Fact.SpeciesIndex) return SAVE_GENERATION > 1 ? roster.listed(slot) : record.speciesIndex;
  if (fact === Fact.TrainerId) return record.trainerId;
  if (fact === Fact.Level) return roster === wholeParty ? record.level : record.boxLevel;
  if (fact === Fact.Exp) return record.exp;
  const isKept = roster.recordBytes > <u32>RecordField.Hp;
  if (!isKept && (fact === Fact.Hp || fact === Fact.Status)) return 0;
  if (fact === Fact.Hp) return record.hp;
  return fact === Fact.Status ? record.status : indexedFact(record, fact, index);
}

/** Describes the newcomer for one of the next two calls. `moves` has an id in each byte, the first lowest. */
export function saveSetNewcomer(species: u32, level: u32, dvs: u32, moves: u32): void {
  build.species = <u8>species;
  build.level = <u8>level;
  build.dvs = <u16>dvs;
  build.packedMoves = moves;
}

export function saveAddCatch(): BoxRefusal {
  build.buildMember(member);
  return addCatch(build, member);
}

export function saveBeginStarter(): void {
  beginStarter(build);
}

export function saveMendTrainers(roster: Roster): u32 {
  return mendTrainers(roster === box ? box : party);
}

/** The box that is open, which after a catch that was boxed has it in slot 0. */
export function saveLoadedBox(): u32 {
  return save.loadedBox;
}

export function saveRefuseRelease(isBox: bool, slot: u32): BoxRefusal {
  return refuseRelease(isBox ? box : party, slot);
}

export function saveReleaseQuestion(isBox: bool, slot: u32): Text {
  return askAboutRelease(isBox ? box : party, slot, text.clear());
}

export function saveRelease(isBox: bool, slot: u32): BoxRefusal {
  return releaseCreature(isBox ? box : party, slot);
}

/** For the host to fill, straight before `saveGiveNickname` or `saveRenameTrainer`. */
export function saveNewName(): Text {
  return text;
}

export function saveGiveNickname(isBox: bool, slot: u32): NameRefusal {
  return giveNickname(isBox ? box : party, slot, text);
}

export function saveRenameTrainer(): NameRefusal {
  return renameTrainer(text);
}

export function saveExplainName(refusal: NameRefusal): Text {
  return text.clear().word(Word.NameRefusals + refusal);
}

/** The calls below are about the file at the path in the buffer, be it refused or gone. */
export function saveSurveyBackups(): void {
  openSave(savePath);
  surveyBackups(savePath);
}

/** Counts only whole copies, from the newest. */
function copyAt(index: i32): Backup {
  let backup = AFTER_ALL_BACKUPS;
  do backup = backupBefore(backup);
  while (backup !== NO_BACKUP && (isOverlay(backup) || index-- > 0));
  return backup;
}

/** 0 after the last. */
export function saveBackupPath(index: u32): Path | null {
  const backup = copyAt(index);
  return backup === NO_BACKUP ? null : backupPath(backup);
}

function restore(backup: Backup): StoreError {
  const error = prepareRestore(savePath, backup);
  return error === StoreError.None ? restoreBackup(savePath, backup) : error;
}

export function saveRestore(index: u32): StoreError {
  return restore(copyAt(index));
}

/** -1 if there is none. */
export function saveRestoreLastVersion(): i32 {
  const backup = lastVersion(false);
  return backup === NO_BACKUP ? -1 : restore(backup);
}

export function saveLacksLastVersion(): bool {
  return overwrittenVersion() !== NO_BACKUP;
}
