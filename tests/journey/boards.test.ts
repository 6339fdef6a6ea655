import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { boardWithJourney, continueWalking, journeyFiles, programAccepting } from "../../harness/journey.ts";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { TILE_LAYER_BYTES } from "../../host/ts/generated/platform.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { compiled } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { Deck, pixelsOf } from "../t-deck/deck.ts";
import { maps, middleOf, rom } from "./valley.ts";

const AT_HOME = { map: maps.Home, x: 3, y: 4 };
const whereOn = async (board) => middleOf((await board.dump()).subarray(-TILE_LAYER_BYTES));

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

async function askForJourney(options) {
  const player = new Player(new V8Driver(options));
  await reachMainMenu(player);
  await player.choose("Journey");
  await player.board.wait(3000);
  return player.prose();
}

describe("Journey's edition", () => {
  it("alone imports the tile layer", () => {
    const showsTiles = (name) => WebAssembly.Module.imports(compiled(name)).some((each) => each.name === "screenTiles");
    assert.deepEqual(["tallgrass", "gen2/tallgrass", "journey/tallgrass"].map(showsTiles), [false, false, true]);
  });

  it("is not offered on the small panel, and a terminal says where it is played", async () => {
    const small = new Player(new V8Driver({ panel: MONOCHROME_PANEL }));
    await reachMainMenu(small);
    await assert.rejects(small.moveTo("Journey"), /No entry/);
    assert.match(await askForJourney({ journey: false }), /played on a T-Deck, or on the web page/);
  });

  it("asks for a ROM, and as it is shipped refuses the test ROM by name", async () => {
    assert.match(await askForJourney({}), /your own English Crystal ROM/);
    const card = new MemoryCard({ "valley.gbc": rom });
    assert.match(await askForJourney({ card }), /valley.gbc is not an exact English Crystal ROM/);
  });

  for (const [engine, build] of Object.entries({ wasm3: "desktop", aot: "unoptimised" })) {
    it(`walks out of a house on the desktop under ${engine} as under V8, though only changes are drawn`, async (t) => {
      const program = programAccepting(rom, `${build}/${engine}/tallgrass`, scratchFolder());
      const desktop = await DesktopDriver.start({ program, card: folderWith(journeyFiles(rom, AT_HOME)) });
      t.after(() => desktop.close());
      const boards = [desktop, boardWithJourney(rom, AT_HOME)];
      for (const board of boards) await continueWalking(board);
      const file = join(scratchFolder(), "panel.png");
      for (const [key, milliseconds] of [
        ["s", 400],
        ["s", 1500],
        ["s", 170],
        ["d", 600],
        [Key.Back, 100],
      ]) {
        for (const board of boards) await board.press(key).then(() => board.wait(milliseconds));
        await desktop.command(`png ${file}`);
        assert.ok(readFileSync(file).equals(await desktop.png()), `after ${key}`);
        assert.deepEqual(await whereOn(desktop), await whereOn(boards[1]));
      }
      assert.deepEqual(await whereOn(desktop), [5, 7]);
    });
  }

  it("walks by the T-Deck's ball, with the same pixels on its glass, which then goes dark", async (t) => {
    const program = programAccepting(rom, "tests/t-deck/wasm3", scratchFolder());
    const deck = await Deck.boot(t, folderWith(journeyFiles(rom, AT_HOME)), { program });
    const boards = [deck, boardWithJourney(rom, AT_HOME, { module: "journey/tallgrass" })];
    for (const board of boards) {
      const player = await continueWalking(board);
      await player.press(Key.Right, Key.Right);
      await board.wait(1000);
    }
    assert.deepEqual(await whereOn(boards[1]), [5, 4]);
    assert.ok((await deck.pixels()).equals(pixelsOf(await boards[1].png())));
    await deck.wait(61_000);
    assert.equal((await deck.state()).backlight, 0);
  });
});
