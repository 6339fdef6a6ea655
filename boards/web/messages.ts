// What passes between the page and the worker that runs the game.
import type { Key, Screen } from "../../host/ts/handheld.ts";
import type { Change, Files } from "../wio-l1/tools/flash-copy.ts";

export type { Files };

/** The size of the largest ROM. */
export const LARGEST_FILE: number = 2 << 20;
/** Where the page keeps a file that the player has replaced. */
export const REPLACED_FOLDER: string = "tallgrass/replaced/";

export const NO_STORAGE: string =
  "This window lets no page keep files, so it could not keep a save. Private windows, and browsers that block " +
  "site data, are like that. Open the page in an ordinary window.";

export const CARDS: number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** Where frames go: to the other tabs, or to the stock node of this number, which is 0 while it is unplugged. */
export type Route = "tabs" | number;

/** What to do about a different file of the same name. */
export type Clash = "keep-both" | "replace";

export interface Added {
  path: string;
  outcome: "added" | "same" | "clash";
  note?: string;
}

export interface Board {
  /** Returns the number of the card that this tab got. */
  start(options: { formerCard?: number; hasKeyboard: boolean; route: Route }): Promise<number>;
  restart(): void;
  route(route: Route): void;
  key(key: Key | string): void;
  release(key: Key | string): void;
  hear(frame: Uint8Array, snr: number): void;
  /** Bits of `Pending`. */
  pending(): number;
  /** Whatever replaces or removes one of the player's files also restarts the game, which may have it open. */
  add(name: string, bytes: Uint8Array, clash?: Clash): Added;
  read(path: string): Uint8Array<ArrayBuffer>;
  remove(path: string): void;
  readAll(): Files;
  replaceAll(files: Files): Promise<void>;
  /** `current` is a Wio's CURRENT.UF2. A Wio with another firmware gives undefined. */
  readWio(current: Uint8Array): Files | undefined;
  changeWio(current: Uint8Array, path: string, bytes?: Uint8Array): Change;
}

export interface Request {
  id: number;
  method: keyof Board;
  values: unknown[];
}

export interface Reply {
  kind: "reply";
  id: number;
  result?: unknown;
  error?: string;
}

export type Notice =
  | { kind: "screen"; screen: Screen; text: string }
  | { kind: "files"; paths: string[] }
  | { kind: "restart" }
  | { kind: "frame"; frame: Uint8Array }
  | { kind: "error"; text: string };
