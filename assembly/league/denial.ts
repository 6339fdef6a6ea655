import { explainRefusal } from "../battle/refusal";
import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { explainHold } from "../rules/save";

/** Why the solo game did nothing. `Word.Denials` words it. */
export const enum Denial {
  None,
  /** The battle core refused, and has the reason. */
  Refused,
  /** It would harm the cartridge's story, which has the reason. */
  Held,
  InFight,
  NoFight,
  Undecided,
  NotAsked,
  LadderShut,
  StageShut,
  AreaShut,
  NobodyStanding,
  NotInBag,
  NoRoomForCatch,
  BoxUnreadable,
  BoxGarbled,
  OnlyInBattle,
  OnlyOnCartridge,
  NoEffect,
  PikachuRefuses,
  HiddenMove,
  NotStocked,
  TooDear,
  BagFull,
  Priceless,
  PurseFull,
}

/** Appends the reason that was last returned. */
export function explainDenial(denial: Denial, into: Text): Text {
  if (denial === Denial.Held) return explainHold(into);
  return denial === Denial.Refused ? explainRefusal(into) : into.word(Word.Denials + denial);
}
