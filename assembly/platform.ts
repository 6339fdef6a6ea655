// Everything that the module asks of its host. The file's name is the name of the wasm import module.
// A host traps on any pointer or length that leaves the module's memory.

/** What `key` receives. A keyboard also sends printable ASCII. */
export const enum Key {
  Up = 1,
  Down,
  Left,
  Right,
  Confirm,
  Back,
}
/** Added to a key that has been let go. Only Journey's edition is told so, and only with `Feature.Releases`. */
export const RELEASED_KEY: u32 = 0x80;

/** What `boot` is told about the board, as bits. */
export const enum Feature {
  Colour = 1,
  Keyboard = 2,
  Radio = 4,
  /** The radio is a stock Meshtastic node, which frames, encrypts and relays by itself. */
  StockNode = 8,
  /** The panel's brightness can be set. */
  Dimmer = 16,
  /** The host has the other generation's edition too, and obeys `SWAP_EDITION`. */
  OtherEdition = 32,
  /** Another edition has just asked for this one. */
  Swapped = 64,
  /** The host has Journey's edition, and obeys `SWAP_TO_JOURNEY`. */
  Journey = 128,
  /** The board tells when a key is let go. */
  Releases = 256,
}

/** The bits of `pending()`, which a host may ask for before it disturbs the game. */
export const enum Pending {
  Duel = 1,
  /** The player has gone on after the save could not be written. */
  Unsaved = 2,
}

/** The negative results of the file calls. */
export const enum FileError {
  NotFound = -1,
  NoCard = -2,
  Full = -3,
  Failed = -4,
  /** Another program is writing to this card. */
  Locked = -5,
}

export const enum Brightness {
  Medium,
  High,
  Low,
}

export const enum SendResult {
  Sent,
  /** The channel was in use, so nothing was sent. */
  Busy,
  Failed,
}

/** Returned by an entry point that needs no `tick` until something else happens. */
export const NEVER: u32 = 0xffffffff;
/**
 * Returned by an entry point, only with `Feature.OtherEdition`. The host starts the other edition afresh, copies the
 * bytes at this one's `handover()` to the other's, and boots it with `Feature.Swapped`.
 */
export const SWAP_EDITION: u32 = 0xfffffffe;
/** The same, only with `Feature.Journey`. From Journey's edition, `SWAP_EDITION` leads to Generation 1's. */
export const SWAP_TO_JOURNEY: u32 = 0xfffffffd;
export const HANDOVER_BYTES: u32 = 1024;

/** Shows the whole grid of cells with up to four pictures over it; docs/formats.md has both layouts. */
export declare function screenShow(cells: usize, pictures: usize, pictureCount: u32): void;
export const TILE_LAYER_BYTES: u32 = 34632;
/**
 * From the next screen on, the layer of compositor/layer.ts shows through each cell whose two bytes are 0. The address
 * 0 takes it away. Only Journey's edition imports this.
 */
export declare function screenTiles(layer: usize): void;
/** From the next screen on. With `callsPlayer`, that screen lights a dark panel as a key would. */
export declare function screenLight(brightness: Brightness, callsPlayer: bool): void;

// A path is UTF-8, relative to the card's root, with "/" between its parts.

export declare function fileSize(path: usize, pathLength: u32): i32;
/** Returns how many bytes were read, which is fewer than `length` only at the end of the file. */
export declare function fileRead(path: usize, pathLength: u32, offset: u32, into: usize, length: u32): i32;
/** Overwrites in place or appends, creating the file and its folders; never shortens. Returns `length`. */
export declare function fileWrite(path: usize, pathLength: u32, offset: u32, from: usize, length: u32): i32;
/** Returns 0 once every write and removal so far will survive a power cut. */
export declare function fileSync(): i32;
export declare function fileRemove(path: usize, pathLength: u32): i32;
/**
 * Copies the name of a folder's entry number `index`, with "/" after a folder's, and returns its whole length, which
 * may exceed `capacity`. `NotFound` follows the last entry. The empty path is the root. A folder is read once for
 * a run of rising indexes, which need not show what another program does to it meanwhile.
 */
export declare function fileList(path: usize, pathLength: u32, index: u32, into: usize, capacity: u32): i32;

export declare function packRead(offset: u32, into: usize, length: u32): void;

/** Starts listening, or with `hertz` 0 stops. `codingRate` is 5 to 8, for 4/5 to 4/8. */
export declare function radioTune(hertz: u32, spreading: u32, kilohertzWide: u32, codingRate: u32, dbm: i32): bool;
/** Listens first, then starts to send and returns at once. The radio goes back to listening by itself. */
export declare function radioSend(frame: usize, length: u32): SendResult;

/** Fills a buffer with bytes fit for keys. */
export declare function entropy(into: usize, length: u32): void;
/** Milliseconds since some moment; wraps. */
export declare function clock(): u32;
/** The cell's voltage in millivolts, or 0 on a board that cannot tell. */
export declare function battery(): u32;
/** One line of Latin-1 for the board's console. */
export declare function log(text: usize, length: u32): void;

/** Encrypts or decrypts in place, under a key of 16 or 32 bytes, from a 16-byte counter block that is left as it is. */
export declare function aesCtr(key: usize, keyLength: u32, counter: usize, data: usize, length: u32): void;

export const CCM_NONCE_BYTES: u32 = 13;
export const CCM_TAG_BYTES: u32 = 8;
/**
 * AES-256-CCM in place, without associated data, over at most 255 bytes that are followed by their tag. Sealing writes
 * the tag. Opening returns false, and changes nothing, if the tag is wrong.
 */
export declare function aesCcm(key: usize, nonce: usize, data: usize, length: u32, opens: bool): bool;

/** Two hashes can be under way at once. */
export const enum HashStream {
  /** Finished before the entry point returns. */
  Brief,
  /** May be fed in slices across calls. */
  Sliced,
}
export declare function sha256Add(stream: HashStream, data: usize, length: u32): void;
/** Writes 32 bytes and starts the stream afresh. */
export declare function sha256Finish(stream: HashStream, digest: usize): void;
/** RFC 7748's function on 32-byte values. False for a point of low order. */
export declare function x25519(scalar: usize, point: usize, result: usize): bool;
