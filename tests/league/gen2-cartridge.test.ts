// Generation 2's tables and arithmetic against Crystal's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AREAS, WILD_ITEMS } from "../../data/gen2/tables/areas.ts";
import { pocketOf } from "../../data/gen2/tables/pockets.ts";
import { TimeOfDay } from "../../host/ts/generated/gen2/trainer.ts";
import { sampleJson } from "../support/files.ts";
import { ALL_BADGES, GIANT, johto, numberOf } from "./gen2.ts";
import { bytesOf, CLASSIC } from "./solo.ts";

const table = (name) => sampleJson(`crystal/tables/${name}.json`);
const vectors = (name) => sampleJson(`crystal/vectors/${name}.json`);
const statsOf = (stats) =>
  ["hp", "attack", "defense", "speed", "special_attack", "special_defense"].map((name) => stats[name]);
const statExpOf = ({ hp, attack, defense, speed, special }) => [hp, attack, defense, speed, special];
const bitsOf = (list, isSet) => list.reduce((bits, item, at) => bits | (isSet(item) << at), 0);

test("learnsets, and evolutions by level and by stone, are Crystal's", () => {
  const { game } = johto({ crystal: true });
  for (const { dex, name, learnset, evolutions } of table("species")) {
    const lessons = Array.from({ length: 15 }, (_, index) => bytesOf(game.lesson(dex, index, false), 2));
    assert.deepEqual(
      lessons.filter(([level]) => level),
      // Seaking has one line twice, which changes nothing.
      learnset.filter((lesson, at) => String(lesson) !== String(learnset[at - 1])),
      name,
    );
    const into = (way, isDue) => evolutions.find((one) => one.by === way && isDue(one))?.into ?? 0;
    for (let number = 1; number < 256; number++) {
      assert.equal(
        game.evolutionOf(dex, number, 0),
        into("level", ({ level }) => level <= number),
        name,
      );
      assert.equal(
        game.evolutionOf(dex, 0, number),
        into("item", ({ item }) => item === number),
        name,
      );
    }
  }
});

test("every trainer has Crystal's party, moves, stats and prize", () => {
  const { gyms, elite_four, champion, red } = table("trainers");
  // The table has twins once for each of them.
  const battlesOf = ({ trainers, leader }) => [
    ...trainers.filter((one, at) => one.class !== "twins" || trainers[at - 1]?.class !== "twins"),
    leader,
  ];
  const venues = gyms
    .map(battlesOf)
    .toSpliced(8, 0, [...elite_four, champion])
    .concat([[red]]);
  const solo = johto({ badges: ALL_BADGES, party: [GIANT] });
  for (const [venue, trainers] of venues.entries()) {
    for (const [step, { party, prize }] of trainers.entries()) {
      solo.do("beginLadderBattle", CLASSIC, venue);
      assert.deepEqual(
        solo.partyOf(1).map(({ species, level, item, moves, stats }) => ({ species, level, item, moves, stats })),
        party.map((member) => ({ ...member, stats: statsOf(member.stats) })),
      );
      assert.equal(solo.game.prizeMoney(solo.game.trainerAt(venue, step)), prize);
      solo.game.undoBattle();
      solo.game.healParty();
      solo.game.advance(CLASSIC, venue, step);
      solo.commit();
    }
    assert.equal(solo.game.nextStep(CLASSIC, venue), 0, "the venue has no more trainers");
  }
});

test("each of Crystal's areas has its map's creatures at their chances, by morning, day and night", () => {
  const { maps, fishing, land_chances, water_chances } = table("wild");
  const { game } = johto();
  const slotsOf = ({ map, by }, time) => {
    const { land, water, headbutt, fishing_group } = maps.find(({ name }) => name === map);
    if (!by) return land[time].slots.map((slot, at) => [land_chances[at], ...slot]);
    if (by === "surf") return water.slots.map((slot, at) => [water_chances[at], ...slot]);
    if (by.endsWith("trees")) return headbutt[by.split("_")[0]];
    return fishing.find(({ group }) => group === fishing_group)[by][time === "night" ? "night" : "day"];
  };
  for (const time of ["Morning", "Day", "Night"]) {
    game.setTimeOfDay(TimeOfDay[time]);
    for (const [index, area] of AREAS.entries()) {
      if (area.game) continue;
      const found = land_chances.map((_, slot) => bytesOf(game.encounter(index, slot), 3).reverse());
      assert.deepEqual(
        found.filter(([chance]) => chance),
        slotsOf(area, time.toLowerCase()),
        `${area.name}, ${time}`,
      );
    }
  }
});

test("wild creatures hold Crystal's items", () => {
  const held = new Map(Object.entries(WILD_ITEMS).map(([name, items]) => [numberOf(name), items]));
  for (const { dex, name, wild_items } of table("species")) assert.deepEqual(held.get(dex) ?? [0, 0], wild_items, name);
});

test("prices and pockets are Crystal's, and key items have no price", () => {
  const { game } = johto();
  for (const { id, name, price, pocket, mail } of table("items")) {
    assert.equal(game.priceOf(id), pocket === "key" ? 0 : price, name);
    if (pocket !== "machines")
      assert.ok(
        pocketOf(id)
          .toLowerCase()
          .startsWith(mail ? "mail" : pocket),
        name,
      );
  }
});

test("each curve asks for Crystal's EXP", () => {
  const { game } = johto();
  for (const { dex, growth } of table("species")) {
    for (const { level, exp } of vectors("exp-for-level").filter((vector) => vector.growth === growth))
      assert.equal(game.expForLevel(dex, level), exp);
  }
});

test("a knock-out gives Crystal's EXP, stat exp, level, stats and HP, with Exp. Share, Lucky Egg and Pokérus", () => {
  for (const [index, { defeated, trainer, party, after }] of vectors("exp-gain").entries()) {
    const members = party.map(({ dvs, stat_exp, stats, traded, pokerus, ...member }) => ({
      ...member,
      dvs: (dvs.attack << 12) | (dvs.defense << 8) | (dvs.speed << 4) | dvs.special,
      statExp: statExpOf(stat_exp),
      stats: statsOf(stats),
      otId: traded ? 1 : undefined,
      pokerus: pokerus ? 0x10 : 0,
    }));
    const solo = johto({ party: members, badges: 0x80 });
    const masks = [bitsOf(party, ({ took_part }) => took_part), bitsOf(party, ({ hp }) => hp > 0)];
    solo.game.knockOut(defeated.species, defeated.level, trainer, ...masks);
    assert.deepEqual(
      solo.draft.party.map(({ level, exp, hp, stats: { spc, ...stats }, statExp }) => [
        level,
        exp,
        hp,
        Object.values(stats),
        Object.values(statExp),
      ]),
      after.map(({ level, exp, hp, stats, stat_exp }) => [level, exp, hp, statsOf(stats), statExpOf(stat_exp)]),
      `vector ${index}`,
    );
  }
});
