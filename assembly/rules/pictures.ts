// What decides a creature's picture, and where a ROM keeps it.
export { appearanceOf, PICTURE_COUNT, pictureNumber, SHINY_BIT } from "../gen1/rom/appearance";
export { KNOWN_DIGEST, LAYOUT_BYTES, ROM_BYTES, readRomSprite, romLayout } from "../gen1/rom/sprites";
