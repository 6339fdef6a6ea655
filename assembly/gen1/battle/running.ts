// Leaving a wild battle: by running, or by Whirlwind, Roar and Teleport.

import { BattleKind, EndReason, NOBODY } from "../../battle/ending";
import { Escape, NO_ROLL_NEEDED } from "../../battle/escape";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { roll } from "./dice";
import { endBattle } from "./outcome";
import { reportLine } from "./report";
import { battle, Fighter } from "./state";

/** The highest roll on which the next attempt gets away. */
function highestEscapingRoll(runner: Fighter): u32 {
  return Escape.highestRoll(runner.workingSpeed, runner.foe.workingSpeed, battle.runAttempts);
}

/** The chance that side 0's next attempt to run works, in ten-thousandths. */
export function runChance(): u32 {
  return Escape.chance(highestEscapingRoll(Fighter.of(0)));
}

export function tryToRun(runner: Fighter): void {
  const highest = highestEscapingRoll(runner);
  const escapes = highest === NO_ROLL_NEEDED || roll() <= highest;
  if (recording) pushEvent(EventKind.Run, runner, 0, <u32>escapes, battle.runAttempts + 1, runChance());
  battle.runAttempts++;
  reportLine(runner, escapes ? Word.GetsAway : Word.CannotGetAway);
  if (escapes) endBattle(EndReason.Run, NOBODY);
}

function outmatches(user: Fighter, target: Fighter): bool {
  if (user.level >= target.level) return true;
  let rolled: u32;
  do rolled = roll();
  while (rolled > <u32>user.level + target.level);
  return rolled >= <u32>target.level >> 2;
}

export function useFleeingMove(user: Fighter, target: Fighter): void {
  const teleports = user.loaded.id === <u8>MoveId.Teleport;
  if (battle.kind === <u8>BattleKind.Wild && outmatches(user, target)) {
    reportLine(teleports ? user : target, teleports ? Word.Vanishes : Word.DrivenOff);
    endBattle(EndReason.Flee, NOBODY);
  } else if (teleports) {
    reportLine(user, Word.Fails);
  } else {
    reportLine(target, Word.StandsFirm);
  }
}
