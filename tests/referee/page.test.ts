import assert from "node:assert/strict";
import { test } from "node:test";
import { countOf, resultText } from "../../host/ts/referee/page/wording.ts";
import { Solo } from "../../host/ts/referee/solo.ts";
import { launchBrowser, openTab } from "../support/browser.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { CHAMPION, move, newDatabase, referee, register } from "./support.ts";

const MARKUP = "<img src=x><b>Ann";

const click = (tab, name) => tab.getByRole("button", { name }).click();
const shows = (tab, id, text) => tab.locator(id).filter({ hasText: text }).waitFor();

async function playsBattle(t, browser) {
  const server = await referee(t);
  const [anns, strangers] = [await browser.newContext({ reducedMotion: "reduce" }), await browser.newContext()];
  const ann = await openTab(anns, server.url);
  await ann.getByLabel("Name").fill(MARKUP);
  const buffer = Buffer.from(buildSave({ party: [CHAMPION, { species: "mew", level: 101 }], bag: [[234, 1]] }));
  await ann.locator("#save").setInputFiles({ name: "red.sav", mimeType: "application/octet-stream", buffer });
  await click(ann, "Register");
  await ann.getByText("Bag and shop").click();
  await shows(ann, "#bag", /TM34 Bide\s×1/);
  await shows(ann, "#party", /MEW.*level outside 1 to 100, so it sits out/);

  await ann.getByText("Use a Showdown team").click();
  await ann.getByLabel("Showdown team").fill("Snorlax @ Leftovers\n- Rest");
  await click(ann, "Find an opponent");
  await shows(ann, "#notice", "Snorlax holds Leftovers");
  await ann.getByLabel("Showdown team").fill("");
  await ann.getByLabel("Allow moves").check();
  await click(ann, "Invite");
  await shows(ann, "#lobby", "code");
  const code = (await ann.locator("#lobby").textContent()).split(" ").at(-1);
  const bob = await register(server, "Bob");
  await bob.ask({ t: "accept", code, team: "<i>Fish</i> (Magikarp)\nLevel: 5\n- Splash" }, "battle-start");

  const secondTab = await openTab(anns, server.url);
  const spectator = await openTab(strangers, server.url);
  await click(spectator, "List battles");
  await click(spectator, `${MARKUP} #1 against Bob #2`);
  await shows(spectator, "#prompt", "Watching");
  const everyone = [ann, secondTab, spectator];

  await click(ann, "Splash");
  await shows(secondTab, "#prompt", "Waiting");
  await bob.play(move(0));
  for (const tab of everyone) await shows(tab, "#log", /MEWTWO.*Splash/);
  await shows(ann, "#timer", /\d+ s left/);
  assert.doesNotMatch(await spectator.locator("body").textContent(), /Swift/);

  await click(secondTab, "Swift");
  await bob.play(move(0));
  for (const tab of everyone) {
    await shows(tab, "#prompt", `${MARKUP} #1 wins`);
    await shows(tab, "#far", /<i>Fish<\/i>.*0 \/ \d+ HP/);
    assert.equal(await tab.locator("img, b, i").count(), 0);
  }

  await click(ann, "Close");
  await click(ann, "Explore");
  await click(ann, "Swift");
  await shows(secondTab, "#rewards", /MEWTWO gained \d+ EXP/);
  assert.deepEqual(
    everyone.flatMap(({ errors }) => errors),
    [],
  );
}

async function keepsTrainers(t, browser) {
  const tab = await (await browser.newContext()).newPage();
  const databases = { Ann: newDatabase(), Bob: newDatabase() };
  let port = 0;
  const visit = async (name, use) => {
    const server = await referee(t, { database: databases[name], port });
    port = Number(new URL(server.url).port);
    await tab.goto(server.url);
    await use();
    await shows(tab, "#trainer", name);
    await tab.goto("about:blank");
    server.stop();
    await server.stopped;
  };
  for (const name of Object.keys(databases)) {
    await visit(name, async () => {
      await tab.getByLabel("Name").fill(name);
      await click(tab, "Register");
    });
  }
  await visit("Ann", async () => {
    t.mock.method(console, "error", () => {});
    t.mock.method(Solo.prototype, "play", () => assert.fail("a trap"));
    await click(tab, "Explore");
    await click(tab, "Tackle");
    await shows(tab, "#notice", "drop this battle");
  });
}

async function playsGeneration2(t, browser) {
  const tab = await openTab(await browser.newContext({ reducedMotion: "reduce" }), (await referee(t)).url);
  await tab.getByLabel("Name").fill("Ann");
  const lugia = { species: "lugia", level: 70, dvs: 0x2aaa, moves: ["raindance", "surf"] };
  const buffer = Buffer.from(buildGen2Save({ party: [lugia], bag: [["Leftovers", 1]] }));
  await tab.locator("#save").setInputFiles({ name: "gold.sav", mimeType: "application/octet-stream", buffer });
  await click(tab, "Register");
  await tab.getByText("Bag and shop").click();
  await tab.getByLabel("Item to hold").selectOption("Leftovers");
  await click(tab, "Hold");
  await shows(tab, "#party", /LUGIA ★.*holds Leftovers/);
  await tab.getByLabel("Time of day").selectOption("night");
  await click(tab, "Explore");
  await shows(tab, "#far", /(Hoothoot|Rattata) [♂♀]/);
  await click(tab, "Rain Dance");
  await shows(tab, "#weather", "rain");
}

test("the page counts one badge, and words an escape", () => {
  assert.deepEqual([countOf(1, "badge"), countOf(2, "badge")], ["1 badge", "2 badges"]);
  assert.equal(resultText({ winner: null, reason: "run" }, []), "The battle ended in an escape.");
});

test("the referee's page", async (t) => {
  const browser = await launchBrowser(t);
  await t.test("plays a battle, with a second tab and a spectator following", (t) => playsBattle(t, browser));
  await t.test("plays Generation 2, with its items, times and weather", (t) => playsGeneration2(t, browser));
  await t.test("keeps its trainer through another referee at the same address, and through a dropped battle", (t) =>
    keepsTrainers(t, browser),
  );
});
