/** What decides a move's damage. Only with the first does its power in the table mean anything. */
export const enum Force {
  Power,
  /** So many HP, or the user's level. */
  Fixed,
  Varying,
  KnockOut,
  /** It does none. */
  Status,
}
