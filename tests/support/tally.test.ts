import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { test } from "node:test";
import { tally } from "./tally.ts";

test("a skip for want of ../shared fails only where that folder exists", () => {
  const totalsOf = (hasShared) => {
    const [run, totals] = [new EventEmitter(), { passed: 0, failed: 0, skipped: 0 }];
    tally(run, totals, hasShared, () => {});
    run.emit("test:pass", { details: {} });
    run.emit("test:pass", { skip: "needs a terminal", details: {} });
    for (const type of ["test", "suite"]) run.emit("test:pass", { skip: "../shared has no ROM", details: { type } });
    return totals;
  };
  assert.deepEqual(totalsOf(false), { passed: 1, failed: 0, skipped: 3 });
  assert.deepEqual(totalsOf(true), { passed: 1, failed: 2, skipped: 1 });
});
