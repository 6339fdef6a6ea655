import { chromium } from "playwright-core";

/**
 * Debian's Chromium, or the program that CHROMIUM names. It closes when the test `t` ends. Unless it is to be `whole`,
 * it is the headless shell, which opens a tab with a third of the work because it builds no window round it.
 */
export async function launchBrowser(t, { whole = false } = {}) {
  const executablePath = process.env.CHROMIUM ?? (whole ? "/usr/bin/chromium" : "/usr/bin/chromium-headless-shell");
  const browser = await chromium.launch({ executablePath });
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
