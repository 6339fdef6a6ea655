// Whether the region's duty cycle can carry a duel.
import { boardHas } from "../../core/board";
import { airtimeLeftMillis, hasDutyCycle } from "../../mesh/duty-cycle";
import { radioSettings } from "../../mesh/settings";
import { Feature } from "../../platform";
import { Rules, USUAL_TURN_LIMIT } from "./rules";

export const PLAY_FRAME_BYTES: u32 = 56;
export const PARTY_FRAME_BYTES: u32 = 200;
/** A side sends its party once and a frame and a half in a turn. The rest is for replacements and losses. */
const FRAMES_FOR_EACH: u32 = 2;

/** How many turns the rest of this hour's airtime would last. */
export function turnsCarried(): u32 {
  const preset = radioSettings.preset;
  const left = <i32>(airtimeLeftMillis() / FRAMES_FOR_EACH) - <i32>preset.airtimeMillis(PARTY_FRAME_BYTES);
  return <u32>max(left, 0) / preset.airtimeMillis(PLAY_FRAME_BYTES);
}

/** A stock node keeps its own duty cycle, and does not tell us of it. A duel without a limit is taken to be a usual one. */
export function isCarried(rules: Rules): bool {
  if (boardHas(Feature.StockNode) || !hasDutyCycle()) return true;
  return turnsCarried() >= (rules.turnLimit > 0 ? <u32>rules.turnLimit : USUAL_TURN_LIMIT);
}
