// The page in windows of every size and kind, and the ways to press its keys.
import assert from "node:assert/strict";
import { builtUrl } from "../../host/ts/built.ts";
import { SAVE } from "./card-cases.ts";
import { DECK_MERGED } from "./deck-image.ts";
import { DESKTOP, PHONE, until, Visitor } from "./support.ts";

const CLOSE_PORT_LIST = `void Object.defineProperty(navigator, "serial", {
  value: { requestPort: () => Promise.reject(new DOMException("No port selected by the user.", "NotFoundError")) },
})`;

const BLOCK_SITE_DATA = `Object.defineProperty(window, "sessionStorage", {
  get() { throw new DOMException("The operation is insecure.", "SecurityError") },
})`;

/** A tab whose worker runs `script` before any of its own. */
async function openWith(context, url, script) {
  const tab = await context.newPage();
  await tab.addInitScript(`{
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create(new Blob([${JSON.stringify(`${script};`)}, blob], { type: blob.type }));
  }`);
  await tab.goto(url);
  return tab;
}

export async function windowCases(t, browser, url, [size, options]) {
  const context = await browser.newContext(options);

  await t.test(`${size}: closing the list of ports says what to check`, async () => {
    const alex = await Visitor.open(context, url);
    await alex.tab.evaluate(CLOSE_PORT_LIST);
    await alex.click("Connect a node…");
    await alex.isTold("No port was chosen. Plug the node in");
    await alex.tab.setInputFiles("#flash-input", { name: "new.bin", mimeType: "", buffer: DECK_MERGED });
    await alex.click("Back up first");
    await alex.isTold("No port was chosen. Nothing was written");
    await alex.tab.close();
  });

  await t.test(
    `${size}: a window without storage is explained, and a file that Safari still holds is waited for`,
    async () => {
      const refuse =
        'StorageManager.prototype.getDirectory = async () => { throw new DOMException("", "SecurityError") }';
      const closed = await openWith(context, url, refuse);
      await closed.getByText("Open the page in an ordinary window").waitFor();
      await closed.addInitScript(BLOCK_SITE_DATA);
      await closed.reload();
      await closed.getByText("Open the page in an ordinary window").waitFor();
      await closed.close();
      const hold = `{
      const { prototype } = FileSystemFileHandle;
      const open = prototype.createSyncAccessHandle;
      prototype.createSyncAccessHandle = async () => {
        prototype.createSyncAccessHandle = open;
        throw new DOMException("", "InvalidStateError");
      };
    }`;
      const held = await openWith(context, url, hold);
      await until(async () => (await held.locator("#screen-text").textContent()).includes("fan game"));
    },
  );
  await context.close();
}

/** The keys that are out of view or under something else, and the controls that are too small for a finger. */
function faultsOfLayout() {
  const isReachable = (key) => {
    const { left, right, top, bottom } = key.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    return points.every((point) => document.elementFromPoint(...point) === key);
  };
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.9;
  return [
    ...[...document.querySelectorAll(".handheld button")].filter((key) => key.offsetWidth && !isReachable(key)),
    ...[...document.querySelectorAll("button, select, summary")].filter((each) =>
      isSmall(each.getBoundingClientRect()),
    ),
    ...(document.documentElement.scrollWidth > innerWidth ? [document.body] : []),
  ].map((each) => each.id || each.tagName);
}

export async function controlCases(t, browser, url) {
  const phone = await Visitor.open(await browser.newContext(PHONE), url);

  await t.test("on a phone the title names its button and answers a tap, but a menu does not", async () => {
    await phone.waitFor("Press A to start");
    await phone.tab.tap("#screen");
    await phone.waitFor("▶");
    const menu = await phone.text();
    await phone.tab.tap("#screen");
    assert.equal(await phone.text(), menu);
  });

  await t.test("the browser is asked to keep a starter party, as it is an added save", async () => {
    await phone.tab.evaluate("void (navigator.storage.persist = async () => (window.isKept = true))");
    await phone.reachMainMenu();
    assert.ok(await phone.tab.evaluate("window.isKept"));
  });

  await t.test("at any size the keys are in view, clear of notices, and large enough for a finger", async () => {
    for (const name of ["a.jpg", "b.ss1", "c.tgp"]) await phone.drop(name, Buffer.of(1));
    await phone.drop("blue.sav", SAVE);
    await phone.isTold("Added");
    for (const [width, height] of [
      [375, 553],
      [320, 568],
      [568, 320],
      [844, 390],
      [768, 1024],
      [1280, 800],
    ]) {
      await phone.tab.setViewportSize({ width, height });
      assert.deepEqual(
        await phone.tab.evaluate(`{ const __name = (each) => each; (${faultsOfLayout})() }`),
        [],
        `${width}x${height}`,
      );
    }
  });
  await phone.tab.context().close();

  const alex = await Visitor.open(await browser.newContext(DESKTOP), url);

  await t.test("opened as a file, the page says why it does not start", async () => {
    assert.equal(await alex.tab.locator("#unstarted").count(), 0);
    const tab = await alex.tab.context().newPage();
    await tab.goto(`${builtUrl("web/index.html")}`);
    await tab.getByText("cannot start from a file on your disk").waitFor();
    await tab.close();
  });

  await t.test("after adding a file by keyboard, the keys go to the screen, which has a label", async () => {
    const chooser = alex.tab.waitForEvent("filechooser");
    await alex.tab.focus("#add");
    await alex.tab.keyboard.press("Enter");
    await (await chooser).setFiles({ name: "blue.sav", mimeType: "", buffer: SAVE });
    await alex.isTold("Added");
    await alex.tab.getByLabel("The game's screen").and(alex.tab.locator(":focus")).waitFor();
    await alex.reachMainMenu();
  });

  await t.test("a gamepad moves, confirms and goes back, and a held button answers only once", async () => {
    await alex.tab.evaluate(`{
      window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
      navigator.getGamepads = () => [null, pad];
      dispatchEvent(new Event("gamepadconnected"));
    }`);
    const frames = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))";
    const set = (change) => alex.tab.evaluate(`${change}, ${frames}`);
    const first = await alex.highlighted();
    await set("pad.axes[1] = 1");
    await set("pad.axes[1] = 0");
    assert.notEqual(await alex.highlighted(), first);
    await alex.moveTo("Settings");
    await set("pad.buttons[0].pressed = true");
    const settings = await alex.text();
    await alex.tab.waitForTimeout(600);
    assert.ok(settings.includes("Text speed") && (await alex.text()) === settings);
    await set("pad.buttons[0].pressed = false, pad.buttons[1].pressed = true");
    await alex.waitFor(/▶ ?Settings/);
    assert.deepEqual(alex.tab.errors, []);
  });
  await alex.tab.context().close();
}
