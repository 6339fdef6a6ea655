import { DexListing } from "../../host/ts/generated/tallgrass.ts";
import { inOrderOf } from "../boundary.ts";
import type { Wording } from "../parts/wording.ts";

export const wording: Wording = {
  DexMenu: "Pokédex",
  DexTally: "{number} seen, {number} owned",
  DexShortTally: "○{number} ●{number}",
  DexShow: "Show",
  DexListings: inOrderOf(DexListing, { All: "All", Missing: "Missing", Seen: "" }),
  DexStandings: ["#{number}", "#{number} seen", "#{number} owned"],
  AndBadges: " {number}★",
  EvolvesFrom: "Evolve {species}",
  ByTrade: "by trade",
  ComesAsGift: "Gift",
  GiftIsWaiting: "waiting",
  GiftIsTaken: "taken",
  OnlyByTrade: "Only a trade can bring it.",
  OnlyFromCartridge: "It comes from the cartridge or a trade.",
};
