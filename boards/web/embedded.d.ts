// What tools/build.ts puts into the scripts, so that the page has no need to connect to anything.

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.bin" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "bundled:worker" {
  const script: string;
  export default script;
}

declare module "*.uf2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The names of what `make release` has given the page. An import of "released:" and any other name has no bytes. */
declare const RELEASED: string[];

/** The devices' font, a byte for each row of each glyph, or null if the build had no Spleen. */
declare const DEVICE_FONT: number[][] | null;
