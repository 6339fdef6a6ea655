// The last step of a trade: one commit in which the promised member is exchanged, or given back.

import { party } from "../rules/save";
import { exchangeForGuest, passOverLocked } from "../rules/trade";
import { commit } from "../store/commit";
import { StoreError } from "../store/error";
import { discard } from "../store/open-save";
import { tradeLock } from "../store/trade-lock";
import { syncParty } from "./condition";
import { clearLessons, offerLessons } from "./lessons";
import { noteQuestions } from "./questions";
import { clearRewards } from "./rewards";

/** What the last newcomer evolved into, or 0. */
export let tradeEvolution: u32 = 0;

/** After an error the member is still promised, and nothing has changed. */
export function commitRelease(): StoreError {
  tradeLock.isSet = false;
  passOverLocked();
  const error = commit();
  if (error === StoreError.None) return error;
  discard();
  clearLessons();
  return error;
}

/** Takes `guest` for the member in this place of the whole party. A lesson may then be waiting. */
export function commitExchange(place: u32, generation: u32): StoreError {
  tradeEvolution = exchangeForGuest(place, generation);
  syncParty();
  clearRewards();
  if (tradeEvolution !== 0) offerLessons(party.count - 1, party.record(party.count - 1).level);
  noteQuestions();
  return commitRelease();
}
