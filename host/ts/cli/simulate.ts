import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { SAVE_BYTES } from "../generated/trainer.ts";
import { DIFFICULTIES, tryTeam } from "../library/battle.ts";
import { CLAUSES } from "../library/clauses.ts";
import type { AnyMember } from "../library/either.ts";
import { type AnyOptions, LAST_SEED, setupOf } from "../library/setup.ts";
import { generationOfTeam, membersOf } from "../library/team.ts";
import type { Clause, Mind } from "../library/types.ts";
import { simulateBattles, type Tally } from "../simulate/simulate.ts";
import { readUpTo } from "../user-file.ts";
import { wholeNumber } from "./options.ts";
import { printable } from "./terminal-text.ts";

interface Options {
  generation?: number;
  battles: number;
  firstAi: Mind;
  secondAi: Mind;
  seed?: number;
  turnLimit: number;
  clauses?: Clause[];
  threads: number;
  json?: boolean;
}

const LARGEST_FILE: number = 1024 * 1024;
const BAR_WIDTH = 30;

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is neither a whole save nor UTF-8 text. Save a team's text as UTF-8.");
  }
}

/** A save's party is healed first, so that the rates do not depend on where its player last stopped. */
function healed({ hp, status, moves, ...member }: AnyMember): AnyMember {
  return { ...member, moves: moves.map((move) => (typeof move === "string" ? move : { ...move, pp: undefined })) };
}

function naming<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

function readTeam(path: string): string | Uint8Array {
  const bytes = readUpTo(path, LARGEST_FILE);
  if (bytes.length > LARGEST_FILE) throw new Error(`${path}: It is too large to be a team or a save.`);
  // No team's text is as long as a save.
  return bytes.length >= SAVE_BYTES ? bytes : naming(path, () => textOf(bytes));
}

function fielded(team: string | Uint8Array, generation: number): AnyMember[] {
  const members = membersOf(team, generation).map(healed);
  // Starting a battle raises whatever the engine would refuse, while the file's name is known.
  tryTeam(members, { generation });
  return members;
}

/** Unless it is given, the generation is that of the first file that tells. */
function readTeams(paths: string[], given?: number): Pick<AnyOptions, "teams" | "generation"> {
  const files = paths.map(readTeam);
  const told = (at: number): number | undefined => naming(paths[at], () => generationOfTeam(files[at]));
  const generation = given ?? told(0) ?? told(1) ?? 1;
  const team = (at: number): AnyMember[] => naming(paths[at], () => fielded(files[at], generation));
  return { generation, teams: [team(0), team(1)] };
}

function showProgress(done: number, battles: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / battles)).padEnd(BAR_WIDTH, "░");
  process.stderr.write(done < battles ? `\r${bar} ${done} of ${battles}` : "\r\x1b[K");
}

/** With Wilson's 95% interval, which holds near 0 and 100% too. */
function rate(count: number, battles: number): string {
  const z = 1.96;
  const spread = z * Math.sqrt((count * (battles - count)) / battles + z ** 2 / 4);
  const [low, high] = [-spread, spread].map((offset) => Math.abs(count + z ** 2 / 2 + offset) / (battles + z ** 2));
  const percent = (share: number): string => (100 * share).toFixed(1);
  return `${percent(count / battles).padStart(5)}%  (${percent(low)} to ${percent(high)})`;
}

function report(paths: string[], { battles, wins, draws, turns }: Tally, seed: number): string {
  const labels = [...paths.map(printable), "draws"];
  const width = Math.max(...labels.map(({ length }) => length));
  return [
    ...[...wins, draws].map((count, row) => `${labels[row].padEnd(width)}  ${rate(count, battles)}`),
    `${battles} battles of ${(turns / battles).toFixed(1)} turns on average, seed ${seed}; 95% intervals in brackets`,
  ].join("\n");
}

function difficultyOption(team: string): Option {
  return new Option(`--${team}-ai <mind>`, `who plays the ${team} team`).choices(DIFFICULTIES).default("picker");
}

export const simulate: Command = new Command("simulate")
  .description("play many battles between two teams and show their win rates")
  .argument("<first>", "a team as Showdown exports it, or a save")
  .argument("<second>", "the same")
  .option(
    "--generation <number>",
    "1 or 2; by default that of a save or of a text's heading, or else 1",
    wholeNumber(1, 2),
  )
  .option("-n, --battles <number>", "how many battles", wholeNumber(1, 1e9), 10_000)
  .addOption(difficultyOption("first"))
  .addOption(difficultyOption("second"))
  .option("--seed <number>", "repeat an earlier run", wholeNumber(0, LAST_SEED))
  .option("--turn-limit <number>", "decide on HP after so many turns", wholeNumber(1, 60_000), 1000)
  .addOption(new Option("--clauses <names...>", "the clauses to play by").choices(CLAUSES))
  .option("--threads <number>", "how many cores to use", wholeNumber(1, 1024), availableParallelism())
  .option("--json", "print the counts as JSON")
  .action(async (first: string, second: string, options: Options) => {
    const { battles, firstAi, secondAi, seed, turnLimit, clauses, threads, json } = options;
    const setup = setupOf({ ...readTeams([first, second], options.generation), seed, turnLimit, clauses });
    const pairing = { setup, difficulties: [firstAi, secondAi] };
    const tally = await simulateBattles(pairing, battles, threads, (sofar) => showProgress(sofar.battles, battles));
    console.log(json ? JSON.stringify({ ...tally, seed: setup.seed }) : report([first, second], tally, setup.seed));
  });
