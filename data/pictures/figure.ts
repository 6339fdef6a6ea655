// Puts a body plan and its parts together.

import { ANIMALS } from "./animals.ts";
import { BODY_PARTS } from "./body-parts.ts";
import { HEAD_PARTS } from "./head-parts.ts";
import { LEGLESS } from "./legless.ts";
import { OBJECTS } from "./objects.ts";
import type { Anchor, Layer, Part } from "./part.ts";
import type { Plan } from "./plan.ts";
import { type Frame, flatten, merge, oval, place, type Shape, Tone } from "./shapes.ts";
import { TRIMMINGS } from "./trimmings.ts";
import { WALKERS } from "./walkers.ts";

const PLANS: Record<string, Plan> = { ...WALKERS, ...LEGLESS, ...ANIMALS, ...OBJECTS };
const PARTS: Record<string, Part> = { ...HEAD_PARTS, ...BODY_PARTS, ...TRIMMINGS };

export function lookUp<T>(table: Record<string, T>, name: string, what: string): T {
  if (!Object.hasOwn(table, name)) throw new Error(`No ${what} is called "${name}"`);
  return table[name];
}

function swapColours(shape: Shape): Shape {
  return shape.tone === Tone.Ink ? shape : { ...shape, tone: shape.tone === Tone.Coat ? Tone.Accent : Tone.Coat };
}

function readPart(word: string): Part {
  const [name, size = "1"] = word.replace(/^~/, "").split(":");
  const part = lookUp(PARTS, name, "part");
  const shapes = place([0, 0, Number(size)], part.drawing);
  return { ...part, drawing: word.startsWith("~") ? shapes.map(swapColours) : shapes };
}

function bodyFrames({ trunk, back, tail, hands = [] }: Plan): Record<Anchor, Frame[]> {
  const [x, y, halfWidth, halfHeight = halfWidth] = trunk;
  return {
    head: [],
    trunk: [trunk],
    back: [back ?? [x, y - halfHeight * 0.6, 12]],
    tail: [tail ?? [x + halfWidth * 0.8, y + halfHeight * 0.4, 10]],
    hands,
    hand: hands.slice(0, 1),
  };
}

/** The shapes of a creature, in the order of painting. */
export function figure(planName: string, partWords: string[]): Shape[] {
  const plan = lookUp(PLANS, planName, "body plan");
  const parts = partWords.map(readPart);
  const frames = bodyFrames(plan);
  const onBody = (layer: Layer): Shape[] =>
    parts
      .filter((part) => part.layer === layer)
      .flatMap(({ anchor, drawing }) => frames[anchor].flatMap((frame) => place(frame, drawing)));
  const onHead = (layer: Layer): Shape[] =>
    flatten(parts.filter((part) => part.anchor === "head" && part.layer === layer).map(({ drawing }) => drawing));
  const onEachHead = (...drawing: Shape[][]): Shape[] => plan.heads.flatMap((head) => place(head, drawing));
  const limbs = plan.limbs ?? [];
  if (plan.headless) {
    const behind = [onBody("behind"), onEachHead(onHead("behind"), onHead("skull"))];
    const skin = [onBody("skin"), onEachHead(onHead("skin"))];
    return flatten([behind, plan.body, skin, limbs, onBody("front"), onEachHead(onHead("front"))]);
  }
  const skull = merge(oval(0, 0, 1.08, 0.95), onHead("skull"));
  const heads = onEachHead(onHead("behind"), [skull], onHead("skin"), onHead("front"));
  return flatten([onBody("behind"), plan.body, onBody("skin"), limbs, onBody("front"), heads]);
}
