import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LISTENING, rig } from "./rig.ts";

const spi = (...commands) => commands.flatMap((hex) => ["pause 10000", `spi ${hex}`]);

describe("the SX1262 model", () => {
  const fresh = ["reset 0"];
  const ready = [...LISTENING, ...spi("8000"), "antenna 0"];
  const TX = "83000000";
  const mistakes = [
    ["a command while BUSY", fresh, ["spi 8000"]],
    ["a command while BUSY", ready, [...spi("897f"), "pause 1000", "spi 8000"]],
    ["a command while BUSY", ready, spi("8400", "8000")],
    ["an unknown command", fresh, spi("5500")],
    ["a command of the wrong length", fresh, spi("8a0100")],
    ["parameters before the packet type", fresh, spi("8b0b050100")],
    ["not in standby", LISTENING, spi("897f")],
    ["no clock: the TCXO is not powered", fresh, spi("82ffffff")],
    ["no clock: the TCXO is not powered", ready, ["reset 1", "pause 200", "reset 0", ...spi("82ffffff")]],
    ["not calibrated since the TCXO started", fresh, spi("9702000140", "82ffffff")],
    ["a reset pulse under 100 microseconds", fresh, ["reset 1", "reset 0"]],
    ["the modem is not set up for our packets", ready, spi("8c000800ff0100", TX)],
    ["wrong low-data-rate setting", ready, spi("8b0c040400", TX)],
    ["image not calibrated", ready, spi("986b6f", TX)],
    ["antenna switched the wrong way", ready, ["antenna 1", ...spi(TX)]],
    ["antenna switched the wrong way", ready, spi("82ffffff")],
    ["power out of range", ready, spi("8e1704")],
    ["unsafe amplifier setting", ready, spi("9507070001")],
    ["erratum 15.1 is not mended", ready, spi("8b07060100", TX)],
    ["erratum 15.2 (clamp) is not mended", ready, spi("0d08d8c8", TX)],
    ["erratum 15.4 (IQ) is not mended", ready, spi("8c001000050100", TX)],
  ];
  const rejections = (...script) => rig(...script).filter((line) => line.startsWith("rejected"));

  it("accepts a transmission that is set up rightly", () => assert.deepEqual(rejections(ready, spi(TX)), []));

  for (const [reason, before, mistake] of mistakes) {
    it(`rejects: ${reason}`, () => assert.deepEqual(rejections(before, mistake), [`rejected SX1262: ${reason}`]));
  }

  it("hears nothing with another sync word, frequency or spreading factor, or with the antenna switched away", () => {
    const heard = (...script) => rig(LISTENING, ...script, "run 1000").slice(2);
    assert.deepEqual(heard("air 01 0"), ["frame 0 01"]);
    for (const damage of ["sync", "hertz", "spreading"]) assert.deepEqual(heard(`air 01 0 ${damage}`), []);
    assert.deepEqual(heard("antenna 0", "air 01 0"), []);
  });
});

describe("the SH1106 model", () => {
  const i2c = (hex) => `i2c 0x3d ${hex}`;
  const corner = [i2c("00b01002"), i2c("400100")];

  it("shows column 2 of page 0 at the top left, once it is on and upright", () => {
    assert.deepEqual(rig(corner, "pixel 0 0", i2c("00a1c8af"), "pixel 0 0", "pixel 0 1", "pixel 1 0"), [
      ...["dark", "lit"],
      ...["dark", "dark"],
    ]);
    assert.deepEqual(rig(corner, i2c("00af"), "pixel 127 63"), ["lit"]);
    assert.deepEqual(rig(corner, i2c("00ad8aa1c8af"), "pixel 0 0"), ["dark"]);
  });

  it("answers only its own address", () => assert.deepEqual(rig("i2c 0x3c 00af"), ["no answer"]));

  for (const [reason, hex] of [
    ["an unknown command", "008d"],
    ["a write without a control byte", "af"],
    ["the glass has 64 rows", "00a81f"],
    ["the charge pump is set wrongly, or while on", "00afad8b"],
    ["data past the last column: writes never advance to the next page", `40${"00".repeat(133)}`],
  ]) {
    it(`rejects: ${reason}`, () => assert.deepEqual(rig(i2c(hex)), [`rejected SH1106: ${reason}`]));
  }
});

describe("the button model", () => {
  it("bounces before it settles", () => {
    const levels = rig("level 1", "button 1", "level 1", "pause 800", "level 1", "pause 5000", "level 1");
    assert.deepEqual(levels, ["high", "low", "high", "low"]);
  });

  it("rejects a floating or a driven pin", () => {
    assert.equal(rig("level 0 0")[0], "rejected button: its pin has no pull-up");
    assert.equal(rig("level 1 1")[0], "rejected button: its pin is an output");
  });
});

describe("the ST7789 model", () => {
  const send = (...commands) => commands.flatMap((hex) => ["pause 120000", `st7789 ${hex}`]);
  const awake = send("01", "11", "3a55", "29");

  it("shows a pixel as it was sent only when turned and inverted for the T-Deck's glass", () => {
    const corner = (...settings) => rig(awake, send(...settings, "2a00000000", "2b00000000", "2cf800"), "corner")[0];
    assert.deepEqual([corner("3660", "21"), corner("3660"), corner("3668", "21")], ["f800", "07ff", "001f"]);
    assert.notEqual(corner("3620", "21"), "f800");
  });

  for (const [reason, script] of [
    ["a command within 5 ms of a reset or of leaving sleep", ["st7789 01", "st7789 29"]],
    ["leaving sleep within 120 ms of a reset or of entering it", ["st7789 01", "pause 20000", "st7789 11"]],
    ["an unknown command, or one of the wrong length", send("2a0000")],
    ["pixels before their format is RGB565", send("2c0000")],
    ["a window outside the memory", [...awake, ...send("2a00f000f0", "2c0000")]],
    ["pixels that do not fill their window", [...awake, ...send("2a00000001", "2c0000")]],
  ]) {
    it(`rejects: ${reason}`, () => assert.deepEqual(rig(script), [`rejected ST7789: ${reason}`]));
  }
});

describe("the keyboard model", () => {
  const READ = "keyboard 500000 100000";

  it("holds one key until it is read", () => assert.deepEqual(rig("type 1", "type 2", READ, READ), ["02", "00"]));

  it("rejects a read that is too early or too fast", () => {
    assert.equal(rig("keyboard 100000 100000")[0], "rejected keyboard: a read before it has started");
    assert.equal(rig("keyboard 500000 400000")[0], "rejected keyboard: a clock over 100 kHz");
  });
});
