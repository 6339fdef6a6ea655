// Body plans after plants and things.
import { faced, type Plan } from "./plan.ts";
import {
  accent,
  type Frame,
  fan,
  limb,
  line,
  marking,
  merge,
  oval,
  pair,
  place,
  polygon,
  Tone,
  times,
} from "./shapes.ts";

const EGG = merge(oval(0, 0, 11, 11), oval(0, -4, 9.6, 13));

const LINKS: Frame[] = [
  [21, -20, 4.5],
  [19, -12, 6],
  [11, -6, 7],
  [0, -6, 7.5],
  [-8, -11, 7.5],
  [-2, -19, 7.5],
  [4, -27, 7.5],
];

export const OBJECTS: Record<string, Plan> = {
  eggshell: faced(EGG, [0, -2, 11, 13]),
  hatchling: {
    body: [
      pair(oval(9, -13, 4.5, 2.4, -35)),
      accent(merge(oval(0, -5, 10, 6), polygon(-10, -5, -11, -14, -5, -9, 0, -13, 5, -9, 11, -14, 10, -5))),
    ],
    heads: [[0, -20, 8.5]],
    trunk: [0, -6, 10, 6],
  },
  seed: faced(
    [merge(oval(0, 0, 10, 9), polygon(-9, 4, 9, 4, 0, 19)), pair(line(4, 7, 2, 12))],
    [1, -1, 9],
    [0, 3, 10, 12],
  ),
  cone: faced(
    [
      accent(limb(0, -12, 1.5, 2, -18, 1.2)),
      [1, 2, 3].map((count) =>
        accent(times(count, (at) => oval(7.5 * at - 3.75 * (count - 1), 22 - 5.5 * count, 4.6))),
      ),
      accent(pair(oval(10, -1, 4.6))),
      oval(0, -5, 11.5, 8.5),
    ],
    [1, -5, 9],
  ),
  tree: faced(
    [
      accent(merge(fan(5, -80, 80, oval(0, -12, 8)), oval(0, -4, 12, 6))),
      merge(
        limb(0, -3, 7.5, 0, 12, 6.5, 0, 20, 7),
        pair(limb(4, 21, 3, 12, 25, 1.8), limb(5, 10, 2.2, 13, 9, 1.8, 17, 3, 1.4)),
      ),
    ],
    [1, 2, 8],
    [0, 15, 7, 9],
  ),
  coral: faced(
    merge(
      oval(0, 0, 12, 9),
      oval(0, 8, 15, 3),
      limb(0, -5, 3.5, 1, -16, 2.6, -3, -24, 2.2),
      limb(1, -16, 2.2, 6, -22, 2),
      pair(limb(7, -2, 3.5, 14, -9, 2.6, 13, -18, 2.2), limb(14, -8, 2.2, 20, -11, 2)),
    ),
    [1, 0, 9],
    [0, -8, 19, 16],
  ),
  lantern: faced(
    [
      accent(limb(-5, -12, 1, -4, -19, 1, 4, -19, 1, 5, -12, 1), polygon(-1.5, 11, 1.5, 11, 3.5, 20, -3.5, 20)),
      accent(polygon(-7, -13, 7, -13, 7, 13, -7, 13)),
      oval(0, 0, 13, 10.5),
      pair(line(7, -8, 10, -3, 10, 3, 7, 8)),
    ],
    [1, 0, 9],
  ),
  jar: {
    body: [
      limb(0, -15, 3, -3, -23, 2.6, -6, -28, 3),
      pair(limb(8, -5, 2.4, 14, -4, 2.2, 17, -1, 2)),
      accent(merge(oval(0, -9, 12, 9), polygon(-6, -14, -8, -20, 8, -20, 6, -14))),
      marking(Tone.Coat, polygon(-13, -11, 13, -11, 13, -8, -13, -8)),
    ],
    heads: [[-7, -29, 7]],
    trunk: [0, -9, 12, 9],
  },
  fort: faced(
    [
      line(0, -12, 0, -27),
      accent(polygon(0, -27, 10, -23.5, 0, -20), pair(limb(10, 3, 3, 20, 1, 2.6))),
      merge(
        polygon(-11, -8, 11, -8, 14, 17, -14, 17),
        polygon(-14, -12, 14, -12, 14, -6, -14, -6),
        [-14, -3, 8].map((x) => polygon(x, -17, x + 6, -17, x + 6, -10, x, -10)),
      ),
      marking(Tone.Accent, oval(0, 17, 5.5, 10)),
      line(-13, -6, 13, -6),
    ],
    [1.5, 1, 11],
  ),
  rune: faced(
    [
      accent(oval(0, 24, 3.6)),
      limb(-12, -8, 2.6, -8, -17, 3, 4, -19, 3.2, 12, -11, 3.2, 8, -1, 3, 0, 6, 3, 0, 15, 2.6),
      oval(1, 0, 8.5),
    ],
    [1.5, 0, 8],
  ),
  chain: {
    body: [
      accent(polygon(17, -22, 21, -35, 25, -22)),
      LINKS.map(([x, y, radius]) => [oval(x, y, radius), marking(Tone.Accent, oval(x, y, radius * 0.45))]),
    ],
    heads: [[-5, -33, 9]],
    trunk: [0, 0, 1],
  },
  totem: {
    body: merge(polygon(-8, -30, 8, -30, 8, -2, -8, -2), polygon(-12, -4, 12, -4, 12, 0, -12, 0)),
    heads: [[0, -30, 8.5]],
    trunk: [0, -12, 9, 11],
    back: [0, -15, 13],
  },
  "roly-poly": {
    body: [pair(limb(8, -17, 2.6, 17, -22, 2.6)), place([0, -12, 1, 1, -12], oval(0, 0, 14, 12.5))],
    heads: [[-5, -30, 9]],
    trunk: [0, -11, 14, 11, -12],
  },
  "spinning-top": faced(
    [
      accent(limb(0, -10, 2, 0, -19, 2.4)),
      pair(line(12, 14, 17, 11), line(7, 20, 13, 18)),
      merge(oval(0, -3, 18, 9), polygon(-16, 1, 16, 1, 0, 22)),
    ],
    [1, -3, 10],
    [0, 11, 14, 9],
  ),
};
