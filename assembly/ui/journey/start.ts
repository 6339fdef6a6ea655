// Goes on with the first journey, or begins it.

import { openNewJourney } from "../../rules/journey";
import { commit } from "../../store/commit";
import { explainError, StoreError } from "../../store/error";
import { hasJourney, journeyPath } from "../../store/journey-file";
import { openSave } from "../../store/open";
import { Ask, request } from "../../world/ask";
import { beginJourney, continueJourney } from "../../world/beginning";
import { answerWorld } from "../../world/world";
import { blank, tell } from "../kit";
import { withRom } from "./rom";
import { openWalking } from "./walking";

const FIRST_HOUR: u32 = 10;

export function enterJourney(): void {
  withRom(setOut);
}

function setOut(): void {
  const isBegun = hasJourney(1);
  if (!isBegun) openNewJourney(1);
  const error = isBegun ? openSave(journeyPath(1)) : StoreError.None;
  if (error !== StoreError.None) {
    tell(explainError(error, blank()));
    return;
  }
  if (isBegun) continueJourney();
  else beginJourney(blank(), false, FIRST_HOUR, 0);
  openWalking(answer);
}

function answer(): void {
  if (request.kind === Ask.Save) commit();
  answerWorld(u32(request.kind === Ask.Choice));
}
