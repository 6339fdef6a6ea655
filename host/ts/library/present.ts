// The engine's numbers as views and events. What a viewer may know is the engine's to say: see its `writeView`.

import { builtNames } from "../built.ts";
import type { Engine } from "../engine/engine.ts";
import { DAMAGE_SOURCES, type RawEvent } from "../engine/events.ts";
import type { Gen2State } from "../engine/gen2.ts";
import * as layout from "../engine/layout.ts";
import { CERTAIN, CRITICAL, NEUTRAL_STAGE, NOBODY } from "../generated/battle.ts";
import { forcedOn, optionsOf } from "./actions.ts";
import type { AnyEvent, AnyView } from "./either.ts";
import { namesOf } from "./names.ts";
import { gen2Facts, widenView } from "./present-gen2.ts";
import type * as types from "./types.ts";

/** By side and place. Empty for one who goes by its species. */
export type Nicknames = string[][];

export function statusOf(bits: number): types.Status | null {
  const name = layout.statusName(bits);
  return name === "none" ? null : name;
}

export function resultOf(reason: layout.EngineEndReason, winner: number): types.Result | null {
  if (reason === "none" || reason === "unstarted") return null;
  return { winner: winner === NOBODY ? null : (winner as types.Side), reason };
}

function memberView(engine: Engine, member: layout.EngineMember, nickname: string, isOwn: boolean): types.MemberView {
  const { generation } = engine.edition;
  const { species, moves } = namesOf(generation);
  const [hp, attack, defense, speed, special] = member.stats;
  const moveView = (move: number, slot: number): types.MoveView => {
    const known = { slot, name: moves.nameOf(move), type: builtNames(generation).moveTypes[move] };
    if (!isOwn) return known;
    const [ppUps, pp] = [Math.floor(member.pp[slot] / layout.PP_UP), member.pp[slot] % layout.PP_UP];
    return { ...known, pp, maxPp: engine.exports.maxPp(move, ppUps) };
  };
  return {
    species: species.nameOf(member.species),
    name: nickname || species.nameOf(member.species),
    level: member.level,
    hp: member.hp,
    maxHp: hp,
    status: statusOf(member.status),
    moves: member.moves.flatMap((move, slot) => (move ? moveView(move, slot) : [])),
    ...(isOwn && { stats: { hp, attack, defense, speed, special } }),
  };
}

function sideView(engine: Engine, side: layout.EngineSide, nicknames: string[], isOwn: boolean): types.SideView {
  const party = side.party.map((member, slot) => {
    // After Transform or Mimic, the menu is not the member's own.
    const isMenu = isOwn && slot === side.activeSlot;
    const shown = isMenu ? { ...member, moves: side.currentMoves, pp: side.currentPp } : member;
    return member.species ? memberView(engine, shown, nicknames[slot], isOwn) : null;
  });
  const stages = Object.fromEntries(engine.edition.stagedStats.map((name, stat) => [name, side.stages[stat]]));
  return { party, active: side.activeSlot, stages: stages as types.SideView["stages"], volatiles: side.volatiles };
}

export function viewOf(engine: Engine, viewer: types.Viewer, nicknames: Nicknames, bag: number[]): AnyView {
  const state = engine.view(viewer ?? NOBODY);
  const { kind, turn, turnLimit, sides, endReason, winner } = state;
  const [first, second] = sides.map((side, index) => sideView(engine, side, nicknames[index], index === viewer));
  const view: types.View = {
    kind,
    viewer,
    turnsPlayed: turn,
    turnLimit: turnLimit || null,
    sides: [first, second],
    legalActions: viewer === null ? [] : optionsOf(engine, viewer, bag).map(({ action }) => action),
    forced: viewer === null ? null : forcedOn(engine, viewer),
    result: resultOf(endReason, winner),
  };
  return engine.edition.generation === 1 ? view : widenView(engine, view, state as Gen2State);
}

function factsOf(
  { edition }: Engine,
  { kind, side, slot, code, detail, amount, value }: RawEvent,
  nicknames: Nicknames,
): AnyEvent {
  const { species, moves, items } = namesOf(edition.generation);
  const who = { side: side as types.Side, index: slot };
  switch (kind) {
    case "turn":
      return { kind, turn: value };
    case "send-out": {
      const name = nicknames[side][slot] || species.nameOf(code);
      return { kind, ...who, species: species.nameOf(code), name, level: detail, hp: value, maxHp: amount };
    }
    case "use-move":
      return { kind, ...who, move: moves.nameOf(code) };
    case "damage": {
      const [effectiveness, critical] = [(detail & ~CRITICAL) / 4, (detail & CRITICAL) !== 0];
      return { kind, ...who, lost: amount, hp: value, effectiveness, critical, source: DAMAGE_SOURCES[code] };
    }
    case "heal":
      return { kind, ...who, gained: amount, hp: value };
    case "status":
      return { kind, ...who, status: statusOf(code) };
    case "volatile":
      return { kind, ...who, volatile: edition.volatiles[code], active: detail === 1 };
    case "stat-stage":
      return { kind, ...who, stat: edition.stagedStats[code] as types.StagedStat, stage: value - NEUTRAL_STAGE };
    case "item":
      return { kind, ...who, item: items.nameOf(code) };
    case "ball-throw":
      return { kind, ...who, ball: items.nameOf(code), caught: detail === 1, shakes: amount, chance: value / CERTAIN };
    case "run":
      return { kind, ...who, escaped: detail === 1, attempts: amount, chance: value / CERTAIN };
    case "transform":
      return { kind, ...who, species: species.nameOf(code) };
    case "end":
      return { kind, ...(resultOf(layout.END_REASONS[code], value) as types.Result) };
    default:
      return { kind: kind as "withdraw" | "miss" | "faint", ...who };
  }
}

/** `events` must be the ones in the engine's memory, which it words on request. */
export function eventsOf(engine: Engine, events: RawEvent[], viewer: types.Viewer, nicknames: Nicknames): AnyEvent[] {
  return events.map((event, index) => {
    if (event.kind === "text") return { kind: "text", text: engine.narrate(index, viewer ?? NOBODY) };
    return (engine.edition.generation === 2 && gen2Facts(event, viewer)) || factsOf(engine, event, nicknames);
  });
}
