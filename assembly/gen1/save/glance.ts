import { Path } from "../../core/path";
import { Text } from "../../core/text";
import { Language } from "../../generated/letters";
import { read, readNumber, takeError } from "../../store/card";
import { blamedSlot, StoreError } from "../../store/error";
import { Glance } from "../../store/glance";
import { JAPANESE, LONGEST_NAME, MAIN } from "./layout";
import { showName } from "./names";
import { judge, judgedLayout, peekParty } from "./verdict";

export function glanceAt(path: Path, into: Glance): void {
  into.verdict = <u8>judge(path);
  into.culprit = <u8>blamedSlot();
  const layout = judgedLayout();
  if (!layout || into.verdict !== <u8>StoreError.None) return;
  const lead = peekParty(path, layout).record(0);
  into.leadSpecies = <u8>lead.species;
  into.leadLevel = <u8>lead.level;
  into.isJapanese = layout === JAPANESE;
  into.badges = <u8>popcnt(readNumber(path, layout.badges, 1));
  into.hours = <u8>readNumber(path, layout.playTime, 1);
  into.minutes = <u8>readNumber(path, layout.playTime + 2, 1);
  read(path, MAIN, into.name, layout.nameBytes);
  into.verdict = <u8>takeError();
}

export function showGlancedTrainer(glance: Glance, into: Text): Text {
  return showName(glance.name, LONGEST_NAME, glance.isJapanese ? Language.Japanese : Language.English, into);
}
