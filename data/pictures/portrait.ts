import { blend, brightness, COLOURS, SHINY_COATS } from "./colours.ts";
import { CREATURES } from "./creatures.ts";
import { figure, lookUp } from "./figure.ts";
import { JOHTO_CREATURES } from "./johto.ts";
import { paint } from "./painter.ts";
import { Tone } from "./shapes.ts";

export const LARGE_SIDE = 48;
export const SMALL_SIDE = 24;

const DEEPEST_INK = 0x100818;
const LINES: Record<string, string> = { ...CREATURES, ...JOHTO_CREATURES };

export interface Portrait {
  /** 0xRRGGBB for ink, coat and accent. */
  colours: number[];
  shinyColours: number[];
  large: Uint8Array;
  small: Uint8Array;
}

function inked(coat: number, accent: number): number[] {
  return [blend(coat, DEEPEST_INK, 0.74), coat, accent];
}

/** Paints a species, or "egg", from its line in creatures.ts or johto.ts. */
export function portrait(id: string): Portrait {
  const [sizeWord, colourWords, plan, ...parts] = lookUp(LINES, id, "creature").split(" ");
  const [coat, accent] = colourWords.split("/").map((name) => lookUp(COLOURS, name, "colour"));
  const shinyCoat = COLOURS[lookUp(SHINY_COATS, colourWords.split("/")[0], "shiny coat")];
  const shapes = figure(plan, parts);
  const size = Number(sizeWord);
  const light = brightness(accent) > brightness(coat) ? Tone.Accent : Tone.Coat;
  // The small panel has too few pixels to spend on showing that a creature is little.
  const smallSize = SMALL_SIDE - (LARGE_SIDE - size) / 4;
  return {
    colours: inked(coat, accent),
    shinyColours: inked(shinyCoat, shinyCoat === accent ? coat : accent),
    large: paint(shapes, { side: LARGE_SIDE, size, plain: false, light }),
    small: paint(shapes, { side: SMALL_SIDE, size: smallSize, plain: true, light }),
  };
}
