export const FULL_EFFECT: u32 = 4;
export const MOST_DAMAGE: u32 = 0xffff;

/** What the steps of one move tell each other. None of it outlasts a step of the battle, so it is not in the state. */
export class Blow {
  /** It stays for the other side's Counter. */
  static damage: u32 = 0;
  static hasMissed: bool = false;
  /** What the types make of it, out of `FULL_EFFECT`. */
  static quarters: u32 = FULL_EFFECT;
  static hasSideEffect: bool = false;

  @inline
  static begin(): void {
    Blow.hasMissed = false;
    Blow.quarters = FULL_EFFECT;
  }
}

export function multiplyDamage(factor: u32): void {
  Blow.damage = min(Blow.damage * factor, MOST_DAMAGE);
}
