// What arrives on the card, and what leaves it.
import assert from "node:assert/strict";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/index.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave } from "../support/saves.ts";
import { FILL_DISK, FREE_DISK, SAVE } from "./card-cases.ts";
import { until, Visitor, zipOf } from "./support.ts";

const noise = (length) => Buffer.from(seeded("noise").bytes(length));
const OTHER_SAVE = buildSave({ name: "ROBIN", id: 7, party: [{ species: "pikachu", level: 9 }] });
const REFUSED = [
  ["cat.jpg", noise(50_000), "It is not a save, a ROM, channel.txt"],
  ["saves.zip", await zipOf({ "red.sav": SAVE }), "Unpack it"],
  ...["red.ss1", "red.sgm", "red.gqs", "red.state1"].map((name) => [name, noise(40_000), "save state"]),
  ["3039-80.tgp", noise(400), "use Export card there"],
  ["gym (1).txt", Buffer.from("name: Mine"), "named channel.txt, gym.txt or team.txt"],
  ["empty.sav", Buffer.alloc(32768, 0xff), "The file is blank"],
];

async function winBattle(player, beforeEnd = () => {}) {
  await player.choose("Ladder");
  await player.press(Key.Confirm);
  await player.choose("Fight");
  await player.waitFor(/▶ ?Fight.*Auto/);
  await beforeEnd();
  await player.choose("Auto");
}

export async function fileCases(t, browser, url, [size, options]) {
  const context = await browser.newContext(options);
  const alex = await Visitor.open(context, url);

  await t.test(`${size}: a file that the game cannot use is refused, with the reason`, async () => {
    for (const [name, bytes, reason] of REFUSED) {
      await alex.drop(name, bytes);
      await alex.isTold(new RegExp(`${name.replace(/[().]/g, ".")} was not added.*${reason}`));
    }
    assert.deepEqual(await alex.files(), []);
    await alex.dismiss();
  });

  await t.test(`${size}: a save from Gold opens in its own edition, and is replaced while it is open`, async () => {
    const gold = buildGen2Save({ party: [{ species: "totodile" }] });
    await alex.drop("game.sav", gold);
    await alex.isTold("Added game.sav");
    await alex.hurry();
    await alex.reachMainMenu();
    await alex.choose("Ladder");
    await alex.waitFor("Violet");
    await alex.drop("game.sav", SAVE);
    await alex.click("Replace");
    await alex.waitFor("fan game");
    await alex.tab.locator("summary").click();
    assert.deepEqual(await alex.download("tallgrass/replaced/game.sav"), Buffer.from(gold));
  });

  await t.test(`${size}: a download after playing on unsaved says what it lacks, until that is saved`, async () => {
    await alex.reachMainMenu();
    await winBattle(alex, () => alex.inWorker(FILL_DISK));
    await alex.waitFor("Play on unsaved");
    await alex.choose("Play on unsaved");
    await alex.waitFor("Victory");
    await alex.dismiss();
    assert.deepEqual(await alex.download("game.sav"), SAVE);
    await alex.isTold("lacks what you have earned");
    await alex.dismiss();
    await alex.inWorker(FREE_DISK);
    await alex.backToMainMenu();
    await alex.choose("Save file", "Save now");
    await alex.waitFor("Backups");
    const [before, after] = [SAVE, await alex.download("game.sav")].map((bytes) => readSave(bytes).save.party[0].exp);
    await alex.text();
    assert.ok(after > before && (await alex.tab.locator(".notice").count()) === 0);
  });

  await t.test(`${size}: the offer to restart outlasts keys, and deleting a save restarts the game`, async () => {
    await alex.drop("0002-89abcdef.bak", OTHER_SAVE);
    await alex.isTold("It is a backup, so it is now a save of its own");
    await alex.press(Key.Down);
    await alex.isTold("The game reads the card as it starts");
    assert.deepEqual(await alex.files(), ["game.sav", "rescued-0002-89abcdef.sav"]);
    await alex.dismiss();
    await alex.click("Delete rescued-0002-89abcdef.sav");
    await alex.click("Delete");
    await alex.waitFor("fan game");
  });

  await t.test(`${size}: a change to a gym outlasts a reload straight after it`, async () => {
    const openTeam = async (...first) => {
      await alex.reachMainMenu();
      await alex.choose("Who's near", "My gym", ...first, "Edit", "Trainer 1");
    };
    await openTeam("Make");
    // No timer fires from here on, so nothing can be stored later.
    await alex.inWorker("void (self.setTimeout = () => 0)");
    await alex.choose("Copy");
    await alex.waitFor("Blastoise");
    await alex.tab.reload();
    await openTeam();
    await alex.waitFor("Blastoise");
  });

  await t.test(`${size}: the whole card moves to another browser, whatever files it has`, async () => {
    assert.equal(await alex.tab.locator("#address").textContent(), new URL(url).host);
    const exported = await alex.downloadBy(() => alex.click("Export card"));
    assert.match(exported.name, /^tallgrass-card-\d{4}-\d\d-\d\d-\d{6}\.zip$/);
    const robin = await Visitor.open(await browser.newContext(options), url);
    await robin.drop("cut.zip", exported.bytes.subarray(0, -40));
    await robin.isTold("damaged or cut short");
    await robin.dismiss();
    await robin.drop(
      "folder.zip",
      await zipOf({ "my card/tallgrass/later/feature.bin": noise(9), "my card/.DS_Store": noise(9) }),
    );
    await robin.isTold("The card is now that of folder.zip");
    const moved = await robin.exported();
    assert.deepEqual([moved["tallgrass/later/feature.bin"], moved[".DS_Store"]], [noise(9), undefined]);

    const importOver = async () => {
      await robin.tab.setInputFiles("#import-input", { name: exported.name, mimeType: "", buffer: exported.bytes });
      await robin.click("Replace it");
    };
    await robin.inWorker(FILL_DISK);
    await importOver();
    await robin.isTold(/was not imported.*no more room/);
    await robin.inWorker(FREE_DISK);
    await robin.dismiss();
    assert.deepEqual(await robin.exported(), moved);
    await importOver();
    await robin.isTold(`The card is now that of ${exported.name}`);
    await robin.tab.reload();
    await until(async () => (await robin.files()).length > 0);
    assert.deepEqual(await robin.exported(), await alex.exported());
    await robin.reachMainMenu();
    await robin.choose("Ladder", /Pewter/, "Yes");
    await robin.waitFor(/Fight Brock/);
    assert.deepEqual([...alex.tab.errors, ...robin.tab.errors], []);
    await robin.tab.context().close();
  });
  await context.close();
}
