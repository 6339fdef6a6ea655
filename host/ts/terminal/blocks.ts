// The block character, and its two colours, that best stand for a cell's pixels.
import { CELL_HEIGHT, CELL_WIDTH } from "../picture-pixels.ts";

export interface Cell {
  character: string;
  foreground: number;
  background: number;
}

/** Whether a character inks a place, given in eighths of the cell from its top left. */
type Shape = (across: number, down: number) => boolean;

/** With their opposites, which only swap the colours, these are all the block elements that every font has. */
const SHAPES: [string, Shape][] = [
  [" ", () => false],
  ...[..."▁▂▃▄▅▆▇"].map((character, at): [string, Shape] => [character, (_, down) => 7 - down <= at]),
  ...[..."▏▎▍▌▋▊▉"].map((character, at): [string, Shape] => [character, (across) => across <= at]),
  ...[..."▘▝▖▗"].map((character, at): [string, Shape] => [
    character,
    (across, down) => (across >> 2) + 2 * (down >> 2) === at,
  ]),
  ["▚", (across, down) => across >> 2 === down >> 2],
];

const BLOCKS: { character: string; inked: number[] }[] = SHAPES.map(([character, inks]) => ({
  character,
  inked: Array.from({ length: CELL_WIDTH * CELL_HEIGHT }, (_, at) =>
    Number(inks(at % CELL_WIDTH, Math.floor((8 * at) / CELL_WIDTH / CELL_HEIGHT))),
  ),
}));

class Sum {
  private red = 0;
  private green = 0;
  private blue = 0;
  private count = 0;

  add(colour: number): void {
    this.red += colour >> 16;
    this.green += (colour >> 8) & 0xff;
    this.blue += colour & 0xff;
    this.count++;
  }

  get mean(): number {
    return ((this.red / this.count) << 16) | ((this.green / this.count) << 8) | (this.blue / this.count);
  }

  /** The part of the pixels' squares that their mean accounts for: the more, the less is left as error. */
  get explained(): number {
    return this.count && (this.red ** 2 + this.green ** 2 + this.blue ** 2) / this.count;
  }
}

/** `pixels` are a cell's colours, row by row. */
export function likestBlock(pixels: number[]): Cell {
  const fits = BLOCKS.map(({ character, inked }) => {
    const [ground, ink] = [new Sum(), new Sum()];
    for (let at = 0; at < pixels.length; at++) (inked[at] ? ink : ground).add(pixels[at]);
    return { character, foreground: ink.mean, background: ground.mean, score: ground.explained + ink.explained };
  });
  return fits.reduce((best, fit) => (fit.score > best.score ? fit : best));
}
