// Reads and writes the saves of Generations 1 and 2 through the handheld's own code.

import { type Card, type FileBytes, MemoryCard } from "../card.ts";
import { BoxRefusal, PathRecord, StoreError } from "../generated/trainer.ts";
import { recordAt } from "../module.ts";
import { describeNewcomer, SaveDraft, within } from "./draft.ts";
import { check, LONE_FILE, openEither, openLoneFile, openTrainer, startTrainer } from "./module.ts";
import { errorOf, readContents, readOpenBox, type TrainerModule, times } from "./reader.ts";
import type { Language, Newcomer, Reason, SaveReport } from "./types.ts";

export type {
  BoxedCreature,
  ItemAmounts,
  Language,
  LaterContents,
  LaterTraits,
  Mail,
  Newcomer,
  PartyCreature,
  Reason,
  SaveContents,
  SavedName,
  SavedStats,
  SaveReport,
} from "./types.ts";
export { SaveError } from "./types.ts";
export type { SaveDraft };

/** Judges a file, and reads it if it is a save of either generation. `language` settles the letters of a Western one. */
export function readSave(bytes: FileBytes, language?: Exclude<Language, "Japanese">): SaveReport {
  const { game, error } = openLoneFile(bytes);
  const { reason, message } = errorOf(game, error);
  const judgement = {
    verdict: error === StoreError.None ? "accept" : "refuse",
    reason: reason as Reason,
    message,
  } as const;
  if (!game.saveIsReadable()) return { ...judgement, save: null };
  if (language) new SaveDraft(game).chooseLanguage(language);
  const boxes = times(game.saveBoxCount(), (box) =>
    game.saveOpenBox(box) === BoxRefusal.None ? readOpenBox(game) : null,
  );
  return { ...judgement, save: { ...readContents(game), boxes } };
}

/** Opens a save on a card, where commits are journalled and backed up. Throws a `SaveError` if it is refused. */
export function openSave(card: Card, path: string): SaveDraft {
  return new SaveDraft(openTrainer(card, path));
}

/** Returns a save's bytes as they are after `edit` and a commit. */
export function editSave(bytes: FileBytes, edit: (draft: SaveDraft) => void): Uint8Array {
  const card = new MemoryCard({ [LONE_FILE]: bytes });
  const draft = openSave(card, LONE_FILE);
  edit(draft);
  draft.commit();
  return card.files.get(LONE_FILE) as Uint8Array;
}

/** A new trainer without a cartridge, whom the first commit stores as tallgrass/starter.party or gen2-starter.party. */
export function beginStarter(card: Card, starter: Newcomer, generation: 1 | 2 = 1): SaveDraft {
  const game = startTrainer(card, within("generation", generation, 1, 2));
  describeNewcomer(game, starter);
  game.saveBeginStarter();
  return new SaveDraft(game);
}

function surveyBackups(card: Card, path: string): TrainerModule {
  const { game } = openEither(card, path);
  game.saveSurveyBackups();
  return game;
}

/** The paths of the whole copies among a save's backups, from the newest. */
export function listBackups(card: Card, path: string): string[] {
  const game = surveyBackups(card, path);
  const paths: string[] = [];
  for (let address = game.saveBackupPath(0); address !== 0; address = game.saveBackupPath(paths.length)) {
    const { start, length } = recordAt(PathRecord, game.memory, address);
    paths.push(new TextDecoder().decode(new Uint8Array(game.memory.buffer, start, length)));
  }
  return paths;
}

/** Puts back one of `listBackups`, after keeping the version that it replaces. */
export function restoreBackup(card: Card, path: string, index: number): void {
  within("backup", index, 0, listBackups(card, path).length - 1);
  const game = surveyBackups(card, path);
  check(game, game.saveRestore(index));
}

/** Puts back the last version that a commit wrote, after keeping what the file holds. False if none is kept. */
export function restoreLastVersion(card: Card, path: string): boolean {
  const game = surveyBackups(card, path);
  const error = game.saveRestoreLastVersion();
  if (error >= 0) check(game, error);
  return error === StoreError.None;
}
