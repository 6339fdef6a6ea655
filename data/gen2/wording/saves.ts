import type { Wording } from "../../parts/wording.ts";

/** What is held back for the cartridge's sake, and what to do about it there. */
export const wording: Wording = {
  HeldForPotion: "The bag must keep room for a gift from Elm's aide. Visit Mr. Pokémon on the cartridge first.",
  HeldForBalls:
    "The bag must keep room for the Poké Balls from Elm's aide. Go on to Violet City on the cartridge first.",
  HeldBoxSlot: "The catching lesson on Route 29 can crash with a full box. Watch it on the cartridge first.",
  HeldMail: "It holds mail, which would be lost. Take the mail off on the cartridge first.",
  HeldUnholdable: "That item cannot be held here.",
  HeldNoRoom: "The bag has no room for the item that it holds.",
  HeldNothing: "It holds nothing.",
  HeldNotInBag: "The bag does not hold that item.",
};
