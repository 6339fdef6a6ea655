import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { buildSave } from "../support/saves.ts";
import { CLASSIC, FIRST_TIER, LEAGUE, SCALED, Solo } from "./solo.ts";

const [POTION, MASTER_BALL, BICYCLE] = ["Potion", "Master Ball", "Bicycle"].map(itemId);
const MEWTWO = {
  species: "mewtwo",
  level: 100,
  statExp: Array(5).fill(65535),
  moves: ["psychic", "thunderbolt", "icebeam", "surf"],
};
const champions = (options) => new Solo({ party: Array(6).fill(MEWTWO), ...options });
const rattatas = (count) => Array(count).fill({ species: "rattata", level: 10 });
const openVenues = ({ game }, ladder) => [...Array(9).keys()].filter((venue) => game.isVenueOpen(ladder, venue));

function clear(solo, ladder, venue) {
  solo.game.healParty();
  do assert.equal(solo.battle(ladder, venue), "Won");
  while (solo.game.nextStep(ladder, venue) > 0);
}

test("gyms open with the save's badges and with those won here, and the place survives a restart", () => {
  const solo = champions({ badges: 0b10000 });
  assert.deepEqual(openVenues(solo, CLASSIC), [0, 4, 5]);
  assert.equal(solo.try("beginLadderBattle", CLASSIC, 1), "VenueShut");
  clear(solo, CLASSIC, 0);
  assert.deepEqual(solo.rewards, [
    ["Prize", 1386],
    ["Badge", 0],
  ]);
  solo.battle(CLASSIC, 1);
  solo.restart();
  assert.deepEqual(openVenues(solo, CLASSIC), [0, 1, 4, 5]);
  assert.equal(solo.game.nextStep(CLASSIC, 1), 1);
  assert.equal(solo.draft.badges, 0b10000, "the cartridge's own badges are never written");

  clear(solo, CLASSIC, 0);
  assert.deepEqual(solo.rewards, [["Prize", 1386]], "a rematch pays, but has no second badge");
});

test("each Champion opens the next tier, whose gyms open one by one, up to level 100", () => {
  const solo = champions({ badges: 0xff });
  assert.equal(solo.try("beginLadderBattle", FIRST_TIER, 0), "LadderShut");
  clear(solo, CLASSIC, LEAGUE);
  assert.deepEqual(solo.rewards.at(-1), ["Tier", FIRST_TIER]);
  assert.deepEqual([openVenues(solo, FIRST_TIER), openVenues(solo, FIRST_TIER + 1)], [[0], []]);

  const topLevels = [0, 1, 2, 3, 4].map((tier) => {
    solo.game.advance(FIRST_TIER + tier, 0, 0);
    solo.do("beginLadderBattle", FIRST_TIER + tier, 0).game.undoBattle();
    solo.game.advance(FIRST_TIER + tier, LEAGUE, 4);
    solo.commit();
    return solo.partyOf(1).at(-1).level;
  });
  assert.deepEqual(topLevels, [60, 70, 80, 90, 100]);
  assert.deepEqual(openVenues(solo, FIRST_TIER + 5), []);
});

test("the scaled ladder meets a late party with evolved creatures of its own level", () => {
  const solo = new Solo({ party: Array(4).fill({ species: "lapras", level: 70, moves: ["surf"] }) });
  solo.game.advance(SCALED, 0, 0);
  const foes = solo.do("beginLadderBattle", SCALED, 0).partyOf(1);
  const [dugtrio, sandslash, golem, onix] = [51, 28, 76, 95];
  assert.deepEqual(
    foes.map(({ species, level }) => [species, level]),
    [
      [dugtrio, 68],
      [sandslash, 68],
      [golem, 69],
      [onix, 71],
    ],
  );
});

test("the mirror match fields the party's double in full health", () => {
  const solo = new Solo({ party: [{ species: "onix", level: 20, hp: 5, status: 8, pp: [1] }] }).do("beginMirrorBattle");
  const [own] = solo.partyOf(0);
  assert.deepEqual([own.hp, own.status, own.pp[0]], [5, 8, 1]);
  assert.deepEqual(solo.partyOf(1), [{ ...own, hp: own.stats[0], status: 0, pp: [35, 0, 0, 0] }]);
});

test("wear carries from battle to battle and over a restart, but never reaches the save", () => {
  const solo = new Solo({ party: [{ species: "snorlax", level: 25, hp: 100, moves: ["doubleedge"], pp: [9] }] });
  assert.equal(solo.battle(CLASSIC, 0), "Won");
  const [worn] = solo.partyOf(0);
  assert.ok(worn.hp < 100 && worn.pp[0] < 9);
  solo.restart();
  assert.deepEqual([solo.draft.party[0].hp, solo.draft.party[0].pp[0]], [100, 9]);
  assert.deepEqual(solo.do("beginLadderBattle", CLASSIC, 0).partyOf(0), [worn]);
});

test("healing is free and leaves the save alone, while medicine is paid for and helps it too", () => {
  const save = buildSave({ party: [{ species: "onix", level: 30, hp: 5 }], bag: [[POTION, 2]] });
  const healed = new Solo(save);
  healed.game.healParty();
  healed.commit();
  assert.deepEqual([healed.game.needsHealing(), healed.file], [0, save]);
  assert.equal(healed.try("useBetweenBattles", itemAction(POTION)), "NoEffect");

  const treated = new Solo(save).do("useBetweenBattles", itemAction(POTION));
  assert.deepEqual([treated.game.fieldHp(0), treated.draft.party[0].hp, treated.draft.bag], [25, 25, [[POTION, 1]]]);
});

test("a party with nobody standing must heal first", () => {
  const solo = new Solo({ party: [{ species: "onix", hp: 0 }] });
  assert.equal(solo.try("beginWildBattle", 0), "NobodyStanding");
  solo.game.healParty();
  solo.do("beginWildBattle", 0);
});

test("a run through the Elite Four outlasts a restart and a new order, but not healing, the boxes or a loss", () => {
  const placeAfter = (act) => {
    const solo = champions({ badges: 0xff, party: [MEWTWO, { ...MEWTWO, dvs: 0 }, ...rattatas(1)] });
    solo.battle(CLASSIC, LEAGUE);
    act(solo, solo.game);
    return solo.game.nextStep(CLASSIC, LEAGUE);
  };
  const places = [
    (solo) => solo.restart(),
    (_, game) => game.reorderParty(0, 1),
    (_, game) => game.healParty(),
    (_, game) => game.saveOpenBox(0) + game.saveDeposit(2),
    (solo) => solo.do("beginLadderBattle", CLASSIC, LEAGUE).turn(Action.Forfeit).finish(),
  ];
  assert.deepEqual(places.map(placeAfter), [1, 1, 0, 0, 0]);
});

test("a loss returns the items and takes back the EXP, and the file stays as it was", () => {
  const save = buildSave({ party: [{ species: "mew", level: 30, hp: 50, moves: ["swift"] }], bag: [[POTION, 1]] });
  const solo = new Solo(save).do("beginLadderBattle", CLASSIC, 0).turn(itemAction(POTION)).turn();
  assert.equal(solo.try("playActions", itemAction(POTION), 0), "NotInBag");
  assert.notEqual(solo.game.rewardCount(), 0);
  assert.equal(solo.turn(Action.Forfeit).finish(), "Lost");
  solo.commit();
  assert.deepEqual([solo.file, solo.game.rewardCount()], [save, 0]);
});

test("Pay Day adds twice the level for each use, and money stops at its limit", () => {
  const party = [{ species: "persian", level: 50, moves: ["payday"] }];
  const solo = new Solo({ party, money: 0 });
  solo.battle(CLASSIC, 0);
  assert.equal(solo.draft.money, 220 + 2 * 100);
  const rich = new Solo({ party, money: 999_900 });
  rich.battle(CLASSIC, 0);
  assert.equal(rich.draft.money, 999_999);
});

test("areas open with badges", () => {
  const count = (badges) => [...Array(40).keys()].filter(new Solo({ badges }).game.isAreaOpen).length;
  assert.deepEqual([0, 0b100, 0xff].map(count), [3, 7, 37]);
  assert.equal(new Solo().try("beginWildBattle", 3), "AreaShut");
});

test("a catch joins the party as the player's own, with its Pokédex entries", () => {
  const solo = new Solo({ bag: [[MASTER_BALL, 1]] }).do("beginWildBattle", 0);
  const [wild] = solo.partyOf(1);
  assert.equal(solo.turn(itemAction(MASTER_BALL)).finish(), "Caught");
  solo.commit();
  const { party, bag, dexOwnedCount, dexSeenCount, trainerId, trainerName } = readSave(solo.file).save;
  assert.deepEqual([bag, dexOwnedCount, dexSeenCount], [[], 2, 2]);
  const { dex, level, moves, stats, otId, otName } = party[1];
  assert.deepEqual([dex, level, moves, Object.values(stats)], [wild.species, wild.level, wild.moves, wild.stats]);
  assert.deepEqual([otId, otName, solo.game.fieldHp(1)], [trainerId, trainerName, wild.hp]);
});

test("with a full party a catch goes to the current box, then to the next with room, and only then is a ball refused", () => {
  const boxes = { ...new Array(12).fill(rattatas(20)), 1: rattatas(19), 2: rattatas(19), 7: rattatas(19) };
  const solo = new Solo({ party: rattatas(6), currentBox: 2, boxes, bag: [[MASTER_BALL, 4]] });
  for (const box of [2, 7, 1]) {
    solo.do("beginWildBattle", 0).turn(itemAction(MASTER_BALL)).finish();
    solo.commit();
    assert.equal(solo.rewards[0][0], "CatchInBox");
    assert.equal(readSave(solo.file).save.boxes[box].length, 20);
  }

  const before = solo.do("beginWildBattle", 0).engine.snapshot();
  assert.equal(solo.try("playActions", itemAction(MASTER_BALL), 0), "NoRoomForCatch");
  assert.deepEqual([solo.engine.snapshot(), solo.draft.bag], [before, [[MASTER_BALL, 1]]]);
});

test("running away earns only a sighting", () => {
  const solo = champions().do("beginWildBattle", 0);
  assert.equal(solo.turn(Action.Run).finish(), "Left");
  assert.deepEqual(solo.rewards, [["DexSeen", solo.partyOf(1)[0].species]]);
});

test("the shop sells what badges have brought, buys at half price, and leaves key items alone", () => {
  const solo = new Solo({ money: 1000, bag: [[BICYCLE, 1]] });
  assert.deepEqual(
    [solo.try("buy", itemId("Ultra Ball"), 1), solo.try("buy", POTION, 4), solo.try("sell", BICYCLE, 1)],
    ["NotStocked", "TooDear", "Priceless"],
  );
  const { money, bag } = solo.do("buy", POTION, 3).do("sell", POTION, 1).draft;
  assert.deepEqual([money, bag[1]], [250, [POTION, 2]]);
  assert.equal(solo.try("sell", POTION, 3), "NotInBag");
  assert.equal(new Solo({ bag: Array(20).fill([BICYCLE, 1]) }).try("buy", POTION, 1), "BagFull");
  assert.equal(new Solo({ money: 999_900, bag: [[POTION, 1]] }).try("sell", POTION, 1), "PurseFull");
});
