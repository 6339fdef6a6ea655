import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "../../host/ts/handheld.ts";
import { openInFirefox } from "../support/firefox.ts";
import { scratchFolder } from "../support/scratch.ts";
import { SAVE } from "./card-cases.ts";
import { COUNT_REQUESTS, hostPage, READ_SCREEN, until, Visitor } from "./support.ts";

/** WebDriver's codes. */
const KEYS = { [Key.Confirm]: "\ue007", [Key.Down]: "\ue015" };

test("in Firefox the page starts, and has a save and its purchase after a restart, offline", async (t) => {
  const [profile, file, { url, cut }] = [scratchFolder(), join(scratchFolder(), "blue.sav"), await hostPage(t)];
  writeFileSync(file, SAVE);
  const visit = async () => {
    const tab = await openInFirefox(t, profile, url);
    await tab.evaluate(COUNT_REQUESTS);
    const player = new Visitor({ press: (key) => tab.press(KEYS[key]), text: () => tab.evaluate(READ_SCREEN) });
    player.tab = tab;
    await player.waitFor("fan game");
    return player;
  };
  const shows = (player, text) =>
    until(async () => (await player.tab.evaluate("document.body.innerText")).includes(text));

  const first = await visit();
  await first.tab.pickFile("#add-input", file);
  await shows(first, "Added blue.sav");
  await first.reachMainMenu();
  await first.choose("Shop", "Buy", "Potion", "Buy 1");
  await first.waitFor(/2700.*Antidote/);
  await shows(first, "works offline");
  await first.tab.quit();
  cut();

  const second = await visit();
  await second.reachMainMenu();
  await second.choose("Shop");
  assert.match(await second.prose(), /2700/);
  await second.tab.quit();
});
