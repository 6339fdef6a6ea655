import { Effect, ItemId } from "../../generated/rules";
import { Move } from "../tables/moves";
import { Attack } from "./attack";
import { Blow } from "./blow";
import { Fighter, Volatile } from "./state";
import { attackOtherwise } from "./unusual-attacks";

/** Makes an attack out of turn, which no miss, guard or substitute stops. The state is spoilt afterwards. */
export function tryAttack(side: u32, id: u32): void {
  const user = Fighter.of(side);
  const target = user.foe;
  const move = user.loaded;
  move.copyFrom(Move.of(id));
  if (!move.isAttack || move.effect === <u8>Effect.Bide || move.isAmong(Effect.Counter, Effect.MirrorCoat)) return;
  user.gain(Volatile.XAccuracy);
  target.lose(Volatile.Substitute | Volatile.Protect | Volatile.Endure);
  target.gain(Volatile.LockedOn);
  if (target.item === <u8>ItemId.FocusBand) target.item = 0;
  if (!user.has(Volatile.Rollout)) user.turnsLeft = 0;
  Blow.begin();
  if (move.effect < <u8>Effect.Thrash) Attack.make(user, target);
  else attackOtherwise(user, target);
}
