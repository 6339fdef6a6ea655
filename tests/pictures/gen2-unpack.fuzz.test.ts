import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzzRounds } from "../support/fuzz.ts";
import { gallery } from "./gallery.ts";
import { randomCommands } from "./made-up-gen2-rom.ts";

test("any bytes unpack or are refused, whatever lies around them, and nothing else is written", () => {
  const { probe } = gallery({}, {}, "gen2/");
  const room = new Uint8Array(probe.memory.buffer, probe.unpackingRoom(), 4096);
  const [from, into] = [1024, 2304];
  const unpack = (input, count, surroundings) => {
    room.fill(surroundings).set(input, from);
    const expected = room.slice();
    const isSound = probe.unpackTiles(room.byteOffset + from, input.length, room.byteOffset + into, count);
    const output = room.slice(into, into + count);
    expected.set(output, into);
    assert.deepEqual(room, expected);
    return isSound ? output : undefined;
  };
  const seen = new Set();
  for (const random of fuzzRounds(3000)) {
    const count = 1 + random.below(784);
    const { packed, bytes } = randomCommands(random, count);
    assert.deepEqual(unpack(packed, count, 0), Uint8Array.from(bytes.slice(0, count)));
    const input = random.pick([
      () => packed.slice(0, random.below(packed.length)),
      () => packed.with(random.below(packed.length), random.below(256)),
      () => random.bytes(random.below(1024)),
      () => Buffer.alloc(1024, random.below(256)),
    ])();
    const output = unpack(input, count, 0x00);
    assert.deepEqual(unpack(input, count, 0x61), output);
    seen.add(output === undefined);
  }
  assert.equal(seen.size, 2);
});
