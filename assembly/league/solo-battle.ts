export const enum SoloBattleKind {
  Ladder,
  Wild,
  Mirror,
  /** A trainer of a journey. */
  Met,
  /** A trainer of an area, or the rival. */
  Route,
}

export const enum Outcome {
  /** The battle goes on. */
  Open,
  Won,
  Caught,
  /** One side ran or was blown away. */
  Left,
  Lost,
}

/** Which battle this is. Replays store it. */
@unmanaged
export class SoloBattle {
  /** A `SoloBattleKind`. */
  kind: u8;
  ladder: u8;
  /** A venue of the ladder, a route, or a wild battle's area. */
  place: u8;
  /** The trainer's number within the venue or the route. In a wild battle it is 0, or 1 more than a gift's. */
  step: u8;
  /** The species that the other side leads with. */
  lead: u8;
  /** An `Outcome`. */
  outcome: u8;
}
if (offsetof<SoloBattle>() !== 6) ERROR("A format depends on this size");

/** The battle that is on, or else the last one. */
export const soloBattle: SoloBattle = changetype<SoloBattle>(memory.data<u8>([0, 0, 0, 0, 0, <u8>Outcome.Left]));

export function isBattling(): bool {
  return soloBattle.outcome === <u8>Outcome.Open;
}
