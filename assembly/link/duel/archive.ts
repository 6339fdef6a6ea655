// Reads an earlier duel's transcript, and leaves the present duel alone. What it returns lies in the card's buffer.
import { FileName } from "../../generated/wording";
import { fileRead, fileSize } from "../../platform";
import { checkOf } from "../../session/hash";
import { ENTRY_BYTES, TranscriptEntry } from "../../session/transcript";
import { chunk } from "../../store/card";
import { pathOf } from "./results";
import { DUEL_PROGRESS_BYTES, DuelProgress, TERMS_BYTES, Terms } from "./state";

const AFTER_TERMS: usize = chunk + TERMS_BYTES;

function readRecord(serial: u32, offset: u32, into: usize, bytes: u32): bool {
  const path = pathOf(FileName.DuelTranscriptPath, serial);
  return (
    fileRead(path.start, path.length, offset, into, bytes) === <i32>bytes && load<u32>(into) === checkOf(into, bytes)
  );
}

/** The last that were stored: whoever accepts stores them again once they are agreed. */
export function archivedTerms(serial: u32): Terms | null {
  const terms = changetype<Terms>(chunk);
  if (!readRecord(serial, 0, chunk, TERMS_BYTES)) return null;
  if (!terms.isAgreed && !readRecord(serial, TERMS_BYTES, chunk, TERMS_BYTES))
    readRecord(serial, 0, chunk, TERMS_BYTES);
  return terms.side <= 1 && terms.isPlayable ? terms : null;
}

export function archivedEntry(serial: u32, side: u32, index: u32): TranscriptEntry | null {
  const isWhole = readRecord(serial, (1 + side) * TERMS_BYTES + index * ENTRY_BYTES, AFTER_TERMS, ENTRY_BYTES);
  return isWhole ? changetype<TranscriptEntry>(AFTER_TERMS) : null;
}

/** Of a duel that has ended for good. */
export function archivedProgress(serial: u32): DuelProgress | null {
  const path = pathOf(FileName.DuelTranscriptPath, serial);
  const offset = fileSize(path.start, path.length) - DUEL_PROGRESS_BYTES;
  const progress = changetype<DuelProgress>(AFTER_TERMS);
  return offset > 0 && readRecord(serial, offset, AFTER_TERMS, DUEL_PROGRESS_BYTES) && progress.isSound
    ? progress
    : null;
}
