// The referee's page loses nobody's place or progress, at a desktop's size and at a phone's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { items } from "../../host/ts/index.ts";
import { Duel } from "../../host/ts/referee/duel.ts";
import { launchBrowser, openTab } from "../support/browser.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { duel, newDatabase, referee, register } from "./support.ts";

const SIZES = [
  ["desktop", 1, { viewport: { width: 1280, height: 800 } }],
  ["phone", 2, { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true }],
];
const MEWTWO = { species: "mewtwo", level: 100, moves: ["psychic", "thunderbolt"] };
const VULPIX = { species: "vulpix", level: 30, moves: ["ember"], pp: [3], hp: 10, status: 0x08 };

const named = (tab, name) => tab.getByRole("button", { name, exact: typeof name === "string" }).first();
const click = (tab, name) => named(tab, name).click();
const shows = (tab, id, text) => tab.locator(id).filter({ hasText: text }).waitFor();

function saveOf(generation, party, bag = []) {
  if (generation === 2) return buildGen2Save({ party, bag: bag.map((name) => [name, 1]), badges: 0xff });
  return buildSave({ party, bag: bag.map((name) => [items.idOf(name), 1]), badges: 0xff });
}

function attach(tab, name, bytes) {
  return tab.locator("#save").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

async function enter(tab, save) {
  await tab.getByLabel("Name").fill("Ann");
  await attach(tab, "My game.srm", save);
  await click(tab, "Register");
  await shows(tab, "#trainer", "Ann");
}

/** Set SCREENSHOTS to a folder to see them. */
async function look(tab, name) {
  const { width } = tab.viewportSize();
  assert.ok(await tab.evaluate((most) => document.documentElement.scrollWidth <= most, width), `${name} is too wide`);
  if (process.env.SCREENSHOTS)
    await tab.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png`, fullPage: true });
}

async function playsBetweenBattles(t, newContext, generation) {
  const tab = await openTab(await newContext(), (await referee(t)).url);
  await enter(tab, saveOf(generation, [VULPIX, MEWTWO, { species: "ditto" }], ["Fire Stone", "Potion"]));
  await shows(tab, "#party", /10\/\d+ HP · poison · \d+ EXP, \d+ to the next level.*Ember 3\/25/);
  await tab.getByText("Bag and shop").click();
  await tab.getByLabel("Item to use").selectOption("Potion");
  // A double tap as Safari reports it, with each click counted as the first.
  await named(tab, "Use").evaluate((use) => {
    for (const _ of [1, 2]) {
      use.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
      use.click();
    }
  });
  await shows(tab, "#party", /30\/\d+ HP/);
  assert.equal(await tab.locator("#notice").textContent(), "");
  await click(tab, "Use");
  await shows(tab, "#question", "can evolve into Ninetales");
  await look(tab, "question");
  await click(tab, "Evolve");
  await shows(tab, "#news", /evolved into Ninetales.*Speed\s\+\d/);
  await tab.getByText("Boxes", { exact: true }).click();
  await tab.getByLabel("Member to deposit").selectOption("DITTO");
  await click(tab, "Deposit");
  await named(tab, "Release").dblclick();
  await shows(tab, "#question", "Ditto");
  await click(tab, "Yes");
  await shows(tab, "#boxed", "empty");
  await click(tab, "Deposit");
  await shows(tab, "#boxed", /Ninetales/i);
  await look(tab, "home");
  await click(tab, "Withdraw");
  await click(tab, "Move NINETALES up");
  await shows(tab, "#party", /NINETALES.*MEWTWO/);
  await click(tab, "Move MEWTWO up");
  await shows(tab, "#party", /MEWTWO.*NINETALES/);

  await tab.getByLabel("Gym").selectOption("Elite Four");
  await click(tab, "Challenge");
  for (const next = named(tab, /^(Thunderbolt|Close)/); (await next.textContent()) !== "Close"; ) {
    const pressed = await next.elementHandle();
    await pressed.click();
    await pressed.waitForElementState("hidden");
  }
  await tab.reload();
  await shows(tab, "#prompt", "Ann wins.");
  await click(tab, "Close");
  const asked = [];
  tab.once("dialog", (dialog) => asked.push(dialog.message()) && dialog.dismiss());
  await click(tab, "Heal");
  assert.match(asked[0], /ends your run/);
  await tab.reload();
  await tab.locator("#run").waitFor();
  tab.once("dialog", (dialog) => dialog.accept());
  await click(tab, "Heal");
  await tab.locator("#run").waitFor({ state: "hidden" });
  assert.deepEqual(tab.errors, []);
}

async function ignoresDoubleClick(t, newContext, generation) {
  const tab = await openTab(await newContext(), (await referee(t)).url);
  const moves = ["swift", "tackle", "growl", "vinewhip"];
  await enter(tab, saveOf(generation, [{ species: "bulbasaur", level: 19, exp: 5459, moves }]));
  await click(tab, "Explore");
  await click(tab, /^Swift/);
  await click(tab, /^Forget Swift/);
  await shows(tab, "#prompt", "can evolve");
  await named(tab, "Stay as it is").click({ trial: true });
  await tab.mouse.down({ clickCount: 2 });
  await tab.mouse.up({ clickCount: 2 });
  await click(tab, "Evolve");
  await shows(tab, "#rewards", /evolved into Ivysaur.*HP\s\+\d/);
}

async function keepsPlaceAndTime(t, newContext, generation) {
  const database = newDatabase();
  let server = await referee(t, { database });
  const context = await newContext();
  await context.clock.install({ time: new Date("2001-01-01") });
  let isHung = false;
  await context.routeWebSocket(/./, (line) => {
    const far = line.connectToServer();
    far.onMessage((message) => isHung || line.send(message));
  });
  const tab = await openTab(context, server.url);
  const save = saveOf(generation, [MEWTWO]);
  await enter(tab, save);
  await click(tab, "Invite");
  await shows(tab, "#lobby", "code");
  const invitation = await tab.locator("#lobby").textContent();
  await tab.reload();
  await shows(tab, "#lobby", invitation);
  server.stop();
  await server.stopped;
  server = await referee(t, { database, port: Number(new URL(server.url).port), turnSeconds: 3 });
  await shows(tab, "#notice", "Your invitation ended");

  const twin = await register(server, "Ann", save);
  const { code } = await twin.ask({ t: "invite", rules: { clauses: ["sleep"] } }, "lobby");
  await tab.getByLabel("Invitation code").fill(code);
  await click(tab, "See the terms");
  await shows(tab, "#terms", `Ann #2 invites you to a duel of Generation ${generation} with Sleep Clause`);
  await look(tab, "terms");
  await click(tab, "Accept");
  await shows(tab, "#versus", "Ann #2 against Ann #1");
  await shows(tab, "#timer", /^[1-4] s left/);
  await shows(tab, "#log", "You ran out of time");
  await look(tab, "duel");

  isHung = true;
  await context.clock.pauseAt(await tab.evaluate(() => Date.now() + 2000));
  for (let steps = 0; (await tab.locator("#connection").textContent()) === "Connected"; steps++) {
    assert.ok(steps < 50, "The line still reads Connected");
    await context.clock.runFor(400);
  }
  await twin.next("battle-end");
  isHung = false;
  await context.clock.resume();
  await shows(tab, "#prompt", /wins|draw/);
}

/** From the entrance, as a newcomer with a starter. */
async function setsOut(tab, generation) {
  await tab.getByLabel("Name").fill("Cy");
  await tab.getByLabel("Or a starter").selectOption(generation === 1 ? "Squirtle" : "Totodile");
  await click(tab, "Register");
  for (const part of ["Gifts", "Pokédex", "Names"]) await tab.locator("summary", { hasText: part }).click();
  await shows(tab, "#gift-list", generation === 1 ? "Beat Brock" : "Beat Falkner");
  await tab.getByLabel("What to call them").fill("Pip");
  await click(tab, "Rename");
  await shows(tab, "#party", "Pip");
  await tab.getByLabel("Species", { exact: true }).selectOption("Pidgey");
  await named(tab, /^Explore: Route/).waitFor();
  await look(tab, "newcomer");
  await tab.locator("#next button").click();
  await named(tab, /^(Tackle|Scratch).*power \d+/).waitFor();
  assert.equal(await tab.locator("#near progress").count(), 1);
  assert.deepEqual(tab.errors, []);
}

async function watches(t, newContext, generation) {
  const server = await referee(t);
  const [ann] = await duel(server);
  const address = `${server.url}/#watch=${ann.position.battleId}`;
  const tab = await openTab(await newContext(), address);
  await shows(tab, "#prompt", "Watching");
  await ann.play({ kind: "forfeit" });
  await shows(tab, "#prompt", "Bob #2 wins, as the other side gave up.");
  await tab.reload();
  await shows(tab, "#prompt", "Bob #2 wins");
  await click(tab, "Close");
  await named(tab, "Register").waitFor();
  const leadsHome = async (notice) => {
    await shows(tab, "#notice", notice);
    await named(tab, "Register").waitFor();
    assert.doesNotMatch(tab.url(), /watch/);
  };
  await tab.goto(`${server.url}/#watch=forgotten`);
  await leadsHome("That battle is over");
  await tab.goto(`${server.url}/#watch=${"x".repeat(65)}`);
  await leadsHome("leads to no battle");

  const [eve] = await duel(server);
  await tab.goto(`${server.url}/#watch=${eve.position.battleId}`);
  await shows(tab, "#prompt", "Watching");
  t.mock.method(console, "error", () => {});
  t.mock.method(Duel.prototype, "play", () => assert.fail("a trap"));
  await eve.choose({ kind: "forfeit" });
  await leadsHome("drop this battle");
  await setsOut(tab, generation);
}

async function movesAndDeletes(t, newContext, generation) {
  const server = await referee(t);
  const [tab, other] = [await openTab(await newContext(), server.url), await openTab(await newContext(), server.url)];
  await tab.getByLabel("Name").fill("Ann");
  await attach(tab, "photo.png", Buffer.alloc(300_000));
  await click(tab, "Register");
  await shows(tab, "#notice", "too large");
  await look(tab, "entrance");
  await click(tab, "Remove this file");
  assert.ok(await tab.getByLabel("Or a starter").isEnabled());
  await enter(tab, Buffer.concat([saveOf(generation, [MEWTWO])], 256 * 1024));
  const [download] = await Promise.all([tab.waitForEvent("download"), click(tab, "Download save")]);
  assert.equal(download.suggestedFilename(), "My game.srm");
  await tab.locator("#team").evaluate((team) => Object.assign(team, { value: "x".repeat(400_000) }));
  await click(tab, "Invite");
  await shows(tab, "#notice", "too large for the referee");

  for (const each of [tab, other]) each.on("dialog", (dialog) => dialog.accept());
  await tab.getByText("Move, sign out or delete").click();
  const key = await tab.getByLabel("This key signs you in").inputValue();
  await click(tab, "Sign out");
  await named(tab, "Register").waitFor();
  const offerKey = async () => {
    await other.getByLabel("Trainer key").fill(` ${key} `);
    await click(other, "Sign in");
  };
  await offerKey();
  await shows(other, "#trainer", "Ann");
  await other.reload();
  await other.getByText("Move, sign out or delete").click();
  await click(other, "Delete trainer");
  await offerKey();
  await shows(other, "#notice", "no such trainer");
}

test("the referee's page takes care of its player", async (t) => {
  const browser = await launchBrowser(t);
  for (const [size, generation, options] of SIZES) {
    for (const [name, story] of Object.entries({
      "items, order and boxes work, and healing asks before it ends a run": playsBetweenBattles,
      "a double click answers one question": ignoresDoubleClick,
      "a place, the timer and a result outlast a reload, a wrong clock and a hung line": keepsPlaceAndTime,
      "a watched duel shows its result and leads home, where a newcomer sets out": watches,
      "a trainer moves to another browser and is deleted": movesAndDeletes,
    })) {
      await t.test(`${size}, Generation ${generation}: ${name}`, (t) => {
        const newContext = async () => {
          const context = await browser.newContext({ ...options, reducedMotion: "reduce" });
          t.after(() => context.close());
          return context;
        };
        return story(t, newContext, generation);
      });
    }
  }
});
