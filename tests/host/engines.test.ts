import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { report, Step, take, WORKLOAD } from "../../bench/workload.ts";
import { M4Driver } from "../../harness/m4-driver.ts";
import { DesktopDriver } from "../../host/ts/drivers/desktop.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { STATE_BYTES } from "../../host/ts/generated/gen2/battle.ts";
import { scratchFolder } from "../support/scratch.ts";

const module = WORKLOAD;
const desktop = (options) => DesktopDriver.start({ module, card: scratchFolder(), ...options });

async function play(t, board, battles) {
  t.after(() => board.close());
  for (let battle = 0; battle < battles; battle++) await take(board, Step.Record);
  return report(board);
}

describe("the engines", () => {
  it("V8 and wasm3 end 1,000 seeded battles in the same bytes", async (t) => {
    const expected = await play(t, new V8Driver({ module }), 1000);
    assert.ok(expected.turns > 50_000);
    assert.deepEqual(await play(t, await desktop(), 1000), expected);
    assert.notEqual((await play(t, new V8Driver({ module, seed: 2 }), 1000)).digest, expected.digest);
  });

  it("and 1,000 of Generation 2", async (t) => {
    const second = { module: `gen2/${WORKLOAD}` };
    const expected = await play(t, new V8Driver(second), 1000);
    assert.ok(expected.turns > 50_000);
    assert.equal(expected.stateBytes, STATE_BYTES);
    assert.deepEqual(await play(t, await desktop(second), 1000), expected);
  });

  it("wasm3 and wasm2c on the M4 end them in those bytes too", async (t) => {
    const expected = await play(t, new V8Driver({ module }), 30);
    for (const engine of ["wasm3", "aot"])
      assert.deepEqual(await play(t, await M4Driver.start({ module, engine }), 30), expected);
  });
});

describe("the cache of translated code", () => {
  it("changes nothing when one call flushes it again and again", async (t) => {
    const expected = await play(t, new V8Driver({ module }), 6);
    for (const start of [M4Driver.start, desktop]) {
      const roomy = await start({ module, build: "sanitised" });
      await play(t, roomy, 6);
      const { cacheUsedBytes, cacheFlushes } = await roomy.figures("engine");
      assert.equal(cacheFlushes, 0);
      for (const share of [0.7, 0.9]) {
        const cramped = await start({ module, build: "sanitised", cacheBytes: Math.round(share * cacheUsedBytes) });
        assert.deepEqual(await play(t, cramped, 6), expected);
        assert.ok((await cramped.figures("engine")).cacheFlushes > 6);
      }
    }
  });

  it("traps cleanly when it cannot hold even the functions under way", async (t) => {
    const board = await desktop({ build: "sanitised", cacheBytes: 9 << 10 });
    await assert.rejects(play(t, board, 1), /memory allocation failed/);
  });

  for (const module of ["tallgrass", "gen2/tallgrass"]) {
    it(`can translate every function of ${module} in a device's room`, async (t) => {
      const board = await M4Driver.start({ module });
      t.after(() => board.close());
      await board.command("translate");
      const { stackBytes } = await board.figures("memory");
      // What lies below the trap in host/c/cortex-m/startup.h.
      assert.ok(stackBytes < 5 << 10, `translating took ${stackBytes} bytes of stack`);
    });
  }
});
