// The open save's party, and the one box that the draft holds.

import { BOX_BYTES, Layout } from "../gen1/save/layout";
import { Roster } from "./roster";

export const BOX: usize = memory.data(BOX_BYTES, 8);

/** The members that play. Those that sit out are passed over, and keep their bytes. */
export const party: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** The same bytes, with every member in the slot that the cartridge shows. */
export const wholeParty: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));
/** The box that `openBox` last opened. */
export const box: Roster = changetype<Roster>(memory.data(offsetof<Roster>(), 4));

export function layRosters(partyStart: usize, layout: Layout): void {
  party.asParty(partyStart, layout);
  wholeParty.asParty(partyStart, layout);
  box.asBox(BOX, layout).resize(0);
}
