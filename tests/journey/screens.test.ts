// The screens around the world, on the test ROM's short story.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { reachJourneyMenu, Wayfarer } from "../../harness/wayfarer.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Saved } from "../../host/ts/generated/journey/traveller.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Traveller } from "../../host/ts/journey/traveller.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { mightyStarter } from "../league/starters.ts";
import { GOLD } from "../support/editions.ts";
import {
  guardedBoard,
  JOURNEY_FILE,
  leaveHome,
  resume,
  TO_THE_LEADER,
  taleRom,
  walk,
  wayTo,
  winBadge,
} from "./tale.ts";

const { Confirm, Back, Up, Down, Right, Left } = Key;
const filesOf = (board) => Object.fromEntries(board.card.files);
const fileOf = (board) => board.card.files.get(JOURNEY_FILE);
const stored = (board) => readSave(fileOf(board)).save;
const said = ({ seen }) => seen.join("\n");

const first = guardedBoard({});
await leaveHome(new Player(first));
const IN_THE_SQUARE = filesOf(first);

async function openMenu({ wayfarer, player }, ...labels) {
  await wayfarer.step(Back);
  await player.choose(...labels);
  await player.board.wait(100);
}

async function save(game) {
  await openMenu(game, "Save");
  await game.player.press(Confirm);
  await game.board.wait(200);
  return stored(game.board);
}

async function visit(stall, files = IN_THE_SQUARE) {
  const game = await resume(files);
  await walk(game.wayfarer, wayTo(stall));
  await game.wayfarer.step(Confirm);
  return game;
}

async function backOut({ wayfarer, player, board }) {
  for (let presses = 0; presses < 12 && !(await wayfarer.isWalking()); presses++) {
    await player.press(Back);
    await board.wait(200);
  }
  await wayfarer.comeToRest();
}

describe("beginning", () => {
  it("takes a name, a girl and a time, and keeps a journey without a party for Journey", async () => {
    const board = guardedBoard({});
    const player = new Player(board);
    await reachJourneyMenu(player);
    await player.choose("Begin anew", "You are");
    await player.moveTo("Hour");
    await player.press(Left, Left);
    await player.choose("Set out");
    await new Wayfarer(player).comeToRest();
    const again = await resume(filesOf(board));
    assert.match(said(again.wayfarer) + (await openMenu(again).then(() => again.player.prose())), /Sunday 8:00.*HAZEL/);
    await again.player.choose("Main menu");
    await again.board.settle();
    assert.doesNotMatch(await again.player.prose(), /Ladder|Trade/);
    assert.match(await again.player.prose(), /Journey/);
  });

  it("copies a Crystal save, and never writes to it", async () => {
    const own = IN_THE_SQUARE[JOURNEY_FILE];
    const board = guardedBoard({ "crystal.sav": own });
    const player = new Player(board);
    await reachJourneyMenu(player);
    await player.choose("Begin from a copy", "Yes");
    await walk(new Wayfarer(player), TO_THE_LEADER);
    assert.ok(stored(board).money > 3000);
    assert.deepEqual(board.card.files.get("crystal.sav"), own);
  });

  it("gets no gift for a badge, though a starter party that gets them was open before it", async () => {
    const board = guardedBoard(Object.fromEntries(mightyStarter(2).card.files));
    const player = new Player(board);
    const listsGifts = () => player.moveTo("Boxes").then(() => player.press(Down).then(() => player.sees(/▶ ?Gifts/)));
    await reachMainMenu(player);
    assert.ok(await listsGifts());
    await openMenu({ player, wayfarer: await winBadge(player) }, "Main menu");
    assert.ok(!(await listsGifts()));
    assert.deepEqual([fileOf(board)[Saved.JohtoBadges], stored(board).party.length], [1, 1]);
  });

  it("leaves for a main menu that suggests healing only to a party that needs it", async () => {
    const board = guardedBoard({});
    const player = new Player(board);
    await openMenu({ player, wayfarer: await leaveHome(player) }, "Main menu");
    assert.match(await player.prose(), /Battle Rival Ladder/);

    const traveller = new Traveller(taleRom);
    traveller.open(IN_THE_SQUARE[JOURNEY_FILE]);
    traveller.saved(Saved.Party + 8 + 34, 2).set([0, 1]);
    traveller.commit();
    const hurt = await resume({ [JOURNEY_FILE]: traveller.file });
    await openMenu(hurt, "Main menu");
    assert.match(await hurt.player.prose(), /Heal the party Ladder/);
    await hurt.player.choose("Journey");
    await reachJourneyMenu(hurt.player);
    await hurt.player.choose("Continue");
    await hurt.wayfarer.comeToRest();
    await walk(hurt.wayfarer, [...wayTo("nurse"), Confirm]);
    await openMenu(hurt, "Main menu");
    assert.match(await hurt.player.prose(), /Battle Rival Ladder/);
  });

  it("refuses by name another game's save in a journey's place", async () => {
    const board = guardedBoard({ [JOURNEY_FILE]: GOLD });
    const player = new Player(board);
    await reachJourneyMenu(player);
    await player.choose("Continue");
    await board.wait(3000);
    assert.match(await player.prose(), /journey-1.sav is not a save of English Crystal/);
    assert.deepEqual(fileOf(board), Uint8Array.from(GOLD));
  });

  it("leaves a file that the ladder plays in either edition, whose wounds stay out of the story", async () => {
    const game = await resume(IN_THE_SQUARE);
    await openMenu(game, "Main menu");
    const card = new MemoryCard(filesOf(game.board));
    const other = new Player(new V8Driver({ module: "gen2/guarded/tallgrass", card }));
    await reachMainMenu(other);
    for (const player of [other, game.player]) {
      await player.choose("Ladder", /Gym/, "Fight");
      await new Wayfarer(player).readOnTo("Victory!");
      await player.choose("Continue");
    }
    assert.ok(readSave(card.files.get(JOURNEY_FILE)).save.money > 3000);
    const again = await resume(Object.fromEntries(card.files));
    await openMenu(again, "Party");
    assert.match(await again.player.highlighted(), /(\d\d)\/\1/);
  });
});

it("takes a key once, though it comes in the tick of a save", async () => {
  for (let delay = 560; delay < 720; delay += 33) {
    const { board, player, wayfarer } = await resume(IN_THE_SQUARE);
    await player.press("w");
    await board.wait(delay);
    await player.press(Back);
    await board.wait(1500);
    if (await player.sees("Main menu")) await wayfarer.step(Back);
    assert.ok(await wayfarer.isWalking(), `after ${delay} ms`);
  }
});

describe("a fight", () => {
  it("commits with its script, so that a power cut at any moment gives all of a badge or none", async () => {
    const { board, wayfarer } = await resume(IN_THE_SQUARE);
    await walk(wayfarer, TO_THE_LEADER);
    const before = { files: filesOf(board), ...stored(board) };
    const cuts = new Map();
    const wait = board.wait.bind(board);
    board.wait = (milliseconds) => {
      cuts.set(Buffer.from(fileOf(board)).toString("hex"), filesOf(board));
      return wait(milliseconds);
    };
    await walk(wayfarer, [Confirm]);
    const outcome = (file) => [file[Saved.JohtoBadges], file[Saved.Machines + 50], readSave(file).save.money];
    assert.deepEqual(
      [...cuts.values()].map((files) => outcome(files[JOURNEY_FILE])),
      [
        [0, 0, before.money],
        [1, 1, before.money + 400],
      ],
    );
    const again = await resume(before.files);
    await walk(again.wayfarer, [..."ddddd", Confirm]);
    assert.deepEqual(outcome(fileOf(again.board)), outcome(fileOf(board)));
  });

  it("keeps a catch with its nickname, after its page of the Pokédex", async () => {
    const { board, player, wayfarer } = await visit("wild");
    await player.waitFor("Your move");
    await player.press("b");
    await player.choose("Master Ball");
    await wayfarer.readOnTo("It hides in the grass.");
    assert.match(await player.prose(), /SHY 1'4" 5.5 lb/);
    await wayfarer.readOnTo("Type, or pick");
    await player.type("Zed");
    assert.equal(stored(board).party.length, 1);
    await wayfarer.comeToRest();
    assert.equal(stored(board).party[1].nickname.text, "Zed");
  });

  it("has a trainer switch to who has the better move, and heal only the strongest", async () => {
    const { player, wayfarer } = await visit("trainer");
    const lines = [];
    for (let beats = 0; beats < 600 && !(await player.sees("You won")); beats++) {
      lines.push(await player.prose());
      if (/Your move/.test(lines.at(-1))) await player.press(Confirm).then(() => player.choose("Ember"));
      else if (/▶|▼/.test(lines.at(-1))) await player.press(Confirm);
      await player.board.wait(250);
    }
    const told = [...new Set(lines.flatMap((line) => line.match(/Foe \w+ steps up|Hyper Potion/) ?? []))];
    assert.deepEqual(told, ["Foe Rattata steps up", "Foe Gastly steps up", "Hyper Potion", "Foe Pidgey steps up"]);
    await wayfarer.comeToRest();
  });

  it("cannot be run from against a legend, and a loss halves the money and leads home", async () => {
    const { board, player, wayfarer } = await visit("legend");
    await player.waitFor("Your move");
    await player.press(Back, Confirm);
    await player.waitFor("Your move");
    assert.match(await player.prose(), /36\/36/);
    await wayfarer.comeToRest();
    assert.match(said(wayfarer), /All went white/);
    assert.equal(stored(board).money, 1500);
    const happiness = (file) => file[Saved.Party + 35];
    assert.equal(happiness(fileOf(board)), happiness(IN_THE_SQUARE[JOURNEY_FILE]) - 5, "The foe was 30 levels above");
    assert.deepEqual([...fileOf(board).subarray(Saved.Map, Saved.X + 1)], [1, 1, 2, 2]);
  });

  it("leaves its wear in the record until the nurse heals it", async () => {
    const game = await resume(IN_THE_SQUARE);
    await walk(game.wayfarer, TO_THE_LEADER);
    const pp = () =>
      fileOf(game.board)
        .subarray(Saved.Party + 31, Saved.Party + 35)
        .join();
    const worn = pp();
    await walk(game.wayfarer, [..."aaaaaaaawwwww", Confirm]);
    await save(game);
    assert.notEqual(worn, pp());
    assert.equal(pp(), IN_THE_SQUARE[JOURNEY_FILE].subarray(Saved.Party + 31, Saved.Party + 35).join());
  });
});

describe("the world's requests", () => {
  it("buy and sell at a mart", async () => {
    const game = await visit("shop");
    const { player, wayfarer } = game;
    await wayfarer.readOnTo("Buy");
    await player.choose("Buy");
    assert.match(await player.prose(), /₽3000.*ITEM 18 ₽100.*A useful thing/);
    await player.press(Confirm, Up, Up, Confirm, Confirm);
    await wayfarer.readOnTo("A useful thing");
    await player.press(Back);
    await wayfarer.readOnTo("Sell");
    await player.choose("Sell", "Potion");
    await wayfarer.readOnTo("₽2750");
    await backOut(game);
    assert.equal((await save(game)).money, 2750);
  });

  it("box an egg, take it back, hatch it, and choose where catches go", async () => {
    const game = await visit("egg");
    const { board, player, wayfarer } = game;
    await walk(wayfarer, "aw");
    await wayfarer.step(Confirm);
    await wayfarer.readOnTo("Put one in");
    await player.press(Right);
    for (const label of ["Send catches", "Put an egg"]) await player.choose(label).then(() => board.wait(50));
    assert.deepEqual([stored(board).party.length, stored(board).boxes[1].length], [1, 1]);
    assert.equal(fileOf(board)[Saved.CurrentBox], 1);
    await player.choose("EGG", "Yes");
    await board.wait(50);
    await backOut(game);
    for (let steps = 0; steps < 140 && (await wayfarer.isWalking()); steps++) await wayfarer.step("da"[steps % 2]);
    await wayfarer.comeToRest();
    assert.equal((await save(game)).party[1].nickname.text, "TOGEPI");
  });

  it("open a puzzle that can be solved", async () => {
    const { player } = await visit("puzzle");
    const order = async () => (await player.text()).split("\n").slice(4, 12).join(" ").match(/\d+/g)?.map(Number);
    for (let place = 0; place < 16 && (await player.sees("Stone panel")); place++) {
      const away = (await order()).indexOf(place + 1) - place;
      await player.press(Confirm, ...Array(away).fill(Right), Confirm, ...Array(away).fill(Left), Right);
    }
    assert.match(await player.prose(), /It opens/);
  });

  for (const [stall, words] of Object.entries({
    lesson: /throws a ball/,
    radio: /A march is playing/,
    diploma: /ANN has completed/,
    rival: /His name/,
    fame: /Hall of Fame Victory 1 .*CYNDAQUIL[\s\S]*ANN is the Champion/,
  })) {
    it(`show the ${stall}`, async () => {
      const { wayfarer } = await visit(stall);
      await wayfarer.comeToRest();
      assert.match(said(wayfarer), words);
    });
  }

  it("show the town map", async () => {
    const game = await visit("map");
    assert.match(await game.player.prose(), /ELDER TOWN.*other places/);
    await backOut(game);
  });
});

describe("the start menu", () => {
  it("feeds a Rare Candy, which brings an evolution", async () => {
    const game = await resume(IN_THE_SQUARE);
    const { wayfarer } = game;
    await openMenu(game, "Pack", "Rare Candy", "Use", "CYNDAQUIL");
    await wayfarer.readOnTo("It is now Quilava");
    assert.deepEqual([stored(game.board).party[0].nickname.text, stored(game.board).party[0].level], ["QUILAVA", 14]);
  });

  it("teaches an HM, whose move the member's menu then offers", async () => {
    const game = await resume(IN_THE_SQUARE);
    const { player, wayfarer } = game;
    await walk(wayfarer, [...TO_THE_LEADER, Confirm]);
    await openMenu(game, "Pack");
    await player.press(Left);
    await player.choose("HM01", "Use");
    await wayfarer.readOnTo("Who learns it");
    assert.match(await player.highlighted(), /CYNDAQUIL +able/);
    await wayfarer.comeToRest();
    await openMenu(game, "Party", "CYNDAQUIL", "Cut");
    assert.match(await player.prose(), /BadgeRequired/);
  });

  it("registers an item, tosses another, calls home and sets the clock", async () => {
    const game = await resume(IN_THE_SQUARE);
    const { board, player, wayfarer } = game;
    await openMenu(game, "Pack", "Rare Candy", "Toss", "×1", "Yes");
    assert.match(await player.highlighted(), /Rare Candy +×1/);
    await player.press(Right);
    await player.choose("Bicycle", "Register", "OK");
    await player.press(Back);
    await player.choose("Pokégear", "Set the clock", "Day", "Hour", "Set the clock");
    assert.match(await player.prose(), /Monday 11:0/);
    await player.choose("Phone", "HOME");
    await wayfarer.comeToRest();
    assert.match(said(wayfarer), /HOME.*Hello, dear/);
    await save(game);
    assert.equal(fileOf(board)[Saved.RegisteredItem], 7);
    const again = await resume(filesOf(board));
    await openMenu(again);
    assert.match(await again.player.prose(), /Monday 11:0/);
  });

  it("says once that the card cannot be written, and saves everything when it can", async () => {
    const game = await resume(IN_THE_SQUARE);
    const { board, player, wayfarer } = game;
    board.card.write = () => -4;
    await wayfarer.step("w");
    await player.waitFor("Try again");
    await player.press(Back);
    await walk(wayfarer, ["s", ...TO_THE_LEADER, Confirm]);
    assert.deepEqual(fileOf(board), IN_THE_SQUARE[JOURNEY_FILE]);
    delete board.card.write;
    await save(game);
    assert.equal(fileOf(board)[Saved.JohtoBadges], 1);
  });
});
