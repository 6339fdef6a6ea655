// The card's panel: files dropped on it, listed, downloaded and deleted.
import { FILE_NAMES, ownFileName } from "../../../data/tables/file-names.ts";
import { button, byId, element } from "../../../host/ts/dom.ts";
import { ask } from "./board.ts";
import { attempt, choose, download, notify, wirePicker } from "./talk.ts";

/** The size of the largest ROM. */
const LARGEST_FILE: number = 2 << 20;

const UNFINISHED = "A write to the card is unfinished, so this copy may be too. Reload the page and download it again.";

let isMidCommit = false;

async function remove(path: string): Promise<void> {
  const question = `Delete ${path} from the card? What it has earned since you last downloaded it would be lost.`;
  const answer = await choose(question, "Download it instead", "Delete");
  if (answer === "Delete") await ask("remove", path);
  else if (answer) await fetchFile(path);
}

async function fetchFile(path: string): Promise<void> {
  download(path.slice(path.lastIndexOf("/") + 1), await ask("read", path));
  if (isMidCommit) notify(UNFINISHED, "trouble");
}

function row(path: string): HTMLElement {
  const action = (label: string, act: typeof remove, look: string): HTMLElement =>
    Object.assign(
      button(label, () => attempt(() => act(path)), look),
      { ariaLabel: `${label} ${path}` },
    );
  const item = element("li");
  item.append(element("bdi", path), action("Download", fetchFile, ""));
  if (!path.includes("/")) item.append(action("Delete", remove, "quiet"));
  return item;
}

export function showFiles(paths: string[]): void {
  isMidCommit = [1, 2].some((generation) => paths.includes(ownFileName(generation, FILE_NAMES.JournalFile)));
  byId("files").replaceChildren(...paths.filter((path) => !path.includes("/")).map(row));
  byId("own-files").replaceChildren(...paths.filter((path) => path.includes("/")).map(row));
}

/** Returns the path, if the file was put on the card. */
async function add(file: File): Promise<string | undefined> {
  if (file.size > LARGEST_FILE) throw new Error("It is over 2 MiB, so it is neither a save nor a ROM of these games.");
  if (file.size === 0) throw new Error("It is empty, or a folder.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  let added = await ask("add", file.name, bytes);
  if (added.outcome === "clash") {
    const question = `The card has a different ${added.path}. Replacing it loses whatever it has earned here.`;
    const answer = await choose(question, "Keep both", "Replace");
    if (answer) added = await ask("add", file.name, bytes, answer === "Replace" ? "replace" : "keep-both");
  }
  if (added.outcome === "same") notify(`${added.path} is on the card already.`);
  return added.outcome === "added" ? added.path : undefined;
}

/** The game reads its card as it starts, but a restart would end a battle, so it is only offered once play has begun. */
async function addAll(files: File[], isPlaying: () => boolean): Promise<void> {
  const paths: string[] = [];
  for (const file of files) {
    await attempt(async () => {
      const path = await add(file);
      if (path) paths.push(path);
    }, `${file.name} was not added. `);
  }
  if (paths.length === 0) return;
  navigator.storage.persist();
  const news = `Added ${paths.length === 1 ? paths[0] : `${paths.length} files`}.`;
  const restart = (): Promise<void> => attempt(() => ask("restart"));
  if (isPlaying()) return notify(`${news} The game reads the card as it starts.`, "news", button("Restart", restart));
  await restart();
  notify(`${news} Press any key to play.`);
}

export function wireCard(isPlaying: () => boolean): void {
  wirePicker("add", (files) => addAll(files, isPlaying));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    addAll([...(event.dataTransfer?.files ?? [])], isPlaying);
  });
}
