// Leaving a wild battle: by running, or by Whirlwind, Roar and Teleport.

import { BattleKind, EndReason, NOBODY } from "../../battle/ending";
import { Escape, NO_ROLL_NEEDED } from "../../battle/escape";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { BOLTERS, ItemId, MoveId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { roll } from "./dice";
import { endBattle } from "./outcome";
import { reportLine } from "./report";
import { battle, Fighter, Volatile } from "./state";

/** The highest roll on which the next attempt gets away, unless the runner is trapped. */
function highestEscapingRoll(runner: Fighter): u32 {
  if (runner.item === <u8>ItemId.SmokeBall) return NO_ROLL_NEEDED;
  return Escape.highestRoll(runner.workingSpeed, runner.foe.workingSpeed, battle.runAttempts);
}

export function cannotRun(runner: Fighter): bool {
  return runner.isTrapped || battle.forbidsEscape;
}

/** The chance that side 0's next attempt to run works, in ten-thousandths. */
export function runChance(): u32 {
  return cannotRun(Fighter.of(0)) ? 0 : Escape.chance(highestEscapingRoll(Fighter.of(0)));
}

export function tryToRun(runner: Fighter): void {
  const highest = highestEscapingRoll(runner);
  const escapes = !cannotRun(runner) && (highest === NO_ROLL_NEEDED || roll() <= highest);
  if (recording) pushEvent(EventKind.Run, runner, 0, <u32>escapes, battle.runAttempts + 1, runChance());
  if (!cannotRun(runner)) battle.runAttempts++;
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

/** Teleport in any battle, and Whirlwind or Roar in a wild one once it has hit. */
export function useFleeingMove(user: Fighter, target: Fighter): void {
  const teleports = user.loaded.id === <u8>MoveId.Teleport;
  const isFree = battle.kind === <u8>BattleKind.Wild && !(teleports && target.has(Volatile.MeanLook));
  // Quirk: a wild one rolls for its Teleport, and then gets away whatever it rolled.
  if (isFree && !battle.forbidsEscape && (outmatches(user, target) || (teleports && user.side === 1))) {
    reportLine(teleports ? user : target, teleports ? Word.Vanishes : Word.DrivenOff);
    endBattle(EndReason.Flee, NOBODY);
  } else {
    reportLine(user, Word.Fails);
  }
}

/** In a wild battle, at a side's place in the turn: the wild ones of some species may run off instead of moving. */
export function bolts(wild: Fighter): bool {
  if (wild.side === 0 || wild.isTrapped || wild.status & (Status.Sleep | Status.Freeze)) return false;
  let pair = BOLTERS;
  while (load<u8>(pair) !== 0 && load<u8>(pair) !== wild.species) pair += 2;
  if (load<u8>(pair) === 0 || roll() > load<u8>(pair, 1)) return false;
  reportLine(wild, Word.Bolts);
  endBattle(EndReason.Flee, NOBODY);
  return true;
}
