// The board. It is a worker because only there can a file be flushed before a call returns, and because a worker's
// timers keep time in a tab that is out of sight.
import secondPack from "#build/gen2/pack.bin";
import secondWasm from "#build/gen2/tallgrass.wasm";
import journeyPack from "#build/journey/pack.bin";
import journeyWasm from "#build/journey/tallgrass.wasm";
import pack from "#build/pack.bin";
import wasm from "#build/tallgrass.wasm";
import { COLOUR_PANEL, Feature, Handheld, type LoadedEdition } from "../../../host/ts/handheld.ts";
import { FlashCopy } from "../../wio-l1/tools/flash-copy.ts";
import { type Board, type Notice, REPLACED_FOLDER, type Reply, type Request } from "../messages.ts";
import { judgeArrival } from "./arrivals.ts";
import { claimCard, openCard } from "./cards.ts";
import { addFile, explainError, readFile, removeFile } from "./files.ts";
import { settleImport, stageImport } from "./import.ts";
import { RoutedRadio } from "./radio.ts";
import type { StoredCard } from "./stored-card.ts";

const LONGEST_TIMEOUT: number = 2 ** 31 - 1;

const tell = (message: Notice | Reply): void => postMessage(message);
const module: WebAssembly.Module = new WebAssembly.Module(wasm);
const secondEdition = (): LoadedEdition => ({ module: new WebAssembly.Module(secondWasm), pack: secondPack });
const journey = (): LoadedEdition => ({ module: new WebAssembly.Module(journeyWasm), pack: journeyPack });
const radio: RoutedRadio = new RoutedRadio(
  (frame, snr) => inTurn(() => board.hear(frame, snr)),
  (frame) => tell({ kind: "frame", frame }),
);

let card: StoredCard | undefined;
let cardNumber = 0;
let features: number = Feature.Colour | Feature.StockNode | Feature.Releases;
let handheld: Handheld | undefined;
let wakeUp: ReturnType<typeof setTimeout> | undefined;
let turn: Promise<unknown> = Promise.resolve();
let hasChanged = true;

function inserted(): StoredCard {
  if (!card) throw new Error("This tab has no card. Reload the page.");
  return card;
}

/** Runs tasks one at a time, and readies the card between them. */
function inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
  const result = turn.then(task);
  const tidy = (): unknown => {
    if (card && hasChanged) tell({ kind: "files", paths: card.paths });
    hasChanged = card === undefined;
    return card?.replenish();
  };
  turn = result.then(tidy, tidy);
  return result;
}

function call(entryPoint: (game: Handheld) => number): void {
  if (!handheld) return;
  clearTimeout(wakeUp);
  try {
    const delay = Math.min(entryPoint(handheld), LONGEST_TIMEOUT);
    wakeUp = setTimeout(() => inTurn(() => call((game) => game.tick())), delay);
  } catch (error) {
    handheld = undefined;
    tell({ kind: "error", text: `The game stopped (${error}). The card is as it was last saved. Reload the page.` });
  }
}

const board: Board = {
  async start({ formerCard, hasKeyboard, route }) {
    cardNumber = await claimCard(formerCard);
    card = await openCard(cardNumber);
    card.onError = (error) => tell({ kind: "error", text: explainError(error) });
    card.onChange = () => {
      hasChanged = true;
    };
    await card.replenish();
    if (hasKeyboard) features |= Feature.Keyboard;
    radio.route = route;
    board.restart();
    return cardNumber;
  },
  restart() {
    const game = new Handheld(
      module,
      { ...COLOUR_PANEL, features },
      { pack, card: inserted(), radio },
      secondEdition,
      journey,
    );
    // The new edition has yet to hear the node's number.
    game.onSwap = () => inTurn(() => board.route(radio.route));
    game.onShow = (screen) => tell({ kind: "screen", screen, text: game.text() });
    handheld = game;
    tell({ kind: "restart" });
    call(() => game.boot());
    board.route(radio.route);
  },
  route(route) {
    radio.route = route;
    for (const frame of radio.introduction(cardNumber)) call((game) => game.frame(frame));
  },
  key: (key) => call((game) => game.key(key)),
  release: (key) => call((game) => game.release(key)),
  hear(frame, snr) {
    if (radio.route !== "tabs") radio.note(frame);
    call((game) => game.frame(frame, snr));
  },
  pending: () => handheld?.pending() ?? 0,
  add(fileName, bytes, clash) {
    const { name, note } = judgeArrival(fileName, bytes);
    const added = addFile(inserted(), name, bytes, clash);
    if (clash === "replace") board.restart();
    return { ...added, note };
  },
  read: (path) => readFile(inserted(), path),
  remove(path) {
    removeFile(inserted(), path);
    if (!path.startsWith(REPLACED_FOLDER)) board.restart();
  },
  readAll: () => inserted().paths.map((path) => [path, readFile(inserted(), path)]),
  async replaceAll(files) {
    const stored = inserted();
    await stageImport(stored, files);
    // Should the rest fail, nothing touches the card until a reload has finished it.
    card = handheld = undefined;
    settleImport(stored);
    card = stored;
    await card.replenish();
    board.restart();
  },
  readWio(current) {
    const wio = new FlashCopy(current);
    wio.checkSoftDevice();
    return wio.runsTallgrass() ? wio.files() : undefined;
  },
  changeWio: (current, path, bytes) => new FlashCopy(current).change(path, bytes),
};

addEventListener("message", ({ data: { id, method, values } }: MessageEvent<Request>) => {
  inTurn(() => Reflect.apply(board[method], board, values)).then(
    (result) => tell({ kind: "reply", id, result }),
    (error: Error) => tell({ kind: "reply", id, error: error.message }),
  );
});
