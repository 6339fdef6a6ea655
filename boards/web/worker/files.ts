// The files that a person puts on the card and takes off it.
import { FileError } from "../../../host/ts/card.ts";
import { type Added, type Clash, REPLACED_FOLDER } from "../messages.ts";
import type { StoredCard } from "./stored-card.ts";

const MOST_FILES = 64;
const LONGEST_NAME_BYTES = 200;

export function explainError(error: FileError): string {
  return error === FileError.Full
    ? "The browser has no more room for the card. Free some disk space, or delete a file or a backup."
    : "The browser could not read or write the card. Download your save now, then reload the page.";
}

export function check(result: number): number {
  if (result === FileError.NotFound) throw new Error("That file is no longer on the card.");
  if (result < 0) throw new Error(explainError(result));
  return result;
}

/** A name in the card's root that the game does not take for hidden, and that shows as what it is. */
function plainName(name: string): string {
  const plain = name.normalize().replace(/^\.|[\p{C}/\\:]/gu, "_");
  if (new TextEncoder().encode(plain).length > LONGEST_NAME_BYTES) throw new Error("Its name is too long.");
  return plain || "_";
}

export function readFile(card: StoredCard, path: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(check(card.size(path)));
  if (check(card.read(path, 0, bytes)) !== bytes.length) check(FileError.Failed);
  return bytes;
}

export function removeFile(card: StoredCard, path: string): void {
  check(card.remove(path));
}

/** Names are compared in any case, as on a real card. */
function find(card: StoredCard, wanted: string): string | undefined {
  return card.paths.find((path) => path.toLowerCase() === wanted.toLowerCase());
}

function freePath(card: StoredCard, wanted: string): string {
  let path = wanted;
  for (let copy = 2; find(card, path); copy++) path = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
  return path;
}

/** A file that differs is replaced only when `clash` says so, and is then kept aside. */
export function addFile(card: StoredCard, name: string, bytes: Uint8Array, clash?: Clash): Added {
  const plain = plainName(name);
  const held = find(card, plain);
  let path = held ?? plain;
  if (held) {
    const old = readFile(card, held);
    if (old.length === bytes.length && old.every((byte, at) => byte === bytes[at])) return { path, outcome: "same" };
    if (!clash) return { path, outcome: "clash" };
    if (clash === "keep-both") path = freePath(card, plain);
    else {
      check(card.create(freePath(card, REPLACED_FOLDER + held), 0, old));
      check(card.sync());
    }
  }
  if (path !== held && card.list("").filter((entry) => !entry.endsWith("/")).length >= MOST_FILES) {
    throw new Error(`A card takes ${MOST_FILES} of your files. Delete one first.`);
  }
  check(card.create(path, 0, bytes));
  check(card.sync());
  return { path, outcome: "added" };
}
