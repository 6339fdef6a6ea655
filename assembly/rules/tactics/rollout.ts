// Plays an imagined battle on, with both sides attacking as hard as they can, and scores what is left.

import { Action, MOVE_ACTIONS, SWITCH_ACTIONS } from "../../battle/action";
import { NOBODY } from "../../battle/ending";
import { MOVE_SLOTS, PARTY_LIMIT } from "../../battle/member";
import { scrambled } from "../../battle/scrambled";
import { Bytes } from "../../core/arrays";
import { GENERATION } from "../../gen1/battle/codec";
import { commonActions } from "../../gen1/battle/legal";
import { battle, Fighter } from "../../gen1/battle/state";
import { resolveTurn } from "../../gen1/battle/turn";
import { estimateWorkingStats, isRivalGone } from "../../gen1/tactics/secrets";
import { appraiseParty, worthOfFoe, worthOfParty } from "../../gen1/tactics/worth";
import { estimateStats } from "./estimate";
import { imagineTheRest } from "./imagine";
import { actionWithoutMoves, strongestMove } from "./simple";

const HORIZON_TURNS: u32 = 8;

/**
 * By side, then by the searcher's member that is on the field: 1 more than the slot of that side's strongest move,
 * or 0 until it is first needed.
 */
const favourites: Bytes = changetype<Bytes>(memory.data(2 * PARTY_LIMIT));

function forgetFavourites(fighter: Fighter): void {
  memory.fill(changetype<usize>(favourites) + fighter.side * PARTY_LIMIT, 0, PARTY_LIMIT);
}

/** An opponent is expected to repeat the move that it last used on the same member. */
function expectRepeat(foe: Fighter): void {
  if (foe.lastUsedMove === 0) return;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) {
    if (foe.currentMoves[slot] === foe.lastUsedMove) favourites[foe.side * PARTY_LIMIT + foe.foe.activeSlot] = slot + 1;
  }
}

function habitOf(user: Fighter, own: Fighter): u32 {
  const actions = commonActions(user);
  // An opponent left with only switches must not make one, unless its generation imagines the rest of its party.
  if (GENERATION === 1 && user !== own && user.hp > 0 && (actions & ~SWITCH_ACTIONS) === 0) return Action.Struggle;
  if ((actions & MOVE_ACTIONS) === 0) return actionWithoutMoves(actions);
  const place = user.side * PARTY_LIMIT + own.activeSlot;
  if ((((actions << 1) >> favourites[place]) & 1) === 0) favourites[place] = strongestMove(user, user.foe, actions) + 1;
  return Action.Move + favourites[place] - 1;
}

/** The worth of a typical member of the searcher's party. */
let stake: i64 = 0;
export let stepsPlayed: u32 = 0;

/** Begins a search. The state holds the side's view, to which this adds what any player could work out. */
export function appraiseView(side: u32): void {
  const own = Fighter.of(side);
  estimateStats(own.foe);
  estimateWorkingStats(own.foe);
  appraiseParty(own);
  stake = worthOfParty(own) / popcnt<u32>(own.standing);
  forgetFavourites(own);
}

/** Turns the appraised view in the state into one battle that it might stand for. */
export function imagineBattle(side: u32, seed: u32): void {
  const own = Fighter.of(side);
  battle.seed = seed;
  if (own.foe.hp === 0) forgetFavourites(own);
  imagineTheRest(own);
  forgetFavourites(own.foe);
  expectRepeat(own.foe);
}

/**
 * Plays `action`, then on until the opponent is gone or the horizon is reached. `reserve` is the switch
 * to make after a faint. Higher scores are better.
 */
export function rollOut(side: u32, action: u32, reserve: u32): i64 {
  const own = Fighter.of(side);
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
    if (isRivalGone(foe) || battle.isOver || battle.turn === horizon) break;
    const hasReserve = own.hp === 0 && ((commonActions(own) >> reserve) & 1) !== 0;
    action = hasReserve ? reserve : habitOf(own, own);
  }
  stepsPlayed += steps;
  // A small price on each step keeps the search from dawdling where it is in no danger.
  const score = worthOfParty(own) - worthOfFoe(foe) - ((stake * steps * 3) >> 7);
  if (battle.winner === <u8>NOBODY) return score;
  return battle.winner === own.side ? score + stake : score - stake;
}
