// Putting one card in the place of another, so that a closed tab or a power cut leaves either of them whole.
import type { Files } from "../messages.ts";
import { check, readFile, removeFile } from "./files.ts";
import type { StoredCard } from "./stored-card.ts";

/** No path of the game's or the player's begins with a dot. */
const STAGED = ".import/";
/** The new card's paths. From the moment that this file exists, the import counts. */
const LIST = ".import.json";

const isStaged = (path: string): boolean => path.startsWith(STAGED);

/** Stores the new files beside the old. If that fails, the card is as it was. */
export async function stageImport(card: StoredCard, files: Files): Promise<void> {
  const store = async (path: string, bytes: Uint8Array): Promise<void> => {
    await card.replenish();
    check(card.create(path, 0, bytes));
    check(card.sync());
  };
  try {
    for (const [path, bytes] of files) await store(STAGED + path, bytes);
    await store(LIST, new TextEncoder().encode(JSON.stringify(files.map(([path]) => path))));
  } catch (error) {
    card.remove(LIST);
    settleImport(card);
    throw error;
  }
}

/** Finishes an import that was staged whole, and drops one that was not. It may be cut short and begun again. */
export function settleImport(card: StoredCard): void {
  const { paths } = card;
  const staged = new Set(paths.filter(isStaged));
  if (!paths.includes(LIST)) {
    for (const path of staged) removeFile(card, path);
    return;
  }
  const listed: string[] = JSON.parse(new TextDecoder().decode(readFile(card, LIST)));
  const kept = new Set([LIST, ...listed.map((path) => (staged.has(STAGED + path) ? STAGED + path : path))]);
  for (const path of paths) if (!kept.has(path)) removeFile(card, path);
  for (const path of staged) check(card.rename(path, path.slice(STAGED.length)));
  check(card.sync());
  removeFile(card, LIST);
}
