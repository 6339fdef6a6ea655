// Judges a file as it arrives, so that the card takes only what the game can use.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { KNOWN_ROMS as FIRST_ROMS } from "../../../data/gen1/tables/roms.ts";
import { KNOWN_ROMS as SECOND_ROMS } from "../../../data/gen2/tables/roms.ts";
import { CHANNEL_FILE, FILE_NAMES } from "../../../data/tables/file-names.ts";
import { StoreError } from "../../../host/ts/generated/trainer.ts";
import { openLoneFile } from "../../../host/ts/save/module.ts";
import { errorOf } from "../../../host/ts/save/reader.ts";

export interface Arrival {
  /** One under which the game looks at it. */
  name: string;
  /** What the player might not expect of it. */
  note?: string;
}

const TEXT_FILES: string[] = [CHANNEL_FILE, ...Object.values(FILE_NAMES).flat()].filter((name) =>
  /^\w+\.txt$/.test(name),
);
const TEXT_NAMES: string = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(TEXT_FILES);
const OWN_EXTENSIONS: string = `${FILE_NAMES.ProgressExtension}/${FILE_NAMES.OverlayExtension}/.party/.tgj/`;
const SMALLEST_ROM: number = 1 << 20;

const MOVE_CARD = "To move badges and records, use Export card there and Import card here.";
const NOTHING_KNOWN: string = `It is not a save, a ROM, ${TEXT_NAMES}.`;

function hasExtension(name: string, list: string): boolean {
  return list.split("/").some((extension) => extension !== "" && name.toLowerCase().endsWith(extension));
}

function judgeRom(name: string, bytes: Uint8Array): Arrival {
  const digest = bytesToHex(sha256(bytes));
  if ([...FIRST_ROMS, ...SECOND_ROMS].some((rom) => rom.sha256 === digest)) {
    return { name: hasExtension(name, FILE_NAMES.RomExtensions) ? name : `${name}.gb` };
  }
  if (!hasExtension(name, FILE_NAMES.RomExtensions)) throw new Error(NOTHING_KNOWN);
  return { name, note: "It is not an unchanged English release of these games, so the game takes nothing from it." };
}

function explainRefusal(name: string, error: StoreError, verdict: string): string {
  if (hasExtension(name, ".txt/.rtf/")) return `The game reads only plain text that is named ${TEXT_NAMES}.`;
  if (hasExtension(name, FILE_NAMES.RomExtensions)) return "It is too small to be a ROM of these games.";
  if (/\.(ss\d|sgm|gqs|sn\d|state\d*)$/i.test(name)) {
    return "It is an emulator's save state. Save inside the game, and add the .sav or .srm file.";
  }
  const isNoSave = [StoreError.TooShort, StoreError.TooLarge, StoreError.NotASave].includes(error);
  return isNoSave && !hasExtension(name, FILE_NAMES.SaveExtensions) ? NOTHING_KNOWN : verdict;
}

/** Throws the reason why the game would have no use for it. */
export function judgeArrival(name: string, bytes: Uint8Array): Arrival {
  if (TEXT_FILES.includes(name.toLowerCase().replace(".txt.txt", ".txt"))) return { name };
  if (hasExtension(name, OWN_EXTENSIONS)) throw new Error(`It is one of the game's own files. ${MOVE_CARD}`);
  if (bytes.length >= SMALLEST_ROM) return judgeRom(name, bytes);
  const { game, error } = openLoneFile(bytes);
  if (error !== StoreError.None) throw new Error(explainRefusal(name, error, errorOf(game, error).message));
  if (hasExtension(name, FILE_NAMES.BackupExtension)) {
    const stem = name.slice(0, -FILE_NAMES.BackupExtension.length);
    const note = `It is a backup, so it is now a save of its own. ${MOVE_CARD}`;
    return { name: FILE_NAMES.RescuedFile + stem + FILE_NAMES.RescuedExtension, note };
  }
  return { name: hasExtension(name, FILE_NAMES.OtherExtensions) ? name + FILE_NAMES.RescuedExtension : name };
}
