// The image that people flash, in Unicorn. The player sees only the panel's pixels and presses only its buttons.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { carryIn, carryOut } from "../../boards/wio-l1/tools/carry.ts";
import { Player } from "../../harness/player.ts";
import { playThrough, reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { begin } from "../link/handhelds.ts";
import { playAndWatch } from "../support/choices.ts";
import { buildSave, differences } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { Device } from "./device.ts";

const { ENGINE = "wasm3", SOAK } = process.env;
const NAME = "Pokémon Red (USA).sav";
const SAVE = buildSave({
  party: [{ species: "mewtwo", level: SOAK ? 90 : 40, moves: ["psychic", "surf", "icebeam"] }],
});

const play = (board) => playAndWatch(board, SOAK ? 8 : 1);

function carriedIn(card = scratchFolder()) {
  const device = Device.with(`${ENGINE}/tallgrass`);
  writeFileSync(join(card, NAME), SAVE);
  device.withDrive((drive) => carryIn(drive, join(card, NAME), undefined, scratchFolder()));
  return device;
}

function carriedOut(device, folder = scratchFolder()) {
  device.withDrive((drive) => carryOut(drive, undefined, folder));
  return readFileSync(join(folder, NAME));
}

describe("the Wio Tracker L1's image", () => {
  it("wins a gym with a save carried in and out, pixel for pixel and byte for byte as the desktop board", async (t) => {
    const card = scratchFolder();
    const device = carriedIn(card);
    const desktop = await DesktopDriver.start({ card, panel: MONOCHROME_PANEL });
    t.after(() => desktop.close());
    const board = await device.boot(t);
    const [ours, theirs] = await Promise.all([play(board), play(desktop)]);

    assert.equal(ours.ending, "stopped");
    assert.ok(ours.battles.length >= 2 && ours.battles.every(({ won }) => won));
    assert.deepEqual(ours.battles, theirs.battles);
    assert.ok(theirs.screens.some(({ text }) => /▶ ?Fight/.test(text)));
    assert.equal(ours.screens.length, theirs.screens.length);
    for (const [index, { text, picture }] of theirs.screens.entries()) {
      assert.ok(picture.equals(ours.screens[index].picture), `${text}\nshows as\n${ours.screens[index].text}`);
    }
    assert.notDeepEqual(differences(SAVE, carriedOut(device)), []);
    assert.deepEqual(differences(readFileSync(join(card, NAME)), carriedOut(device)), []);
    t.diagnostic(JSON.stringify({ screens: ours.screens.length, ...(await board.figures("state")) }));
  });

  it("holds a whole version of the save after a power cut anywhere in a gym, and opens it again", async (t) => {
    const reference = new V8Driver({ panel: MONOCHROME_PANEL, card: new MemoryCard({ [NAME]: SAVE }) });
    const versions = [SAVE];
    await playThrough(reference, { gyms: 1, onBattle: () => versions.push(reference.card.files.get(NAME).slice()) });
    const stride = SOAK ? 53 : 1700;
    for (let cut = stride; ; cut += stride) {
      const device = carriedIn();
      const version = (save = carriedOut(device)) => versions.findIndex((bytes) => save.equals(bytes));
      await (await device.boot(t)).close();
      const board = await device.boot(t, { cut });
      const outcome = await playThrough(board, { gyms: 1 }).catch(String);
      if (outcome.ending) return assert.ok(cut > stride && version() === versions.length - 1);
      assert.match(outcome, /the power was cut/);
      const found = version();
      const restarted = await device.boot(t);
      await reachMainMenu(new Player(restarted));
      await restarted.close();
      assert.ok(found >= 0 && version() >= found, `cut in operation ${cut}`);
    }
  });

  it("passes its self-test, then plays a duel's turn with another handheld over the SX1262", async (t) => {
    const [board, other] = [await carriedIn().boot(t), new V8Driver({ seed: 2 })];
    const wait = async (milliseconds) => {
      await board.wait(milliseconds);
      await other.wait(milliseconds);
      for (const frame of board.sent.splice(0)) await other.receive(frame);
      for (const frame of other.sent.splice(0)) await board.receive(frame);
    };
    const onAir = (driver) => new Player({ wait, press: (key) => driver.press(key), text: () => driver.text() });
    const [us, them] = [onAir(board), onAir(other)];
    for (const driver of [board, other]) await reachMainMenu(new Player(driver));
    await board.command("battery 4050");
    await us.choose("Settings", "Self-test");
    assert.match(await us.prose(), /Card OK Radio 0 heard Battery 405\d mV/);
    await us.press(Key.Back, Key.Back);
    assert.deepEqual(await board.command("radio"), ["radio sleep"]);

    await us.choose("Who's near", "Region", "US", "LongFast", /trainer/);
    await them.choose("Who's near", "Region", "US", "LongFast", /Node/);
    await them.waitFor("ALEX");
    await them.choose("ALEX", "Challenge");
    await begin(them, us);
    assert.equal(board.channel, "906875000 11 250 5 22 24b4");
    for (const player of [us, them]) await player.press(Key.Confirm, Key.Confirm);
    for (const player of [us, them]) await player.waitFor(" uses ");
    t.diagnostic(JSON.stringify(await board.figures("state")));
  });
});
