// Frames for one node, under a key that both ends work out from their own private key and the other's public key.
import { sameBytes } from "../core/bytes";
import { aesCcm, CCM_TAG_BYTES, HashStream, sha256Add, sha256Finish, x25519 } from "../platform";
import { randomLong } from "./chance";
import { FRAME_HEADER_BYTES, Frame } from "./frame";
import { CURVE_BYTES, hasOwnKey, OWN_PRIVATE_KEY } from "./identity";
import { findNode } from "./nodes";
import { radioSettings } from "./settings";

const SALT_BYTES: u32 = 4;
/** The tag and then the salt follow the encrypted `Data`. */
export const PUBLIC_KEY_OVERHEAD: u32 = CCM_TAG_BYTES + SALT_BYTES;

@unmanaged
class Nonce {
  id: u32;
  salt: u32;
  from: u32;
  zero: u8;
}
if (offsetof<Nonce>() !== 13) ERROR("A format depends on this size");

const nonce = changetype<Nonce>(memory.data(offsetof<Nonce>(), 4));
// Working out a key takes as long as one call may, so the last is kept, with what it was made from.
const SHARED_KEY: usize = memory.data(CURVE_BYTES, 8);
const PEER_KEY: usize = memory.data(CURVE_BYTES, 8);
let sharedBy: u32 = 0;

/** Readies the key for a node. False if either key is missing, or the node's is a weak one. */
export function agreeWith(node: u32): bool {
  const peer = findNode(node);
  if (!peer || !hasOwnKey()) return false;
  if (sharedBy === radioSettings.node && sameBytes(PEER_KEY, peer.key, CURVE_BYTES)) return true;
  sharedBy = 0;
  if (!x25519(OWN_PRIVATE_KEY, peer.key, SHARED_KEY)) return false;
  sha256Add(HashStream.Brief, SHARED_KEY, CURVE_BYTES);
  sha256Finish(HashStream.Brief, SHARED_KEY);
  memory.copy(PEER_KEY, peer.key, CURVE_BYTES);
  sharedBy = radioSettings.node;
  return true;
}

function applyKey(frame: Frame, dataLength: u32, opens: bool): bool {
  nonce.id = frame.id;
  nonce.salt = load<u32>(frame.body + dataLength + CCM_TAG_BYTES);
  nonce.from = frame.from;
  return aesCcm(SHARED_KEY, changetype<usize>(nonce), frame.body, dataLength, opens);
}

/** After `agreeWith`. The frame grows by `PUBLIC_KEY_OVERHEAD`. */
export function sealForNode(frame: Frame, dataLength: u32): void {
  store<u32>(frame.body + dataLength + CCM_TAG_BYTES, randomLong());
  applyKey(frame, dataLength, false);
}

/** Decrypts in place and returns the length of the `Data`, or leaves the frame as it was and returns 0. */
export function openFromNode(frame: Frame, frameLength: u32): u32 {
  const dataLength: i32 = frameLength - FRAME_HEADER_BYTES - PUBLIC_KEY_OVERHEAD;
  return dataLength > 0 && agreeWith(frame.from) && applyKey(frame, dataLength, true) ? dataLength : 0;
}
