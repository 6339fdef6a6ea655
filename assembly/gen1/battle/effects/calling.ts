// Metronome and Mirror Move, which use another move in their place.
import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { roll } from "../dice";
import { useMove } from "../move";
import { reportLine } from "../report";
import { Fighter } from "../state";

function call(user: Fighter, target: Fighter, move: u32): void {
  user.selectedMove = <u8>move;
  // The called move will pay this back. Quirk: a transformed user's party slot gains it and never pays.
  user.currentPp[user.selectedSlot] += 1;
  user.pp[user.selectedSlot] += 1;
  useMove(user, target, move);
}

export function useMetronome(user: Fighter, target: Fighter): void {
  let move: i32;
  do move = roll();
  while (move === MoveId.None || move >= MoveId.Struggle || move === MoveId.Metronome);
  call(user, target, move);
}

export function useMirrorMove(user: Fighter, target: Fighter): void {
  const move: i32 = target.lastUsedMove;
  if (move === MoveId.None || move === MoveId.MirrorMove) reportLine(user, Word.NothingToMirror);
  else call(user, target, move);
}
