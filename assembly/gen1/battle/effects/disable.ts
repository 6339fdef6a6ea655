import { Slots } from "../../../battle/slots";
import { Word } from "../../../generated/wording";
import { hits } from "../accuracy";
import { roll, rollSlot } from "../dice";
import { reportLine } from "../report";
import { Fighter, Volatile } from "../state";
import { buildRage } from "./rage";

export function useDisable(user: Fighter, target: Fighter): void {
  // Quirk: the cartridge treats Disable as an attack without damage, so it feeds Rage, hit or miss.
  if (target.has(Volatile.Rage)) buildRage(target);
  if (!hits(user, target) || target.has(Volatile.Disabled)) {
    reportLine(user, Word.Fails);
    return;
  }
  const known = Slots.filled(target.packedCurrentMoves);
  if (Slots.withPp(target) === 0) {
    // The cartridge has picked a slot by the time that it notices.
    rollSlot(known);
    reportLine(user, Word.Fails);
    return;
  }
  // A console does not count its opponent's PP, so the two can differ here. We use the real PP.
  const slot = rollSlot(known & Slots.filled(target.packedCurrentPp));
  target.gain(Volatile.Disabled);
  target.disabledSlot = <u8>slot;
  target.disabledMove = <u8>target.currentMoves[slot];
  target.disabledTurns = <u8>(1 + (roll() & 7));
  reportLine(target, Word.MoveDisabled, target.disabledMove);
}

export function countDownDisable(user: Fighter): void {
  if (--user.disabledTurns > 0) return;
  user.lose(Volatile.Disabled);
  reportLine(user, Word.DisableEnds);
}

export function blocksSelectedMove(user: Fighter): bool {
  if (user.selectedMove !== user.disabledMove) return false;
  user.lose(Volatile.Charging);
  reportLine(user, Word.MoveBlocked, user.disabledMove);
  return true;
}
