// What a journey needs of Generation 2 beyond the other files of the door. Only the Journey edition reads this one.

export { unpackTiles } from "../gen2/rom/decompress";
export { ASIDE, DRAFT as WHOLE_COPY } from "../gen2/save/draft";
export { Whole } from "../gen2/save/layout";
