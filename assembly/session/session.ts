// A session is between two nodes. The one that proposes it, side 0, is bound to its public key and its offer before it
// sees the other's, and shows them only after the other has given its own.
import { TEXT_HEADER, Text } from "../core/text";
import { LONGEST_NODE_NAME } from "../mesh/settings";

export const PROPOSER: u32 = 0;
export const SESSION_ID_BYTES: u32 = sizeof<u64>();
export const KEY_BYTES: u32 = 32;
export const SEAL_BYTES: u32 = 16;
const PROPOSAL_BYTES: u32 = 4;

/** How the stored terms of any conversation begin. A subclass's fields are the proposal, and take four bytes at most. */
@unmanaged
export class Session {
  check: u32;
  /** Counts this device's sessions of one kind from 1. It is 0 until there is a transcript. */
  serial: u32;
  id: u64;
  /** Hashes to `id`. Only the proposer knows it, until it withdraws. */
  token: u64;
  peer: u32;
  format: u8;
  protocol: u8;
  /** Ours. */
  side: u8;
  /** Both offers are known, and `key` is the shared one. */
  isAgreed: bool;

  get idBytes(): usize {
    return changetype<usize>(this) + offsetof<Session>("id");
  }

  get tokenBytes(): usize {
    return changetype<usize>(this) + offsetof<Session>("token");
  }

  get proposal(): usize {
    return changetype<usize>(this) + offsetof<Session>();
  }

  /** Binds the proposer to its public key and its offer. */
  get seal(): usize {
    return changetype<usize>(this) + SEAL;
  }

  /** Our X25519 secret, until the shared key takes its place. */
  get key(): usize {
    return changetype<usize>(this) + KEY;
  }

  get publicKey(): usize {
    return changetype<usize>(this) + PUBLIC_KEY;
  }

  get peerName(): Text {
    return Text.over(changetype<usize>(this) + PEER_NAME, LONGEST_NODE_NAME);
  }
}

// Where the parts lie that follow the fields.
const SEAL: u32 = offsetof<Session>() + PROPOSAL_BYTES;
const KEY: u32 = SEAL + SEAL_BYTES;
const PUBLIC_KEY: u32 = KEY + KEY_BYTES;
const PEER_NAME: u32 = PUBLIC_KEY + KEY_BYTES;
/** A conversation keeps the rest of its terms from here on. */
export const SESSION_RECORD_BYTES: u32 = PEER_NAME + TEXT_HEADER + LONGEST_NODE_NAME;
if (SESSION_RECORD_BYTES !== 128) ERROR("A format depends on this size");

/** What one side brings to a session: a length, and so many bytes after it. */
@unmanaged
export class Offer {
  length: u8;
}
