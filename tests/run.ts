// Runs the as-pect units and every *.test.ts below this folder, or only the files that are named, and adds up the results.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";
import { stripVTControlCharacters } from "node:util";
import { bundle, inSource } from "./bundle.ts";
import { hasShared } from "./support/files.ts";
import { tally } from "./support/tally.ts";

/** These start first, so that no core is idle while the last of them ends. */
const LONGEST = [
  "package/install",
  "web/browser",
  "host/budgets",
  "referee/page",
  "battle/recordings",
  "web/",
  "wio-l1/",
];

const totals = { passed: 0, failed: 0, skipped: 0 };

async function runUnits() {
  let report = "";
  for (const GENERATION of ["1", "2"]) {
    const [error, output, complaints] = await new Promise((resolve) => {
      const options = { env: { ...process.env, GENERATION }, maxBuffer: Number.POSITIVE_INFINITY };
      execFile("npm", ["run", "--silent", "units"], options, (...result) => resolve(result));
    });
    report += output + complaints;
    const [, unitsPassed = 0, unitsRun = 0] = stripVTControlCharacters(output).match(/\[Tests\]: (\d+) \/ (\d+)/) ?? [];
    totals.passed += Number(unitsPassed);
    totals.failed += Math.max(unitsRun - unitsPassed, error || Number(unitsRun) === 0 ? 1 : 0);
  }
  return report;
}

function everyFile() {
  const files = readdirSync("tests", { recursive: true }).filter((file) => file.endsWith(".test.ts"));
  files.sort();
  const longest = LONGEST.flatMap((start) => files.filter((file) => file.startsWith(start)));
  return [...new Set([...longest, ...files])].map((file) => `tests/${file}`);
}

const named = process.argv.slice(2).map((file) => relative(".", file));
const units = named.length ? "" : runUnits();
const files = await bundle(named.length ? named : everyFile());

// The tests' processes would otherwise inherit tsx.
process.execArgv = [];
// One more than the cores, since many tests wait for a browser, a server or a timer.
const tests = run({ files, concurrency: availableParallelism() + 1 });
tally(tests, totals, hasShared);
for await (const text of tests.compose(new spec())) process.stdout.write(inSource(String(text)));
process.stdout.write(await units);

console.log(`${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ""}`);
process.exitCode = totals.failed ? 1 : 0;
