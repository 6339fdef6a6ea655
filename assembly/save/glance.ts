import { Path } from "../core/path";
import { Text } from "../core/text";
import { isJapanese, LONGEST_NAME, SAVE_GENERATION } from "../gen1/save/layout";
import { peekParty, playTimeOf, readLoaded } from "../gen1/save/verdict";
import { Language } from "../generated/letters";
import { chunk, takeError } from "../store/card";
import { blamedSlot, StoreError } from "../store/error";
import { Glance } from "../store/glance";
import { glanceByOutline } from "../store/outline";
import { judge } from "./judge";
import { judgedLayout } from "./judging";
import { showName } from "./names";

export function glanceAt(path: Path, into: Glance): void {
  into.verdict = <u8>judge(path);
  into.culprit = <u8>blamedSlot();
  if (into.verdict === <u8>StoreError.OtherGeneration) glanceByOutline(path, into);
  const layout = judgedLayout();
  if (!layout || into.verdict !== <u8>StoreError.None) return;
  const members = peekParty(path, layout);
  let slot: u32 = 0;
  while (slot + 1 < members.count && members.isEgg(slot)) slot++;
  into.leadSpecies = <u8>members.record(slot).species;
  into.leadLevel = <u8>members.record(slot).level;
  into.isJapanese = isJapanese(layout);
  store<u32>(chunk, 0);
  // Each generation has added a byte of badges.
  readLoaded(path, layout, layout.badges, chunk, SAVE_GENERATION);
  into.badges = <u8>popcnt(load<u32>(chunk));
  const time = playTimeOf(path, layout);
  into.hours = <u16>(time >> 16);
  into.minutes = <u8>(time >> 8);
  readLoaded(path, layout, layout.name, into.name, layout.nameBytes);
  into.verdict = <u8>takeError();
}

export function showGlancedTrainer(glance: Glance, into: Text): Text {
  return showName(glance.name, LONGEST_NAME, glance.isJapanese ? Language.Japanese : Language.English, into);
}
