// The trainers of the areas and the rival: who is there, and the player's place among them.

import { starterChoice } from "../rules/region";
import { RIVAL_COUNT, ROUTE_COUNT, Route } from "../rules/routes";
import { badgeCount } from "./ladder";
import { routeMarks } from "./progress";
import { noteReward, RewardKind } from "./rewards";

/** A route's mark holds the trainers beaten on this visit, and above them whether all of them ever were. */
const STEP_MASK: u32 = 7;
const BEATEN: u32 = 8;

function markOf(route: u32): u32 {
  return (<u32>routeMarks[route >> 1] >> (4 * (route & 1))) & (BEATEN | STEP_MASK);
}

export function isRival(route: u32): bool {
  return route < RIVAL_COUNT;
}

/** Whether its last trainer, or the rival, has ever lost to the player. */
export function isRouteBeaten(route: u32): bool {
  return (markOf(route) & BEATEN) !== 0;
}

/** A row can be battled again, as a gym can. The rival leaves once he has lost. */
export function isRouteOpen(route: u32): bool {
  return route < ROUTE_COUNT && Route.of(route).badges <= badgeCount() && !(isRival(route) && isRouteBeaten(route));
}

/** The number, within the route, of the trainer to battle next. */
export function routeStep(route: u32): u32 {
  return min(markOf(route) & STEP_MASK, <u32>Route.of(route).length - 1);
}

export function routeTrainerAt(route: u32, step: u32): u32 {
  return Route.of(route).firstTrainer + (isRival(route) ? starterChoice() : step);
}

export function advanceRoute(route: u32, step: u32): void {
  const old = markOf(route);
  const mark = step + 1 === Route.of(route).length ? BEATEN : (old & BEATEN) | (step + 1);
  routeMarks[route >> 1] ^= (old ^ mark) << (4 * (route & 1));
  if (mark & ~old & BEATEN && !isRival(route)) noteReward(RewardKind.RouteBeaten, route);
}

/** An area's row of trainers, or the rival's battle that waits there, or -1 if it has no such route open. */
export function routeIn(area: u32, wantsRival: bool): i32 {
  const end = wantsRival ? RIVAL_COUNT : ROUTE_COUNT;
  for (let route: u32 = wantsRival ? 0 : RIVAL_COUNT; route < end; route++) {
    if (Route.of(route).area === area && isRouteOpen(route)) return route;
  }
  return -1;
}
