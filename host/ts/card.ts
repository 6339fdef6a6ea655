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

/** Each folder on the way to a file, with the name in it that leads on. */
export function stepsTo(path: string): [string, string][] {
  const parts = path.split("/");
  return parts.map((part, at) => [parts.slice(0, at).join("/"), at < parts.length - 1 ? `${part}/` : part]);
}

/** Files by their whole paths. The folders are worked out once, and again only after a file has come or gone. */
export class FilesByPath<File> extends Map<string, File> {
  #folders?: Map<string, Set<string>>;

  /** Map's own constructor would call `set` before the field exists. */
  constructor(files: Iterable<[string, File]> = []) {
    super();
    for (const [path, file] of files) this.set(path, file);
  }

  override set(path: string, file: File): this {
    if (!this.has(path)) this.#folders = undefined;
    return super.set(path, file);
  }

  override delete(path: string): boolean {
    this.#folders = undefined;
    return super.delete(path);
  }

  override clear(): void {
    this.#folders = undefined;
    super.clear();
  }

  /** What `Card.list` gives. */
  namesIn(folder: string): string[] {
    if (!this.#folders) {
      this.#folders = new Map();
      for (const [parent, name] of [...this.keys()].flatMap(stepsTo)) {
        this.#folders.set(parent, (this.#folders.get(parent) ?? new Set<string>()).add(name));
      }
    }
    return [...(this.#folders.get(folder) ?? [])].sort();
  }
}

export type FileBytes = ArrayBufferLike | ArrayBufferView;

export function isFileBytes(value: unknown): value is FileBytes {
  return ArrayBuffer.isView(value) || /ArrayBuffer]$/.test(Object.prototype.toString.call(value));
}

function copyOf(bytes: FileBytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
  if (isFileBytes(bytes) || Array.isArray(bytes)) return new Uint8Array(bytes).slice();
  throw new TypeError("A file is given as its bytes, in a Uint8Array or an ArrayBuffer.");
}

export class MemoryCard implements Card {
  readonly files: FilesByPath<Uint8Array>;

  constructor(files: Record<string, FileBytes> = {}) {
    this.files = new FilesByPath(Object.entries(files).map(([path, bytes]) => [path, copyOf(bytes)]));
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
    return this.files.namesIn(folder);
  }
}
