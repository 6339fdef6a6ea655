// What walking costs on the M4 under wasm3, given a T-Deck's memory.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { continueWalking, journeyFiles, programAccepting, type Start } from "../../harness/journey.ts";
import { M4Driver } from "../../harness/m4-driver.ts";
import { assembleRom } from "../../harness/rom/rom.ts";
import { VALLEY } from "../../harness/rom/valley.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Saved } from "../../host/ts/generated/journey/traveller.ts";
import { JOURNEY_PATH } from "../../host/ts/journey/traveller.ts";
import { readCrystal } from "../../host/ts/journey/world-replay.ts";
import { percentile } from "../latency.ts";

interface Walk {
  rom: Uint8Array;
  start: Start;
  /** A letter of W, A, S and D for each step. A capital is one that leads to another map. */
  steps: string;
}

/** As boards/t-deck/main/main.c has it. */
const CACHE_BYTES: number = 1 << 20;
const STEP_MS = 267;
const TURN_MS = 134;
/** For the fades, and the step out of a door. */
const CHANGE_MS = 900;

/** Into Goldenrod's Pokémon Center and out, down to Route 34 and back, and up the main street. */
function goldenrod(rom: Uint8Array): Walk {
  return { rom, start: { map: 0x0b02, x: 15, y: 28 }, steps: "WSdddsssssssSsswwWwwwwwwwwwwwwwwwwww" };
}

/** Into a house and out, and along the road to the meadow and back. */
function valley(): Walk {
  const { bytes, maps } = assembleRom(VALLEY);
  return { rom: bytes, start: { map: maps.Village, x: 4, y: 6 }, steps: "WSssdddddddddddddddDddddaaaaAaaaaaaaa" };
}

async function timeWalk(board: M4Driver, steps: string): Promise<Record<string, number>> {
  const savedMap = (): string =>
    `${(board.card as MemoryCard).files.get(JOURNEY_PATH)?.subarray(Saved.Map, Saved.Map + 2)}`;
  const frames: number[] = [];
  const changes: number[][] = [];
  for (const [index, step] of [...steps].entries()) {
    const [key, before] = [step.toLowerCase(), savedMap()];
    const turns = key !== steps[index - 1]?.toLowerCase();
    board.costs.length = 0;
    await board.press(key);
    await board.wait(STEP_MS + (turns ? TURN_MS : 0) + (step === key ? 0 : CHANGE_MS));
    if ((savedMap() !== before) !== (step !== key)) throw new Error(`Step ${index + 1} did not lead where it should`);
    const ticks = board.costs.flatMap(({ call, instructions }) => (call === "tick" ? instructions : []));
    if (step === key) frames.push(...ticks);
    else changes.push(ticks);
  }
  const usual = percentile(frames, 0.5);
  const beyondFrames = (ticks: number[]): number => ticks.reduce((sum, tick) => sum + Math.max(tick - usual, 0), 0);
  return {
    "journey.frameInstructions": percentile(frames, 0.95),
    "journey.frameMedianInstructions": usual,
    "journey.mapChangeInstructions": Math.max(...changes.map(beyondFrames)),
    "journey.ramBytes": (await board.figures("memory")).ramBytes,
  };
}

export async function measure(): Promise<Record<string, number>> {
  const { CRYSTAL_ROM } = process.env;
  const { rom, start, steps } = CRYSTAL_ROM ? goldenrod(readCrystal(CRYSTAL_ROM)) : valley();
  const folder = mkdtempSync(join(tmpdir(), "tallgrass-"));
  const program = programAccepting(rom, "m4/wasm3/roomy.elf", folder);
  const board = await M4Driver.start({
    program,
    cacheBytes: CACHE_BYTES,
    card: new MemoryCard(journeyFiles(rom, start)),
  });
  try {
    await continueWalking(board);
    return await timeWalk(board, steps);
  } finally {
    await board.close();
    rmSync(folder, { recursive: true });
  }
}
