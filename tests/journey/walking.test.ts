import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { boardWithJourney, continueWalking } from "../../harness/journey.ts";
import { RELEASED_KEY } from "../../host/ts/generated/platform.ts";
import { COLOUR_PANEL, Feature, Key } from "../../host/ts/handheld.ts";
import { middleOf, ON_THE_ROAD, rom } from "./valley.ts";

async function walker(features = 0) {
  const panel = { ...COLOUR_PANEL, features: COLOUR_PANEL.features | features };
  const board = boardWithJourney(rom, ON_THE_ROAD, { module: "journey/tallgrass", panel, radio: false });
  const player = await continueWalking(board);
  const where = () => middleOf(board.handheld.screen.tiles);
  /** Keys, and between them milliseconds in brackets. Returns where the player is at the end. */
  async function play(...steps) {
    for (const step of steps) await (Array.isArray(step) ? board.wait(step[0]) : board.press(step));
    return where();
  }
  return { board, player, play, where };
}

describe("walking on a board that tells only of presses", () => {
  it("takes one step for a press, through a turn if need be", async () => {
    const { play } = await walker();
    assert.deepEqual(await play("d", [1000]), [7, 8]);
    assert.deepEqual(await play(Key.Up, [1000]), [7, 7]);
    assert.deepEqual(await play("a", "s", [1500]), [6, 8]);
  });

  it("walks without a stop while the ball rolls, and rests within two steps of its end", async () => {
    const { play } = await walker();
    const places = [];
    for (let roll = 0; roll < 12; roll++) places.push((await play(Key.Right, [100]))[0]);
    assert.ok(
      places.slice(1).every((x, index) => x - places[index] === 6 / 16),
      `${places}`,
    );
    assert.ok((await play([2000]))[0] <= Math.ceil(places.at(-1)) + 2);
  });

  it("walks on after Space or a capital, steers meanwhile, and stops at a wall, at Space or at the opposite way", async () => {
    const { play, board } = await walker();
    assert.deepEqual(await play("A", [3000]), [1, 8]);
    assert.deepEqual(await play("d", [600]), [2, 8]);
    assert.deepEqual(await play(" ", [700], " ", [2000]), [5, 8]);
    assert.deepEqual(await play(" ", [700], "s", [1200], "w", [2000]), [8, 13]);
    assert.equal((await board.text()).trim(), "");
  });

  it("turns on the spot with Q", async () => {
    const { play } = await walker();
    assert.deepEqual(await play("q", [500], "q", [500]), [6, 8]);
    assert.deepEqual(await play(" ", [100], " ", [1000]), [5, 8]);
  });

  it("names the place on crossing into it, and walks on", async () => {
    const { play, player } = await walker();
    await play("D", [4400]);
    assert.equal(await player.prose(), "LONG MEADOW");
    assert.deepEqual(await play([6000]), [23, 6]);
  });

  it("keeps its pace when frames come late", async () => {
    const { board, play, where } = await walker();
    await play("D", [100]);
    const [from] = where();
    for (let frame = 0; frame < 16; frame++) {
      board.now += 50;
      board.handheld.tick();
    }
    assert.equal(where()[0] - from, 3);
  });

  it("lets a device sleep after a minute without a key, and goes on at the next", async () => {
    const { board, play } = await walker(Feature.Dimmer);
    await play([50_000]);
    assert.ok(board.delay < 40);
    await play([10_000]);
    assert.ok(board.delay > 5000);
    assert.deepEqual(await play("d", [400]), [7, 8]);
  });
});

describe("walking on a board that tells of releases", () => {
  it("goes on while a key is held, by the last of two, and only turns for a tap", async () => {
    const { play } = await walker(Feature.Releases);
    const up = (key) => (key.charCodeAt?.(0) ?? key) | RELEASED_KEY;
    // Two steps right, whatever repeats, three down, and one right again.
    await play(Key.Right, [300], Key.Right, [100], Key.Down, [800], up(Key.Down), [270], up(Key.Right));
    assert.deepEqual(await play([1000]), [9, 11]);
    assert.deepEqual(await play("a", up("A"), [1000]), [9, 11]);
    assert.deepEqual(await play("a", up("a"), [1000]), [8, 11]);
  });
});
