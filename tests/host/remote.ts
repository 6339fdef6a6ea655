// The other half of tests/assembly/remote.ts.

import { M4Driver } from "../../harness/m4-driver.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { scratchFolder } from "../support/scratch.ts";

const VERBS =
  `screenShow packRead entropy log aesCtr sha256Add sha256Finish poke trap fileSize fileRead fileWrite fileSync
  fileRemove fileList radioTune radioSend clock battery x25519 scratch descend load ordersObeyed
  placeInTable callThroughTable loadAtOffset8 storeAtOffset8 aesCcm`.split(/\s+/);
const module = "probes/remote";
const CHUNK = 200;

export const TRAPPED = "trapped";

export const BOARDS = {
  V8: (options) => new V8Driver({ module, ...options }),
  wasm3: (options) => DesktopDriver.start({ module, build: "sanitised", card: scratchFolder(), ...options }),
  aot: (options) => BOARDS.wasm3({ engine: "aot", ...options }),
  M4: (options) => M4Driver.start({ module, ...options }),
};

/** Starts the module on a board, and closes it after the test, which fails if a sanitiser then objects. */
export async function remote(t, name, options = {}) {
  const board = await BOARDS[name](options);
  t.after(() => board.close());

  async function call(verb, values = [], bytes = []) {
    const order = new Uint32Array(6);
    order.set([VERBS.indexOf(verb), ...values]);
    board.sent.length = 0;
    await board.receive(Buffer.concat([new Uint8Array(order.buffer), Uint8Array.from(bytes)]));
    return board.sent.length > 0 ? Buffer.from(board.sent.pop()).readInt32LE() : TRAPPED;
  }

  const scratch = await call("scratch");
  return {
    board,
    scratch,
    call: (verb, ...values) => call(verb, values),
    /** Returns the address and the length. */
    async put(offset, content) {
      const bytes = Buffer.from(content);
      for (let at = 0; at < bytes.length; at += CHUNK) {
        const part = bytes.subarray(at, at + CHUNK);
        await call("poke", [scratch + offset + at, part.length], part);
      }
      return [scratch + offset, bytes.length];
    },
    async get(offset, length) {
      await call("radioSend", [scratch + offset, length]);
      return Buffer.from(board.sent[0]);
    },
  };
}
