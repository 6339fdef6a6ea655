import { Force } from "../../battle/force";
import { PP_MASK, PP_UP_SHIFT, raisedPp } from "../../battle/member";
import { Effect, MOVE_TABLE, Type } from "../../generated/rules";

export const MOVE_COUNT: u32 = 251;

/** The parts of `Move.traits`. */
export const enum MoveTrait {
  /** The bits of the stat that it raises or lowers. */
  Stat = 0x07,
  HighCritical = 0x08,
  HeedsKingsRock = 0x10,
  /** Metronome may call it. */
  InMetronome = 0x20,
  /** One step of the priority, which takes the top two bits. */
  Priority = 0x40,
}

@unmanaged
export class Move {
  id: u8;
  effect: u8;
  traits: u8;
  power: u8;
  type: u8;
  /** Out of 256, except that 255 never misses. */
  accuracy: u8;
  /** Of its side effect, out of 256. */
  chance: u8;
  pp: u8;

  @inline
  static of(id: u32): Move {
    return changetype<Move>(MOVE_TABLE + id * offsetof<Move>());
  }

  @inline
  get isAttack(): bool {
    return <i32>this.effect < Effect.Sleep;
  }

  @inline
  get isSpecial(): bool {
    return <i32>this.type >= Type.Fire;
  }

  /** Whether it takes a turn to charge. */
  @inline
  get charges(): bool {
    return this.effect === <u8>Effect.SkyAttack || this.isAmong(Effect.Charge, Effect.SolarBeam);
  }

  /** Whether it may bind its user for more turns than one. */
  @inline
  get lasts(): bool {
    return this.effect === <u8>Effect.SkyAttack || this.isAmong(Effect.Charge, Effect.Bide);
  }

  @inline
  get stat(): u32 {
    return this.traits & MoveTrait.Stat;
  }

  /** From 0 to 3. Most moves have 1. */
  @inline
  get priority(): u32 {
    return <u32>this.traits / MoveTrait.Priority;
  }

  @inline
  has(trait: MoveTrait): bool {
    return (this.traits & trait) !== 0;
  }

  /** Whether its effect lies between these two in data/gen2/tables/moves.ts, or is either. */
  @inline
  isAmong(first: Effect, last: Effect): bool {
    return <u32>this.effect - first <= <u32>(last - first);
  }

  @inline
  copyFrom(other: Move): void {
    store<u64>(changetype<usize>(this), load<u64>(changetype<usize>(other)));
  }
}

export function isMove(id: u32): bool {
  return id - 1 < MOVE_COUNT;
}

export function maxPp(move: u32, ppUps: u32): u32 {
  return raisedPp(Move.of(move).pp, ppUps);
}

/** A PP byte refilled for `move`, keeping its PP Ups. */
export function refilledPp(move: u32, ppByte: u32): u32 {
  return (ppByte & ~PP_MASK) | maxPp(move, ppByte >> PP_UP_SHIFT);
}

export function typeOfMove(move: u32): u32 {
  return Move.of(move).type;
}

/** 0 or 1 for a move that has no power to speak of. */
export function powerOfMove(move: u32): u32 {
  return Move.of(move).effect === <u8>Effect.FixedDamage ? 1 : Move.of(move).power;
}

/** In percent, from which the table has rounded down. */
export function accuracyOfMove(move: u32): u32 {
  return (100 * <u32>Move.of(move).accuracy + 254) / 255;
}

export function forceOfMove(move: u32): Force {
  if (!Move.of(move).isAttack) return Force.Status;
  if (Move.of(move).effect === <u8>Effect.OneHitKnockOut) return Force.KnockOut;
  if (Move.of(move).isAmong(Effect.FixedDamage, Effect.LevelDamage)) return Force.Fixed;
  return powerOfMove(move) > 1 ? Force.Power : Force.Varying;
}

/** Whether its accuracy is ever tested. */
export function canMiss(move: u32): bool {
  const effect: i32 = Move.of(move).effect;
  if (Move.of(move).isAmong(Effect.Counter, Effect.MirrorCoat)) return false;
  return effect < Effect.Raise && effect !== Effect.AlwaysHits;
}
