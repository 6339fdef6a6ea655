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

/** Of release 0.1.0, from BOB, who has one member of level 5. */
const hello = () => sealFrame({ from: 7, payload: Buffer.from("c000010503424f42", "hex") });

async function changeSave(player, name) {
  await player.choose("Save file", "Change save");
  await player.waitFor(name);
  await player.choose(name);
  await player.board.settle();
  await reachMainMenu(player);
}

/** What must outlast a swap, and the row on which the neighbour stands. */
async function whoWeAre(player) {
  await player.choose("Settings");
  await player.moveTo("Text speed");
  const textSpeed = await player.highlighted();
  await player.press(Key.Back);
  player.board.sent.length = 0;
  await player.choose("Who's near");
  await player.board.wait(120_000);
  await player.moveTo("BOB");
  // He has been marked as away, since he did not answer.
  await player.board.receive(hello());
  const neighbour = await player.highlighted();
  await player.press(Key.Back);
  return [{ textSpeed, node: openFrame(player.board.sent[0]).from }, neighbour];
}

/** `board` has just started with `BOTH_SAVES`. It is left in Generation 2. */
export async function swapsEditions(board) {
  const player = new Player(board);
  await reachMainMenu(player);
  await player.choose("Settings", "Text speed");
  await player.press(Key.Back);
  await board.receive(hello());
  const [first, neighbour] = await whoWeAre(player);
  assert.match(first.textSpeed, /Fast/);
  assert.match(neighbour, /L5/);

  await changeSave(player, "b-gold.sav");
  const [second, stranger] = await whoWeAre(player);
  assert.deepEqual(second, first);
  assert.match(stranger, /Gen 1/);
  const { battles } = await playThrough(board, { gyms: 1 });
  assert.deepEqual([battles.at(-1).trainer, battles.at(-1).won], ["Falkner", true]);

  await changeSave(player, "a-red.sav");
  assert.deepEqual(await whoWeAre(player), [first, neighbour]);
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
