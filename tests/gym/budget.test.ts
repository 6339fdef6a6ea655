import assert from "node:assert/strict";
import { test } from "node:test";
import { M4Driver } from "../../harness/m4-driver.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { Challenger, mewtwo, piece, SWIFT, TICKET, VERDICT } from "./claims.ts";
import { bytes } from "./support.ts";

const LONGEST_CALL = 20_000_000;
const PASS = 13;
/** The last species and moves take longest to look up. */
const FULL_GYM = `Gym: Full\n${`Trainer: Kid\n${"Mew 1: Substitute, Slash, Super Fang, Tri Attack\n".repeat(6)}`.repeat(5)}`;

test("on a Cortex-M4, reading the fullest gym.txt and replaying a climb are cut into short calls", async (t) => {
  const card = new MemoryCard({ ...onAir(), "gym.txt": Buffer.from(FULL_GYM) });
  const board = await M4Driver.start({ card, panel: MONOCHROME_PANEL });
  t.after(() => board.close());
  async function ask(payload, type) {
    await board.receive(sealFrame({ from: 9, payload }));
    await board.wait(35_000);
    return board.sent.map((frame) => openFrame(frame).payload).find(([first]) => first === type);
  }
  function checkCalls(what) {
    const counts = board.costs.splice(0).flatMap(({ call, instructions }) => (call === "boot" ? [] : instructions));
    t.diagnostic(`${what}: ${counts.length} calls, the dearest ${Math.max(...counts)} instructions`);
    assert.ok(Math.max(...counts) < LONGEST_CALL);
  }

  await board.settle();
  checkCalls("gym.txt");
  const node = Buffer.from(card.files.get("tallgrass/settings.bin")).readUInt32LE(32);
  const eve = new Challenger(node, { party: bytes(6, ...Array(6).fill(mewtwo().subarray(1))) });
  const battle = [SWIFT, ...Array(5).fill([PASS, SWIFT]).flat()];
  const actions = Array(5).fill(battle).flat();
  const claim = eve.claim(await ask(eve.request, TICKET), actions);
  assert.equal((await ask(piece(node, claim), VERDICT))[5], 0);
  checkCalls("replay");
});
