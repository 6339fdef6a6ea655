// From the introduction to the first badge by keys, with real fights, on the desktop board under wasm3.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { programAccepting } from "../../harness/journey.ts";
import { Player } from "../../harness/player.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { Saved } from "../../host/ts/generated/journey/traveller.ts";
import { TILE_LAYER_BYTES } from "../../host/ts/generated/platform.ts";
import { scratchFolder } from "../support/scratch.ts";
import { crystal, needsCrystal, winZephyrBadge } from "./crystal.ts";
import { JOURNEY_FILE, taleRom, winBadge } from "./tale.ts";
import { middleOf } from "./valley.ts";

async function desktopWith(t, rom, program) {
  const card = scratchFolder();
  writeFileSync(join(card, "crystal.gbc"), rom);
  const board = await DesktopDriver.start({ card, program });
  t.after(() => board.close());
  return { board, file: () => readFileSync(join(card, JOURNEY_FILE)) };
}

it("wins the short story's badge", async (t) => {
  const program = programAccepting(taleRom, "desktop/wasm3/tallgrass", scratchFolder());
  const { board, file } = await desktopWith(t, taleRom, program);
  const { seen } = await winBadge(new Player(board));
  assert.match(seen.join("\n"), /Foe Rattata faints[\s\S]*Foe Pidgey faints[\s\S]*Take the badge/);
  assert.equal(file()[Saved.JohtoBadges], 1);
});

it("wins Falkner's badge in the real game", needsCrystal, async (t) => {
  const { board, file } = await desktopWith(t, crystal);
  const whereAmI = async () =>
    [...file().subarray(Saved.Map, Saved.Y), ...middleOf((await board.dump()).subarray(-TILE_LAYER_BYTES))].join();
  const { wayfarer, moves } = await winZephyrBadge(new Player(board), whereAmI, () => file()[Saved.JohtoBadges] === 1);
  const count = (words) => wayfarer.seen.filter((screen) => screen.includes(words)).length;
  t.diagnostic(`${moves} moves, ${count("Your move")} fights, ${count("whited out")} times whited out`);
  assert.ok(count("ZEPHYRBADGE") > 0);
});
