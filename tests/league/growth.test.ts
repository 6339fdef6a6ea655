import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { CLASSIC, KEEP_MOVES, moveId, Solo, speciesId } from "./solo.ts";

const FOUR_MOVES = ["tackle", "growl", "cut", "leechseed"];
const THUNDER_STONE = itemId("Thunder Stone");

/** Worth 255 × level / 7 to the first member. */
const fellChansey = (solo, level) => solo.game.knockOut(speciesId("chansey"), level, false, 1, 1);
const expGained = (solo, save) => solo.draft.party.map(({ exp }, slot) => exp - new Solo(save).draft.party[slot].exp);

test("EXP is shared by those that faced the creature, and a trade earns half as much again", () => {
  const party = [
    { species: "snorlax", level: 50 },
    { species: "golem", level: 50, otId: 1, moves: ["earthquake"] },
    { species: "abra", level: 50 },
  ];
  const solo = new Solo({ party, badges: 0x80 }).do("beginLadderBattle", CLASSIC, 0);
  assert.equal(solo.turn(Action.Switch + 1).finish(), "Won");
  // Diglett gives each 62 × 1.5, and Sandshrew gives Golem alone 146 × 1.5.
  assert.deepEqual(expGained(solo, { party }), [93, 139 + 328, 0]);
});

test("one that faints loses its share, even if it is revived", () => {
  const revive = itemId("Revive");
  const party = [
    { species: "slowpoke", hp: 1, moves: ["growl"] },
    { species: "snorlax", level: 50 },
  ];
  const solo = new Solo({ party, bag: [[revive, 1]] }).do("beginLadderBattle", CLASSIC, 0);
  while (solo.partyOf(0)[0].hp > 0) solo.turn();
  assert.equal(
    solo
      .turn(Action.Switch + 1)
      .turn(itemAction(revive, 0))
      .finish(),
    "Won",
  );
  assert.equal(expGained(solo, { party })[0], 0);
});

test("a maximum that an editor raised falls at a level-up or an evolution, and takes no HP that still fits", () => {
  const edited = { level: 30, stats: [999, 50, 50, 50, 50], hp: 40 };
  const party = [
    { ...edited, species: "rattata", exp: 31 ** 3 - 1 },
    { ...edited, species: "eevee" },
  ];
  const solo = new Solo({ party, bag: [[THUNDER_STONE, 1]] });
  solo.do("useBetweenBattles", itemAction(THUNDER_STONE, 1)).do("answerEvolution", true);
  assert.deepEqual([solo.draft.party[1].hp, solo.game.fieldHp(1)], [40, 40]);
  fellChansey(solo, 1);
  assert.deepEqual([solo.draft.party[0].level, solo.draft.party[0].hp], [31, 40]);
});

test("Exp. All halves the fighters' share and spreads the rest", () => {
  const save = { party: [20, 20].map((level) => ({ species: "rattata", level })), bag: [[itemId("Exp. All"), 1]] };
  const solo = new Solo(save);
  solo.game.knockOut(speciesId("chansey"), 7, false, 0b01, 0b11);
  assert.deepEqual(expGained(solo, save), [127 + 63, 63]);
});

test("a level gained in a battle reaches the field at once", () => {
  const solo = new Solo({ party: [{ species: "rattata", level: 30, exp: 31 ** 3 - 1, moves: ["swift"] }] });
  solo.do("beginLadderBattle", CLASSIC, 0).turn();
  const [{ party, working }, foe] = solo.engine.state().sides;
  assert.equal(foe.standing, 0b10);
  assert.equal(party[0].level, 31);
  assert.deepEqual(party[0].stats, Object.values(solo.draft.party[0].stats));
  assert.deepEqual(working, party[0].stats.slice(1));
});

test("the moves of every level passed fill the free slots", () => {
  const solo = new Solo({ party: [{ species: "bulbasaur", level: 5 }] });
  fellChansey(solo, 40);
  assert.deepEqual(solo.draft.party[0].moveNames.slice(0, 3), ["Tackle", "Leech Seed", "Vine Whip"]);
  assert.deepEqual(solo.draft.party[0].pp, [35, 10, 10, 0]);
});

test("with four moves the player chooses, and an HM move stays", () => {
  const save = { party: [{ species: "bulbasaur", level: 12, moves: FOUR_MOVES, ppUps: [0, 3] }] };
  const [forgetting, keeping] = [new Solo(save), new Solo(save)];
  for (const solo of [forgetting, keeping]) fellChansey(solo, 10);
  assert.equal(forgetting.try("beginLadderBattle", CLASSIC, 0), "Undecided");
  assert.equal(forgetting.try("answerLesson", 2), "HiddenMove");
  const { moveNames, pp, ppUps } = forgetting.do("answerLesson", 1).draft.party[0];
  assert.deepEqual([moveNames[1], pp[1], ppUps[1]], ["Vine Whip", 10, 0]);
  assert.deepEqual(keeping.do("answerLesson", KEEP_MOVES).draft.party[0].moves, FOUR_MOVES.map(moveId));
  assert.equal(keeping.try("answerLesson", 0), "NotAsked");
});

test("an evolution renames, enters the Pokédex and teaches; one that is stopped comes again a level later", () => {
  const solo = new Solo({ party: [{ species: "abra", level: 15, exp: 2534, moves: ["teleport"] }] });
  fellChansey(solo, 1);
  assert.equal(solo.do("answerEvolution", false).draft.party[0].speciesName, "Abra");
  assert.equal(solo.game.isEvolutionWaiting(), 0);
  fellChansey(solo, 16);
  assert.equal(solo.game.isEvolutionWaiting(), 1);

  const eager = new Solo({ party: [{ species: "abra", level: 15, exp: 2534, moves: ["teleport"] }] });
  fellChansey(eager, 1);
  const { party, dexOwnedCount } = eager.do("answerEvolution", true).draft;
  assert.deepEqual([party[0].nickname.text, party[0].moveNames[1], dexOwnedCount], ["KADABRA", "Confusion", 2]);
  assert.equal(eager.game.fieldHp(0), party[0].stats.hp);
});

test("a stone is used up only by an evolution that goes ahead", () => {
  const solo = new Solo({ party: [{ species: "eevee" }, { species: "ditto" }], bag: [[THUNDER_STONE, 1]] });
  assert.equal(solo.try("useBetweenBattles", itemAction(THUNDER_STONE, 1)), "NoEffect");
  solo.do("useBetweenBattles", itemAction(THUNDER_STONE, 0)).do("answerEvolution", false);
  assert.deepEqual(solo.draft.bag, [[THUNDER_STONE, 1]]);
  solo.do("useBetweenBattles", itemAction(THUNDER_STONE, 0)).do("answerEvolution", true);
  assert.deepEqual([solo.draft.party[0].speciesName, solo.draft.bag], ["Jolteon", []]);
});

test("Yellow's Pikachu refuses the stone, grows fonder and learns Yellow's moves", () => {
  const party = [
    { species: "pikachu", level: 25, exp: 26 ** 3 - 1 },
    { species: "pikachu", otId: 1 },
  ];
  const yellow = new Solo({ yellow: true, party, bag: [[THUNDER_STONE, 1]] });
  const red = new Solo({ party });
  for (const solo of [yellow, red]) fellChansey(solo, 1);
  assert.deepEqual([yellow.draft.party[0].moveNames[1], red.draft.party[0].moveNames[1]], ["Thunderbolt", "Swift"]);
  assert.equal(yellow.draft.friendship, 95);
  assert.equal(yellow.try("useBetweenBattles", itemAction(THUNDER_STONE, 0)), "PikachuRefuses");
  assert.equal(yellow.try("useBetweenBattles", itemAction(THUNDER_STONE, 1)), "None");
});

test("a level that MonsterMesh left above its EXP does not go down", () => {
  const solo = new Solo(afterMonsterMesh(buildSave({ party: [{ species: "rattata", level: 30 }] })));
  fellChansey(solo, 7);
  assert.deepEqual([solo.draft.party[0].level, solo.draft.party[0].exp], [33, 33 ** 3 + 255]);
});
