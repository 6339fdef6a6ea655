// The card, in the browser's private file system. Only a file that is already open can be written and flushed without
// waiting, as the module needs, so the card is a pool of open files, each headed by the path that it stands for.
import { type Card, FileError, FilesByPath } from "../../../host/ts/card.ts";

/** FileSystemSyncAccessHandle, which TypeScript declares only for programs without a DOM. */
export interface Slot {
  getSize(): number;
  read(into: Uint8Array, options: { at: number }): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
}

/** The format and its version, which the path follows. */
const MARK = "TGCARD1\n";
/** One sector, so that a power cut does not tear it. */
const HEAD_BYTES = 512;
/** More files than one call of the module creates. */
const SPARE_SLOTS = 8;

function put(slot: Slot, bytes: Uint8Array, at: number): void {
  if (slot.write(bytes, { at }) !== bytes.length) throw new DOMException("Short write", "QuotaExceededError");
}

function clear(slot: Slot): void {
  slot.truncate(0);
  slot.flush();
}

/** The slot stays spare until it gets a head. */
function fill(slot: Slot, offset: number, bytes: Uint8Array): void {
  slot.truncate(0);
  slot.truncate(HEAD_BYTES);
  put(slot, bytes, HEAD_BYTES + offset);
  slot.flush();
}

export class StoredCard implements Card {
  onError?: (error: FileError) => void;
  onChange?: () => void;
  private readonly files = new FilesByPath<Slot>();
  private readonly spare: Slot[] = [];
  private readonly unflushed = new Set<Slot>();

  constructor(
    slots: Slot[],
    private readonly newSlot: () => Promise<Slot>,
  ) {
    for (const slot of slots) {
      const bytes = new Uint8Array(HEAD_BYTES);
      slot.read(bytes, { at: 0 });
      const head = new TextDecoder().decode(bytes).replace(/\0+$/, "");
      if (head.startsWith(MARK)) this.files.set(head.slice(MARK.length), slot);
      else if (head === "") this.spare.push(slot);
      else throw new Error("This card is damaged, or was written by a newer Tallgrass. It was left as it is.");
    }
  }

  get paths(): string[] {
    return [...this.files.keys()].sort();
  }

  /** To be awaited between calls of the module. If it fails, the card is full once its spare slots are used. */
  async replenish(): Promise<void> {
    try {
      while (this.spare.length < SPARE_SLOTS) this.spare.push(await this.newSlot());
    } catch {}
  }

  size(path: string): number {
    return this.at(path, (slot) => slot.getSize() - HEAD_BYTES);
  }

  read(path: string, offset: number, into: Uint8Array): number {
    return this.at(path, (slot) => slot.read(into, { at: HEAD_BYTES + offset }));
  }

  write(path: string, offset: number, bytes: Uint8Array): number {
    if (!this.files.has(path)) return this.create(path, offset, bytes);
    return this.at(path, (slot) => {
      this.unflushed.add(slot);
      put(slot, bytes, HEAD_BYTES + offset);
      return bytes.length;
    });
  }

  /** Makes a file anew. One that had the path is given up only when the new bytes are safe. */
  create(path: string, offset: number, bytes: Uint8Array): number {
    return this.attempt(() => {
      const slot = this.spare.at(-1);
      if (!slot) throw new DOMException("No slot", "QuotaExceededError");
      try {
        fill(slot, offset, bytes);
        if (this.remove(path) < FileError.NotFound) return FileError.Failed;
        this.name(slot, path);
        this.spare.splice(this.spare.indexOf(slot), 1);
      } catch (error) {
        clear(slot);
        throw error;
      }
      return bytes.length;
    });
  }

  /** To a path that is free. */
  rename(from: string, to: string): number {
    return this.at(from, (slot) => {
      this.name(slot, to);
      this.files.delete(from);
      return 0;
    });
  }

  sync(): number {
    return this.attempt(() => {
      for (const slot of this.unflushed) slot.flush();
      this.unflushed.clear();
      return 0;
    });
  }

  /** Flushed at once, or a power cut could leave two slots with one path. */
  remove(path: string): number {
    return this.at(path, (slot) => {
      slot.truncate(0);
      this.files.delete(path);
      this.spare.push(slot);
      this.onChange?.();
      slot.flush();
      return 0;
    });
  }

  list(folder: string): string[] {
    return this.files.namesIn(folder);
  }

  private name(slot: Slot, path: string): void {
    const head = new Uint8Array(HEAD_BYTES);
    head.set(new TextEncoder().encode(MARK + path));
    put(slot, head, 0);
    this.files.set(path, slot);
    this.unflushed.add(slot);
    this.onChange?.();
  }

  private at(path: string, act: (slot: Slot) => number): number {
    const slot = this.files.get(path);
    return slot ? this.attempt(() => act(slot)) : FileError.NotFound;
  }

  private attempt(act: () => number): number {
    try {
      return act();
    } catch (error) {
      const code = (error as Error).name === "QuotaExceededError" ? FileError.Full : FileError.Failed;
      this.onError?.(code);
      return code;
    }
  }
}
