import { Force } from "../../battle/force";
import { PP_MASK, PP_UP_SHIFT, raisedPp } from "../../battle/member";
import { Effect, MOVE_TABLE, MoveId, Type } from "../../generated/rules";

export const MOVE_COUNT: u32 = 165;

@unmanaged
export class Move {
  id: u8;
  effect: u8;
  /** The effect's chance, stat or amount: see data/gen1/tables/moves.ts. */
  argument: u8;
  power: u8;
  type: u8;
  /** Out of 256. */
  accuracy: u8;
  highCritical: bool;
  pp: u8;

  @inline
  static of(id: u32): Move {
    return changetype<Move>(MOVE_TABLE + id * offsetof<Move>());
  }

  @inline
  get isAttack(): bool {
    return <i32>this.effect < Effect.Conversion;
  }

  @inline
  get isSpecial(): bool {
    return <i32>this.type >= Type.Fire;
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
  return Move.of(move).power;
}

/** In percent, from which the table has rounded down. */
export function accuracyOfMove(move: u32): u32 {
  return (100 * <u32>Move.of(move).accuracy + 254) / 255;
}

export function forceOfMove(move: u32): Force {
  const effect: i32 = Move.of(move).effect;
  if (effect === Effect.OneHitKnockOut) return Force.KnockOut;
  if (effect === Effect.FixedDamage && move !== <u32>MoveId.Psywave) return Force.Fixed;
  if (!Move.of(move).isAttack && effect !== Effect.Bide) return Force.Status;
  return powerOfMove(move) > 1 ? Force.Power : Force.Varying;
}

/** Whether its accuracy is ever tested. */
export function canMiss(move: u32): bool {
  const effect: i32 = Move.of(move).effect;
  if (Move.of(move).isAttack) return effect !== Effect.Swift;
  if (effect >= Effect.Lower) return effect <= Effect.Sleep || effect === Effect.Disable;
  if (effect >= Effect.Poison) return effect <= Effect.LeechSeed && effect !== Effect.Substitute;
  return effect === Effect.Confuse;
}
