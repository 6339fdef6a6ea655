import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player } from "../../harness/player.ts";
import { autoBattle, playThrough, reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { COLOUR_PANEL, Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { listBackups, readSave } from "../../host/ts/save/index.ts";
import { assertOnlyChanged, span } from "../save/fixtures.ts";
import { assertSoundlyWritten } from "../save/gen2-fixtures.ts";
import { needsShared, rootPath, sharedJson, sharedPath } from "../support/files.ts";
import { buildGen2Save, LAYOUTS } from "../support/gen2-saves.ts";
import { afterMonsterMesh, buildSave, layoutOf } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { GIANT } from "./gen2.ts";

const DEX_BYTES = 19;
const SEEDS = process.env.SOAK ? 200 : 1;

const sharedSave = (name) => readFileSync(sharedPath(`saves/${name}`));

/** The offsets that one member's gains account for. */
function earnedBy(slot, before, after, layout) {
  const record = layout.party + 8 + 44 * slot;
  const offsets = span(record + 0x0e, 13);
  if (after.level > before.level) offsets.push(...span(record + 1, 2), ...span(record + 0x21, 11));
  for (const [index, move] of before.moves.entries()) {
    if (move === 0 && after.level > before.level) offsets.push(record + 8 + index, record + 0x1d + index);
  }
  if (after.dex === before.dex) return offsets;
  const nickname = layout.party + 8 + 44 * 6 + (6 + slot) * layout.nameBytes;
  const species = [layout.party + 1 + slot, record, record + 5, record + 6];
  return [...offsets, ...species, ...span(nickname, layout.nameBytes), ...span(layout.owned, 2 * DEX_BYTES)];
}

/** Checks a file against the one that it was before some battles, and returns both as read. */
function assertOnlyEarned(original, played, { metWild = false } = {}) {
  const [before, after] = [original, played].map((bytes) => readSave(bytes).save);
  const layout = layoutOf(before.language);
  const earned = [...span(layout.money, 3), ...(metWild ? span(layout.seen, DEX_BYTES) : [])];
  for (const [slot, was] of before.party.entries()) {
    const is = after.party[slot];
    assert.ok(is.level >= was.level && is.exp >= was.exp && is.hp >= was.hp && is.hp <= Math.max(is.stats.hp, was.hp));
    earned.push(...earnedBy(slot, was, is, layout));
    if (before.friendship !== null && was.speciesName === "Pikachu" && is.level > was.level)
      earned.push(layout.friendship);
  }
  assert.ok(after.money >= before.money);
  assertOnlyChanged(original, played, earned, layout);
  return { before, after };
}

/** For Generation 2: both copies are sound, nobody has lost anything, and eggs and items are as they were. */
function assertOnlyEarnedInJohto(original, played) {
  const [before, after] = [original, played].map((bytes) => readSave(bytes).save);
  assertSoundlyWritten(Uint8Array.from(original), Uint8Array.from(played), LAYOUTS[before.layout]);
  for (const [slot, was] of before.party.entries()) {
    const is = after.party[slot];
    assert.ok(["level", "exp", "happiness"].every((field) => is[field] >= was[field]));
    assert.deepEqual(was.egg ? is : is.item, was.egg ? was : was.item);
  }
  assert.ok(after.money >= before.money);
  return { before, after };
}

/** `make playthrough`, less the build. */
function playOnDesktop(save, ...options) {
  const card = scratchFolder();
  writeFileSync(join(card, "game.sav"), save);
  const command = ["--import=tsx", rootPath("tools/playthrough.ts"), card, ...options];
  const lines = execFileSync(process.execPath, command, { encoding: "utf8" }).trimEnd().split("\n");
  const check = readSave(save).save.generation === 2 ? assertOnlyEarnedInJohto : assertOnlyEarned;
  return { lines, ...check(save, readFileSync(join(card, "game.sav"))) };
}

const boardWith = (save, options) => new V8Driver({ card: new MemoryCard({ "game.sav": save }), ...options });
const backupsOn = (card) => listBackups(card, "game.sav").map((path) => Buffer.from(card.files.get(path)));
const gainedLevel = ({ before, after }) => after.party.some(({ level }, slot) => level > before.party[slot].level);

test("a save that MonsterMesh has written wins two gyms under wasm3, on the small panel", () => {
  const save = afterMonsterMesh(
    buildSave({ party: [{ species: "ivysaur", level: 28, moves: ["razorleaf", "bodyslam"] }] }),
  );
  const { lines, after } = playOnDesktop(save, "--gyms=2", "--monochrome");
  assert.match(lines[1], /^Pewter Gym, Brock: won; ★ Boulder Badge; Prize: ₽1386; IVYSAUR/);
  assert.deepEqual([lines.length, lines.at(-1)], [6, "Stopped after 5 wins."]);
  assert.deepEqual([after.party[0].speciesName, after.money], ["Venusaur", 3000 + 220 + 1386 + 380 + 80 + 2079]);
});

test("a Japanese save and an edited one play, and are backed up first", async () => {
  const surfer = { species: "wartortle", level: 30, moves: ["surf"] };
  const edited = { ...surfer, hp: 5000, status: 0xd8, moves: [0, "surf"], pp: [9, 63], stats: [90, 1200, 50, 50, 90] };
  for (const save of [
    buildSave({ language: "Japanese", yellow: true, party: [surfer] }),
    buildSave({ party: [edited] }),
  ]) {
    const board = boardWith(save);
    await playThrough(board, { gyms: 1 });
    const { before, after } = assertOnlyEarned(save, board.card.files.get("game.sav"));
    assert.ok(after.money > before.money);
    assert.deepEqual(backupsOn(board.card), [Buffer.from(save)]);
  }
});

test("a strong party goes from the first gym to the Champion", async () => {
  const moves = ["psychic", "thunderbolt", "icebeam", "surf"];
  const save = buildSave({ party: Array(3).fill({ species: "mewtwo", level: 100, moves, ppUps: [3, 3, 3, 3] }) });
  const board = boardWith(save);
  const { ending, battles } = await playThrough(board);
  assert.deepEqual([ending, battles.length, battles.at(-1).trainer], ["champion", 54, "Champion"]);
  assertOnlyEarned(save, board.card.files.get("game.sav"));
});

test("red-en-level-100.sav goes from the first gym to the Champion under wasm3", needsShared, () => {
  const { lines } = playOnDesktop(sharedSave("red-en-level-100.sav"));
  assert.match(lines[0], /^Pewter Gym/);
  assert.match(lines.at(-2), /^Elite Four, Champion: won/);
  assert.equal(lines.at(-1), "The league is won after 54 wins.");
});

test("blue-en-mid.sav gets through four gyms and a level-up under wasm3", needsShared, () => {
  const played = playOnDesktop(sharedSave("blue-en-mid.sav"), "--gyms=4");
  assert.equal(played.lines.at(-1), "Stopped after 17 wins.");
  assert.ok(gainedLevel(played));
});

test("both do so with other seeds", needsShared, async () => {
  for (let seed = 2; seed < 2 + SEEDS; seed++) {
    for (const [name, gyms, expected] of [
      ["red-en-level-100.sav", undefined, "champion"],
      ["blue-en-mid.sav", 4, "stopped"],
    ]) {
      const board = boardWith(sharedSave(name), { seed, panel: seed % 2 ? COLOUR_PANEL : MONOCHROME_PANEL });
      assert.equal((await playThrough(board, { gyms })).ending, expected, `${name}, seed ${seed}`);
      assertOnlyEarned(sharedSave(name), board.card.files.get("game.sav"));
    }
  }
});

test("every accepted save wins a battle, and only what it earned is written back", needsShared, async () => {
  for (const { file } of sharedJson("saves/expected.json").filter(({ verdict }) => verdict === "accept")) {
    const board = boardWith(sharedSave(file));
    const player = new Player(board);
    await reachMainMenu(player);
    await player.choose("Explore", "Route 1");
    if (await player.sees("Heal the party first?")) await player.choose("Yes");
    await board.settle();
    await player.choose("Look around");
    assert.ok((await autoBattle(player)).won, file);
    await player.press(Key.Back, Key.Back);
    await playThrough(board, { gyms: 1 });
    const played = board.card.files.get("game.sav");
    assert.notDeepEqual(Buffer.from(played), sharedSave(file), file);
    assertOnlyEarned(sharedSave(file), played, { metWild: true });
    assert.deepEqual(backupsOn(board.card), [sharedSave(file)], file);
  }
});

test("a strong party of Generation 2 goes from Violet City to the Champion, and through Kanto to Red", async () => {
  const save = buildGen2Save({ crystal: true, party: [GIANT, { species: "togepi", egg: true }, GIANT] });
  const board = boardWith(save);
  const climbs = [await playThrough(board), await playThrough(board)];
  assert.deepEqual(
    climbs.map(({ ending, battles }) => [ending, battles.at(-1).trainer]),
    [
      ["champion", "Lance"],
      ["summit", "Red"],
    ],
  );
  assertOnlyEarnedInJohto(save, board.card.files.get("game.sav"));
  assert.deepEqual(backupsOn(board.card), [Buffer.from(save)]);
});

test("gold-en-complete.sav goes through Johto's eight gyms under wasm3", needsShared, () => {
  const { lines } = playOnDesktop(readFileSync(sharedPath("saves-2/gold-en-complete.sav")), "--gyms=8");
  assert.match(lines.at(-2), /^Blackthorn Gym, Clair: won; ★ Rising Badge/);
});

test("gold-en-mid.sav gets through four gyms and a level-up under wasm3", needsShared, () => {
  const played = playOnDesktop(readFileSync(sharedPath("saves-2/gold-en-mid.sav")), "--gyms=4");
  assert.match(played.lines.at(-1), /^Stopped/);
  assert.ok(gainedLevel(played));
});
