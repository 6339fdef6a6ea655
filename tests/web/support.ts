import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { pageServer } from "../../host/ts/cli/web.ts";
import { Key } from "../../host/ts/handheld.ts";
import { listen } from "../../host/ts/listen.ts";
import { openTab } from "../support/browser.ts";

const SUB_PATH = "/games/tallgrass";
const KEY_NAMES = [undefined, "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape"];
const PATIENCE_MS = 60_000;
/** How much faster than the wall the game's clock runs, once hurried. */
export const HASTE = 15;

/** Keeping the page for offline use is dear, so it is left to the tests of that. */
export const DESKTOP = { viewport: { width: 1280, height: 800 }, serviceWorkers: "block" };
export const PHONE = { ...DESKTOP, viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

export async function zipOf(files) {
  const zip = new ZipWriter(new Uint8ArrayWriter());
  for (const [path, bytes] of Object.entries(files)) await zip.add(path, new Uint8ArrayReader(Uint8Array.from(bytes)));
  return zip.close();
}

export async function filesInZip(bytes) {
  const entries = await new ZipReader(new Uint8ArrayReader(Uint8Array.from(bytes))).getEntries();
  const read = async (entry) => [entry.filename, Buffer.from(await entry.arrayBuffer())];
  return Object.fromEntries(await Promise.all(entries.filter((entry) => !entry.directory).map(read)));
}

/** The page under a sub-path, as a static host might have it. */
export async function hostPage(t, serve = pageServer()) {
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : "/outside";
    serve(request, response);
  });
  const cut = () => server.close().closeAllConnections();
  t.after(cut);
  return { url: `${await listen(server, { host: "127.0.0.1", port: 0 })}${SUB_PATH}/`, cut };
}

export async function until(isDone, describe = () => String(isDone)) {
  for (const start = Date.now(); !(await isDone()); await sleep(40)) {
    if (Date.now() - start > PATIENCE_MS) assert.fail(`Never came true: ${await describe()}`);
  }
}

/** Counts the requests that the worker has yet to answer, so that a test reads the screen only after its key. */
export const COUNT_REQUESTS = `{
  const post = Worker.prototype.postMessage;
  const watched = new WeakSet();
  window.unanswered = 0;
  Worker.prototype.postMessage = function (request) {
    if (!watched.has(this)) this.addEventListener("message", ({ data }) => data.kind === "reply" && unanswered--);
    watched.add(this);
    unanswered++;
    post.call(this, request);
  };
}`;
export const READ_SCREEN = `(async () => {
  while (unanswered > 0) await new Promise((resolve) => setTimeout(resolve, 2));
  return document.getElementById("screen-text").textContent;
})()`;

/** A person at a tab. */
export class Visitor extends Player {
  static async open(context, url) {
    context.setDefaultTimeout(PATIENCE_MS);
    if (context.pages().length === 0) await context.addInitScript(COUNT_REQUESTS);
    const tab = await openTab(context, url);
    const visitor = new Visitor({
      press: (key) => tab.keyboard.press(KEY_NAMES[key] ?? key),
      text: () => tab.evaluate(READ_SCREEN),
    });
    visitor.tab = tab;
    await visitor.waitFor("fan game");
    return visitor;
  }

  waitFor(label) {
    return until(
      () => this.sees(label),
      async () => `${label} on\n${await this.text()}\n${this.tab.errors}`,
    );
  }

  inWorker(script) {
    return this.tab.workers().at(-1).evaluate(script);
  }

  /** Playwright's clock does not reach a worker. */
  hurry() {
    return this.inWorker(`{
      const [now, later, start] = [performance.now.bind(performance), setTimeout, performance.now()];
      performance.now = () => start + (now() - start) * ${HASTE};
      self.setTimeout = (task, delay) => later(task, delay / ${HASTE});
    }`);
  }

  async reachMainMenu() {
    await until(async () => {
      const screen = await this.text();
      if (/fan game|▶/.test(screen) && !isMainMenu(screen)) await this.press(Key.Confirm);
      return isMainMenu(screen);
    });
  }

  async backToMainMenu() {
    while (!isMainMenu(await this.text())) await this.press(Key.Back);
  }

  async dismiss() {
    for (const button of (await this.tab.locator(".dismiss").all()).reverse()) await button.click();
  }

  async exported() {
    return filesInZip((await this.downloadBy(() => this.click("Export card"))).bytes);
  }

  async drop(name, bytes) {
    const drop = ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await this.tab.evaluate(drop, [name, Buffer.from(bytes).toString("base64")]);
  }

  click(name) {
    return this.tab.getByRole("button", { name, exact: true }).click();
  }

  isTold(text) {
    // A plain text would be found in any case, and "Added" in "was not added".
    const hasText = text.source ? text : new RegExp(text.replace(/[.*+?()[\]]/g, "\\$&"));
    return this.tab.locator(".notice", { hasText }).waitFor();
  }

  files() {
    return this.tab.locator("#files bdi").allTextContents();
  }

  async downloadBy(action) {
    const [download] = await Promise.all([this.tab.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async download(name) {
    return (await this.downloadBy(() => this.click(`Download ${name}`))).bytes;
  }
}
