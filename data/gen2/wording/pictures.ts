import type { Wording } from "../../parts/wording.ts";
import { KNOWN_ROMS } from "../tables/roms.ts";

export const wording: Wording = {
  PictureSources: ["Built in", ...KNOWN_ROMS.map(({ name }) => name)],
  NoRomFound:
    "These are Tallgrass's own pictures. For the cartridge's, put your English Gold, Silver or Crystal ROM on the card.",
  RomUnsupported: "{text} is not an exact English Gold, Silver or Crystal ROM, so Tallgrass's own pictures are used.",
};
