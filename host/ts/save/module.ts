import { builtModule, builtPack } from "../built.ts";
import { type Card, MemoryCard } from "../card.ts";
import { type Exports, StoreError } from "../generated/trainer.ts";
import { instantiate } from "../module.ts";
import { errorOf } from "./reader.ts";

export const LONE_FILE = "game.sav";

/** A fresh instance of trainer.wasm on a card. */
export function startTrainer(card: Card): Exports {
  return instantiate<Exports>(builtModule("trainer"), { pack: builtPack(), card });
}

export function check(game: Exports, error: StoreError): void {
  if (error !== StoreError.None) throw errorOf(game, error);
}

/** Says which file the next opening, or the next look at backups, is about. */
export function pointAt(game: Exports, path: string): void {
  const bytes = new TextEncoder().encode(path);
  const buffer = game.savePathBuffer(bytes.length);
  if (buffer === 0) check(game, StoreError.PathTooLong);
  new Uint8Array(game.memory.buffer).set(bytes, buffer);
}

/** Tries to open these bytes, on a card of their own. */
export function openLoneFile(bytes: Uint8Array): { game: Exports; error: StoreError } {
  const game = startTrainer(new MemoryCard({ [LONE_FILE]: bytes }));
  pointAt(game, LONE_FILE);
  return { game, error: game.saveOpen() };
}

/** An instance of trainer.wasm with a save open. Throws a `SaveError` for one that cannot be played. */
export function openTrainer(card: Card, path: string): Exports {
  const game = startTrainer(card);
  pointAt(game, path);
  check(game, game.saveOpen());
  return game;
}
