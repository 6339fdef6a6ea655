// Small pictures in four shades, from 0, the lightest, to 3.

export type Drawing = (x: number, y: number) => number;

/** Rows of `.`, `-`, `+` and `#`, from light to dark. It repeats beyond its edges. */
export function drawn(text: string): Drawing {
  const rows = text.trim().split(/\s+/);
  return (x, y) => ".-+#".indexOf(rows[y % rows.length][x % rows[0].length]);
}

/** The 16 bytes of the tile whose corner is here. */
export function tileOf(drawing: Drawing, left: number = 0, top: number = 0): number[] {
  return Array.from({ length: 16 }, (_, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, x) => 2 * bits + ((drawing(left + x, top + (at >> 1)) >> (at & 1)) & 1), 0),
  );
}

export const CORNERS: [number, number][] = [
  [0, 0],
  [8, 0],
  [0, 8],
  [8, 8],
];

/** The four tiles of a picture of 16x16. */
export const tilesOf = (drawing: Drawing): number[] => CORNERS.flatMap(([x, y]) => tileOf(drawing, x, y));

/** A lit and outlined ball, or undefined outside it. */
export function ball(x: number, y: number, middleX: number, middleY: number, radius: number): number | undefined {
  const distance = Math.hypot(x - middleX, y - middleY);
  if (distance > radius) return undefined;
  if (distance > radius - 1.1) return 3;
  const fromLight = Math.hypot(x - middleX + radius / 3, y - middleY + radius / 3) / radius;
  return fromLight + 0.12 * ((x + y) % 2) < 0.68 ? 1 : 2;
}

/** In the cartridge's compression, with no command but "these bytes". */
export function packed(bytes: number[]): number[] {
  const runs = Array.from({ length: Math.ceil(bytes.length / 32) }, (_, run) => bytes.slice(32 * run, 32 * run + 32));
  return [...runs.flatMap((run) => [run.length - 1, ...run]), 0xff];
}
