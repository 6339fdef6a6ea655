import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { test } from "node:test";
import { tally } from "./tally.ts";

function totalsOf(passes, hasShared) {
  const [run, totals] = [new EventEmitter(), { passed: 0, failed: 0, skipped: 0 }];
  tally(run, totals, hasShared, () => {});
  for (const pass of passes) run.emit("test:pass", { name: "a test", file: "/a.test.js", details: {}, ...pass });
  return totals;
}

test("a skip for want of ../shared fails only where that folder exists", () => {
  const unshared = ["test", "suite"].map((type) => ({ skip: "../shared has no ROM", details: { type } }));
  const passes = [{}, { skip: "needs a terminal" }, ...unshared];
  assert.deepEqual(totalsOf(passes, false), { passed: 1, failed: 0, skipped: 3 });
  assert.deepEqual(totalsOf(passes, true), { passed: 1, failed: 2, skipped: 1 });
});

test("a file that ran no test, a test that is still to do, and a skip without a reason have not passed", () => {
  const passes = [{ name: "/a.test.js" }, { todo: true }, { skip: "" }];
  assert.deepEqual(totalsOf(passes, false), { passed: 0, failed: 2, skipped: 1 });
});
