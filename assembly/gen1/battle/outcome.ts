// Fainting, and the ways in which a battle ends.

import { EndReason, leaderOnHp, NOBODY } from "../../battle/ending";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { Report, reportLine } from "./report";
import { battle, Fighter, Volatile } from "./state";

export function endBattle(reason: EndReason, winner: u32): void {
  battle.endReason = <u8>reason;
  battle.winner = <u8>winner;
  battle.lastDamage = 0;
  if (recording) pushEvent(EventKind.End, Fighter.of(winner & 1), reason, 0, 0, winner);
}

function faint(fighter: Fighter): void {
  const foe = fighter.foe;
  fighter.standing &= ~(1 << fighter.activeSlot);
  fighter.status = <u8>Status.None;
  fighter.clearVolatiles();
  fighter.shape = fighter.species;
  foe.lastUsedMove = 0;
  if (foe.has(Volatile.Trapping)) foe.lose(Volatile.Trapping);
  // One console clears all of Bide's total and the other only its high byte. We clear all of it.
  foe.bideDamage = 0;
  if (!recording) return;
  Report.assumeKnown(fighter);
  pushEvent(EventKind.Faint, fighter, 0, 0, 0, 0);
  reportLine(fighter, Word.Faints);
}

export function settleFaints(): void {
  if (battle.isOver) return;
  const one = Fighter.of(0);
  const two = Fighter.of(1);
  if (two.hp === 0) faint(two);
  if (one.hp === 0) faint(one);
  if (one.standing === 0) endBattle(EndReason.Faint, two.standing === 0 ? NOBODY : 1);
  else if (two.standing === 0) endBattle(EndReason.Faint, 0);
}

export function endOnHp(): void {
  reportLine(Fighter.of(0), Word.TurnLimitReached);
  endBattle(EndReason.TurnLimit, leaderOnHp(Fighter.of(0), Fighter.of(1)));
}
