// The regions of the open save that the game changes.

import { GIVEN_BYTES } from "../../generated/gifts";
import { layRosters } from "../../save/rosters";
import { BOXES_INITIALISED, HEAD_BYTES, Layout, MAIN, PARTY_BYTES } from "./layout";

/** What the open save's file says besides the draft. */
@unmanaged
export class Cartridge {
  layout: Layout;
  isYellow: bool;
  /** It is a starter party, in its own file and with no cartridge's story. */
  isStarterParty: bool;
  /** The Pokédex number of the player's first creature, or 0. */
  starter: u8;
  /** What the cartridge's story has yet to do: see story.ts. */
  pending: u8;

  get currentBox(): u32 {
    return load<u8>(BOX_CHOICE) & ~BOXES_INITIALISED;
  }

  set currentBox(number: u32) {
    store<u8>(BOX_CHOICE, number | (load<u8>(BOX_CHOICE) & BOXES_INITIALISED));
  }

  get boxesInitialised(): bool {
    return (load<u8>(BOX_CHOICE) & BOXES_INITIALISED) !== 0;
  }
}

export const cartridge: Cartridge = changetype<Cartridge>(memory.data(offsetof<Cartridge>(), 4));

export const DRAFT_BYTES: u32 = HEAD_BYTES + PARTY_BYTES + 4 + GIVEN_BYTES;
export const DRAFT: usize = memory.data(2 * DRAFT_BYTES, 8);

/** From the player's name to the trainer id. */
export const HEAD: usize = DRAFT;
export const PLAYER_NAME: usize = HEAD;
export const PARTY: usize = HEAD + HEAD_BYTES;
export const FRIENDSHIP: usize = PARTY + PARTY_BYTES;
export const MOOD: usize = FRIENDSHIP + 1;
/** The number of the current box, under `BOXES_INITIALISED`. */
export const BOX_CHOICE: usize = MOOD + 1;
/** See save/given.ts. */
export const GIVEN: usize = DRAFT + DRAFT_BYTES - GIVEN_BYTES;

/** Where the draft holds the byte at this offset of the file. */
export function inHead(offset: u32): usize {
  return HEAD + offset - MAIN;
}

export function layDraft(layout: Layout): void {
  memory.fill(changetype<usize>(cartridge), 0, offsetof<Cartridge>());
  cartridge.layout = layout;
  layRosters(PARTY, layout);
}
