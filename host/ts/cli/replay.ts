import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { Command } from "commander";
import { readCrystal, type Verdict, WorldReplay } from "../journey/world-replay.ts";
import { parseRecording } from "../replay/recording.ts";
import { replayBattle } from "../replay/replay.ts";
import { readUpTo } from "../user-file.ts";
import { printable } from "./terminal-text.ts";

const LARGEST_FILE_MIB = 128;
const LARGEST_FILE_BYTES: number = LARGEST_FILE_MIB * 2 ** 20;
const MOST_LINES = 200_000;
const LONGEST_BATTLE: number = 8 * 2 ** 20;
/** A file with more lines that are no battles is taken for another kind of file. */
const MOST_UNREADABLE = 20;
const MOST_FAILURES_SHOWN = 200;
const LONGEST_FAILURE = 1000;

function tooLarge(file: string, limit: string = `${LARGEST_FILE_MIB} MiB of text`): Error {
  return new Error(`${file} holds more than ${limit}. Split it into several files.`);
}

function unpacked(file: string): Uint8Array {
  const stored = readUpTo(file, LARGEST_FILE_BYTES);
  if (stored.length > LARGEST_FILE_BYTES) throw tooLarge(file);
  try {
    return /\.gz$/i.test(file) ? gunzipSync(stored, { maxOutputLength: LARGEST_FILE_BYTES }) : stored;
  } catch (error) {
    throw error instanceof RangeError ? tooLarge(file) : new Error(`${file} is not a whole gzip file.`);
  }
}

function readLines(file: string): string[] {
  const bytes = unpacked(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8 text, plain or as .gz.`);
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLarge(file, `${MOST_LINES} lines`);
  return lines;
}

/** Why the battle on a line is not exact, if it is not. Throws if the line is no battle. */
function failureOf(line: string): string | undefined {
  if (line.length > LONGEST_BATTLE) throw new Error(`the line has more than ${LONGEST_BATTLE} characters`);
  const recording = parseRecording(line);
  const difference = replayBattle(recording);
  return difference && `${recording.id}: ${difference}`;
}

function* battleVerdicts(file: string, lines: string[]): Generator<Verdict> {
  let unreadable = 0;
  for (const [index, line] of lines.entries()) {
    try {
      if (line.trim()) yield { line: index + 1, failure: failureOf(line) };
    } catch (error) {
      if (unreadable++ === MOST_UNREADABLE)
        throw new Error(`More than ${MOST_UNREADABLE} lines of ${file} are not recorded battles.`);
      yield { line: index + 1, failure: `not a recorded battle: ${(error as Error).message}` };
    }
  }
}

function replayFiles(files: string[], { rom, saves }: { rom?: string; saves?: string }): void {
  if (saves !== undefined && rom === undefined) throw new Error("--saves needs --rom");
  const world = rom === undefined ? undefined : new WorldReplay(readCrystal(rom), saves);
  let exact = 0;
  let total = 0;
  for (const file of files) {
    const lines = readLines(file);
    if (!lines.some((line) => line.trim())) throw new Error(`${file} holds no ${world ? "case" : "battle"}`);
    for (const { line, failure } of world?.verdicts(lines) ?? battleVerdicts(file, lines)) {
      total++;
      if (!failure) exact++;
      else if (total - exact <= MOST_FAILURES_SHOWN)
        console.log(printable(`${file}:${line}: ${failure.slice(0, LONGEST_FAILURE)}`));
    }
  }
  if (total - exact > MOST_FAILURES_SHOWN) console.log(`and ${total - exact - MOST_FAILURES_SHOWN} more that differ`);
  console.log(`exact ${exact}/${total}`);
  if (exact < total) process.exitCode = 1;
}

export const replay: Command = new Command("replay")
  .description("replay what was recorded from the cartridge, and show the first field that differs in each")
  .argument("<file...>", "one battle a line, as .jsonl or .jsonl.gz; with --rom, recordings of Crystal's world")
  .option("--rom <file>", "your English Crystal ROM")
  .option("--saves <folder>", "the saves that the world's cases begin from")
  .action(replayFiles);
