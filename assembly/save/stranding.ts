// Whether the cartridge's player could be stuck for want of a move.

import { cartridge } from "../gen1/save/draft";
import { isHmMove, isInCenter } from "../gen1/save/story";

/**
 * A starter party stands nowhere. In a Pokémon Center a boxed member is at hand in the PC, and one that has gone for
 * good can be replaced unless water is in the way. An error is left for `takeError`.
 */
export function strandsWithout(move: u32, isForGood: bool): bool {
  return isHmMove(move) && !cartridge.isStarterParty && !isInCenter(isForGood);
}
