import { builtModule, builtPack } from "../built.ts";
import { type Card, MemoryCard } from "../card.ts";
import { type Exports, Problem } from "../generated/trainer.ts";
import { instantiate } from "../module.ts";
import { errorOf } from "./reader.ts";

export const LONE_FILE = "game.sav";

/** A fresh instance of trainer.wasm on a card. */
export function startTrainer(card: Card): Exports {
  return instantiate<Exports>(builtModule("trainer"), { pack: builtPack(), card });
}

export function check(game: Exports, problem: Problem): void {
  if (problem !== Problem.None) throw errorOf(game, problem);
}

/** Says which file the next opening, or the next look at backups, is about. */
export function pointAt(game: Exports, path: string): void {
  const bytes = new TextEncoder().encode(path);
  const buffer = game.savePathBuffer(bytes.length);
  if (buffer === 0) check(game, Problem.PathTooLong);
  new Uint8Array(game.memory.buffer).set(bytes, buffer);
}

/** Tries to open these bytes, on a card of their own. */
export function openLoneFile(bytes: Uint8Array): { game: Exports; problem: Problem } {
  const game = startTrainer(new MemoryCard({ [LONE_FILE]: bytes }));
  pointAt(game, LONE_FILE);
  return { game, problem: game.saveOpen() };
}

/** An instance of trainer.wasm with a save open. Throws a `SaveError` for one that cannot be played. */
export function openTrainer(card: Card, path: string): Exports {
  const game = startTrainer(card);
  pointAt(game, path);
  check(game, game.saveOpen());
  return game;
}
