// Body plans with legs. The ground is at y = 0.
import type { Plan } from "./plan.ts";
import { accent, type Frame, limb, line, merge, oval, pair, place, polygon, type Shape } from "./shapes.ts";

function leg(x: number, length: number, radius: number): Shape {
  return merge(
    limb(x, -length, radius * 1.25, x, -radius, radius),
    oval(x - 0.8, -radius * 0.7, radius * 1.2, radius * 0.7),
  );
}

export function onFourLegs(trunk: Frame, head: Frame, legRadius: number): Plan {
  const [x, y, halfLength, halfHeight = 0] = trunk;
  const legs = (...shares: number[]): Shape[] => shares.map((share) => leg(x + share * halfLength, -y, legRadius));
  const neck = limb(x - halfLength * 0.55, y, halfHeight * 0.8, head[0] + 1, head[1], head[2] * 0.6);
  return {
    body: [place([0, -1, 1], legs(-0.85, 0.3)), merge(place(trunk, oval(0, 0, 1)), neck, legs(-0.4, 0.72))],
    heads: [head],
    trunk,
    back: [x + 2, y - halfHeight * 0.8, 11],
    tail: [x + halfLength * 0.85, y - halfHeight * 0.3, 9],
  };
}

/** Arms reach from the trunk's shoulders to `reach`, and its mirror image. */
function onTwoLegs(trunk: Frame, head: Frame, [reachX, reachY]: number[], radius: number): Plan {
  const [, y, halfWidth, halfHeight = 0] = trunk;
  const shoulder = [halfWidth * 0.6, y - halfHeight * 0.55];
  const elbow = [shoulder[0] * 0.3 + reachX * 0.7, Math.max(shoulder[1], reachY) + 1];
  const arm = limb(...shoulder, radius, ...elbow, radius * 0.9, reachX, reachY, radius * 0.85);
  const stance = Math.max(halfWidth * 0.62, 5.5);
  const thigh = limb(halfWidth * 0.4, y + halfHeight * 0.5, radius * 1.4, stance, -2.5, radius);
  return {
    body: merge(pair(arm, thigh, oval(stance + 1.2, -2, radius + 1.8, 2)), place(trunk, oval(0, 0, 1))),
    heads: [head],
    trunk,
    tail: [halfWidth * 0.7, y + halfHeight * 0.65, 10],
    hands: [
      [-reachX, reachY, 4],
      [reachX, reachY, -4, 4],
    ],
  };
}

function ball(halfWidth: number, halfHeight: number): Plan {
  const y = -halfHeight - 2;
  return {
    body: [pair(oval(6.5, -2, 4.5, 2.3)), oval(0, y, halfWidth, halfHeight)],
    heads: [[0, y - halfHeight + 11.5, 11.5]],
    headless: true,
    trunk: [0, y, halfWidth, halfHeight],
  };
}

function withArms(plan: Plan, reachX: number, reachY: number, radius: number): Plan {
  const arm = limb(8, plan.trunk[1] + 1, radius, reachX - 2, plan.trunk[1] + 2, radius, reachX, reachY, radius);
  const hands: Frame[] = [-1, 1].map((side) => [side * reachX, reachY, -side * 4, 4]);
  return { ...plan, body: [pair(arm), plan.body], hands };
}

function birdLegs(length: number): Shape[] {
  return [-2, 5].flatMap((x) =>
    accent(merge(limb(x, -length, 1.3, x, -1, 1.1), limb(x - 3.5, -1, 1.1, x + 1.5, -1, 1.1))),
  );
}

function runner(heads: Frame[]): Plan {
  const necks = heads.map(([x, y]) => limb(x / 4, -20, 2.4, x * 0.8 + 1, (y - 22) / 2, 1.6, x + 1, y, 1.6));
  return { body: [birdLegs(14), necks, oval(2, -17, 10, 7.5)], heads, trunk: [2, -17, 10, 7.5], tail: [9, -19, 8] };
}

export const WALKERS: Record<string, Plan> = {
  cub: onFourLegs([4, -9, 10, 6.5], [-6, -18, 10], 2.4),
  beast: onFourLegs([4, -14, 12, 7], [-9, -25, 9], 2.4),
  steed: onFourLegs([4, -18, 12, 6.5], [-10, -33, 7], 1.8),
  bulk: onFourLegs([4, -13, 14, 10], [-11, -14, 9.5], 3.4),
  crawler: onFourLegs([4, -9, 12, 6.5], [-10, -13, 9], 2.6),
  tot: onTwoLegs([0, -11, 8, 9], [-1, -26, 10], [12, -14], 2.3),
  biped: onTwoLegs([0, -15, 9, 11], [-2, -31, 9], [14, -19], 2.6),
  giant: onTwoLegs([0, -16, 13, 14], [-2, -33, 9], [18, -21], 3.3),
  tubby: onTwoLegs([0, -14, 15, 13], [-1, -29, 10.5], [19, -14], 3.2),
  slim: onTwoLegs([0, -19, 6, 8], [0, -33, 8.5], [15, -25], 2),
  brute: onTwoLegs([0, -21, 10, 10], [0, -35, 8], [19, -32], 3.4),
  kicker: {
    body: merge(
      oval(3, -23, 6, 8),
      limb(4, -18, 3, 7, -10, 2.3, 5, -2, 2, 1, -2, 2),
      limb(2, -18, 3.2, -8, -18, 2.4, -16, -23, 2.2),
      limb(6, -27, 2, 13, -24, 1.8, 17, -29, 2.2),
    ),
    limbs: accent(oval(-18, -26, 3.4, 6, 20)),
    heads: [[3, -36, 8]],
    trunk: [3, -23, 6, 8],
  },
  sitter: {
    body: merge(oval(1, -9, 9.5, 9), pair(oval(6.5, -2, 4.5, 2.2))),
    limbs: [line(-6, -11, -4, -7, -2, -9), line(6, -11, 4, -7, 2, -9)],
    heads: [[-1, -23, 10]],
    trunk: [1, -9, 9.5, 9],
    tail: [8, -5, 11],
    hands: [[-12, -11, 4]],
  },
  gown: {
    body: [
      pair(limb(4, -22, 2.4, 11, -20, 2, 16, -25, 2.2)),
      merge(polygon(-5, -26, 5, -26, 14, -3, -14, -3), oval(0, -3, 14, 3)),
    ],
    heads: [[0, -31, 8.5]],
    trunk: [0, -13, 13, 13],
  },
  ball: ball(13, 12),
  puff: withArms(ball(13, 12), 16, -17, 2.4),
  egg: withArms(ball(13, 16), 17, -21, 2.4),
  bruiser: withArms(ball(12, 12), 20, -22, 2.8),
  bird: {
    body: [birdLegs(6), oval(2, -13, 10.5, 9, 20)],
    limbs: merge(oval(5, -14, 6.5, 4.5, 20), polygon(5, -18, 16, -9, 4, -9.5)),
    heads: [[-5, -24, 8.5]],
    trunk: [0, -13, 10, 9],
    tail: [10, -10, 9],
    hands: [[-13, -11, 4]],
  },
  flier: {
    body: [place([-1.5, 0, 1], birdLegs(8)), merge(oval(0, -15, 7, 10), limb(0, -18, 5, -2, -28, 3.5))],
    heads: [[-2, -31, 8]],
    trunk: [0, -15, 7, 10],
    back: [0, -17, 13],
    tail: [4, -8, 10, 10, 30],
  },
  "two-necks": runner([
    [11, -37, 6.5],
    [-8, -34, 6.5],
  ]),
  "three-necks": runner([
    [17, -33, 6],
    [3, -41, 6],
    [-12, -32, 6],
  ]),
  insect: {
    body: [
      pair(limb(3, -8, 1.4, 8, -6, 1.3, 9, -1, 1.3), limb(3, -17, 1.5, 9, -14, 1.3, 13, -17, 1.3)),
      oval(0, -12, 6, 9),
    ],
    heads: [[0, -25, 8]],
    trunk: [0, -12, 6, 9],
    back: [0, -17, 13],
    tail: [1, -6, 8, 8, 70],
    hands: [
      [-13, -17, 4],
      [13, -17, -4, 4],
    ],
  },
  crab: {
    body: [
      pair(
        limb(7, -8, 1.6, 15, -8, 1.5, 19, -1, 1),
        limb(5, -6, 1.6, 10, -4, 1.5, 11, 0, 1),
        limb(8, -12, 1.8, 15, -14, 1.6, 16, -19, 1.6),
      ),
      oval(0, -11, 12.5, 8),
    ],
    heads: [[1, -11, 9]],
    headless: true,
    trunk: [0, -11, 12.5, 8],
    back: [0, -17, 12],
    hands: [
      [-16, -19, 4],
      [16, -19, -4, 4],
    ],
  },
};
