import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BattleOwner } from "../../host/ts/generated/tallgrass.ts";
import { start } from "../support/files.ts";

/** A function of assembly/faults.ts, the last argument that is sound, the first that is not, and the trap. */
const FAULTS = [
  ["fillBlock", 5, 6, /A write ran past FIVE_BYTES at tests\/ui\/assembly\/faults.ts:\d+/],
  ["readTable", 2, 3, /Index out of range/],
  ["keepText", 2, 3, /used after its buffer was taken again/],
  ["appendGlyphs", 4, 5, /A text was cut/],
  ["appendBytes", 4, 5, /A text was cut/],
  ["appendWord", 2, 3, /A text was cut/],
  ["pickLine", 2, 3, /No such line in Word.TextSpeeds/],
  ["pickLine", 0, -1, /No such line in Word.TextSpeeds/],
  ["openDialogs", 3, 4, /Too many dialogs/],
  ["openScreens", 12, 13, /unreachable/],
  ["addPictures", 4, 5, /unreachable/],
  ["noteRewards", 144, 145, /Too many rewards/],
  ["claimFromDuel", BattleOwner.Duel, BattleOwner.Climb, /The battle has an owner/],
  ["drawWith", 0, 1, /fileSize in a draw/],
  ["drawWith", 0, 2, /sha256Add in a draw/],
  ["drawWith", 0, 3, /wakeIn in a draw/],
];

describe("the guarded build", () => {
  for (const [name, sound, faulty, trap] of FAULTS) {
    it(`lets ${name}(${sound}) pass and traps on ${name}(${faulty})`, () => {
      start("guarded/faults")[name](sound);
      assert.throws(() => start("guarded/faults")[name](faulty), trap);
    });
  }
});
