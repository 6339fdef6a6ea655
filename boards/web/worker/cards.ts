// Which card a tab gets. It holds that card's Web Lock for as long as it lives, so a save has one writer.
import { CARDS, NO_STORAGE } from "../messages.ts";
import { settleImport } from "./import.ts";
import { type Slot, StoredCard } from "./stored-card.ts";

type Folder = FileSystemDirectoryHandle & { keys(): AsyncIterable<string> };
type SlotFile = FileSystemFileHandle & { createSyncAccessHandle(): Promise<Slot> };

/** How long the page before a reload may take to let go of its lock, and then of its files. */
const HANDOVER_MS = 2000;
const RETRY_MS = 50;
/** What a file that is open elsewhere gives: by the standard, and in Safari. */
const HELD: string[] = ["NoModificationAllowedError", "InvalidStateError"];

const STILL_HELD = "Another tab still has this card's files open. Close it, then reload this one.";

function refuseWindow(): never {
  throw new Error(NO_STORAGE);
}

function lock(card: number, options: LockOptions): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    const hold = (granted: Lock | null): unknown => {
      resolve(granted !== null);
      return granted && new Promise(() => {});
    };
    navigator.locks
      .request(`tallgrass-card-${card}`, options, hold)
      .catch((error: Error) => (error.name === "SecurityError" ? reject(error) : resolve(false)));
  }).catch(refuseWindow);
}

/** The card that this tab had before, or else the first that is free. */
export async function claimCard(former?: number): Promise<number> {
  if (former && (await lock(former, { signal: AbortSignal.timeout(HANDOVER_MS) }))) return former;
  for (const card of CARDS) if (await lock(card, { ifAvailable: true })) return card;
  throw new Error(`All ${CARDS.length} cards are in use. Close another Tallgrass tab, then reload this one.`);
}

async function openSlot(folder: Folder, name: string): Promise<Slot> {
  const file = (await folder.getFileHandle(name, { create: true })) as SlotFile;
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!HELD.includes((error as Error).name)) throw error;
      if (waited >= HANDOVER_MS) throw new Error(STILL_HELD);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export async function openCard(card: number): Promise<StoredCard> {
  const root = await navigator.storage.getDirectory().catch(refuseWindow);
  const folder = (await root.getDirectoryHandle(`tallgrass-card-${card}`, { create: true })) as Folder;
  const names: string[] = [];
  for await (const name of folder.keys()) names.push(name);
  const slots = await Promise.all(names.map((name) => openSlot(folder, name)));
  const stored = new StoredCard(slots, () => openSlot(folder, crypto.randomUUID()));
  settleImport(stored);
  return stored;
}
