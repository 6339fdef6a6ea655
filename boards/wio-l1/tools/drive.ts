// The drive that the bootloader shows over USB.
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FlashCopy } from "./flash-copy.ts";

export const INFO_FILE = "INFO_UF2.TXT";
export const FLASH_FILE = "CURRENT.UF2";

const USER: string = process.env.USER ?? "";
const MOUNT_FOLDERS: string[] = [`/media/${USER}`, `/run/media/${USER}`, "/media", "/mnt", "/Volumes"];

function isBoard(folder: string): boolean {
  const info = join(folder, INFO_FILE);
  return existsSync(info) && /^(Board-ID|Model):.*TRACKER.?L1/im.test(readFileSync(info, "latin1"));
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** It has the flash as it was when the drive was found. */
export class Drive extends FlashCopy {
  private constructor(readonly folder: string) {
    super(readFileSync(join(folder, FLASH_FILE)));
  }

  static find(named?: string, mountFolders: string[] = MOUNT_FOLDERS): Drive {
    const found = (named ? [named] : [...new Set(mountFolders.flatMap(entriesOf))]).filter(isBoard);
    if (found.length === 1) return new Drive(found[0]);
    if (found.length > 1) throw new Error(`Choose one of these boards with DRIVE=: ${found.join(", ")}`);
    const missing = named ? `${named} is not the drive of a Wio Tracker L1` : "No Wio Tracker L1 shows as a drive";
    throw new Error(`${missing}. Plug it in, press reset twice, and mount the drive; DRIVE= names its folder.`);
  }

  send(uf2: Uint8Array): void {
    const file = openSync(join(this.folder, "NEW.UF2"), "w");
    writeFileSync(file, uf2);
    try {
      fsyncSync(file);
      closeSync(file);
    } catch (error) {
      // The board restarts as soon as it has the last block, and so the drive may be gone before it is told more.
      if (!["EIO", "ENODEV", "ENXIO"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}
