import { GENERATION_MARK } from "../generation";

/** The first byte of a packet. docs/formats.md gives the rest. */
export const enum GymPacket {
  Call = 0xe0,
  Advert,
  Request,
  Ticket,
  Teams,
  Claim,
  Verdict,
}

/** Changes whenever two releases could replay a climb differently: the packets, the rules or Simple. */
const GYM_VERSION: u32 = 2;
export const ADVERTISED_VERSION: u32 = GYM_VERSION | GENERATION_MARK;
/** Version 1 lacks only the level cap. A gym without one gives this version, so that release 0.1.0 can challenge it. */
export const UNCAPPED_VERSION: u32 = 1 | GENERATION_MARK;

/** The parts of a ladder, as bits. */
export const enum Part {
  Names = 1,
  Teams = 2,
  Both = 3,
}

/** All but `More` end `VisitStates` in data/wording/gym.ts. */
export const enum Verdict {
  Recorded,
  /** The actions are illegal, or do not end where the climb does. */
  False,
  /** Another claim has used the seed. */
  Spent,
  /** Not a seed that this gym gave this challenger for this ladder, or one from too long ago. */
  Unknown,
  /** The host waits for the rest. */
  More,
}

/** Goes on from the duel's `Purpose`. */
export const enum GymHash {
  Ladder = 0xe0,
  Pledge,
  Seed,
  Claim,
}
