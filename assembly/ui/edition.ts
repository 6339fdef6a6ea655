// Hands the player over to another edition, with what no file on the card is sure to hold.

import { boardHas } from "../core/board";
import { LONGEST_PATH, PATH_HEADER } from "../core/path";
import { carryNeighbours, NEIGHBOURS_BYTES, takeNeighbours } from "../link/neighbours";
import { Feature, HANDOVER_BYTES, SWAP_EDITION, SWAP_TO_JOURNEY } from "../platform";
import { GENERATION } from "../rules/party";
import { CHUNK_BYTES, chunk } from "../store/card";
import { markedGeneration, markGeneration } from "../store/edition-mark";
import { savePath } from "../store/open-save";
import { loadSettings, SETTINGS, SETTINGS_BYTES } from "../store/settings";

/** What the player was about to do. */
export const enum Errand {
  /** The board has just started, and nothing is carried. */
  None,
  /** The one that `savePath` names. */
  OpenSave,
  PickStarter,
  /** The only one that leads to Journey's edition. */
  Journey,
}

export const OTHER_GENERATION: u32 = 3 - GENERATION;

/** It lies in the card's buffer, so it is written last and read first. */
export const HANDOVER: usize = chunk;
const CARRIED_SETTINGS: usize = HANDOVER + 4;
const CARRIED_NEIGHBOURS: usize = CARRIED_SETTINGS + SETTINGS_BYTES;
const CARRIED_PATH: usize = CARRIED_NEIGHBOURS + NEIGHBOURS_BYTES;
const PATH_BYTES: u32 = PATH_HEADER + LONGEST_PATH;
if (NEIGHBOURS_BYTES + PATH_BYTES + SETTINGS_BYTES + 4 > HANDOVER_BYTES || HANDOVER_BYTES > CHUNK_BYTES)
  ERROR("The handover does not fit");

/** What the entry point is to return, or 0 while the player stays. */
export let departure: u32 = 0;

export function hasOtherEdition(): bool {
  return boardHas(Feature.OtherEdition);
}

/** Only a fresh start of Generation 1 leaves unasked, so the editions cannot go round in circles. */
export function belongsInOtherEdition(): bool {
  return GENERATION === 1 && hasOtherEdition() && !boardHas(Feature.Swapped) && markedGeneration() !== GENERATION;
}

/** The host swaps editions when this entry point returns, so nothing may follow it. */
export function leaveFor(errand: Errand): void {
  store<Errand>(HANDOVER, errand);
  memory.copy(CARRIED_SETTINGS, SETTINGS, SETTINGS_BYTES);
  carryNeighbours(CARRIED_NEIGHBOURS);
  memory.copy(CARRIED_PATH, changetype<usize>(savePath), PATH_BYTES);
  departure = errand === Errand.Journey ? SWAP_TO_JOURNEY : SWAP_EDITION;
}

/** Takes what the other edition has handed over, or else loads the settings. */
export function arrive(): Errand {
  const errand = load<Errand>(HANDOVER);
  if (errand === Errand.None) loadSettings();
  else {
    memory.copy(SETTINGS, CARRIED_SETTINGS, SETTINGS_BYTES);
    takeNeighbours(CARRIED_NEIGHBOURS);
    memory.copy(changetype<usize>(savePath), CARRIED_PATH, PATH_BYTES);
  }
  if (boardHas(Feature.Swapped)) markGeneration(GENERATION);
  return errand;
}
