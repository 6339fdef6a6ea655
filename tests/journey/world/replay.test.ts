import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { readCrystal, WorldReplay } from "../../../host/ts/journey/world-replay.ts";
import { POTION, special, Trip } from "./support.ts";

describe("replaying the world", () => {
  const folder = mkdtempSync(join(tmpdir(), "tallgrass-"));
  after(() => rmSync(folder, { recursive: true }));
  const trip = Trip.meeting(
    `random 2; iftrue [${special("Colosseum")}; end]; giveitem ${POTION}, 1; setevent 100; end`,
  );
  writeFileSync(join(folder, "first.sav"), trip.traveller.file);

  const arrival = { input: "arrive", log: [["enter", [1, 1], "warp"]], end: [1, 1, 3, 3, "down", "foot"] };
  const talk = {
    input: "a",
    log: [["random", 0, "Script_random"]],
    end: arrival.end,
    ticks: 1,
    changes: { events: { 100: 1 }, items: [[POTION, 1]] },
  };
  const caseWith = (step: object, more: object = {}): string =>
    JSON.stringify({
      id: "talk",
      save: "first",
      map: [1, 1],
      x: 3,
      y: 3,
      facing: "down",
      steps: [arrival, { ...talk, ...step }],
      ...more,
    });
  const failures = (...lines: string[]): unknown[] =>
    [...new WorldReplay(trip.rom.bytes, folder).verdicts(lines)].map(({ failure }) => failure);

  it("passes a case that is as recorded", () => assert.deepEqual(failures(caseWith({})), [undefined]));

  for (const [what, line, words] of [
    ["the ticks", caseWith({ ticks: 2 }), /talk: step 2 \(a\): ticks was 2, and here is 1/],
    ["the end", caseWith({ end: [1, 1, 3, 3, "up", "foot"] }), /end was/],
    ["a change that is not listed", caseWith({ changes: { items: [[POTION, 1]] } }), /changes.events.100 was nothing/],
    ["an answer that is left over", caseWith({ log: [...talk.log, ["yes_no", "yes"]] }), /log\[1\]/],
    ["a refusal", caseWith({ log: [["random", 1, "Script_random"]] }), /refused: .*Colosseum/],
    ["an input that is not known", caseWith({ input: "jump" }), /jump is not known/],
    ["a save that is not there", caseWith({}, { save: "second" }), /second\.sav/],
    ["a label that is not known", caseWith({}, { edits: { bytes: { wNothing: "00" } } }), /wNothing/],
    ["a line that is no case", "{}", /steps: /],
    ["a line that is not JSON", "{", /not JSON/],
    ["a way to face that there is not", caseWith({}, { facing: "north" }), /facing: .*north/],
    ["a map that is missing", caseWith({}, { map: undefined }), /map: /],
    ["a count that is no number", caseWith({ input: "up*x" }), /up\*x is not known/],
    ["bytes that are not hexadecimal", caseWith({}, { edits: { bytes: { wMoney: "0g" } } }), /wMoney: .*hexadecimal/],
    ["an edit that runs off the end", caseWith({}, { edits: { bytes: { wRoamMon3: "00".repeat(99) } } }), /wRoamMon3/],
    ["an event that is no number", caseWith({}, { edits: { events: { first: 1 } } }), /events.first: /],
    ["a story without its beginning", JSON.stringify(talk), /must begin with new_game/],
    ["a list that is cut short", "[{", /not JSON/],
  ] as const) {
    it(`names ${what}`, () => assert.match(String(failures(line)[0]), words));
  }

  it("takes cases and stories in any mix", () => {
    const beginning = {
      input: "new_game",
      log: [...arrival.log, ["random", 0, "SampleKenjiBreakCountdown"]],
      end: arrival.end,
      changes: { bytes: { wDailyResetTimer: "0100", wKenjiBreakTimer: "0300" } },
    };
    const story = [beginning, talk].map((step) => JSON.stringify(step));
    assert.deepEqual(failures(caseWith({}), ...story, "", ...story, caseWith({})), Array(4).fill(undefined));
    assert.match(String(failures(story[0], "{", story[1])), /^cannot be replayed: line 2: it is not JSON/);
  });

  it("refuses a ROM that is not Crystal", () => {
    writeFileSync(join(folder, "other.gbc"), trip.rom.bytes);
    assert.throws(() => readCrystal(join(folder, "other.gbc")), /needs English Crystal/);
  });
});
