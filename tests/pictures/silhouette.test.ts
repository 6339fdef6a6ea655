// The white inside a ROM's sprite, from the ROM to every renderer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { paint as paintPage } from "../../boards/web/page/paint.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { renderPng } from "../../host/ts/drivers/driver.ts";
import { dumpScreen } from "../../host/ts/drivers/v8.ts";
import { COLOUR_PANEL, Handheld, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { paint as paintTerminal } from "../../host/ts/terminal/paint.ts";
import { compiled, rootPath } from "../support/files.ts";
import { gallery } from "./gallery.ts";
import { madeUpGen2Rom } from "./made-up-gen2-rom.ts";
import { madeUpRom } from "./made-up-rom.ts";

/** "#" is ink, "o" the creature's white, and "." the background. */
const FRONT = [
  "..####..#####...",
  ".#oooo#.#ooo#.#.",
  ".#o##o#.###o#.#.",
  "..#ooo#...###.#.",
  "...###..#.....#.",
  "........#######.",
];
/** It is cut off below, and its outline has a gap at the top. */
const BACK = ["...##.##.......", "..#ooooo#......", ".#ooooooo#.....", ".#ooooooo#.....", ".#ooooooo#....."];

/** At the foot of what shows of the sprite. */
function drawn(sketch, side, shownRows, marks) {
  const pixels = new Uint8Array(side * side);
  sketch.forEach((row, y) => {
    const cells = [...row].map((mark) => marks[mark] ?? 0);
    pixels.set(cells, (shownRows - sketch.length + y) * side);
  });
  return pixels;
}

const red = madeUpRom("Red", (side, isBack) => drawn(isBack ? BACK : FRONT, side, isBack ? 28 : side, { "#": 3 }));

function withRom({ rom, pack }, edition) {
  const game = gallery({ "mine.gb": rom }, { pack }, edition);
  game.search();
  return game;
}

test("white within an outline belongs to the creature, however far the background winds in", () => {
  const game = withRom(red);
  for (const species of [1, 2, 3, 4, 5, 6]) {
    const { width, mask } = game.sprite(species);
    assert.deepEqual(mask, drawn(FRONT, width, width, { "#": 1, o: 1 }));
  }
  assert.deepEqual(game.sprite(1, { back: true }).mask, drawn(BACK, 32, 28, { "#": 1, o: 1 }).subarray(0, 32 * 28));
  assert.equal(gallery().sprite(1).mask, null);
});

test("Generation 2's masks leave out just what a flood from the border reaches", () => {
  const game = withRom(madeUpGen2Rom("Crystal"), "gen2/");
  for (let species = 1; species <= 251; species += 5) {
    const { width: side, pixels, mask, white } = game.sprite(species);
    const expected = pixels.map(() => 1);
    const open = Array.from({ length: side }, (_, at) => [at, 0, at, side - 1, 0, at, side - 1, at]).flat();
    while (open.length > 0) {
      const [x, y] = open.splice(-2);
      if (x < 0 || x >= side || pixels[y * side + x] !== 0 || !expected[y * side + x]) continue;
      expected[y * side + x] = 0;
      open.push(x - 1, y, x + 1, y, x, y - 1, x, y + 1);
    }
    assert.deepEqual([mask, white], [expected, 0xffff]);
  }
});

test("the game hands a sprite's mask to its host", () => {
  const card = new MemoryCard({ "red.gb": red.rom });
  const handheld = new Handheld(compiled("guarded/tallgrass"), COLOUR_PANEL, { pack: red.pack, card, clock: () => 0 });
  handheld.boot();
  while (handheld.tick() === 0);
  const [logo, { mask, pixels }] = [0, -1].map((at) => handheld.screen.pictures.at(at));
  assert.deepEqual([logo.mask, mask.length, mask.some(Boolean)], [undefined, pixels.length / 2, true]);
});

test("every renderer draws colour 0 within the mask, and nowhere else", () => {
  const { large } = JSON.parse(readFileSync(rootPath("build/font.json"), "utf8"));
  const screenOn = ({ columns, rows }, width, height) => {
    const leftHalf = new Uint8Array((width * height) / 8).fill(width === 8 ? 0xf0 : 0xcc);
    const box = { column: 0, row: 0, columns: 1, rows: 1, width, height, mirrored: false };
    const picture = { ...box, palette: [0xffff, 0, 0, 0], pixels: new Uint8Array(2 * leftHalf.length), mask: leftHalf };
    return { cells: Buffer.alloc(2 * columns * rows, Uint8Array.of(0x20, 0x01)), pictures: [picture] };
  };
  const sketch = (rgba) => Array.from({ length: 9 }, (_, x) => (rgba[4 * x] > 200 ? "#" : ".")).join("");
  const onDevice = (panel, screen) => sketch(PNG.sync.read(renderPng(dumpScreen({ panel, screen }))).data);
  const screen = screenOn(COLOUR_PANEL, 8, 16);
  assert.equal(onDevice(COLOUR_PANEL, screen), "####.....");
  assert.equal(sketch(paintPage(screen, large)), "####.....");
  assert.ok(paintTerminal(screen, COLOUR_PANEL, true)[0].startsWith("\x1b[38;2;248;252;248;48;2;20;28;44m▌"));
  assert.equal(onDevice(MONOCHROME_PANEL, screenOn(MONOCHROME_PANEL, 4, 8)), "..##.....");
});
