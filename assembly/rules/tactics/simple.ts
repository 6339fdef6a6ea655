// The simple opponent: the move with the highest expected damage, and no voluntary switch.

import { Action, MOVE_ACTIONS, SWITCH_ACTIONS } from "../../battle/action";
import { MOVE_SLOTS } from "../../battle/member";
import { commonActions } from "../../gen1/battle/legal";
import { battle, Fighter, STATE_BYTES } from "../../gen1/battle/state";
import { fighterIn, writeView } from "../../gen1/battle/view";
import { Move } from "../../gen1/tables/moves";
import { expectedDamage } from "../../gen1/tactics/expected-damage";
import { estimateWorkingStats } from "../../gen1/tactics/secrets";
import { Effect } from "../../generated/rules";
import { estimateStats } from "./estimate";

const VIEW: usize = memory.data(<i32>STATE_BYTES, 8);

/** Ties go round the slots with the turn, so that a fighter without attacks tries all that it has. */
export function strongestMove(user: Fighter, target: Fighter, usable: u32): u32 {
  let best: u32 = 0;
  let bestScore: i32 = -1;
  for (let step: u32 = 0; step < MOVE_SLOTS; step++) {
    const slot = (battle.turn + step) % MOVE_SLOTS;
    if (((usable >> slot) & 1) === 0) continue;
    const move = Move.of(user.currentMoves[slot]);
    let score: i32 = expectedDamage(user, target, move);
    // An explosion is for a user that is nearly spent, or that has no other way to do harm.
    if (move.effect === <u8>Effect.Explode && user.hp > user.maxHp >> 2) score = min(score, 1);
    if (score > bestScore) {
      best = slot;
      bestScore = score;
    }
  }
  return Action.Move + best;
}

/** Whatever keeps the fighter on the field, or else the first replacement. */
export function actionWithoutMoves(actions: u32): u32 {
  return ctz(actions & ~SWITCH_ACTIONS ? actions & ~SWITCH_ACTIONS : actions);
}

/** Depends on the side's view alone and draws no dice, so whoever replays a battle gets the same choice. */
export function pickAction(side: u32): u32 {
  const actions = commonActions(Fighter.of(side));
  if ((actions & MOVE_ACTIONS) === 0) return actionWithoutMoves(actions);
  writeView(side, VIEW);
  const target = fighterIn(VIEW, side ^ 1);
  estimateStats(target);
  estimateWorkingStats(target);
  return strongestMove(fighterIn(VIEW, side), target, actions);
}
