// Generation 2's state in the terms of a recording. It reads the records themselves, since a recording holds every secret.

import { inOrderOf } from "../../../../data/boundary.ts";
import { TYPES } from "../../../../data/gen2/tables/types.ts";
import type { Engine } from "../../engine/engine.ts";
import { GEN2, WEATHERS } from "../../engine/gen2.ts";
import { listOf, stagesOf } from "../../engine/layout.ts";
import {
  BattleRecord,
  type FighterRecord,
  Memo,
  MOVE_SLOTS,
  Phase,
  Stat,
  Volatile,
} from "../../generated/gen2/battle.ts";
import { GENES } from "../../library/genes.ts";
import { conditionOf, type Fields, ppOf } from "../transcribe.ts";

/** By `Stat`. */
export const STAT_KEYS: string[] = GEN2.stagedStats.map((name) => name.replace(/[A-Z]/, "_$&").toLowerCase());
const { Choose, BatonPassFirst, BatonPassSecond } = Phase;
const PHASES: string[] = inOrderOf(
  { Choose, BatonPassFirst, BatonPassSecond },
  { Choose: "choose", BatonPassFirst: "baton_pass_first", BatonPassSecond: "baton_pass_second" },
);
const BOUND = Volatile.Bide | Volatile.Thrashing | Volatile.Rollout | Volatile.Charging | Volatile.Recharging;

function byStat(values: number[]): Fields {
  return Object.fromEntries(values.map((value, stat) => [STAT_KEYS[stat], value]));
}

function inForce(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

function volatilesOf(fighter: FighterRecord, isWaiting: boolean): Fields {
  const { volatiles, memos, turnsLeft } = fighter;
  const counters: Record<string, Fields> = {
    bide: { bide_turns: turnsLeft, bide_damage: fighter.bideDamage },
    thrashing: { rampage_turns: turnsLeft },
    rollout: { rollout_hits: turnsLeft },
    disabled: {
      disabled_turns: fighter.disabledTurns,
      disabled_slot: fighter.disabledSlot,
      disabled_move: fighter.disabledMove,
    },
    substitute: { substitute_hp: fighter.substituteHp },
    toxic: { toxic_counter: fighter.toxicCounter },
    encored: { encore_turns: fighter.encoreTurns },
    wrapped: { wrap_turns: fighter.wrapTurns, wrap_move: fighter.wrapMove },
    perishing: { perish_count: fighter.perishCount },
  };
  const names = GEN2.volatiles.filter((_, bit) => (volatiles >> bit) & 1);
  const hasMove = isWaiting || (volatiles & BOUND) !== 0;
  const others = inForce({
    fury_cutter_hits: fighter.furyCutterHits,
    protect_count: fighter.protectCount,
    rage_count: fighter.rageCount,
    just_frozen: (memos & Memo.JustFrozen) !== 0,
    multi_hit: (memos & Memo.OpenLoop) !== 0,
    selected_move: hasMove && fighter.selectedMove,
    called: hasMove && (memos & Memo.Called) !== 0,
  });
  return Object.assign(others, ...names.map((name) => counters[name] ?? { [name.replace("-", "_")]: true }));
}

function activeOf(fighter: FighterRecord, isWaiting: boolean): Fields {
  return {
    species: fighter.shape,
    types: [fighter.type1, fighter.type2].map((type) => TYPES[type].toLowerCase()),
    dvs: Object.fromEntries(GENES.map((key, index) => [key, (fighter.currentDvs >> (12 - 4 * index)) & 15])),
    stats: byStat(listOf(fighter.working, Stat.Accuracy)),
    unmodified_stats: byStat(listOf(fighter.unmodified, Stat.Accuracy)),
    stages: byStat(stagesOf(fighter.stages, STAT_KEYS.length)),
    moves: listOf(fighter.currentMoves, MOVE_SLOTS),
    ...ppOf(listOf(fighter.currentPp, MOVE_SLOTS)),
    selected_slot: fighter.selectedSlot,
    last_move: fighter.lastMove,
    last_counter_move: fighter.lastUsedMove,
    volatiles: volatilesOf(fighter, isWaiting),
  };
}

function conditionsOf(fighter: FighterRecord): Fields {
  return {
    ...inForce({
      spikes: fighter.spikes !== 0,
      safeguard_turns: fighter.safeguardTurns,
      light_screen_turns: fighter.lightScreenTurns,
      reflect_turns: fighter.reflectTurns,
      future_sight_turns: fighter.futureSightTurns,
      confusion_turns: fighter.confusionTurns,
    }),
    ...(fighter.futureSightTurns ? { future_sight_damage: fighter.futureSightDamage } : {}),
  };
}

function sideOf(battle: BattleRecord, side: number): Fields {
  const fighter = battle.fighter(side);
  const { activeSlot, partySize } = fighter;
  const members = Array.from({ length: partySize }, (_, slot) => (slot === activeSlot ? fighter : fighter.bench(slot)));
  const isOnField = !battle.endReason && (fighter.standing >> activeSlot) & 1;
  return {
    party: members.map(({ hp, status, item, pp }) => ({
      item,
      ...conditionOf({ hp, status, pp: listOf(pp, MOVE_SLOTS) }),
    })),
    active_slot: activeSlot,
    active: isOnField ? activeOf(fighter, battle.phase === Phase.BatonPassFirst && battle.leader !== side) : null,
    conditions: conditionsOf(fighter),
  };
}

function recordOf({ exports }: Engine): BattleRecord {
  return new BattleRecord(new DataView(exports.memory.buffer), exports.STATE.value);
}

export function gen2State(engine: Engine): Fields {
  const battle = recordOf(engine);
  return {
    phase: battle.endReason ? "over" : (PHASES[battle.phase] ?? `faint:${battle.phase - Phase.Faint}`),
    sides: [0, 1].map((side) => sideOf(battle, side)),
    weather: WEATHERS[battle.weather] ?? "none",
    weather_turns: battle.weatherTurns,
    critical_flag: Boolean(battle.isCritical),
  };
}

/** Of the step that is to come. */
export function transcribeKind(engine: Engine): string {
  const { phase } = recordOf(engine);
  return phase === Phase.Choose ? "turn" : phase >= Phase.Faint ? "replace" : "baton_pass";
}
