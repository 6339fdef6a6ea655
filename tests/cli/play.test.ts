import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { test } from "node:test";
import { COLOUR_PANEL } from "../../host/ts/handheld.ts";
import { LoopbackRadio } from "../../host/ts/terminal/loopback-radio.ts";
import { paint } from "../../host/ts/terminal/paint.ts";
import { tallgrass } from "../support/cli.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { pipedBoard } from "./piped-board.ts";

test("a card has one writer at a time, and a killed one leaves no lock behind", async (t) => {
  const card = scratchFolder();
  const first = await pipedBoard(t, [process.execPath, rootPath("dist/cli.js"), "play", card]);
  const second = tallgrass(["play", card], { input: "" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /^tallgrass: Another Tallgrass is using .*\n$/);

  first.child.kill("SIGKILL");
  await first.exited;
  const third = tallgrass(["play", card], { input: "\r" });
  assert.deepEqual([third.status, third.stdout.match(/\f/g).length], [0, 2]);
});

test("a picture is painted in blocks over the text, mirrored if it asks to be", () => {
  const cells = new Uint8Array(2 * 40 * 15).map((_, at) => (at % 2 ? 0x10 : 0x1b));
  const leftHalf = { width: 2, height: 4, pixels: Uint8Array.of(0x44, 0x44), palette: [0, 0xf800, 0, 0] };
  const [plain, mirrored] = [false, true].map((mirrored) => {
    const picture = { column: 0, row: 0, columns: 1, rows: 1, mirrored, ...leftHalf };
    return paint({ cells, pictures: [picture] }, COLOUR_PANEL, true)[0];
  });
  const [red, paper, night] = ["248;0;0", "248;244;228", "20;28;44"];
  const rest = `\x1b[38;2;${night};48;2;${paper}m${" ".repeat(39)}\x1b[m`;
  assert.equal(plain, `\x1b[38;2;${red};48;2;${paper}m▌${rest}`);
  assert.equal(mirrored, `\x1b[38;2;${paper};48;2;${red}m▌${rest}`);
  assert.ok(paint({ cells, pictures: [] }, COLOUR_PANEL, false)[0].startsWith("\x1b[38;5;16;48;5;230m"));
});

test("a picture's edge is kept to an eighth of a cell, and a pattern too fine for a cell as its mean", () => {
  const painted = (...rows) => {
    const pixels = Uint8Array.from(rows.flatMap((row) => [row >> 8, row & 0xff]));
    const picture = { column: 0, row: 0, columns: 1, rows: 1, width: 8, height: rows.length, pixels };
    const pictures = [{ ...picture, palette: [0, 0xf800, 0x001f, 0] }];
    return paint({ cells: new Uint8Array(2), pictures }, { columns: 1, rows: 1 }, true)[0];
  };
  assert.match(painted(0x5555, 0x5555), /38;2;248;0;0;.*▁/);
  assert.match(painted(...Array(16).fill(0x5400)), /38;2;248;0;0;.*▍/);
  assert.match(painted(...Array(8).fill([0x6666, 0x9999]).flat()), /48;2;124;0;124m /);
});

test("terminals on one machine hear each other, on the same channel only", async () => {
  const port = randomInt(20_000, 30_000);
  const [speaker, listener] = [await LoopbackRadio.open(port), await LoopbackRadio.open(port)];
  const tuning = { hertz: 906_875_000, spreading: 11, kilohertzWide: 250 };
  const heard = new Promise((resolve) => {
    listener.onFrame = resolve;
  });
  speaker.onFrame = () => assert.fail("it heard itself");
  listener.tune(tuning);
  for (const spreading of [7, 11]) {
    speaker.tune({ ...tuning, spreading });
    speaker.send(Uint8Array.of(spreading));
  }
  const awake = setTimeout(() => {}, 10_000);
  assert.deepEqual([...(await heard)], [11]);
  clearTimeout(awake);
});
