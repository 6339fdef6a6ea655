import { MoveId } from "../../../generated/rules";
import { Word } from "../../../generated/wording";
import { heal } from "../health";
import { reportLine } from "../report";
import { battle, Fighter } from "../state";

const REST_TURNS: u32 = 2;

/** Quirk: a slip in a two-byte comparison also takes 255 or 511 missing HP for full health. */
function seemsUnhurt(user: Fighter): bool {
  const borrow = <u32>(user.hp >> 8 < user.maxHp >> 8);
  return ((<u32>user.hp - user.maxHp - borrow) & 0xff) === 0;
}

export function useHealingMove(user: Fighter): void {
  if (seemsUnhurt(user)) {
    reportLine(user, Word.Fails);
    return;
  }
  const rests = user.loaded.id === <u8>MoveId.Rest;
  if (rests) {
    // Quirk: Toxic's counter and the penalty of a burn or paralysis all outlast the cure.
    const line = user.status === 0 ? Word.Rests : Word.RestsAndRecovers;
    user.setStatus(REST_TURNS);
    if (battle.packedClauses) battle.clauses.noteRest(user);
    reportLine(user, line);
  }
  heal(user, user.activeSlot, rests ? user.maxHp : user.maxHp >> 1);
  reportLine(user, Word.RegainsHealth);
}
