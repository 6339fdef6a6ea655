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
import { crystal, needsCrystal, winZephyrBadge } from "../journey/crystal.ts";
import { JOURNEY_FILE, taleRom, winBadge } from "../journey/tale.ts";
import { maps, middleOf, rom } from "../journey/valley.ts";
import { DESKTOP, hostPage, PHONE, until, Visitor, zipOf } from "./support.ts";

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

/** In the worker, keeps the last tile layer and the slot of the card that the journey's file is in. */
const WATCH = `{
  const [post, { write }] = [postMessage, FileSystemSyncAccessHandle.prototype];
  self.postMessage = (message) => {
    if (message.screen?.tiles) self.scroll = [...message.screen.tiles.subarray(0, 4)];
    post(message);
  };
  FileSystemSyncAccessHandle.prototype.write = function (bytes, options) {
    if (options.at === 0 && new TextDecoder().decode(bytes).includes("${JOURNEY_FILE}")) self.slot = this;
    return write.call(this, bytes, options);
  };
  self.saved = (offset) => {
    const bytes = new Uint8Array(2);
    slot.read(bytes, { at: slot.getSize() - 0x8000 + offset });
    return [...bytes];
  };
}`;

/** A page whose card has only a ROM, and whose time runs fast. It waits by the worker's timers, to keep in step with it. */
async function visitWith(t, browser, rom, server) {
  const context = await browser.newContext(DESKTOP);
  t.after(() => context.close());
  const alex = await Visitor.open(context, (await hostPage(t, server)).url);
  await alex.drop("crystal.gbc", rom);
  await alex.isTold("Added crystal.gbc");
  await alex.hurry();
  await alex.inWorker(WATCH);
  alex.board.wait = (milliseconds) => alex.inWorker(`new Promise((resolve) => setTimeout(resolve, ${milliseconds}))`);
  return alex;
}

export async function journeyCases(t, browser) {
  await t.test("Journey's short story is played by keys from the introduction to its badge", async (t) => {
    const alex = await visitWith(t, browser, taleRom, acceptingServer(taleRom));
    await winBadge(alex);
    assert.equal((await alex.exported())[JOURNEY_FILE][Saved.JohtoBadges], 1);
  });

  await t.test("The real game is played by keys from the introduction to Falkner's badge", needsCrystal, async (t) => {
    const alex = await visitWith(t, browser, crystal, pageServer());
    const whereAmI = async () => {
      const [map, scroll] = await alex.inWorker(`[saved(${Saved.Map}), scroll]`);
      return [...map, ...middleOf(scroll)].join();
    };
    const { moves } = await winZephyrBadge(alex, whereAmI, () => alex.inWorker(`saved(${Saved.JohtoBadges})[0] === 1`));
    t.diagnostic(`${moves} moves`);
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
