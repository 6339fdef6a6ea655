import assert from "node:assert/strict";
import { createCipheriv, createHash } from "node:crypto";
import { describe, it } from "node:test";
import { x25519 } from "@noble/curves/ed25519.js";
import { pack } from "../support/files.ts";
import { seeded } from "../support/random.ts";
import { BOARDS, remote } from "./remote.ts";

const hex = (text) => Buffer.from(text, "hex");
const LOW_ORDER_POINTS = [
  "00".repeat(32),
  `01${"00".repeat(31)}`,
  `ec${"ff".repeat(30)}7f`,
  `ed${"ff".repeat(30)}7f`,
  "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800",
  "5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157",
];

for (const name of Object.keys(BOARDS)) {
  describe(`the imports on ${name}`, () => {
    it("encrypt as AES-CTR does, and leave the counter as it was", async (t) => {
      const { call, put, get } = await remote(t, name);
      const random = seeded(1);
      for (const keyLength of [16, 32]) {
        const [key, data] = [random.bytes(keyLength), random.bytes(237)];
        const counter = Buffer.concat([random.bytes(11), hex("01fffffffe")]);
        await call("aesCtr", ...(await put(0, key)), (await put(32, counter))[0], ...(await put(48, data)));
        assert.deepEqual(await get(48, 237), createCipheriv(`aes-${8 * keyLength}-ctr`, key, counter).update(data));
        assert.deepEqual(await get(32, 16), counter);
      }
    });

    it("seal and open as AES-CCM does, and leave a forgery as it was", async (t) => {
      const { call, put, get } = await remote(t, name);
      const random = seeded(3);
      for (const length of [1, 16, 227]) {
        const [key, nonce, data] = [random.bytes(32), random.bytes(13), Buffer.from(random.bytes(length))];
        const sealer = createCipheriv("aes-256-ccm", key, nonce, { authTagLength: 8 });
        const sealed = Buffer.concat([sealer.update(data), sealer.final(), sealer.getAuthTag()]);
        const keys = [(await put(0, key))[0], (await put(32, nonce))[0]];
        const apply = async (bytes, opens) => [
          await call("aesCcm", ...keys, (await put(48, bytes))[0], length, opens),
          await get(48, length + (opens ? 0 : 8)),
        ];
        assert.deepEqual(await apply(data, 0), [1, sealed]);
        assert.deepEqual(await apply(sealed, 1), [1, data]);
        sealed[length + 7] ^= 1;
        assert.deepEqual(await apply(sealed, 1), [0, sealed.subarray(0, length)]);
      }
    });

    it("keep two hashes apart, and start each afresh", async (t) => {
      const { call, put, get, scratch } = await remote(t, name);
      const finish = async (stream) => (await call("sha256Finish", stream, scratch)) || get(0, 32);
      const sha256 = (text) => createHash("sha256").update(text).digest();
      await call("sha256Add", 1, ...(await put(0, "tall".repeat(40))));
      await call("sha256Add", 0, ...(await put(0, "other")));
      await call("sha256Add", 1, ...(await put(0, "grass")));
      assert.deepEqual(await finish(1), sha256(`${"tall".repeat(40)}grass`));
      assert.deepEqual(await finish(0), sha256("other"));
      assert.deepEqual(await finish(0), sha256(""));
    });

    it("agree on keys by X25519, and refuse points of low order", async (t) => {
      const { call, put, get, scratch } = await remote(t, name);
      const random = seeded(2);
      const multiply = async (scalar, point) =>
        (await call("x25519", (await put(32, scalar))[0], (await put(64, point))[0], scratch)) && get(0, 32);
      const unusual = [`09${"00".repeat(31)}`, `09${"00".repeat(30)}80`, "ff".repeat(32)].map(hex);
      for (const point of [...unusual, random.bytes(32), random.bytes(32)]) {
        const scalar = random.bytes(32);
        assert.deepEqual(await multiply(scalar, point), Buffer.from(x25519.scalarMult(scalar, point)));
      }
      for (const point of LOW_ORDER_POINTS) assert.equal(await multiply(random.bytes(32), hex(point)), 0, point);
    });

    it("give the pack, the seed's entropy and the script's time", async (t) => {
      const { call, get, scratch, board } = await remote(t, name, { seed: 77 });
      await call("packRead", pack.length - 100, scratch, 100);
      assert.deepEqual(await get(0, 100), pack.subarray(-100));
      await call("entropy", scratch, 7);
      await call("entropy", scratch + 7, 43);
      assert.deepEqual(await get(0, 50), seeded(77).bytes(50));
      await board.wait(1234);
      assert.equal(await call("clock"), 1234);
    });

    it("pass on a tuning, and a log line without its control codes", async (t) => {
      const { call, put, board } = await remote(t, name);
      assert.equal(await call("radioTune", 2_400_000_000, 11, 250, 5, -9), 1);
      assert.deepEqual(board.tuning, {
        hertz: 2_400_000_000,
        spreading: 11,
        kilohertzWide: 250,
        codingRate: 5,
        dbm: -9,
      });
      await call("log", ...(await put(0, Buffer.from("caf\xe9\x1b[2J\nok", "latin1"))));
      assert.deepEqual(board.logs, ["café [2J ok"]);
    });
  });
}
