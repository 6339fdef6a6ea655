// Fainting, and the ways in which a battle ends.

import { EndReason, leaderOnHp, NOBODY } from "../../battle/ending";
import { EventKind, pushEvent, recording } from "../../battle/events";
import { Status } from "../../battle/member";
import { Word } from "../../generated/wording";
import { assumeKnown, reportChanges, reportLine } from "./report";
import { battle, Fighter, Memo, Phase } from "./state";

export function endBattle(reason: EndReason, winner: u32): void {
  if (recording) reportChanges();
  battle.endReason = <u8>reason;
  battle.winner = <u8>winner;
  battle.isCritical = false;
  if (recording) pushEvent(EventKind.End, Fighter.of(winner & 1), reason, 0, 0, winner);
}

export function faint(fighter: Fighter): void {
  if (recording) reportChanges();
  fighter.standing &= ~(1 << fighter.activeSlot);
  fighter.status = <u8>Status.None;
  fighter.clearVolatiles();
  fighter.shape = fighter.species;
  if (!recording) return;
  assumeKnown(fighter);
  pushEvent(EventKind.Faint, fighter, 0, 0, 0, 0);
  reportLine(fighter, Word.Faints);
}

/** The turn stops, at the test with this number, for one that has no HP and for its foe if that has none either. */
export function stopForFaint(fighter: Fighter, test: u32): void {
  const foe = fighter.foe;
  faint(fighter);
  if (foe.hp === 0) faint(foe);
  foe.loseSightOfFoe();
  foe.forget(Memo.OpenLoop);
  battle.phase = <u8>(Phase.Faint + test);
  if (fighter.standing === 0) endBattle(EndReason.Faint, foe.standing === 0 ? NOBODY : foe.side);
  else if (foe.standing === 0) endBattle(EndReason.Faint, fighter.side);
}

export function endOnHp(): void {
  reportLine(Fighter.of(0), Word.TurnLimitReached);
  endBattle(EndReason.TurnLimit, leaderOnHp(Fighter.of(0), Fighter.of(1)));
}
