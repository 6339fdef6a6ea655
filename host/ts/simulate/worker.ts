// Plays the batches of battles that simulate.ts hands it.
import { createHash } from "node:crypto";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Engine } from "../engine/engine.ts";
import { NOBODY } from "../generated/battle.ts";
import { editionOf, newEngine, setUp } from "../library/setup.ts";
import type { Batch, Pairing, Tally } from "./simulate.ts";

const { setup, difficulties }: Pairing = workerData;
const engine: Engine = newEngine(editionOf(setup.generation));
const { pickAction, searchAction, playTurn, playOut, reseed, recordEvents } = engine.exports;
recordEvents(false);

/** The starting states with the teams as given, and changed over. */
const openings: Uint8Array[] = [0, 1].map((first) => {
  setUp(engine, { ...setup, teams: [setup.teams[first], setup.teams[1 - first]] });
  return engine.snapshot();
});

function playThinking(first: number, seed: number): void {
  for (let step = 0; engine.exports.legalActions(0) !== 0; step++) {
    const [one, other] = [0, 1].map((side) =>
      difficulties[side ^ first] === "search" ? searchAction(side, seed + 2 * step + side) : pickAction(side),
    );
    engine.check(playTurn(one, other));
  }
}

/** A battle's dice depend on its number alone, so the tally is the same however the work is shared. */
function play(battle: number, tally: Tally): void {
  const dice = createHash("sha256").update(`${setup.seed} ${battle}`).digest();
  // The cartridge's rules are not quite symmetrical, so the teams change sides.
  const first = battle % 2;
  engine.restore(openings[first]);
  reseed(dice.readUInt32LE(0));
  if (difficulties.includes("search")) playThinking(first, dice.readUInt32LE(4));
  else playOut(setup.turnLimit + 1);
  const { winner, turn } = engine.state();
  tally.turns += turn;
  if (winner === NOBODY) tally.draws++;
  else tally.wins[winner ^ first]++;
}

const port = parentPort as MessagePort;
port.on("message", ({ from, to }: Batch) => {
  const tally: Tally = { battles: to - from, wins: [0, 0], draws: 0, turns: 0 };
  for (let battle = from; battle < to; battle++) play(battle, tally);
  port.postMessage(tally);
});
