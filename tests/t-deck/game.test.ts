import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { Key } from "../../host/ts/handheld.ts";
import { playAndWatch } from "../support/choices.ts";
import { BOTH_SAVES, startsInGeneration2, swapsEditions } from "../support/editions.ts";
import { onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { buildSave, differences } from "../support/saves.ts";
import { cardWith, Deck, pixelsOf } from "./deck.ts";

const { SOAK } = process.env;
const NAME = "Pokémon Red (USA).sav";
const SAVE = buildSave({
  party: [{ species: "mewtwo", level: SOAK ? 90 : 40, moves: ["psychic", "surf", "icebeam"] }],
});

async function atMainMenu(t, files = {}, options = {}) {
  const deck = await Deck.boot(t, cardWith({ [NAME]: SAVE, ...files }), options);
  const player = new Player(deck);
  await reachMainMenu(player);
  return { deck, player };
}

describe("the T-Deck's code on the rig", () => {
  it("wins a gym, pixel for pixel and byte for byte as the desktop board", async (t) => {
    const cards = [cardWith({ [NAME]: SAVE }), cardWith({ [NAME]: SAVE })];
    const deck = await Deck.boot(t, cards[0]);
    const desktop = await DesktopDriver.start({ card: cards[1] });
    t.after(() => desktop.close());
    const gyms = SOAK ? 8 : 1;
    const ours = await playAndWatch(deck, gyms, () => deck.pixels());
    const theirs = await playAndWatch(desktop, gyms, async () => pixelsOf(await desktop.png()));

    assert.ok(ours.battles.length >= 2 && ours.battles.every(({ won }) => won));
    assert.deepEqual(ours.battles, theirs.battles);
    assert.ok(theirs.screens.some(({ text }) => /▶ ?Fight/.test(text)));
    assert.equal(ours.screens.length, theirs.screens.length);
    for (const [index, { text, picture }] of theirs.screens.entries()) {
      assert.ok(picture.equals(ours.screens[index].picture), `${text}\nshows as\n${ours.screens[index].text}`);
    }
    const [written, expected] = cards.map((card) => readFileSync(join(card, NAME)));
    assert.notDeepEqual(differences(SAVE, written), []);
    assert.deepEqual(differences(expected, written), []);
    assert.ok((await deck.state()).leastInternalBytes > 50 * 1024);
    t.diagnostic(`${ours.screens.length} screens`);
  });

  it("swaps editions as a save opens, and keeps its settings, its node and its neighbours", async (t) => {
    const card = cardWith(BOTH_SAVES);
    const deck = await Deck.boot(t, card);
    await swapsEditions(deck);
    assert.ok((await deck.state()).leastInternalBytes > 32 * 1024);
    await deck.close();
    await startsInGeneration2(await Deck.boot(t, card));
  });

  it("sends a frame, and is woken by one, even after the radio has hung", async (t) => {
    const { deck, player } = await atMainMenu(t, onAir());
    await player.choose("Who");
    await deck.wait(30_000);
    assert.equal(deck.channel, "906875000 11 250 5 22 24b4");
    assert.equal(openFrame(deck.sent[0]).portnum, 256);
    await player.press(Key.Back);
    await player.choose("Settings", "Self-test");
    await deck.receive(sealFrame({ from: 7, payload: Buffer.from("?") }), -9);
    assert.match(await player.prose(), /1 heard.*9 dB/);
    await deck.command("fault stuck-busy");
    await deck.wait(70_000);
    await deck.receive(sealFrame({ from: 7, payload: Buffer.from("?") }));
    assert.match(await player.prose(), /2 heard/);
  });

  it("takes its own entropy from the chip's noise", async (t) => {
    const nodeAfter = async (seed) => {
      const { deck, player } = await atMainMenu(t, onAir(), { seed, entropy: "own" });
      await player.choose("Who");
      await deck.wait(30_000);
      return openFrame(deck.sent[0]).from;
    };
    assert.notEqual(await nodeAfter(1), await nodeAfter(2));
  });

  it("takes one step for a roll and one Confirm for a bouncing press, and ignores a nudge", async (t) => {
    const { deck, player } = await atMainMenu(t);
    const first = await player.highlighted();
    const { keys } = await deck.state();
    await deck.roll(Key.Down, 5);
    await deck.wait(1500);
    await deck.roll(Key.Down, 5);
    assert.equal(await player.highlighted(), first);
    await deck.roll(Key.Down, 1);
    assert.notEqual(await player.highlighted(), first);
    await deck.roll(Key.Up, 6);
    assert.equal(await player.highlighted(), first);
    await player.moveTo("Ladder");
    for (const heldMs of [10, 2000]) {
      await deck.command("button 1");
      await deck.wait(heldMs);
      await deck.command("button 0");
      await deck.wait(100);
      assert.match(await player.prose(), /Pewter Gym/);
      await player.press(Key.Back);
    }
    assert.equal((await deck.state()).keys - keys, 7);
  });

  it("passes its self-test, with the cell's voltage", async (t) => {
    const { deck, player } = await atMainMenu(t);
    await deck.command("supply 4090");
    await player.choose("Settings", "Self-test");
    assert.match(await player.prose(), /Card OK Radio 0 heard Battery 4192 mV/);
  });
});
