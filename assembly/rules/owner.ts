// There is one battle state, so its users take turns. A claim on another's battle traps where assertions are on.

import { BattleKind } from "../battle/ending";
import { newBattle } from "./setup";

export const enum BattleOwner {
  Nobody,
  /** A battle against the league or the wild, or medicine between battles. */
  Solo,
  Replay,
  Duel,
  Spectator,
  /** A challenger's, or in the background the one that its host plays again. */
  Climb,
  MonsterMesh,
}

export let battleOwner: BattleOwner = BattleOwner.Nobody;

export function claimBattle(owner: BattleOwner): void {
  assert(battleOwner === BattleOwner.Nobody || battleOwner === owner, "The battle has an owner");
  battleOwner = owner;
}

/** The state stays as it is until the next claim, so a screen can finish showing it. Only its owner can release it. */
export function releaseBattle(owner: BattleOwner): void {
  if (battleOwner === owner) battleOwner = BattleOwner.Nobody;
}

/** Claims the state and clears it. Then `enlist` both parties and `startBattle`. */
export function newBattleFor(owner: BattleOwner, kind: BattleKind, seed: u32, turnLimit: u32): void {
  claimBattle(owner);
  newBattle(kind, seed, turnLimit);
}
