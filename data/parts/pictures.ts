// Packs our own pictures. assembly/pictures/own.ts reads them.
import { constant, littleEndian, type Output } from "../output.ts";
import { rgb565 } from "../pictures/colours.ts";
import { LARGE_SIDE, portrait, SMALL_SIDE } from "../pictures/portrait.ts";
import { times } from "../pictures/shapes.ts";
import { species } from "../showdown.ts";

/** Four pixels a byte. Of every eight bytes, a byte of flags and then those that differ from the byte above them. */
function compress(pixels: Uint8Array, side: number): number[] {
  const bytes = times(pixels.length / 4, (at) =>
    pixels.subarray(4 * at, 4 * at + 4).reduce((sum, tone) => (sum << 2) | tone),
  );
  return times(bytes.length / 8, (group) => {
    const changed = times(8, (bit) => 8 * group + bit).filter((at) => bytes[at] !== (bytes[at - side / 4] ?? 0));
    return [changed.reduce((flags, at) => flags | (1 << (at % 8)), 0), ...changed.map((at) => bytes[at])];
  }).flat();
}

function palette(colours: number[]): number[] {
  return [0, ...colours].flatMap((colour) => littleEndian(rgb565(colour), 2));
}

/** Returns the offset of the directory: where each picture starts, and then where the last one ends. */
function packPictures(output: Output, pictures: Uint8Array[], side: number): number {
  const starts = pictures.map((pixels) => output.pack(compress(pixels, side)));
  return output.pack([...starts, output.pack([])].flatMap((offset) => littleEndian(offset, 4)));
}

export function generate(output: Output): void {
  const isFirst = output.generation === 1;
  const portraits = [...species.map(({ id }) => id), ...(isFirst ? [] : ["egg"])].map(portrait);
  const [small, large] = [portraits.map((one) => one.small), portraits.map((one) => one.large)];
  const palettes = portraits.map((one) => (isFirst ? [one.colours] : [one.colours, one.shinyColours]).flatMap(palette));
  const smallStart = output.pack([]);
  const smallDirectory = packPictures(output, small, SMALL_SIDE);
  const smallBytes = output.pack([]) - smallStart;
  output.forColourPanel(() => {
    const largeStart = output.pack([]);
    output.source(
      "pictures",
      constant("SMALL_PICTURES", smallDirectory),
      constant("LARGE_PICTURES", packPictures(output, large, LARGE_SIDE)),
      constant("PALETTES", output.pack(palettes.flat())),
      constant("PALETTE_STRIDE", palettes[0].length),
      constant("PICTURE_PACK_BYTES", smallBytes + output.pack([]) - largeStart),
      constant("LARGE_SIDE", LARGE_SIDE),
      constant("SMALL_SIDE", SMALL_SIDE),
    );
  });
}
