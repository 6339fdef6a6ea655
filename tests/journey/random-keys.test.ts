// Random keys cause no trap, no scene that cannot be left and no damaged save. JOURNEY_KEYS=1000000 is the full size.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { seeded } from "../../host/ts/seeded.ts";
import { sharedPath } from "../support/files.ts";
import { crystal, needsCrystal } from "./crystal.ts";
import { guardedBoard, JOURNEY_FILE, leaveHome, resume } from "./tale.ts";

const KEYS = Number(process.env.JOURNEY_KEYS ?? 7000);
const FIRST_SEED = Number(process.env.JOURNEY_SEED ?? 1);
const KEYS_PER_OUTING = Math.min(Math.ceil(KEYS / 7), 10_000);
const KEYS_BETWEEN_CHECKS = 500;
const MOST_KEYS_TO_LEAVE = 3000;
const { Up, Down, Left, Right, Confirm, Back } = Key;
const CHOICES = [Up, Down, Left, Right, ..."wasdWASD eqbu2", Confirm, Confirm, Confirm, Confirm, Confirm, Back, Back];

/** Goes back wherever that leads out, and otherwise on, until the start menu opens. */
async function leaveScene(player, pick) {
  for (let presses = 0; presses < MOST_KEYS_TO_LEAVE; presses++) {
    const screen = await player.text();
    if (/│. Main menu/.test(screen) && !screen.includes("Yes")) return;
    if (/Your move|Send in/.test(screen) && screen.includes("Auto")) await player.press("u");
    else if (!screen.includes("takes over")) await player.press(pick([Back, Back, Back, Confirm, Down]));
    await player.board.wait(screen.includes("takes over") ? 1500 : 150);
  }
  assert.fail(`This cannot be left:\n${await player.text()}`);
}

async function wander(files, seed, rom) {
  const { pick } = seeded(`keys ${seed}`);
  const { board, player } = await resume(files, seed, rom);
  for (let pressed = 1; pressed <= KEYS_PER_OUTING; pressed++) {
    const key = pick(CHOICES);
    // The main menu has random keys of its own.
    await player.press(key === Confirm && /▶ Main menu|cannot be saved/.test(await player.text()) ? Back : key);
    await board.wait(pick([0, 30, 120, 300]));
    if (pressed % KEYS_BETWEEN_CHECKS !== 0) continue;
    assert.ok(!isMainMenu(await player.text()));
    await leaveScene(player, pick);
    const { verdict, message } = readSave(board.card.files.get(JOURNEY_FILE));
    assert.ok(verdict === "accept" || /party is empty/.test(message), message);
  }
}

async function wanderFrom(cards, keys, rom) {
  for (let outing = 0; outing * KEYS_PER_OUTING < keys; outing++) {
    const seed = FIRST_SEED + outing;
    await wander(cards[seed % cards.length], seed, rom).catch((error) => {
      throw new Error(`With JOURNEY_SEED=${seed}`, { cause: error });
    });
  }
}

it("takes random keys on the test ROM", async () => {
  const board = guardedBoard({});
  await leaveHome(new Player(board));
  await wanderFrom([Object.fromEntries(board.card.files)], Math.min(KEYS, 100_000) / 2);
});

it("takes random keys from each of the seven saves of the real game", needsCrystal, async () => {
  const saves = readdirSync(sharedPath("world/saves")).map((name) => readFileSync(sharedPath(`world/saves/${name}`)));
  const cards = saves.map((save) => ({ [JOURNEY_FILE]: save }));
  await wanderFrom(cards, KEYS, crystal);
});
