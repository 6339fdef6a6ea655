// What a journey's script decides about the battle that it begins.

import { EndReason, NOBODY } from "../../battle/ending";
import { endBattle } from "./outcome";
import { battle } from "./state";

/** Once it has started. */
export function stageBattle(isFishing: bool, forbidsEscape: bool): void {
  battle.isFishing = isFishing;
  battle.forbidsEscape = forbidsEscape;
}

/** It adds to the last turn's events. */
export function callOffBattle(): void {
  if (!battle.isOver) endBattle(EndReason.Run, NOBODY);
}
