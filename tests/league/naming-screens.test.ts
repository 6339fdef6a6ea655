// Names, boxes and releasing as a player meets them, in both generations and on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { inEdition } from "../../host/ts/built.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { unpack } from "../golden/archive.ts";
import { creatures } from "../save/fixtures.ts";
import { rootPath } from "../support/files.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { playOn } from "./screens.ts";

const { Up, Down, Right, Confirm, Back } = Key;
const GAMES = [
  { generation: 1, build: buildSave, starter: "Squirtle", file: "starter", bag: { bag: [[itemId("Master Ball"), 2]] } },
  {
    generation: 2,
    build: buildGen2Save,
    starter: "Totodile",
    file: "gen2-starter",
    bag: { balls: [["Master Ball", 2]] },
  },
];

for (const { generation, build, starter, file, bag } of GAMES) {
  async function start(panel, files) {
    const card = files instanceof MemoryCard ? files : new MemoryCard(files);
    const game = await playOn(panel, card, { generation, module: inEdition(generation, "guarded/tallgrass") });
    const enter = async (...keys) => {
      await game.player.press(...keys, Confirm);
      await game.board.settle();
    };
    const goHome = async () => {
      while (!isMainMenu(await game.player.text())) await game.player.press(Back);
    };
    return { ...game, enter, goHome };
  }
  const play = (panel, options) => start(panel, { "game.sav": build(options) });
  const starterPath = `tallgrass/${file}.party`;

  for (const [panelName, panel] of PANELS) {
    const name = `Generation ${generation}, ${panelName}`;

    test(`${name}: a newcomer takes a name by the six keys, and changes it later with badges and replays kept`, async () => {
      const { card, choose, enter, goHome, sees, stored } = await start(panel);
      await sees(/Your name +PLAYER/);
      await choose("Your name");
      await enter(Down, Confirm, Right, Confirm, Up);
      await choose(starter, "Yes", "OK", "Ladder", "Mirror", "Forfeit", "Yes", "Continue");
      const names = () => [stored(starterPath).trainerName.text, stored(starterPath).party[0].otName.text];
      assert.deepEqual(names(), ["AB", "AB"]);
      await goHome();
      await choose("Save file", "Your name");
      await enter(..."Sam@ 2long");
      assert.deepEqual(names(), ["Sam 2lo", "Sam 2lo"]);

      const again = await start(panel, card);
      await again.choose("Records");
      await again.sees(/Losses 1/);
      await again.choose("Replays");
      await again.sees("Mirror match");
    });

    test(`${name}: with a full party and box a ball is thrown, and the catch is named in the next box`, async () => {
      const { board, choose, enter, player, sees, stored } = await play(panel, {
        party: creatures(6),
        boxes: { 0: creatures(20) },
        ...bag,
      });
      await choose("Explore", "Route", "Look around", "Bag", "Master Ball");
      await player.waitFor("Box 1 had no room, so it is in box 2.");
      await board.settle();
      await choose("Nickname");
      await enter(..."Pip");
      assert.deepEqual([stored().boxes[1].map(({ nickname }) => nickname.text), stored().currentBox], [["Pip"], 0]);

      await choose("Continue", "Boxes");
      await enter(Down);
      await enter();
      await sees(/Box +<2>/);
      assert.deepEqual([stored().party.length, stored().boxes[1].length], [5, 2]);
      await player.press(Back);
      await choose("Look around", "Bag", "Master Ball");
      await player.waitFor("Continue");
      await choose("Nickname");
      await enter(..."Dot");
      assert.equal(stored().party[5].nickname.text, "Dot");
    });

    test(`${name}: the current box changes, and a release is asked about with the cursor on No`, async () => {
      const item = generation > 1 ? "Leftovers" : undefined;
      const boxes = { 1: [{ species: "onix", level: 31, nickname: "ROCKY", item }] };
      const { choose, enter, player, sees, stored } = await play(panel, { party: creatures(2), boxes });
      await choose("Boxes", "Box", "Send catches here");
      await sees(/Box \(current\) +<2>/);
      assert.equal(stored().currentBox, 1);
      await choose("ROCKY", "Release");
      await sees("Release ROCKY (Onix L31) for good?");
      assert.equal(await player.sees("The Leftovers that it holds goes too."), generation > 1);
      await enter();
      assert.equal(stored().boxes[1].length, 1);
      await choose("Release", "Yes", "Release from party", /L ?11/);
      await sees("Release RATTATA (Rattata L11) for good?");
      await choose("Yes", "Release from party", "RATTATA");
      await sees("needs someone who can fight");
      assert.deepEqual([stored().party.length, stored().boxes[1].length], [1, 0]);
    });
  }

  const [[, colour]] = PANELS;

  test(`Generation ${generation}: under Party one's own member is named, with the accents of its language`, async () => {
    const party = [{ species: "charmander" }, { species: "abra", otId: 1 }];
    const { choose, enter, player, sees, stored } = await play(colour, { language: "French", party });
    await choose("Party", "SALAMECHE", "Nickname");
    await enter();
    assert.equal(stored().party[0].nickname.text, "SALAMECHE");
    await choose("Nickname");
    await enter(..."Ga", Right, Right, ..."teau");
    await sees("Gâteau");
    await player.press(Back);
    await choose("ABRA", "Nickname");
    await sees("Only its original trainer");
  });

  test(`Generation ${generation}: a boxed catch stays as it was if its nickname cannot be saved`, async () => {
    const { board, card, choose, enter, player, stored } = await play(colour, { party: creatures(6), ...bag });
    await choose("Explore", "Route", "Look around", "Bag", "Master Ball");
    await player.waitFor("Continue");
    await board.settle();
    const { boxes } = stored();
    card.write = () => FileError.Failed;
    await choose("Nickname");
    await enter(..."Pip");
    await choose("Undo and play on");
    assert.deepEqual([await player.sees(/Pip|no room/), stored().boxes], [false, boxes]);
  });

  test(`Generation ${generation}: a Japanese name that cannot be spelt is handed back to be mended`, async () => {
    const { choose, enter, player, sees, stored } = await play(colour, { language: "Japanese" });
    await choose("Party");
    await enter();
    await choose("Nickname");
    await enter(..."taroxk");
    await sees("takes syllables");
    await choose("OK");
    await player.press(Back);
    await enter(..."u");
    assert.equal(stored().party[0].nickname.text, "タロウ");
  });

  test(`Generation ${generation}: Save file offers only what this save needs`, async () => {
    const blank = { species: "mew", otName: new Array(11).fill(0) };
    const { choose, player } = await play(colour, { boxes: { 9: [blank] } });
    await choose("Save file", "Mend trainer names", "OK");
    assert.equal(await player.sees(/Mend trainer|Your name/), false);
    const sound = await play(colour, {});
    await sound.choose("Save file");
    assert.equal(await sound.player.sees(/Mend trainer|Your name/), false);
  });

  test(`Generation ${generation}: Replays lists the open trainer's battles alone`, async () => {
    const { card, choose } = await play(colour, {});
    await choose("Ladder", "Mirror", "Forfeit", "Yes", "Continue");
    for (const [save, isListed] of [
      [build({ id: 2 }), false],
      [build({ name: "ANN" }), false],
      [card.files.get("game.sav"), true],
    ]) {
      const replays = [...card.files].filter(([path]) => path.includes("replay"));
      const other = await start(colour, { ...Object.fromEntries(replays), "game.sav": save });
      await other.choose("Records", "Replays");
      assert.equal(await other.player.sees("Mirror match"), isListed);
    }
  });
}

test("the release's starter party is renamed with its records, ladder and replays as they were", async () => {
  const card = new MemoryCard(unpack(rootPath("tests/golden/releases/571531e/stored.tar.gz"))("career"));
  const read = async (...labels) => {
    const { choose, player } = await playOn(PANELS[0][1], card);
    await choose(...labels);
    return player.prose();
  };
  const screens = async () => [await read("Records"), await read("Ladder"), await read("Records", "Replays")];
  const before = await screens();
  const { board, choose, player } = await playOn(PANELS[0][1], card);
  await choose("Save file", "Your name");
  await player.press(..."Alex", Confirm);
  await board.settle();
  assert.match(before.join(), /PLAYER.*Wins [1-9].*Replays \S+.* won/);
  assert.deepEqual(await screens(), [before[0].replace("PLAYER", "Alex"), ...before.slice(1)]);
});
