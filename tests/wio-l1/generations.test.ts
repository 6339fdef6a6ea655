// The two images, flashed over each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { Player } from "../../harness/player.ts";
import { playThrough, reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { GOLD, RED } from "../support/editions.ts";
import { rootPath } from "../support/files.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { Device } from "./device.ts";

const { ENGINE = "wasm3" } = process.env;
const [FIRST, SECOND] = ["tallgrass", "gen2/tallgrass"].map((name) => `${ENGINE}/${name}`);

const filesOn = (device) => new Map(device.withDrive((drive) => drive.files()));
const send = (device, path, bytes) => device.withDrive((drive) => drive.send(drive.change(path, bytes).uf2));

it("each image names the other for a save that it cannot play, and keeps what the other has stored", async (t) => {
  const device = Device.with(FIRST);
  const session = async (image, play) => {
    device.copyToDrive(readFileSync(rootPath(`build/wio-l1/${image}.uf2`)));
    const board = await device.boot(t);
    await play(new Player(board));
    await board.close();
  };
  const pick = async (player, name) => {
    await player.waitFor(name);
    await player.choose(name);
    await player.board.settle();
  };

  send(device, "gold.sav", GOLD);
  await session(FIRST, async (player) => {
    await player.press(Key.Confirm);
    await pick(player, "gold.sav");
    assert.match(await player.prose(), /from Gold, Silver or Crystal. Flash the Generation 2 image/);
  });

  await session(SECOND, async (player) => {
    const { battles } = await playThrough(player.board, { gyms: 1 });
    assert.deepEqual([battles.at(-1).trainer, battles.at(-1).won], ["Falkner", true]);
    await player.choose("Settings", "Text speed");
    await player.press(Key.Back);
  });
  const desktop = new V8Driver({ panel: MONOCHROME_PANEL, card: new MemoryCard({ "gold.sav": GOLD }) });
  await playThrough(desktop, { gyms: 1 });
  const stored = filesOn(device);
  assert.deepEqual(stored.get("gold.sav"), desktop.card.files.get("gold.sav"));

  send(device, "red.sav", RED);
  await session(FIRST, async (player) => {
    await player.press(Key.Confirm);
    await pick(player, "red.sav");
    await reachMainMenu(player);
    await player.choose("Settings");
    assert.match(await player.prose(), /Text speed\W+Fast/);
  });
  const kept = filesOn(device);
  for (const [path, bytes] of stored) assert.deepEqual(kept.get(path), bytes, path);

  await session(SECOND, async (player) => {
    await reachMainMenu(player);
    await player.choose("Ladder");
    assert.match(await player.highlighted(), /Azalea/);
    await player.press(Key.Back);
    await player.choose("Save file", "Change save");
    await pick(player, "red.sav");
    assert.match(await player.prose(), /from Red, Blue or Yellow. Flash the Generation 1 image/);
  });
});

it("Japanese Crystal is refused by name when the second half of its file is in use", () => {
  const save = buildGen2Save({ crystal: true, language: "Japanese" });
  save.set(seeded(1).bytes(0x4000), 0xc000);
  assert.throws(() => send(Device.with(SECOND), "crystal.sav", save), /cannot hold a save of Japanese Crystal/);
});
