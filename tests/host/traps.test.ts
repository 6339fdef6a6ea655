import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { SendResult } from "../../host/ts/platform.ts";
import { memoryUse } from "../../tools/memory-use.ts";
import { compiled, pack } from "../support/files.ts";
import { remote, TRAPPED } from "./remote.ts";

const END = memoryUse(compiled("probes/remote"));

/** Each way to hand an import a span, given a good path and a good buffer. */
const SPAN_TAKERS = (path, good) => ({
  fileSize: [(at, length) => [at, length]],
  fileRemove: [(at, length) => [at, length]],
  fileRead: [(at, length) => [at, length, 0, good, 1], (at, length) => [...path, 0, at, length]],
  fileWrite: [(at, length) => [at, length, 0, good, 1], (at, length) => [...path, 0, at, length]],
  fileList: [(at, length) => [at, length, 0, good, 1], (at, length) => [good, 0, 0, at, length]],
  packRead: [(at, length) => [0, at, length]],
  radioSend: [(at, length) => [at, length]],
  entropy: [(at, length) => [at, length]],
  log: [(at, length) => [at, length]],
  sha256Add: [(at, length) => [0, at, length]],
  aesCtr: [(at, length) => [good, 16, good, at, length]],
});

for (const name of ["wasm3", "aot", "M4"]) {
  describe(`the glue on ${name}`, () => {
    it("traps on every span that leaves the memory, even by wrapping round", async (t) => {
      const { call, put, scratch, board } = await remote(t, name);
      for (const [verb, forms] of Object.entries(SPAN_TAKERS([scratch, 1], scratch))) {
        for (const form of forms) {
          await put(0, "a");
          assert.notEqual(await call(verb, ...form(END - 8, 8)), TRAPPED, `${verb} up to the end`);
          for (const span of [
            [END - 7, 8],
            [END + 1, 0],
            [2 ** 32 - 4, 8],
            [16, 2 ** 32 - 8],
          ]) {
            assert.equal(await call(verb, ...form(...span)), TRAPPED, `${verb} ${span}`);
            await board.press(Key.Confirm);
          }
        }
      }
    });

    it("traps on a record that overhangs, and on a size or number that does not exist", async (t) => {
      const { call, put, scratch: good, board } = await remote(t, name);
      const orders = [
        ["screenShow", END - 1199, good, 0],
        ["screenShow", good, END - 19, 1],
        ["screenShow", good, good, 1],
        ["packRead", pack.length - 1, good, 2],
        ["packRead", 2 ** 32 - 1, good, 2],
        ["aesCtr", END - 15, 16, good, good, 1],
        ["aesCtr", good, 16, END - 15, good, 1],
        ["aesCtr", good, 24, good, good, 1],
        ["aesCcm", END - 31, good, good, 1, 0],
        ["aesCcm", good, END - 12, good, 1, 0],
        ["aesCcm", good, good, END - 8, 1, 1],
        ["aesCcm", good, good, good, 2 ** 32 - 4, 0],
        ["sha256Add", 2, good, 1],
        ["sha256Finish", 0, END - 31],
        ["x25519", END - 31, good, good],
        ["x25519", good, END - 31, good],
        ["x25519", good, good, END - 31],
        ["load", END],
      ];
      const overhangingPicture = Buffer.alloc(20, 8);
      overhangingPicture.writeUInt32LE(END - 15, 16);
      for (const order of orders) {
        await put(0, overhangingPicture);
        assert.equal(await call(...order), TRAPPED, String(order));
        await board.press(Key.Confirm);
      }
      assert.equal(await call("radioSend", good, 256), SendResult.Failed);
      assert.equal(await call("radioSend", good, 0), SendResult.Failed);
    });

    it("calls a function or an import through the table, and traps on a place that is empty, absent or of another type", async (t) => {
      const { call, board } = await remote(t, name);
      assert.equal(await call("callThroughTable", await call("placeInTable", 0)), 7);
      assert.equal(await call("callThroughTable", await call("placeInTable", 1)), await call("battery"));
      for (const place of [0, 4, 2 ** 32 - 1, await call("placeInTable", 2)]) {
        assert.equal(await call("callThroughTable", place), TRAPPED, `place ${place}`);
        await board.press(Key.Confirm);
      }
    });

    it("shows four sound pictures, and traps on a fifth", async (t) => {
      const { call, put, scratch: good, board } = await remote(t, name);
      const picture = Buffer.alloc(20, 8);
      picture.writeUInt32LE(good, 16);
      const [pictures] = await put(2048, Buffer.concat(Array(5).fill(picture)));
      assert.notEqual(await call("screenShow", good, pictures, 4), TRAPPED);
      assert.equal(await call("screenShow", good, pictures, 5), TRAPPED);
      assert.match(board.logs[0], /too many pictures/);
    });

    it("traps on a load or store that overhangs the memory, or whose offset would wrap round", async (t) => {
      const { call, board } = await remote(t, name);
      await call("storeAtOffset8", END - 12, 1234567);
      assert.equal(await call("loadAtOffset8", END - 12), 1234567);
      for (const verb of ["loadAtOffset8", "storeAtOffset8"]) {
        for (const base of [END - 11, END, 2 ** 32 - 12, 2 ** 32 - 8]) {
          assert.equal(await call(verb, base), TRAPPED, `${verb} ${base}`);
          await board.press(Key.Confirm);
        }
      }
    });

    it("stops runaway recursion before the native stack ends", async (t) => {
      const { call, board } = await remote(t, name);
      assert.equal(await call("descend", 40), 0);
      assert.equal(await call("descend", 1e7), TRAPPED);
      assert.match(board.logs[0], /stack overflow/);
    });

    it("shows a trap's cause, switches the radio off, and starts afresh at a key with the card as it was", async (t) => {
      const { call, put, get, scratch, board } = await remote(t, name, { panel: MONOCHROME_PANEL });
      await call("radioTune", 869_525_000, 11, 250, 5, 14);
      await call("fileWrite", ...(await put(0, "red.sav")), 0, ...(await put(16, "kept")));
      await call("trap");
      assert.match((await board.text()).replaceAll("\n", " "), /had to stop: .*unreachable.* Press a key to restart\./);
      assert.equal(board.tuning.hertz, 0);
      assert.equal(await call("clock"), TRAPPED, "a frame does not dismiss the message");
      await board.press(Key.Back);
      assert.equal(await call("ordersObeyed"), 0);
      assert.deepEqual(await get(16, 4), Buffer.alloc(4));
      assert.equal(await call("fileRead", ...(await put(0, "red.sav")), 0, scratch + 16, 99), 4);
      assert.equal(String(await get(16, 4)), "kept");
    });
  });
}
