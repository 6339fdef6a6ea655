// A fighter's action: its selected move, and any that this one calls.

import { Effect } from "../../generated/rules";
import { Move } from "../tables/moves";
import { Announcer } from "./announcing";
import { Attack } from "./attack";
import { Blow } from "./blow";
import { calledMove } from "./effects/calling";
import { takesUpLastingMove } from "./effects/multi-turn";
import { HINDERING_STATUS, HINDERING_VOLATILES, isHindered } from "./hindrance";
import { Fighter, Memo } from "./state";
import { useStatusMove } from "./status-moves";
import { attackOtherwise } from "./unusual-attacks";

export function act(user: Fighter, target: Fighter): void {
  const hindrances = (user.status & HINDERING_STATUS) | (user.volatiles & HINDERING_VOLATILES);
  if (hindrances | (user.memos & Memo.Flinched)) {
    if (isHindered(user)) return;
    // The foe's Bide may have wiped the effect of what was loaded as it was selected.
    user.loaded.copyFrom(Move.of(user.selectedMove));
  }
  Blow.begin();

  const move = user.loaded;
  while (true) {
    if (move.lasts) {
      if (!takesUpLastingMove(user, target)) return;
    } else {
      Announcer.announce(user);
      if (!Announcer.payPp(user)) return;
    }
    if (!move.isAmong(Effect.Metronome, Effect.SleepTalk)) break;
    const called = calledMove(user, target);
    if (called === 0) return;
    user.selectedMove = <u8>called;
    user.note(Memo.Called);
    move.copyFrom(Move.of(called));
  }

  if (move.effect < <u8>Effect.Thrash) Attack.make(user, target);
  else if (move.isAttack) attackOtherwise(user, target);
  else useStatusMove(user, target);
}
