import { Status } from "../../../battle/member";
import { Word } from "../../../generated/wording";
import { reportLine } from "../report";
import { ALL_STAGES_NEUTRAL, Fighter, NOTHING_SELECTED, Volatile } from "../state";

const CLEARED: u32 =
  Volatile.Confused |
  Volatile.Disabled |
  Volatile.XAccuracy |
  Volatile.Mist |
  Volatile.FocusEnergy |
  Volatile.Seeded |
  Volatile.Toxic |
  Volatile.LightScreen |
  Volatile.Reflect;

function reset(fighter: Fighter): void {
  fighter.setStages(ALL_STAGES_NEUTRAL);
  fighter.packedWorking = fighter.packedUnmodified;
  fighter.lose(CLEARED);
}

/** Quirk: only the target's status is cured, though the user sheds the penalty of its own. */
export function useHaze(user: Fighter, target: Fighter): void {
  reset(user);
  reset(target);
  if (target.status & (Status.Sleep | Status.Freeze)) target.selectedMove = <u8>NOTHING_SELECTED;
  target.setStatus(Status.None);
  reportLine(user, Word.HazeSettles);
}
