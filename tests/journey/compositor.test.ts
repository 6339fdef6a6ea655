import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { PNG } from "pngjs";
import { paint } from "../../boards/web/page/paint.ts";
import { renderPng } from "../../host/ts/drivers/driver.ts";
import { dumpScreen } from "../../host/ts/drivers/v8.ts";
import * as layout from "../../host/ts/generated/compositor.ts";
import { COLOUR_PANEL } from "../../host/ts/handheld.ts";
import { Compositor } from "../../host/ts/tiles.ts";
import { compiled, rootPath } from "../support/files.ts";
import { fuzzRounds } from "../support/fuzz.ts";
import { seeded } from "../support/random.ts";

const { GROUND_AT, GROUND_PALETTES_AT, GROUND_TILES_AT, SPRITE_PALETTES_AT, SPRITE_TILES_AT, SPRITES_AT } = layout;

/** Noise, but with most sprites on or just off the panel. */
function randomLayer(random) {
  const layer = Buffer.from(random.bytes(layout.TILE_LAYER_BYTES));
  for (let sprite = 0; sprite < layout.LAYER_SPRITE_LIMIT; sprite++) {
    if (random.chance(0.1)) continue;
    layer.writeInt16LE(random.below(340) - 10, SPRITES_AT + 8 * sprite);
    layer.writeInt16LE(random.below(260) - 10, SPRITES_AT + 8 * sprite + 2);
  }
  if (random.chance(0.5)) layer.writeUInt32LE(random.below(192), 4);
  return layer;
}

/** What docs/formats.md says, a pixel at a time. */
function expectedPixels(layer) {
  const index = (tile, x, y) =>
    [0, 1].reduce((sum, plane) => sum + (((layer[tile + 2 * y + plane] >> (7 - x)) & 1) << plane), 0);
  const colour = (at) => {
    const [red, green, blue] = [0, 5, 10].map((shift) => (layer.readUInt16LE(at) >> shift) & 31);
    return (red << 11) | ((2 * green + (green >> 4)) << 5) | blue;
  };
  const ground = (left, top) => {
    const [x, y] = [(left + layer.readUInt16LE(0)) % 512, (top + layer.readUInt16LE(2)) % 512];
    const entry = layer.readUInt16LE(GROUND_AT + 2 * (64 * (y >> 3) + (x >> 3)));
    return [(entry >> 10) & 31, index(GROUND_TILES_AT + 16 * (entry & 1023), x % 8, y % 8)];
  };
  const pixels = new Uint16Array(320 * 240).map((_, at) => {
    const [palette, shade] = ground(at % 320, Math.floor(at / 320));
    return colour(GROUND_PALETTES_AT + 8 * palette + 2 * shade);
  });
  for (let sprite = Math.min(layer.readUInt32LE(4), 192) - 1; sprite >= 0; sprite--) {
    const [left, top, tile, look] = [0, 2, 4, 6].map((field) => layer.readInt16LE(SPRITES_AT + 8 * sprite + field));
    for (let at = 0; at < 64; at++) {
      const [across, down] = [at % 8, at >> 3];
      const [x, y] = [left + across, top + down];
      const shade = index(
        SPRITE_TILES_AT + 16 * (tile & 511),
        look & 0x20 ? 7 - across : across,
        look & 0x40 ? 7 - down : down,
      );
      if (x < 0 || x >= 320 || y < 0 || y >= 240 || shade === 0 || (look & 0x80 && ground(x, y)[1] !== 0)) continue;
      pixels[320 * y + x] = colour(SPRITE_PALETTES_AT + 8 * (look & 7) + 2 * shade);
    }
  }
  return pixels;
}

describe("the compositor", () => {
  const compositor = new Compositor(compiled("compositor"));

  it("makes the documented picture of any bytes at all", () => {
    for (const random of fuzzRounds(6)) {
      const layer = randomLayer(random);
      assert.ok(Buffer.from(compositor.pixelsOf(layer).buffer).equals(Buffer.from(expectedPixels(layer).buffer)));
    }
  });

  it("gives a C board and the page the same pixels, through clear cells only", () => {
    const random = seeded(1);
    const { large } = JSON.parse(readFileSync(rootPath("build/font.json"), "utf8"));
    const cells = Uint16Array.from({ length: 600 }, () => random.pick([0, 0, 0, 0x0041, 0x1000, 0x1241]));
    const screen = { cells: new Uint8Array(cells.buffer), pictures: [], tiles: randomLayer(random) };
    const translated = PNG.sync.read(renderPng(dumpScreen({ panel: COLOUR_PANEL, screen }))).data;
    assert.ok(translated.equals(Buffer.from(paint(screen, large, compositor.pixelsOf(screen.tiles)).buffer)));
    assert.ok(!translated.equals(Buffer.from(paint(screen, large).buffer)));
  });

  it("names just the cells whose pixels have changed", () => {
    const { exports } = new WebAssembly.Instance(compiled("compositor"));
    const layer = Buffer.from(exports.memory.buffer, exports.layer(), layout.TILE_LAYER_BYTES);
    const changedCells = () => {
      exports.prepare();
      const rows = Array.from({ length: 15 }, (_, row) => exports.compose(row) && exports.changes());
      return [...Array(600).keys()].filter((cell) => (rows[Math.floor(cell / 40)] >> BigInt(cell % 40)) & 1n);
    };
    const random = seeded(2);
    layer.set(randomLayer(random));
    changedCells();
    for (let round = 0; round < 12; round++) {
      const before = compositor.pixelsOf(layer);
      for (let flips = 0; flips < 10 * round; flips++)
        layer[SPRITES_AT + random.below(layer.length - SPRITES_AT)] ^= 1 << random.below(8);
      const cells = new Set();
      compositor.pixelsOf(layer).forEach((pixel, at) => {
        if (pixel !== before[at]) cells.add(40 * Math.floor(at / (320 * 16)) + ((at % 320) >> 3));
      });
      assert.deepEqual(
        changedCells(),
        [...cells].sort((a, b) => a - b),
      );
    }
  });
});
