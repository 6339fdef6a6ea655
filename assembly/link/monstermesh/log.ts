// The lines of English that an UPDATE carries: a count, then each as a length and its letters.

import { NOBODY } from "../../battle/ending";
import { Event, EventKind, eventAt, eventCount } from "../../battle/events";
import { TEXT_HEADER, Text } from "../../core/text";
import { CURSOR_BYTES, Reader, Writer } from "../../core/wire";
import { Word } from "../../generated/wording";
import { narrate } from "../../rules/narration";
import { writeAscii } from "./packets";

const MOST_LINES: u32 = 6;
const LONGEST_LOG_LINE: u32 = 40;
/** What is left of an UPDATE's first 101 bytes, beyond which MonsterMesh's own server puts no text. */
const LOG_BYTES: u32 = 81;
/** One byte more is possible when there is no result. */
const LONGEST_LOG: u32 = LOG_BYTES + 1;

const LINES: usize = memory.data(LONGEST_LOG);
const written = changetype<Writer>(memory.data(CURSOR_BYTES, 4));
const unread = changetype<Reader>(memory.data(CURSOR_BYTES, 4));

const logLine: Text = Text.over(memory.data(TEXT_HEADER + LONGEST_LOG_LINE), LONGEST_LOG_LINE);
export let logLines: u32 = 0;

export function clearLog(): void {
  logLines = 0;
  written.open(LINES, LONGEST_LOG);
  unread.open(LINES, 0);
}

/** A line is left out unless it leaves `reserved` bytes free. */
function addToLog(line: Text, reserved: u32 = 0): void {
  if (logLines === MOST_LINES || written.length + 1 + line.length + reserved > LOG_BYTES) return;
  writeAscii(written, line);
  logLines++;
}

function isVital(event: Event): bool {
  return event.kind === EventKind.Text && (event.value === Word.UsesMove || event.value === Word.Faints);
}

/** There is room for about three lines, so the moves used and the faints have first claim on it. */
export function logEvents(): void {
  let reserved: u32 = 0;
  for (let index: u32 = 0; index < eventCount(); index++) {
    if (isVital(eventAt(index))) reserved += 1 + narrate(eventAt(index), NOBODY, logLine.clear().mayCut()).length;
  }
  clearLog();
  for (let index: u32 = 0; index < eventCount(); index++) {
    const event = eventAt(index);
    if (event.kind !== EventKind.Text) continue;
    narrate(event, NOBODY, logLine.clear().mayCut());
    if (isVital(event)) reserved -= 1 + logLine.length;
    addToLog(logLine, isVital(event) ? 0 : reserved);
  }
}

/** The client puts a result above these lines and its EXP below, and shows four. So it gets one, a faint if there is any. */
export function logLastEvent(): void {
  let last: Event | null = null;
  for (let index: u32 = 0; index < eventCount(); index++) {
    const event = eventAt(index);
    if (event.kind === EventKind.Text && (!last || last.value !== Word.Faints || event.value === Word.Faints))
      last = event;
  }
  clearLog();
  if (last) addToLog(narrate(last, NOBODY, logLine.clear().mayCut()));
}

export function writeLog(writer: Writer): void {
  writer.byte(logLines).bytes(LINES, written.length);
}

/** Keeps the whole lines that fit. */
export function readLog(reader: Reader): void {
  clearLog();
  for (let left = reader.byte(); left > 0; left--) {
    const start = reader.at;
    const length = reader.byte();
    reader.take(length);
    if (!written.bytes(start, 1 + length).failed) logLines++;
  }
  unread.open(LINES, written.length);
}

/** Of a log that was read. */
export function nextLogLine(into: Text): bool {
  unread.text(into);
  return !unread.failed;
}
