// Exporting and importing the whole card.
import { FILE_NAMES } from "../../../data/tables/file-names.ts";
import type { Files } from "../messages.ts";
import { ask } from "./board.ts";
import { choose, confirmDownload, download, notify, today, warnIfUnsaved } from "./talk.ts";

const loadArchive = (): Promise<typeof import("./archive.ts")> => import("./archive.ts");

/** Returns the file's name. */
export async function downloadCard(kind: "card" | "wio", files: Files): Promise<string> {
  const name = `tallgrass-${kind}-${today()}.zip`;
  download(name, await (await loadArchive()).zipCard(files));
  return name;
}

export async function exportCard(): Promise<string> {
  const name = await downloadCard("card", await ask("readAll"));
  warnIfUnsaved(await ask("pending"));
  return name;
}

async function mayReplaceCard(name: string, paths: string[]): Promise<boolean> {
  if (paths.every((path) => FILE_NAMES.SettingsPaths.some((settings) => settings === path))) return true;
  const question = `${name} will replace everything on this card, and the game restarts. To keep both, change to an empty card first.`;
  const answer = await choose(question, "Export this card first", "Replace it");
  if (answer !== "Export this card first") return answer !== undefined;
  return confirmDownload(await exportCard(), "Yes, replace the card");
}

export async function importCard(file: File, currentPaths: () => string[]): Promise<void> {
  const files = await (await loadArchive()).unzipCard(file);
  if (!(await mayReplaceCard(file.name, currentPaths()))) return;
  await ask("replaceAll", files);
  navigator.storage.persist();
  notify(`The card is now that of ${file.name}.`);
}
