import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { travellerAt } from "../../harness/journey.ts";
import { assembleRom } from "../../harness/rom/rom.ts";
import { VALLEY } from "../../harness/rom/valley.ts";
import { Saved } from "../../host/ts/generated/journey/traveller.ts";
import { hashOfConsoleScreen, panelOf, replayPicture } from "../../host/ts/journey/pictures.ts";
import { Pilot } from "../../host/ts/journey/pilot.ts";
import { setOut, stillTraveller } from "../../host/ts/journey/recorded.ts";
import { sharedPath } from "../support/files.ts";
import { crystal, needsCrystal } from "./crystal.ts";

const LAWN = Array(10).fill(".".repeat(24));
const FLASH = 1 << 2;
const { bytes: rom, maps } = assembleRom({
  maps: {
    ...VALLEY.maps,
    Lawn: {
      picture: LAWN.with(5, '..."'.padEnd(24, ".")).join(" "),
      signs: [
        [1, 0, "changeblock 6, 2, POND; refreshmap; end"],
        [2, 0, "disappear 2; end"],
      ],
      objects: [
        { at: [10, 3], event: 100 },
        { at: [10, 5], hours: [18, 20] },
        { at: [11, 6], sprite: "ball" },
      ],
    },
  },
  blocks: { POND: ["Lawn", "~~ ~~"] },
});

const at = (map, x, y, more = {}) => travellerAt(rom, { map: maps[map], x, y, ...more });
const walk = (traveller, ...inputs) => {
  for (const input of inputs) new Pilot(traveller).play(input);
  return traveller;
};
const brightness = (panel) => panel.reduce((sum, pixel) => sum + ((pixel >> 5) & 63), 0) / panel.length;

/** The steps, counted from the player's, in which two panels differ. Sprites stand four pixels high, and so does this grid. */
function differingSteps(one, other, lift = 0) {
  const steps = new Set();
  one.forEach((pixel, index) => {
    if (pixel !== other[index])
      steps.add(`${((index % 320) - 152) >> 4},${(Math.floor(index / 320) - 112 + lift) >> 4}`);
  });
  return [...steps].sort();
}

/** One place on each map that has a recorded picture. */
function* realPlaces() {
  const pictures = JSON.parse(readFileSync(sharedPath("world/pictures.json"), "utf8"));
  for (const place of new Map(pictures.map((picture) => [picture.map.join(), picture])).values()) {
    const traveller = stillTraveller(crystal, readFileSync(sharedPath(`world/saves/${place.save}.sav`)), place);
    setOut(traveller, place);
    yield traveller;
  }
}

const people = (traveller) => differingSteps(panelOf(traveller), panelOf(traveller, false), 4);

describe("the scenery", () => {
  it("is lit by the hour outdoors but not indoors, and in a dark cave by Flash", () => {
    const [morning, day, night] = [6, 12, 22].map((hour) => brightness(panelOf(at("Village", 10, 8, { hour }))));
    assert.ok(day > morning && morning > 1.5 * night);
    assert.deepEqual(panelOf(at("Home", 3, 3, { hour: 22 })), panelOf(at("Home", 3, 3)));
    const cave = at("Cave", 3, 4);
    const dark = brightness(panelOf(cave, false));
    cave.saved(Saved.StatusFlags)[0] |= FLASH;
    cave.game.beginAt(maps.Cave, 3, 4, 0);
    assert.ok(brightness(panelOf(walk(cave, "arrive"), false)) > 5 * dark);
  });

  it("scrolls to the same picture that arriving gives", () => {
    const traveller = at("Village", 4, 7);
    for (const input of ["right", "right", "right", "right", "down", "down", "down", "down", "up", "right"]) {
      panelOf(traveller);
      walk(traveller, input);
    }
    assert.deepEqual(differingSteps(panelOf(traveller, false), panelOf(at("Village", 9, 10), false)), []);
  });

  it("shows a neighbouring map, with its own roofs and people, as it is once the player has crossed", () => {
    const traveller = at("Village", 19, 8, { facing: "right" });
    const [before, peopleBefore] = [panelOf(traveller, false), people(traveller)];
    const after = panelOf(walk(traveller, "right"), false);
    assert.equal(traveller.map.id, maps.Meadow);
    const shifted = after.map((pixel, index) => (index % 320 < 304 ? before[index + 16] : pixel));
    assert.deepEqual(differingSteps(shifted, after), []);
    assert.ok(peopleBefore.includes("5,-2") && people(traveller).includes("4,-2"));
    assert.ok(peopleBefore.includes("-8,1") && people(traveller).includes("-9,1"));

    const roofs = (panel) => [...new Set(panel)].filter((pixel) => (pixel & 31) === 28 && pixel >> 11 === 14);
    assert.deepEqual(roofs(before), []);
    assert.equal(roofs(panelOf(at("Meadow", 6, 6), false)).length, 1);
  });

  it("shows people beyond the console's screen, unless an event or the hour hides them", () => {
    const traveller = at("Lawn", 2, 1);
    assert.deepEqual(people(traveller), ["0,0", "8,2", "9,5"]);
    assert.deepEqual(people(walk(traveller, "face_up", "a")), ["0,0", "9,5"]);
    assert.deepEqual(people(at("Lawn", 2, 1, { hour: 19 })), ["0,0", "8,2", "8,4", "9,5"]);
  });

  it("shows a block that a script has changed", () => {
    const traveller = at("Lawn", 1, 1, { facing: "up" });
    const before = panelOf(traveller, false);
    assert.deepEqual(differingSteps(before, panelOf(walk(traveller, "a"), false)), ["5,1", "5,2", "6,1", "6,2"]);
  });

  it("hides the feet of one who stands in tall grass, and not the head", () => {
    const inkedRows = (traveller) => {
      const [panel, ground] = [panelOf(traveller), panelOf(traveller, false)];
      const inked = (y) =>
        panel.subarray(320 * y + 152, 320 * y + 168).filter((pixel, x) => pixel !== ground[320 * y + 152 + x]);
      return [112, 119].map((y) => inked(y).length > 0);
    };
    assert.deepEqual(inkedRows(walk(at("Lawn", 2, 4), "down")), [true, true]);
    assert.deepEqual(inkedRows(walk(at("Lawn", 3, 4), "down")), [true, false]);
  });

  it("moves water and flowers, and nothing else", () => {
    const traveller = at("Village", 10, 8);
    const still = panelOf(traveller, false);
    for (let tick = 0; tick < 14; tick++) traveller.game.animateScenery();
    const rows = VALLEY.maps.Village.picture.trim().split(/\s+/);
    const moved = differingSteps(still, panelOf(traveller, false)).map((step) => step.split(",").map(Number));
    assert.deepEqual([...new Set(moved.map(([x, y]) => rows[8 + y][10 + x]))].sort(), ["*", "~"]);
  });

  it("is whole again soon after a card that failed while it was loaded has come back", () => {
    const traveller = at("Lawn", 8, 4);
    traveller.card.read = () => -4;
    const spoilt = panelOf(traveller);
    for (let tick = 0; tick < 45; tick++) traveller.game.animateScenery();
    delete traveller.card.read;
    for (let tick = 0; tick < 30; tick++) traveller.game.animateScenery();
    const whole = panelOf(at("Lawn", 8, 4));
    assert.notDeepEqual(differingSteps(spoilt, whole), []);
    assert.deepEqual(differingSteps(panelOf(traveller), whole), []);
  });

  for (const [name, options, places] of [
    ["test ROM", {}, () => Object.keys(maps).map((map) => at(map, 2, 2))],
    ["real game", needsCrystal, realPlaces],
  ]) {
    it(`reads no sector of the card over and over while the player stands on any map of the ${name}`, options, (t) => {
      for (const traveller of places()) {
        const read = t.mock.method(traveller.card, "read");
        for (let tick = 0; tick < 100; tick++) {
          if (tick === 90) read.mock.resetCalls();
          traveller.game.tickWorld(0);
          traveller.game.animateScenery();
          traveller.game.drawUnfaded();
        }
        // A tileset's slowest animation may still come to a sector for the first time.
        const sectors = read.mock.calls.map((call) => call.arguments[1]);
        assert.deepEqual(sectors, [...new Set(sectors)], `on map ${traveller.map.id.toString(16)}`);
        t.mock.reset();
      }
    });
  }

  it("is held against a recorded picture by the hash of the console's part of it", () => {
    const traveller = at("Village", 10, 8);
    const picture = { map: [1, 1], x: 10, y: 8, sha256: hashOfConsoleScreen(panelOf(traveller, false)) };
    assert.equal(replayPicture(rom, traveller.file, picture), undefined);
    assert.match(replayPicture(rom, traveller.file, { ...picture, x: 9 }), /the picture's hash was/);
  });
});
