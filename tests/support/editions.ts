// One player's way from one generation to the other and back, for any board that has both editions.
import assert from "node:assert/strict";
import { Player } from "../../harness/player.ts";
import { playThrough, reachMainMenu } from "../../harness/playthrough.ts";
import { Key } from "../../host/ts/handheld.ts";
import { buildGen2Save } from "./gen2-saves.ts";
import { onAir, openFrame, sealFrame } from "./meshtastic.ts";
import { buildSave } from "./saves.ts";

export const GOLD = buildGen2Save({ party: [{ species: "feraligatr", level: 50, moves: ["surf", "icepunch"] }] });
export const RED = buildSave({ party: [{ species: "blastoise", level: 50, moves: ["surf"] }] });
export const BOTH_SAVES = { "a-red.sav": RED, "b-gold.sav": GOLD, ...onAir() };

/** Hellos. BOB's is of release 0.1.0, with one member of level 5. EVE plays Generation 2, with one of level 9. */
const HELLOS = { 7: "c000010503424f42", 8: "c080010903455645" };

async function hearNeighbours(board) {
  for (const [node, hello] of Object.entries(HELLOS))
    await board.receive(sealFrame({ from: Number(node), payload: Buffer.from(hello, "hex") }));
}

async function changeSave(player, name) {
  await player.choose("Save file", "Change save");
  await player.waitFor(name);
  await player.choose(name);
  await player.board.settle();
  await reachMainMenu(player);
}

/** What must outlast a swap, and the neighbours' rows. */
async function whoWeAre(player) {
  await player.choose("Settings");
  await player.moveTo("Text speed");
  const textSpeed = await player.highlighted();
  await player.press(Key.Back);
  player.board.sent.length = 0;
  await player.choose("Who's near");
  // At once, since whoever does not answer the call is soon marked as away.
  const rows = [];
  for (const name of ["BOB", "EVE"]) {
    await player.moveTo(name);
    rows.push(await player.highlighted());
  }
  await player.board.wait(120_000);
  await player.press(Key.Back);
  return [{ textSpeed, node: openFrame(player.board.sent[0]).from }, rows];
}

/** `board` has just started with `BOTH_SAVES`. It is left in Generation 2. The neighbours are heard only before a swap. */
export async function swapsEditions(board) {
  const player = new Player(board);
  await reachMainMenu(player);
  await player.choose("Settings", "Text speed");
  await player.press(Key.Back);
  await hearNeighbours(board);
  const [first, rows] = await whoWeAre(player);
  assert.match(first.textSpeed, /Fast/);
  assert.match(rows.join(), /BOB.*L5.*EVE.*Gen 2/);

  await hearNeighbours(board);
  await changeSave(player, "b-gold.sav");
  const [second, swappedRows] = await whoWeAre(player);
  assert.deepEqual(second, first);
  assert.match(swappedRows.join(), /BOB.*Gen 1.*EVE.*L9/);
  const { battles } = await playThrough(board, { gyms: 1 });
  assert.deepEqual([battles.at(-1).trainer, battles.at(-1).won], ["Falkner", true]);

  await hearNeighbours(board);
  await changeSave(player, "a-red.sav");
  assert.deepEqual(await whoWeAre(player), [first, rows]);
  await changeSave(player, "b-gold.sav");
  assert.deepEqual(board.logs, []);
}

/** After `swapsEditions` and a restart. */
export async function startsInGeneration2(board) {
  const player = new Player(board);
  await reachMainMenu(player);
  await player.choose("Ladder");
  assert.match(await player.highlighted(), /Azalea Gym/);
}
