// Our tables and our arithmetic against the cartridge's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AREAS } from "../../data/gen1/tables/areas.ts";
import { sampleJson } from "../support/files.ts";
import { bytesOf, CLASSIC, Solo } from "./solo.ts";

const inOrder = ({ hp, attack, defense, speed, special }) => [hp, attack, defense, speed, special];
const bitsOf = (list, isSet) => list.reduce((bits, item, at) => bits | (isSet(item) << at), 0);

test("start moves, learnsets and evolutions are Red's", () => {
  const { game } = new Solo();
  for (const { dex, name, start_moves, learnset, evolutions } of sampleJson("cartridge/species.json")) {
    assert.deepEqual(bytesOf(game.naturalMoves(dex, 1), 4).filter(Boolean), start_moves, name);
    const lessons = Array.from({ length: 10 }, (_, index) => bytesOf(game.lesson(dex, index, false), 2));
    assert.deepEqual(
      lessons.filter(([level]) => level),
      learnset,
      name,
    );
    for (let number = 1; number <= 100; number++) {
      const into = (isDue) => evolutions.find(isDue)?.into ?? 0;
      assert.equal(
        game.evolutionOf(dex, number, 0),
        into(({ level }) => level <= number),
        name,
      );
      assert.equal(
        game.evolutionOf(dex, 0, number),
        into(({ item }) => item === number),
        name,
      );
    }
  }
});

test("every trainer has the cartridge's party, moves, stats and prize", () => {
  const { gyms, elite_four, champion } = sampleJson("cartridge/trainers.json");
  const rivalStarters = { bulbasaur: 4, charmander: 7, squirtle: 1 };
  for (const [starter, rivals] of Object.entries(rivalStarters)) {
    const solo = new Solo({ badges: 0xff, starter, party: [{ species: "mewtwo", level: 100, moves: ["psychic"] }] });
    const league = [...elite_four, champion.find(({ rival_starter }) => rival_starter === rivals)];
    for (const [venue, trainers] of [...gyms.map(({ trainers, leader }) => [...trainers, leader]), league].entries()) {
      for (const [step, { party, prize }] of trainers.entries()) {
        solo.do("beginLadderBattle", CLASSIC, venue);
        assert.deepEqual(
          solo.partyOf(1).map(({ species, level, moves, stats }) => ({ species, level, moves, stats })),
          party.map((member) => ({ ...member, stats: inOrder(member.stats) })),
        );
        assert.equal(solo.game.prizeMoney(solo.game.trainerAt(venue, step)), prize);
        solo.game.undoBattle();
        solo.game.healParty();
        solo.game.advance(CLASSIC, venue, step);
        solo.commit();
      }
      assert.equal(solo.game.nextStep(CLASSIC, venue), 0, "the venue has no more trainers");
    }
  }
});

test("each area has its map's creatures at their chances, half Red's and half Blue's", () => {
  const wild = sampleJson("cartridge/wild.json");
  const { game } = new Solo();
  for (const [area, { map }] of AREAS.entries()) {
    const expected = [wild.red, wild.blue].flatMap((maps) => {
      const { land, water, super_rod } = maps.find(({ name }) => name === map);
      const isFished = AREAS[area].red.split(",").length < wild.slot_chances.length;
      const chance = (slot) => (isFished ? 256 / super_rod.length : wild.slot_chances[slot]);
      return (isFished ? super_rod : (land ?? water).slots).map(([level, species], slot) => [
        species,
        level,
        chance(slot),
      ]);
    });
    const found = Array.from({ length: 20 }, (_, index) => bytesOf(game.encounter(area, index), 3));
    assert.deepEqual(
      found.filter(([species]) => species),
      expected,
      map,
    );
  }
});

test("prices are the cartridge's, and key items have none", () => {
  const { game } = new Solo();
  const items = sampleJson("cartridge/items.json");
  for (let id = 0; id < 256; id++) {
    const { price = 0, key } = items.find((item) => item.id === id) ?? {};
    assert.equal(game.priceOf(id), key ? 0 : price, `item ${id}`);
  }
});

test("each curve asks for the cartridge's EXP", () => {
  const { game } = new Solo();
  const species = sampleJson("cartridge/species.json");
  for (const { growth, level, exp } of sampleJson("cartridge/vectors/exp-for-level.json")) {
    assert.equal(game.expForLevel(species.find((one) => one.growth === growth).dex, level), exp);
  }
});

test("a knock-out gives the cartridge's EXP, stat exp, level, stats and HP", () => {
  for (const [index, { defeated, trainer, party, after }] of sampleJson("cartridge/vectors/exp-gain.json").entries()) {
    const members = party.map(({ dvs, stat_exp, stats, traded, ...member }) => ({
      ...member,
      dvs: (dvs.attack << 12) | (dvs.defense << 8) | (dvs.speed << 4) | dvs.special,
      statExp: inOrder(stat_exp),
      stats: inOrder(stats),
      otId: traded ? 1 : undefined,
    }));
    const solo = new Solo({ party: members, badges: 0x80 });
    const masks = [bitsOf(party, ({ took_part }) => took_part), bitsOf(party, ({ hp }) => hp > 0)];
    solo.game.knockOut(defeated.species, defeated.level, trainer, ...masks);
    assert.deepEqual(
      solo.draft.party.map(({ level, exp, hp, stats, statExp }) => [
        level,
        exp,
        hp,
        Object.values(stats),
        Object.values(statExp),
      ]),
      after.map(({ level, exp, hp, stats, stat_exp }) => [level, exp, hp, inOrder(stats), inOrder(stat_exp)]),
      `vector ${index}`,
    );
  }
});
