// Exporting and importing the whole card.
import { FILE_NAMES } from "../../../data/tables/file-names.ts";
import type { Files } from "../messages.ts";
import { ask } from "./board.ts";
import { choose, clearNotices, confirmDownload, download, notify, timeStamp, warnIfUnsaved } from "./talk.ts";

const loadArchive = (): Promise<typeof import("./archive.ts")> => import("./archive.ts");

/** Returns the file's name. */
export async function downloadCard(kind: "card" | "wio", files: Files): Promise<string> {
  const name = `tallgrass-${kind}-${timeStamp()}.zip`;
  download(name, await (await loadArchive()).zipCard(files));
  return name;
}

export async function exportCard(): Promise<string> {
  const name = await downloadCard("card", await ask("readAll"));
  warnIfUnsaved(await ask("pending"));
  return name;
}

export function holdsPlay(paths: string[]): boolean {
  return !paths.every((path) => FILE_NAMES.SettingsPaths.some((settings) => settings === path));
}

async function mayReplaceCard(name: string, paths: string[]): Promise<boolean> {
  if (!holdsPlay(paths)) return true;
  const question = `${name} will replace everything on this card, and the game restarts. To keep both, change to an empty card first.`;
  const answer = await choose(question, "Export this card first", "Replace it");
  if (answer !== "Export this card first") return answer !== undefined;
  return confirmDownload(await exportCard(), "Yes, replace the card");
}

export async function importCard(file: File, currentPaths: () => string[]): Promise<void> {
  notify(`Reading ${file.name}…`);
  const files = await (await loadArchive()).unzipCard(file).finally(() => clearNotices("news"));
  if (!(await mayReplaceCard(file.name, currentPaths()))) return;
  notify(`Importing ${file.name}…`);
  await ask("replaceAll", files);
  notify(`The card is now that of ${file.name}.`);
}
