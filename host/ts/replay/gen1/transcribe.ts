// Generation 1's state in the terms of a recording.

import { TYPES } from "../../../../data/gen1/tables/types.ts";
import { type Gen1Side, type Gen1State, STAGED_STATS, type Volatile } from "../../engine/gen1.ts";
import { conditionOf, type Fields, ppOf } from "../transcribe.ts";

function byStat(values: number[]): Fields {
  return Object.fromEntries(values.map((value, stat) => [STAGED_STATS[stat], value]));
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

export function gen1State({ sides, endReason, lastDamage }: Gen1State): Fields {
  return {
    sides: sides.map((side) => ({
      party: side.party.map(conditionOf),
      active_slot: side.activeSlot,
      active: endReason === "none" && side.party[side.activeSlot].hp > 0 ? activeOf(side) : null,
    })),
    last_damage: lastDamage,
  };
}
