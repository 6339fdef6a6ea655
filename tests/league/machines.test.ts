// TMs, HMs, Rare Candy, vitamins and PP Up between battles, in both generations.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as kanto from "../../data/gen1/tables/items.ts";
import * as johto from "../../data/gen2/tables/items.ts";
import { itemAction } from "../../host/ts/engine/actions.ts";
import { PP_MASK } from "../../host/ts/generated/trainer.ts";
import { sampleJson } from "../support/files.ts";
import { moveNumber } from "./gen2.ts";
import { CLASSIC, KEEP_MOVES, LEAGUE, Solo } from "./solo.ts";

const GENERATIONS = [
  { generation: 1, ...kanto, facts: "cartridge/species.json", toxic: "TM06", onSale: "TM01", badges: 0b111 },
  { generation: 2, ...johto, facts: "crystal/tables/species.json", toxic: "TM06", onSale: "TM41", badges: 0b11 },
];
const FOUR_MOVES = ["tackle", "growl", "cut", "vinewhip"];
const [TOXIC, CUT] = ["toxic", "cut"].map(moveNumber);

/** A trainer who has two of each item, or one HM. */
function trainer(generation, names, save) {
  const { itemId } = GENERATIONS[generation - 1];
  const amounts = names.map((name) => [name, name.startsWith("HM") ? 1 : 2]);
  const isPocketed = ([name]) => generation > 1 && /^[TH]M\d/.test(name);
  const place = (name) => Number(name.slice(2)) + (name.startsWith("HM") ? 50 : 0);
  const bag = amounts.filter((one) => !isPocketed(one)).map(([name, amount]) => [itemId(name), amount]);
  const machines = amounts.filter(isPocketed).map(([name, amount]) => [place(name), amount]);
  const solo = new Solo({ bag, machines, ...save }, 1, generation);
  const use = (name, slot = 0, move = 0) => solo.try("useBetweenBattles", itemAction(itemId(name), slot, move));
  const left = () => [...solo.draft.bag, ...(solo.draft.machines ?? [])].map(([, amount]) => amount);
  return { solo, use, left, member: (slot = 0) => solo.draft.party[slot] };
}

function riseIn(read, change) {
  const before = read();
  change();
  return read() - before;
}

function pupilsOf({ game }, speciesCount) {
  const moves = Array.from({ length: 256 }, (_, item) => game.moveOfMachine(item)).filter(Boolean);
  return Array.from({ length: speciesCount }, (_, at) => moves.filter((move) => game.canBeTaught(at + 1, move)));
}

for (const { generation, itemId, facts, toxic, onSale, badges } of GENERATIONS) {
  const check = (name, body) => test(`generation ${generation}: ${name}`, body);

  check("each species takes the cartridge's machines", () => {
    const { game } = new Solo({}, 1, generation);
    for (const { dex, name, machine_moves } of sampleJson(facts)) {
      const taught = Array.from({ length: 251 }, (_, at) => at + 1).filter((move) => game.canBeTaught(dex, move));
      assert.deepEqual(new Set(taught), new Set(machine_moves), name);
    }
  });

  check("a TM fills a free slot and is used up, and an HM is kept", () => {
    const party = [{ species: "bulbasaur", moves: ["tackle"] }, { species: "magikarp" }];
    const { use, left, member } = trainer(generation, [toxic, "HM01"], { party });
    assert.deepEqual([use(toxic, 1), use(toxic, 2), use("TM07")], ["CannotLearn", "NoEffect", "NotInBag"]);
    assert.deepEqual([use(toxic), use(toxic), use("HM01")], ["None", "KnowsMove", "None"]);
    assert.deepEqual(
      [member().moves.slice(1, 3), member().pp.slice(1, 3), left()],
      [
        [TOXIC, CUT],
        [10, 30],
        [1, 1],
      ],
    );
  });

  check("with four moves a TM is used up only once one is forgotten, which is never an HM's", () => {
    const party = [{ species: "bulbasaur", moves: FOUR_MOVES, ppUps: [0, 3, 0, 0] }];
    const { solo, use, left, member } = trainer(generation, [toxic], { party });
    const before = solo.draft;
    assert.deepEqual([use(toxic), use(toxic), solo.try("answerLesson", 2)], ["None", "Undecided", "HiddenMove"]);
    assert.deepEqual(solo.do("answerLesson", KEEP_MOVES).draft, before);

    use(toxic);
    solo.game.noteQuestions();
    solo.game.saveCommit();
    solo.restart();
    solo.game.recallQuestions();
    assert.deepEqual([solo.game.isLessonWaiting(), solo.draft], [0, before], "after a power cut");

    use(toxic);
    solo.do("answerLesson", 1);
    assert.deepEqual([member().moves[1], member().pp[1], member().ppUps[1], left()], [TOXIC, 10, 0, [1]]);
  });

  check("a Rare Candy gives the next level's least EXP, its HP, its move and its evolution", () => {
    const party = [
      { species: "bulbasaur", level: 6, exp: 200, hp: 5, moves: ["tackle"] },
      { species: "caterpie", level: 6, hp: 0 },
      { species: "mew", level: 100 },
      { species: "mew", level: 5, exp: 9000 },
    ];
    const { solo, use, left, member } = trainer(generation, ["Rare Candy"], { party });
    const gainOf = (slot) =>
      riseIn(
        () => member(slot).stats.hp,
        () => use("Rare Candy", slot),
      );
    assert.equal(use("Rare Candy", 2), "NoEffect");
    const gain = gainOf(0);
    assert.deepEqual([member().level, member().exp, member().hp, solo.game.fieldHp(0)], [7, 236, 5 + gain, 5 + gain]);
    assert.deepEqual(solo.rewards, [
      ["Level", 7],
      ["Move", moveNumber("leechseed")],
    ]);
    const revived = gainOf(1);
    assert.deepEqual([member(1).hp, solo.game.fieldHp(1), left()], [revived, revived, []]);
    assert.equal(solo.do("answerEvolution", true).draft.party[1].speciesName, "Metapod");

    const edited = trainer(generation, ["Rare Candy"], { party });
    edited.use("Rare Candy", 3);
    assert.deepEqual([edited.member(3).level, edited.member(3).exp], [6, 9000]);
  });

  check("a Rare Candy takes no traded member past its obedience", () => {
    const { use, left, member } = trainer(generation, ["Rare Candy"], {
      party: [{ species: "mew", level: 9, otId: 1 }],
    });
    assert.deepEqual([use("Rare Candy"), use("Rare Candy"), member().level, left()], ["None", "Held", 10, [1]]);
  });

  check("vitamins stop at 25,600 and leave HP alone, and a move takes three PP Ups", () => {
    const vitamins = ["HP Up", "Protein", "Iron", "Carbos", "Calcium"];
    const statExp = [25_599, 23_100, 23_200, 23_300, 23_400];
    const party = [{ species: "mew", level: 100, statExp, hp: 7, moves: ["growl"], ppUps: [2], pp: [3] }];
    const { solo, use, left, member } = trainer(generation, [...vitamins, "PP Up"], { party });
    const { stats } = member();
    for (const name of vitamins) assert.deepEqual([use(name), use(name)], ["None", "NoEffect"], name);
    assert.deepEqual(
      Object.values(member().statExp),
      statExp.map((points) => points + 2560),
    );
    assert.ok(member().stats.hp > stats.hp && member().stats.spe > stats.spe);
    assert.deepEqual([use("PP Up", 0, 1), use("PP Up", 0, 200)], ["NoEffect", "NoEffect"]);
    assert.deepEqual([use("PP Up"), use("PP Up")], ["None", "NoEffect"]);
    assert.deepEqual([member().hp, solo.game.fieldHp(0), member().pp[0], member().ppUps[0]], [7, 7, 10, 3]);
    assert.deepEqual(left(), [1, 1, 1, 1, 1, 1]);
  });

  check("none of them heals a member's wounds or ends a run through the Elite Four", () => {
    const items = ["Rare Candy", "Iron", "PP Up", toxic];
    const party = [{ species: "snorlax", level: 90, moves: ["pound"], stats: [999, 200, 300, 1, 300, 300] }];
    const { solo, use, member } = trainer(generation, items, { party, badges: 0xff });
    assert.equal(solo.battle(CLASSIC, LEAGUE), "Won");
    for (const name of items) assert.equal(use(name), "None", name);
    assert.equal(solo.game.nextStep(CLASSIC, LEAGUE), 1);
    assert.ok((solo.do("beginLadderBattle", CLASSIC, LEAGUE).partyOf(0)[0].pp[0] & PP_MASK) < member().pp[0]);
  });

  check("the marts' TMs come with a badge", () => {
    assert.equal(new Solo({ badges: badges >> 1 }, 1, generation).try("buy", itemId(onSale), 1), "NotStocked");
    assert.equal(new Solo({ badges, money: 3500 }, 1, generation).do("buy", itemId(onSale), 1).draft.money, 500);
  });
}

test("Yellow's machines differ from Red's in eight places", () => {
  const [red, yellow] = [{}, { yellow: true }].map((save) => pupilsOf(new Solo(save), 151));
  const onlyIn = (one, other) =>
    one.flatMap((moves, at) => moves.filter((move) => !other[at].includes(move)).map((move) => [at + 1, move]));
  const [FLY, FLASH, PAY_DAY] = ["fly", "flash", "payday"].map(moveNumber);
  assert.deepEqual(onlyIn(red, yellow), [[150, PAY_DAY]]);
  assert.deepEqual(onlyIn(yellow, red), [
    [6, FLY],
    [12, FLASH],
    [48, FLASH],
    [49, FLASH],
    [50, CUT],
    [51, CUT],
    [141, CUT],
  ]);
});

test("before Oak has his parcel, a Rare Candy brings no evolution and leaves level 100 for it", () => {
  const party = [{ species: "charmander", level: 98 }];
  const { solo, use, member } = trainer(1, ["Rare Candy"], { party, yellow: true, story: "holdingParcel" });
  assert.deepEqual([use("Rare Candy"), solo.game.isEvolutionWaiting()], ["None", 0]);
  assert.deepEqual([use("Rare Candy"), member().level], ["Held", 99]);
});

test("happiness rises as on the cartridge, where only Yellow counts an HM", () => {
  const items = ["Rare Candy", "Iron", "PP Up", "TM06", "HM05"];
  const party = [{ species: "pikachu", level: 3, moves: ["growl"], happiness: 90 }];
  const gains = ({ use }, read) => items.map((name) => riseIn(read, () => use(name)));
  const yellow = trainer(1, items, { party, yellow: true });
  assert.deepEqual(
    gains(yellow, () => yellow.solo.draft.friendship),
    [5, 5, 0, 1, 1],
  );
  const crystal = trainer(2, items, { party });
  assert.deepEqual(
    gains(crystal, () => crystal.member().happiness),
    [5, 5, 0, 1, 0],
  );
});
