import { explainRefusal } from "../battle/refusal";
import { Text } from "../core/text";
import { Word } from "../generated/wording";
import { explainHold } from "../rules/save";

/** Why the solo game did nothing. `Word.LeagueRefusals` words it. */
export const enum LeagueRefusal {
  None,
  /** The battle core refused, and has the reason. */
  Refused,
  /** It would harm the cartridge's story, which has the reason. */
  Held,
  InBattle,
  NoBattle,
  Undecided,
  NotAsked,
  LadderShut,
  VenueShut,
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
  Everstone,
  RouteShut,
  CannotLearn,
  KnowsMove,
  NoSuchGift,
}

/** Appends the reason that was last returned. */
export function explainLeagueRefusal(refusal: LeagueRefusal, into: Text): Text {
  if (refusal === LeagueRefusal.Held) return explainHold(into);
  return refusal === LeagueRefusal.Refused ? explainRefusal(into) : into.word(Word.LeagueRefusals + refusal);
}
