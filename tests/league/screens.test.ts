// The solo game as a player meets it, on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { autoBattle } from "../../harness/playthrough.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { listBackups } from "../../host/ts/save/index.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { playOn } from "./screens.ts";

const bagOf = (amounts) => Object.entries(amounts).map(([name, amount]) => [itemId(name), amount]);
const MEW = { species: "mew", level: 60, moves: ["psychic"] };
/** One knock-out takes it past Leer at level 15 to its evolution at 16. */
const CHARMANDER = { species: "charmander", level: 14, exp: 2534, stats: [200, 200, 200, 200, 200] };

const play = (panel, save) => playOn(panel, new MemoryCard(save && { "game.sav": buildSave(save) }));

for (const [name, panel] of PANELS) {
  test(`${name}: with no save, a starter plays at once and is kept`, async () => {
    const { card, player, choose, stored } = await play(panel);
    await choose("Squirtle", "Yes", "OK", "Explore", "Route 1");
    await player.choose("Look around");
    assert.ok((await autoBattle(player)).won);
    const { party, bag } = stored("tallgrass/starter.party");
    assert.deepEqual([party[0].speciesName, bag], ["Squirtle", bagOf({ "Poké Ball": 5, Potion: 5 })]);
    assert.ok(party[0].exp > 135);
    assert.ok(await (await startGame(panel, card)).player.sees("Ladder"));
  });

  test(`${name}: healing is offered before a gym, but not inside the Elite Four`, async () => {
    const { player, choose, sees } = await play(panel, { badges: 0xff, party: [{ ...MEW, level: 100, hp: 250 }] });
    await choose("Ladder", /Elite Four/);
    await sees("Heal the party first?");
    await choose("Yes");
    await player.choose("Fight Lorelei");
    await autoBattle(player);
    await player.press(Key.Back);
    await choose(/Pewter/);
    await sees("Healing ends your run");
    await choose("No");
    await player.press(Key.Back);
    await choose(/Elite Four/);
    await sees("Fight Bruno");
  });

  test(`${name}: a shut gym says why, and the ladder can follow the party's level`, async () => {
    const { choose, sees } = await play(panel, { party: [MEW] });
    await choose("Ladder", /Cerulean/);
    await sees("takes the badge before it");
    await choose("OK", "Levels");
    await sees(/Scaled.*Pewter Gym.* L61/);
  });

  test(`${name}: the player picks a move to forget, and Back stops an evolution`, async () => {
    const party = [{ ...CHARMANDER, moves: ["cut", "ember", "growl", "scratch"] }];
    const { board, player, choose, sees, stored } = await play(panel, { party });
    await choose("Explore", "Route 1", "Look around", "Auto");
    await sees(/Leer.*Forget which one\?/);
    await choose("Cut");
    await sees("cannot be forgotten");
    await player.choose("OK", "Growl", "Yes");
    await player.waitFor("Back stops it");
    await player.press(Key.Back, Key.Confirm);
    await board.settle();
    await sees(/Victory!.*L16.*learns Leer/);
    const { speciesName, moveNames } = stored().party[0];
    assert.deepEqual([speciesName, moveNames], ["Charmander", ["Cut", "Ember", "Leer", "Scratch"]]);
  });

  test(`${name}: a ball shows its chance and its number, and the catch is listed`, async () => {
    const party = [{ species: "snorlax", level: 60 }];
    const { player, choose, sees, stored } = await play(panel, { party, bag: bagOf({ Potion: 1, "Poké Ball": 30 }) });
    await choose("Explore", "Route 1", "Look around");
    let throws = 0;
    while (!(await player.sees("Caught!"))) {
      await choose("Bag");
      await sees(new RegExp(`Throw ${++throws}.*Poké Ball [34]\\d% ×${31 - throws}`));
      await choose("Poké Ball");
    }
    await sees(/joins you.*owned/);
    assert.deepEqual([stored().party.length, stored().bag[1][1]], [2, 30 - throws]);
  });

  test(`${name}: auto-battle knows the end of a battle that nobody has won`, async () => {
    const { player, choose } = await play(panel, { party: [{ species: "abra", level: 50, moves: ["teleport"] }] });
    await choose("Explore", "Route 1", "Look around");
    assert.equal((await autoBattle(player)).won, false);
  });

  test(`${name}: an ether is given to one move in a battle, and a stone outside one`, async () => {
    const party = [{ species: "vulpix", level: 50, moves: ["ember", "roar"], pp: [25, 0] }];
    const { player, choose, sees, stored } = await play(panel, { party, bag: bagOf({ Ether: 1, "Fire Stone": 1 }) });
    await choose("Explore", "Route 1", "No", "Look around", "Bag", "Ether", "VULPIX", "Ember");
    await sees(/OK/);
    await choose("OK", "Roar", "Fight", "Roar");
    await sees("No winner");
    assert.equal((await autoBattle(player)).won, false);
    await choose("Bag", "Fire Stone", "VULPIX");
    await sees("It is now Ninetales!");
    await choose("OK");
    assert.deepEqual([stored().party[0].speciesName, stored().bag], ["Ninetales", []]);
    assert.ok(!(await player.sees("Stone")));
  });

  test(`${name}: a commit that fails is explained, and works when tried again`, async () => {
    const { card, choose, sees, stored } = await play(panel, { party: [MEW], money: 0 });
    card.write = () => FileError.NoCard;
    await choose("Ladder", /Pewter/, "Fight", "Auto");
    await sees("no card");
    assert.equal(stored().money, 0);
    delete card.write;
    await choose("Try again");
    await sees("Victory!");
    assert.equal(stored().money, 220);
  });

  test(`${name}: the shop buys and sells by the amount`, async () => {
    const { player, choose, stored } = await play(panel, { money: 2500, bag: bagOf({ Nugget: 1 }) });
    await choose("Shop", "Buy", "Poké Ball");
    await player.press(Key.Right, Key.Right, Key.Down);
    await choose("Buy 11 for ₽2200");
    await player.press(Key.Back);
    await choose("Sell", "Nugget", "Sell 1 for ₽5000");
    assert.deepEqual([stored().money, stored().bag], [5300, bagOf({ "Poké Ball": 11 })]);
  });

  test(`${name}: members trade places with a box, but not the last holder of an HM move`, async () => {
    const party = [{ species: "lapras", moves: ["surf"] }, MEW];
    const { choose, sees, stored } = await play(panel, { party, boxes: { 1: [{ species: "ditto" }] } });
    await choose("Boxes", "Box", "DITTO", "Swap", "LAPRAS");
    await sees("HM move");
    await choose("OK", "MEW");
    const names = (creatures) => creatures.map(({ speciesName }) => speciesName);
    assert.deepEqual([names(stored().party), names(stored().boxes[1])], [["Lapras", "Ditto"], ["Mew"]]);
    await choose("MEW", "Take along", "Put one in", "DITTO");
    assert.deepEqual([names(stored().party), names(stored().boxes[1])], [["Lapras", "Mew"], ["Ditto"]]);
  });

  test(`${name}: records count wins and losses, and a replay tells the battle again`, async () => {
    const { board, player, choose, sees } = await play(panel, { party: [CHARMANDER] });
    await choose("Ladder", "Mirror", "Forfeit", "Yes");
    await sees("Nothing is lost");
    await choose("Continue");
    await player.press(Key.Back);
    await choose("Explore", "Route 1");
    await player.choose("Look around");
    await autoBattle(player);
    await player.press(Key.Back, Key.Back);
    await choose("Records");
    await sees(/Wins 1 Losses 1/);
    await choose("Replays");
    await sees(/Wild \w+ won Mirror match lost/);
    await player.choose("Wild");
    await player.waitFor("reaches level 16!");
    await player.waitFor("End of the replay.");
    await board.settle();
    await sees("Replays");
  });
}

test("a win that changed only progress can still be saved after a failed commit", async () => {
  const party = [{ ...MEW, level: 100, statExp: Array(5).fill(65535) }];
  const { card, player, choose } = await play(PANELS[0][1], { party, money: 999_999 });
  card.write = () => FileError.NoCard;
  await choose("Ladder", /Pewter/, "Fight", "Auto", "Play on unsaved", "Continue");
  await player.press(Key.Back, Key.Back);
  delete card.write;
  await choose("Save file", "Save now");
  assert.deepEqual(listBackups(card, "game.sav"), []);
  const restarted = (await startGame(PANELS[0][1], card)).player;
  await restarted.choose("Records");
  assert.match(await restarted.prose(), /Wins 1/);
});

test("a clever trainer plays the same whether or not it had time to think while the player chose", async () => {
  const screenAfter = async (isHurried) => {
    const party = [{ species: "rattata", level: 30, stats: [300, 50, 90, 50, 90], moves: ["tailwhip"] }];
    const { board, player, choose, sees } = await play(PANELS[0][1], { party });
    await choose("Settings", "Opponents");
    await player.press(Key.Back);
    await choose("Ladder", "Levels", /Pewter/);
    await player.choose("Fight");
    for (let turn = 0; turn < 2; turn++) {
      while (!(await player.sees("Your move"))) await board.wait(1);
      if (!isHurried) await board.settle();
      await player.choose("Fight", "Tail Whip");
      await sees(isHurried ? "thinking" : "uses");
    }
    await board.settle();
    return player.text();
  };
  assert.equal(await screenAfter(true), await screenAfter(false));
});
