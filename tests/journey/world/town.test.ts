import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Rom, Saved, SpeciesField } from "../../../host/ts/generated/journey/traveller.ts";
import {
  BALL,
  DITTO,
  give,
  NO,
  once,
  PICHU,
  PIDGEY,
  PIKACHU,
  POTION,
  RATTATA,
  row,
  serving,
  special,
  Trip,
  YES,
} from "./support.ts";

const COIN_CASE = 54;

describe("services", () => {
  it("a mart sells at the list's price and buys at half", () => {
    const placed = {
      [Rom.Marts]: `dw [db 2, ${POTION}, ${BALL}, 0xff]`,
      [Rom.ShopRemarks]: 'dw [dw "How many?", "So much.", "Too dear.", "No room.", "Thanks."]',
    };
    const trip = serving("pokemart 0, 0", `giveitem ${POTION}, 2`, placed);
    trip.play("a", row(1), row(2), YES, row(0), row(2), row(1), YES, row(0), row(3));
    assert.deepEqual([trip.has.money, trip.has.balls, trip.has.items], [2950, [[BALL, 1]], [[POTION, 1]]]);
    trip.traveller.saved(Saved.Money, 3).set([0, 0, 99]);
    assert.ok(trip.play("a", row(1), row(1), YES).includes("Too dear."));
  });

  it("a PC stores items, and gives them back", () => {
    const trip = serving(special("PlayersHousePC"), `giveitem ${POTION}, 2`);
    trip.play("a", row(2), row(1), row(0), row(0));
    assert.deepEqual([trip.has.items, trip.has.pc_items], [[[POTION, 1]], [[POTION, 1]]]);
    trip.play("a", row(1), row(1), row(0), row(0));
    assert.deepEqual([trip.has.items, trip.has.pc_items], [[[POTION, 2]], []]);
  });

  it("a nurse restores health, status and PP", () => {
    const trip = serving(special("HealParty"), give(PIDGEY));
    const healthy = Uint8Array.from(trip.member(0));
    trip.member(0).set([8, 0, 0, 1], 0x20);
    trip.member(0)[0x17] = 0;
    trip.play("a");
    assert.deepEqual(trip.member(0), healthy);
  });

  it("a gift goes to the box once the party is full, and is there after a restart", () => {
    const trip = serving(give(RATTATA), Array(6).fill(give(PIDGEY)).join("; "));
    assert.deepEqual(trip.play("a"), ["WasSentToBillsPC"]);
    trip.play("save", YES, YES);
    trip.traveller.resume();
    assert.deepEqual(trip.has.box, [RATTATA]);
  });

  it("a trade takes only the species that is wanted, once", () => {
    const placed = {
      [Rom.Swaps]: `db 0, ${PIDGEY}, ${RATTATA}, "NIBBLES@@@@", 0x37, 0x66, 0; dw 1234; db "MO@@@@@@@@@", 0, 0`,
      [Rom.SwapRemarks]: ["Swap?", "Pity.", "Not that.", "Done.", "Well?"]
        .map((text) => `dw "${text}", 0, 0, 0`)
        .join(";"),
    };
    const trip = serving("trade 0", `${give(PIDGEY, 9)}; ${give(PIKACHU)}`, placed);
    assert.deepEqual(trip.play("a", YES, row(2)), ["Swap?", "Not that."]);
    assert.equal(trip.play("a", YES, row(1)).at(-1), "Done.");
    assert.deepEqual([String(trip.has.party), trip.play("a")], [String([PIKACHU, 5, 0, RATTATA, 9, 0]), ["Well?"]]);
  });

  it("an elevator changes where its doors lead", () => {
    const trip = serving("elevator [db 2, 0, 1, 1, 1, 1, 2, 1, 7, 0xff]", "setval 0");
    trip.traveller.saved(Saved.BackupWarp, 3).set([1, 1, 1]);
    trip.play("a", row(2));
    assert.deepEqual([...trip.traveller.saved(Saved.BackupWarp, 3)], [2, 1, 7]);
  });

  it("a link desk finds no cable, and the slot machines say that they are not here", () => {
    const desk = serving(`${special("WaitForLinkedFriend")}; iffalse [jumptext "Nobody came."]`, "setval 0");
    assert.deepEqual(desk.play("a"), ["Nobody came."]);
    assert.match(serving(special("SlotMachine"), `givecoins 50; giveitem ${COIN_CASE}, 1`).play("a")[0], /SlotMachine/);
  });
});

describe("the day-care", () => {
  it("raises two that lay an egg, which hatches as the first form", () => {
    const keepers = ["DayCareLady", "DayCareManOutside"] as const;
    const trip = Trip.meeting(
      `opentext; ${special("DayCareMan")}; closetext; end`,
      {
        placed: {
          [Rom.Species + (PICHU - 1) * SpeciesField.Bytes + SpeciesField.EggCycles]: "db 1",
          [Rom.EggMoves + 2 * (PICHU - 1)]: "dw [db 0xff]",
        },
      },
      {
        scenes: once([PIDGEY, PIKACHU, DITTO].map((species) => give(species)).join("; ")),
        objects: keepers.map((name, index) => ({
          at: [2 + 2 * index, 3],
          script: `opentext; ${special(name)}; closetext; end`,
        })),
      },
    );
    trip.member(1).set([0x11, 0x11], 0x15);
    trip.member(2).set([0x22, 0x22], 0x15);
    trip.play("a", YES, row(2));
    trip.play("face_left a", YES, row(2));
    for (let round = 0; round < 3000 && (trip.traveller.saved(Saved.DayCareMan)[0] & 0x40) === 0; round++)
      trip.play("up*3 down*3");
    trip.play("face_right a", YES);
    assert.equal(String(trip.has.party), String([PIDGEY, 5, 0, 253, 5, 0]));
    trip.traveller.saved(Saved.StepCount)[0] = 0x7f;
    assert.ok(trip.play("up", NO).includes("HatchEgg"));
    trip.play("down a", YES, YES);
    const [, hatched, boarder] = trip.has.party as number[][];
    assert.deepEqual([hatched, boarder[0], trip.has.money], [[PICHU, 5, 0], PIKACHU, 3000 - 100 * (boarder[1] - 4)]);
    assert.ok(boarder[1] > 5);
  });
});
