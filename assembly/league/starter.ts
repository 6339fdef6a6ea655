import { addStarterGifts } from "../rules/region";
import { beginStarter } from "../rules/save";
import { settleDraft } from "../store/open-save";
import { wildBuild } from "./explore";

const STARTER_LEVEL: u32 = 5;

/** Opens a new trainer, with a few balls and potions. The caller commits. */
export function adoptStarter(species: u32): void {
  beginStarter(wildBuild(species, STARTER_LEVEL));
  addStarterGifts();
  settleDraft();
}
