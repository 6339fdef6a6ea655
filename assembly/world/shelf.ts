// A look at a journey's file that is not open.

import { Text } from "../core/text";
import { Language } from "../generated/letters";
import { Word } from "../generated/wording";
import { showName } from "../rules/journey";
import { read, takeError } from "../store/card";
import { StoreError } from "../store/error";
import { journeyPath } from "../store/journey-file";
import { Saved } from "./fields";
import { NAME_BYTES } from "./text/letters";

const GLANCED: usize = memory.data(NAME_BYTES);

/** Appends its player's name and how many badges they have. A file that cannot be read adds nothing. */
export function showJourney(number: u32, into: Text): Text {
  read(journeyPath(number), Saved.JohtoBadges, GLANCED, 2);
  const badges = popcnt<u32>(load<u16>(GLANCED));
  read(journeyPath(number), Saved.PlayerName, GLANCED, NAME_BYTES);
  if (takeError() !== StoreError.None) return into;
  return showName(GLANCED, NAME_BYTES, Language.English, into.mayCut()).say(Word.JourneyBadges, badges);
}
