// Letting a creature go for good, from the party or from the open box.

import { Text } from "../core/text";
import { SAVE_GENERATION } from "../gen1/save/layout";
import { holdsForGood } from "../gen1/save/story";
import { Word } from "../generated/wording";
import { StoreError } from "../store/error";
import { save } from "../store/open-save";
import { BoxRefusal, othersStand, refuseStranding } from "./boxes";
import { passOverLocked } from "./lock";
import { showNickname } from "./names";
import { Roster } from "./roster";
import { box, party } from "./rosters";

/** For one of `party`, or of the open box. */
export function refuseRelease(roster: Roster, slot: u32): BoxRefusal {
  if (roster.isEgg(slot)) return BoxRefusal.Egg;
  if (roster.error(slot) !== StoreError.None) return BoxRefusal.Glitch;
  if (holdsForGood(roster, slot)) return BoxRefusal.Held;
  if (roster === party && !othersStand(slot)) return BoxRefusal.LastStanding;
  return refuseStranding(roster, slot, 0, true);
}

/** Appends the question that the player must say Yes to first. */
export function askAboutRelease(roster: Roster, slot: u32, into: Text): Text {
  const record = roster.record(slot);
  showNickname(roster, slot, into.word(Word.ReleaseOpening));
  into.say(Word.ReleaseQuestion, record.species, roster === box ? record.boxLevel : record.level);
  if (SAVE_GENERATION > 1 && record.item !== 0) into.say(Word.ReleaseTakesItem, record.item);
  return into;
}

export function releaseCreature(roster: Roster, slot: u32): BoxRefusal {
  const refusal = refuseRelease(roster, slot);
  if (refusal !== BoxRefusal.None) return refusal;
  roster.remove(slot);
  if (roster === box) save.boxChanged = true;
  else passOverLocked();
  return BoxRefusal.None;
}
