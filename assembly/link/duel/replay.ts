// Plays a recorded duel again from its transcript, to be watched.
import { NOBODY } from "../../battle/ending";
import { BattleOwner, releaseBattle } from "../../rules/owner";
import { battleView } from "../../rules/view";
import { archivedEntry, archivedTerms } from "./archive";
import { startDuelBattle } from "./party";
import { OPENING_BYTES, Opening, passes, playDuelStep } from "./step";
import { EntryKind } from "./transcript";

const OPENINGS: usize = memory.data(2 * OPENING_BYTES);

let serial: u32 = 0;
let entries: u32 = 0;
let step: u32 = 0;
/** Ours. */
export let replayedSide: u32 = 0;

function openingOf(side: u32): Opening {
  return changetype<Opening>(OPENINGS + side * OPENING_BYTES);
}

/** False if the card has no such transcript. */
export function beginDuelReplay(which: u32): bool {
  const terms = archivedTerms(which);
  if (!terms || !terms.isAgreed) return false;
  serial = which;
  entries = step = 0;
  replayedSide = terms.side;
  if (startDuelBattle(BattleOwner.Replay, terms.rules, terms.party(0), terms.party(1)) === NOBODY) return true;
  endDuelReplay();
  return false;
}

/** False when there is no more. */
export function replayDuelStep(): bool {
  if (battleView.isOver) return false;
  // A bit for each side whose opening is not needed, or is at hand.
  let ready = <u32>passes(0) | ((<u32>passes(1)) << 1);
  while (ready !== 3) {
    const entry = archivedEntry(serial, replayedSide, entries++);
    if (!entry) return false;
    if (entry.step !== <u16>step || entry.kind === EntryKind.PeerCommitment) continue;
    const side = replayedSide ^ <u32>(entry.kind === EntryKind.PeerOpening);
    openingOf(side).copyFrom(changetype<Opening>(entry.content));
    ready |= 1 << side;
  }
  step++;
  return playDuelStep(openingOf(0), openingOf(1));
}

export function endDuelReplay(): void {
  releaseBattle(BattleOwner.Replay);
}
