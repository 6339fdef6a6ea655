// The radio's stations: where each is heard, what it says, and what its music does.

import { Text } from "../../core/text";
import { Word } from "../../generated/wording";
import { GearBit, Landmark, StatusBit } from "../facts";
import { Saved } from "../fields";
import { currentLandmark, hasStatus, isHeroInKanto } from "../flags";
import { savedBit } from "../saved";
import { Tune } from "../state";
import { Period, period, weekday } from "../time";
import { thisWeeksNumber } from "./lottery";
import { hearPassword, isBuenaOnAir, leaveRadioOn } from "./radio";

/** In the order of `Word.StationNames` and `Word.Programmes`. A radio in a house names the first nine. */
export const enum Station {
  Local,
  OaksTalk,
  DexShow,
  Music,
  Lucky,
  Unown,
  PlacesAndPeople,
  SingAlong,
  Rocket,
  Buena,
  Flute,
  Evolution,
  Silence,
}

/** The Pokégear's dial: each station, and its frequency in halves. */
const DIAL: StaticArray<u8> = [
  <u8>Station.OaksTalk,
  9,
  <u8>Station.Music,
  15,
  <u8>Station.Lucky,
  17,
  <u8>Station.Buena,
  21,
  <u8>Station.Unown,
  27,
  <u8>Station.PlacesAndPeople,
  33,
  <u8>Station.SingAlong,
  37,
  <u8>Station.Flute,
  40,
  <u8>Station.Evolution,
  41,
];
export const DIAL_STOPS: u32 = 9;

export function frequencyAt(stop: u32): u32 {
  return DIAL[2 * stop + 1];
}

function isHeard(station: Station): bool {
  const landmark = currentLandmark();
  if (station === Station.Unown) return landmark === Landmark.RuinsOfAlph;
  if (station === Station.Evolution)
    return (
      hasStatus(StatusBit.RocketSignal) &&
      landmark - Landmark.Mahogany <= <u32>(Landmark.LakeOfRage - Landmark.Mahogany)
    );
  const isKantos = station === Station.PlacesAndPeople || station === Station.SingAlong || station === Station.Flute;
  return isKantos ? isHeroInKanto() && savedBit(Saved.GearFlags, GearBit.Expansion) : !isHeroInKanto();
}

/** What is on a station here and now. */
export function programmeOn(station: Station): Station {
  const isTakenOver = hasStatus(StatusBit.RocketsInTower) && !isHeroInKanto();
  if (isTakenOver && station !== Station.Unown && station < Station.Flute) return Station.Rocket;
  if (station === Station.Local && isHeroInKanto()) return Station.PlacesAndPeople;
  if (station > Station.OaksTalk) return min(station, Station.Silence);
  return period() === Period.Morning ? Station.DexShow : Station.OaksTalk;
}

export function programmeAt(stop: u32): Station {
  const station: Station = DIAL[2 * stop];
  return isHeard(station) ? programmeOn(station) : Station.Silence;
}

function tuneOf(programme: Station): Tune {
  if (programme === Station.Music || programme === Station.SingAlong) return weekday() & 1 ? Tune.Lullaby : Tune.March;
  return programme === Station.Flute ? Tune.Flute : programme === Station.Unown ? Tune.UnownSignal : Tune.None;
}

/** Appends what is heard. Its music plays on after the radio is put away. */
export function listenTo(programme: Station, into: Text): Text {
  const tune = tuneOf(programme);
  leaveRadioOn(tune);
  if (programme === Station.Lucky) return into.say(Word.Programmes + programme, thisWeeksNumber());
  if (programme === Station.Buena && isBuenaOnAir()) return hearPassword(into.word(Word.PasswordIs));
  return into.say(Word.Programmes + programme, Word.RadioTunes + u32(tune === Tune.Lullaby));
}
