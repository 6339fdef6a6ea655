import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { withDesktop } from "../../bench/desktop.ts";
import { hostsCard, playRadioSession } from "../../bench/radio-session.ts";
import { playSession, SAVE_NAME, sessionCard, sessionSave } from "../../bench/session.ts";
import { M4Driver } from "../../harness/m4-driver.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { MONOCHROME_PANEL } from "../../host/ts/handheld.ts";

async function playedOnV8(options, gyms) {
  const board = new V8Driver({ ...options, card: sessionCard() });
  await playSession(board, { gyms });
  assert.notDeepEqual(board.card.files.get(SAVE_NAME), sessionSave());
  return board;
}

describe("the game", () => {
  it("under ENGINE=aot on the M4 wins the league, and leaves the card as V8 does", async (t) => {
    const card = sessionCard();
    const board = await M4Driver.start({ engine: "aot", panel: MONOCHROME_PANEL, card });
    t.after(() => board.close());
    await playSession(board);
    const expected = await playedOnV8({ panel: MONOCHROME_PANEL });
    assert.deepEqual(card.files, expected.card.files);
    assert.deepEqual(await board.png(), await expected.png());
  });

  it("under ASan and UBSan, with a third of an nRF52840's cache, wins two gyms and leaves the save as V8 does", async () => {
    const expected = await playedOnV8({}, 2);
    // The desktop's lines of code are twice as wide.
    await withDesktop({ build: "sanitised", cacheBytes: 96 << 10, card: sessionCard() }, async (board, folder) => {
      await playSession(board, { gyms: 2 });
      assert.ok((await board.figures("engine")).cacheFlushes > 100);
      assert.deepEqual(new Uint8Array(readFileSync(join(folder, SAVE_NAME))), expected.card.files.get(SAVE_NAME));
      assert.equal(await board.text(), await expected.text());
    });
  });

  it("under ASan and UBSan hosts a gym and duels against V8", async () => {
    await withDesktop({ build: "sanitised", card: hostsCard() }, async (board) => {
      await playRadioSession(board);
      assert.match(await board.text(), /You (won|lost)/);
    });
  });
});
