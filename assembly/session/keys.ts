// A session's cryptography: its id, the seal, the shared key and tags.

import { Writer } from "../core/wire";
import { ownNode, Packet } from "../mesh/mesh";
import { entropy, x25519 } from "../platform";
import { addNumberToHash, addToHash, beginHash, endHash, Purpose } from "./hash";
import { KEY_BYTES, Offer, PROPOSER, SESSION_ID_BYTES, Session } from "./session";

export const TAG_BYTES: u32 = 4;
const BASE_POINT: u8 = 9;
const CODES: u32 = 1_000_000;

/** A key that is not yet trusted. */
export const CANDIDATE_KEY: usize = memory.data(KEY_BYTES, 8);

export function drawKeyPair(session: Session): void {
  entropy(session.key, KEY_BYTES);
  memory.fill(CANDIDATE_KEY, 0, KEY_BYTES);
  store<u8>(CANDIDATE_KEY, BASE_POINT);
  x25519(session.key, CANDIDATE_KEY, session.publicKey);
}

export function idOfToken(token: usize): u64 {
  beginHash(Purpose.Id);
  addToHash(token, SESSION_ID_BYTES);
  return load<u64>(endHash());
}

export function drawId(session: Session): void {
  entropy(session.tokenBytes, SESSION_ID_BYTES);
  session.id = idOfToken(session.tokenBytes);
}

function addKeyAndOffer(publicKey: usize, offer: Offer): void {
  addToHash(publicKey, KEY_BYTES);
  addToHash(changetype<usize>(offer), 1 + offer.length);
}

/** The public key is fresh and secret until it is opened, so it also keeps the offer from being guessed. */
export function sealOf(session: Session, proposerKey: usize, offer: Offer): usize {
  beginHash(Purpose.Seal);
  addToHash(session.idBytes, SESSION_ID_BYTES);
  addKeyAndOffer(proposerKey, offer);
  return endHash();
}

/** Leaves a key at `CANDIDATE_KEY` that the peer shares only if it has heard the same proposal and offers. */
export function deriveKey(session: Session, peerKey: usize, proposalBytes: u32, first: Offer, second: Offer): bool {
  if (!x25519(session.key, peerKey, CANDIDATE_KEY)) return false;
  beginHash(Purpose.Key);
  addToHash(CANDIDATE_KEY, KEY_BYTES);
  addToHash(session.idBytes, SESSION_ID_BYTES);
  addToHash(session.proposal, proposalBytes);
  for (let side: u32 = 0; side < 2; side++) {
    addNumberToHash(side === session.side ? ownNode : session.peer);
    addKeyAndOffer(side === session.side ? session.publicKey : peerKey, side === PROPOSER ? first : second);
  }
  memory.copy(CANDIDATE_KEY, endHash(), KEY_BYTES);
  return true;
}

export function trustCandidateKey(session: Session): void {
  memory.copy(session.key, CANDIDATE_KEY, KEY_BYTES);
  session.isAgreed = true;
}

/** Six digits that two players can compare. */
export function shortCodeOf(session: Session): u32 {
  beginHash(Purpose.Code);
  addToHash(session.key, KEY_BYTES);
  return load<u32>(endHash()) % CODES;
}

function tagOf(key: usize, side: u32, step: u32, payload: usize, length: u32): usize {
  beginHash(Purpose.Tag, side, step);
  addToHash(key, KEY_BYTES);
  addToHash(payload, length);
  return endHash();
}

export function appendTag(session: Session, packet: Writer, step: u32): void {
  packet.bytes(tagOf(session.key, session.side, step, packet.start, packet.length), TAG_BYTES);
}

/** For a packet that is longer than a tag. */
export function hasPeersTag(session: Session, packet: Packet, key: usize, step: u32): bool {
  const tag = tagOf(key, session.side ^ 1, step, packet.start, packet.length - TAG_BYTES);
  return memory.compare(tag, packet.end - TAG_BYTES, TAG_BYTES) === 0;
}
