import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deviceRig } from "./rig.ts";

const started = (...script) =>
  deviceRig("cell 3400", "start", ...script)
    .slice(1)
    .filter((line) => !line.startsWith("sent"));
const at = (millivolts) => [`cell ${millivolts}`, "run 30000"];

describe("the rule for a flat cell", () => {
  it("pauses below 3.3 V, drops keys, and resumes on charge or USB but not on a rest", () => {
    assert.deepEqual(started(at(3300)), []);
    assert.deepEqual(started(at(3299), "key 1", at(3500), at(2400), at(0)), ["pause"]);
    assert.deepEqual(started(at(3299), at(3600), "key 1"), ["pause", "resume", "key", "done"]);
    assert.deepEqual(started(at(3200), "usb 1", at(3200), "usb 0", at(3200)), ["pause", "resume", "pause"]);
  });

  it("is not moved by noise, by the sag while sending, on USB or with no cell", () => {
    assert.deepEqual(started("noise 3000 4", "run 30000", "noise 3000 4", "run 30000"), []);
    assert.deepEqual(started(at(3200), "noise 4000 4", "run 30000"), ["pause"]);
    assert.deepEqual(started("run 19000", "send", "run 30000"), []);
    assert.deepEqual(started("usb 1", at(3000)), []);
    assert.deepEqual(started(at(0), at(1200)), []);
  });

  it("lets a frame and the work that is lined up finish first, but does not wait for ever", () => {
    const nearlyConvinced = ["cell 3200", "run 23500"];
    assert.deepEqual(started(nearlyConvinced), []);
    assert.deepEqual(started(nearlyConvinced, "key 20", "run 3000"), ["key", "done", "pause"]);
    assert.deepEqual(started(nearlyConvinced, "key 200", "run 30000"), ["key", "pause"]);
    assert.match(deviceRig("cell 3400", "start", nearlyConvinced, "send", "run 30000").join(), /^boot,sent .*,pause$/);
  });

  it("does not start the game, which may write, until there is charge", () => {
    assert.deepEqual(deviceRig("cell 3200", "start", "key 1", at(3200), at(3700)), ["pause", "resume", "boot"]);
    assert.deepEqual(deviceRig("cell 3700", "noise 3000 1", "start"), ["boot"]);
  });
});
