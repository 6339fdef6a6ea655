/** The firmware that `make release` puts beside the page, and into it. */
export const IMAGES = {
  deckMerged: "tallgrass-t-deck-merged.bin",
  deckApp: "tallgrass-t-deck-app.bin",
  wioFirst: "tallgrass-wio-l1-gen1.uf2",
  wioSecond: "tallgrass-wio-l1-gen2.uf2",
} as const;

export type Image = keyof typeof IMAGES;
