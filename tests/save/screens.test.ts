import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Player } from "../../harness/player.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { beginStarter, listBackups, readSave } from "../../host/ts/save/index.ts";
import { seeded } from "../support/random.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { FailingCard, powerCuts, RecordingCard, SmallCard } from "./cards.ts";
import { backupByPath, JOURNAL, PATH, PIDGEY, pay } from "./fixtures.ts";

const german = (options) => buildSave({ language: "German", ...options });
const blanked = () => afterMonsterMesh(german(), 0);

/** Waits for the game after every key, and reads a whole message however it has to be scrolled. */
class PatientPlayer extends Player {
  async press(...keys) {
    for (const key of keys) {
      await this.board.press(key);
      await this.board.settle();
    }
  }

  async expect(pattern) {
    assert.match(await this.prose(), pattern);
  }

  async expectMainMenu() {
    assert.match(await this.text(), /^.Tallgrass\b[^╭]*(Ladder|Save file)[^╭]*$/);
  }

  async entries() {
    const seen = new Set();
    for (let presses = 0; presses < 100; presses++, await this.press(Key.Down)) seen.add(await this.highlighted());
    return [...seen].filter(Boolean).map((entry) => entry.replace(/ *[▲▼]$/, "").replace(/ +/g, " "));
  }
}

for (const [name, panel] of PANELS) {
  const start = async (card) => {
    const player = new PatientPlayer(new V8Driver({ panel, card }));
    await player.press(Key.Confirm);
    return player;
  };

  describe(`on the ${name} panel`, () => {
    test("a lone save opens by itself, and its language is asked once", async () => {
      const card = new MemoryCard({ "red.sav": buildSave(), "red.gb": buildSave(), "notes.dat": new Uint8Array(9) });
      const first = await start(card);
      await first.expect(/Which language/);
      await first.choose("Spanish");
      await first.expectMainMenu();
      const second = await start(card);
      await second.choose("Save file");
      await second.expect(/Language Spanish/);
      assert.deepEqual(card.files.get("red.sav"), buildSave());
    });

    test("saves are found in folders under any name, and a refused one says why", async () => {
      const card = new MemoryCard({
        "A.SRM": german({ name: "JÖRG" }),
        "._A.SRM": new Uint8Array(4096),
        "b/c/é.dat": buildSave({ language: "Japanese" }),
        "b/e\u0301\x1b猫": german(),
        "z.Sav": new Uint8Array(0x8000),
      });
      beginStarter(card, PIDGEY).commit();
      const player = await start(card);
      const entries = ["Starter party PLAYER", "A.SRM JÖRG", "é.dat SATOSHI", "e?? ALEX", "z.Sav unusable"];
      assert.deepEqual(await player.entries(), [...entries, "Pick a starter"]);
      await player.choose("z.Sav");
      await player.expect(/never saved/);
      await player.choose("OK", "é.dat", "Save file");
      await player.expect(/b\/c\/é\.dat/);
    });

    test("long names that differ only at their end stay apart, over several batches", async () => {
      const path = (index) => `roms/${"Pokémon Red Version ".repeat(8)}${index}.sav`;
      const files = Array.from({ length: 9 }, (_, index) => [path(index), german({ name: `KIM${index}` })]);
      const player = await start(
        new MemoryCard({ ...Object.fromEntries(files), [`${"x".repeat(255)}.sav`]: german() }),
      );
      await player.choose("More saves", "More saves", /unusable/);
      await player.expect(/path is too long/);
      await player.choose("OK", /KIM8/, "Save file", "Change save", /KIM1/);
      await player.expectMainMenu();
    });

    test("a file's name is listed whole exactly once, whatever its length", async () => {
      for (let letters = 4; letters < 34; letters++) {
        const file = `${"x".repeat(letters)}.sav`;
        const player = await start(new MemoryCard({ [file]: german({ name: "KIM" }), "z.sav": german() }));
        const screen = await player.text();
        assert.equal(screen.replaceAll(/\s/g, "").split(file).length - 1, 1, screen);
      }
    });

    test("a missing card is named", async () => {
      await (await start(Object.assign(new FailingCard(), { callsLeft: 0 }))).expect(/There is no card/);
    });

    test("a starter picked while the card was out does not replace the party on it", async () => {
      const card = new FailingCard();
      beginStarter(card, PIDGEY).commit();
      card.callsLeft = 0;
      const player = await start(card);
      await player.choose("OK", "Squirtle", "Yes");
      card.mend();
      await player.choose("Try again", "Open it afresh", "Yes", "Party");
      await player.expect(/PIDGEY/);
    });

    test("a damaged save is brought back from a backup", async () => {
      const card = pay(new MemoryCard({ [PATH]: german({ badges: 3 }) }), 5);
      card.files.get(PATH)[0x2700] ^= 1;
      const player = await start(card);
      await player.choose(PATH);
      await player.expect(/checksum is wrong/);
      await player.choose("Yes");
      await player.press(Key.Left);
      await player.expect(/Backup 1 ALEX 0h 0m Bulbasaur L5 Badges: 2/);
      await player.choose("Restore", "Yes", "OK");
      await player.expectMainMenu();
      assert.deepEqual(card.files.get(PATH), german({ badges: 3 }));
      await player.choose("Save file", "Backups");
      await player.expect(/Backup 3 .*checksum is wrong/);
      await player.press(Key.Left, Key.Left);
      await player.expect(/Backup 1 /);
    });

    const earned = () => pay(new MemoryCard({ [PATH]: german() }), 5);
    for (const [mishap, harm, told] of [
      ["an older copy is put over it", (card) => card.files.set(PATH, german()), /may lack what you earned/],
      ["another game is put over it", (card) => card.files.set(PATH, german({ id: 9 })), /replaced another save/],
      ["a stored box is garbled", (card) => card.files.get(PATH).fill(7, 0x4000, 0x4200), /may lack what you earned/],
      ["its party is garbled", (card) => card.files.get(PATH).fill(0, 0x2e00, 0x3000), /checksum is wrong/],
      ["it is emptied", (card) => card.files.set(PATH, new Uint8Array()), /blank/],
      ["it is deleted", (card) => card.files.delete(PATH), /not on the card/],
    ]) {
      test(`our last version of a save is offered when ${mishap}`, async () => {
        const card = earned();
        await start(card);
        harm(card);
        const player = await start(card);
        if (await player.sees(/▶ ?OK/)) await player.choose("OK");
        if (!(await player.sees("Yes"))) await player.choose(PATH);
        await player.expect(new RegExp(`${told.source}.*version last saved here`));
        await player.choose("Yes");
        await player.expect(/Saved by Tallgrass ALEX/);
        await player.choose("Restore", "Yes", "OK");
        await player.expectMainMenu();
        assert.deepEqual(card.files.get(PATH), german({ money: 5 }));
        await (await start(card)).expectMainMenu();
      });
    }

    test("an older copy is asked about once, and what it lacks stays among the backups", async () => {
      const card = earned();
      card.files.set(PATH, german());
      await (await start(card)).choose("No");
      const player = await start(card);
      await player.choose("Save file", "Backups", "Restore", "Yes", "OK");
      await player.expectMainMenu();
      assert.deepEqual(card.files.get(PATH), german({ money: 5 }));
    });

    test("a file with a sector that cannot be read is left alone, and our last version goes beside it", async () => {
      const card = earned();
      card.read = (path, offset, into) =>
        path === PATH && offset >= 0x7000 ? FileError.Failed : MemoryCard.prototype.read.call(card, path, offset, into);
      const player = await start(card);
      await player.choose("Yes", "Restore", "Yes", "Yes", "OK");
      await player.expectMainMenu();
      const rescued = [...card.files.keys()].find((path) => /^rescued-\w{8}\.sav$/.test(path));
      assert.deepEqual(card.files.get(rescued), german({ money: 5 }));
    });

    test("a renamed save opens with nothing to ask, and shows its backup", async () => {
      const card = earned();
      card.files.set("saves/mine.srm", card.files.get(PATH)).delete(PATH);
      const player = await start(card);
      await player.choose("Save file", "Backups", "Restore", "Yes", "OK");
      await player.expectMainMenu();
      assert.deepEqual(card.files.get("saves/mine.srm"), german());
    });

    test("a renamed save that has only been opened keeps its backups from a copy", async () => {
      const card = earned();
      card.files.set("mine.srm", card.files.get(PATH)).delete(PATH);
      await (await start(card)).expectMainMenu();
      card.files.set(PATH, german({ money: 9 }));
      pay(card, 10);
      assert.deepEqual(
        listBackups(card, "mine.srm").map((path) => card.files.get(path)),
        [german()],
      );
    });

    test("deleting a backup says so if a version of ours goes with it", async () => {
      const card = earned();
      card.files.set(PATH, german());
      const player = await start(card);
      await player.choose("Yes");
      await player.press(Key.Left);
      await player.choose("Delete");
      await player.expect(/what Tallgrass saved on top of it/);
      await player.choose("Yes");
      await player.expect(/No backups/);
    });

    test("blanked trainer names are mended in the party and the boxes, or left for good", async () => {
      const boxes = (otName) => ({ 0: [{ species: "mew", otName }], 9: [{ species: "onix", otName }] });
      const damaged = afterMonsterMesh(german({ boxes: boxes(new Array(11).fill(0)) }), 0);
      const card = new MemoryCard({ [PATH]: damaged });
      await (await start(card)).choose("No");
      assert.deepEqual(card.files.get(PATH), damaged);
      const player = await start(card);
      await player.choose("Save file", "Mend trainer names");
      await player.expect(/mended: 3/);
      assert.deepEqual(card.files.get(PATH), german({ boxes: boxes("ALEX") }));
    });

    test("on a full card the player is asked before a backup that went by path makes room", async () => {
      const card = new SmallCard({ [PATH]: blanked(), [backupByPath(PATH, 1, german())]: german() }, 5000);
      const player = await start(card);
      await player.choose("Yes");
      await player.expect(/Not saved The card is full/);
      await player.choose("Delete a backup", "Delete", "Yes");
      await player.press(Key.Back);
      await player.choose("Try again", "OK");
      assert.deepEqual([card.files.get(PATH), card.files.get(listBackups(card, PATH)[0])], [german(), blanked()]);
    });

    test("with the card pulled one can play on, and save when it is back", async () => {
      const card = new FailingCard({ [PATH]: blanked() });
      const player = await start(card);
      Object.assign(card, { callsLeft: 0, error: FileError.NoCard });
      await player.choose("Yes");
      await player.expect(/pulled out/);
      await player.choose("Play on unsaved");
      card.mend();
      await player.choose("Save file", "Save now");
      assert.deepEqual([card.files.get(PATH), listBackups(card, PATH).length], [german(), 1]);
    });

    test("a save that changed underneath is left alone, and can be opened afresh", async () => {
      const card = new MemoryCard({ [PATH]: blanked() });
      const player = await start(card);
      card.files.set(PATH, german({ money: 7 }));
      await player.choose("Yes");
      await player.expect(/changed on the card/);
      await player.choose("Open it afresh", "Yes");
      await player.expectMainMenu();
      assert.deepEqual(card.files.get(PATH), german({ money: 7 }));
    });

    test("start-up completes a commit that was cut off, or says that it could not", async () => {
      const cuts = [...powerCuts(pay(new RecordingCard({ [PATH]: german() }), 5), seeded(1), 0)];
      const [half, other] = cuts.filter((card) => readSave(card.files.get(PATH)).reason === "bad_checksum");
      new V8Driver({ panel, card: half });
      assert.deepEqual([readSave(half.files.get(PATH)).save.money, half.files.has(JOURNAL)], [5, false]);
      other.files.set(PATH, german({ id: 1 }));
      await (await start(other)).expect(/was cut off/);
    });
  });
}
