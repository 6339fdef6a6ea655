// How often Clever wins, against an opponent that it models and one that it does not, and what it costs the M4.
import { countSearch } from "../search-cost.ts";
import { tacticalAction } from "../tactician.ts";
import { clever, type Player, simple, winRate } from "../win-rate.ts";

const PAIRS = 1000;

function wins(name: string, player: Player, opponent: Player, generation = 1): Record<string, number> {
  const { percent, low, high } = winRate(player, opponent, PAIRS, "search", generation);
  return { [name]: percent, [`${name}Low`]: low, [`${name}High`]: high };
}

export async function measure(): Promise<Record<string, number>> {
  const { decision, slice } = await countSearch(100, 3);
  const second = await countSearch(100, 3, 2);
  return {
    ...wins("search.winPercent", clever, simple),
    ...wins("search.againstTactician.winPercent", clever, tacticalAction),
    ...wins("tactician.winPercent", tacticalAction, simple),
    "m4.searchTurnInstructions": decision,
    "m4.searchSliceInstructions": slice,
    ...wins("gen2.search.winPercent", clever, simple, 2),
    "gen2.m4.searchTurnInstructions": second.decision,
    "gen2.m4.searchSliceInstructions": second.slice,
  };
}
