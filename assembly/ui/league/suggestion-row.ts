// The row of the main menu and of the rewards that says what to do next.
import { Task, wakeIn } from "../../core/timers";
import { Colour, Glyph } from "../../generated/display";
import { timeOfDay } from "../../league/clock";
import { progress } from "../../league/progress";
import { describeSuggestion, SuggestionKind, suggest, suggestion } from "../../league/suggestion";
import { party } from "../../rules/save";
import { draftVersion, save } from "../../store/open-save";
import { blank, chosen, closeAll, entry, highlight, hint } from "../kit";
import { healQuietly } from "./healing";

/** No other entry of those screens has this value. */
const SUGGESTION_ROW: u32 = 0xffff;

let guide: Task | null = null;
let suggestedFor: u32 = 0;
let wasDrawnStale: bool = false;
let isAwaited: bool = false;

/** Takes what opens the suggestion's screen, which this file cannot import since those screens lead here. */
export function setGuide(task: Task): void {
  guide = task;
}

/** Forecasts take time, so they are made again only once this has changed. */
function stateOfPlay(): u32 {
  return progress.partySeal + 4 * draftVersion + timeOfDay;
}

function isFresh(): bool {
  return suggestedFor === stateOfPlay();
}

export function refreshSuggestion(): void {
  isAwaited = false;
  if (isFresh() || !save.isOpen || party.count === 0) return;
  suggest();
  suggestedFor = stateOfPlay();
}

/** Follows each drawing. That may be in the long call that commits, so the forecasts get a tick of their own. */
export function awaitSuggestion(): void {
  if (!wasDrawnStale) return;
  if (!isAwaited) wakeIn(0, refreshSuggestion);
  isAwaited = true;
  wasDrawnStale = false;
}

export function suggestionEntry(): void {
  wasDrawnStale = !isFresh();
  const label = wasDrawnStale ? blank().glyph(Glyph.Ellipsis) : describeSuggestion(blank(), false);
  entry(label, follow, SUGGESTION_ROW, Colour.Blue);
}

/** Comes after a screen's entries. */
export function suggestionHint(): void {
  if (chosen() === SUGGESTION_ROW && isFresh()) hint(describeSuggestion(blank(), true));
}

/** Healing is done on the spot, and the row then shows the step after it. */
function follow(): void {
  const goThere = guide;
  if (!isFresh()) return;
  if (suggestion.kind === <u8>SuggestionKind.Heal) {
    healQuietly();
  } else if (goThere) {
    closeAll();
    highlight(0);
    goThere();
  }
}
