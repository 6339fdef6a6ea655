// The firmware around a small stand-in for the game, in Unicorn.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CARD_START } from "../../boards/wio-l1/tools/layout.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Device } from "./device.ts";

const probe = () => Device.with("wasm3/probes/board");
const rows = async (board) => (await board.text()).split("\n");
const state = (board) => board.figures("state");

describe("the Wio Tracker L1", () => {
  it("takes each bouncing key once, and repeats only a direction that is held", async (t) => {
    const board = await probe().boot(t);
    for (const key of [Key.Up, Key.Down, Key.Left, Key.Right, Key.Confirm, Key.Back]) await board.press(key);
    await board.hold(Key.Confirm, 2000);
    await board.hold(Key.Up, 350);
    await board.hold(Key.Down, 700);
    assert.equal((await rows(board))[0], "123456512222");
  });

  it("keeps a tap that ended before the firmware could look", async (t) => {
    const board = await probe().boot(t);
    await board.command("button 5 1");
    await board.command("button 5 0");
    await board.wait(100);
    assert.equal((await rows(board))[0], "5");
  });

  it("measures the battery", async (t) => {
    const board = await probe().boot(t);
    for (const millivolts of [4200, 3400]) {
      await board.command(`battery ${millivolts}`);
      await board.wait(11_000);
      await board.press(Key.Up);
      assert.ok(Math.abs((await rows(board))[1] - millivolts) <= 2);
    }
  });

  it("darkens the panel after a minute, and spends the next key on lighting it, however long it is held", async (t) => {
    const board = await probe().boot(t);
    await board.press(Key.Up);
    await board.wait(59_000);
    assert.equal((await state(board)).lit, 1);
    await board.wait(2000);
    assert.equal((await state(board)).lit, 0);
    await board.hold(Key.Down, 1000);
    assert.equal((await rows(board))[0], "1");
  });

  it("lights the panel when the game calls the player, though the picture is the same", async (t) => {
    const board = await probe().boot(t);
    await board.wait(61_000);
    await board.receive(Buffer.alloc(3));
    await board.wait(3000);
    assert.equal((await state(board)).lit, 0);
    await board.receive(Buffer.alloc(2));
    assert.equal((await state(board)).lit, 1);
  });

  it("sleeps through ten minutes, past the counter's wrap, then ticks on time and lights up for the news", async (t) => {
    const board = await probe().boot(t);
    await board.press(Key.Right);
    await board.press(Key.Back);
    assert.deepEqual(await board.command("radio"), ["radio sleep"]);
    const before = await state(board);
    await board.wait(599_000);
    const { lit, wakes } = await state(board);
    assert.deepEqual([lit, wakes - before.wakes < 40], [0, true]);
    await board.wait(1100);
    assert.equal((await rows(board))[3], "42949672954294967295");
  });

  it("is woken by a frame, and sends one, even after the radio has hung", async (t) => {
    const board = await probe().boot(t);
    for (const fault of ["none", "stuck-busy"]) {
      await board.command(`fault ${fault}`);
      await board.wait(70_000);
      await board.receive(Buffer.alloc(254, 0xa7), -9);
      await board.wait(3000);
      assert.deepEqual(board.sent.splice(0), [Uint8Array.from([...Buffer.alloc(254, 0xa7), 256 - 9])]);
      assert.equal(board.channel, "906875000 11 250 5 22 24b4");
    }
  });

  it("refuses a frequency that its antenna does not pass", async (t) => {
    const board = await probe().boot(t);
    assert.equal((await rows(board))[2], "1");
    await board.press(Key.Left);
    assert.equal((await rows(board))[2], "0");
  });

  it("erases a damaged card only when told to, twice", async (t) => {
    const device = probe();
    await (await device.boot(t)).close();
    for (const page of [0, 4096]) device.poke(CARD_START + page + 20, Buffer.alloc(8));
    const damaged = device.flash;
    for (const keys of [[Key.Confirm], [Key.Up, Key.Up], [Key.Up, Key.Right]]) {
      assert.ok(device.flash.equals(damaged));
      const board = await device.boot(t);
      assert.match(await board.text(), /^The stored files cannot\nbe read/);
      for (const key of keys) await board.press(key);
      assert.equal((await rows(board))[2], "1");
    }
    assert.equal((await rows(await device.boot(t)))[2], "1");
  });
});
