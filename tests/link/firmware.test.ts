import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { M4Driver } from "../../harness/m4-driver.ts";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { Challenger, TICKET } from "../gym/claims.ts";
import { rootPath } from "../support/files.ts";
import { named, onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { midGame } from "../ui/cards.ts";
import { begin, meet } from "./handhelds.ts";

const MOST_INSTRUCTIONS = 20_000_000;

for (const role of process.env.SOAK ? ["challenges", "accepts"] : ["challenges"]) {
  it(`a Cortex-M4 with an nRF52840's RAM ${role} a duel and plays it out while it hosts a gym`, async (t) => {
    const gym = readFileSync(rootPath("tests/gym/gym.txt"));
    const card = new MemoryCard({ "red.sav": midGame(), "gym.txt": gym, ...onAir(), ...named("ALEX") });
    const board = await M4Driver.start({ card, panel: MONOCHROME_PANEL });
    t.after(() => board.close());
    const other = new V8Driver({
      seed: 2,
      card: new MemoryCard({ "red.sav": midGame(), ...onAir(), ...named("ALEX") }),
    });
    const sent = [];
    const wait = async (milliseconds) => {
      for (const [from, to] of [
        [board, other],
        [other, board],
      ]) {
        await from.wait(milliseconds);
        if (from === board) sent.push(...board.sent.map((frame) => openFrame(frame)));
        for (const frame of from.sent.splice(0)) await to.receive(frame);
      }
    };
    for (const driver of [board, other]) await reachMainMenu(new Player(driver));
    const players = [board, other].map(
      (driver) => new Player({ wait, press: (key) => driver.press(key), text: () => driver.text() }),
    );
    const [challenger, accepter] = role === "challenges" ? players : players.toReversed();
    await meet(challenger, /ALEX +L35/);
    await begin(challenger, accepter);

    await board.receive(sealFrame({ from: 77, payload: new Challenger(sent[0].from).request }));
    for (const player of players) await player.choose("Auto");
    for (const player of players) await player.waitFor("played to its end", 1_800_000);
    assert.ok(sent.some(({ payload }) => payload[0] === TICKET));
    const dearest = Math.max(
      ...board.costs.filter(({ call }) => call !== "boot").map(({ instructions }) => instructions),
    );
    t.diagnostic(JSON.stringify({ dearest, ...(await board.figures("memory")) }));
    assert.ok(dearest < MOST_INSTRUCTIONS, `${dearest}`);
  });
}
