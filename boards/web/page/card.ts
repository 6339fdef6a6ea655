// The card's panel: files dropped on it, listed, downloaded and deleted.
import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { button, byId, say } from "../../../host/ts/dom.ts";
import { type Added, LARGEST_FILE, REPLACED_FOLDER } from "../messages.ts";
import { ask } from "./board.ts";
import { focusGame, isPlaying } from "./play.ts";
import { attempt, choose, download, fileRow, notify, warnIfUnsaved, wirePicker } from "./talk.ts";
import { exportCard, holdsPlay, importCard } from "./whole-card.ts";

const UNFINISHED = "A write to the card is unfinished, so this copy may be too. Reload the page and take it again.";
const UNREADABLE =
  "It is empty, or a folder. Add the files that are in a folder, or zip a card's folder and import that.";

let paths: string[] = [];

function restartWarning(): string {
  return isPlaying() ? " The game restarts, which ends a fight." : "";
}

async function remove(path: string): Promise<void> {
  const loss = path.startsWith(REPLACED_FOLDER)
    ? ""
    : ` What it has earned since you last downloaded it would be lost.${restartWarning()}`;
  const answer = await choose(`Delete ${path} from the card?${loss}`, "Download it instead", "Delete");
  if (answer === "Delete") await ask("remove", path);
  else if (answer) await fetchFile(path);
}

export function isMidCommit(files: string[]): boolean {
  return [1, 2].some((generation) => files.includes(ownFileName(generation, FILE_NAMES.JournalFile)));
}

/** Hands a file to `take`, and then says if that copy lacks anything. */
export async function copyOut(path: string, take: (bytes: Uint8Array<ArrayBuffer>) => unknown): Promise<void> {
  await take(await ask("read", path));
  if (isMidCommit(paths)) notify(UNFINISHED, "trouble");
  warnIfUnsaved(await ask("pending"));
}

function fetchFile(path: string): Promise<void> {
  return copyOut(path, (bytes) => download(path.slice(path.lastIndexOf("/") + 1), bytes));
}

export function showFiles(latest: string[]): void {
  // Unless it is asked to keep them, a browser that is short of space deletes a page's files.
  if (holdsPlay(latest) && !holdsPlay(paths)) navigator.storage.persist();
  paths = latest;
  const isOwn = (path: string): boolean => path.startsWith(FILE_NAMES.OwnFolder);
  const row = (path: string): HTMLElement => {
    const mayGo = !isOwn(path) || path.startsWith(REPLACED_FOLDER);
    return fileRow(path, { Download: fetchFile, ...(mayGo && { Delete: remove }) });
  };
  byId("files").replaceChildren(...paths.filter((path) => !isOwn(path)).map(row));
  byId("own-files").replaceChildren(...paths.filter(isOwn).map(row));
}

async function add(file: File): Promise<Added> {
  if (file.size > LARGEST_FILE) throw new Error("It is over 2 MiB, so it is neither a save nor a ROM of these games.");
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (bytes.length === 0) throw new Error(UNREADABLE);
  const added = await ask("add", file.name, bytes);
  if (added.outcome !== "clash") return added;
  const question = `The card has a different ${added.path}. If you replace it, the old one is kept among the backups.`;
  const answer = await choose(question + restartWarning(), "Keep both", "Replace");
  return answer ? ask("add", file.name, bytes, answer === "Replace" ? "replace" : "keep-both") : added;
}

/** The game reads its card as it starts, but a restart would end a battle, so it is only offered once play has begun. */
export async function addAll(files: File[]): Promise<void> {
  const taken: Added[] = [];
  for (const file of files) {
    await attempt(async () => {
      if (/\.zip$/i.test(file.name)) return importCard(file, () => paths);
      const added = await add(file);
      if (added.outcome === "same") notify(`${added.path} is on the card already.`);
      if (added.outcome === "added") taken.push(added);
    }, `${file.name} was not added. `);
  }
  if (taken.length === 0) return;
  for (const { path, note } of taken) if (note) notify(`${path}: ${note}`, "trouble");
  const news = `Added ${taken.length === 1 ? taken[0].path : `${taken.length} files`}.`;
  const restart = (): Promise<void> => attempt(() => ask("restart"));
  if (isPlaying()) notify(`${news} The game reads the card as it starts.`, "restart", button("Restart", restart));
  else {
    await restart();
    notify(`${news} The game is ready.`);
  }
  focusGame();
}

export function wireCard(): void {
  say("address", location.host);
  wirePicker("add", addAll);
  wirePicker("import", async ([file]) => {
    await attempt(() => importCard(file, () => paths), `${file.name} was not imported. `);
    focusGame();
  });
  byId("export").onclick = () => attempt(exportCard);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    addAll([...(event.dataTransfer?.files ?? [])]);
  });
}
