// A whole card as one zip file, with the paths that it would have on a T-Deck's card or in a terminal's folder.
import {
  BlobWriter,
  configure,
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { FILE_NAMES } from "../../../data/tables/file-names.ts";
import { LONGEST_PATH } from "../../../host/ts/generated/tallgrass.ts";
import { type Files, LARGEST_FILE } from "../messages.ts";

const MOST_FILES = 4096;
/** With folders, and the hidden twin that macOS gives each file. */
const MOST_ENTRIES: number = 3 * MOST_FILES;
const LARGEST_CARD: number = 256 << 20;
/** What a system adds when it zips a folder, and what the game would not see on a card. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;
const PLAYERS_FILE = /\.(sav|srm|rtc|gbc?|txt)$/i;

const TOO_LARGE: string = `A card has at most ${MOST_FILES} files, of ${LARGEST_CARD >> 20} MiB in all.`;
const NO_CARD = "It is a zip, but not of a card. Unpack it, and add the save that is inside.";

configure({ useWebWorkers: false });

export async function zipCard(files: Files): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter());
  await zip.add(FILE_NAMES.OwnFolder, undefined, { directory: true });
  for (const [path, bytes] of files) await zip.add(path, new Uint8ArrayReader(bytes));
  return zip.close();
}

/** The card's own folder marks its root, which may lie in a folder of any name, even of the same. */
function rootOf(paths: string[]): string {
  const roots = paths.flatMap((path) => {
    const at = `/${path}`.lastIndexOf(`/${FILE_NAMES.OwnFolder}`);
    return at < 0 ? [] : path.slice(0, at);
  });
  if (roots.length === 0) throw new Error(NO_CARD);
  const root = roots.reduce((longest, each) => (each.length > longest.length ? each : longest));
  if (paths.every((path) => path.startsWith(root) || root.startsWith(path))) return root;
  throw new Error("It holds other files beside a card. Zip the card's folder alone.");
}

/** Somebody's own folder, which only has the game's name. The game would not look for a save in there. */
function isFolderOfSaves(paths: string[]): boolean {
  return paths.length > 0 && paths.every((path) => path.startsWith(FILE_NAMES.OwnFolder) && PLAYERS_FILE.test(path));
}

function checkEntry(path: string, { uncompressedSize }: FileEntry): void {
  if (/[\p{Cc}\p{Bidi_Control}]|\/\/|^\//u.test(path) || new TextEncoder().encode(path).length > LONGEST_PATH) {
    throw new Error("It holds a name that a card cannot have.");
  }
  if (uncompressedSize > LARGEST_FILE) throw new Error(`Its ${path} is over 2 MiB.`);
}

function damaged(error: Error): never {
  throw new Error(`The zip is damaged or cut short (${error.message}).`);
}

/** By path, without the hidden ones. */
async function entriesOf(file: Blob): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  // Read at once, since a browser takes milliseconds over each piece of a file.
  const reader = new Uint8ArrayReader(new Uint8Array(await file.arrayBuffer()));
  const listing = new ZipReader(reader, { checkCrc32: true }).getEntriesGenerator();
  for (let count = 0; count <= MOST_ENTRIES; count++) {
    const { done, value: entry } = await listing.next().catch(damaged);
    if (done) return entries;
    // Windows has written its own slash into zips, and its tar writes "./".
    const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, "");
    if (HIDDEN.test(path)) continue;
    if (entries.has(path) && !entry.directory) throw new Error("It holds two files of one name.");
    if (entry.encrypted) throw new Error("It has a password. Unpack it, and zip it again without one.");
    entries.set(path, entry);
  }
  throw new Error(TOO_LARGE);
}

export async function unzipCard(file: Blob): Promise<Files> {
  if (file.size > LARGEST_CARD) throw new Error(TOO_LARGE);
  const entries = await entriesOf(file);
  const root = rootOf([...entries.keys()]);
  const wanted = [...entries].flatMap(([path, entry]): [string, FileEntry][] =>
    entry.directory || path.endsWith("/") ? [] : [[path.slice(root.length), entry]],
  );
  const bytes = wanted.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
  if (wanted.length > MOST_FILES || bytes > LARGEST_CARD) throw new Error(TOO_LARGE);
  for (const [path, entry] of wanted) checkEntry(path, entry);
  if (isFolderOfSaves(wanted.map(([path]) => path))) throw new Error(NO_CARD);
  const files: Files = [];
  for (const [path, entry] of wanted) files.push([path, await entry.getData(new Uint8ArrayWriter()).catch(damaged)]);
  return files;
}
