// What the firmware does when a part of the board fails, around the stand-in for the game.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { carryIn } from "../../boards/wio-l1/tools/carry.ts";
import { Key } from "../../host/ts/handheld.ts";
import { buildSave } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { Device } from "./device.ts";

// These three follow emulator/chip.h.
const STALLED = { crystal: 1, radioBus: 2, adc: 4, random: 8, flash: 16 };
const BUS_ERRORS = ["a refused byte", "an early stop", "a held bus", "a brown-out"];
const CRASH = { badAccess: 1, overflow: 2, hang: 3, maskedHang: 4 };

const probe = () => Device.with("wasm3/probes/board");
const rows = async (board) => (await board.text()).split("\n");
const state = (board) => board.figures("state");

async function obey(board, ...commands) {
  for (const command of commands) await board.command(command);
}

/** A device with a file in its inbox, which its next start writes to the card. */
function withParcel(device = probe()) {
  const file = join(scratchFolder(), "red.sav");
  writeFileSync(file, buildSave());
  device.withDrive((drive) => carryIn(drive, file, undefined, scratchFolder()));
  return device;
}

describe("the Wio Tracker L1's panel", () => {
  for (const [kind, name] of BUS_ERRORS.entries()) {
    it(`shows the right picture again, with no key, after ${name} anywhere in a start`, async (t) => {
      const board = await probe().boot(t);
      const [picture, { panelBytes }] = [await board.command("pixels"), await state(board)];
      // Each byte of the set-up, of the first row's place and of switching on, and a sample of the pixels.
      const stride = (byte) => (process.env.SOAK || byte < 36 || byte > panelBytes - 4 ? 1 : 97);
      for (let byte = 1; byte <= panelBytes; byte = Math.min(byte + stride(byte), Math.max(byte + 1, panelBytes - 3))) {
        await obey(board, "power", `bus-error ${kind} ${byte}`, "wait 1500");
        assert.deepEqual(await board.command("pixels"), picture, `byte ${byte}`);
      }
    });
  }

  it("goes dark and lights again despite an error in either command, or a second in the repair", async (t) => {
    const board = await probe().boot(t);
    const picture = await board.command("pixels");
    await obey(board, "bus-error 0 3", "wait 62000");
    assert.equal((await state(board)).lit, 0);
    await obey(board, "bus-error 3 1", "button 5 1", "wait 10", "button 5 0", "wait 2000");
    assert.deepEqual(await board.command("pixels"), picture);
    await obey(board, "bus-error 3 1", "button 1 1", "wait 10", "button 1 0", "wait 50");
    await obey(board, "bus-error 3 1", "button 2 1", "wait 10", "button 2 0", "wait 50", "bus-error 0 9", "wait 3000");
    assert.equal((await rows(board))[0], "12");
  });
});

describe("the Wio Tracker L1's waits", () => {
  it("keep time without the crystal", async (t) => {
    const board = await probe().boot(t);
    await obey(board, `stall ${STALLED.crystal}`, "power", "wait 3000");
    await board.press(Key.Up);
    assert.equal((await rows(board))[0], "1");
    await board.wait(61_000);
    assert.equal((await state(board)).lit, 0);
  });

  it("do without the battery's reading, and without the radio until its bus is back", async (t) => {
    const board = await probe().boot(t);
    await obey(board, "battery 3000", `stall ${STALLED.adc | STALLED.radioBus}`, "wait 70000");
    await board.press(Key.Up);
    assert.deepEqual((await rows(board)).slice(0, 2), ["1", "0"]);
    await obey(board, "battery 4000", "stall 0", "wait 6000");
    assert.deepEqual(await board.command("radio"), ["radio rx"]);
  });

  it("end in a reported fault if the random numbers or the flash never come", async (t) => {
    for (const part of [STALLED.random, STALLED.flash]) {
      const board = await probe().boot(t);
      await board.command(`stall ${part}`);
      await board.receive(Buffer.of(0));
      await board.wait(1000);
      assert.match(await board.text(), /had to restart:\na fault at 0x000/);
    }
  });
});

describe("the Wio Tracker L1's restarts", () => {
  for (const [crash, words] of [
    [CRASH.badAccess, "a fault at ADDRESS"],
    [CRASH.overflow, "a stack overflow"],
    [CRASH.hang, "a hang at ADDRESS"],
  ]) {
    it(`get past the bootloader with Back held, and report ${words} once`, async (t) => {
      const board = await probe().boot(t);
      await board.command(`crash ${crash}`);
      await board.hold(Key.Back, 30_000);
      await board.wait(20_000);
      const address = `0x${(await state(board)).crashAddress.toString(16).padStart(8, "0")}`;
      assert.deepEqual((await rows(board)).slice(0, 2), [
        "Tallgrass had to restart:",
        words.replace("ADDRESS", address),
      ]);
      await board.press(Key.Confirm);
      assert.deepEqual((await rows(board)).slice(0, 3), ["", "", "1"]);
      await obey(board, "reset", "wait 1000");
      assert.deepEqual((await rows(board)).slice(0, 3), ["", "", "1"]);
    });
  }

  it("report a hang that only the watchdog could end", async (t) => {
    const board = await probe().boot(t);
    await board.command(`crash ${CRASH.maskedHang}`);
    await board.press(Key.Up);
    await board.wait(1000);
    assert.equal((await rows(board))[1], "a hang");
  });
});

describe("the Wio Tracker L1 on a flat cell", () => {
  it("warns, stops the radio, sleeps, and carries on on USB", async (t) => {
    const board = await probe().boot(t);
    await board.press(Key.Up);
    await obey(board, "battery 3200", "wait 30000");
    assert.match((await board.text()).replace(/\s+/g, " "), /^The battery is flat. Charge it .* is lost. $/);
    assert.deepEqual(await board.command("radio"), ["radio sleep"]);
    await board.press(Key.Down);
    await board.wait(70_000);
    assert.equal((await state(board)).lit, 0);
    await obey(board, "usb 1", "wait 10000");
    assert.equal((await rows(board))[0], "1");
    assert.deepEqual(await board.command("radio"), ["radio rx"]);
  });

  it("writes nothing at a start until it is charged", async (t) => {
    const board = await withParcel().boot(t, { millivolts: 3200 });
    await board.wait(30_000);
    assert.match(await board.text(), /^The battery is flat/);
    assert.equal((await state(board)).flashOperations, 0);
    await obey(board, "battery 3700", "wait 15000");
    assert.ok((await state(board)).flashOperations > 1000);
    assert.equal((await rows(board))[2], "1");
  });
});
