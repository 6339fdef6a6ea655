// Every budget. `make test` and `make bench` fail past one. Timed figures have none, since they vary with the machine.
const KIB = 1024;

const BUDGETS: Record<string, number> = {
  "m4.wasm3.instructionsPerTurn": 8291,
  "m4.wasm3.instructionsPerTurnWithEvents": 15_000,
  "m4.aot.instructionsPerTurn": 990,
  "m4.searchTurnInstructions": 128e6,
  "gen2.m4.wasm3.instructionsPerTurn": 14_000,
  "gen2.m4.aot.instructionsPerTurn": 1800,
  "gen2.m4.searchTurnInstructions": 128e6,
  "m4.startUpInstructions": 32e6,
  "m4.menuKeyInstructions": 1.5e6,
  "m4.turnKeyInstructions": 3e6,
  "m4.longestCallInstructions": 20e6,
  "m4.weakSaveInstructions": 13e6,
  "m4.weakSaveKeyInstructions": 1.5e6,

  "journey.frameInstructions": 2e6,
  "journey.mapChangeInstructions": 40e6,

  "battle.stateBytes": 512,
  "gen2.battle.stateBytes": 1024,
  // Of the module's one page of 64 KiB. On the Wio, each byte more is a byte less for the cache.
  "game.pageBytes": 56 * KIB,
  "gen2.game.pageBytes": 60 * KIB,
  "m4.peakRamBytes": 248 * KIB - 1,
  // The cache takes whatever RAM is left, so this is the figure that grows.
  "m4.ramBesideCacheBytes": 131_340,
  // Within these four the host cannot come to trap.
  "m4.stackBytes": 4.5 * KIB,
  "m4.valueStackBytes": 4 * KIB,
  "m4.cacheNeedBytes": 48 * KIB,
  "wasm3.deepestFrames": 1000,
  "gen2.wasm3.deepestFrames": 1100,

  // 460 KiB lie between the SoftDevice and the card.
  "nrf.wasm3.flashBytes": 460 * KIB,
  "nrf.aot.flashBytes": 460 * KIB,

  "card.roms.lastSaveCallsOverTenth": 0,
  "card.roms.lastSaveEntriesOverTenth": 0,
  "card.roms.firstEntriesPerFile": 2.1,
  "card.roms.firstSectorsPerFile": 0.3,
  "card.tiles.lastSaveCallsOverTenth": 0,
  "card.tiles.lastSaveEntriesOverTenth": 0,
  "card.tiles.firstEntriesPerFile": 1.1,
  "card.tiles.firstSectorsPerFile": 0.3,

  "mesh.idleAirtimeSecondsPerHour": 10,
  "duel.airtimeSecondsAtWorst": 60,
  "duel.airtimeSecondsWithThoughtAtWorst": 66,
  "gen2.duel.airtimeSecondsAtWorst": 60,
  // Its duels take an eighth more frames. The margin over the worst of 100 duels is Generation 1's.
  "gen2.duel.airtimeSecondsWithThoughtAtWorst": 75,
  "duel.wrongWinnersPer1000": 0,
  "gen2.duel.wrongWinnersPer1000": 0,
};

for (const starter of ["bulbasaur", "charmander", "squirtle", "chikorita", "cyndaquil", "totodile"]) {
  BUDGETS[`newcomer.${starter}.worstWildFights`] = 40;
  BUDGETS[`newcomer.${starter}.worstMinutes`] = 20;
}

// Generation 2 has a budget for each figure of the handheld too, which is the same unless it is given above.
for (const [name, budget] of Object.entries(BUDGETS)) {
  if (/^(m4\.\w+|wasm3\.\w+|nrf\.\w+\.\w+)$/.test(name)) BUDGETS[`gen2.${name}`] ??= budget;
}

/** The least that a figure may be. These take too long for `make test`, so only `make bench` measures them. */
const FLOORS: Record<string, number> = { "search.winPercent": 75, "gen2.search.winPercent": 75 };

export function budgetOf(name: string): number | undefined {
  return BUDGETS[name];
}

/** A sentence for each figure that is past its budget. */
export function overruns(figures: Record<string, number>): string[] {
  const isWithin = (name: string, value: number): boolean =>
    (!(name in BUDGETS) || value <= BUDGETS[name]) && (!(name in FLOORS) || value >= FLOORS[name]);
  return Object.entries(figures)
    .filter(([name, value]) => !isWithin(name, value))
    .map(([name, value]) => `${name} is ${value}, past its budget of ${BUDGETS[name] ?? FLOORS[name]}`);
}

export function unmeasured(figures: Record<string, number>): string[] {
  return Object.keys(BUDGETS).filter((name) => !(name in figures));
}
