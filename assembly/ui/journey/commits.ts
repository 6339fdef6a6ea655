// What a commit means while a journey is being walked.

import { isJourneying } from "../../league/journeying";
import { commit } from "../../store/commit";
import { StoreError } from "../../store/error";
import { continueJourney } from "../../world/beginning";
import { isAtSavingPoint, prepareSave } from "../../world/saving";
import { takeAnswer } from "./answering";

/** In the middle of a scene it writes nothing: the scene's end does. */
export function commitOutsideScenes(): StoreError {
  if (!isJourneying) return commit();
  if (!isAtSavingPoint()) return StoreError.None;
  prepareSave();
  return commit();
}

/** After the draft has been discarded the world must follow it. Returns whether a journey is being walked. */
export function goBackToLastSave(): bool {
  if (!isJourneying) return false;
  takeAnswer();
  continueJourney();
  return true;
}
