// The whole game on the board's own littlefs, which duels and chat have filled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { COLOUR_PANEL, Handheld, Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/index.ts";
import { unpack } from "../golden/archive.ts";
import { compiled, pack, rootPath } from "../support/files.ts";
import { midGame } from "../ui/cards.ts";
import { LittlefsCard } from "./littlefs-card.ts";

const PAGE = new Uint8Array(4096);
const duels = unpack(rootPath("tests/golden/releases/571531e/stored.tar.gz"))("forfeit-unheard/ann");
/** In the order in which they give way. */
const RADIO_FILES = ["duel-2", "channel-messages", "gen2-duel-12", "direct-messages"].map(
  (name) => `tallgrass/${name}.bin`,
);

test("duels and chat give way to a save, the least missed first, and no further than it needs", async (t) => {
  const card = new LittlefsCard();
  t.after(() => card.close());
  const store = (path, bytes) => card.write(path, 0, bytes) >= 0 && card.sync() === 0;
  assert.ok(card.carryIn("red.sav", midGame()));
  for (const path of RADIO_FILES) assert.ok(store(path, PAGE));
  assert.ok(store("tallgrass/duels.bin", duels["tallgrass/duels.bin"]));
  const load = (parts) => new Handheld(compiled("guarded/tallgrass"), COLOUR_PANEL, { ...parts, card, pack });
  const player = new Player(new HandheldStation(new Air(1), load));
  await reachMainMenu(player);

  const money = () => readSave(card.file("red.sav")).save.money;
  async function buysAndSaves() {
    const before = money();
    await player.choose("Shop", "Buy", "Poké Ball", "Buy 1");
    for (let presses = 0; presses < 3; presses++) {
      await player.board.wait(5000);
      await player.press(Key.Back);
    }
    return money() < before;
  }

  const kept = () => RADIO_FILES.filter((path) => card.size(path) >= 0);
  const stages = new Set();
  // Other files take a page more each time, until the last of the radio's has gone.
  for (let page = 0; kept().length > 0; page++) {
    assert.ok(store(`other-${page}`, PAGE));
    assert.ok(await buysAndSaves(), `with ${kept()}:\n${await player.text()}`);
    stages.add(kept().join());
  }
  assert.deepEqual(
    [...stages],
    [0, 1, 2, 3, 4].map((gone) => RADIO_FILES.slice(gone).join()),
  );
  await reachMainMenu(player);
  await player.choose("Messages");
  assert.match(await player.prose(), /messages were removed to make room for your save/);
});
