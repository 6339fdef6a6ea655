import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Command } from "commander";
import { readCrystal, type Verdict, WorldReplay } from "../journey/world-replay.ts";
import { parseRecording } from "../replay/recording.ts";
import { replayBattle } from "../replay/replay.ts";
import { printable } from "./terminal-text.ts";

const LARGEST_FILE_BYTES: number = 500 * 2 ** 20;

function readLines(file: string): string[] {
  const stored = readFileSync(file);
  try {
    const bytes = /\.gz$/i.test(file) ? gunzipSync(stored, { maxOutputLength: LARGEST_FILE_BYTES }) : stored;
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).split(/\r\n?|\n/);
  } catch (error) {
    throw new Error(`${file} is not UTF-8 text, plain or as .gz: ${(error as Error).message}`);
  }
}

/** Why the battle on a line is not exact, if it is not. */
function failureOf(line: string): string | undefined {
  try {
    const recording = parseRecording(line);
    const difference = replayBattle(recording);
    return difference && `${recording.id}: ${difference}`;
  } catch (error) {
    return `not a recorded battle: ${(error as Error).message}`;
  }
}

function* battleVerdicts(lines: string[]): Generator<Verdict> {
  for (const [index, line] of lines.entries()) if (line.trim()) yield { line: index + 1, failure: failureOf(line) };
}

function replayFiles(files: string[], { rom, saves }: { rom?: string; saves?: string }): void {
  if (saves !== undefined && rom === undefined) throw new Error("--saves needs --rom");
  const world = rom === undefined ? undefined : new WorldReplay(readCrystal(rom), saves);
  let exact = 0;
  let total = 0;
  for (const file of files) {
    const lines = readLines(file);
    if (!lines.some((line) => line.trim())) throw new Error(`${file} holds no ${world ? "case" : "battle"}`);
    for (const { line, failure } of world?.verdicts(lines) ?? battleVerdicts(lines)) {
      if (failure) console.log(printable(`${file}:${line}: ${failure}`));
      else exact++;
      total++;
    }
  }
  console.log(`exact ${exact}/${total}`);
  if (exact < total) process.exitCode = 1;
}

export const replay: Command = new Command("replay")
  .description("replay what was recorded from the cartridge, and show the first field that differs in each")
  .argument("<file...>", "one battle a line, as .jsonl or .jsonl.gz; with --rom, recordings of Crystal's world")
  .option("--rom <file>", "your English Crystal ROM")
  .option("--saves <folder>", "the saves that the world's cases begin from")
  .action(replayFiles);
