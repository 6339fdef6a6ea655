// What a screen has told is on the card by then, and healing lasts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { autoBattle } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { openSave, readSave } from "../../host/ts/save/index.ts";
import { copyOf } from "../save/cards.ts";
import { onAir } from "../support/meshtastic.ts";
import { afterMonsterMesh, buildSave } from "../support/saves.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { CLASSIC, LEAGUE, Solo } from "./solo.ts";

const PATH = "game.sav";
const STRONG = [200, 200, 200, 200, 200];
/** One knock-out takes it past Leer at level 15 to its evolution at 16. */
const CHARMANDER = { species: "charmander", level: 14, exp: 2534, stats: STRONG };
const FOUR_MOVES = ["scratch", "ember", "growl", "cut"];
const HURT = [
  { species: "mew", level: 60, moves: ["psychic"], hp: 11 },
  { species: "onix", level: 20, hp: 12, dvs: 1 },
  { species: "abra", level: 20, hp: 13, dvs: 2 },
];

async function start(card) {
  const { board, player } = await startGame(PANELS[0][1], card);
  const choose = async (...labels) => {
    for (const label of labels) {
      await player.choose(label);
      await board.settle();
    }
  };
  /** The card as a power cut leaves it in the very tick that first shows this. */
  const cutAt = async (label) => {
    for (let ticks = 0; !(await player.sees(label)); ticks++) {
      assert.ok(ticks < 2000 && board.delay < 60_000, `${label} never showed:\n${await player.text()}`);
      await board.wait(board.delay);
    }
    return copyOf(card);
  };
  const goHome = async () => {
    for (let presses = 0; presses < 3; presses++) await player.press(Key.Back);
  };
  return { card, player, choose, cutAt, goHome };
}

const startWith = (save) => start(new MemoryCard({ [PATH]: buildSave(save) }));
const saveOn = (card) => readSave(card.files.get(PATH)).save;
const leaderOn = (card) => saveOn(card).party[0];

async function isHealedOn(card) {
  const { player, choose } = await start(copyOf(card));
  await choose("Explore", "Route 1");
  return !(await player.sees("Heal the party first?"));
}

test("a won battle is saved before its outcome is told, and an evolution before it is", async () => {
  const { player, choose, cutAt } = await startWith({ party: [CHARMANDER] });
  await choose("Explore", "Route 1", "Look around");
  await player.choose("Auto");
  assert.equal(leaderOn(await cutAt("faints")).level, 16);
  assert.deepEqual(leaderOn(await cutAt("learns Leer")).moveNames.slice(0, 2), ["Tackle", "Leer"]);
  assert.equal(leaderOn(await cutAt("It is now Charmeleon!")).speciesName, "Charmeleon");
});

test("a lesson and an evolution that a power cut interrupts are put again, and only once", async () => {
  const first = await startWith({ party: [{ ...CHARMANDER, moves: FOUR_MOVES }] });
  await first.choose("Explore", "Route 1", "Look around");
  await first.player.choose("Auto");
  const asked = await first.cutAt("Forget which one?");
  assert.equal(leaderOn(asked).level, 16);

  const second = await start(copyOf(asked));
  await second.player.choose("Growl", "Yes");
  const evolving = await second.cutAt("Back stops it");
  assert.deepEqual(leaderOn(evolving).moveNames, ["Scratch", "Ember", "Leer", "Cut"]);

  const third = await start(evolving);
  const evolved = await third.cutAt("It is now Charmeleon!");
  assert.match(await (await start(evolved)).player.text(), /^.Tallgrass/);

  const draft = openSave(asked, PATH);
  draft.evolve(0, 6);
  draft.commit();
  assert.match(await (await start(asked)).player.text(), /^.Tallgrass/);
});

test("a catch is saved before the ball stops", async () => {
  const { player, choose, cutAt } = await startWith({ bag: [[itemId("Master Ball"), 1]] });
  await choose("Explore", "Route 1", "Look around", "Bag");
  await player.choose("Master Ball");
  const { party, bag } = saveOn(await cutAt("100.0%"));
  assert.deepEqual([party.length, bag], [2, []]);
});

test("a stone's evolution and medicine are saved before they are told", async () => {
  const bag = ["Fire Stone", "Potion"].map((name) => [itemId(name), 1]);
  const { player, choose, cutAt } = await startWith({ party: [{ species: "vulpix", level: 30, hp: 1 }], bag });
  await choose("Bag", "Potion");
  await player.choose("VULPIX");
  assert.equal(leaderOn(await cutAt(/▶ ?OK/)).hp, 21);
  await choose("OK", "Fire Stone");
  await player.choose("VULPIX");
  const cut = await cutAt("It is now Ninetales!");
  assert.deepEqual([leaderOn(cut).speciesName, saveOn(cut).bag], ["Ninetales", []]);
});

test("a gym is stored as it is shown, when it is made and when it is opened", async () => {
  const { card, player } = await start(new MemoryCard({ [PATH]: buildSave(), ...onAir() }));
  const gymAfterCut = async () => {
    const restarted = await start(copyOf(card));
    await restarted.choose("Who's near", "My gym");
    return restarted.player.prose();
  };
  await player.choose("Who's near", "My gym", /Make/);
  assert.match(await gymAfterCut(), /Status Closed/);
  await player.choose("Status");
  assert.match(await gymAfterCut(), /Status Open/);
});

test("healing is saved before it is told", async () => {
  const { card, player, choose, cutAt } = await startWith({ party: HURT });
  await choose("Explore", "Route 1", "No");
  assert.equal(await isHealedOn(card), false);
  await player.choose(/Heal/);
  assert.ok(await isHealedOn(await cutAt(/▶ ?OK/)));
});

for (const [event, steps] of Object.entries({
  "a restart": [],
  "a forfeit": ["Ladder", "Mirror", "Forfeit", "Yes", "Continue"],
  "a deposit": ["Boxes", "Put one in", "ONIX"],
  "a deposit and its withdrawal": ["Boxes", "Put one in", "ONIX", "ONIX", "Take along"],
  "a swap with a hurt one from a box": ["Boxes", "DITTO", "Swap", "ONIX"],
  "a new leader": ["Party", "ABRA", "Go first"],
  "mending names": ["Save file", "Mend trainer names", "OK"],
})) {
  test(`a healed party stays healed through ${event}`, async () => {
    const save = buildSave({ party: HURT, boxes: { 0: [{ species: "ditto", hp: 1 }] } });
    const { card, choose, goHome } = await start(new MemoryCard({ [PATH]: afterMonsterMesh(save, 0) }));
    await choose("No", "Explore", "Route 1", "Yes");
    await goHome();
    await choose(...steps);
    assert.ok(await isHealedOn(card));
    assert.ok(saveOn(card).party.every(({ hp }) => hp <= 13));
  });
}

test("a healed party stays healed through a loss, and through a catch that a program adds", async () => {
  const { card, player, choose } = await startWith({ party: [{ species: "magikarp", moves: ["splash"], hp: 1 }] });
  await choose("Ladder", /Pewter/, "Yes");
  await player.choose("Fight");
  assert.equal((await autoBattle(player)).won, false);
  assert.ok(await isHealedOn(card));
  const draft = openSave(card, PATH);
  draft.addCatch({ dex: 16, level: 4, moves: [16] });
  draft.commit();
  assert.ok(await isHealedOn(card));
});

test("in a run through the Elite Four nothing heals by the way, and a change of members heals no other", () => {
  const mewtwo = { species: "mewtwo", level: 100, moves: ["psychic", "thunderbolt"] };
  const solo = new Solo({ badges: 0xff, party: [mewtwo, ...HURT.slice(1)] });
  const state = () => [solo.game.nextStep(CLASSIC, LEAGUE), solo.game.needsHealing(), solo.game.fieldHp(1)];
  solo.battle(CLASSIC, LEAGUE);
  solo.game.reorderParty(1, 2);
  solo.commit();
  solo.restart();
  assert.deepEqual(state(), [1, 1, 13]);

  solo.game.healParty();
  solo.battle(CLASSIC, LEAGUE);
  solo.game.saveOpenBox(0);
  solo.game.saveDeposit(1);
  assert.deepEqual(state(), [0, 1, solo.draft.party[1].stats.hp]);
});
