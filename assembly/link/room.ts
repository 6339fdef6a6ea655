// What duels and chat have stored gives way when the card has no room for the save.
import { sameBytes } from "../core/bytes";
import { ownPath, SLASH } from "../core/path";
import { FileName } from "../generated/wording";
import { giveUpMessages } from "../mesh/chat/arrivals";
import { channelLog, directLog } from "../mesh/chat/log";
import { fileRemove, fileSync } from "../platform";
import { chunk, listEntry } from "../store/card";
import { lastSerial, pathOf, RESULTS_KEPT, ResultMark, resultOf } from "./duel/results";
import { isDuelling, terms } from "./duel/state";

/** Longer than a transcript's. */
const NAME_BYTES: u32 = 32;

function removeFile(path: usize, length: u32): bool {
  return fileRemove(path, length) >= 0 && fileSync() >= 0;
}

function removeOldestReplay(): bool {
  for (let age = RESULTS_KEPT; age-- > 0; ) {
    const result = resultOf(lastSerial - age);
    if (!result || result.has(ResultMark.CanGoOn)) continue;
    const path = pathOf(FileName.DuelTranscriptPath, result.serial);
    if (removeFile(path.start, path.length)) return true;
  }
  return false;
}

/** Of the name in `chunk`, whichever generation's it is. */
function isTranscript(length: u32): bool {
  const mark = pathOf(FileName.TranscriptMark);
  for (let at: u32 = 0; at + mark.length <= length; at++)
    if (sameBytes(chunk + at, mark.start, mark.length)) return true;
  return false;
}

function isUnderWay(): bool {
  const path = pathOf(FileName.DuelTranscriptPath, terms.serial);
  return isDuelling() && path.length === ownPath.length && sameBytes(path.start, ownPath.start, path.length);
}

/** Leaves the entry's name in `chunk`, and the folder in `ownPath`. */
function listOwnFolder(index: u32): u32 {
  ownPath.clear().word(FileName.OwnFolder).length--;
  return listEntry(ownPath, index, NAME_BYTES);
}

/** An unfinished duel's, or one of the other generation's. */
function removeAnyTranscript(): bool {
  for (let index: u32 = 0, length = listOwnFolder(0); length > 0; length = listOwnFolder(++index)) {
    if (length > NAME_BYTES || !isTranscript(length)) continue;
    ownPath.add(SLASH);
    for (let at: u32 = 0; at < length; at++) ownPath.add(load<u8>(chunk + at));
    if (!isUnderWay() && removeFile(ownPath.start, ownPath.length)) return true;
  }
  return false;
}

/** Removes one file, if there is any of the kind. */
export function giveWayToSave(isLastResort: bool): bool {
  if (isLastResort) return removeAnyTranscript() || giveUpMessages(directLog);
  return removeOldestReplay() || giveUpMessages(channelLog);
}
