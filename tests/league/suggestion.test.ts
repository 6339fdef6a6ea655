// The suggested step, and where the cursors start.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { Newcomer, STARTERS } from "../../harness/newcomer.ts";
import { autoBattle } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Action, GiftKind, SuggestionKind, SuggestionRecord } from "../../host/ts/generated/trainer.ts";
import { Key } from "../../host/ts/handheld.ts";
import { recordAt } from "../../host/ts/module.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { playOn } from "./screens.ts";
import { CLASSIC, FIRST_TIER, LEAGUE, Solo } from "./solo.ts";
import { enrol, giftsOf, mightyStarter, winEverything, winRoute } from "./starters.ts";

const FOREST = 7;
const MEWTWO = { species: "mewtwo", level: 99, moves: ["psychic", "icebeam", "thunderbolt"] };
const HYPER_POTION = itemId("Hyper Potion");

function suggested({ game }) {
  game.syncParty();
  const { kind, place, subject, ladder } = recordAt(SuggestionRecord, game.memory, game.suggest());
  return { kind: SuggestionKind[kind], place, subject, ladder };
}

function assertSuggests(solo, expected) {
  const actual = suggested(solo);
  assert.deepEqual(actual, { ...actual, ...expected });
}

test("a strong party is sent to its next gym, a hurt one to heal, and a weak one to train", () => {
  assertSuggests(new Solo({ party: [MEWTWO], badges: 0b111 }), { kind: "Challenge", place: 3 });
  assertSuggests(new Solo({ party: [{ ...MEWTWO, hp: 9 }], badges: 0b111 }), { kind: "Heal" });
  assertSuggests(new Solo({ party: [{ species: "squirtle", level: 4 }], money: 0 }), { kind: "Train", place: 0 });
});

test("a member that suits the leader is put first, and failing one a catch is bought balls for", () => {
  const charmeleon = { species: "charmeleon", level: 16 };
  const party = [charmeleon, { species: "bulbasaur", level: 13 }];
  assertSuggests(new Solo({ party, badges: 1 }), { kind: "Lead", place: 1 });
  const alone = new Solo({ party: [charmeleon], badges: 1 });
  assertSuggests(alone, { kind: "Buy", subject: itemId("Poké Ball") });
  assertSuggests(alone.do("buy", itemId("Poké Ball"), 1), { kind: "Catch" });
});

test("a party that has no attack is sent to catch a creature that has", () => {
  const solo = new Solo({ party: [{ species: "abra", level: 8, moves: ["teleport"] }] });
  assertSuggests(solo.do("buy", itemId("Poké Ball"), 1), { kind: "Catch" });
});

test("the gifts that are suggested leave the bag room for balls and potions", () => {
  const solo = mightyStarter(1);
  winEverything(solo);
  for (let step = suggested(solo); step.kind === "Gift"; step = suggested(solo)) solo.do("takeGift", step.place);
  solo.commit();
  assert.equal(readSave(solo.file).save.bag.length, 18);
});

test("a rematch is not suggested if the leader would only faint in it", () => {
  const solo = new Solo({
    party: [{ ...MEWTWO, level: 100 }, ...Array(5).fill({ species: "squirtle", level: 2 })],
    money: 0,
  });
  for (const route of [0, 1, FOREST]) winRoute(solo, route);
  solo.game.advance(CLASSIC, 0, 0);
  solo.commit();
  solo.do("beginLadderBattle", CLASSIC, 0).turn(Action.Forfeit).finish();
  solo.game.healParty();
  solo.game.reorderParty(0, 1);
  assertSuggests(solo, { kind: "Train" });
});

test("a cartridge's own TMs and Rare Candy are never suggested", () => {
  const bag = ["Rare Candy", "TM11"].map((name) => [itemId(name), 1]);
  assertSuggests(new Solo({ party: [{ species: "squirtle", level: 4 }], bag, money: 0 }), { kind: "Train" });
});

test("a catch is not suggested while the cartridge holds new species back", () => {
  const save = {
    party: [{ species: "charmeleon", level: 16 }],
    badges: 1,
    yellow: true,
    bag: [[itemId("Poké Ball"), 1]],
  };
  assertSuggests(new Solo(save), { kind: "Catch" });
  assert.notEqual(suggested(new Solo({ ...save, story: "beforeParcel" })).kind, "Catch");
});

test("a creature that waits is suggested only while the party has room, since the boxes may have none", () => {
  const kinds = [3, 4].map((more) => {
    const solo = mightyStarter(1);
    for (let count = 0; count < more; count++) enrol(solo, "rattata", 5);
    solo.game.advance(CLASSIC, 0, solo.game.venueLength(0) - 1);
    for (const { index, kind } of giftsOf(solo)) if (kind === GiftKind.Item) solo.game.takeGift(index);
    return suggested(solo).kind === "Gift";
  });
  assert.deepEqual(kinds, [true, false]);
});

test("a TM is not suggested to a leader whose four moves cannot be forgotten", () => {
  const kinds = ["growl", "fly"].map((last) => {
    const solo = new Solo();
    solo.game.adoptStarter(4);
    enrol(solo, "mew", 9, ["cut", "strength", "flash", last]);
    solo.game.reorderParty(0, 1);
    solo.game.healParty();
    for (const route of [0, 1]) solo.game.advanceRoute(route, 0);
    solo.game.saveAddItem(itemId("TM11"), 1);
    return suggested(solo).kind === "Teach";
  });
  assert.deepEqual(kinds, [true, false]);
});

test("one loss does not set aside a leader of level 100", () => {
  const solo = new Solo({
    party: [
      { ...MEWTWO, level: 100 },
      { species: "squirtle", level: 2 },
    ],
    badges: 0b111,
  });
  solo.do("beginLadderBattle", CLASSIC, 0).turn(Action.Forfeit).finish();
  assertSuggests(solo, { kind: "Challenge", place: 3 });
});

test("the last battle's weather has no part in a suggestion", () => {
  for (let level = 20; level < 40; level++) {
    const party = [{ species: "quilava", level, moves: ["raindance", "ember"] }];
    const solo = new Solo({ party, badges: 0b111, money: 0 }, 1, 2);
    const before = suggested(solo);
    solo.do("beginWildBattle", 0).turn(Action.Move).game.undoBattle();
    assert.deepEqual(suggested(solo), before);
  }
});

test("the league is prepared for with potions, is not left to heal, and leads to New Game+", () => {
  const solo = new Solo({ party: [{ ...MEWTWO, level: 100 }], badges: 0xff, money: 4000 });
  solo.do("beginRouteBattle", 6).finish();
  solo.game.healParty();
  assertSuggests(solo, { kind: "Buy", place: 4, subject: HYPER_POTION });
  assertSuggests(solo.do("buy", HYPER_POTION, 2), { kind: "Challenge", place: LEAGUE });
  solo.game.advance(CLASSIC, LEAGUE, 4);
  assertSuggests(solo, { kind: "Challenge", place: 0, ladder: FIRST_TIER });

  const hurt = new Solo({ party: [{ ...MEWTWO, hp: 9 }], badges: 0xff, bag: [[HYPER_POTION, 1]] });
  hurt.game.syncParty();
  hurt.game.advance(CLASSIC, LEAGUE, 0);
  assertSuggests(hurt, { kind: "Medicine", place: 0, subject: HYPER_POTION });
});

for (const [name, panel] of PANELS) {
  const play = (save) => playOn(panel, new MemoryCard({ "game.sav": buildSave({ party: [MEWTWO], ...save }) }));

  test(`${name}: a starter's cursor is on a step that it can take, which one key leads to`, async () => {
    const { player, choose } = await playOn(panel, new MemoryCard());
    await choose("Charmander", "Yes", "OK");
    assert.match(await player.highlighted(), /^Train in the wild/);
    await player.press(Key.Confirm);
    assert.match(await player.prose(), /Route 1.*▶ ?Look around.*Fight Rival.*Boxes/);
  });

  test(`${name}: the outing that a catch leads to names the quarry`, async () => {
    const party = [{ species: "charmeleon", level: 16 }];
    const { player, choose, sees } = await play({ party, badges: 1, bag: [[itemId("Poké Ball"), 1]] });
    const quarry = (await player.highlighted()).match(/^Catch (\w+)/)[1];
    await choose("Catch");
    await sees(new RegExp(`Wanted: ${quarry}.*▶ ?Look around`));
  });

  test(`${name}: the main menu shows that it goes on, and Up leads to its end`, async () => {
    const { player } = await play({});
    assert.match(await player.text(), /\w +▼/);
    await player.press(Key.Up);
    assert.match(await player.prose(), /Save file.*▶ ?Settings/);
  });

  test(`${name}: Ladder and Explore open at the cartridge's progress, whose badges are shown`, async () => {
    const { player, choose, sees } = await play({ badges: 0b111 });
    assert.match(await player.highlighted(), /^Challenge Erika/);
    await choose("Ladder");
    await sees(/✓ Vermilion Gym.*▶ ?○ Celadon Gym/);
    await player.press(Key.Back);
    await choose("Explore");
    assert.match(await player.highlighted(), /^Route 10/);
    await player.press(Key.Back);
    await choose("Records");
    await sees("Cartridge ●●●○○○○○○");
  });

  test(`${name}: Generation 2's ladder opens in Kanto for a Champion of the cartridge`, async () => {
    const card = new MemoryCard({ "game.sav": buildGen2Save({ badges: 0x1ff }) });
    const { player, choose } = await playOn(panel, card, { module: "gen2/guarded/tallgrass" });
    await choose("Ladder");
    assert.match(await player.highlighted(), /Cerulean Gym/);
  });

  test(`${name}: a gym heals, its leader speaks unprompted, and the rewards lead on`, async () => {
    const { player, choose, sees } = await play({ party: [{ ...MEWTWO, hp: 200 }] });
    await choose("Ladder", /Pewter/, "No", "Heal");
    await sees("full health");
    await choose("OK");
    await player.choose("Fight");
    await autoBattle(player);
    await player.choose("Fight Brock");
    await player.waitFor("Brock: Stone is patient.");
    await player.waitFor(/▶ ?Fight/);
    await choose("Auto");
    await player.waitFor("Victory!");
    await choose("Battle Rival");
    assert.match(await player.prose(), /Route 24.*▶ ?Fight Rival/);
  });

  test(`${name}: a place's trainers are named in the rewards and the replays`, async () => {
    const { player, choose, sees } = await play({});
    await choose("Explore", "Viridian Forest");
    await player.choose("Fight Bug Catcher");
    assert.match((await autoBattle(player)).rewards.join("; "), /^Prize: ₽60; MEWTWO \+\d+$/);
    await sees("✓ ○ ★");
    await player.press(Key.Back, Key.Back);
    await choose("Records", "Replays");
    await sees(/Bug Catcher won/);
  });
}

for (const starter of STARTERS) {
  test(`the steps lead ${starter} to the top of the ladder`, {
    skip: !process.env.SOAK && "only with SOAK=1",
  }, async () => {
    const newcomer = new Newcomer(new V8Driver({ radio: false }));
    await newcomer.pick(starter);
    await newcomer.followUntil(/Classic Champion!/, 3000);
    if (STARTERS.indexOf(starter) >= 3) await newcomer.followUntil(/^Victory! Red\b/, 3000);
  });
}
