import { settleDraft } from "../gen1/save/draft";
import { beginStarter } from "../gen1/save/starter";
import { addStarterGifts } from "../rules/region";
import { wildBuild } from "./explore";

const STARTER_LEVEL: u32 = 5;

/** Opens a new trainer, with a few balls and potions. The caller commits. */
export function adoptStarter(species: u32): void {
  beginStarter(wildBuild(species, STARTER_LEVEL));
  addStarterGifts();
  settleDraft();
}
