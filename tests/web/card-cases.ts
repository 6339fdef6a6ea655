import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/index.ts";
import { buildSave } from "../support/saves.ts";
import { DESKTOP, until, Visitor } from "./support.ts";

export const SAVE = Buffer.from(buildSave({ party: [{ species: "blastoise", level: 60, moves: ["surf"] }] }));
export const WEAK_SAVE = buildSave({ party: [{ species: "caterpie", level: 3, moves: ["tackle"] }] });
const expIn = (bytes) => readSave(bytes).save.party[0].exp;

export const FILL_DISK = `{
  self.realWrite = FileSystemSyncAccessHandle.prototype.write;
  FileSystemSyncAccessHandle.prototype.write = () => { throw new DOMException("Full", "QuotaExceededError"); };
}`;
export const FREE_DISK = "void (FileSystemSyncAccessHandle.prototype.write = realWrite)";

export async function cardCases(t, browser, url) {
  const context = await browser.newContext(DESKTOP);
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const alex = await Visitor.open(context, url);
  let earned = SAVE;

  await t.test("the canvas has the devices' pixels, and neither USB library is loaded", async () => {
    const device = PNG.sync.read(await new V8Driver().png()).data;
    const canvas = async () => (await alex.tab.evaluate('document.querySelector("canvas").toDataURL()')).split(",")[1];
    await until(async () => PNG.sync.read(Buffer.from(await canvas(), "base64")).data.equals(device));
    assert.ok(fetched.some((path) => /page-\w+\.js$/.test(path)));
    assert.ok(!fetched.some((path) => /stock-node|t-deck/.test(path)));
  });

  await t.test("a dropped save wins a battle, outlasts a full disk, and comes back with the EXP", async () => {
    await alex.drop("blue.sav", SAVE);
    await alex.isTold("Added blue.sav");
    await alex.hurry();
    await alex.reachMainMenu();
    await alex.choose("Ladder");
    await alex.press(Key.Confirm);
    await alex.choose("Fight");
    await alex.waitFor(/▶ ?Fight.*Auto/);
    await alex.inWorker(FILL_DISK);
    await alex.choose("Auto");
    await alex.waitFor(/card is full.*Try again/);
    await alex.isTold("no more room");
    assert.deepEqual(await alex.download("blue.sav"), SAVE);
    await alex.inWorker(FREE_DISK);
    await alex.choose("Try again");
    await alex.waitFor("Victory");
    earned = await alex.download("blue.sav");
    assert.ok(expIn(earned) > expIn(SAVE));
  });

  await t.test("the card survives a reload, backup and all", async () => {
    await alex.tab.reload();
    assert.deepEqual(await alex.download("blue.sav"), earned);
    assert.match(await alex.tab.locator("#own-files").textContent(), /tallgrass\/backups\/.*\.bak/);
  });

  await t.test("dropping the old file again asks first, and can keep both", async () => {
    await alex.drop("BLUE.SAV", SAVE);
    await alex.click("Cancel");
    await alex.drop("blue.sav", SAVE);
    await alex.click("Keep both");
    assert.deepEqual(await alex.download("blue (2).sav"), SAVE);
    assert.deepEqual(await alex.download("blue.sav"), earned);
    await alex.click("Delete blue (2).sav");
    await alex.click("Delete");
    await until(async () => (await alex.files()).join() === "blue.sav");
  });

  await t.test("a huge file is refused, and a name stays text", async () => {
    await alex.tab.setInputFiles("#add-input", [
      { name: "film.gb", mimeType: "", buffer: Buffer.alloc((2 << 20) + 1) },
      { name: "<img src=x>\u202e.txt", mimeType: "", buffer: SAVE },
    ]);
    await alex.isTold("film.gb was not added. It is over 2 MiB");
    await alex.isTold("Added <img src=x>_.txt.sav");
    assert.deepEqual(await alex.files(), ["<img src=x>_.txt.sav", "blue.sav"]);
    await alex.click("Delete <img src=x>_.txt.sav");
    await alex.click("Delete");
  });

  const ann = await Visitor.open(context, url);

  await t.test("a second tab is told why it has another card", async () => {
    await ann.isTold("Card 1 is in use in another tab, and only one tab may write a save. This tab has card 2.");
    assert.deepEqual(await ann.files(), []);
  });

  await t.test("two tabs duel to the end, and connecting a node does not cut that off", async () => {
    await ann.drop("weak.sav", WEAK_SAVE);
    await ann.isTold("Added");
    for (const player of [alex, ann]) {
      await player.hurry();
      await player.reachMainMenu();
      await player.choose("Who's near");
    }
    await challenge(ann, alex, /Node \d+ +L\d/);
    await alex.click("Connect a node…");
    await alex.isTold("A duel is under way");
    for (const player of [alex, ann]) await player.press("u");
    await alex.waitFor("You won");
    await ann.waitFor("You lost");
    assert.deepEqual([...alex.tab.errors, ...ann.tab.errors], []);
  });

  await t.test("neither the page nor its worker may connect, even to their own host", async () => {
    const probe = `fetch("${url}icon.svg").then(() => "fetched", () => "blocked")`;
    assert.deepEqual([await alex.tab.evaluate(probe), await alex.inWorker(probe)], ["blocked", "blocked"]);
  });

  await t.test("closing a tab frees its card", async () => {
    await alex.tab.close();
    await ann.tab.selectOption("#card", "1");
    await ann.click("Change");
    assert.deepEqual(await ann.download("blue.sav"), earned);
  });
  await context.close();
}

/** From "Who's near" to both battle menus, with no turn timer, which a hurried clock would soon run out. */
export async function challenge(challenger, other, name) {
  await challenger.waitFor(name);
  await challenger.choose(name, "Challenge");
  await challenger.moveTo("Turn timer");
  while (/\d/.test(await challenger.highlighted())) await challenger.press(Key.Left);
  await challenger.choose("Send");
  await other.waitFor("challenges");
  await other.choose("Accept");
  for (const player of [challenger, other]) await player.waitFor(/▶ ?Fight/);
}
