import { FileError } from "./generated/platform.ts";

export { FileError };

/** The file calls of assembly/platform.ts. A negative result is a `FileError`. */
export interface Card {
  size(path: string): number;
  read(path: string, offset: number, into: Uint8Array): number;
  write(path: string, offset: number, bytes: Uint8Array): number;
  sync(): number;
  remove(path: string): number;
  /** The names in a folder, with "/" after those of folders. */
  list(folder: string): string[] | FileError;
}

/** What `Card.list` gives, on a card that knows only its files' whole paths. */
export function namesIn(paths: Iterable<string>, folder: string): string[] {
  const prefix = folder && `${folder}/`;
  const inside = [...paths].filter((path) => path.startsWith(prefix));
  return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))].sort();
}

export class MemoryCard implements Card {
  readonly files: Map<string, Uint8Array>;

  constructor(files: Record<string, Uint8Array> = {}) {
    this.files = new Map(Object.entries(files).map(([path, bytes]) => [path, Uint8Array.from(bytes)]));
  }

  size(path: string): number {
    return this.files.get(path)?.length ?? FileError.NotFound;
  }

  read(path: string, offset: number, into: Uint8Array): number {
    const bytes = this.files.get(path)?.subarray(offset, offset + into.length);
    if (!bytes) return FileError.NotFound;
    into.set(bytes);
    return bytes.length;
  }

  write(path: string, offset: number, bytes: Uint8Array): number {
    const before = this.files.get(path) ?? new Uint8Array();
    const after = new Uint8Array(Math.max(before.length, offset + bytes.length));
    after.set(before);
    after.set(bytes, offset);
    this.files.set(path, after);
    return bytes.length;
  }

  sync(): number {
    return 0;
  }

  remove(path: string): number {
    return this.files.delete(path) ? 0 : FileError.NotFound;
  }

  list(folder: string): string[] | FileError {
    return namesIn(this.files.keys(), folder);
  }
}
