import { MemoryCard } from "../../host/ts/card.ts";
import { readText } from "../../host/ts/module.ts";
import { start } from "../support/files.ts";

/** The picture code on a card that holds `files`. `edition` is "gen2/" for Generation 2's. */
export function gallery(files = {}, parts = {}, edition = "") {
  const card = new MemoryCard(files);
  const probe = start(`${edition}probes/pictures`, { card, clock: () => 0, ...parts });
  const explanation = () => readText(probe.memory, probe.explanation());
  return {
    card,
    probe,
    explanation,
    /** Runs the search to its end. */
    search() {
      probe.searchForRom(0);
      while (probe.runDueTask());
      return explanation();
    },
    sprite(species, { back = false, small = false, slot = 0 } = {}) {
      const record = new DataView(probe.memory.buffer, probe.loadSprite(slot, species, Number(back), Number(small)));
      const [width, height, mirrored, isMasked] = [12, 13, 14, 15].map((at) => record.getUint8(at));
      const bytes = new Uint8Array(probe.memory.buffer, record.getUint32(8, true));
      const pixels = new Uint8Array(width * height).map((_, at) => (bytes[at >> 2] >> (6 - 2 * (at % 4))) & 3);
      const [white, ...palette] = [0, 2, 4, 6].map((at) => record.getUint16(at, true));
      const mask = isMasked
        ? pixels.map((_, at) => (bytes[pixels.length / 4 + (at >> 3)] >> (7 - (at % 8))) & 1)
        : null;
      return { width, height, mirrored: Boolean(mirrored), pixels, palette, white, mask };
    },
  };
}
