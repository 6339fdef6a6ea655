// Conversion, Mimic and Transform, which take something from the target.

import { EventKind, pushEvent, recording } from "../../../battle/events";
import { MOVE_SLOTS } from "../../../battle/member";
import { Slots } from "../../../battle/slots";
import { Word } from "../../../generated/wording";
import { hits } from "../accuracy";
import { rollSlot } from "../dice";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";

const COPIED_PP: u32 = 5;

export function useConversion(user: Fighter, target: Fighter): void {
  if (target.has(Volatile.Invulnerable)) {
    reportLine(user, Word.Fails);
    return;
  }
  user.packedTypes = target.packedTypes;
  reportLine(user, Word.Converts);
}

/** The copy takes over the selected slot and its PP. */
export function useMimic(user: Fighter, target: Fighter): void {
  if (!hits(user, target)) {
    reportLine(user, Word.Fails);
    return;
  }
  const move = target.currentMoves[rollSlot(Slots.filled(target.packedCurrentMoves))];
  user.currentMoves[user.selectedSlot] = move;
  reportLine(user, Word.Mimics, move);
}

/**
 * Quirk: it reaches a target in Fly or Dig. If the user was itself left out of reach, one console fails the move and
 * the other does not; we do not.
 */
export function useTransform(user: Fighter, target: Fighter): void {
  user.gain(Volatile.Transformed);
  user.shape = target.shape;
  user.packedTypes = target.packedTypes;
  user.packedWorking = target.packedWorking;
  user.packedUnmodified = target.packedUnmodified;
  user.setStages(target.packedStages);
  user.packedCurrentMoves = target.packedCurrentMoves;
  user.selectedSlot = 0;
  for (let slot: u32 = 0; slot < MOVE_SLOTS; slot++) user.currentPp[slot] = user.currentMoves[slot] ? COPIED_PP : 0;
  if (recording) pushEvent(EventKind.Transform, user, user.shape, 0, 0, 0);
  reportLine(user, Word.Transforms, user.shape);
}
