import compositorWasm from "#build/compositor.wasm";
import { GLYPHS, SYMBOLS } from "../../../data/display.ts";
import { LARGE_SHAPES, shapeRows } from "../../../data/symbol-shapes.ts";
import { byId, say } from "../../../host/ts/dom.ts";
import type { Screen } from "../../../host/ts/handheld.ts";
import { CELL_HEIGHT, CELL_WIDTH } from "../../../host/ts/picture-pixels.ts";
import { Compositor } from "../../../host/ts/tiles.ts";
import { paint, WIDTH } from "./paint.ts";

const BASELINE = 12;
const INKED = 100;

/** For a package that was built without Spleen: our own symbols, and letters from the browser's monospace font. */
function borrowedFont(): number[][] {
  const canvas = new OffscreenCanvas(CELL_WIDTH, CELL_HEIGHT);
  const cell = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  cell.font = "13px monospace";
  return GLYPHS.map((glyph) => {
    const symbol = Object.keys(SYMBOLS).find((name) => SYMBOLS[name] === glyph);
    if (symbol) return shapeRows(LARGE_SHAPES[symbol], CELL_HEIGHT);
    cell.clearRect(0, 0, CELL_WIDTH, CELL_HEIGHT);
    cell.fillText(glyph, 0, BASELINE, CELL_WIDTH);
    const alphas = cell.getImageData(0, 0, CELL_WIDTH, CELL_HEIGHT).data.filter((_, at) => at % 4 === 3);
    return Array.from({ length: CELL_HEIGHT }, (_, y) =>
      alphas.subarray(y * CELL_WIDTH, (y + 1) * CELL_WIDTH).reduce((row, alpha) => 2 * row + Number(alpha > INKED), 0),
    );
  });
}

const font: number[][] = DEVICE_FONT ?? borrowedFont();
const panel = byId<HTMLCanvasElement>("screen").getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
const compositor: Compositor = new Compositor(new WebAssembly.Module(compositorWasm));
let drawing = 0;

/** `text` is for screen readers. */
export function show(screen: Screen, text: string): void {
  say("screen-text", text);
  cancelAnimationFrame(drawing);
  drawing = requestAnimationFrame(() =>
    panel.putImageData(
      new ImageData(paint(screen, font, screen.tiles && compositor.pixelsOf(screen.tiles)), WIDTH),
      0,
      0,
    ),
  );
}
