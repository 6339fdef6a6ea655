import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { Key } from "../../host/ts/handheld.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { cardWith, Deck } from "./deck.ts";

const NAME = "red.sav";
const MENDED = buildSave({ language: "German" });

function cardWithRoms(count, folder = "") {
  const card = cardWith({ [NAME]: afterMonsterMesh(MENDED, 0) });
  mkdirSync(join(card, folder), { recursive: true });
  for (let rom = 0; rom < count; rom++) writeFileSync(join(card, folder, `Game number ${rom}.gb`), "");
  return card;
}

/** At the question whether to mend the save, to which Yes writes it back. Every search has ended. */
async function aboutToWrite(t, card) {
  const player = new Player(await Deck.boot(t, card));
  await player.press(Key.Confirm);
  await player.board.settle();
  return player;
}

async function writeBack(player) {
  await player.choose("Yes");
  await player.board.settle();
}

const workOf = (player) => player.board.figures("card work 0");

/**
 * Opening the save makes the folder tallgrass/. On a small card the search for a ROM has ended by then, but on a large
 * one it goes on afterwards and lists that too: its name, ".", ".." and its one file.
 */
const OWN_FOLDER_ENTRIES = 4;

describe("a full card in the T-Deck", () => {
  // The searches for saves and for a ROM list every folder, and that for gym.txt lists the root.
  for (const [folder, listings] of Object.entries({ "": 3, roms: 2 })) {
    it(`is read once, with ROMs in "/${folder}"`, async (t) => {
      const few = await workOf(await aboutToWrite(t, cardWithRoms(20, folder)));
      const many = await workOf(await aboutToWrite(t, cardWithRoms(220, folder)));
      assert.ok(many.entries - few.entries <= listings * 200 + OWN_FOLDER_ENTRIES, `${many.entries} entries`);
      assert.ok(many.searches - few.searches <= 2, `${many.searches} searches for a name`);
      assert.ok(many.folderSectors - few.folderSectors <= 200 / 4 + 2, `${many.folderSectors} sectors`);
    });
  }

  it("is written back with the work that an empty one takes, and its files stay open", async (t) => {
    const costs = [];
    for (const card of [cardWithRoms(0), cardWithRoms(200)]) {
      const player = await aboutToWrite(t, card);
      const before = await workOf(player);
      await writeBack(player);
      const after = await workOf(player);
      assert.ok(readFileSync(join(card, NAME)).equals(MENDED));
      costs.push(["calls", "searches", "folderSectors"].map((name) => after[name] - before[name]));
    }
    assert.deepEqual(costs[1], costs[0]);
    assert.ok(costs[0][1] < 60, `${costs[0][1]} searches for a name`);
  });
});

describe("a save that the T-Deck writes", () => {
  const DATE = Date.UTC(2024, 4, 6) / 1000;
  const secondsGained = (card) => statSync(join(card, NAME)).mtimeMs / 1000 - DATE;

  async function dated(t) {
    const card = cardWithRoms(0);
    utimesSync(join(card, NAME), DATE, DATE);
    return { card, player: await aboutToWrite(t, card) };
  }

  it("is dated just after its own date, wherever the power is cut", async (t) => {
    const whole = await dated(t);
    const before = (await workOf(whole.player)).calls;
    await writeBack(whole.player);
    const calls = (await workOf(whole.player)).calls - before;
    assert.ok(secondsGained(whole.card) > 2 && secondsGained(whole.card) < 10, `${secondsGained(whole.card)} s`);

    let completed = 0;
    for (let call = Math.floor(calls / 2); call < calls; call += Math.floor(calls / 12)) {
      const { card, player } = await dated(t);
      await player.board.command(`card out-after ${call}`);
      await writeBack(player);
      await player.board.close();
      await (await Deck.boot(t, card)).close();
      const [isNew, gained] = [readFileSync(join(card, NAME)).equals(MENDED), secondsGained(card)];
      assert.ok(isNew ? gained > 2 && gained < 20 : gained === 0, `call ${call}: ${gained} s`);
      completed += Number(isNew);
    }
    assert.ok(completed > 0);
  });
});
