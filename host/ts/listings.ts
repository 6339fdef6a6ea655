import { type Card, FileError, stepsTo } from "./card.ts";

/** More than the folders on the way of all the game's searches together. */
const MOST_LISTINGS = 32;

function byBytes(first: Uint8Array, second: Uint8Array): number {
  const at = first.findIndex((byte, index) => byte !== second[index]);
  return at < 0 ? first.length - second.length : first[at] - (second[at] ?? -1);
}

/** The module asks for a folder's entries one by one, so the folder is read at its first and held until its last. */
export class Listings {
  /** By folder, the latest last. */
  private readonly held = new Map<string, { names: Set<string>; sorted: Uint8Array[] }>();

  /** In UTF-8, and in the order of the C boards. */
  name(card: Card, folder: string, index: number): Uint8Array | FileError {
    let listing = index === 0 ? undefined : this.held.get(folder);
    this.held.delete(folder);
    if (!listing) {
      const names = card.list(folder);
      if (typeof names === "number") return names;
      const encoder = new TextEncoder();
      listing = { names: new Set(names), sorted: names.map((name) => encoder.encode(name)).sort(byBytes) };
    }
    if (index >= listing.sorted.length) return FileError.NotFound;
    this.held.set(folder, listing);
    if (this.held.size > MOST_LISTINGS) this.held.delete([...this.held.keys()][0]);
    return listing.sorted[index];
  }

  /** A write may make a file and its folders. */
  noteWrite(path: string): void {
    for (const [folder, name] of stepsTo(path)) {
      if (!this.held.get(folder)?.names.has(name)) this.held.delete(folder);
    }
  }

  /** On some cards a folder goes with its last file. */
  noteRemoval(path: string): void {
    for (const [folder] of stepsTo(path)) this.held.delete(folder);
  }
}
