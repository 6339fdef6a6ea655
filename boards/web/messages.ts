// What passes between the page and the worker that runs the game.
import type { Key, Screen } from "../../host/ts/handheld.ts";

export const CARDS: number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** Where frames go: to the other tabs, or to the stock node of this number, which is 0 while it is unplugged. */
export type Route = "tabs" | number;

/** What to do about a different file of the same name. */
export type Clash = "keep-both" | "replace";

export interface Added {
  path: string;
  outcome: "added" | "same" | "clash";
}

export interface Board {
  /** Returns the number of the card that this tab got. */
  start(options: { formerCard?: number; hasKeyboard: boolean; route: Route }): Promise<number>;
  restart(): void;
  route(route: Route): void;
  key(key: Key | string): void;
  hear(frame: Uint8Array, snr: number): void;
  add(name: string, bytes: Uint8Array, clash?: Clash): Added;
  read(path: string): Uint8Array<ArrayBuffer>;
  remove(path: string): void;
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
  | { kind: "frame"; frame: Uint8Array }
  | { kind: "error"; text: string };
