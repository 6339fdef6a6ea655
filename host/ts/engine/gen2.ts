// Generation 2's records.
import { inOrderOf } from "../../../data/boundary.ts";
import {
  BattleRecord,
  BuildRecord,
  type FighterRecord,
  Gender,
  ITEM_SHOWN,
  MemberRecord,
  MOVE_SLOTS,
  SideCondition,
  STAT_COUNT,
  Stat,
  Volatile,
  Weather,
} from "../generated/gen2/battle.ts";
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
  type Traits,
} from "./layout.ts";

export interface Gen2EngineMember extends Omit<EngineMember, keyof Traits>, Traits {
  isItemShown: boolean;
}

export interface Gen2Side extends EngineSide {
  party: Gen2EngineMember[];
  /** By `SIDE_CONDITIONS`: the turns left, 1 for Spikes, or 0. */
  conditions: number[];
  perishCount: number;
}

export interface Gen2State extends State<Gen2Side> {
  /** By `WEATHERS`. */
  weather: number;
  weatherTurns: number;
}

export const GENDERS = inOrderOf(Gender, { None: null, Male: "male", Female: "female" });

export const WEATHERS = inOrderOf(Weather, { None: null, Rain: "rain", Sun: "sun", Sandstorm: "sandstorm" });

export const SIDE_CONDITIONS = inOrderOf(SideCondition, {
  Spikes: "spikes",
  Safeguard: "safeguard",
  LightScreen: "light-screen",
  Reflect: "reflect",
  FutureSight: "future-sight",
});

const STAGED_STATS = inOrderOf(Stat, {
  Attack: "attack",
  Defense: "defense",
  Speed: "speed",
  SpecialAttack: "specialAttack",
  SpecialDefense: "specialDefense",
  Accuracy: "accuracy",
  Evasion: "evasion",
});

const VOLATILES = inOrderOf(Volatile, {
  Bide: "bide",
  Thrashing: "thrashing",
  Rollout: "rollout",
  Charging: "charging",
  Flying: "flying",
  Underground: "underground",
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
  Transformed: "transformed",
  InLove: "in-love",
  Nightmare: "nightmare",
  Cursed: "cursed",
  Identified: "identified",
  LockedOn: "locked-on",
  MeanLook: "mean-look",
  Protect: "protect",
  Endure: "endure",
  DestinyBond: "destiny-bond",
  Curled: "curled",
  Minimized: "minimized",
  Encored: "encored",
  Wrapped: "wrapped",
  Perishing: "perishing",
});

function memberIn(record: MemberRecord): Gen2EngineMember {
  const { item, happiness, dvs, revealed } = record;
  return { ...readMember(record, STAT_COUNT), item, happiness, dvs, isItemShown: (revealed & ITEM_SHOWN) !== 0 };
}

function readSide(fighter: FighterRecord): Gen2Side {
  const { activeSlot, standing, shape, perishCount, volatiles } = fighter;
  const memberAt = (slot: number): Gen2EngineMember => memberIn(slot === activeSlot ? fighter : fighter.bench(slot));
  return {
    party: Array.from({ length: fighter.partySize }, (_, slot) => memberAt(slot)),
    types: [fighter.type1, fighter.type2],
    stages: stagesOf(fighter.stages, STAGED_STATS.length),
    currentMoves: listOf(fighter.currentMoves, MOVE_SLOTS),
    currentPp: listOf(fighter.currentPp, MOVE_SLOTS),
    volatiles: VOLATILES.filter((_, bit) => (volatiles >> bit) & 1),
    conditions: listOf(fighter.conditions, SIDE_CONDITIONS.length),
    ...{ activeSlot, standing, shape, perishCount },
  };
}

export const GEN2: Edition<Gen2State> = {
  generation: 2,
  stagedStats: STAGED_STATS,
  volatiles: VOLATILES,

  readState(memory, address) {
    const battle = new BattleRecord(memory, address);
    const { turn, turnLimit, winner, weather, weatherTurns } = battle;
    const [kind, endReason] = [BATTLE_KINDS[battle.kind], END_REASONS[battle.endReason]];
    const sides = [readSide(battle.fighter(0)), readSide(battle.fighter(1))];
    return { turn, turnLimit, kind, endReason, winner, weather, weatherTurns, sides };
  },

  writeMember(memory, address, member) {
    const { item = 0, happiness = 0, dvs = 0 } = member;
    const record = Object.assign(new MemberRecord(memory, address), { item, happiness, dvs, padding: 0 });
    fillMember(record, STAT_COUNT, member);
  },

  writeBuild(memory, address, build) {
    const { item = 0, happiness = 0 } = build;
    fillBuild(Object.assign(new BuildRecord(memory, address), { item, happiness }), build);
  },
};
