import type { Wording } from "../parts/wording.ts";

export function heldTraded(badge: string, step: number): string {
  return `A traded member disobeys above L${10 + 20 * step}. Win the ${badge} Badge on the cartridge to raise it further.`;
}

/** What is held back for the cartridge's sake, and what to do about it there. */
export const wording: Wording = {
  HeldBall: "Oak will not take his parcel while you have a Poké Ball. Deliver it on the cartridge first.",
  HeldForParcel: "The bag must keep room for Oak's parcel. Fetch it from Viridian's shop on the cartridge first.",
  HeldForGift:
    "The bag must keep room for Oak's gift of Poké Balls. Collect it on the cartridge, or own a second species.",
  HeldSpecies: "Oak will not take his parcel once you own a second species. Deliver it on the cartridge first.",
  HeldEvolution: "Oak will not take his parcel after an evolution. Deliver it on the cartridge first.",
  HeldPikachu: "Pikachu is not following you. On the cartridge, leave the building with it first.",
  HeldPartner: "This Pikachu is your partner, and will not leave you.",
  HeldTraded: ["Cascade", "Rainbow", "Marsh", "Earth"].map(heldTraded),
};
