// Our state and actions in the terms of a recording.

import { TYPES } from "../../../data/gen1/tables/types.ts";
import { Action } from "../engine/actions.ts";
import { type Gen1Side, type Gen1State, STAGED_STATS, type Volatile } from "../engine/gen1.ts";
import { type EngineMember, PP_UP, STATUS_BITS, statusName } from "../engine/layout.ts";
import { MOVE_SLOTS, NOBODY, PARTY_LIMIT } from "../generated/battle.ts";
import type { RecordedMember } from "./recording.ts";

type Fields = Record<string, unknown>;

/** Each choice's name, at the place of its `Action`. */
export const CHOICES: string[] = Object.assign([], {
  [Action.Struggle]: "struggle",
  [Action.Fight]: "fight",
  [Action.Locked]: "locked",
  [Action.Pass]: "pass",
});
for (let slot = 0; slot < MOVE_SLOTS; slot++) CHOICES[Action.Move + slot] = `move:${slot}`;
for (let slot = 0; slot < PARTY_LIMIT; slot++) CHOICES[Action.Switch + slot] = `switch:${slot}`;

export function memberOf({ stats, pp, pp_ups, status, sleep_turns, ...rest }: RecordedMember): EngineMember {
  return {
    ...rest,
    stats: [stats.hp, stats.attack, stats.defense, stats.speed, stats.special],
    pp: pp.map((left, slot) => left + PP_UP * (pp_ups[slot] ?? 0)),
    status: status === "sleep" ? (sleep_turns ?? 0) : STATUS_BITS[status],
  };
}

/** Switches are listed last, and forfeiting not at all. */
export function transcribeLegal(actions: number[]): string[] {
  const isSwitch = (action: number): number => Number(action >= Action.Switch && action < Action.Struggle);
  const listed = actions.filter((action) => action < CHOICES.length);
  return listed.sort((a, b) => isSwitch(a) - isSwitch(b)).map((action) => CHOICES[action]);
}

function byStat(values: number[]): Fields {
  return Object.fromEntries(values.map((value, stat) => [STAGED_STATS[stat], value]));
}

function ppOf(bytes: number[]): Fields {
  return { pp: bytes.map((byte) => byte % PP_UP), pp_ups: bytes.map((byte) => Math.floor(byte / PP_UP)) };
}

function volatilesOf(side: Gen1Side): Fields {
  const counters: Partial<Record<Volatile, Fields>> = {
    bide: { bide_turns: side.turnsLeft, bide_damage: side.bideDamage },
    thrashing: { thrash_turns: side.turnsLeft },
    trapping: { trapping_turns: side.turnsLeft },
    charging: { charging_move: side.loadedMove },
    confused: { confusion_turns: side.confusionTurns },
    disabled: {
      disabled_turns: side.disabledTurns,
      disabled_slot: side.disabledSlot,
      disabled_move: side.disabledMove,
    },
    substitute: { substitute_hp: side.substituteHp },
    toxic: { toxic_counter: side.toxicCounter },
  };
  return Object.assign({}, ...side.volatiles.map((name) => counters[name] ?? { [name.replace("-", "_")]: true }));
}

function activeOf(side: Gen1Side): Fields {
  return {
    species: side.shape,
    level: side.party[side.activeSlot].level,
    types: side.types.map((type) => TYPES[type].toLowerCase()),
    stats: byStat(side.working),
    unmodified_stats: byStat(side.unmodified),
    stages: byStat(side.stages),
    moves: side.currentMoves,
    ...ppOf(side.currentPp),
    last_used_move: side.lastUsedMove,
    volatiles: volatilesOf(side),
  };
}

function partyOf({ party }: Gen1Side): Fields[] {
  return party.map(({ hp, status, pp }) => ({
    hp,
    status: statusName(status),
    ...(status & STATUS_BITS.sleep ? { sleep_turns: status } : {}),
    ...ppOf(pp),
  }));
}

export function transcribeState({ sides, endReason, lastDamage }: Gen1State): Fields {
  return {
    sides: sides.map((side) => ({
      party: partyOf(side),
      active_slot: side.activeSlot,
      active: endReason === "none" && side.party[side.activeSlot].hp > 0 ? activeOf(side) : null,
    })),
    last_damage: lastDamage,
  };
}

export function transcribeResult({ endReason, winner }: Gen1State): string {
  if (endReason === "none") return "unfinished";
  return winner === NOBODY ? "draw" : `side${winner}_wins`;
}
