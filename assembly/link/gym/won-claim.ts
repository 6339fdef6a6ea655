// A won climb stays on the card, in a file for each gym, until that gym has judged it. docs/formats.md has the layout.
import { FileName } from "../../generated/wording";
import { fileRead, fileRemove, fileSync, fileWrite } from "../../platform";
import { pathOf } from "../duel/results";
import { ownClaim } from "./challenger";
import { LONGEST_CLAIM } from "./claim";

const VERSION: u32 = 1;

@unmanaged
class Header {
  /** The claim's. */
  digest: u32;
  version: u16;
  turns: u16;
}
const HEADER_BYTES: u32 = offsetof<Header>();
if (HEADER_BYTES !== 8) ERROR("A format depends on this size");

const header = changetype<Header>(memory.data(HEADER_BYTES, 4));

/** If the card refuses, the claim lasts only until another takes its place. */
export function storeWonClaim(gym: u32, turns: u32): void {
  header.digest = ownClaim.digest;
  header.version = <u16>VERSION;
  header.turns = <u16>turns;
  removeWonClaim(gym);
  const path = pathOf(FileName.ClaimPath, gym);
  fileWrite(path.start, path.length, 0, changetype<usize>(header), HEADER_BYTES);
  fileWrite(path.start, path.length, HEADER_BYTES, ownClaim.start, ownClaim.length);
  fileSync();
}

export function hasWonClaim(gym: u32): bool {
  const path = pathOf(FileName.ClaimPath, gym);
  const length = fileRead(path.start, path.length, 0, changetype<usize>(header), HEADER_BYTES);
  return length === <i32>HEADER_BYTES && header.version === <u16>VERSION;
}

/** After `hasWonClaim`. It overwrites `ownClaim`, and returns the turns that the climb took, or 0 for a damaged file. */
export function loadWonClaim(gym: u32): u32 {
  const path = pathOf(FileName.ClaimPath, gym);
  ownClaim.length = max(fileRead(path.start, path.length, HEADER_BYTES, ownClaim.start, LONGEST_CLAIM), 0);
  return ownClaim.digest === header.digest ? header.turns : 0;
}

export function removeWonClaim(gym: u32): void {
  const path = pathOf(FileName.ClaimPath, gym);
  if (fileRemove(path.start, path.length) >= 0) fileSync();
}
