// The Wio's panel. No browser but Chrome may write to a drive, so the player picks from it and copies to it.
import { byId } from "../../../host/ts/dom.ts";
import { type Files, LARGEST_FILE } from "../messages.ts";
import { ask } from "./board.ts";
import { addAll, playersFiles } from "./card.ts";
import { hasImage, loadImage } from "./images.ts";
import { attempt, choose, confirmDownload, download, fileRow, notify, warnIfUnsaved, wirePicker } from "./talk.ts";
import { downloadCard } from "./whole-card.ts";

const PARCEL_NAME = "to-wio.uf2";
const NOT_FLASHED =
  "This Wio can run Tallgrass, and does not yet. Keep its CURRENT.UF2, then copy an image to its drive.";

async function mayLose(path: string, files: Files): Promise<boolean> {
  const question = `The Wio's ${path} will be gone, so all of the Wio's files are downloaded first.`;
  if (!(await choose(question, "Download them"))) return false;
  return confirmDownload(await downloadCard("wio", files), "Yes, go on");
}

function showWio(current: Uint8Array, files: Files): void {
  const change = async (path: string, bytes?: Uint8Array): Promise<void> => {
    const { uf2, losesFile } = await ask("changeWio", current, path, bytes);
    if (losesFile && !(await mayLose(path, files))) return;
    download(PARCEL_NAME, uf2);
    // The device is about to differ from this copy of it.
    byId("wio-card").hidden = true;
    const effect = bytes ? "takes in" : "removes";
    notify(`Copy ${PARCEL_NAME} from your downloads to the Wio's drive. It restarts and ${effect} ${path}.`, "step");
  };
  const send = async (path: string): Promise<void> => {
    await change(path, await ask("read", path));
    warnIfUnsaved(await ask("pending"));
  };
  const rowOf = ([path, bytes]: Files[number]): HTMLElement =>
    fileRow(path, { "Copy here": () => addAll([new File([bytes], path)]), Remove: () => change(path) });
  byId("wio-files").replaceChildren(...files.filter(([path]) => !path.includes("/")).map(rowOf));
  byId("wio-offers").replaceChildren(...playersFiles().map((path) => fileRow(path, { Send: send })));
  byId("wio-export").onclick = () => attempt(() => downloadCard("wio", files));
  byId("wio-card").hidden = false;
}

async function openWio(file: File): Promise<void> {
  byId("wio-card").hidden = true;
  // The whole flash is 1 MiB, and a UF2 is twice the size of what it holds.
  if (file.size > LARGEST_FILE) throw new Error("It is too large to be a Wio's CURRENT.UF2.");
  const current = new Uint8Array(await file.arrayBuffer());
  const files = await ask("readWio", current);
  if (files) showWio(current, files);
  else notify(NOT_FLASHED, "step");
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
  wirePicker("wio-open", ([file]) => attempt(() => openWio(file), `${file.name} was not opened. `));
}
