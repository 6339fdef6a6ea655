// What waits for the cartridge's story, on the handheld, in the library's draft and at the referee.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { itemAction } from "../../host/ts/engine/actions.ts";
import { Career } from "../../host/ts/referee/career.ts";
import { buy } from "../../host/ts/referee/errands.ts";
import { profileOf } from "../../host/ts/referee/profile.ts";
import { editSave, readSave } from "../../host/ts/save/index.ts";
import { needsShared, sharedJson, sharedPath } from "../support/files.ts";
import { buildSave, INTERNATIONAL, JAPANESE, reseal } from "../support/saves.ts";
import { PANELS, startGame } from "../ui/support.ts";
import { CLASSIC, Solo, speciesId } from "./solo.ts";

const [POKE_BALL, GREAT_BALL, ANTIDOTE, WATER_STONE] = ["Poké Ball", "Great Ball", "Antidote", "Water Stone"].map(
  itemId,
);
const PIDGEY = { dex: 16, level: 4, moves: [16] };
const RELEASES = {
  Red: {},
  Yellow: { yellow: true },
  "Japanese Red": { language: "Japanese" },
  "Japanese Yellow": { language: "Japanese", yellow: true },
};
/** One knock-out takes it to its evolution. */
const CHARMANDER = { species: "charmander", level: 15, exp: 2534, stats: [200, 200, 200, 200, 200] };

const fullSlots = (count) => Array.from({ length: count }, () => [ANTIDOTE, 99]);
const adding = (save, item, amount) => () => editSave(save, (draft) => draft.addItem(item, amount));
const knockOut = (solo) => solo.game.knockOut(speciesId("chansey"), 10, false, 1, 1);

function assertBallIsHeld(save) {
  assert.equal(new Solo(save).try("buy", POKE_BALL, 1), "Held");
  assert.throws(adding(save, POKE_BALL, 1), { reason: "refused", message: /Oak will not take his parcel/ });
  assert.throws(() => buy(Career.ofSave(save), { item: "Poké Ball", count: 1 }), /Deliver it on the cartridge/);
}

function slotsAfterFilling(save) {
  const solo = new Solo(save);
  solo.game.saveSetMoney(999_999);
  while (solo.try("buy", ANTIDOTE, 33) === "None");
  return [solo.draft.bag.length, solo.try("buy", ANTIDOTE, 33)];
}

for (const [name, release] of Object.entries(RELEASES)) {
  test(`${name}: no Poké Ball is added before the Pokédex`, () => {
    for (const story of ["beforeParcel", "holdingParcel"]) assertBallIsHeld(buildSave({ ...release, story }));
    new Solo({ ...release, story: "holdingParcel", badges: 7 }).do("buy", GREAT_BALL, 1);
    new Solo({ ...release, story: "withPokedex" }).do("buy", POKE_BALL, 1);
  });

  test(`${name}: the bag keeps room for the gifts that a full one would drop`, () => {
    const filled = (story, party) => slotsAfterFilling(buildSave({ ...release, story, party }));
    assert.deepEqual(filled("beforeParcel"), [18, "Held"]);
    assert.deepEqual(filled("withPokedex"), [19, "Held"]);
    assert.deepEqual(filled("withPokedex", [{ species: "mew" }, { species: "abra" }]), [20, "BagFull"]);
    assert.deepEqual(filled("withOaksBalls"), [20, "BagFull"]);
    const crowded = buildSave({ ...release, story: "beforeParcel", bag: [...fullSlots(18), [ANTIDOTE, 98]] });
    adding(crowded, ANTIDOTE, 1)();
    assert.throws(adding(crowded, ANTIDOTE, 2), /room for Oak's parcel/);
    assert.throws(() => buy(Career.ofSave(crowded), { item: "Potion", count: 1 }), /room for Oak's parcel/);
  });

  test(`${name}: a second species ${name === "Red" ? "may come before" : "waits for"} the Pokédex`, () => {
    for (const story of ["beforeParcel", "holdingParcel", "withPokedex"]) {
      const isHeld = name !== "Red" && story !== "withPokedex";
      const early = (member) =>
        buildSave({
          ...release,
          story,
          party: [member],
          bag: [
            [GREAT_BALL, 1],
            [WATER_STONE, 1],
          ],
        });
      const save = early(CHARMANDER);
      const thrower = new Solo(save).do("beginWildBattle", 0);
      assert.equal(
        thrower.try("playActions", itemAction(GREAT_BALL), thrower.game.pickAction(1)),
        isHeld ? "Held" : "None",
      );
      const stone = new Solo(early({ species: "eevee" })).try("useBetweenBattles", itemAction(WATER_STONE, 0));
      assert.equal(stone, isHeld ? "Held" : "None");

      const grower = new Solo(save);
      knockOut(grower);
      grower.commit();
      assert.deepEqual([grower.draft.party[0].level, grower.draft.dexOwnedCount], [16, isHeld ? 1 : 2]);

      assert.equal(profileOf(Career.ofSave(save)).heldBack !== null, isHeld);
      for (const edit of [(draft) => draft.addCatch(PIDGEY), (draft) => draft.evolve(0, 5)]) {
        if (isHeld) assert.throws(() => editSave(save, edit), /second species/);
        else assert.equal(readSave(editSave(save, edit)).save.dexOwnedCount, 2);
      }
      assert.equal(readSave(editSave(save, (draft) => draft.addCatch({ ...PIDGEY, dex: 4 }))).save.party.length, 2);
    }
  });
}

test("an early save battles for EXP and money, and keeps a level-up for the evolution that waits", () => {
  const party = [{ species: "charmander", level: 99, exp: 1_059_800, moves: ["ember"] }];
  const early = new Solo({
    language: "Japanese",
    story: "beforeParcel",
    party: [{ ...party[0], level: 30, exp: undefined }],
  });
  assert.equal(early.battle(CLASSIC, 0), "Won");
  assert.ok(early.draft.money > 3000 && early.draft.party[0].exp > 21_760);

  const solo = new Solo({ language: "Japanese", story: "beforeParcel", party });
  knockOut(solo);
  assert.deepEqual([solo.draft.party[0].level, solo.rewards.map(([kind]) => kind)], [99, ["Held"]]);
});

test("a starter party is never held back, even as a plain file", () => {
  const career = Career.ofStarter("Squirtle", "Ann");
  buy(career, { item: "Poké Ball", count: 1 });
  career.commit();
  new Solo(career.save.bytes).do("buy", POKE_BALL, 1);
  assert.deepEqual(slotsAfterFilling(career.save.bytes), [20, "BagFull"]);
});

test("Yellow's Pikachu is not boxed in the middle of its scene", () => {
  for (const [language, layout] of Object.entries({ English: INTERNATIONAL, Japanese: JAPANESE })) {
    const party = [{ species: "pikachu" }, { species: "abra" }];
    const save = buildSave({ language, yellow: true, story: "withOaksBalls", party, boxes: { 0: [party[1]] } });
    editSave(save, (draft) => draft.deposit(0, 0));
    save[layout.friendship - 0x40] = 2;
    reseal(save, layout);
    assert.throws(() => editSave(save, (draft) => draft.deposit(0, 0)), /Pikachu is not following/);
    assert.throws(() => editSave(save, (draft) => draft.swapWithBox(0, 0, 0)), /Pikachu is not following/);
    editSave(save, (draft) => draft.deposit(1, 0));
  }
});

test("real saves are held back before the Pokédex, and only then", needsShared, () => {
  const read = (path) => new Uint8Array(readFileSync(sharedPath(path)));
  const [before, holding] = ["before", "holding"].map((when) => read(`faults/red-${when}-parcel.sav`));
  for (const save of [before, holding]) assertBallIsHeld(save);
  assert.deepEqual([before, holding].map(slotsAfterFilling), [
    [18, "Held"],
    [19, "Held"],
  ]);
  for (const { file } of sharedJson("saves/expected.json").filter(({ verdict }) => verdict === "accept")) {
    const save = read(`saves/${file}`);
    assert.notEqual(new Solo(save).try("buy", POKE_BALL, 1), "Held", file);
    const layout = file.includes("-ja-") ? JAPANESE : INTERNATIONAL;
    if (!file.includes("early")) continue;
    save[layout.events + 4] &= ~0x20;
    assertBallIsHeld(reseal(save, layout));
  }
});

for (const [name, panel] of PANELS) {
  test(`${name}: what is held back says what to do on the cartridge`, async () => {
    const card = new MemoryCard({
      "game.sav": buildSave({ yellow: true, story: "holdingParcel", party: [CHARMANDER] }),
    });
    const shopper = (await startGame(panel, card)).player;
    await shopper.choose("Shop", "Buy", "Poké Ball");
    assert.match(await shopper.prose(), /while you have a Poké Ball\. Deliver it on the cartridge first\./);

    const { player } = await startGame(panel, card);
    await player.choose("Explore", "Route 1", "Look around");
    await player.waitFor("Fight");
    await player.choose("Fight", "Tackle");
    await player.waitFor("is held back");
    await player.waitFor("Victory!");
    assert.match(await player.prose(), /after an evolution\. Deliver it on the cartridge first\./);
  });
}
