export const enum MatchKind {
  Ladder,
  Wild,
  Mirror,
}

export const enum Outcome {
  /** The fight goes on. */
  Open,
  Won,
  Caught,
  /** One side ran or was blown away. */
  Left,
  Lost,
}

/** Which fight this is. Replays store it. */
@unmanaged
export class Match {
  /** A `MatchKind`. */
  kind: u8;
  ladder: u8;
  /** A stage of the ladder, or a wild fight's area. */
  place: u8;
  /** The trainer's number within the stage. */
  step: u8;
  /** The species that the other side leads with. */
  lead: u8;
  /** An `Outcome`. */
  outcome: u8;
}
if (offsetof<Match>() !== 6) ERROR("A format depends on this size");

/** The fight that is on, or else the last one. */
export const match: Match = changetype<Match>(memory.data<u8>([0, 0, 0, 0, 0, <u8>Outcome.Left]));

export function isFighting(): bool {
  return match.outcome === <u8>Outcome.Open;
}
