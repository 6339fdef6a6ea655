// Eggs in the party.

import { SpeciesId } from "../../generated/rules";
import { markOwned } from "../../rules/journey";
import { wholeParty } from "../../rules/save";
import { RomText, Routine } from "../addresses";
import { closeDialogue, speak, stageSpectacle } from "../ask";
import { EventId } from "../facts";
import { Saved } from "../fields";
import { setEvent } from "../flags";
import { memberAt, memberInHand, refusesGlitch, stampMeeting } from "../members";
import { savedAt, savedWide } from "../saved";
import { offerNickname } from "../script/gifts";
import { onRoutine } from "../script/machine";
import { Spectacle, stage } from "../stage";
import { world } from "../state";
import { NAME_BYTES } from "../text/letters";
import { nameSpecies } from "../text/names";
import { peek } from "../work";

const HATCHLINGS_HAPPINESS: u32 = 120;
/** The level at which a creature is noted to have been met, if it hatched. */
export const MET_AS_EGG: u32 = 1;
const HATCHING_TICKS: u32 = 20;

/** Once in 256 steps. Returns whether one is ready, and those after it then wait. */
export function warmEggs(): bool {
  for (let slot: u32 = 0; slot < wholeParty.count; slot++) {
    if (!wholeParty.isEgg(slot)) continue;
    const egg = memberAt(slot);
    egg.happiness = egg.happiness - 1;
    if (egg.happiness === 0) return true;
  }
  return false;
}

function emerge(): void {
  const record = memberInHand();
  const species = record.speciesIndex;
  const name = nameSpecies(species);
  record.happiness = HATCHLINGS_HAPPINESS;
  record.trainerId = savedWide(Saved.PlayerId);
  record.recomputeStats();
  record.wake();
  stampMeeting(record, MET_AS_EGG);
  markOwned(species, record.dvs);
  wholeParty.relist(world.slot);
  memory.copy(wholeParty.trainerName(world.slot), savedAt(Saved.PlayerName), NAME_BYTES);
  for (let at: u32 = 0; at < NAME_BYTES; at++) store<u8>(wholeParty.nickname(world.slot) + at, peek(name + at));
  if (species === SpeciesId.Togepi) setEvent(EventId.TogepiHatched);
  stage.picture = species;
}

function askForName(): void {
  offerNickname(RomText.BreedAskNickname, wholeParty.nickname(world.slot), memberInHand().speciesIndex, hatchNext);
}

function hatchNext(): void {
  world.slot = 0;
  while (world.slot < wholeParty.count && !(wholeParty.isEgg(world.slot) && memberInHand().happiness === 0))
    world.slot++;
  if (world.slot === wholeParty.count) {
    closeDialogue();
    return;
  }
  if (refusesGlitch(memberInHand())) return;
  stageSpectacle(Spectacle.Hatching, HATCHING_TICKS, (): void => {
    emerge();
    speak(RomText.HatchEgg, (): void => speak(RomText.BreedClearbox, askForName));
  });
}

onRoutine(Routine.OverworldHatchEgg, hatchNext);
