// The Wio's panel. No browser but Chrome may write to a drive, so the player picks from it and copies to it.
import { byId } from "../../../host/ts/dom.ts";
import { type Files, LARGEST_FILE } from "../messages.ts";
import { ask } from "./board.ts";
import { addAll, copyOut, isMidCommit } from "./card.ts";
import { hasImage, loadImage } from "./images.ts";
import { attempt, choose, confirmDownload, download, fileRow, notify, timeStamp, wirePicker } from "./talk.ts";
import { downloadCard } from "./whole-card.ts";

const NOT_FLASHED =
  "This Wio can run Tallgrass, and does not yet. Keep its CURRENT.UF2, then copy an image to its drive.";
const HALF_WRITTEN =
  "The Wio was reset while it was saving, so its save may be half written. Press reset once, and open the save " +
  "there, which finishes it. Or export the Wio's card, and import that here.";

/** The CURRENT.UF2 that was opened last, and the files in it. */
let wio: { current: Uint8Array; files: Files };

const isInRoot = (path: string): boolean => !path.includes("/");

async function mayLose(path: string): Promise<boolean> {
  const question = `The Wio's ${path} will be gone, so all of the Wio's files are downloaded first.`;
  if (!(await choose(question, "Download them"))) return false;
  return confirmDownload(await downloadCard("wio", wio.files), "Yes, go on");
}

/** Puts a file on the Wio, or without one removes what is there. */
async function change(path: string, bytes?: Uint8Array): Promise<void> {
  const { uf2, losesFile } = await ask("changeWio", wio.current, path, bytes);
  if (losesFile && !(await mayLose(path))) return;
  const name = `to-wio-${timeStamp()}.uf2`;
  download(name, uf2);
  // The device is about to differ from this copy of it.
  byId("wio-card").hidden = true;
  const effect = bytes ? "takes in" : "removes";
  notify(`Copy ${name} from your downloads to the Wio's drive. It restarts and ${effect} ${path}.`, "step");
}

/** The page's card ignores case and the Wio's does not, so a save would otherwise go back as a second one. */
function send(path: string): Promise<void> {
  const twin = wio.files.find(([held]) => held.toLowerCase() === path.toLowerCase());
  return copyOut(path, (bytes) => change(twin?.[0] ?? path, bytes));
}

async function copyHere(file: File): Promise<void> {
  if (isMidCommit(wio.files.map(([path]) => path))) throw new Error(HALF_WRITTEN);
  await addAll([file]);
}

export function offerToWio(paths: string[]): void {
  byId("wio-offers").replaceChildren(...paths.filter(isInRoot).map((path) => fileRow(path, { Send: send })));
}

async function openWio(file: File): Promise<void> {
  byId("wio-card").hidden = true;
  // The whole flash is 1 MiB, and a UF2 is twice the size of what it holds.
  if (file.size > LARGEST_FILE) throw new Error("It is too large to be a Wio's CURRENT.UF2.");
  const current = new Uint8Array(await file.arrayBuffer());
  const files = await ask("readWio", current);
  if (!files) return notify(NOT_FLASHED, "step");
  wio = { current, files };
  const rowOf = ([path, bytes]: Files[number]): HTMLElement =>
    fileRow(path, { "Copy here": () => copyHere(new File([bytes], path)), Remove: () => change(path) });
  byId("wio-files").replaceChildren(...files.filter(([path]) => isInRoot(path)).map(rowOf));
  byId("wio-card").hidden = false;
}

export function wireWio(): void {
  byId("wio-tools").hidden = !hasImage("wioFirst");
  byId("wio-lacking").hidden = hasImage("wioFirst");
  for (const [id, image] of [
    ["wio-first", "wioFirst"],
    ["wio-second", "wioSecond"],
  ] as const) {
    byId(id).onclick = () =>
      attempt(async () => {
        const file = await loadImage(image);
        download(file.name, file);
        notify(`Copy ${file.name} from your downloads to the Wio's drive. It restarts into the game.`, "step");
      });
  }
  byId("wio-export").onclick = () => attempt(() => downloadCard("wio", wio.files));
  wirePicker("wio-open", ([file]) => attempt(() => openWio(file), `${file.name} was not opened. `));
}
