// Parts that few creatures have: what they wear and carry, and what surrounds them.
import { type Part, parts } from "./part.ts";
import {
  accent,
  type Drawing,
  fan,
  limb,
  line,
  marking,
  merge,
  oval,
  pair,
  place,
  polygon,
  stamp,
  star,
  Tone,
  times,
} from "./shapes.ts";

const BEHIND_HEAD: Record<string, Drawing> = {
  laurel: accent(pair(fan(3, 20, 90, oval(0.15, -1.3, 0.24, 0.5, -25)))),
  halo: accent(limb(0, -1.2, 0.1, -0.7, -1.42, 0.1, 0, -1.68, 0.1, 0.7, -1.42, 0.1, 0, -1.2, 0.1)),
  headdress: accent(fan(5, -64, 64, oval(0, -1.3, 0.24, 0.6))),
  "sun-rays": accent(fan(10, 0, 324, oval(0, -1.3, 0.3, 0.55))),
  "seed-head": fan(5, -80, 80, line(0, -1, 0, -1.6), accent(place([0, -1.8, 0.5], star(8, 0.7)))),
  moon: accent(limb(-0.2, -2.2, 0.03, -1.5, -1.5, 0.3, -1.9, -0.2, 0.45, -1.3, 1, 0.3, -0.2, 1.4, 0.03)),
  gills: accent(pair(fan(3, 35, 105, limb(0, -0.8, 0.12, 0, -1.35, 0.2, 0, -1.6, 0.1)))),
  prickles: accent(place([0, 0, 1.45], star(14, 0.66))),
  lure: [limb(0.3, -1, 0.12, 0, -2, 0.1, -1, -2.2, 0.1, -1.6, -1.7, 0.1), accent(oval(-1.7, -1.35, 0.48))],
  "ram-horns": accent(pair(limb(0.5, -0.7, 0.3, 1.25, -0.7, 0.3, 1.5, 0, 0.24, 1.1, 0.3, 0.12))),
  "branched-antlers": accent(
    pair(
      merge(
        limb(0.4, -0.7, 0.18, 1.1, -1.4, 0.17, 1.9, -1.7, 0.12),
        limb(0.8, -1.1, 0.15, 0.55, -2, 0.12),
        limb(1.3, -1.5, 0.15, 1.3, -2.3, 0.12),
      ),
    ),
  ),
  "forked-horn": accent(
    merge(
      limb(-0.3, -0.6, 0.4, -0.9, -1.7, 0.26, -0.7, -2.6, 0.2, -1.2, -3.2, 0.08),
      limb(-0.7, -2.6, 0.2, 0, -3.1, 0.08),
    ),
  ),
};

const ON_HEAD: Record<string, Drawing> = {
  "long-jaws": [
    limb(-0.3, 0.65, 0.28, -1.6, 0.9, 0.18),
    accent(times(3, (tooth) => place([-1.6 + 0.42 * tooth, 0.4, 1], polygon(-0.2, 0, 0.2, 0, 0, 0.4)))),
    limb(-0.6, 0.25, 0.24, -1.75, 0.15, 0.27),
  ],
  ivory: accent(limb(-0.1, 0.7, 0.2, -0.7, 1.15, 0.18, -1.6, 1, 0.05)),
  "owl-beak": accent(polygon(-0.36, 0.25, 0.04, 0.25, -0.16, 0.72)),
  "wide-mouth": line(-0.8, 0.3, -0.5, 0.5, 0.2, 0.5, 0.5, 0.3),
  underbite: stamp(-0.16, 0.5, ".#.....#. #o#...#o# #########", "###"),
  "boar-tusks": accent(place([-0.16, 0, 1], pair(limb(0.5, 0.65, 0.16, 0.95, 0.55, 0.15, 1.15, 0, 0.04)))),
  forelock: accent(merge(times(3, (lock) => oval(0.45 * lock - 0.45, lock === 1 ? -0.95 : -0.8, 0.36)))),
  collar: accent(limb(-0.6, 1, 0.15, 0.1, 1.08, 0.16, 0.85, 0.75, 0.15)),
  cowbell: accent(polygon(-0.3, 0.9, 0.1, 0.9, 0.25, 1.4, -0.45, 1.4)),
  "bow-tie": accent(place([-0.1, 1.1, 1], pair(polygon(0, 0, 0.55, -0.28, 0.55, 0.3)))),
  beret: accent(merge(oval(0.15, -0.85, 0.95, 0.36, 12), limb(0.2, -1.1, 0.1, 0.3, -1.4, 0.08))),
  headband: accent(
    merge(limb(-0.9, -0.5, 0.13, 0.95, -0.5, 0.13, 1.6, -0.9, 0.14), limb(1, -0.5, 0.1, 1.6, -0.25, 0.14)),
  ),
};

const TAILS: Record<string, Drawing> = {
  "leaf-tail": [accent(oval(0.6, -0.55, 0.4, 0.85, 40)), line(0.1, 0, 0.9, -0.95)],
  "hand-tail": [
    limb(0, 0, 0.14, 0.8, -0.3, 0.13, 0.9, -1.4, 0.13),
    accent(place([0.9, -1.6, 1], merge(oval(0, 0, 0.3), fan(4, -70, 50, limb(0, 0, 0.11, 0, -0.6, 0.1))))),
  ],
};

const BEHIND_BACK: Record<string, Drawing> = {
  blast: accent(place([0, -0.2, 1.9], star(9, 0.6))),
  "cross-wings": accent(pair(polygon(0.1, 0.3, 1.6, 0.9, 1.5, 1.6, 1.1, 1.3, 0.8, 1.6, 0.2, 1))),
  "wing-cases": pair(oval(0.85, 0.5, 0.5, 0.8, -35), marking(Tone.Ink, oval(0.95, 0.35, 0.16), oval(1.1, 0.85, 0.16))),
  "tiny-wings": accent(fan(2, 50, 5, oval(0, -0.6, 0.25, 0.6))),
  "fan-tail": accent(fan(6, 115, 245, oval(0, -1.1, 0.22, 0.65))),
  "scorpion-tail": [
    limb(0.3, 0.2, 0.26, 0.75, -0.7, 0.22, 0.45, -1.5, 0.2, -0.1, -1.6, 0.2),
    accent(polygon(-0.1, -1.85, -0.75, -1.2, -0.05, -1.35)),
  ],
  thread: line(0, -0.8, 0, -1.7),
  web: [fan(5, -70, 70, line(0, 0, 0, -1.9)), fan(4, -70, 35, line(0, -1.65, 0.95, -1.35))],
  sack: accent(merge(oval(0.9, -0.3, 0.85, 0.8), polygon(0.3, -0.8, 0.1, -1.5, 0.9, -1.45, 0.7, -0.9))),
  "vent-flames": place([0, -0.4, 1], fan(3, -30, 40, polygon(-0.3, 0, -0.15, -0.6, 0.1, -1.05, 0.3, 0))),
  tiles: [
    [0.2, -1.5],
    [0.85, -1.95],
    [1.4, -1.6],
  ].map(([x, y]) => place([x, y, 0.3], star(2, 1))),
};

const ON_TRUNK: Record<string, Drawing> = {
  wool: accent(merge(oval(0, -0.1, 1), fan(9, 0, 320, oval(0, -0.85, 0.36, 0.45)))),
  "folded-wings": pair(oval(0.92, 0.2, 0.26, 0.62, -8)),
};

const HELD: Record<string, Drawing> = {
  spear: [limb(0, 5.8, 0.25, 0, -3, 0.25), accent(polygon(-0.8, -2.8, 0, -5, 0.8, -2.8))],
  paintbrush: [limb(0.4, 1.6, 0.3, -0.6, -2, 0.3), accent(limb(-0.7, -2.4, 0.75, -1.3, -4.2, 0.1))],
};

export const TRIMMINGS: Record<string, Part> = {
  ...parts("head", "behind", BEHIND_HEAD),
  ...parts("head", "front", ON_HEAD),
  ...parts("tail", "behind", TAILS),
  ...parts("back", "behind", BEHIND_BACK),
  ...parts("trunk", "behind", { cape: accent(polygon(-0.6, -1.1, 0.6, -1.1, 1.6, 1, -1.6, 1)) }),
  ...parts("trunk", "skin", {
    "dark-spots": marking(
      Tone.Ink,
      oval(-0.15, 0.35, 0.2),
      oval(0.15, -0.6, 0.2),
      oval(0.5, 0.4, 0.17),
      oval(0.65, -0.3, 0.15),
    ),
  }),
  ...parts("trunk", "front", ON_TRUNK),
  ...parts("hands", "front", { shears: accent(fan(2, 20, -35, polygon(-0.6, 0.6, -0.6, -1.5, 0, -3.8, 0.6, 0.6))) }),
  ...parts("hand", "front", HELD),
};
