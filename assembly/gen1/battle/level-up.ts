import { MOVE_SLOTS } from "../../battle/member";
import { MoveId } from "../../generated/rules";
import { recomputeWorkingStats } from "./effects/stages";
import { Fighter, Volatile } from "./state";

/** Call between turns, after changing a member's level, stats, HP or moves, to bring the change onto the field. */
export function refreshMember(side: u32, slot: u32): void {
  const fighter = Fighter.of(side);
  if (slot !== fighter.activeSlot) return;
  if (!fighter.has(Volatile.Transformed)) {
    fighter.packedUnmodified = fighter.packedPartyStats;
    for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
      if (fighter.moves[move] !== MoveId.Mimic || fighter.currentMoves[move] === MoveId.None) {
        fighter.currentMoves[move] = fighter.moves[move];
      }
    }
    fighter.packedCurrentPp = fighter.packedPp;
  }
  recomputeWorkingStats(fighter);
}
