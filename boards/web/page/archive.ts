// A whole card as one zip file, with the paths that it would have on a T-Deck's card or in a terminal's folder.
import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { FILE_NAMES } from "../../../data/tables/file-names.ts";
import { LONGEST_PATH } from "../../../host/ts/generated/tallgrass.ts";
import { type Files, LARGEST_FILE } from "../messages.ts";

const MOST_ENTRIES = 4096;
const LARGEST_CARD: number = 256 << 20;
/** What a system adds when it zips a folder, and what the game would not see on a card. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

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
  if (roots.length === 0)
    throw new Error("It is a zip, but not of a card. Unpack it, and add the save that is inside.");
  const root = roots.reduce((longest, each) => (each.length > longest.length ? each : longest));
  if (paths.every((path) => path.startsWith(root) || root.startsWith(path))) return root;
  throw new Error("It holds other files beside a card. Zip the card's folder alone.");
}

function checkEntry(path: string, { uncompressedSize }: FileEntry): void {
  if (uncompressedSize > LARGEST_FILE) throw new Error(`Its ${path} is over 2 MiB.`);
  if (/\p{Cc}|\/\/|^\//u.test(path) || new TextEncoder().encode(path).length > LONGEST_PATH) {
    throw new Error("It holds a name that a card cannot have.");
  }
}

function damaged(error: Error): never {
  throw new Error(`The zip is damaged or cut short (${error.message}).`);
}

export async function unzipCard(file: Blob): Promise<Files> {
  const tooLarge = `A card has at most ${MOST_ENTRIES} files, of ${LARGEST_CARD >> 20} MiB in all.`;
  if (file.size > LARGEST_CARD) throw new Error(tooLarge);
  const listed = await new ZipReader(new BlobReader(file), { checkCrc32: true }).getEntries().catch(damaged);
  // Windows has written its own slash into zips.
  const entries = new Map(listed.map((entry) => [entry.filename.replaceAll("\\", "/"), entry]));
  const paths = [...entries.keys()].filter((path) => !HIDDEN.test(path));
  const root = rootOf(paths);
  const wanted = paths.flatMap((path): [string, FileEntry][] => {
    const entry = entries.get(path);
    return entry?.directory === false && !path.endsWith("/") ? [[path.slice(root.length), entry]] : [];
  });
  const bytes = wanted.reduce((sum, [, entry]) => sum + entry.uncompressedSize, 0);
  if (wanted.length > MOST_ENTRIES || bytes > LARGEST_CARD) throw new Error(tooLarge);
  for (const [path, entry] of wanted) checkEntry(path, entry);
  const files: Files = [];
  for (const [path, entry] of wanted) files.push([path, await entry.getData(new Uint8ArrayWriter()).catch(damaged)]);
  return files;
}
