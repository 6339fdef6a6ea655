// Plays an imagined battle on, with both sides attacking as hard as they can, and scores what is left.

import { Bytes } from "../../core/arrays";
import { Action } from "../battle/action";
import { fightingActions, MOVE_ACTIONS, SWITCH_ACTIONS } from "../battle/legal";
import { battle, Fighter, MOVE_SLOTS, NOBODY, PARTY_LIMIT } from "../battle/state";
import { resolveTurn } from "../battle/turn";
import { actionWithoutMoves, strongestMove } from "./picker";
import { worthOfFoe, worthOfParty } from "./worth";

const HORIZON_TURNS: u32 = 8;

/**
 * By side, then by the searcher's member that is on the field: 1 more than the slot of that side's strongest move,
 * or 0 until it is first needed.
 */
const favourites: Bytes = changetype<Bytes>(memory.data(2 * PARTY_LIMIT));

export function forgetFavourites(fighter: Fighter): void {
  memory.fill(changetype<usize>(favourites) + fighter.side * PARTY_LIMIT, 0, PARTY_LIMIT);
}

/** An opponent is expected to repeat the move that it last used on the same member. */
export function expectRepeat(foe: Fighter): void {
  if (foe.lastUsedMove === 0) return;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (foe.currentMoves[slot] === foe.lastUsedMove) favourites[foe.side * PARTY_LIMIT + foe.foe.activeSlot] = slot + 1;
  }
}

function habitOf(user: Fighter, own: Fighter): u32 {
  const actions = fightingActions(user);
  // An opponent left with only switches must not make one: the rest of its party has not been imagined.
  if (user !== own && user.hp > 0 && (actions & ~SWITCH_ACTIONS) === 0) return Action.Struggle;
  if ((actions & MOVE_ACTIONS) === 0) return actionWithoutMoves(actions);
  const place = user.side * PARTY_LIMIT + own.activeSlot;
  if ((((actions << 1) >> favourites[place]) & 1) === 0) favourites[place] = strongestMove(user, user.foe, actions) + 1;
  return Action.Move + favourites[place] - 1;
}

/** Spreads consecutive numbers over the generator's whole period. */
export function scrambled(number: u32): u32 {
  const mixed = (number ^ (number >> 16)) * 0x7feb352d;
  return mixed ^ (mixed >> 15);
}

export let stepsPlayed: u32 = 0;

/**
 * Plays `action`, then on until the opponent faints or the horizon is reached. `reserve` is the switch
 * to make after a faint, and `stake` the worth of a typical member. Higher scores are better.
 */
export function rollOut(own: Fighter, action: u32, reserve: u32, stake: i64): i64 {
  const foe = own.foe;
  const seed = battle.seed;
  const horizon: u32 = <u32>battle.turn + HORIZON_TURNS;
  let steps: u32 = 0;
  while (true) {
    const answer = habitOf(foe, own);
    // Every candidate meets the same dice in the same turn, so that luck cancels out of the comparison.
    battle.seed = scrambled(seed + battle.turn);
    if (own.side === 0) resolveTurn(action, answer);
    else resolveTurn(answer, action);
    steps++;
    if (foe.hp === 0 || battle.isOver || battle.turn === horizon) break;
    const hasReserve = own.hp === 0 && ((fightingActions(own) >> reserve) & 1) !== 0;
    action = hasReserve ? reserve : habitOf(own, own);
  }
  stepsPlayed += steps;
  // A small price on each step keeps the search from dawdling where it is in no danger.
  const score = worthOfParty(own) - worthOfFoe(foe) - ((stake * steps * 3) >> 7);
  if (battle.winner === <u8>NOBODY) return score;
  return battle.winner === own.side ? score + stake : score - stake;
}
