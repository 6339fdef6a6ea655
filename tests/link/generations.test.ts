// What each edition tells its player about somebody who plays the other.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pairOn } from "../../harness/duels/duel.ts";
import { Duellist, ON_AIR } from "../../harness/duels/duellist.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { bytes, Device, GYM_TEXT, MINUTE, str } from "../gym/support.ts";
import { beacon } from "../monstermesh/wire.ts";
import { openFrame } from "../support/meshtastic.ts";
import { Type } from "./rival.ts";

for (const generation of [1, 2]) {
  const other = 3 - generation;
  const contrast = new RegExp(`Generation ${other} \\(.*\\), and you play Generation ${generation}`);
  const prose = async (device) => (await device.prose()).replace(/[│\s]+/g, " ");

  describe(`a player of Generation ${generation} is told of Generation ${other}`, () => {
    it("in Who's near, which offers no challenge, and among gyms", async () => {
      const air = new Air(1);
      await Device.start(air, { name: "BOB", generation: other, gym: `Generation: ${other}\n${GYM_TEXT}` });
      const ann = await Device.start(air, { generation });
      await ann.goTo();
      await ann.waitFor(new RegExp(`BOB +Gen ${other}`));
      await ann.choose("BOB");
      assert.match(await prose(ann), contrast);
      assert.ok(!(await ann.sees("Challenge")));
      await ann.press(Key.Back);
      await ann.choose("Find gyms");
      await ann.waitFor(new RegExp(`Harbour Gym +Gen ${other}`));
      await ann.choose("Harbour Gym");
      assert.match(await prose(ann), contrast);
    });

    it("when a neighbour has changed generation since its hello", async () => {
      const air = new Air(1);
      const bob = new Duellist(air, ON_AIR, other);
      const ann = await Device.start(air, { generation });
      ann.hear(bob.node, bytes(Type.Hello, generation === 1 ? 0 : 0x80, 1, 5, str("BOB")));
      await ann.goTo("BOB", "Challenge", "Send");
      await ann.waitFor("No result", MINUTE);
      assert.match(await prose(ann), /generation/i);
      // Its Hello may come after its Decline.
      await ann.waitFor(contrast, MINUTE);
    });

    it("when it would watch a duel", async () => {
      const air = new Air(1);
      const ann = await Device.start(air, { generation });
      const pair = pairOn(air, other);
      pair[0].challenge(pair[1].node);
      air.run(MINUTE);
      await ann.goTo("Watch a duel");
      assert.match(await prose(ann), contrast);
    });
  });
}

describe("Generation 2", () => {
  it("says why a MonsterMesh player cannot be played, and sends nothing of MonsterMesh's", async () => {
    const air = new Air(1);
    const ann = await Device.start(air, { generation: 2 });
    ann.hear(7, beacon(7, "Mesh", [{ dex: 25, level: 20, nickname: "PIKACHU", moves: [84] }]));
    await ann.goTo("Mesh");
    assert.match(await ann.prose(), /Mesh runs MonsterMesh, whose duels and gyms cannot carry a Generation 2 party/);
    await ann.press(Key.Back);
    await ann.choose("Find gyms");
    air.run(20 * MINUTE);
    const types = ann.board.sent
      .map(({ frame }) => openFrame(frame))
      .filter(({ from, portnum }) => from === ann.node && portnum === 256);
    assert.deepEqual([...new Set(types.map(({ payload }) => payload[0]))].sort(), [0xc0, 0xe0]);
  });

  it("announces a team only if asked to, and only its own generation keeps it", async () => {
    const air = new Air(1);
    const [bob, ann, red] = [
      await Device.start(air, { name: "BOB", generation: 2 }),
      await Device.start(air, { generation: 2 }),
      await Device.start(air),
    ];
    for (const device of [bob, ann, red]) await device.goTo("Neighbours' teams");
    air.run(25 * MINUTE);
    assert.ok(await ann.sees("Nobody has announced"));
    await bob.choose("Announce mine");
    air.run(25 * MINUTE);
    assert.ok(await red.sees("Nobody has announced"));
    await ann.choose("BOB");
    await ann.battleUntil("BOB's team");
  });
});
