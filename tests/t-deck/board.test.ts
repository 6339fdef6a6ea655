// The T-Deck's trackball, light, watchdog and cell, around the real game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { isMainMenu, reachMainMenu } from "../../harness/playthrough.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { begin } from "../link/handhelds.ts";
import { onAir } from "../support/meshtastic.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { cardWith, Deck } from "./deck.ts";

const MENDED = buildSave({ language: "German" });
const FLAT = /The battery is flat/;

async function atMainMenu(t, files = {}) {
  const card = cardWith({ "red.sav": buildSave(), ...files });
  const deck = await Deck.boot(t, card);
  const player = new Player(deck);
  await reachMainMenu(player);
  return { card, deck, player };
}

/** At the question whether to mend a save. */
async function aboutToCommit(t) {
  const card = cardWith({ "red.sav": afterMonsterMesh(MENDED, 0) });
  const deck = await Deck.boot(t, card);
  const player = new Player(deck);
  await player.press(Key.Confirm);
  await deck.settle();
  return { deck, player, isSaved: () => readFileSync(join(card, "red.sav")).equals(MENDED) };
}

async function withNeighbour(t) {
  const { deck } = await atMainMenu(t);
  const other = new V8Driver({ seed: 2 });
  const wait = async (milliseconds) => {
    await deck.wait(milliseconds);
    await other.wait(milliseconds);
    for (const frame of deck.sent.splice(0)) await other.receive(frame);
    for (const frame of other.sent.splice(0)) await deck.receive(frame);
  };
  const linked = (driver) => new Player({ wait, press: (key) => driver.press(key), text: () => driver.text() });
  const [us, them] = [linked(deck), linked(other)];
  await reachMainMenu(new Player(other));
  await us.choose("Who's near", "Region", "US", "LongFast", /trainer/);
  await them.choose("Who's near", "Region", "US", "LongFast", /Node/);
  await them.waitFor("ALEX");
  return { deck, us, them };
}

const backlight = async (deck) => (await deck.state()).backlight;

describe("the T-Deck's trackball", () => {
  it("loses no step of a fast roll, even while the game is busy", async (t) => {
    const { deck } = await atMainMenu(t);
    await deck.command("slow-card 50");
    const { keys } = await deck.state();
    await deck.command(`spin ${Key.Down} ${6 * 20} 500`);
    await deck.wait(5000);
    assert.equal((await deck.state()).keys - keys, 20);
  });

  it("confirms where a roll ended, though the press comes before the game has caught up", async (t) => {
    const { deck, player } = await atMainMenu(t);
    await deck.command("slow-card 50");
    await deck.command(`spin ${Key.Down} ${6 * 6} 500`);
    await deck.wait(20);
    await deck.command("button 1");
    await deck.wait(1000);
    assert.match(await player.text(), /^.Party/);
  });
});

describe("the T-Deck's panel", () => {
  it("dims, then sleeps with the chip, and the key or the whole roll that wakes it does nothing else", async (t) => {
    const { deck } = await atMainMenu(t);
    const picture = await deck.pixels();
    for (const wake of ["type 13", `spin ${Key.Down} 60 10000`, "button 1"]) {
      const before = await deck.state();
      assert.equal(before.backlight, 9);
      await deck.wait(40_000);
      assert.equal(await backlight(deck), 2);
      await deck.wait(60_000);
      const after = await deck.state();
      assert.deepEqual([after.backlight, after.panelAwake], [0, 0]);
      const asleep = after.asleepMilliseconds - before.asleepMilliseconds;
      assert.ok(asleep > 0.95 * (after.milliseconds - before.milliseconds));
      await deck.command(wake);
      await deck.wait(1000);
      assert.equal((await deck.state()).keys, before.keys, wake);
      assert.ok(picture.equals(await deck.pixels()), wake);
    }
  });

  it("takes a key while it is dim", async (t) => {
    const { deck, player } = await atMainMenu(t);
    await deck.wait(40_000);
    await deck.roll(Key.Down, 6);
    assert.match(await player.highlighted(), /Ladder/);
    assert.equal(await backlight(deck), 9);
  });

  it("has three brightnesses, and keeps the choice", async (t) => {
    const { card, deck, player } = await atMainMenu(t);
    await player.choose("Settings", "Brightness");
    assert.equal(await backlight(deck), 16);
    await player.press(Key.Right);
    assert.equal(await backlight(deck), 4);
    await deck.close();
    assert.equal(await backlight(await Deck.boot(t, card)), 4);
  });

  it("lights for a challenge on any screen, and stays bright while a turn's timer runs", async (t) => {
    const { deck, us, them } = await withNeighbour(t);
    await us.press(Key.Back);
    await us.choose("Party");
    await deck.wait(70_000);
    assert.equal(await backlight(deck), 0);

    await them.choose("ALEX", "Challenge", "Send");
    await us.waitFor("Challenge in Who's near");
    assert.equal(await backlight(deck), 9);
    await us.press(Key.Back);
    assert.ok(!(await us.sees("Challenge in")));
    await us.choose("Who's near", "Accept");
    await us.waitFor("Fight");
    await deck.wait(45_000);
    assert.equal(await backlight(deck), 9);
  });
});

describe("the T-Deck's watchdog", () => {
  it("restarts a board that waits for ever, which then says so", async (t) => {
    const { card, deck } = await atMainMenu(t);
    await deck.command("jam");
    await assert.rejects(deck.press(Key.Down), /watchdog: it restarts the chip/);
    const player = new Player(await Deck.boot(t, card, { hung: true }));
    assert.match(await player.prose(), /had to stop: the firmware hung/);
    await player.press(Key.Confirm);
    await reachMainMenu(player);
  });

  it("lets a commit to a slow card take minutes, but not for ever", async (t) => {
    const { deck, player, isSaved } = await aboutToCommit(t);
    await deck.command("slow-card 500");
    const before = await deck.state();
    await player.choose("Yes");
    await deck.settle();
    const taken = (await deck.state()).milliseconds - before.milliseconds;
    assert.ok(taken > 60_000 && isSaved(), `${taken} ms`);

    const endless = await aboutToCommit(t);
    await endless.deck.command("slow-card 20000");
    const commit = endless.player.choose("Yes").then(() => endless.deck.settle());
    await assert.rejects(commit, /watchdog: it restarts the chip/);
  });
});

describe("the T-Deck on a flat cell", () => {
  it("warns, stops the radio and the game, and carries on from there on USB", async (t) => {
    const { deck, player } = await atMainMenu(t, onAir());
    await player.press(Key.Down);
    const highlighted = await player.highlighted();
    for (let millivolts = 3400; millivolts >= 3250; millivolts -= 50) {
      await deck.command(`supply ${millivolts}`);
      await deck.wait(30_000);
      assert.ok(isMainMenu(await deck.text()), `${millivolts} mV`);
    }
    await deck.command("supply 3200");
    await deck.wait(30_000);
    assert.match(await player.prose(), FLAT);
    assert.deepEqual([await backlight(deck), await deck.command("radio")], [4, ["radio sleep"]]);

    const before = await deck.state();
    await player.press(Key.Down, Key.Confirm);
    await deck.wait(120_000);
    const after = await deck.state();
    assert.deepEqual([after.keys, after.cardCalls, after.panelAwake], [before.keys, before.cardCalls, 0]);

    await deck.command("supply 4700");
    await deck.wait(10_000);
    assert.equal(await player.highlighted(), highlighted);
    assert.deepEqual([await backlight(deck), await deck.command("radio")], [9, ["radio rx"]]);
  });

  it("lets no time pass for the game, so that a turn's timer has not run out", async (t) => {
    const { deck, us, them } = await withNeighbour(t);
    await them.choose("ALEX", "Challenge");
    await begin(them, us);
    await deck.command("supply 3100");
    await deck.wait(600_000);
    await deck.command("supply 4700");
    await deck.wait(10_000);
    assert.match(await us.prose(), /\d+ ?s\b.*Fight/);
  });
});
