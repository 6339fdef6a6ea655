// Journey in the page, on the test ROM.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { boardWithJourney, continueWalking, journeyFiles } from "../../harness/journey.ts";
import { copyAccepting } from "../../harness/rom/rom.ts";
import { reachJourneyMenu } from "../../harness/wayfarer.ts";
import { builtFile } from "../../host/ts/built.ts";
import { pageServer } from "../../host/ts/cli/web.ts";
import { Saved } from "../../host/ts/generated/journey/traveller.ts";
import { Key } from "../../host/ts/handheld.ts";
import { JOURNEY_FILE, taleRom, winBadge } from "../journey/tale.ts";
import { maps, rom } from "../journey/valley.ts";
import { DESKTOP, HASTE, hostPage, PHONE, until, Visitor, zipOf } from "./support.ts";

/** Nothing moves in there, so a place has one picture. */
const AT_HOME = { map: maps.Home, x: 1, y: 4 };

/** The page, with the test ROM's hash in the packs that its scripts carry. */
function acceptingServer(rom) {
  const serve = pageServer();
  const accepting = (packed) => Buffer.from(copyAccepting(rom, Buffer.from(packed, "base64"))).toString("base64");
  return (request, response) => {
    if (!request.url.endsWith(".js")) return serve(request, response);
    const script = Buffer.from(builtFile(`web${request.url}`)).toString();
    response.writeHead(200, { "Content-Type": "text/javascript" });
    response.end(script.replace(/(?<=")[A-Za-z0-9+/=]{1000}[^"]*(?=")/g, accepting));
  };
}

export async function journeyCases(t, browser) {
  await t.test("Journey's short story is played by keys from the introduction to its badge", async (t) => {
    const context = await browser.newContext(DESKTOP);
    t.after(() => context.close());
    const alex = await Visitor.open(context, (await hostPage(t, acceptingServer(taleRom))).url);
    await alex.drop("crystal.gbc", taleRom);
    await alex.isTold("crystal.gbc");
    await alex.hurry();
    alex.board.wait = (milliseconds) => alex.tab.waitForTimeout(milliseconds / HASTE);
    await winBadge(alex);
    assert.equal((await alex.exported())[JOURNEY_FILE][Saved.JohtoBadges], 1);
  });

  await t.test("Journey is walked by a held key and by a thumb that slides round the pad", async (t) => {
    const context = await browser.newContext(PHONE);
    t.after(() => context.close());
    const alex = await Visitor.open(context, (await hostPage(t, acceptingServer(rom))).url);
    const buffer = Buffer.from(await zipOf({ ...journeyFiles(rom, AT_HOME), "tallgrass/": [] }));
    await alex.tab.setInputFiles("#import-input", { name: "card.zip", mimeType: "", buffer });
    await alex.isTold("The card is now that of");
    await alex.dismiss();
    alex.board.wait = (milliseconds) => alex.tab.waitForTimeout(milliseconds);
    await reachJourneyMenu(alex);
    await until(async () => {
      if (await alex.sees("▶")) await alex.press(Key.Confirm);
      return (await alex.prose()) === "";
    });

    const twin = boardWithJourney(rom, AT_HOME, { module: "journey/tallgrass" });
    await continueWalking(twin);
    async function comesToWhere(key) {
      if (key) await twin.press(key);
      await twin.wait(4000);
      const { data } = PNG.sync.read(await twin.png());
      await until(async () => {
        const canvas = await alex.tab.evaluate('document.querySelector("canvas").toDataURL()');
        return PNG.sync.read(Buffer.from(canvas.split(",")[1], "base64")).data.equals(data);
      });
    }
    /** By the worker's own count, since a busy machine slows the world down. */
    const frames = (count) =>
      alex.inWorker(`new Promise((resolve) => {
        const post = postMessage;
        let left = ${count};
        self.postMessage = (message) => {
          post(message);
          if (message.kind === "screen" && --left === 0) resolve(void (self.postMessage = post));
        };
      })`);
    await comesToWhere();
    await alex.tab.keyboard.down("ArrowRight");
    await frames(80);
    await alex.tab.keyboard.up("ArrowRight");
    await comesToWhere("D");

    const touch = await context.newCDPSession(alex.tab);
    for (const [type, name, count] of [
      ["touchStart", "up", 70],
      ["touchMove", "right", 20],
    ]) {
      const { x, y, width, height } = await alex.tab.locator(`#key-${name}`).boundingBox();
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
      await frames(count);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await twin.press("W");
    await twin.wait(2000);
    await comesToWhere("d");
  });
}
