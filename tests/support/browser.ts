import { chromium } from "playwright-core";

/** Debian's Chromium, or the program that CHROMIUM names. It closes when the test `t` ends. */
export async function launchBrowser(t) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  t.after(() => browser.close());
  return browser;
}

/** Opens a tab in a context. Its `errors` collects uncaught exceptions and console errors, blocked content included. */
export async function openTab(context, url) {
  const tab = Object.assign(await context.newPage(), { errors: [] });
  tab.on("pageerror", (error) => tab.errors.push(error.message));
  tab.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
  await tab.goto(url);
  return tab;
}
