import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { parseRecording } from "../../host/ts/replay/recording.ts";
import { replayBattle } from "../../host/ts/replay/replay.ts";
import { GEN2_SAMPLE_BATTLES, needsShared, SAMPLE_BATTLES, SAMPLE_VECTORS, sampleJson } from "../support/files.ts";
import { coverageOf } from "./coverage.ts";
import { ownVectors } from "./vectors.ts";

const [lines, gen2Lines] = [SAMPLE_BATTLES, GEN2_SAMPLE_BATTLES].map((path) =>
  String(gunzipSync(readFileSync(path)))
    .trimEnd()
    .split("\n"),
);

test("every battle of both samples replays exactly", () => {
  const errors = [...lines, ...gen2Lines].map(parseRecording).flatMap((battle) => {
    const difference = replayBattle(battle);
    return difference ? `${battle.id}: ${difference}` : [];
  });
  assert.deepEqual(errors, []);
});

test("Generation 2's sample has every move, effect and held item, and takes less than a megabyte", () => {
  const moves = sampleJson("crystal/tables/moves.json");
  const covered = new Set(gen2Lines.flatMap((line) => [...coverageOf(JSON.parse(line), moves).basics]));
  const wanted = moves.flatMap(({ id, effect }) => [`move ${id}`, `effect ${effect}`]);
  assert.deepEqual([moves.length, wanted.filter((feature) => !covered.has(feature))], [251, []]);
  const held = new Set([...covered].map((feature) => Number(feature.match(/^item (\d+)/)?.[1])));
  const acting = sampleJson("crystal/tables/items.json").filter(({ held_effect }) => held_effect !== "none");
  assert.deepEqual(
    acting.filter(({ id }) => !held.has(id)),
    [],
  );
  assert.ok(statSync(GEN2_SAMPLE_BATTLES).size < 1e6);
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
