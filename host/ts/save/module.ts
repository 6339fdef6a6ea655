import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { builtModule, builtPack, inEdition } from "../built.ts";
import { type Card, type FileBytes, MemoryCard } from "../card.ts";
import { type Exports, StoreError } from "../generated/trainer.ts";
import { instantiate } from "../module.ts";
import { errorOf, type TrainerModule } from "./reader.ts";

export const LONE_FILE = "game.sav";

/** A fresh instance of trainer.wasm on a card. */
export function startTrainer(card: Card): Exports;
export function startTrainer(card: Card, generation: number): TrainerModule;
export function startTrainer(card: Card, generation: number = 1): TrainerModule {
  return instantiate<TrainerModule>(builtModule(inEdition(generation, "trainer")), {
    pack: builtPack(generation),
    card,
  });
}

export function check(game: TrainerModule, error: StoreError): void {
  if (error !== StoreError.None) throw errorOf(game, error);
}

/** Says which file the next opening, or the next look at backups, is about. */
export function pointAt(game: TrainerModule, path: string): void {
  const bytes = new TextEncoder().encode(path);
  const buffer = game.savePathBuffer(bytes.length);
  if (buffer === 0) check(game, StoreError.PathTooLong);
  new Uint8Array(game.memory.buffer).set(bytes, buffer);
}

interface Opening {
  game: TrainerModule;
  error: StoreError;
}

function openIn(generation: number, card: Card, path: string): Opening {
  const game = startTrainer(card, generation);
  pointAt(game, path);
  return { game, error: game.saveOpen() };
}

/** Tries to open a file in the edition of its own generation. Each edition first finishes any commit of its own. */
export function openEither(card: Card, path: string): Opening {
  if (card.size(ownFileName(2, FILE_NAMES.JournalFile)) >= 0) openIn(2, card, path);
  const first = openIn(1, card, path);
  return first.error === StoreError.OtherGeneration ? openIn(2, card, path) : first;
}

/** Tries to open these bytes, on a card of their own. */
export function openLoneFile(bytes: FileBytes): Opening {
  return openEither(new MemoryCard({ [LONE_FILE]: bytes }), LONE_FILE);
}

/** An instance of trainer.wasm with a save open. Throws a `SaveError` for one that cannot be played. */
export function openTrainer(card: Card, path: string): TrainerModule {
  const { game, error } = openEither(card, path);
  check(game, error);
  return game;
}
