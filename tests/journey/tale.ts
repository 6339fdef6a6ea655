// The short story of the test ROM, played by keys.

import { Player } from "../../harness/player.ts";
import { assembleRom, copyAccepting } from "../../harness/rom/rom.ts";
import { STALLS, TALE } from "../../harness/rom/tale.ts";
import { reachJourneyMenu, Wayfarer } from "../../harness/wayfarer.ts";
import { builtFile, builtModule } from "../../host/ts/built.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";

export const JOURNEY_FILE = "journeys/journey-1.sav";
export const { bytes: taleRom } = assembleRom(TALE);
/** From the square's door. */
export const TO_THE_LEADER = "ssssddddddddddd";

export function guardedBoard(files, seed = 1, rom = taleRom) {
  const pack = builtFile("journey/pack.bin");
  const module = builtModule("journey/guarded/tallgrass");
  const journeyEdition = { module, pack: rom === taleRom ? copyAccepting(rom, pack) : pack };
  const card = new MemoryCard({ "crystal.gbc": rom, ...files });
  return new V8Driver({ module: "journey/guarded/tallgrass", card, journeyEdition, seed });
}

/** Each letter is a step, after which any scene is played out. */
export async function walk(wayfarer, letters) {
  for (const letter of letters) {
    await wayfarer.step(letter);
    await wayfarer.comeToRest();
  }
}

async function setOut(player, letters) {
  const wayfarer = new Wayfarer(player);
  await reachJourneyMenu(player);
  await wayfarer.beginAnew("ANN");
  await walk(wayfarer, [Key.Confirm, ...letters]);
  return wayfarer;
}

/** From the title to the square, with a first partner. */
export const leaveHome = (player) => setOut(player, "aassss");

/** Each stretch ends at a wall, since in the page a tap may only turn the player. */
export const winBadge = (player) => setOut(player, [..."aaasssssssss", ..."d".repeat(13), Key.Confirm]);

/** Powers a board up on a card's files, and continues its journey. */
export async function resume(files, seed = 1, rom = taleRom) {
  const board = guardedBoard(files, seed, rom);
  const player = new Player(board);
  const wayfarer = new Wayfarer(player);
  await reachJourneyMenu(player);
  await player.choose("Continue");
  await wayfarer.comeToRest();
  return { board, player, wayfarer };
}

/** From the square's door, until the player faces one of its stalls. */
export const wayTo = (stall) => `${"d".repeat(2 + Object.keys(STALLS).indexOf(stall))}ww`;
