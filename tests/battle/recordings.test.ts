import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { tallgrass } from "../support/cli.ts";
import { needsShared, sharedPath } from "../support/files.ts";
import { scratchFolder } from "../support/scratch.ts";

test("every battle recorded from either generation's cartridge in ../shared replays exactly", needsShared, () => {
  const files = ["cartridge/battles", "crystal/battles"].flatMap((folder) =>
    readdirSync(sharedPath(folder)).map((name) => sharedPath(`${folder}/${name}`)),
  );
  const { status, stdout } = tallgrass(["replay", ...files]);
  assert.match(stdout, /^exact (\d{5,})\/\1\n$/);
  assert.equal(status, 0);
});

/** One turn worked out on paper: Mew's Seismic Toss fells a Mew with 100 HP. */
function recording() {
  const stats = { attack: 200, defense: 200, speed: 200, special: 200 };
  const pp = (left) => ({ pp: [left, 0, 0, 0], pp_ups: [0, 0, 0, 0] });
  const health = (hp, left) => ({ hp, status: "none", ...pp(left) });
  const moves = [69, 0, 0, 0];
  const member = { species: 151, level: 100, stats: { hp: 100, ...stats }, moves, ...health(100, 20) };
  const stages = { attack: 0, defense: 0, speed: 0, special: 0, accuracy: 0, evasion: 0 };
  const active = { species: 151, level: 100, types: ["psychic", "psychic"], stats, unmodified_stats: stats, stages };
  const fresh = { ...active, moves, ...pp(20), last_used_move: 0, volatiles: {} };
  const side = (party, onField) => ({ party: [party], active_slot: 0, active: onField });
  const step = {
    kind: "turn",
    legal: [["move:0"], ["move:0"]],
    choices: ["move:0", "move:0"],
    random: [127, 254],
    text: [["UsedMoveText", 0, 69]],
    state: { sides: [side(health(100, 19), null), side(health(0, 20), null)], last_damage: 0 },
  };
  const start = { sides: [side(health(100, 20), fresh), side(health(100, 20), fresh)], last_damage: 0 };
  return { id: "paper", parties: [[member], [member]], start, steps: [step], result: "side0_wins" };
}

const folder = scratchFolder();
function replay(name, content) {
  writeFileSync(join(folder, name), content);
  return tallgrass(["replay", name], { cwd: folder });
}

test("replay reads plain and compressed files, with a BOM, CRLF and blank lines", () => {
  const text = `\ufeff${JSON.stringify(recording())}\r\n\r\n`;
  assert.equal(replay("plain.jsonl", text).stdout, "exact 1/1\n");
  assert.equal(replay("PACKED.JSONL.GZ", gzipSync(text)).stdout, "exact 1/1\n");
});

test("replay names the first field that differs, and fails", () => {
  const alterations = [
    [(step) => Object.assign(step.state.sides[1].party[0], { hp: 7 }), "state.sides.1.party.0.hp: recorded 7, ours 0"],
    [(step) => step.random.push(1), "random.length: recorded 3, ours 2"],
    [(step) => step.text.pop(), "text.0: recorded nothing"],
    [(step) => step.legal[0].push("move:1"), "legal.0.1"],
    [(step) => delete step.state.last_damage, "state.last_damage: recorded nothing, ours 0"],
    [(step) => step.choices.fill("switch:3"), "refused"],
  ];
  const lines = alterations.map(([alter]) => {
    const battle = recording();
    alter(battle.steps[0]);
    return JSON.stringify(battle);
  });
  const { status, stdout } = replay("altered.jsonl", [...lines, '{"id":1}', JSON.stringify(recording())].join("\n"));
  const printed = stdout.trimEnd().split("\n");
  for (const [index, [, expected]] of alterations.entries()) assert.ok(printed[index].includes(`step 0, ${expected}`));
  assert.match(printed[6], /^altered.jsonl:7: not a recorded battle: id/);
  assert.equal(printed[7], "exact 1/8");
  assert.equal(status, 1);
});

test("replay does not call an empty file exact", () => {
  const { status, stderr } = replay("empty.jsonl", "\n");
  assert.match(stderr, /holds no battle/);
  assert.equal(status, 1);
});
