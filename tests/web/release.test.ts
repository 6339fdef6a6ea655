// What `make release` publishes, used as a person without tools would use it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { folderServer } from "../../host/ts/folder-server.ts";
import { readSave } from "../../host/ts/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { rootPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { Device } from "../wio-l1/device.ts";
import { SAVE, WEAK_SAVE } from "./card-cases.ts";
import { DECK_APP, DECK_MERGED } from "./deck-image.ts";
import { plugIn, StandInChip } from "./stand-ins.ts";
import { DESKTOP, filesInZip, hostPage, PHONE, until, Visitor } from "./support.ts";

/** Not build/release/, where a stand-in image might be taken for the real one. */
function release(name, ...variables) {
  const folder = `build/tests/${name}`;
  const words = ["-s", "-C", rootPath(""), "release", `RELEASE_FOLDER=${folder}`, "IDF_PY=no-idf.py", ...variables];
  const report = execFileSync("make", words, { encoding: "utf8", stdio: "pipe" });
  return { report, folder: rootPath(folder), serve: folderServer(`tests/${name}`, "frame-ancestors 'none'") };
}

function deckImages(merged) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "tallgrass-merged.bin"), merged);
  writeFileSync(join(folder, "tallgrass-app.bin"), DECK_APP);
  return `DECK_IMAGES=${folder}`;
}

/** Has the browser look for a newer page, and gives what became of that. */
const UPDATE = `(async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
})()`;

test("a release", async (t) => {
  const browser = await launchBrowser(t, { whole: true });
  const { folder, serve } = release("release", deckImages(DECK_MERGED));
  const { url, cut } = await hostPage(t, serve);
  const alex = await Visitor.open(await browser.newContext({ ...DESKTOP, serviceWorkers: "allow" }), url);
  const { tab } = alex;

  await t.test("has the page, four images and the package, each with its sum", () => {
    const checked = execFileSync("sha256sum", ["--check", "SHA256SUMS"], { cwd: folder, encoding: "utf8" });
    assert.equal(checked.match(/: OK$/gm).length, readdirSync(folder).length - 1);
    assert.equal(checked.match(/^(index\.html|tallgrass-[\w.-]+\.(uf2|bin|tgz)):/gm).length, 6);
  });

  await t.test("can be installed, and plays from a sub-folder with the network cut", async () => {
    await tab.getByText("works offline").waitFor();
    const { errors, manifest } = await (await tab.context().newCDPSession(tab)).send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], url, "kStandalone"]);
    cut();
    await tab.goto(`${url}index.html?from=home`);
    await alex.waitFor("fan game");
    await alex.drop("blue.sav", SAVE);
    await alex.isTold("Added");
    await alex.reachMainMenu();
  });

  await t.test("flashes a T-Deck with its own image, and gives the launcher's", async () => {
    const chip = new StandInChip();
    await plugIn(tab, chip);
    await alex.click("Flash Tallgrass…");
    await alex.click("Write without a backup");
    await alex.isTold("was written and verified");
    assert.ok(chip.flash.subarray(0, DECK_MERGED.length).equals(DECK_MERGED));
    assert.deepEqual((await alex.downloadBy(() => alex.click("Get the launcher image"))).bytes, DECK_APP);
  });

  const wio = new Device();
  const openWio = () =>
    wio.withDrive(({ current }) =>
      tab.setInputFiles("#wio-open-input", { name: "CURRENT.UF2", mimeType: "", buffer: current }),
    );
  const copyToWio = async (button) => {
    const { name, bytes } = await alex.downloadBy(() => alex.click(button));
    wio.copyToDrive(bytes);
    return name;
  };

  await t.test("gives either image to a Wio", async () => {
    await openWio();
    await alex.isTold("can run Tallgrass, and does not yet");
    const { name, bytes } = await alex.downloadBy(() => alex.click("Gold, Silver, Crystal"));
    assert.ok(
      [join(folder, name), rootPath("build/wio-l1/wasm3/gen2/tallgrass.uf2")].every((path) =>
        bytes.equals(readFileSync(path)),
      ),
    );
    await copyToWio("Red, Blue, Yellow");
  });

  await t.test("carries a save into the Wio, and back with what it has bought", async (t) => {
    await openWio();
    await copyToWio("Send blue.sav");
    const board = await wio.boot(t);
    const player = new Player(board);
    await reachMainMenu(player);
    await player.choose("Shop", "Buy", "Potion", "Buy 1");
    await player.waitFor("Antidote");
    await board.close();
    await openWio();
    await alex.click("Copy here blue.sav");
    await alex.click("Replace");
    await alex.isTold("Added");
    assert.ok(readSave(await alex.download("blue.sav")).save.money < readSave(SAVE).save.money);
  });

  await t.test("hands over all of the Wio's files before it replaces one", async (t) => {
    const earned = await alex.download("blue.sav");
    await alex.click("Delete blue.sav");
    await alex.click("Delete");
    // It is added after the Wio was opened, and its name differs only in case.
    await alex.drop("BLUE.SAV", WEAK_SAVE);
    await alex.click("Send BLUE.SAV");
    const kept = await filesInZip((await alex.downloadBy(() => alex.click("Download them"))).bytes);
    assert.ok(kept["blue.sav"].equals(earned) && Object.keys(kept).some((path) => path.endsWith(".tgp")));
    assert.match(await copyToWio("Yes, go on"), /^to-wio-[\d-]{17}\.uf2$/);
    await (await wio.boot(t)).close();
    assert.deepEqual(
      wio.withDrive((drive) => new Map(drive.files()).get("blue.sav")),
      Uint8Array.from(WEAK_SAVE),
    );
  });

  await t.test("takes no save from a Wio that was reset while it saved", async (t) => {
    // The other generation's, which this image leaves unfinished.
    wio.withDrive((drive) => drive.send(drive.change("tallgrass/gen2-journal.tgj", Uint8Array.of(1)).uf2));
    await (await wio.boot(t)).close();
    await openWio();
    await alex.click("Copy here blue.sav");
    await alex.isTold("may be half written");
    assert.deepEqual(tab.errors, []);
  });

  const newer = release("release-without-deck");
  let answer = serve;
  const host = await hostPage(t, (request, response) => answer(request, response));
  const phone = await browser.newContext({ ...PHONE, serviceWorkers: "allow" });
  const ann = await Visitor.open(phone, host.url);

  await t.test("is updated whole or not at all, and a tab that stays behind keeps all of its version", async () => {
    await ann.tab.getByText("works offline").waitFor();
    await ann.drop("blue.sav", SAVE);
    await ann.isTold("Added");
    const behind = await Visitor.open(phone, host.url);
    for (const isStale of [(path) => path === "/", (path) => path.includes("page-")]) {
      answer = (request, response) => (isStale(request.url) ? serve : newer.serve)(request, response);
      assert.equal(await ann.tab.evaluate(UPDATE), "redundant");
    }
    answer = newer.serve;
    assert.equal(await ann.tab.evaluate(UPDATE), "installed");
    host.cut();
    await Promise.all([ann.tab.waitForEvent("load"), ann.click("Reload")]);
    await until(async () => (await ann.files()).includes("blue.sav"));
    assert.deepEqual((await behind.downloadBy(() => behind.click("Get the launcher image"))).bytes, DECK_APP);
  });

  await t.test("without ESP-IDF says that the T-Deck's images are left out, and so does its page", async () => {
    assert.match(newer.report, /T-Deck's images are left out/);
    assert.ok(!readdirSync(newer.folder).some((name) => name.endsWith(".bin")));
    await ann.tab.getByText("the T-Deck's images are left out").waitFor();
    assert.ok(await ann.tab.locator("#flash-ours").isHidden());
  });

  await t.test("is not made with an image that is cut short", () => {
    assert.throws(() => release("release", deckImages(DECK_MERGED.subarray(0, -1))), /cut short/);
  });
});
