import assert from "node:assert/strict";
import { it } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { COLOUR_PANEL, Key } from "../../host/ts/handheld.ts";
import { seeded } from "../support/random.ts";
import { midGame } from "./cards.ts";
import { setUpBattle, startGame, startSample } from "./support.ts";

const { Up, Down, Left, Right, Confirm, Back } = Key;
const LETTERS = { [Up]: "wW", [Left]: "aA", [Down]: "sS", [Right]: "dD" };
const start = () => startGame(COLOUR_PANEL, new MemoryCard({ "red.sav": midGame() }));

it("W, A, S and D do what the directions do, in either case, wherever no text is typed", async () => {
  const screens = new Set();
  for (const [seed, way] of [[], ["Ladder"], ["Explore"], ["Party"], ["Shop"], ["Boxes"], ["Bag"]].entries()) {
    const [random, rolled, typed] = [seeded(seed), await start(), await start()];
    for (const { player } of [rolled, typed]) await player.choose(...way);
    for (let presses = 0; presses < 300; presses++) {
      const key = random.pick([Up, Down, Left, Right, Confirm, Confirm, Back]);
      const takesText = await typed.player.sees(/Type, or pick letters|Press every key/);
      await rolled.player.press(key);
      await typed.player.press(takesText || !LETTERS[key] ? key : random.pick([...LETTERS[key]]));
      for (const { board } of [rolled, typed]) await board.wait(500);
      assert.deepEqual(typed.board.handheld.screen, rolled.board.handheld.screen, await rolled.player.text());
      screens.add((await rolled.player.prose()).match(/^\S*/)[0]);
    }
  }
  assert.ok(screens.size > 15, [...screens].join());
});

it("they are letters where text is typed, and in the test of the keys", async () => {
  const sample = startSample(COLOUR_PANEL).player;
  await sample.press(Confirm, ..."WasD", Confirm);
  assert.ok(await sample.sees("WasD ▶"));
  const { player } = await start();
  await player.choose("Settings", "Self-test", "Keys");
  await player.type("wasd");
  assert.ok(await player.sees("Typed: wasd"));
});

it("only U starts and stops auto-battle, at the menu and during a turn", async () => {
  const setUp = () => setUpBattle(COLOUR_PANEL, [["pikachu", 30, "growl"]], [["chansey", 50, "splash"]]);
  for (const isMidTurn of [false, true]) {
    const starters = [];
    for (const letter of "abcdefghijklmnopqrstuvwxyzAU") {
      const { player, board, engine } = await setUp();
      if (isMidTurn) await player.choose("Fight", "Growl");
      await player.press(letter);
      await board.wait(20_000);
      if (engine.state().turn === Number(isMidTurn)) continue;
      starters.push(letter);
      await player.press(letter);
      await board.settle();
      assert.match(await player.highlighted(), /^Fight/);
    }
    assert.deepEqual(starters, ["u", "U"]);
  }
});

it("a gym's editor finds a name that begins with a letter that moves", async () => {
  const { player } = await start();
  await player.choose("Who's near", "My gym", "Make a gym", "Edit ladder", "Trainer 1", "Add a member", "Species");
  await player.press(..." snor", Confirm);
  assert.match(await player.highlighted(), /^Snorlax/);
  await player.press(Confirm, Down, Down, Confirm, ..." Double-E", Confirm);
  assert.match(await player.highlighted(), /^Double-Edge/);
});
