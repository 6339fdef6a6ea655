// The kinds of battle, and the ways in which one ends.

export const enum BattleKind {
  /** Two players: no items and no running. */
  Link,
  /** Side 0 may use items. */
  Trainer,
  /** Side 0 may also throw balls and run. */
  Wild,
}

export const enum EndReason {
  /** The battle goes on. */
  None,
  Faint,
  Run,
  Catch,
  Forfeit,
  Timeout,
  Flee,
  TurnLimit,
  /** `startBattle` has yet to accept the parties. */
  Unstarted,
}

/** The winner of a draw, or of a battle that somebody left. */
export const NOBODY: u32 = 2;

function totalHp<Fighter>(fighter: Fighter, whenFull: bool): u64 {
  let total: u64 = 0;
  for (let slot: u32 = 0; slot < fighter.partySize; slot++) {
    const member = fighter.member(slot);
    total += whenFull ? member.maxHp : member.hp;
  }
  return total;
}

/** At the turn limit, the party with the greater share of its total HP left wins. */
export function leaderOnHp<Fighter>(first: Fighter, second: Fighter): u32 {
  const one = totalHp(first, false) * totalHp(second, true);
  const two = totalHp(second, false) * totalHp(first, true);
  return one === two ? NOBODY : <u32>(two > one);
}
