// What Generation 2 adds to a view and to events.
import { inOrderOf } from "../../../data/boundary.ts";
import { TYPE_LABELS } from "../../../data/gen2/tables/types.ts";
import type { Engine } from "../engine/engine.ts";
import type { RawEvent } from "../engine/events.ts";
import { type Gen2EngineMember, type Gen2Side, type Gen2State, SIDE_CONDITIONS, WEATHERS } from "../engine/gen2.ts";
import { ItemChange } from "../generated/gen2/battle.ts";
import type { Gen2BattleEvent, Gen2MemberView, Gen2SideView, Gen2View } from "./gen2-types.ts";
import { HIDDEN_POWER, hiddenPowerIn, looksOf } from "./genes.ts";
import { namesOf } from "./names.ts";
import type { MemberView, Side, SideView, View, Viewer } from "./types.ts";

const ITEM_CHANGES = inOrderOf(ItemChange, { Shown: "shown", UsedUp: "used-up", Lost: "lost", Gained: "gained" });

function widenMember(
  engine: Engine,
  view: MemberView,
  member: Gen2EngineMember,
  isTransformed: boolean,
): Gen2MemberView {
  const { dvs, happiness, isItemShown } = member;
  const item = member.item ? namesOf(2).items.nameOf(member.item) : null;
  const { stats, ...shown } = view;
  const looks = { ...shown, ...looksOf(engine, member) };
  if (!stats) return isItemShown ? { ...looks, item } : looks;
  const [hp, attack, defense, speed, specialAttack, specialDefense] = member.stats;
  const moves = view.moves.map((move) =>
    move.name === HIDDEN_POWER && !isTransformed ? { ...move, type: hiddenPowerIn(engine, dvs) } : move,
  );
  return { ...looks, moves, item, happiness, stats: { hp, attack, defense, speed, specialAttack, specialDefense } };
}

function widenSide(engine: Engine, view: SideView, side: Gen2Side): Gen2SideView {
  const party = side.party.map((member, slot) => {
    const [shown, isTransformed] = [
      view.party[slot],
      slot === side.activeSlot && side.volatiles.includes("transformed"),
    ];
    return shown && widenMember(engine, shown, member, isTransformed);
  });
  const inForce = SIDE_CONDITIONS.map((name, at) => [name, side.conditions[at]]).filter(([, turns]) => turns);
  return {
    ...(view as unknown as Gen2SideView),
    party,
    conditions: Object.fromEntries(inForce),
    perishCount: side.volatiles.includes("perishing") ? side.perishCount : null,
  };
}

/** `state` is the engine's view, from which `view` was made. */
export function widenView(engine: Engine, view: View, state: Gen2State): Gen2View {
  const [first, second] = state.sides.map((side, index) => widenSide(engine, view.sides[index], side));
  const kind = WEATHERS[state.weather];
  return { generation: 2, ...view, sides: [first, second], weather: kind && { kind, turns: state.weatherTurns } };
}

/** Nothing for an event that is as in Generation 1. */
export function gen2Facts(
  { kind, side, slot, code, detail, amount, value }: RawEvent,
  viewer: Viewer,
): Gen2BattleEvent | undefined {
  const { moves, items } = namesOf(2);
  const who = { side: side as Side, index: slot };
  switch (kind) {
    case "use-move":
      return { kind, ...who, move: moves.nameOf(code), type: TYPE_LABELS[side === viewer ? amount : detail] };
    case "held-item":
      return { kind, ...who, item: items.nameOf(code), change: ITEM_CHANGES[detail] };
    case "weather":
      return { kind, weather: WEATHERS[code], turns: value };
    case "side-condition":
      return { kind, ...who, condition: SIDE_CONDITIONS[code], active: detail === 1, turns: value };
    default:
      return undefined;
  }
}
