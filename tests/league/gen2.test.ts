// What Generation 2 adds to the solo game.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { AREAS } from "../../data/gen2/tables/areas.ts";
import { itemId } from "../../data/gen2/tables/items.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { TimeOfDay } from "../../host/ts/generated/gen2/trainer.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { ALL_BADGES, GIANT, johto, moveNumber, numberOf, SUMMIT } from "./gen2.ts";
import { playBack, recordedJohtoBattle } from "./replays.ts";
import { CLASSIC, FIRST_TIER, LEAGUE, SCALED } from "./solo.ts";

const VENUES = [...Array(SUMMIT + 1).keys()];
const KANTO = VENUES.slice(LEAGUE + 1, SUMMIT);
const [FALSE_SWIPE, SPLASH] = [2, 3];

const areaOf = (wanted) => AREAS.findIndex(({ name }) => name === wanted);
const openVenues = ({ game }, ladder) => VENUES.filter((venue) => game.isVenueOpen(ladder, venue));
const topOf = (party) => Math.max(...party.map(({ level }) => level));

function clear(solo, ladder, venue) {
  solo.game.healParty();
  do assert.equal(solo.battle(ladder, venue), "Won");
  while (solo.game.nextStep(ladder, venue) > 0);
}

/** Meets creatures until one passes a test, and stays in that battle. */
function meet(solo, area, isWanted = () => true) {
  for (let tries = 0; tries < 2000; tries++) {
    const [wild] = solo.do("beginWildBattle", areaOf(area)).partyOf(1);
    if (isWanted(wild)) return wild;
    solo.game.undoBattle();
  }
  assert.fail(`Nothing of the kind in ${area}`);
}

describe("Generation 2's ladder", () => {
  it("leads through Johto, the league and Kanto to Red, and the Champion opens New Game+", () => {
    const solo = johto({ party: [GIANT, GIANT] });
    for (const venue of VENUES.slice(0, LEAGUE + 1)) {
      assert.deepEqual([openVenues(solo, CLASSIC).at(-1), openVenues(solo, FIRST_TIER)], [venue, []]);
      clear(solo, CLASSIC, venue);
    }
    assert.deepEqual(openVenues(solo, FIRST_TIER), [0]);
    for (const venue of KANTO.toReversed()) {
      assert.deepEqual(openVenues(solo, CLASSIC), VENUES.slice(0, SUMMIT));
      clear(solo, CLASSIC, venue);
    }
    clear(solo, CLASSIC, SUMMIT);
    solo.restart();
    assert.deepEqual(openVenues(solo, CLASSIC), VENUES);
    assert.deepEqual([solo.draft.badges, solo.draft.kantoBadges], [0, 0], "no badge reaches the cartridge");
  });

  it("counts the cartridge's badges, whose Storm Badge is stored after the Mineral Badge", () => {
    assert.deepEqual(openVenues(johto({ badges: 0b101111 }), CLASSIC), [0, 1, 2, 3, 4, 5]);
    assert.deepEqual(openVenues(johto({ badges: 0x01ff }), CLASSIC), VENUES.slice(0, SUMMIT));
  });

  it("follows the party's level on Scaled, and is stronger and fuller in New Game+", () => {
    const scaled = johto({ badges: ALL_BADGES, party: [{ species: "ampharos", level: 50 }] });
    const levels = [0, LEAGUE, LEAGUE + 1, SUMMIT].map((venue) => scaled.game.topLevel(SCALED, venue));
    assert.deepEqual(levels, [51, 55, 51, 55]);
    assert.equal(topOf(scaled.do("beginLadderBattle", SCALED, SUMMIT).partyOf(1)), 55);

    const solo = johto({ badges: 0xff, party: [GIANT] });
    clear(solo, SCALED, LEAGUE);
    assert.deepEqual(
      [0, LEAGUE, LEAGUE + 1, SUMMIT].map((venue) => solo.game.topLevel(FIRST_TIER, venue)),
      [60, 70, 70, 90],
    );
    solo.game.healParty();
    for (const _ of [0, 1]) solo.battle(FIRST_TIER, 0);
    const falkners = solo.do("beginLadderBattle", FIRST_TIER, 0).partyOf(1);
    assert.deepEqual([falkners.length, topOf(falkners), falkners.at(-1).species], [5, 60, numberOf("pidgeot")]);
  });
});

describe("exploring Johto", () => {
  it("meets other creatures at night", () => {
    const met = (time) => {
      const solo = johto({ party: [GIANT] });
      solo.game.setTimeOfDay(time);
      const seen = new Set();
      meet(solo, "Route 30", ({ species }) => seen.add(species).size === 4);
      return ["ledyba", "caterpie", "hoothoot"].filter((name) => seen.has(numberOf(name)));
    };
    assert.deepEqual([TimeOfDay.Morning, TimeOfDay.Day, TimeOfDay.Night].map(met), [
      ["ledyba", "caterpie"],
      ["caterpie"],
      ["hoothoot"],
    ]);
  });

  const BALLS = [
    "Master",
    "Ultra",
    "Great",
    "Poké",
    "Heavy",
    "Level",
    "Lure",
    "Fast",
    "Friend",
    "Moon",
    "Love",
    "Park",
  ];
  it("catches with each of the twelve balls, and only the Friend Ball's catch is happier", () => {
    for (const name of BALLS) {
      const ball = itemId(`${name} Ball`);
      const solo = johto({ party: [GIANT], balls: [[ball, 99]] });
      const wild = meet(solo, "Route 29");
      solo.turn(FALSE_SWIPE);
      let thrown = 0;
      for (; solo.game.legalActions(0) !== 0; thrown++) solo.turn(itemAction(ball));
      assert.equal(solo.finish(), "Caught");
      solo.commit();
      const { party, balls } = readSave(solo.file).save;
      assert.deepEqual(
        [party[1].dex, party[1].happiness, balls],
        [wild.species, name === "Friend" ? 200 : 70, [[ball, 99 - thrown]]],
      );
    }
  });

  it("tells the Lure Ball whether the creature was hooked", () => {
    const gain = (area) => {
      const solo = johto({ party: [GIANT], badges: 0xff });
      meet(solo, area, ({ species }) => species !== numberOf("magikarp"));
      return solo.game.catchChance(itemId("Lure Ball")) - solo.game.catchChance(itemId("Poké Ball"));
    };
    assert.deepEqual([gain("Cianwood sea") > 0, gain("Route 38")], [true, 0]);
  });

  it("keeps a catch's DVs, which make it shiny, and its item", () => {
    const ball = itemId("Master Ball");
    const solo = johto({ party: [GIANT], balls: [[ball, 1]], badges: 0xff });
    // An encounter draws its seed, its species, its DVs and its item, and these DVs are a shiny one's.
    const luck = [0xaa, 0x2a];
    const { entropy } = solo;
    let draws = 0;
    solo.entropy = (into) => (draws++ % 4 === 2 ? into.set(luck) : entropy(into));
    solo.restart();
    draws = 0;
    const wild = meet(solo, "Route 38", ({ species, item }) => species === numberOf("miltank") && item !== 0);
    assert.equal(solo.turn(itemAction(ball)).finish(), "Caught");
    solo.commit();
    const { shiny, item } = readSave(solo.file).save.party[1];
    assert.deepEqual([wild.dvs, shiny, item], [0x2aaa, true, itemId("Moomoo Milk")]);
  });

  it("notes the letter of an Unown that is only seen", () => {
    const solo = johto({ party: [GIANT], badges: 0xff });
    meet(solo, "Ruins of Alph");
    solo.finish();
    assert.deepEqual([solo.draft.firstUnownSeen > 0, solo.draft.unownDex], [true, ""]);
  });
});

describe("held items", () => {
  const BERRY = itemId("Berry");

  it("move between the bag and a member, which keeps its wear", () => {
    const solo = johto({ party: [{ ...GIANT, hp: 5, item: "Leftovers" }], bag: [["Berry", 1]] });
    solo.game.healParty();
    solo.do("exchangeItem", 0, BERRY);
    assert.deepEqual(
      [solo.draft.party[0].item, solo.draft.bag, solo.game.fieldHp(0)],
      [BERRY, [[itemId("Leftovers"), 1]], 999],
    );
    assert.equal(solo.do("exchangeItem", 0, 0).draft.party[0].item, 0);
    assert.equal(solo.try("exchangeItem", 0, itemId("Everstone")), "Held");
  });

  it("are back after a battle that used them up", () => {
    const solo = johto({ party: [{ ...GIANT, hp: 100, item: "Berry" }] });
    meet(solo, "Route 29");
    assert.equal(solo.turn(SPLASH).partyOf(0)[0].item, 0);
    solo.finish();
    assert.equal(solo.draft.party[0].item, BERRY);
  });

  it("stay with a thief if a wild creature had them", () => {
    const thief = { species: "sneasel", level: 20, moves: ["thief", "splash"], stats: [999, 1, 999, 999, 1, 999] };
    const solo = johto({ party: [thief], badges: 0xff });
    const { item } = meet(solo, "Route 38", ({ item }) => item !== 0);
    solo.turn(0).turn(Action.Run).finish();
    assert.equal(solo.draft.party[0].item, item);
  });

  it("double a prize with the Amulet Coin only if its holder was on the field", () => {
    const prizeWith = (...party) => {
      const solo = johto({ party, money: 0 });
      solo.battle(CLASSIC, 0);
      return solo.draft.money;
    };
    const holder = { ...GIANT, item: "Amulet Coin" };
    assert.deepEqual([prizeWith(GIANT, holder), prizeWith(holder, GIANT)], [168, 336]);
  });

  it("give half of the EXP to the holder of an Exp. Share on the bench", () => {
    const solo = johto({
      party: [GIANT, { species: "togepi", level: 5, item: "Exp. Share" }, { species: "togepi", level: 5 }],
    });
    solo.battle(CLASSIC, 0);
    assert.deepEqual(
      solo.draft.party.slice(1).map(({ exp }) => exp - 100),
      [80, 0],
    );
  });
});

describe("happiness", () => {
  it("rises with outings, leaders, X items and levels, and stays after a loss", () => {
    const solo = johto({ party: [GIANT, { species: "togepi", happiness: 100 }], bag: [["X Attack", 1]], badges: 0xff });
    const happiness = () => solo.draft.party.map((member) => member.happiness);
    meet(solo, "Route 29");
    solo.turn(itemAction(itemId("X Attack"))).finish();
    assert.deepEqual(happiness(), [72, 101]);
    solo.commit();
    // Jasmine has no trainers.
    solo.do("beginLadderBattle", CLASSIC, 5).turn(Action.Forfeit).finish();
    assert.deepEqual(happiness(), [72, 101]);
    solo.battle(CLASSIC, 5);
    assert.deepEqual(happiness(), [75, 103]);
    solo.game.knockOut(numberOf("chansey"), 3, false, 0b10, 0b11);
    assert.deepEqual(happiness(), [75, 106]);
  });
});

describe("evolution in Generation 2", () => {
  /** What a member has become after a knock-out that brings it at least a level. */
  function grown(member, time = TimeOfDay.Day) {
    const solo = johto({ party: [{ level: 19, ...member }] });
    solo.game.setTimeOfDay(time);
    solo.game.knockOut(numberOf("chansey"), 40, false, 1, 1);
    solo.commit();
    return readSave(solo.file).save.party[0].speciesName;
  }

  for (const [name, member, expected, time] of [
    ["by level", { species: "chikorita" }, "Bayleef"],
    ["by happiness", { species: "golbat", happiness: 218 }, "Crobat"],
    ["not just short of it", { species: "golbat", happiness: 217 }, "Golbat"],
    ["by day", { species: "eevee", happiness: 255 }, "Espeon"],
    ["in the morning", { species: "eevee", happiness: 255 }, "Espeon", TimeOfDay.Morning],
    ["at night", { species: "eevee", happiness: 255 }, "Umbreon", TimeOfDay.Night],
    ["by more Attack", { species: "tyrogue", dvs: 0xf000 }, "Hitmonlee"],
    ["by more Defense", { species: "tyrogue", dvs: 0x0f00 }, "Hitmonchan"],
    ["by equal stats", { species: "tyrogue", dvs: 0x8800 }, "Hitmontop"],
    ["not with an Everstone", { species: "chikorita", item: "Everstone" }, "Chikorita"],
    ["not by a trade's item", { species: "onix", item: "Metal Coat" }, "Onix"],
  ]) {
    it(`comes ${name}`, () => assert.equal(grown(member, time), expected));
  }

  it("comes by each of the six stones, unless an Everstone is held", () => {
    const pairs = { Sun: "gloom bellossom", Leaf: "gloom vileplume", Moon: "clefairy clefable" };
    Object.assign(pairs, { Fire: "eevee flareon", Water: "poliwhirl poliwrath", Thunder: "pikachu raichu" });
    for (const [name, pair] of Object.entries(pairs)) {
      const [species, into] = pair.split(" ");
      const stone = itemId(`${name} Stone`);
      const solo = johto({ party: [{ species }, { species, item: "Everstone" }], bag: [[stone, 1]] });
      assert.equal(solo.try("useBetweenBattles", itemAction(stone, 1)), "Everstone");
      solo.do("useBetweenBattles", itemAction(stone, 0)).commit();
      assert.deepEqual([solo.draft.party[0].dex, solo.draft.bag], [numberOf(into), []]);
    }
  });

  it("is asked again after a power cut, at the same time of day", () => {
    const solo = johto({ party: [{ species: "eevee", level: 19, happiness: 255 }] });
    solo.game.setTimeOfDay(TimeOfDay.Night);
    solo.game.knockOut(numberOf("chansey"), 40, false, 1, 1);
    solo.game.noteQuestions();
    solo.game.saveCommit();
    solo.restart();
    solo.game.recallQuestions();
    solo.commit();
    assert.equal(solo.draft.party[0].speciesName, "Umbreon");
  });
});

describe("moves in Generation 2", () => {
  it("are learnt as the save's own game teaches them", () => {
    const learnt = (crystal) => {
      const solo = johto({ crystal, party: [{ species: "eevee", level: 35 }] });
      solo.game.knockOut(numberOf("chansey"), 100, true, 1, 1);
      return solo.draft.party[0].moveNames[1];
    };
    assert.deepEqual([learnt(true), learnt(false)], ["Baton Pass", "Focus Energy"]);
  });

  it("are kept when Sketch has copied them", () => {
    const solo = johto({
      party: [{ species: "smeargle", level: 50, moves: ["sketch"], stats: [999, 99, 999, 1, 99, 999] }, GIANT],
    });
    meet(solo, "Route 29", ({ species }) => species === numberOf("pidgey"));
    solo
      .turn(0)
      .turn(Action.Switch + 1)
      .finish();
    assert.equal(solo.draft.party[0].moves[0], moveNumber("tackle"));
  });
});

it("a replay of Generation 2 ends in the very bytes that the battle did", () => {
  let levelUps = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const solo = recordedJohtoBattle(seed);
    const ending = solo.engine.snapshot();
    levelUps += solo.rewards.filter(([kind]) => kind === "Level").length;
    solo.restart();
    assert.ok(playBack(solo));
    assert.deepEqual(solo.engine.snapshot(), ending, `seed ${seed}`);
  }
  assert.ok(levelUps >= 5);
});
