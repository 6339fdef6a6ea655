// The challenger's packets, written from docs/formats.md.
import { createHash } from "node:crypto";
import { bytes, long, short, str } from "./support.ts";

export const [CALL, ADVERT, REQUEST, TICKET, TEAMS, CLAIM, VERDICT] = [0xe0, 0xe1, 0xe2, 0xe3, 0xe4, 0xe5, 0xe6];
export const VERDICTS = ["recorded", "false", "spent", "unknown", "more"];
export const FORFEIT = 15;

/** Each trainer falls to one Swift. */
export const WEAK_GYM = `Gym: Pond\n${"Trainer: Kid\nMagikarp 2: Splash\n".repeat(5)}`;
export const SWIFT = 1;

const hash = (purpose, ...parts) =>
  createHash("sha256")
    .update(bytes(purpose, 0, long(0), ...parts))
    .digest();

/** A Mewtwo with Psychic, Swift and every PP Up, as a duel's party. */
export const mewtwo = (level = 100, moves = [94, 129, 0, 0]) =>
  bytes(1, 150, level, 255, 255, [63, 63, 63, 63, 63], moves, 255, 0);

export class Challenger {
  constructor(host, { name = "EVE", party = mewtwo(), secret = "12345678" } = {}) {
    Object.assign(this, { host, name, party, secret });
  }

  get entry() {
    return bytes(str(this.name), this.party.length, this.party);
  }

  get request() {
    return bytes(REQUEST, long(this.host), hash(0xe1, this.entry, this.secret).subarray(0, 12), long(0), 0);
  }

  /** `ticket` is the host's packet. */
  claim(ticket, actions) {
    const packed = actions.flatMap((action, step) => (step % 2 ? [] : (action << 4) | (actions[step + 1] ?? 0)));
    return bytes(ticket.subarray(9, 17), this.entry, packed, this.secret);
  }
}

export function piece(host, claim, from = 0, to = claim.length) {
  return bytes(
    CLAIM,
    long(host),
    hash(0xe3, claim).subarray(0, 4),
    short(claim.length),
    short(from),
    claim.subarray(from, to),
  );
}
