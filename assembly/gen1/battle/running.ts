// Leaving a wild battle: by running, or by Whirlwind, Roar and Teleport.

import { BattleKind, EndReason, NOBODY } from "../../battle/ending";
import { CERTAIN, EventKind, pushEvent, recording } from "../../battle/events";
import { MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { roll } from "./dice";
import { endBattle } from "./outcome";
import { reportLine } from "./report";
import { battle, Fighter } from "./state";

const NO_ROLL_NEEDED: u32 = 256;

/** The highest roll on which the next attempt gets away. */
function highestEscapingRoll(runner: Fighter): u32 {
  const speed: u32 = runner.workingSpeed;
  const wildSpeed: u32 = runner.foe.workingSpeed;
  const quarter = (wildSpeed >> 2) & 0xff;
  if (speed >= wildSpeed || quarter === 0) return NO_ROLL_NEEDED;
  return min<u32>(((speed * 32) & 0xffff) / quarter + 30 * <u32>battle.runAttempts, NO_ROLL_NEEDED);
}

/** The chance that side 0's next attempt to run works, in ten-thousandths. */
export function runChance(): u32 {
  return min<u32>(((highestEscapingRoll(Fighter.of(0)) + 1) * CERTAIN) >> 8, CERTAIN);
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
