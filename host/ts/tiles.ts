// The tile layer's pixels, from the same compositor that the C boards have.
import { type Exports, STRIP_HEIGHT, STRIP_LINE_BYTES, VIEW_HEIGHT, VIEW_WIDTH } from "./generated/compositor.ts";

export class Compositor {
  private readonly exports: Exports;

  /** Takes compositor.wasm. */
  constructor(module: WebAssembly.Module) {
    this.exports = new WebAssembly.Instance(module).exports as unknown as Exports;
  }

  /** The whole panel as RGB565, row by row. */
  pixelsOf(layer: Uint8Array): Uint16Array {
    const { buffer } = this.exports.memory;
    const [memory, pixels] = [new DataView(buffer), new Uint16Array(VIEW_WIDTH * VIEW_HEIGHT)];
    new Uint8Array(buffer).set(layer, this.exports.layer());
    this.exports.prepare();
    for (let row = 0, at = 0; at < pixels.length; row++) {
      const strip = this.exports.compose(row);
      for (let y = 0; y < STRIP_HEIGHT; y++)
        for (let x = 0; x < VIEW_WIDTH; x++) pixels[at++] = memory.getUint16(strip + y * STRIP_LINE_BYTES + 2 * x);
    }
    return pixels;
  }
}
