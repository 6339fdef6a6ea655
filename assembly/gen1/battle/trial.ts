import { Effect } from "../../generated/rules";
import { Move } from "../tables/moves";
import { attack } from "./attack";
import { Fighter, Volatile } from "./state";

/** Makes an attack out of turn, which nothing stops from reaching the foe. The state is spoilt afterwards. */
export function tryAttack(side: u32, id: u32): void {
  const user = Fighter.of(side);
  const move = user.loaded;
  move.copyFrom(Move.of(id));
  if (!move.isAttack || move.effect === <u8>Effect.Counter) return;
  user.gain(Volatile.XAccuracy);
  user.foe.lose(Volatile.Substitute | Volatile.Invulnerable);
  attack(user, user.foe);
}
