import { OF_THE_GENERATION, type Wording } from "../parts/wording.ts";

export const wording: Wording = {
  Pictures: "Pictures",
  PicturesHelp: "Ours, or those of your own ROM.",
  PictureSources: OF_THE_GENERATION,
  LookingForRom: "Looking for a ROM on the card…",
  NoRomFound:
    "These are Tallgrass's own pictures. For the cartridge's, put your English Red, Blue or Yellow ROM on the card.",
  RomUnsupported:
    "{text} is unsupported: it is not an exact English Red, Blue or Yellow ROM. Tallgrass's own pictures are used.",
  RomUnreadable: "{text} could not be read. Tallgrass's own pictures are used.",
  RomInUse: "The pictures come from {text}, your {word} ROM.",
};
