import { SYMBOLS } from "../../../data/display.ts";
import { byId, offer } from "../../../host/ts/dom.ts";
import { Key } from "../../../host/ts/handheld.ts";
import { CARDS, NO_STORAGE, type Notice } from "../messages.ts";
import { ask, startWorker } from "./board.ts";
import { showFiles, wireCard } from "./card.ts";
import { wireGamepad } from "./gamepad.ts";
import { wireKeys } from "./keys.ts";
import { keepOffline } from "./offline.ts";
import { isPlaying, noteKey, noteRestart } from "./play.ts";
import { show } from "./screen.ts";
import { wireDeck } from "./t-deck.ts";
import { attempt, choose, notify } from "./talk.ts";
import { formerRoute, sendToNode, wireUsb } from "./usb.ts";
import { offerToWio, wireWio } from "./wio.ts";

const OWN_CARD = "tallgrass-card";

function heed(notice: Notice): void {
  if (notice.kind === "screen") show(notice.screen, notice.text);
  else if (notice.kind === "files") {
    showFiles(notice.paths);
    offerToWio(notice.paths);
  } else if (notice.kind === "restart") noteRestart();
  else if (notice.kind === "frame") sendToNode(notice.frame);
  else notify(notice.text, "trouble");
}

function wireCardChoice(card?: number): void {
  const choice = byId("card");
  offer(
    "card",
    CARDS.map((number) => ({ value: `${number}`, label: `Card ${number}` })),
  );
  choice.value = `${card ?? ""}`;
  choice.onchange = async () => {
    const wanted = choice.value;
    choice.value = `${card ?? ""}`;
    if (isPlaying() && !(await choose("Changing the card restarts the game, and ends a fight.", "Change"))) return;
    sessionStorage.setItem(OWN_CARD, wanted);
    location.reload();
  };
}

function press(key: Key | string): void {
  noteKey();
  ask("key", key);
}

/** Not on a menu, where a tap would choose the highlighted entry instead of the one under the finger. */
function wireTaps(): void {
  byId("screen").onpointerup = ({ pointerType }) => {
    if (pointerType !== "mouse" && !byId("screen-text").textContent?.includes(SYMBOLS.Cursor)) press(Key.Confirm);
  };
}

/** A browser that blocks site data throws at the first look at any storage. */
function cardBeforeReload(): number | undefined {
  try {
    return CARDS.find((number) => `${number}` === sessionStorage.getItem(OWN_CARD));
  } catch {
    throw new Error(NO_STORAGE);
  }
}

async function start(): Promise<void> {
  byId("unstarted").remove();
  if (!isSecureContext) throw new Error("A browser keeps a card only for a page on HTTPS or on localhost.");
  wireCard();
  wireCardChoice();
  wireDeck();
  wireWio();
  const formerCard = cardBeforeReload();
  wireUsb();
  await startWorker(heed);
  const hasKeyboard = matchMedia("(any-pointer: fine)").matches;
  const card = await ask("start", { formerCard, hasKeyboard, route: formerRoute() });
  sessionStorage.setItem(OWN_CARD, `${card}`);
  wireCardChoice(card);
  wireKeys(press, (key) => ask("release", key));
  wireTaps();
  wireGamepad();
  // Without it the page only needs the network to start.
  keepOffline().catch(console.warn);
  const wanted = formerCard ?? CARDS[0];
  if (card === wanted) return;
  notify(`Card ${wanted} is in use in another tab, and only one tab may write a save. This tab has card ${card}.`);
}

attempt(start, "Tallgrass cannot start. ");
