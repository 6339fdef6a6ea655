import { MOVE_SLOTS } from "../../battle/member";
import { MoveId } from "../../generated/rules";
import { recomputeWorkingStats } from "./effects/stages";
import { Fighter, Stat, Volatile } from "./state";

/** Call between turns, after changing a member's level, stats, HP or moves, to bring the change onto the field. */
export function refreshMember(side: u32, slot: u32): void {
  const fighter = Fighter.of(side);
  if (slot !== fighter.activeSlot) return;
  if (!fighter.has(Volatile.Transformed)) {
    for (let stat: u32 = 0; stat < <u32>Stat.Accuracy; stat++) fighter.unmodified[stat] = fighter.partyStats[stat];
    for (let move: u32 = 0; move < MOVE_SLOTS; move++) {
      // A move that Mimic has copied stays, with its own PP.
      if (fighter.moves[move] === MoveId.Mimic && fighter.currentMoves[move] !== MoveId.None) continue;
      fighter.currentMoves[move] = fighter.moves[move];
      fighter.currentPp[move] = fighter.pp[move];
    }
  }
  recomputeWorkingStats(fighter);
}
