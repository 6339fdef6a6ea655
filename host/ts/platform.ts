// The imports of assembly/platform.ts, over a board's parts.

import { ctr } from "@noble/ciphers/aes.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { type Card, FileError } from "./card.ts";
import { openCcm, sealCcm } from "./ccm.ts";
import { CCM_NONCE_BYTES, CCM_TAG_BYTES, type Imports, SendResult } from "./generated/platform.ts";
import { Listings } from "./listings.ts";

export interface Tuning {
  hertz: number;
  spreading: number;
  kilohertzWide: number;
  codingRate: number;
  dbm: number;
}

export { SendResult };

export interface Radio {
  /** `hertz` is 0 to switch off. */
  tune(tuning: Tuning): boolean;
  send(frame: Uint8Array): SendResult;
}

export interface Parts {
  pack: Uint8Array;
  card?: Card;
  radio?: Radio;
  /** Receives addresses in the module's memory. */
  show?(cells: number, pictures: number, pictureCount: number): void;
  /** Receives the address of the tile layer, or 0. Only Journey's edition calls it. */
  tiles?(layer: number): void;
  /** Comes before each screen. */
  light?(brightness: number, callsPlayer: boolean): void;
  entropy?(into: Uint8Array<ArrayBuffer>): void;
  clock?(): number;
  battery?(): number;
  log?(line: Uint8Array): void;
}

type ImportsLike<Pattern> = Pick<Imports, keyof Imports & Pattern>;
type Span = (start: number, length: number) => Uint8Array<ArrayBuffer>;

function fileImports({ card }: Parts, span: Span): ImportsLike<`file${string}`> {
  const listings = new Listings();
  const onPath =
    (act: (card: Card, path: string, ...values: number[]) => number) =>
    (path: number, length: number, ...values: number[]): number =>
      card ? act(card, new TextDecoder().decode(span(path, length)), ...values) : FileError.NoCard;
  return {
    fileSize: onPath((card, path) => card.size(path)),
    fileRead: onPath((card, path, offset, into, length) => card.read(path, offset >>> 0, span(into, length))),
    fileWrite: onPath((card, path, offset, from, length) => {
      listings.noteWrite(path);
      return card.write(path, offset >>> 0, span(from, length));
    }),
    fileSync: () => card?.sync() ?? FileError.NoCard,
    fileRemove: onPath((card, path) => {
      listings.noteRemoval(path);
      return card.remove(path);
    }),
    fileList: onPath((card, path, index, into, capacity) => {
      const name = listings.name(card, path, index >>> 0);
      if (typeof name === "number") return name;
      span(into, capacity).set(name.subarray(0, capacity));
      return name.length;
    }),
  };
}

function cryptoImports(span: Span): ImportsLike<`aes${string}` | `sha256${string}` | "x25519"> {
  const streams = [sha256.create(), sha256.create()];
  return {
    aesCtr(key, keyLength, counter, data, length): void {
      span(data, length).set(ctr(span(key, keyLength).slice(), span(counter, 16).slice()).encrypt(span(data, length)));
    },
    aesCcm(key, nonce, data, length, opens): boolean {
      const apply = opens ? openCcm : sealCcm;
      return apply(span(key, 32).slice(), span(nonce, CCM_NONCE_BYTES), span(data, (length >>> 0) + CCM_TAG_BYTES));
    },
    sha256Add(stream, data, length): void {
      streams[stream].update(span(data, length));
    },
    sha256Finish(stream, digest): void {
      span(digest, 32).set(streams[stream].digest());
      streams[stream] = sha256.create();
    },
    x25519(scalar, point, result): boolean {
      const [secret, base, shared] = [scalar, point, result].map((start) => span(start, 32));
      try {
        shared.set(x25519.scalarMult(secret, base));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** A span that leaves the memory throws a RangeError, which the module sees as a trap. */
export function platformImports(parts: Parts, memory: () => WebAssembly.Memory): Imports {
  const span: Span = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length >>> 0);
  const { entropy = (into): unknown => crypto.getRandomValues(into), clock = (): number => performance.now() } = parts;
  return {
    ...fileImports(parts, span),
    ...cryptoImports(span),
    screenShow: (cells, pictures, pictureCount) => parts.show?.(cells, pictures, pictureCount),
    screenTiles: (layer) => parts.tiles?.(layer),
    screenLight: (brightness, callsPlayer) => parts.light?.(brightness, callsPlayer !== 0),
    packRead(offset, into, length): void {
      if (offset < 0 || offset + length > parts.pack.length) throw new RangeError("Read past the end of the pack");
      span(into, length).set(parts.pack.subarray(offset, offset + length));
    },
    radioTune: (hertz, spreading, kilohertzWide, codingRate, dbm) =>
      parts.radio?.tune({ hertz: hertz >>> 0, spreading, kilohertzWide, codingRate, dbm }) ?? false,
    radioSend: (frame, length) => parts.radio?.send(span(frame, length).slice()) ?? SendResult.Failed,
    entropy: (into, length) => entropy(span(into, length)),
    clock,
    battery: () => parts.battery?.() ?? 0,
    log: (text, length) => parts.log?.(span(text, length)),
  };
}
