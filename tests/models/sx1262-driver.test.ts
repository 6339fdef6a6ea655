import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { LISTENING, LONG_FAST, rig } from "./rig.ts";

const listening = (...script) => rig(LISTENING, ...script).slice(2);
const sent = (hex) => `sent ${LONG_FAST} 24b4 ${hex}`;
const LONGEST = Buffer.from(Array.from({ length: 255 }, (_, at) => at)).toString("hex");

describe("the SX1262 driver", () => {
  it("leaves the chip asleep and silent until it is tuned, and again when switched off", () => {
    assert.deepEqual(rig("start", "run 70000", "radio", "send 01"), ["found", "radio sleep", "failed"]);
    assert.deepEqual(listening("radio", "tune 0", "radio", "send 01"), ["radio rx", "tuned", "radio sleep", "failed"]);
  });

  it("sends and receives the longest frame on every preset", () => {
    const presets = ["11 250 5", "12 125 8", "10 250 5", "8 250 5", "7 250 5", "11 125 8", "7 500 5", "11 500 8"];
    for (const tuning of presets.map((preset, at) => `${at % 2 ? 433875000 : 869500000} ${preset} ${at - 3}`)) {
      assert.deepEqual(
        rig("start", `tune ${tuning}`, `send ${LONGEST}`, "run 15000", `air ${LONGEST} -17`, "run 15000"),
        ["found", "tuned", "sending", `sent ${tuning} 24b4 ${LONGEST}`, `frame -17 ${LONGEST}`],
      );
    }
  });

  it("follows frames around the end of the chip's buffer", () => {
    const frames = ["aa", "bb", "cc"].map((byte) => `01${byte.repeat(99)}02`);
    assert.deepEqual(
      listening(frames.flatMap((frame) => [`air ${frame} 5`, "run 1500"])),
      frames.map((frame) => `frame 5 ${frame}`),
    );
  });

  it("drops a frame with a bad CRC, and hears the next", () => {
    assert.deepEqual(listening("air 0102 0 corrupt", "run 500", "air 0304 0", "run 500"), ["frame 0 0304"]);
  });

  it("stops at 22 dBm", () => {
    assert.equal(rig("start", "tune 906875000 11 250 5 30", "send 01", "run 500").at(-1), sent("01"));
  });

  it("switches off rather than stay where it was when a tuning is impossible", () => {
    const tunings = ["100000000 11 250 5 0", "915000000 13 250 5 0", "915000000 11 62 5 0", "915000000 11 250 9 0"];
    for (const tuning of [...tunings, "915000000 11 250 5 -10"]) {
      assert.deepEqual(listening(`tune ${tuning}`, "send 01"), ["refused", "failed"]);
    }
  });

  it("does not talk over a frame at any point of it, nor lose that frame", () => {
    for (const delay of [0, 100, 250, 1000]) {
      assert.deepEqual(listening(`air ${LONGEST} 3`, `run ${delay}`, "send 01", "run 3000"), [
        "busy",
        `frame 3 ${LONGEST}`,
      ]);
    }
  });

  it("keeps a frame that has arrived but is not yet read", () => {
    assert.deepEqual(listening("air 0102 0", "pause 900000", "send ff", "run 1"), ["busy", "frame 0 0102"]);
  });

  it("lets its own frame finish, even when tuned to the same channel again", () => {
    assert.deepEqual(listening("send 01", "send 02", `tune ${LONG_FAST}`, "pause 400000", "send 03", "run 400"), [
      ...["sending", "busy", "tuned"],
      ...[sent("01"), "sending", sent("03")],
    ]);
  });

  it("gives up on a preamble that no header follows", () => {
    assert.deepEqual(listening("fault false-preamble", "send 01", "run 300", "send 01"), ["busy", "sending"]);
  });

  it("resets a chip whose BUSY line sticks, while sending or idle", () => {
    assert.deepEqual(listening("fault stuck-busy", "send 01", "send 02", "run 500"), ["failed", "sending", sent("02")]);
    assert.deepEqual(listening("fault stuck-busy", "run 61000", "air 01 0", "run 500"), ["frame 0 01"]);
  });

  it("listens again when an interrupt never comes", () => {
    assert.deepEqual(listening("fault lost-interrupts", "send 01", "radio"), ["failed", "radio rx"]);
    assert.equal(listening("send 01", "fault lost-interrupts", "run 600", "air 02 0", "run 500").at(-1), "frame 0 02");
  });

  it("puts off its minutely recalibration while a frame arrives", () => {
    assert.deepEqual(listening("run 59000", `air ${LONGEST} 0`, "run 3000"), [`frame 0 ${LONGEST}`]);
  });

  it("forgets a false preamble, so that neither a recalibration nor its own frame cuts off a real one", () => {
    const frame = (start) => [`run ${start}`, `air ${LONGEST} 0`];
    for (let start = 58_000; start < 67_000; start += 1000) {
      const script = ["fault false-preamble", frame(start + 500), "run 3000"];
      assert.deepEqual(listening(...script), [`frame 0 ${LONGEST}`], `at ${start}`);
    }
    assert.deepEqual(listening("fault false-preamble", "run 1000", "send 01"), ["sending"]);
    assert.deepEqual(listening("fault false-preamble", "send 01", frame(5000), "run 1000", "send 01", "run 2000"), [
      "busy",
      "busy",
      `frame 0 ${LONGEST}`,
    ]);
  });

  it("reports a missing chip, and picks it up when it is back", () => {
    assert.deepEqual(rig("fault absent", LISTENING, "send 01", "fault none", "run 6000", "air 01 0", "run 500"), [
      "absent",
      "refused",
      "failed",
      "frame 0 01",
    ]);
  });
});
