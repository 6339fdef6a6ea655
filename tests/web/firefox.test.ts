import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "../support/browser.ts";
import { SAVE } from "./card-cases.ts";
import { hostPage, Visitor } from "./support.ts";

test("in Firefox the page starts, and keeps a save and what the game writes", async (t) => {
  const [browser, { url }] = [await launchFirefox(t), await hostPage(t)];
  const alex = await Visitor.open(await browser.newContext(), url);
  await alex.drop("blue.sav", SAVE);
  await alex.isTold("Added blue.sav");
  await alex.reachMainMenu();
  await alex.tab.reload();
  await alex.waitFor("other saves");
  await alex.reachMainMenu();
  await alex.choose("Party");
  await alex.waitFor("BLASTOISE");
  assert.deepEqual([await alex.files(), alex.tab.errors], [["blue.sav"], []]);
});
