// Lets a battle that nobody watches be played in slices, between the steps of one that is on the screen.
import { eventCount, recordEvents, recording, restoreEvents } from "../battle/events";
import { NICKNAMES, NICKNAMES_BYTES } from "../battle/nicknames";
import { battleOwner, claimBattle, releaseBattle } from "./owner";
import { STATE, STATE_BYTES } from "./state";

const SHELVED_STATE: usize = memory.data(<i32>STATE_BYTES, 8);
const SHELVED_NICKNAMES: usize = memory.data(NICKNAMES_BYTES);

function swapStates(): void {
  for (let at: usize = 0; at < STATE_BYTES; at += 8) {
    const shelved = load<u64>(SHELVED_STATE + at);
    store<u64>(SHELVED_STATE + at, load<u64>(STATE + at));
    store<u64>(STATE + at, shelved);
  }
}

/** Runs `slice` on the state that the last slice left, with events off. The other battle notices nothing. */
export function playInBackground(slice: () => void): void {
  const events = eventCount();
  const wasRecording = recording;
  const owner = battleOwner;
  memory.copy(SHELVED_NICKNAMES, NICKNAMES, NICKNAMES_BYTES);
  swapStates();
  recordEvents(false);
  releaseBattle(owner);
  slice();
  releaseBattle(battleOwner);
  claimBattle(owner);
  recordEvents(wasRecording);
  swapStates();
  memory.copy(NICKNAMES, SHELVED_NICKNAMES, NICKNAMES_BYTES);
  restoreEvents(events);
}
