// The T-Deck's panel. Its library is loaded when it is first used.
import { byId, say } from "../../../host/ts/dom.ts";
import { hasImage, loadImage } from "./images.ts";
import { pickPort } from "./ports.ts";
import { attempt, choose, confirmDownload, download, notify, timeStamp, whileDisabled, wirePicker } from "./talk.ts";

const ESPRESSIF = 0x303a;
const ADVICE = "Hold the trackball down while you switch the T-Deck on, and plug it in with a cable that carries data.";

/** A backup's name says which device it was made of. */
async function suitsDeck(name: string, address: string): Promise<boolean> {
  if (!/^t-deck-[0-9a-f]{12}-/.test(name) || name.includes(address)) return true;
  const question = `${name} is a backup of another T-Deck. This one would get that one's keys, and pass for it on the mesh.`;
  return (await choose(question, "Write nothing", "Write it all the same")) === "Write it all the same";
}

async function flash(file: File): Promise<void> {
  const { Deck, readImage } = await import("../serial/t-deck.ts");
  const image = await readImage(file);
  const question = `${file.name} will replace the T-Deck's firmware, with its keys and settings. ${ADVICE}`;
  const plan = await choose(question, "Back up first", "Write without a backup");
  const port = plan && (await pickPort([{ usbVendorId: ESPRESSIF }], `Nothing was written. ${ADVICE}`));
  if (!port) return;
  const progress = byId<HTMLProgressElement>("flash-progress");
  const step = (text: string): ((share: number) => void) => {
    say("flash-state", text);
    progress.removeAttribute("value");
    return (share) => progress.setAttribute("value", `${share}`);
  };
  const holdTab = (event: Event): void => event.preventDefault();
  const deck = new Deck(port);
  addEventListener("beforeunload", holdTab);
  progress.hidden = false;
  try {
    step("Looking for the T-Deck…");
    const address = await deck.connect();
    if (!(await suitsDeck(file.name, address))) return;
    const name = `t-deck-${address}-${timeStamp()}.bin`;
    if (plan === "Back up first") {
      download(name, ...(await deck.readAll(step("Copying the whole flash. This takes some minutes."))));
      if (!(await confirmDownload(name, "Yes, write the image"))) return;
    }
    await deck.write(image, step("Writing. Leave the T-Deck plugged in."));
    notify(`${file.name} was written and verified. Press the T-Deck's reset button.`, "step");
  } finally {
    say("flash-state", "");
    progress.hidden = true;
    removeEventListener("beforeunload", holdTab);
    await deck.close();
  }
}

export function wireDeck(): void {
  const flashers = ["flash-ours", "flash"];
  for (const id of ["flash-ours", "deck-app"]) byId(id).hidden = !hasImage("deckMerged");
  byId("deck-left-out").hidden = hasImage("deckMerged") || !hasImage("wioFirst");
  byId("deck-lacking").hidden = hasImage("wioFirst");
  byId("flash-ours").onclick = () => whileDisabled(flashers, async () => flash(await loadImage("deckMerged")));
  wirePicker("flash", ([file]) => whileDisabled(flashers, () => flash(file)));
  byId("deck-app").onclick = () =>
    attempt(async () => {
      const file = await loadImage("deckApp");
      download(file.name, file);
      notify(`Copy ${file.name} to the T-Deck's card, and install it from the launcher's SD menu.`, "step");
    });
  for (const id of flashers) byId(id).disabled = !("serial" in navigator);
}
