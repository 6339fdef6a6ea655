// Between `Action` and the engine's codes.

import { Action as Code, itemAction } from "../engine/actions.ts";
import type { Engine } from "../engine/engine.ts";
import { MOVE_SLOTS, Owed, PARTY_LIMIT } from "../generated/battle.ts";
import { refusing } from "./enlist.ts";
import { namesOf } from "./names.ts";
import { Refusal } from "./refusal.ts";
import type { Action, Side, View } from "./types.ts";

const FORCED = new Map<number, View["forced"]>([
  [Code.Struggle, "struggle"],
  [Code.Fight, "held"],
  [Code.Locked, "locked"],
]);

export interface Option {
  action: Action;
  code: number;
}

/** Items that act on the one on the field, or on nobody, are listed with it as their target. */
function itemOptions({ exports, edition }: Engine, side: Side, item: number, active: number): Option[] {
  const id = namesOf(edition.generation).items.nameOf(item);
  const targets = exports.needsTarget(item) ? [...Array(PARTY_LIMIT).keys()] : [active];
  const slots = exports.needsMoveSlot(item) ? [...Array(MOVE_SLOTS).keys()] : [undefined];
  return targets
    .flatMap((target) =>
      slots.map((moveIndex) => ({ target, moveIndex, code: itemAction(item, target, moveIndex ?? 0) })),
    )
    .filter(({ code }) => exports.refusalOf(side, code) === 0)
    .map(({ target, moveIndex, code }) => ({
      code,
      action: { kind: "item", id, target, ...(moveIndex !== undefined && { moveIndex }) },
    }));
}

/** For any code but an item's. */
export function plainAction(code: number): Action {
  if (code === Code.Run) return { kind: "run" };
  if (code === Code.Forfeit) return { kind: "forfeit" };
  if (FORCED.has(code)) return { kind: "move", slot: 0 };
  return code < Code.Switch ? { kind: "move", slot: code - Code.Move } : { kind: "switch", index: code - Code.Switch };
}

export function mustChoose(engine: Engine, side: Side): boolean {
  return engine.exports.owedBy(side) !== Owed.Nothing;
}

export function forcedOn(engine: Engine, side: Side): View["forced"] {
  return FORCED.get(engine.legalActions(side).find((code) => FORCED.has(code)) ?? Code.Move) ?? null;
}

/** `bag` lists the items that the side could take out now. */
export function optionsOf(engine: Engine, side: Side, bag: number[]): Option[] {
  if (!mustChoose(engine, side)) return [];
  return engine.legalActions(side).flatMap((code) => {
    if (code !== Code.Item) return { code, action: plainAction(code) };
    const active = engine.state().sides[side].activeSlot;
    return bag.flatMap((item) => itemOptions(engine, side, item, active));
  });
}

export function describeAction(action: Action, generation: number): string {
  const { items } = namesOf(generation);
  if (action.kind === "move") return `the move in slot ${action.slot}`;
  if (action.kind === "switch") return `a switch to member ${action.index}`;
  return action.kind === "item" ? items.nameOf(items.idOf(action.id)) : action.kind;
}

export function isSame(one: Action, other: Action, generation: number): boolean {
  if (one.kind !== other.kind || describeAction(one, generation) !== describeAction(other, generation)) return false;
  if (one.kind !== "item" || other.kind !== "item") return true;
  return one.target === other.target && one.moveIndex === other.moveIndex;
}

export function illegal(action: Action, generation: number): Refusal {
  const factor = describeAction(action, generation);
  return new Refusal("illegal-action", factor, `Not among the legal actions: ${factor}.`);
}

/** The code of a legal action. Any other is refused, in the engine's own words if it has some. */
export function codeOf(engine: Engine, side: Side, bag: number[], action: Action): number {
  const { generation } = engine.edition;
  const option = optionsOf(engine, side, bag).find((legal) => isSame(legal.action, action, generation));
  if (option) return option.code;
  if (action.kind === "item" && engine.legalActions(side).includes(Code.Item)) {
    const code = itemAction(namesOf(generation).items.idOf(action.id), action.target, action.moveIndex ?? 0);
    refusing(describeAction(action, generation), () => engine.check(engine.exports.refusalOf(side, code)));
  }
  throw illegal(action, generation);
}
