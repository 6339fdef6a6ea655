// What a duel keeps in its transcript, and which transcripts stay on the card.
import { Text } from "../../core/text";
import { FileName } from "../../generated/wording";
import { TRANSCRIPT_BYTES, Transcript } from "../../session/transcript";
import { PROTOCOL_VERSION } from "../packets";
import { lastSerial, pathOf, RESULTS_KEPT } from "./results";
import { DUEL_PROGRESS_BYTES, DuelState, duelProgress, duelState, TERMS_BYTES, terms } from "./state";

export const enum EntryKind {
  OwnOpening = 1,
  PeerCommitment,
  PeerOpening,
}

export const transcript: Transcript = changetype<Transcript>(memory.data(TRANSCRIPT_BYTES, 4));
transcript.terms = terms;
transcript.termsBytes = TERMS_BYTES;
transcript.pathOf = (serial: u32): Text => pathOf(FileName.DuelTranscriptPath, serial);
transcript.acceptsTerms = (): bool => terms.isPlayable;

/** Each result that is kept has its transcript, from which the duel is replayed. */
export function beginTranscript(): void {
  if (lastSerial >= RESULTS_KEPT) transcript.remove(lastSerial + 1 - RESULTS_KEPT);
  terms.protocol = <u8>PROTOCOL_VERSION;
  transcript.begin(lastSerial + 1);
}

/** A Stop gives nothing away, but our last opening waits for the card like any other. */
export function closeTranscript(): void {
  // What could not be read is not written over.
  if (duelState === DuelState.Resuming && transcript.isCardInTheWay) transcript.stopKeeping();
  transcript.close(changetype<usize>(duelProgress), DUEL_PROGRESS_BYTES);
  if (duelProgress.stop) transcript.stopKeeping();
}

/** Loads the terms and the last progress of the latest duel that has a result. */
export function loadClosedTranscript(): bool {
  const isLoaded =
    lastSerial > 0 && transcript.loadClosed(lastSerial, changetype<usize>(duelProgress), DUEL_PROGRESS_BYTES);
  return isLoaded && duelProgress.isSound;
}
