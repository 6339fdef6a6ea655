import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { newEngine } from "../../host/ts/library/setup.ts";
import { parseRecording } from "../../host/ts/replay/recording.ts";
import { replayBattle } from "../../host/ts/replay/replay.ts";
import { needsShared, SAMPLE_BATTLES, SAMPLE_VECTORS, sampleJson } from "../support/files.ts";
import { coverageOf } from "./coverage.ts";
import { ownVectors } from "./vectors.ts";

const lines = String(gunzipSync(readFileSync(SAMPLE_BATTLES)))
  .trimEnd()
  .split("\n");

test("every battle of the sample replays exactly", () => {
  const engine = newEngine();
  const errors = lines.map(parseRecording).flatMap((battle) => {
    const difference = replayBattle(battle, engine);
    return difference ? `${battle.id}: ${difference}` : [];
  });
  assert.deepEqual(errors, []);
});

test("the sample has every move and effect, every theme, and every kind of ending and of roll", () => {
  const moves = sampleJson("cartridge/moves.json");
  const covered = new Set(lines.flatMap((line) => [...coverageOf(JSON.parse(line), moves).basics]));
  const wanted = moves.flatMap(({ id, effect }) => [`move ${id}`, `effect ${effect}`]);
  assert.deepEqual([moves.length, wanted.filter((feature) => !covered.has(feature))], [165, []]);
  const count = (start) => [...covered].filter((feature) => feature.startsWith(start)).length;
  assert.deepEqual(["theme interactions", "end ", "roll "].map(count), [46, 13, 18]);
});

test("the samples take little more than a megabyte", () => {
  assert.ok(statSync(SAMPLE_BATTLES).size + statSync(SAMPLE_VECTORS).size < 1.2e6);
});

test("the vectors and tables are those of ../shared", needsShared, () => {
  for (const [path, whole] of Object.entries(ownVectors())) assert.deepEqual(sampleJson(path), whole, path);
});
