// Body plans after one kind of animal each.
import { faced, type Plan } from "./plan.ts";
import { accent, limb, line, merge, oval, pair, place, polygon, times } from "./shapes.ts";
import { onFourLegs } from "./walkers.ts";

export const ANIMALS: Record<string, Plan> = {
  weasel: onFourLegs([5, -8, 15, 5.5], [-11, -21, 8], 2),
  sauropod: onFourLegs([5, -12, 14, 9], [-13, -34, 7], 3.4),
  "guard-dog": onFourLegs([4, -14, 13, 9], [-8, -25, 10.5], 3.3),
  elephant: {
    ...faced(
      [
        [-5, 8].map((x) => limb(x, -12, 3.4, x, -4, 3.2)),
        merge(
          oval(5, -19, 14, 12),
          [1, 14].map((x) => limb(x, -14, 4, x, -3, 3.6)),
        ),
      ],
      [-11, -25, 8],
      [5, -19, 14, 12],
    ),
    limbs: [
      merge(oval(-11, -25, 9.5), limb(-16, -22, 4, -20, -13, 2.8, -19, -6, 2.2, -15, -5, 1.8)),
      oval(0, -25, 6, 9.5, 10),
    ],
  },
  seabird: {
    body: [
      accent(polygon(12, -5, 22, -12, 20, -4, 23, 2)),
      merge(limb(-3, -30, 3.5, 1, -20, 5, 0, -10, 7.5, 7, -3, 4, 15, -4, 2)),
    ],
    heads: [[-4, -33, 7]],
    trunk: [0, -12, 8, 10],
    back: [1, -17, 12],
  },
  giraffe: {
    body: [
      [-4, 8].map((x) => limb(x, -16, 1.8, x - 1, -2, 1.4)),
      merge(
        oval(4, -17, 10, 6, 10),
        limb(-2, -19, 4, -6, -36, 2.6),
        [0, 12].map((x) => limb(x, -16, 2, x + 1, -1, 1.5)),
      ),
    ],
    heads: [[-7, -38, 6]],
    trunk: [2, -21, 11, 12],
    tail: [13, -16, 8, 8, 40],
  },
  tyrant: {
    body: [
      limb(-1, -14, 4, -4, -7, 2.6, -2, -2, 2.4, -8, -2, 2),
      merge(oval(2, -19, 11, 12, -25), limb(6, -15, 8, 16, -11, 4.5, 23, -18, 1)),
    ],
    limbs: [limb(5, -14, 5.5, 3, -7, 3.2, 6, -2, 2.6, 0, -2, 2.2), limb(-5, -22, 2, -11, -20, 1.6, -13, -17, 1.3)],
    heads: [[-5, -34, 9]],
    trunk: [4, -19, 13, 12],
    back: [8, -23, 11, 11, 30],
  },
  frog: {
    body: [pair(oval(13, -9, 5.5, 9, 25), oval(16, -1.5, 6, 2)), oval(0, -12, 12, 11)],
    limbs: pair(limb(8, -14, 2.2, 8, -7, 2, 6, -1.5, 2.2)),
    heads: [[0, -24, 12, 9.5]],
    trunk: [1, -10, 10, 10],
  },
  owl: {
    body: [accent(limb(-17, 0, 1.8, 0, -1, 2, 17, 1, 1.4)), oval(0, -14, 11.5, 13)],
    heads: [[0, -28, 11, 9.5]],
    trunk: [0, -13, 11.5, 12],
  },
  beetle: {
    body: [
      times(3, (leg) => limb(7 * leg - 3, -7, 1.4, 9 * leg - 6, -3, 1.3, 9 * leg - 7, 0, 1.1)),
      oval(4, -14, 14, 10.5),
    ],
    limbs: line(-4, -21, 6, -17, 17, -11),
    heads: [[-10, -11, 8]],
    trunk: [4, -14, 14, 10.5],
  },
  spider: {
    body: [
      pair(
        times(3, (leg) =>
          limb(4, -10, 1.4, 17 - 2 * leg, 6 * leg - 21, 1.3, 22 - 4.5 * leg, 5 * leg - 9 + Number(leg === 1), 1),
        ),
        limb(4, -14, 1.4, 13, -27, 1.3, 20, -24, 1),
      ),
      oval(0, -21, 9.5, 10),
    ],
    heads: [[0, -9, 8]],
    trunk: [0, -22, 9.5, 9],
    back: [0, -19, 12],
  },
  dragonfly: {
    body: [
      accent(pair(oval(13, 2, 11, 3.4, 18), oval(13, -6, 12, 3.8, -14))),
      merge(oval(0, -2, 4.5, 7), limb(0, 2, 2.8, 1, 14, 2.2, 6, 23, 1.6)),
      times(3, (ring) => line(-2, 7 + 4 * ring, 3, 7 + 4 * ring)),
    ],
    heads: [[0, -13, 7.5]],
    trunk: [0, -2, 4.5, 7],
  },
  slug: {
    body: merge(limb(-9, -15, 6, -7, -7, 7, 5, -6, 6.5, 19, -2, 1.6), oval(0, -1.5, 17, 2)),
    heads: [[-9, -18, 8]],
    trunk: [2, -7, 16, 7],
    back: [5, -12, 10],
  },
  octopus: faced(
    [
      accent(pair(limb(5, 5, 3, 15, 4, 2.6, 20, -3, 2, 17, -8, 1.3), limb(1, 8, 3, 3, 17, 2.2, 7, 20, 1.3))),
      merge(oval(0, -9, 12.5, 13), oval(0, 3, 9, 6), pair(limb(5, 6, 3.2, 10, 14, 2.6, 17, 16, 2, 20, 11, 1.3))),
    ],
    [1, -3, 10],
    [0, -13, 12, 9],
  ),
  ray: faced(
    [
      limb(0, 8, 2, 2, 17, 1.3, 10, 22, 0.8),
      accent(pair(limb(4, -8, 2.2, 6, -14, 1.8, 4, -17, 1.2))),
      merge(oval(0, 0, 10, 11), place([0, 0, 1], pair(polygon(3, -10, 14, -9, 24, -13, 20, -1, 11, 6, 3, 11)))),
    ],
    [1.5, -1, 10],
    [0, -3, 22, 9],
  ),
};
