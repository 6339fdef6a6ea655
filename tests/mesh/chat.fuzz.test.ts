import assert from "node:assert/strict";
import { test } from "node:test";
import { Mesh } from "@meshtastic/protobufs";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { BROADCAST, openFrame } from "../support/meshtastic.ts";
import { Chatter, encode, Peer, Port, routing, WANTS_ACK } from "./peer.ts";

const FRAMES_IN_A_ROUND = 1000;
const KEYS = [Key.Up, Key.Down, Key.Down, Key.Right, Key.Confirm, Key.Confirm, Key.Back, "x"];
const CHAT_FILE = /^tallgrass\/(settings|identity|channels|nodes|channel-messages|direct-messages)\./;

/** Most are changed before they are encrypted, so that they get past the cipher. */
function mutatedFrame(random, red, stranger) {
  stranger.node = 100 + random.below(200);
  const peer = random.pick([red.peer, red.peer, stranger]);
  const requestId = random.pick([0, red.lastTextId]);
  const [portnum, payload] = random.pick([
    [Port.Text, Buffer.from("Zoë 👍🏽 e\u0301 ".repeat(1 + random.below(12)))],
    [Port.Text, random.bytes(random.below(230))],
    [Port.NodeInfo, peer.user],
    [Port.Routing, routing(random.pick([0, 5, 6, 35, 39]))],
  ]);
  const layer = random.pick(["payload", "payload", "data", "frame"]);
  const spoil = (name, bytes) => (name === layer ? mutated(random, bytes) : bytes);
  const data = { portnum, payload: spoil("payload", payload), requestId, wantResponse: random.chance(0.2) };
  const to = random.pick([BROADCAST, red.node, red.node, 12]);
  const body = spoil("data", encode(Mesh.DataSchema, data));
  const frame = peer.frame({
    to,
    hops: random.below(8),
    flags: random.pick([0, WANTS_ACK]),
    isPrivate: to === red.node && peer === red.peer && body.length > 0 && random.chance(0.6),
    body,
  });
  return spoil("frame", frame).subarray(0, 255);
}

test("mutated chat frames, among a player's keys in Messages, cause no trap and change no other file", async (t) => {
  let frames = 0;
  let unreadSeen = 0;
  for (const random of fuzzRounds(process.env.SOAK ? 100 : 2)) {
    const red = await Chatter.acquainted(random.pick([{}, { panel: MONOCHROME_PANEL }]));
    const stranger = new Peer(100, "Eve");
    const others = () =>
      [...red.files].filter(([path]) => !CHAT_FILE.test(path)).map(([path, bytes]) => [path, Buffer.from(bytes)]);
    const before = others();
    await red.choose("Messages");
    for (let count = 0; count < FRAMES_IN_A_ROUND; count++, frames++) {
      red.receive(mutatedFrame(random, red, stranger));
      await red.board.wait(random.below(6000));
      if (count % 4 !== 0) continue;
      const direct = red.board.sent
        .filter(({ frame }) => frame[13] === 0)
        .map(({ frame }) => openFrame(frame))
        .findLast(({ from }) => from === red.node);
      red.lastTextId = direct?.id ?? red.lastTextId;
      red.board.air.transmissions.length = 0;
      unreadSeen += await red.sees("new");
      await red.press(random.pick(KEYS));
      if (await red.sees(/^Tallgrass/)) await red.choose("Messages");
    }
    assert.deepEqual(others(), before);
  }
  assert.ok(unreadSeen > 0);
  t.diagnostic(`${frames} frames`);
});
