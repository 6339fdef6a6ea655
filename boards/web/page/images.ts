// A release's firmware. Each image is a script of its own, since the page may load scripts but connect to nothing.
import { IMAGES, type Image } from "../release-files.ts";

const LOADERS: Record<Image, () => Promise<{ default: Uint8Array<ArrayBuffer> }>> = {
  deckMerged: () => import("released:tallgrass-t-deck-merged.bin"),
  deckApp: () => import("released:tallgrass-t-deck-app.bin"),
  wioFirst: () => import("released:tallgrass-wio-l1-gen1.uf2"),
  wioSecond: () => import("released:tallgrass-wio-l1-gen2.uf2"),
};

export function hasImage(image: Image): boolean {
  return RELEASED.includes(IMAGES[image]);
}

export async function loadImage(image: Image): Promise<File> {
  return new File([(await LOADERS[image]()).default], IMAGES[image]);
}
