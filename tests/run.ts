// Runs the as-pect units, then every *.test.ts below this folder, and adds up the results.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { finished } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";
import { stripVTControlCharacters } from "node:util";
import { hasShared } from "./support/files.ts";
import { tally } from "./support/tally.ts";

const totals = { passed: 0, failed: 0, skipped: 0 };

for (const GENERATION of ["1", "2"]) {
  const units = spawnSync("npm", ["run", "--silent", "units"], {
    env: { ...process.env, GENERATION },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.stdout.write(units.stdout);
  const [, unitsPassed = 0, unitsRun = 0] =
    stripVTControlCharacters(units.stdout).match(/\[Tests\]: (\d+) \/ (\d+)/) ?? [];
  totals.passed += Number(unitsPassed);
  totals.failed += Math.max(unitsRun - unitsPassed, units.status === 0 ? 0 : 1);
}

const files = readdirSync("tests", { recursive: true }).filter((file) => file.endsWith(".test.ts"));
const tests = run({ files: files.sort().map((file) => `tests/${file}`), concurrency: availableParallelism() });
tally(tests, totals, hasShared);
const report = tests.compose(new spec());
report.pipe(process.stdout);
await finished(report);

console.log(`${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ""}`);
process.exitCode = totals.failed ? 1 : 0;
