// How often the search wins, against an opponent that it models and one that it does not, and what it costs the M4.
import { countSearch } from "../search-cost.ts";
import { tacticalAction } from "../tactician.ts";
import { type Player, picker, search, winRate } from "../win-rate.ts";

const PAIRS = 1000;

function wins(name: string, player: Player, opponent: Player): Record<string, number> {
  const { percent, low, high } = winRate(player, opponent, PAIRS, "search");
  return { [name]: percent, [`${name}Low`]: low, [`${name}High`]: high };
}

export async function measure(): Promise<Record<string, number>> {
  const { decision, slice } = await countSearch(100, 3);
  return {
    ...wins("search.winPercent", search, picker),
    ...wins("search.againstTactician.winPercent", search, tacticalAction),
    ...wins("tactician.winPercent", tacticalAction, picker),
    "m4.searchTurnInstructions": decision,
    "m4.searchSliceInstructions": slice,
  };
}
