// Saves that the game loads, though a member or the current box is beyond our rules.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { itemAction } from "../../host/ts/engine/actions.ts";
import { teamOfSave } from "../../host/ts/library/team.ts";
import { Career } from "../../host/ts/referee/career.ts";
import { editSave, openSave, readSave } from "../../host/ts/save/index.ts";
import { CLASSIC, SCALED, Solo } from "../league/solo.ts";
import { begin, handheldOn, meet } from "../link/handhelds.ts";
import { referee, register } from "../referee/support.ts";
import { tallgrass } from "../support/cli.ts";
import { onAir } from "../support/meshtastic.ts";
import { buildSave, INTERNATIONAL, layoutOf, reseal } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { creatures, PATH, PIDGEY } from "./fixtures.ts";

const MASTER_BALL = itemId("Master Ball");
const MEW = { species: "mew", level: 60, moves: ["swift"] };
const GIANT = { species: "snorlax", level: 140 };
const UNSOUND = [
  [GIANT, /a level outside 1 to 100/],
  [{ species: "snorlax", level: 0 }, /a level outside 1 to 100/],
  [{ species: "snorlax", moves: [33, 166] }, /a glitch move/],
  [{ species: "snorlax", moves: [] }, /no move/],
  [{ species: "snorlax", stats: [9, 9, 0, 9, 9] }, /a stat of 0/],
];

const namesOf = (party) => party.map(({ speciesName }) => speciesName);

/** Its entry in the list, its record and both of its names. */
function bytesOf(save, place) {
  const at = (offset, length) => [...save.subarray(INTERNATIONAL.party + offset + place * length).subarray(0, length)];
  return [at(1, 1), at(8, 44), at(272, 11), at(338, 11)];
}

test("an unsound member sits out of every battle, says why, and keeps its bytes", () => {
  for (const [unsound, cause] of UNSOUND) {
    const save = buildSave({
      party: [unsound, MEW, unsound],
      bag: [
        [itemId("Exp. All"), 1],
        [MASTER_BALL, 1],
      ],
    });
    const { verdict, save: read } = readSave(save);
    assert.deepEqual([verdict, ...read.party.map(({ sitsOut }) => cause.test(sitsOut))], ["accept", true, false, true]);

    const solo = new Solo(save);
    assert.equal(solo.battle(CLASSIC, 0), "Won");
    assert.deepEqual(
      solo.partyOf(0).map(({ level }) => level),
      [60],
    );
    solo.do("beginLadderBattle", SCALED, 0);
    assert.ok(solo.partyOf(1).every(({ level }) => level > 50 && level < 65));
    solo.game.undoBattle();
    solo.do("beginWildBattle", 0).turn(itemAction(MASTER_BALL)).finish();
    solo.commit();
    const { party } = readSave(solo.file).save;
    assert.ok(party.length === 4 && party[1].exp > read.party[1].exp && !party[3].sitsOut);
    for (const place of [0, 2]) assert.deepEqual(bytesOf(solo.file, place), bytesOf(save, place));
  }
});

test("a party with no sound member is refused with the cause", () => {
  for (const [unsound, cause] of UNSOUND) {
    const { reason, message } = readSave(buildSave({ party: [unsound, GIANT] }));
    assert.equal(reason, "glitch_party");
    assert.match(message, /^Party member 1 has .*, and no other can fight here\.$/);
    assert.match(message, cause);
  }
});

test("a draft works around those that sit out, and refuses to touch them", () => {
  const party = [{ species: "abra" }, GIANT, { species: "onix" }, { ...GIANT, species: "lapras" }, { species: "jynx" }];
  const save = buildSave({ party, boxes: { 0: [MEW, GIANT] } });
  const card = new MemoryCard({ [PATH]: save });
  const draft = openSave(card, PATH);
  for (const edit of [
    () => draft.evolve(1, 1),
    () => draft.swapMembers(0, 3),
    () => draft.deposit(1, 0),
    () => draft.swapWithBox(3, 0, 0),
  ])
    assert.throws(edit, { reason: "refused", message: /sits out/ });
  assert.throws(() => draft.withdraw(0, 1), /glitch/);

  draft.deposit(0, 0);
  draft.discard();
  draft.swapMembers(0, 4);
  draft.evolve(4, 64);
  draft.withdraw(0, 0);
  assert.deepEqual(namesOf(draft.contents().party), ["Jynx", "Snorlax", "Onix", "Lapras", "Kadabra", "Mew"]);
  draft.addCatch(PIDGEY);
  for (const slot of [2, 0, 3]) draft.deposit(slot, 0);
  assert.throws(() => draft.deposit(2, 0), /someone who can fight/);
  draft.commit();
  const after = card.files.get(PATH);
  assert.deepEqual(namesOf(readSave(after).save.party), ["Snorlax", "Lapras", "Kadabra"]);
  assert.deepEqual(namesOf(readSave(after).save.boxes[0]), ["Pidgey", "Snorlax", "Onix", "Jynx", "Mew"]);
  assert.deepEqual([bytesOf(after, 0), bytesOf(after, 1)], [bytesOf(save, 1), bytesOf(save, 3)]);
});

test("a garbled current box is never opened or written, and takes no catch", () => {
  for (const language of ["English", "Japanese"]) {
    const layout = layoutOf(language);
    for (const garbled of [layout.currentBox, layout.boxChoice]) {
      const save = buildSave({
        language,
        party: [MEW, ...creatures(5)],
        boxes: { 0: creatures(3) },
        bag: [[MASTER_BALL, 1]],
      });
      save[garbled] = 40;
      const { verdict, save: read } = readSave(reseal(save, layout));
      assert.deepEqual(
        [verdict, read.language === "Japanese", read.boxes[0]],
        ["accept", language === "Japanese", null],
      );
      assert.throws(() => editSave(save, (draft) => draft.deposit(1, 0)), /garbled/);
      assert.throws(() => editSave(save, (draft) => draft.addCatch(PIDGEY)), /garbled/);

      const solo = new Solo(save).do("beginWildBattle", 0);
      assert.equal(solo.try("playActions", itemAction(MASTER_BALL), solo.game.pickAction(1)), "BoxGarbled");
      assert.equal(solo.finish(), "Won");
      solo.commit();
      const boxOf = (bytes) => [
        bytes[layout.boxChoice],
        ...bytes.subarray(layout.currentBox).subarray(0, layout.boxBytes),
      ];
      assert.deepEqual(boxOf(solo.file), boxOf(save));
      assert.ok(readSave(solo.file).save.party[0].exp > read.party[0].exp);
      save[layout.money]++;
      assert.equal(readSave(save).reason, "bad_checksum");
    }
  }
});

test("the library, the referee and inspect leave it out and say why", async (t) => {
  const party = [GIANT, { species: "charmander", level: 15, exp: 2534, stats: [200, 200, 200, 200, 200] }];
  const save = buildSave({ party });
  for (const team of [teamOfSave(save), Career.ofSave(save).duelTeam(1)])
    assert.deepEqual(
      team.map(({ species }) => species),
      ["Charmander"],
    );

  const ann = await register(await referee(t), "Ann", { party });
  assert.deepEqual(
    ann.trainer.party.map(({ hp }) => hp),
    [200],
  );
  assert.match(ann.trainer.sittingOut[0].reason, /level outside/);
  const { view } = await ann.ask({ t: "explore", area: "Route 1" }, "encounter");
  assert.deepEqual(
    view.sides[0].party.map(({ name }) => name),
    ["CHARMANDER"],
  );
  assert.deepEqual((await ann.playOut()).rewards.evolutions, [{ index: 0, species: "Charmeleon" }]);

  const file = join(scratchFolder(), PATH);
  writeFileSync(file, save);
  const { status, stdout } = tallgrass(["inspect", file]);
  assert.equal(status, 0);
  assert.match(stdout, /level 140.*\n.*\n.*\n.*so it sits out/);
});

test("a duel is played by the sound members", async () => {
  const air = new Air(1);
  const alex = await handheldOn(air, { [PATH]: buildSave({ party: [GIANT, MEW] }), ...onAir() });
  const kim = await handheldOn(air, { [PATH]: buildSave({ name: "KIM", party: [MEW] }), ...onAir() });
  await kim.choose("Who's near");
  await meet(alex, "KIM");
  await begin(alex, kim);
  assert.match(await alex.prose(), /MEW/i);
  assert.doesNotMatch(await alex.prose(), /SNORLAX/i);
});

for (const [name, panel] of PANELS) {
  test(`${name}: the party's list says who sits out and why, and the boxes which is garbled`, async () => {
    const save = buildSave({ party: [GIANT, MEW] });
    save[INTERNATIONAL.currentBox] = 40;
    const card = new MemoryCard({ [PATH]: reseal(save) });
    const { player } = await startGame(panel, card);
    await player.choose("Party");
    assert.match(await player.prose(), /MEW.*SNORLAX sits out/);
    await player.choose("SNORLAX");
    assert.ok(await player.sees("It has a level outside 1 to 100, so it sits out"));
    const again = (await startGame(panel, card)).player;
    await again.choose("Boxes");
    assert.ok(await again.sees("This box is garbled"));
  });
}
