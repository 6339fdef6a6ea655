// assembly/gen1/save/exports.ts, as TypeScript sees it. A wasm function gives 0 or 1 for a boolean.

export enum Fact {
  Species,
  SpeciesIndex,
  TrainerId,
  Level,
  Exp,
  Hp,
  Status,
  Stat,
  Dv,
  StatExp,
  Move,
  Pp,
  PpUps,
}

export interface SaveExports {
  memory: { buffer: ArrayBuffer };
  savePathBuffer(length: number): number;
  saveOpen(): number;
  saveIsReadable(): number;
  saveCommit(): number;
  saveDiscard(): void;
  saveExplain(problem: number): number;
  saveExplainBox(refusal: number): number;
  saveExplainHold(): number;
  saveHoldsItem(item: number, amount: number): number;
  saveHoldsSpecies(species: number): number;
  saveHoldsNewSpecies(): number;
  saveSpeciesName(species: number): number;
  saveMoveName(move: number): number;
  saveSurveyBackups(): void;
  saveLacksLastVersion(): number;
  saveRestoreLastVersion(): number;
  saveBackupPath(index: number): number;
  saveRestore(index: number): number;

  saveLanguage(): number;
  saveChooseLanguage(language: number): void;
  saveIsYellow(): number;
  saveProgress(): number;
  saveNameBytes(): number;
  savePlayerName(): number;
  saveShowName(name: number): number;
  saveTrainerId(): number;
  saveBadges(): number;
  saveFriendship(): number;
  saveMoney(): number;
  saveSetMoney(amount: number): void;
  saveOwnedCount(): number;
  saveSeenCount(): number;

  saveBagCount(): number;
  saveBagItem(slot: number): number;
  saveBagAmount(slot: number): number;
  saveAddItem(item: number, amount: number): number;
  saveRemoveItem(item: number, amount: number): number;

  saveRoster(isBox: boolean): number;
  saveRosterCount(roster: number): number;
  saveSitsOut(place: number): number;
  saveSlotAt(place: number): number;
  saveNickname(roster: number, slot: number): number;
  saveTrainerName(roster: number, slot: number): number;
  saveFact(roster: number, slot: number, fact: Fact, index: number): number;
  saveSwapMembers(slot: number, otherSlot: number): void;
  saveEvolve(slot: number, species: number): void;
  saveMendTrainers(roster: number): number;
  saveSetNewcomer(species: number, level: number, dvs: number, moves: number): void;
  saveAddCatch(): number;
  saveBeginStarter(): void;

  saveBoxCount(): number;
  saveCurrentBox(): number;
  saveBoxesInitialised(): number;
  saveOpenBox(box: number): number;
  saveDeposit(slot: number): number;
  saveWithdraw(boxSlot: number): number;
  saveSwapWithBox(slot: number, boxSlot: number): number;
}
