/** What may make a member fonder of its trainer. */
export const enum Occasion {
  Level,
  XItem,
  /** Being able to battle as a leader, one of the league or Red is faced. */
  Leader,
  /** Being in the party for a wild battle, which stands for the cartridge's walking. */
  Outing,
  Vitamin,
  /** Learning from a TM or the tutor. */
  Taught,
  /** Learning from an HM. */
  TaughtHm,
}
