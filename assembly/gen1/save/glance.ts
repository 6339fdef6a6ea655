// A look at a file that leaves the open save alone: enough to tell one save, or one backup, from another.

import { Path } from "../../core/path";
import { Text } from "../../core/text";
import { Language } from "../../generated/letters";
import { read, readNumber, takeFault } from "../../store/card";
import { blame, blamedSlot, Problem } from "../../store/problem";
import { JAPANESE, LONGEST_NAME, MAIN } from "./layout";
import { showName } from "./names";
import { judge, judgedLayout, peekParty } from "./verdict";

export const GLANCE_BYTES: i32 = 20;

@unmanaged
export class Glance {
  /** A `Problem`. Unless it is `None`, the fields after `culprit` mean nothing. */
  verdict: u8;
  culprit: u8;
  isJapanese: bool;
  badges: u8;
  hours: u8;
  minutes: u8;
  leadSpecies: u8;
  leadLevel: u8;
  // Then the player's name.

  /** The verdict, ready for `explainProblem`. */
  get problem(): Problem {
    blame(this.culprit);
    return this.verdict;
  }

  take(path: Path): void {
    this.verdict = <u8>judge(path);
    this.culprit = <u8>blamedSlot();
    const layout = judgedLayout();
    if (!layout || this.verdict !== <u8>Problem.None) return;
    const lead = peekParty(path, layout).record(0);
    this.leadSpecies = <u8>lead.species;
    this.leadLevel = <u8>lead.level;
    this.isJapanese = layout === JAPANESE;
    this.badges = <u8>popcnt(readNumber(path, layout.badges, 1));
    this.hours = <u8>readNumber(path, layout.playTime, 1);
    this.minutes = <u8>readNumber(path, layout.playTime + 2, 1);
    read(path, MAIN, this.name, layout.nameBytes);
    this.verdict = <u8>takeFault();
  }

  showTrainer(into: Text): Text {
    return showName(this.name, LONGEST_NAME, this.isJapanese ? Language.Japanese : Language.English, into);
  }

  private get name(): usize {
    return changetype<usize>(this) + offsetof<Glance>();
  }
}
