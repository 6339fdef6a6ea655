// Holds what the panel shows against a hash of the console's own screen, which is the middle of it.

import { createHash } from "node:crypto";
import { builtModule } from "../built.ts";
import { LayerHeadRecord, TILE_LAYER_BYTES, VIEW_WIDTH } from "../generated/compositor.ts";
import { HERO_LEFT, HERO_TOP } from "../generated/journey/traveller.ts";
import { Compositor } from "../tiles.ts";
import { setOut, stillTraveller } from "./recorded.ts";
import type { RecordedPicture } from "./recording.ts";
import type { Traveller } from "./traveller.ts";

const [CONSOLE_WIDTH, CONSOLE_HEIGHT] = [160, 144];
/** Where the console has the player's step, both ways. */
const CONSOLE_HERO = 64;

let compositor: Compositor | undefined;

/** The whole panel as RGB565, as if no fade were under way. */
export function panelOf(traveller: Traveller, hasSprites: boolean = true): Uint16Array {
  const layer = traveller.bytes(traveller.game.drawUnfaded(), TILE_LAYER_BYTES).slice();
  if (!hasSprites) new LayerHeadRecord(new DataView(layer.buffer), 0).spriteCount = 0;
  compositor ??= new Compositor(builtModule("compositor"));
  return compositor.pixelsOf(layer);
}

export function hashOfConsoleScreen(panel: Uint16Array): string {
  const screen = Buffer.alloc(2 * CONSOLE_WIDTH * CONSOLE_HEIGHT);
  for (let y = 0; y < CONSOLE_HEIGHT; y++) {
    for (let x = 0; x < CONSOLE_WIDTH; x++) {
      const rgb565 = panel[(HERO_TOP - CONSOLE_HERO + y) * VIEW_WIDTH + HERO_LEFT - CONSOLE_HERO + x];
      screen.writeUInt16LE(
        (rgb565 >> 11) | (((rgb565 >> 6) & 31) << 5) | ((rgb565 & 31) << 10),
        2 * (y * CONSOLE_WIDTH + x),
      );
    }
  }
  return createHash("sha256").update(screen).digest("hex");
}

/** Why the picture is not exact, if it is not. */
export function replayPicture(rom: Uint8Array, save: Uint8Array, picture: RecordedPicture): string | undefined {
  const traveller = stillTraveller(rom, save, picture);
  setOut(traveller, picture);
  // The first tick enters the map, and its scene starts only once it has faded in.
  traveller.game.tickWorld(0);
  const hash = hashOfConsoleScreen(panelOf(traveller, false));
  return hash === picture.sha256 ? undefined : `the picture's hash was ${picture.sha256}, and here is ${hash}`;
}
