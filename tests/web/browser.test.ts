// One Chromium serves every case, since starting it is the dearest part.
import { test } from "node:test";
import { launchBrowser } from "../support/browser.ts";
import { cardCases } from "./card-cases.ts";
import { fileCases } from "./file-cases.ts";
import { journeyCases } from "./journey-cases.ts";
import { serialCases } from "./serial-cases.ts";
import { hostPage, SIZES } from "./support.ts";
import { tradeCases } from "./trade-cases.ts";
import { controlCases, windowCases } from "./window-cases.ts";

test("the browser handheld", async (t) => {
  const [browser, { url }] = [await launchBrowser(t), await hostPage(t)];
  await cardCases(t, browser, url);
  await tradeCases(t, browser, url);
  for (const size of SIZES) {
    await fileCases(t, browser, url, size);
    await windowCases(t, browser, url, size);
  }
  await controlCases(t, browser, url);
  await journeyCases(t, browser);
  await serialCases(t, browser, url);
});
