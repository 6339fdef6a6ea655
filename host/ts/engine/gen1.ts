// Generation 1's records.
import { inOrderOf } from "../../../data/boundary.ts";
import {
  BattleRecord,
  BuildRecord,
  type FighterRecord,
  MemberRecord,
  MOVE_SLOTS,
  STAT_COUNT,
  Stat,
  Volatile as VolatileBit,
} from "../generated/battle.ts";
import {
  BATTLE_KINDS,
  type Edition,
  END_REASONS,
  type EngineMember,
  type EngineSide,
  fillBuild,
  fillMember,
  listOf,
  readMember,
  type State,
  stagesOf,
} from "./layout.ts";

export interface Gen1Side extends EngineSide {
  /** Attack, Defense, Speed, Special. */
  working: number[];
  unmodified: number[];
  volatiles: Volatile[];
  bideDamage: number;
  turnsLeft: number;
  confusionTurns: number;
  disabledTurns: number;
  disabledSlot: number;
  disabledMove: number;
  substituteHp: number;
  toxicCounter: number;
  lastUsedMove: number;
  loadedMove: number;
  timeouts: number;
}

export interface Gen1State extends State<Gen1Side> {
  lastDamage: number;
  coins: number;
  runAttempts: number;
}

export const STAGED_STATS = inOrderOf(Stat, {
  Attack: "attack",
  Defense: "defense",
  Speed: "speed",
  Special: "special",
  Accuracy: "accuracy",
  Evasion: "evasion",
});

/** By bit. */
export const VOLATILES = inOrderOf(VolatileBit, {
  Bide: "bide",
  Thrashing: "thrashing",
  Flinched: "flinched",
  Charging: "charging",
  Trapping: "trapping",
  Invulnerable: "invulnerable",
  Confused: "confused",
  Recharging: "recharging",
  Rage: "rage",
  Disabled: "disabled",
  XAccuracy: "x-accuracy",
  Mist: "mist",
  FocusEnergy: "focus-energy",
  Substitute: "substitute",
  Seeded: "leech-seed",
  Toxic: "toxic",
  LightScreen: "light-screen",
  Reflect: "reflect",
  Transformed: "transformed",
});
export type Volatile = (typeof VOLATILES)[number];

function readSide(fighter: FighterRecord): Gen1Side {
  const { activeSlot, standing, shape, lastUsedMove, bideDamage, turnsLeft, confusionTurns, volatiles } = fighter;
  const { disabledTurns, disabledSlot, disabledMove, substituteHp, toxicCounter, timeouts } = fighter;
  const memberAt = (slot: number): EngineMember =>
    readMember(slot === activeSlot ? fighter : fighter.bench(slot), STAT_COUNT);
  return {
    party: Array.from({ length: fighter.partySize }, (_, slot) => memberAt(slot)),
    types: [fighter.type1, fighter.type2],
    working: listOf(fighter.working, Stat.Special + 1),
    unmodified: listOf(fighter.unmodified, Stat.Special + 1),
    stages: stagesOf(fighter.stages, STAGED_STATS.length),
    currentMoves: listOf(fighter.currentMoves, MOVE_SLOTS),
    currentPp: listOf(fighter.currentPp, MOVE_SLOTS),
    volatiles: VOLATILES.filter((_, bit) => (volatiles >> bit) & 1),
    loadedMove: fighter.loaded.id,
    ...{ activeSlot, standing, shape, lastUsedMove, bideDamage, turnsLeft, confusionTurns },
    ...{ disabledTurns, disabledSlot, disabledMove, substituteHp, toxicCounter, timeouts },
  };
}

function readState(memory: DataView, address: number): Gen1State {
  const battle = new BattleRecord(memory, address);
  const { turn, lastDamage, coins, turnLimit, winner, runAttempts } = battle;
  const [kind, endReason] = [BATTLE_KINDS[battle.kind], END_REASONS[battle.endReason]];
  const sides = [readSide(battle.fighter(0)), readSide(battle.fighter(1))];
  return { turn, lastDamage, coins, turnLimit, kind, endReason, winner, runAttempts, sides };
}

export const GEN1: Edition<Gen1State> = {
  generation: 1,
  stagedStats: STAGED_STATS,
  volatiles: VOLATILES,
  readState,
  writeMember: (memory, address, member) => fillMember(new MemberRecord(memory, address), STAT_COUNT, member),
  writeBuild: (memory, address, build) => fillBuild(new BuildRecord(memory, address), build),
};
