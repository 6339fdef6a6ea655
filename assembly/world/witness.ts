// Lets a program follow the world and supply its luck, as the replay of recordings does.

import { luck } from "../league/luck";

export const enum Deed {
  /** With the text's place. */
  Text,
  /** With the map above the `Arrival`. */
  Enter,
  Special,
  Routine,
  Command,
  Refusal,
  /** With 1 as a map's scene begins, and 0 as it ends. */
  Scene,
}

/** What a random byte is for. Each is named after the cartridge's routine that draws it. */
export const enum Chance {
  Wandering,
  ScriptRandom,
  RandomRange,
  GeneratePartyMonStats,
  LoadEnemyMon,
  GivePoke,
  TryWildEncounter,
  ChooseWildEncounter,
  ChooseWildEncounterBugContest,
  CheckEncounterRoamMon,
  UpdateRoamMons,
  Fish,
  CheckPhoneCall,
  ChooseRandomCaller,
  RandomPhoneMon,
  RandomPhoneWildMon,
  RandomUnseenWildMon,
  SampleKenjiBreakCountdown,
  LoadOrRegenerateLuckyIDNumber,
  HaircutOrGrooming,
  GiveOddEgg,
  DayCareStep,
  DayCareInitBreeding,
  SelectRandomBugContestContestants,
  ComputeAIContestantScores,
  GivePokerusAndConvertBerries,
  CardFlip,
}

@unmanaged
export class Witness {
  hear: (deed: Deed, value: u32) => void;
  /** Gives two bytes, of which most draws use the low one. */
  draw: (chance: Chance) => u32;
  /** As in the recordings: time stands, nobody wanders or roams, steps meet no wild creature, and nothing is saved unasked. */
  holdsStill: bool;
}

export const witness: Witness = changetype<Witness>(memory.data(offsetof<Witness>(), 4));
witness.hear = (): void => {};
witness.draw = (): u32 => luck() & 0xffff;

export function noteDeed(deed: Deed, value: u32): void {
  witness.hear(deed, value);
}

export function randomByte(chance: Chance): u32 {
  return witness.draw(chance) & 0xff;
}

/** Draws until the masked byte is from `first` to `last`. */
export function randomWithin(chance: Chance, mask: u32, first: u32, last: u32): u32 {
  let drawn: u32;
  do drawn = randomByte(chance) & mask;
  while (drawn < first || drawn > last);
  return drawn;
}

/** Evenly from 0 to one less than `count`. */
export function randomUnder(count: u32, chance: Chance = Chance.RandomRange): u32 {
  return randomWithin(chance, 0xff, 0, 255 - (256 % count)) % count;
}
