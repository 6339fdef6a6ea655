// The end of a save's progress: which member is promised in a trade. It is committed with the save, so it is set
// exactly as long as that member has been neither exchanged nor given back.
import { PROGRESS } from "./open-save";
import { PROGRESS_BYTES } from "./progress-file";

@unmanaged
export class TradeLock {
  /** Names the trade's file. */
  trade: u32;
  /** Digests of the member as it was shown, and of what play on the cartridge leaves alone. */
  exactSeal: u32;
  looseSeal: u32;
  /** That of the save's history. A copy of a save takes over its progress, but not its promise. */
  copy: u16;
  side: u8;
  isSet: bool;
  /** The moves that the last trade brought and the party lacked, and the cartridge's play time then. */
  borrowedMoves: u32;
  borrowedAt: u32;
  spare: u64;
}
if (offsetof<TradeLock>() !== 32) ERROR("A format depends on this size");

export const tradeLock: TradeLock = changetype<TradeLock>(PROGRESS + PROGRESS_BYTES - offsetof<TradeLock>());
