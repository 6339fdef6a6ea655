// Members, actions and results in the terms of a recording of either generation.

import { Action } from "../engine/actions.ts";
import { type EngineMember, PP_UP, STATUS_BITS, type State, statusName } from "../engine/layout.ts";
import { MOVE_SLOTS, NOBODY, PARTY_LIMIT } from "../generated/battle.ts";
import type { RecordedMember } from "./recording.ts";

export type Fields = Record<string, unknown>;

/** Each choice's name, at the place of its `Action`. */
export const CHOICES: string[] = Object.assign([], {
  [Action.Struggle]: "struggle",
  [Action.Fight]: "fight",
  [Action.Locked]: "locked",
  [Action.Pass]: "pass",
});
for (let slot = 0; slot < MOVE_SLOTS; slot++) CHOICES[Action.Move + slot] = `move:${slot}`;
for (let slot = 0; slot < PARTY_LIMIT; slot++) CHOICES[Action.Switch + slot] = `switch:${slot}`;

export function memberOf({ stats, pp, pp_ups, status, sleep_turns, dvs, ...rest }: RecordedMember): EngineMember {
  const specials = "special" in stats ? [stats.special] : [stats.special_attack, stats.special_defense];
  return {
    ...rest,
    dvs: dvs && (dvs.attack << 12) | (dvs.defense << 8) | (dvs.speed << 4) | dvs.special,
    stats: [stats.hp, stats.attack, stats.defense, stats.speed, ...specials],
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

export function ppOf(bytes: number[]): Fields {
  return { pp: bytes.map((byte) => byte % PP_UP), pp_ups: bytes.map((byte) => Math.floor(byte / PP_UP)) };
}

export function conditionOf({ hp, status, pp }: Pick<EngineMember, "hp" | "status" | "pp">): Fields {
  return {
    hp,
    status: statusName(status),
    ...(status & STATUS_BITS.sleep ? { sleep_turns: status } : {}),
    ...ppOf(pp),
  };
}

export function transcribeResult({ endReason, winner }: State): string {
  if (endReason === "none") return "unfinished";
  return winner === NOBODY ? "draw" : `side${winner}_wins`;
}
