// What a starter party is given, in both generations.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as kantoItems from "../../data/gen1/tables/items.ts";
import * as kanto from "../../data/gen1/tables/routes.ts";
import * as johtoItems from "../../data/gen2/tables/items.ts";
import * as johto from "../../data/gen2/tables/routes.ts";
import { Action, itemAction } from "../../host/ts/engine/actions.ts";
import { GiftKind, GiftState } from "../../host/ts/generated/trainer.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { copyOf, FailingCard, filesOf, powerCuts, RecordingCard } from "../save/cards.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave } from "../support/saves.ts";
import { GIANT } from "./gen2.ts";
import { LEAGUE, Solo, speciesId } from "./solo.ts";
import { enrol, giftsOf, mightyStarter, starterPath, winEverything, winRoute, winVenue } from "./starters.ts";

const { Waiting, Locked, Given } = GiftState;
const isGift = ([kind]) => kind.startsWith("Gift");

const GENERATIONS = [
  { generation: 1, ...kantoItems, ...kanto, build: buildSave, firstTm: "TM34", withCreature: 1, flags: 0x29f3 },
  { generation: 2, ...johtoItems, ...johto, build: buildGen2Save, firstTm: "TM31", withCreature: 0, flags: 0x261f },
];

for (const { generation, itemId, ITEMS, RIVAL_BATTLES, build, firstTm, withCreature, flags } of GENERATIONS) {
  const amountOf = (solo, name) => solo.game.amountOf(itemId(name));
  const find = (solo, kind, what) => giftsOf(solo).find((gift) => gift.kind === kind && gift.what === what).index;
  const itemGift = (solo, name) => find(solo, GiftKind.Item, itemId(name));
  const winUpTo = (solo, last) => [...Array(last + 1).keys()].flatMap((venue) => winVenue(solo, venue));
  const fillBag = ({ game }) => {
    for (let item = 9; game.saveAddItem(item, 99); );
  };

  describe(`Generation ${generation}'s gifts`, () => {
    it("come with the win that earns them, and not with the next", () => {
      const solo = mightyStarter(generation);
      const tm = itemGift(solo, firstTm);
      assert.deepEqual([solo.game.giftState(tm), solo.try("takeGift", tm)], [Locked, "NoSuchGift"]);
      assert.deepEqual(winVenue(solo, 0).find(isGift), ["Gift", tm]);
      solo.commit();
      assert.equal(solo.file[flags + 0x80 + (tm >> 3)] & (1 << (tm & 7)), 1 << (tm & 7));
      solo.restart();
      assert.deepEqual(winVenue(solo, 0).filter(isGift), []);
      assert.deepEqual([solo.try("takeGift", tm), solo.try("buyAnother", tm)], ["NoSuchGift", "NotStocked"]);
      assert.equal(amountOf(solo, firstTm), 1);
    });

    it("wait while the bag is full", () => {
      const solo = mightyStarter(generation);
      const candy = itemGift(solo, "Rare Candy");
      fillBag(solo);
      assert.deepEqual(winRoute(solo, RIVAL_BATTLES.length).filter(isGift), [["GiftWaits", candy]]);
      assert.equal(solo.try("takeGift", candy), "BagFull");
      solo.game.saveRemoveItem(9, 99);
      solo.do("takeGift", candy);
      assert.equal(amountOf(solo, "Rare Candy"), giftsOf(solo)[candy].amount);
    });

    it("wait while the party is full, and then go to a box", () => {
      const solo = mightyStarter(generation);
      for (let members = 2; members < 6; members++) enrol(solo, "rattata", 5);
      const [, index] = winUpTo(solo, withCreature).find(([kind]) => kind === "GiftWaits");
      solo.do("takeGift", index).commit();
      solo.restart();
      const { what, amount } = giftsOf(solo)[index];
      assert.deepEqual(
        readSave(solo.file)
          .save.boxes.flat()
          .map(({ dex, level }) => [dex, level]),
        [[what, amount]],
      );
      assert.equal(solo.game.giftState(index), Given);
    });

    it("are had once or still wait, after a power cut at any sector and after a restore", () => {
      const solo = mightyStarter(generation);
      const tm = itemGift(solo, firstTm);
      const standingOn = (card) => {
        solo.card = card;
        solo.restart();
        return `${GiftState[solo.game.giftState(tm)]} ${amountOf(solo, firstTm)}`;
      };
      const card = new RecordingCard(filesOf(solo.card));
      standingOn(card);
      winVenue(solo, 0);
      solo.commit();
      const found = Array.from(powerCuts(card, seeded(1), 0), standingOn);
      assert.deepEqual([...new Set(found)], ["Locked 0", "Given 1"]);

      // An older file has neither the gift nor the note of it, and the badge stays won.
      const restored = copyOf(card);
      restored.files.set(solo.path, card.start[solo.path]);
      assert.equal(standingOn(restored), "Waiting 0");
      solo.game.saveSurveyBackups();
      assert.equal(solo.game.saveRestoreLastVersion(), 0);
      assert.equal(standingOn(restored), "Given 1");
    });

    it("are each announced once, and leave a legendary where it is until it is caught", () => {
      const solo = mightyStarter(generation);
      const announced = winEverything(solo).filter(isGift);
      assert.deepEqual(
        announced.map(([, gift]) => gift).sort((a, b) => a - b),
        giftsOf(solo).map(({ index }) => index),
      );
      solo.commit();

      const zapdos = solo.game.giftOfSpecies(speciesId("zapdos"));
      const meet = () => {
        solo.game.healParty();
        return solo.do("beginGiftBattle", zapdos);
      };
      assert.equal(solo.try("takeGift", zapdos), "NoSuchGift");
      assert.match(meet().finish(), /Won|Left/);
      assert.equal(meet().turn(Action.Run).finish(), "Left");
      assert.equal(solo.game.giftState(zapdos), Waiting);
      const ball = itemGift(solo, "Master Ball");
      if (solo.game.giftState(ball) === Waiting) solo.do("takeGift", ball);
      assert.equal(
        meet()
          .turn(itemAction(itemId("Master Ball")))
          .finish(),
        "Caught",
      );
      solo.commit();
      solo.restart();
      assert.deepEqual([solo.game.giftState(zapdos), solo.try("beginGiftBattle", zapdos)], [Given, "NoSuchGift"]);
    });

    it("are not lost if the card fails while a box with room is sought, and a catch is always kept", () => {
      const solo = mightyStarter(generation);
      winEverything(solo);
      for (let boxed = 0; boxed < 20; boxed++) enrol(solo, "rattata", 5);
      solo.game.healParty();
      const ball = itemGift(solo, "Master Ball");
      if (solo.game.giftState(ball) === Waiting) solo.do("takeGift", ball);
      solo.commit();
      solo.card = Object.assign(new FailingCard(filesOf(solo.card)), { once: true });
      const throwBall = (gift) => solo.do("beginGiftBattle", gift).turn(itemAction(itemId("Master Ball")));
      const ways = {
        mew: [() => {}, "takeGift", ["Waiting 0", "Given 1"]],
        zapdos: [throwBall, "finishBattle", ["Given 1"]],
      };
      for (const [name, [prepare, call, expected]] of Object.entries(ways)) {
        const found = [0, 1, 2, 3].map((callsLeft) => {
          solo.restart();
          const gift = solo.game.giftOfSpecies(speciesId(name));
          prepare(gift);
          const owned = solo.game.saveOwnedCount();
          solo.card.callsLeft = callsLeft;
          solo.try(call, gift);
          solo.card.mend();
          return `${GiftState[solo.game.giftState(gift)]} ${solo.game.saveOwnedCount() - owned}`;
        });
        assert.deepEqual([...new Set(found)], expected, name);
      }
    });

    it("hold every machine, and a Champion can buy more TMs and Rare Candy", () => {
      const solo = mightyStarter(generation);
      const machines = [...ITEMS].filter(([, name]) => /^[TH]M\d/.test(name));
      for (const [, name] of machines) assert.equal(giftsOf(solo)[itemGift(solo, name)].price > 0, name[0] === "T");
      winRoute(solo, RIVAL_BATTLES.length);
      winUpTo(solo, LEAGUE);
      const candy = itemGift(solo, "Rare Candy");
      const had = amountOf(solo, "Rare Candy");
      solo.game.saveSetMoney(5000);
      solo.do("buyAnother", candy);
      assert.deepEqual([amountOf(solo, "Rare Candy"), solo.draft.money], [had + 1, 200]);
      assert.equal(solo.try("buyAnother", candy), "TooDear");
      const hm = itemGift(solo, generation === 1 ? "HM05" : "HM02");
      assert.deepEqual([solo.game.giftState(hm), solo.try("buyAnother", hm)], [Given, "NotStocked"]);
      assert.equal(amountOf(solo, generation === 1 ? "HM05" : "HM02"), 1);
    });

    it("never go to a cartridge's save, even one that is put in the starter's place", () => {
      const party = [{ species: "mewtwo", level: 100, moves: ["psychic", "thunderbolt", "icebeam"] }];
      const save = build({
        party: generation === 1 ? party : [GIANT],
        story: generation === 1 ? "withOaksBalls" : "taughtToCatch",
      });
      for (const path of ["game.sav", starterPath(generation)]) {
        const solo = new Solo(save, 1, generation);
        solo.card.files.set(path, save);
        solo.path = path;
        solo.restart();
        const goods = ({ file }) => {
          const { party, boxes, bag, balls, machines } = readSave(file).save;
          return [party.length, boxes, bag, balls, machines];
        };
        const before = goods(solo);
        assert.deepEqual(winEverything(solo).filter(isGift), []);
        for (let gift = 0; gift < 256; gift++) {
          for (const call of ["takeGift", "buyAnother", "beginGiftBattle"])
            assert.notEqual(solo.try(call, gift), "None");
        }
        solo.commit();
        assert.deepEqual([solo.game.giftCount(), goods(solo)], [0, before]);
        assert.deepEqual(solo.file.subarray(flags, flags + 256), save.subarray(flags, flags + 256));
      }
    });
  });
}
