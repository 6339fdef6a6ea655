// Opens the screen on which the suggested step is taken, with the cursor on it.

import { reorderParty } from "../../league/condition";
import { SuggestionKind, suggestedArea, suggestion } from "../../league/suggestion";
import { commitThen } from "../save/saving";
import { useOnMember } from "./bag";
import { openOutingAt } from "./explore";
import { openGiftsAt } from "./gifts";
import { openPurchase } from "./shop";
import { enterVenue } from "./venue";

export function goToSuggestion(): void {
  const kind: i32 = suggestion.kind;
  const place: u32 = suggestion.place;
  if (kind <= SuggestionKind.GymTrainer) enterVenue(suggestion.ladder, place, null);
  else if (kind <= SuggestionKind.Catch) openOutingAt(suggestedArea(), kind === SuggestionKind.Route ? <i32>place : -1);
  else if (kind === SuggestionKind.Lead) makeLeader(place);
  else if (kind === SuggestionKind.Gift) openGiftsAt(place);
  else if (kind === SuggestionKind.Buy) openPurchase(suggestion.subject, place);
  else useOnMember(suggestion.subject, place);
}

function makeLeader(slot: u32): void {
  reorderParty(0, slot);
  commitThen(null);
}
