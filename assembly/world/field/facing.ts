// What lies before the player.

import { ABSENT, hero } from "../actor";
import { actorOn } from "../actors/steps";
import { stepX, stepY } from "../direction";
import { Ground, isGround } from "../ground";
import { world } from "../state";

export const enum SignKind {
  Plain,
  FromBelow,
  IfSet = 5,
  IfClear,
  HiddenItem,
}

export function facedX(): u32 {
  return hero.x + stepX(hero.facing);
}

export function facedY(): u32 {
  return hero.y + stepY(hero.facing);
}

export function facedGround(): u32 {
  return world.around[hero.facing];
}

/** The number of the object that stands there, or across a counter, or `ABSENT`. It becomes the one last talked to. */
export function facedObject(): u32 {
  const reach = isGround(facedGround(), Ground.Counter) ? 2 : 1;
  const actor = actorOn(hero.x + reach * stepX(hero.facing), hero.y + reach * stepY(hero.facing), hero);
  if (!actor || actor.walking !== ABSENT) return ABSENT;
  world.lastTalked = actor.object;
  return actor.object;
}
