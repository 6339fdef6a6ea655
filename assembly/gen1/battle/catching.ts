// Throwing a ball at side 1.

import { EndReason } from "../../battle/ending";
import { CERTAIN, EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { ItemId } from "../../generated/rules";
import { Word } from "../../generated/wording";
import { Species } from "../tables/species";
import { roll } from "./dice";
import { endBattle } from "./outcome";
import { reportLine } from "./report";
import { Fighter } from "./state";

const MOST_SHAKES: u32 = 3;

export function isBall(item: u32): bool {
  return item - ItemId.MasterBall <= <u32>(ItemId.PokeBall - ItemId.MasterBall) || item === ItemId.SafariBall;
}

/** A better ball rolls in a smaller range. */
function highestRoll(ball: u32): u32 {
  if (ball === ItemId.PokeBall) return 255;
  return ball === ItemId.GreatBall ? 200 : 150;
}

function byStatus(wild: Fighter, ifHelpless: u32, ifAiling: u32): u32 {
  if (wild.status & (Status.Sleep | Status.Freeze)) return ifHelpless;
  return wild.status !== 0 ? ifAiling : 0;
}

/** A first roll below this catches outright. */
function statusBonus(wild: Fighter): u32 {
  return byStatus(wild, 25, 12);
}

/** The highest second roll that catches. Past 255 there is no second roll. */
function weakness(ball: u32, wild: Fighter): u32 {
  const scaled = (<u32>wild.maxHp * 255) / (ball === ItemId.GreatBall ? 8 : 12);
  return scaled / max<u32>((wild.hp >> 2) & 0xff, 1);
}

function catches(ball: u32, wild: Fighter): bool {
  let rolled = roll();
  if (ball === ItemId.MasterBall) return true;
  while (rolled > highestRoll(ball)) rolled = roll();
  if (rolled < statusBonus(wild)) return true;
  if (rolled - statusBonus(wild) > Species.of(wild.species).catchRate) return false;
  const highest = weakness(ball, wild);
  return highest > 255 || roll() <= highest;
}

/** The shakes of a ball that fails are no matter of luck: they tell roughly what the chance was. */
function shakesOfFailure(ball: u32, wild: Fighter): u32 {
  const percent = (<u32>Species.of(wild.species).catchRate * 100) / highestRoll(ball);
  const rough = (percent * min<u32>(weakness(ball, wild), 255)) / 255 + byStatus(wild, 10, 5);
  return <u32>(rough >= 10) + <u32>(rough >= 30) + <u32>(rough >= 70);
}

/** The exact chance that this ball would catch now, in ten-thousandths. */
export function catchChance(ball: u32): u32 {
  if (ball === ItemId.MasterBall) return CERTAIN;
  const wild = Fighter.of(1);
  const firstRolls = highestRoll(ball) + 1;
  const outright = statusBonus(wild);
  const goingOn = min<u32>(<u32>Species.of(wild.species).catchRate + 1, firstRolls - outright);
  const secondRolls = min<u32>(weakness(ball, wild) + 1, 256);
  return ((outright * 256 + goingOn * secondRolls) * CERTAIN) / (firstRolls * 256);
}

export function throwBall(ball: u32, wild: Fighter): void {
  const caught = catches(ball, wild);
  const shakes = caught ? MOST_SHAKES : shakesOfFailure(ball, wild);
  if (recording) pushEvent(EventKind.BallThrow, wild, ball, <u32>caught, shakes, catchChance(ball));
  reportLine(wild, caught ? Word.IsCaught : Word.DodgesBall + shakes);
  if (caught) endBattle(EndReason.Catch, 0);
}
