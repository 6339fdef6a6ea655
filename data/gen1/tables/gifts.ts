import type { GiftRow } from "../../gifts.ts";

/**
 * Mostly what Red, Blue and Yellow give, trade or leave lying near each place.
 * A starter's file notes each gift by its place in this table, so a new one goes at the end.
 */
export const GIFTS: GiftRow[] = [
  ["Viridian Forest", "2 Rare Candy"],
  ["Pewter", "TM34, bulbasaur L13"],
  ["Route 3", "TM12, Rare Candy"],
  ["Mt. Moon", "TM01, TM04, Rare Candy, 2 Moon Stone"],
  ["Rival 3", "TM28"],
  ["Route 24", "TM19, TM45, Rare Candy"],
  ["Cerulean", "TM11, charmander L10"],
  ["Route 6", "farfetchd L15"],
  ["Route 11", "TM08, TM44, HM01, Rare Candy"],
  ["Vermilion", "TM24, squirtle L10, TM42, HM05"],
  ["Route 10", "TM30, mrmime L15"],
  ["Rock Tunnel", "TM13, TM48, TM49"],
  ["Route 8", "eevee L25, TM18, TM41, HM02"],
  ["Celadon", "TM21, porygon L26, TM02, TM07, TM10, Rare Candy, 2 Moon Stone"],
  ["Lavender Tower", "wild snorlax L30, TM16, TM39, Rare Candy"],
  ["Route 15", "lickitung L23, TM20, TM32, TM37, TM40"],
  ["Route 17", "eevee L25, TM15, TM23, TM50, Rare Candy"],
  ["Fuchsia", "TM06, wild zapdos L50, TM25, TM33, HM03, HM04, 2 Rare Candy"],
  ["Rival 6", "lapras L15"],
  ["Saffron", "TM46, hitmonlee L30, hitmonchan L30, TM26, TM29, Master Ball"],
  ["Seafoam Islands", "wild articuno L50, TM03, TM09"],
  ["Route 21", "jynx L30, TM31, TM36"],
  ["Cinnabar Mansion", "TM14, TM22, 2 Rare Candy"],
  ["Cinnabar", "TM38, omanyte L30, kabuto L30, aerodactyl L30, TM35"],
  ["Viridian", "TM27, eevee L25"],
  ["Victory Road", "wild moltres L50, TM05, TM17, TM43, TM47, Rare Candy"],
  ["Champion", "wild mewtwo L70, 3 Rare Candy"],
  ["Champion twice", "mew L30"],
];
