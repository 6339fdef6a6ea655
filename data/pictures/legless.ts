// Body plans that swim, slither, float or stay put.
import { faced, type Plan } from "./plan.ts";
import { accent, type Frame, fan, limb, line, merge, oval, pair, place, polygon, star, times } from "./shapes.ts";

function cluster(...heads: Frame[]): Plan {
  return { body: [], heads, trunk: heads[0] };
}

function burrowers(...heads: Frame[]): Plan {
  const bodies = heads.map(([x, y, radius]) => limb(x, y, radius, x, -radius, radius * 1.05));
  const earth = accent(times(5, (clod) => oval(8 * clod - 16, -2 - (clod % 2), 5.5, 3.5)));
  return { body: bodies, limbs: earth, heads, trunk: heads[0] };
}

const ROCKS: Frame[] = [
  [21, -19, 3],
  [20, -12, 4],
  [16, -6, 5],
  [7, -5, 5.5],
  [-2, -7, 6],
  [-3, -16, 6],
  [3, -23, 6],
  [3, -31, 5.5],
];

export const LEGLESS: Record<string, Plan> = {
  orb: faced(oval(0, 0, 12), [0, 0, 12]),
  pebble: faced(
    [
      accent(fan(3, -35, 45, polygon(-3, -7, -3, -14, 0, -18, 3, -14, 3, -7))),
      polygon(-13, 3, -10, -7, -1, -10, 10, -7, 14, 2, 9, 10, -8, 10),
    ],
    [0, 0, 10],
  ),
  horseshoe: faced(
    [
      accent(times(4, (leg) => limb(6 * leg - 9, 2, 1.8, 7 * leg - 11, 8, 1.3))),
      merge(oval(0, -4, 12, 9), oval(0, 2, 16, 3.5)),
    ],
    [-2, -4, 9],
    [0, -3, 14, 9],
  ),
  twins: cluster([11, -12, 8], [-5, 0, 12]),
  trio: cluster([0, -17, 8], [11, 0, 8], [-11, 0, 8]),
  clutch: cluster(
    [0, -21, 6, 7.5],
    [7, -11, 6, 7.5],
    [-7, -11, 6, 7.5],
    [14, 0, 6, 7.5],
    [-14, 0, 6, 7.5],
    [0, 1, 6, 7.5],
  ),
  burrower: burrowers([0, -17, 11]),
  burrowers: burrowers([0, -28, 8], [11, -17, 8], [-11, -14, 8]),
  slime: faced(
    merge(oval(0, -13, 11, 12), oval(0, -4, 18, 4), limb(8, -8, 5, 15, -13, 3, 17, -19, 2.8), oval(-11, -7, 5)),
    [0, -14, 10],
    [0, -10, 17, 13],
  ),
  heap: faced(
    merge(
      oval(-2, -21, 12, 11),
      oval(0, -10, 17, 10),
      oval(0, -3, 22, 3.5),
      pair(limb(12, -13, 5, 19, -19, 3.5, 19, -27, 4)),
    ),
    [-2, -20, 11],
    [0, -12, 20, 17],
  ),
  jelly: faced(merge(fan(5, -100, 100, oval(0, -8, 5.5, 6)), oval(0, 3, 14, 7)), [0, -1, 10], [0, 0, 14, 12]),
  wisp: {
    ...faced(merge(oval(0, 0, 12, 11), limb(2, 4, 8, 5, 14, 5, 12, 19, 2.5, 19, 15, 0.6)), [0, 0, 11]),
    limbs: [oval(-17, 10, 3.5), oval(19, 3, 3.5)],
    hands: [
      [-17, 10, 4],
      [19, 3, -4, 4],
    ],
  },
  medusa: faced(
    [
      accent(
        times(4, (arm) =>
          place(
            [6 * arm - 9, 0, arm < 2 ? -1 : 1, 1],
            limb(0, 0, 2, 1.5, 8, 1.7, 0, 14, 1.5, 3, 19 - (arm % 3 ? 0 : 3), 1),
          ),
        ),
      ),
      merge(oval(0, -6, 12, 11), oval(0, 1, 14.5, 3.5)),
    ],
    [1, -4, 10],
    [0, -6, 12, 11],
  ),
  starfish: faced(merge(fan(5, 0, 288, limb(0, 0, 8, 0, -17, 2))), [1, 0, 8], [0, 0, 14]),
  clam: {
    ...faced(
      [merge(fan(5, -60, 60, limb(0, 0, 5, 0, -16, 4.5))), fan(4, -45, 45, line(0, -10, 0, -19))],
      [1, -2, 8],
      [0, -8, 16, 12],
    ),
    limbs: [accent(oval(0, -1, 11, 8)), merge(oval(0, 7.5, 17, 4), oval(0, 9.5, 11, 4))],
    back: [0, -13, 14],
  },
  snail: {
    body: [
      times(4, (arm) => limb(4 * arm - 12, -7, 2.2, 6 * arm - 15, -2, 1.8, 6 * arm - 19, -1, 1.2)),
      accent(oval(5, -17, 14)),
      line(
        ...times(26, (step) => [6 + step * 0.42 * Math.cos(step / 2), -18 + step * 0.42 * Math.sin(step / 2)]).flat(),
      ),
    ],
    heads: [[-9, -11, 8]],
    trunk: [5, -17, 14],
    back: [5, -24, 13],
  },
  fish: {
    ...faced(oval(0, 0, 14, 10.5), [-5, -1, 8], [0, 0, 14, 10.5]),
    limbs: accent(oval(5, 6, 5, 2.6, 35)),
    back: [1, -8, 9],
    tail: [11, 0, 10],
  },
  seal: {
    body: merge(limb(-6, -16, 7, -3, -8, 8, 8, -5, 5, 16, -9, 2.5), oval(-12, -2, 5.5, 2.2, -15)),
    limbs: oval(1, -3, 5.5, 2.4, 30),
    heads: [[-7, -21, 9]],
    trunk: [-1, -9, 10, 8],
    tail: [15, -9, 7, 7, -55],
  },
  seahorse: {
    body: limb(0, -28, 4, -1, -18, 7, 3, -9, 4, 3, -2, 2.5, -3, 0, 2, -6, -4, 1.6, -3, -6, 1.2),
    heads: [[-1, -31, 8.5]],
    trunk: [-2, -18, 7, 8],
    back: [4, -18, 8, 8, 80],
  },
  plesiosaur: {
    body: merge(
      oval(4, -8, 16, 7),
      limb(-7, -9, 6, -10, -19, 3.8, -10, -30, 3.5),
      polygon(17, -11, 26, -12, 18, -4),
      oval(-13, -3, 7, 2.6, -20),
    ),
    limbs: oval(5, -2, 7, 2.6, 20),
    heads: [[-11, -32, 7.5]],
    trunk: [2, -8, 16, 7],
    back: [7, -13, 11],
  },
  coil: {
    body: [
      limb(10, -5, 3, 17, -9, 2.4, 18, -17, 1),
      oval(0, -4, 14, 4.5),
      merge(oval(0, -10, 10.5, 4), limb(2, -11, 4, 3, -18, 3.8, -3, -26, 3.8)),
    ],
    heads: [[-4, -28, 8]],
    trunk: [1, -14, 10, 10],
    tail: [18, -16, 6],
  },
  serpent: {
    body: limb(-8, -30, 4.5, -4, -21, 5, -9, -11, 5.5, -3, -4, 5, 6, -8, 4.3, 12, -14, 3.5, 18, -11, 2.6, 22, -17, 1.2),
    heads: [[-9, -32, 8.5]],
    trunk: [0, -12, 16, 12],
    back: [9, -14, 8],
    tail: [21, -15, 7, 7, -60],
  },
  boulders: {
    body: ROCKS.map(([x, y, radius], index) => place([x, y, radius * 1.1, radius * 1.1, 25 * index], star(3, 1))),
    heads: [[-8, -35, 8.5]],
    trunk: [0, 0, 1],
  },
  grub: {
    body: [
      oval(20, -8, 3.8),
      accent(oval(15, -5, 4.8)),
      oval(8, -5.5, 5.5),
      accent(oval(1, -6, 6)),
      oval(-4, -11, 6.2),
    ],
    heads: [[-6, -21, 9]],
    trunk: [-4, -11, 6],
    tail: [21, -10, 6],
  },
  chrysalis: faced(
    [accent(oval(4, -19, 6, 2.5, -25)), limb(0, -15, 3, -2, -4, 10, 0, 8, 7.5, 11, 15, 1.5)],
    [-1, -4, 8],
    [0, 6, 10, 9],
  ),
  cocoon: faced(merge(oval(0, 0, 10, 17), polygon(-6, 12, 6, 12, 0, 21)), [1, -7, 8], [0, 8, 10, 9]),
  sprout: {
    body: [
      accent(pair(oval(8, -12, 7, 3, -25))),
      merge(limb(0, -24, 1.6, 2, -14, 1.6, 0, -6, 1.8), pair(limb(0, -6, 1.6, 4, -3, 1.4, 7, -1, 1.3))),
    ],
    heads: [[-1, -28, 9]],
    trunk: [0, -12, 3, 9],
  },
  pitcher: {
    ...faced(
      [accent(pair(oval(15, 3, 8, 3.5, 30))), merge(limb(0, -9, 8, 0, 5, 12), oval(0, -13, 12, 4))],
      [1, 2, 10],
      [0, 2, 12, 15],
    ),
    limbs: accent(oval(0, -14, 8.5, 2)),
    back: [0, -15, 11],
  },
  palm: {
    body: merge(limb(0, -26, 5, 0, -9, 7.5), pair(limb(3, -7, 4, 7, -2.5, 3))),
    heads: [
      [0, -33, 6.5],
      [10, -25, 6.5],
      [-10, -25, 6.5],
    ],
    trunk: [0, -11, 8, 9],
    back: [0, -32, 15],
  },
  facets: {
    body: [
      accent(polygon(10, -14, 22, -27, 19, -9)),
      polygon(-11, -11, -3, -20, 12, -17, 18, -9, 9, -3, -6, -3),
      accent(
        polygon(-3, -13, 12, -12, 4, -5),
        polygon(-12, 1, -5, -5, 0, 1),
        polygon(4, 1, 9, -4, 15, 1),
        polygon(-13, -30, -25, -22, -12, -20),
      ),
      polygon(-15, -31, -7, -37, 2, -31, 2, -22, -6, -17, -15, -22),
    ],
    heads: [[-6, -27, 8]],
    headless: true,
    trunk: [3, -11, 14, 8],
  },
};
