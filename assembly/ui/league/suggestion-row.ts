// The row of the main menu and of the rewards that says what to do next.
import { Task } from "../../core/timers";
import { Colour } from "../../generated/display";
import { timeOfDay } from "../../league/clock";
import { progress } from "../../league/progress";
import { describeSuggestion, Suggestion, SuggestionKind, suggest, suggestion } from "../../league/suggestion";
import { draftVersion } from "../../store/open-save";
import { blank, chosen, closeAll, entry, highlight, hint } from "../kit";
import { healQuietly } from "./healing";

/** No other entry of those screens has this value. */
const SUGGESTION_ROW: u32 = 0xffff;

let guide: Task | null = null;
let suggestedFor: u32 = 0;

/** Takes what opens the suggestion's screen, which this file cannot import since those screens lead here. */
export function setGuide(task: Task): void {
  guide = task;
}

/** Forecasts take time, so they are made again only once something has changed. */
export function freshSuggestion(): Suggestion {
  const state = progress.partySeal + 4 * draftVersion + timeOfDay;
  if (state !== suggestedFor) suggest();
  suggestedFor = state;
  return suggestion;
}

export function suggestionEntry(): void {
  freshSuggestion();
  entry(describeSuggestion(blank(), false), follow, SUGGESTION_ROW, Colour.Blue);
}

/** Comes after a screen's entries. */
export function suggestionHint(): void {
  if (chosen() === SUGGESTION_ROW) hint(describeSuggestion(blank(), true));
}

/** Healing is done on the spot, and the row then shows the step after it. */
function follow(): void {
  const goThere = guide;
  if (suggestion.kind === <u8>SuggestionKind.Heal) {
    healQuietly();
  } else if (goThere) {
    closeAll();
    highlight(0);
    goThere();
  }
}
