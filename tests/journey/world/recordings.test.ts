// These need the real game: CRYSTAL_ROM names the file, and the recordings are in ../shared/world.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { offsetOf } from "../../../host/ts/journey/labels.ts";
import { Pilot } from "../../../host/ts/journey/pilot.ts";
import { setOut, stillTraveller } from "../../../host/ts/journey/recorded.ts";
import { readCrystal, WorldReplay } from "../../../host/ts/journey/world-replay.ts";
import { needsShared, sharedPath } from "../../support/files.ts";

const FOLDER: string = sharedPath("world");
const ROM: string | undefined = process.env.CRYSTAL_ROM;
const skip = (!ROM && "CRYSTAL_ROM names no ROM") || needsShared.skip;

const linesOf = (name: string): string[] =>
  gunzipSync(readFileSync(`${FOLDER}/${name}.jsonl.gz`))
    .toString()
    .trim()
    .split("\n");
const start = (): WorldReplay => new WorldReplay(readCrystal(ROM as string), `${FOLDER}/saves`);
const failuresIn = (name: string): string[] =>
  [...start().verdicts(linesOf(name))].flatMap(({ failure }) => failure ?? []);

describe("what was recorded of Crystal", { skip }, () => {
  it("is the same in every walk", () => assert.deepEqual(failuresIn("steps"), []));

  it("is the same in every script, unless a link room's console is refused", () => {
    assert.deepEqual(
      failuresIn("scripts").filter((failure) => !/does not play (TradeCenter|Colosseum|TimeCapsule)/.test(failure)),
      [],
    );
  });

  it("is the same from the bedroom to Red, without any save", () => {
    const verdicts = new WorldReplay(readCrystal(ROM as string)).verdicts(linesOf("story"));
    assert.deepEqual([...verdicts], [{ line: 1, failure: undefined }]);
  });

  it("is the same in every picture", () => {
    const verdicts = [...start().verdicts([readFileSync(`${FOLDER}/pictures.json`, "utf8")])];
    assert.deepEqual(
      verdicts.flatMap(({ failure }) => failure ?? []),
      [],
    );
  });

  it("has the same place, blocks and actors in what is saved", () => {
    const replay = start();
    for (const place of linesOf("places").map((line) => JSON.parse(line))) {
      const traveller = stillTraveller(replay.rom, replay.save(place.save), place);
      const pilot = new Pilot(traveller);
      setOut(traveller, place);
      pilot.play("arrive");
      pilot.play("save", [
        ["yes_no", "yes"],
        ["yes_no", "yes"],
      ]);
      const written = (offset: number, length: number): Buffer =>
        Buffer.from(traveller.file.subarray(offset, offset + length));
      for (const label of ["wMapGroup", "wScreenSave", "wCurMapSceneScriptPointer"])
        assert.equal(
          written(offsetOf(label), place.saved[label].length / 2).toString("hex"),
          place.saved[label],
          `${place.id} ${label}`,
        );
      // Of each actor: its sprite, object and first tile, and where it stands.
      const essence = (actors: Buffer): string[] =>
        Array.from({ length: 13 }, (_, index) => actors.subarray(40 * index))
          .filter(([sprite]) => sprite !== 0 && sprite !== 0xff)
          .map((actor) => [0, 1, 2, 16, 17, 23, 24].map((at) => actor[at]).join());
      const recorded = Buffer.from(place.saved.wPlayerStruct + place.saved.wObject1Struct, "hex");
      assert.deepEqual(essence(written(Saved.Actors, 13 * 40)), essence(recorded), place.id);
    }
  });
});
