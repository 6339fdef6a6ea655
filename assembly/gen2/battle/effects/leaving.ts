// Moves that change who is on the field.

import { BattleKind } from "../../../battle/ending";
import { Word } from "../../../generated/wording";
import { Blow } from "../blow";
import { rollAmong } from "../dice";
import { fail } from "../report";
import { useFleeingMove } from "../running";
import { battle, Fighter, Phase } from "../state";
import { switchTo } from "../switching";

/** Whirlwind and Roar. */
export function useForceSwitch(user: Fighter, target: Fighter): void {
  if (Blow.hasMissed) fail(user);
  else if (battle.kind === <u8>BattleKind.Wild) useFleeingMove(user, target);
  else if (target.reserves === 0 || !target.hasActed) fail(user);
  else switchTo(target, rollAmong(7, target.reserves), Word.DraggedIn);
}

/** The turn stops until the user's side has named who comes in. */
export function useBatonPass(user: Fighter): void {
  if (user.reserves === 0) fail(user);
  else battle.phase = <u8>(user.foe.hasActed ? Phase.BatonPassSecond : Phase.BatonPassFirst);
}
