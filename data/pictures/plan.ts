import type { Drawing, Frame } from "./shapes.ts";

/** A body, and the places where parts attach to it. A head's unit is its radius, and the trunk's its two radii. */
export interface Plan {
  /** Its last solid takes the trunk's markings. */
  body: Drawing;
  /** Limbs that lie over the markings. */
  limbs?: Drawing;
  heads: Frame[];
  /** The face is on the body itself. */
  headless?: boolean;
  trunk: Frame;
  /** The trunk's top, unless given. */
  back?: Frame;
  /** Low on the trunk's right, unless given. */
  tail?: Frame;
  /** Parts are drawn for the hand on the left. */
  hands?: Frame[];
}

/** A body that carries its own face. */
export function faced(body: Drawing, head: Frame, trunk: Frame = head): Plan {
  return { body, heads: [head], headless: true, trunk };
}
