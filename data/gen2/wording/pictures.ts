import { IS_JOURNEY } from "../../generation.ts";
import type { Wording } from "../../parts/wording.ts";
import { KNOWN_ROMS } from "../tables/roms.ts";

export const wording: Wording = {
  PictureSources: ["Built in", ...KNOWN_ROMS.map(({ name }) => name)],
  NoRomFound:
    "These are Tallgrass's own pictures. For the cartridge's, put your English Gold, Silver or Crystal ROM on the card.",
  RomUnsupported: "{text} is not an exact English Gold, Silver or Crystal ROM, so Tallgrass's own pictures are used.",
  ...(IS_JOURNEY && {
    NoRomFound: "Journey reads its world from your own English Crystal ROM. Put that .gbc file on the card.",
    RomUnsupported: "{text} is not an exact English Crystal ROM, 1.0 or 1.1, which is what Journey reads.",
    RomUnreadable: "{text} could not be read.",
  }),
};
