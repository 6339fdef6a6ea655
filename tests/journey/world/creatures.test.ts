import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BuildRecord, Rom, Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { offsetOf } from "../../../host/ts/journey/labels.ts";
import { give, luck, MAGIKARP, PIDGEY, PIKACHU, RATTATA, row, serving, special, Trip, YES } from "./support.ts";

const EGG = 253;
const REFUSAL = /cannot exist/;

describe("a creature that cannot exist", () => {
  it("stays in its egg", () => {
    const trip = serving("setval 0", `${give(PIDGEY)}; giveegg ${PIKACHU}, 5`);
    trip.member(1)[0] = 0;
    trip.member(1)[0x1b] = 1;
    trip.traveller.saved(Saved.StepCount)[0] = 0x7f;
    assert.match(trip.play("up").join(), REFUSAL);
    assert.equal(String(trip.has.party), String([PIDGEY, 5, 0, EGG, 5, 0]));
  });

  it("is neither taken in by the day-care nor handed back", () => {
    const trip = serving(special("DayCareMan"), `${give(PIDGEY)}; ${give(RATTATA)}`);
    trip.member(1)[2] = 0xff;
    assert.match(trip.play("a", YES, row(2)).join(), REFUSAL);
    trip.traveller.saved(Saved.DayCareMan)[0] = 1;
    trip.traveller.saved(offsetOf("wBreedMon1"))[0] = 0xfe;
    assert.match(trip.play("a", YES, YES).join(), REFUSAL);
    assert.deepEqual([(trip.has.party as unknown[]).length, trip.has.money], [2, 3000]);
  });

  it("is not handed over as the day-care's egg", () => {
    const trip = serving(special("DayCareManOutside"), give(PIDGEY));
    trip.traveller.saved(Saved.DayCareMan)[0] = 0x40;
    trip.traveller.saved(offsetOf("wEggMon"))[0] = 0xfe;
    assert.match(trip.play("a", YES).join(), REFUSAL);
  });
});

it("a wild Magikarp under four feet is drawn again three times in five", () => {
  const placed = { [Rom.MagikarpLengths]: "dw 0x0100; db 255" };
  const trip = Trip.meeting(`loadwildmon ${MAGIKARP}, 5; end`, { placed });
  const { game } = trip.traveller;
  trip.play("a");
  trip.traveller.saved(Saved.PlayerId, 2).fill(0);
  const dvsAfter = (...bytes: number[]): number => {
    trip.traveller.bytes(game.SUPPLY.value, bytes.length).set(bytes);
    game.supplyLuck(bytes.length);
    return trip.traveller.at(BuildRecord, game.foeBuild(0)).dvs;
  };
  assert.deepEqual([dvsAfter(0, 4, 99), dvsAfter(0, 4, 100, 0, 8, 99)], [4, 8]);
});

it("a caller speaks of a rare creature of this time of day", () => {
  const list = (rare: number): string => `${`db 3, ${PIDGEY};`.repeat(4)} ${`db 3, ${rare};`.repeat(3)}`;
  const trip = serving(special("RandomUnseenWildMon"), "setval 0", {
    [Rom.Contacts]: "db 0, 0, 1, 1",
    [Rom.JohtoGrass]: `db 1, 1, 0, 0, 0; ${list(PIDGEY)} ${list(RATTATA)} ${list(PIDGEY)} db 0xff`,
  });
  assert.deepEqual(trip.play("a", ...luck(1)), ["JustSawSomeRareMon"]);
  trip.traveller.saved(Saved.StartHour)[0] = 6;
  assert.deepEqual(trip.play("a", ...luck(1)), []);
});
