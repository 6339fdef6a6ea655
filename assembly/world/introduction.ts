// The professor's welcome, before the first map of a new journey.

import { SpeciesId } from "../generated/rules";
import { RomText } from "./addresses";
import { closeDialogue, speak } from "./ask";
import { stage } from "./stage";

function sendOff(): void {
  stage.picture = 0;
  speak(RomText.SendOff, closeDialogue);
}

function showCreature(): void {
  stage.picture = <u8>SpeciesId.Wooper;
  speak(RomText.Creatures, (): void => speak(RomText.Company, (): void => speak(RomText.Mysteries, sendOff)));
}

/** Straight after `beginJourney`. */
export function introduceWorld(): void {
  speak(RomText.Welcome, showCreature);
}
