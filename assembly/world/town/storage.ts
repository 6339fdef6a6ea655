// What only a journey's PC does with the open box: it takes eggs in and out.

import { EGG } from "../../rules/journey";
import { BoxRefusal, box, party, wholeParty } from "../../rules/save";
import { isSpecies } from "../../rules/tables";
import { save } from "../../store/open-save";
import { appendSlot, removeChosen, slotOfSpecies } from "../members";
import { world } from "../state";

/** The first egg of the party, or `NO_SLOT`. */
export function firstEgg(): u32 {
  return slotOfSpecies(EGG);
}

export function depositEgg(): BoxRefusal {
  if (box.isFull) return BoxRefusal.BoxFull;
  world.slot = <u8>firstEgg();
  box.insert(box.count);
  box.copy(box.count - 1, wholeParty, world.slot);
  removeChosen();
  party.passOverUnsound();
  save.boxChanged = true;
  return BoxRefusal.None;
}

export function withdrawEgg(boxSlot: u32): BoxRefusal {
  if (wholeParty.isFull) return BoxRefusal.PartyFull;
  if (!isSpecies(box.record(boxSlot).speciesIndex)) return BoxRefusal.Glitch;
  const record = appendSlot();
  wholeParty.copy(world.slot, box, boxSlot);
  record.recomputeStats();
  record.wake();
  record.hp = 0;
  party.passOverUnsound();
  box.remove(boxSlot);
  save.boxChanged = true;
  return BoxRefusal.None;
}
