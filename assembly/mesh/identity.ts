// This node's lasting key pair. Other nodes keep the first key that they hear for a number and refuse any other, so a
// key is stored before it is announced, and a lost key costs the node its number.
import { ownPath } from "../core/path";
import { FileName } from "../generated/wording";
import { entropy, FileError, fileRead, x25519 } from "../platform";
import { storeSettings } from "../store/settings";
import { TwinFile } from "../store/twin-file";
import { radioSettings } from "./settings";

export const CURVE_BYTES: u32 = 32;
const VERSION: u32 = 1;
const BASE_POINT: u8 = 9;

@unmanaged
class Identity extends TwinFile {
  /** The number that the keys belong to. */
  node: u32;
}
if (offsetof<Identity>() !== 12) ERROR("A format depends on this size");

const FILE_BYTES: u32 = offsetof<Identity>() + 2 * CURVE_BYTES;
const FILE: usize = memory.data(FILE_BYTES, 4);
const identity = changetype<Identity>(FILE);
export const OWN_PRIVATE_KEY: usize = FILE + offsetof<Identity>();
export const OWN_PUBLIC_KEY: usize = OWN_PRIVATE_KEY + CURVE_BYTES;

/** A card that fails to answer may still have the key. */
function isSurelyLost(): bool {
  const path = ownPath.clear().word(FileName.IdentityPaths);
  return fileRead(path.start, path.length, 0, OWN_PUBLIC_KEY, 1) >= FileError.NotFound;
}

/** Before the radio is tuned, which draws a number if there is none. */
export function loadIdentity(): void {
  identity.load(FileName.IdentityPaths, FILE_BYTES);
  if (radioSettings.hasKey && identity.node !== radioSettings.node && isSurelyLost()) radioSettings.node = 0;
}

export function hasOwnKey(): bool {
  return radioSettings.hasKey && identity.node === radioSettings.node;
}

/** Makes and stores the keys if the node has none yet, which takes as long as one call may. False if the card refuses. */
export function needOwnKey(): bool {
  if (radioSettings.hasKey) return hasOwnKey();
  if (identity.node !== radioSettings.node) {
    identity.node = radioSettings.node;
    entropy(OWN_PRIVATE_KEY, CURVE_BYTES);
    memory.fill(OWN_PUBLIC_KEY, 0, CURVE_BYTES);
    store<u8>(OWN_PUBLIC_KEY, BASE_POINT);
    x25519(OWN_PRIVATE_KEY, OWN_PUBLIC_KEY, OWN_PUBLIC_KEY);
  }
  if (!identity.store(FileName.IdentityPaths, FILE_BYTES, VERSION)) return false;
  radioSettings.hasKey = true;
  radioSettings.hasKey = storeSettings();
  return radioSettings.hasKey;
}
