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
