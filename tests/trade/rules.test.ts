// What a trade does to two saves on one card. The figures were taken from the cartridges' own routines.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { itemId } from "../../data/gen2/tables/items.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { buildGen2Save, LAYOUTS, resealGen2 } from "../support/gen2-saves.ts";
import { buildSave, INTERNATIONAL, JAPANESE, nameField, reseal } from "../support/saves.ts";
import { oneCard, owns, partyIn, Trader } from "./support.ts";

const DVS = 0xabcd;
const trained = (statExp) => new Array(5).fill(statExp);
const PIDGEY = { species: "pidgey", nickname: "BIRD", moves: ["gust"] };
const OTHER = { ...PIDGEY, nickname: "B" };

const game = (build, layout) => (member, options) => ({
  layout: options?.language === "Japanese" ? (build === buildSave ? JAPANESE : LAYOUTS["crystal-ja"]) : layout,
  file: build({ party: [{ dvs: DVS, nickname: "A", ...member }, PIDGEY], crystal: true, ...options }),
});
const red = game(buildSave, INTERNATIONAL);
const crystal = game(buildGen2Save, LAYOUTS.crystal);
/** Any first member. */
const FIRST = /./;

function withCatchRate(save, rate) {
  save.file[INTERNATIONAL.party + 8 + 7] = rate;
  reseal(save.file);
  return save;
}

/** Trades the two first members. */
async function traded(giver, taker, learn) {
  const trader = await oneCard(giver.file, taker.file);
  await trader.tradeWithSave("b.sav", FIRST, FIRST, () => learn?.(trader));
  const [given, file] = ["a.sav", "b.sav"].map((name) => trader.files.get(name));
  return { trader, given, file, arrival: partyIn(file, taker.layout).at(-1) };
}

async function refusalOfOffer(giver, taker) {
  const trader = await oneCard(giver.file, taker.file);
  await trader.offerToSave("b.sav", FIRST);
  return trader.prose();
}

describe("a trade on one card", () => {
  it("ends in the first save, and leaves no file behind", async () => {
    const { trader, given } = await traded(red({ species: "eevee" }), red(OTHER, { id: 2 }));
    assert.ok(isMainMenu(await trader.text()));
    assert.deepEqual(
      partyIn(given).map(({ nickname }) => nickname),
      [nameField("BIRD"), nameField("B")],
    );
    assert.match(Buffer.from(trader.files.get("tallgrass/last-save")).toString("latin1"), /a\.sav/);
    assert.deepEqual(trader.tradeFiles, []);
  });

  it("works between a save and its copy", async () => {
    const save = red({ species: "haunter", moves: ["lick"] });
    const { given, arrival } = await traded(save, save);
    assert.deepEqual([partyIn(given)[1].listed, arrival.listed], [14, 14]);
  });

  it("can be called off by the first save once it has seen the answer", async () => {
    const [giver, taker] = [red({ species: "eevee" }), crystal(OTHER, { id: 2 })];
    const trader = await oneCard(giver.file, taker.file);
    await trader.offerToSave("b.sav", FIRST);
    await trader.answer(FIRST);
    await trader.confirm();
    await trader.choose("Open the other save");
    await trader.waitFor("Confirm the trade");
    await trader.choose("Call it off", "Yes");
    for (const _save of [giver, taker]) assert.match(await trader.dismiss(), /The trade is off/);
    assert.deepEqual([trader.files.get("a.sav"), trader.files.get("b.sav")], [giver.file, taker.file]);
    assert.deepEqual(trader.tradeFiles, []);
  });

  it("takes a starter's only member", async () => {
    const trader = await new Trader(new Air(1), {}).open();
    trader.files.set("b.sav", red(OTHER).file);
    await trader.tradeWithSave("b.sav", "BULBASAUR", "B");
    assert.deepEqual(
      partyIn(trader.files.get("tallgrass/starter.party")).map(({ nickname }) => nickname),
      [nameField("B")],
    );
  });
});

describe("a trade evolution", () => {
  const kadabra = { species: "kadabra", level: 31, hp: 61, moves: ["confusion"], nickname: "KADABRA" };

  it("renames, raises HP and teaches the move of that very level", async () => {
    const { arrival, file } = await traded(crystal({ ...kadabra, happiness: 200 }), crystal(OTHER, { id: 2 }));
    assert.deepEqual(arrival.health, [71, 78, 42, 39, 86, 96, 65]);
    assert.deepEqual(
      [arrival.moves, arrival.nickname, arrival.record[0x1b]],
      [[93, 248, 0, 0], nameField("ALAKAZAM"), 70],
    );
    assert.ok(owns(file, LAYOUTS.crystal, 64) && owns(file, LAYOUTS.crystal, 65));
    for (const [level, move] of [
      [31, 105],
      [32, 0],
    ]) {
      const { moves, item } = (await traded(red({ ...kadabra, level }), red(OTHER, { id: 2 }))).arrival;
      assert.deepEqual([moves[1], item], [move, 100]);
    }
  });

  it("asks which move to forget", async () => {
    const full = red({ ...kadabra, moves: ["confusion", "teleport", "disable", "psybeam"] });
    const { arrival } = await traded(full, red(OTHER, { id: 2 }), async (trader) => {
      if (await trader.sees("Forget which one?")) await trader.choose("Teleport", "Yes");
    });
    assert.deepEqual(arrival.moves, [93, 105, 50, 60]);
  });

  it("revives", async () => {
    const machoke = crystal({ species: "machoke", level: 30, hp: 0, moves: ["leer"], item: "Berry" });
    const { health, item } = (await traded(machoke, crystal(OTHER, { id: 2 }))).arrival;
    assert.deepEqual([health, item], [[6, 97, 89, 59, 45, 51, 63], itemId("Berry")]);
  });

  const onix = { species: "onix", level: 30, hp: 64, statExp: trained(10000), item: "Metal Coat" };
  it("uses up the item that it needs", async () => {
    const { listed, health, item } = (await traded(crystal(onix), crystal(OTHER, { id: 2 }))).arrival;
    assert.deepEqual([listed, health, item], [208, [88, 95, 69, 139, 37, 53, 59], 0]);
    for (const [species, move, held, into] of [
      ["poliwhirl", "bubble", "King's Rock", 186],
      ["slowpoke", "tackle", "King's Rock", 199],
      ["scyther", "leer", "Metal Coat", 212],
      ["seadra", "bubble", "Dragon Scale", 230],
      ["porygon", "tackle", "Up-Grade", 233],
      ["onix", "tackle", "King's Rock", 95],
      ["graveler", "tackle", "Everstone", 75],
    ]) {
      const { arrival } = await traded(crystal({ species, moves: [move], item: held }), crystal(OTHER, { id: 2 }));
      assert.equal(arrival.listed, into, species);
    }
  });

  it("needs no item and takes none in the Time Capsule", async () => {
    const coated = withCatchRate(red({ species: "onix" }), itemId("Metal Coat"));
    const { arrival, given } = await traded(coated, crystal({ species: "graveler", item: "Everstone" }));
    assert.deepEqual([arrival.listed, arrival.item], [95, itemId("Metal Coat")]);
    assert.equal(partyIn(given)[1].listed, 49);
  });
});

describe("Generation 2's trade", () => {
  it("carries an egg as it is, and marks nothing", async () => {
    const giver = crystal({ species: "togepi", moves: ["growl"], egg: true, happiness: 9 });
    const { arrival, file } = await traded(giver, crystal(OTHER, { id: 2 }));
    assert.deepEqual(arrival, partyIn(giver.file, giver.layout)[0]);
    assert.ok(!owns(file, LAYOUTS.crystal, 175));
  });

  it("moves mail with its holders, and disarms its codes", async () => {
    const party = [OTHER, { ...PIDGEY, mail: 0x81 }];
    const { file } = await traded(crystal({ species: "eevee", mail: 0x80 }), crystal({}, { id: 2, party }));
    assert.deepEqual(
      partyIn(file, LAYOUTS.crystal).map(({ letter }) => letter[32]),
      [0x81, 0x80],
    );
    const { letter } = (await traded(crystal({ species: "eevee", mail: 0x4e }), crystal(OTHER, { id: 2 }))).arrival;
    assert.deepEqual(letter.slice(0, 3), [0x4e, 0xe6, 0xe6]);
  });

  it("notes an Unown's letter", async () => {
    const unown = crystal({ species: "unown", moves: ["hiddenpower"], dvs: 0x0006, pokerus: 0x31, caught: 0x8510 });
    const { file, arrival } = await traded(unown, crystal({ ...OTHER }, { id: 2 }));
    assert.deepEqual([file[LAYOUTS.crystal.owned + 0x40], file[LAYOUTS.crystal.owned + 0x5b]], [1, 1]);
    assert.deepEqual([...arrival.record.subarray(0x1c, 0x1f)], [0x31, 0x85, 0x10]);
  });
});

describe("the Time Capsule", () => {
  it("converts for Generation 1", async () => {
    const charizard = { species: "charizard", level: 50, hp: 167, statExp: trained(65535), moves: ["ember"] };
    const first = (await traded(crystal({ ...charizard, item: "Leftovers" }), red(OTHER))).arrival;
    assert.deepEqual(
      [first.listed, first.item, first.health, first.record[3]],
      [180, 0x92, [167, 174, 130, 125, 148, 134], 0],
    );
    const magnemite = { species: "magnemite", level: 30, hp: 58, statExp: trained(10000), item: "Berry" };
    const { record, health } = (await traded(crystal(magnemite), red(OTHER))).arrival;
    assert.deepEqual(
      [[...record.subarray(5, 8)], health],
      [
        [0x17, 0x17, 0xad],
        [58, 65, 39, 61, 46, 77],
      ],
    );
  });

  it("converts for Generation 2", async () => {
    const chansey = { species: "chansey", level: 50, hp: 320, statExp: trained(10000), moves: ["pound"] };
    const { health, item, record } = (await traded(withCatchRate(red(chansey), 0x2d), crystal(OTHER))).arrival;
    assert.deepEqual([health, item], [[320, 327, 32, 33, 79, 65, 135], itemId("Bitter Berry")]);
    assert.deepEqual([...record.subarray(0x1b, 0x1f)], [70, 0, 0, 0]);
    for (const [rate, held] of [
      [0x19, 0x92],
      [0x32, 0xae],
      [0xff, 0xad],
      [0xa3, 0xa3],
      [0x60, 0x60],
    ])
      assert.equal((await traded(withCatchRate(red(chansey), rate), crystal(OTHER))).arrival.item, held);
  });

  it("refuses by name what Generation 1 does not know", async () => {
    for (const [member, reason] of [
      [{ species: "chikorita" }, /Chikorita cannot go through/],
      [{ species: "eevee", egg: true }, /An egg cannot/],
      [{ species: "eevee", moves: ["curse"] }, /Eevee cannot .* knows Curse/],
      [{ species: "eevee", mail: 0x80 }, /Eevee cannot .* holds mail/],
    ])
      assert.match(await refusalOfOffer(crystal(member), red(OTHER)), reason);
    const mailWithoutLetter = withCatchRate(red({ species: "eevee" }), 0x9e);
    assert.match(await refusalOfOffer(mailWithoutLetter, crystal(OTHER)), /Eevee is impossible.* that item/);
  });
});

describe("names between Japanese and Western saves", () => {
  const japanese = {
    language: "Japanese",
    id: 2,
    party: [{ species: "eevee", nickname: "ブイ" }, { species: "onix" }],
  };

  for (const [generation, make] of [red, crystal].entries()) {
    it(`become ones that Generation ${generation + 1} can show`, async () => {
      const giver = make({ species: "squirtle" });
      const { arrival, given } = await traded(giver, make({}, japanese));
      assert.deepEqual(
        [arrival.nickname, arrival.otName],
        ["ゼニガメ", [0x5d]].map((name) => nameField(name, "Japanese")),
      );
      const { nickname, otName } = partyIn(given, giver.layout)[1];
      assert.deepEqual([nickname, otName], [nameField("EEVEE"), nameField([0x5d])]);
    });
  }

  it("give a creature that comes home its trainer's name again", async () => {
    const { arrival } = await traded(red({ species: "eevee", otId: 2, otName: [0x5d] }), red({}, japanese));
    assert.deepEqual(arrival.otName, nameField("サトシ", "Japanese"));
  });

  it("keep mail at home", async () => {
    assert.match(
      await refusalOfOffer(crystal({ species: "eevee", mail: 0x80 }), crystal({}, japanese)),
      /Eevee holds mail/,
    );
  });
});

describe("the cartridge", () => {
  it("must have opened its desk", async () => {
    assert.match(await refusalOfOffer(red(OTHER, { story: "holdingParcel" }), red(OTHER)), /once you have the Pokédex/);
    assert.match(await refusalOfOffer(crystal(OTHER, { story: "holdingEgg" }), crystal(OTHER)), /once Elm has/);
    const early = crystal(OTHER, { story: "afterErrand" });
    early.file[LAYOUTS.crystal.events + (1810 >> 3)] |= 1 << (1810 & 7);
    resealGen2(early.file, LAYOUTS.crystal);
    assert.match(await refusalOfOffer(early, red(OTHER)), /once you have met Bill/);
    assert.match(await refusalOfOffer(early, crystal(OTHER)), /Choose yours/);
  });

  it("keeps its last holder of an HM move, unless that only came to evolve", async () => {
    const machoke = { species: "machoke", nickname: "A", moves: ["strength"] };
    assert.match(await refusalOfOffer(red(machoke), red(OTHER)), /Only Machoke knows Strength/);
    const party = [machoke, { species: "onix", moves: ["strength"] }];
    const { trader } = await traded(red({}, { party }), red(OTHER, { id: 2 }));
    await trader.tradeWithSave("b.sav", "B", "A");
    assert.equal(partyIn(trader.files.get("a.sav"))[1].listed, 126);
  });

  it("lets the last holder of an HM move go from a Pokémon Center that can be left on foot", async () => {
    const surfer = { species: "lapras", moves: ["surf"] };
    const [SAFFRON, CINNABAR, GOLDENROD, CIANWOOD] = [0xb6, 0xab, 0x0b14, 0x1606];
    const { arrival } = await traded(red(surfer, { map: SAFFRON }), red(OTHER, { id: 2 }));
    assert.equal(arrival.moves[0], 57);
    assert.match(await refusalOfOffer(crystal(surfer, { map: GOLDENROD }), crystal(OTHER)), /Choose yours/);
    for (const stranded of [red(surfer, { map: CINNABAR }), crystal(surfer, { map: CIANWOOD })])
      assert.match(await refusalOfOffer(stranded, red(OTHER)), /Only Lapras knows Surf.* mainland/);
  });

  it("keeps a member with HP", async () => {
    const trader = await oneCard(red({ species: "eevee", hp: 0 }).file, red({}, { id: 2, party: [OTHER] }).file);
    await trader.offerToSave("b.sav", FIRST);
    await trader.choose("Choose yours", FIRST);
    assert.match(await trader.prose(), /No member of your party would have any HP/);
  });

  it("costs Yellow's Pikachu what it does there, and says so first", async () => {
    for (const [before, after] of [
      [5, 0],
      [150, 140],
      [255, 235],
    ]) {
      const yellow = red({ species: "pikachu", moves: ["growl"] }, { yellow: true, friendship: before });
      yellow.file[INTERNATIONAL.friendship + 1] = 0x80;
      reseal(yellow.file);
      const { given } = await traded(yellow, red(OTHER, { id: 2 }));
      assert.deepEqual([...given.subarray(INTERNATIONAL.friendship).subarray(0, 2)], [after, 0]);
    }
    const trader = await oneCard(red({ species: "pikachu", moves: ["growl"] }, { yellow: true }).file, red(OTHER).file);
    await trader.pickForSave("b.sav", FIRST);
    assert.match(await trader.prose(), /Pikachu will like you less/);
  });
});
