// Frames that Meshtastic's firmware sent or accepted.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { x25519 } from "@noble/curves/ed25519.js";
import { Key } from "../../host/ts/handheld.ts";
import { needsShared, sharedJson } from "../support/files.ts";
import { cipher, GAME_CHANNEL, LONG_FAST, withIdentity } from "../support/meshtastic.ts";
import { Chatter, MINUTE, Peer, Port, routing } from "./peer.ts";

const hex = (text) => Buffer.from(text, "hex");
const number = (text) => Number.parseInt(text, 16);

function startAs(node, privateKey) {
  return Chatter.start({
    files: withIdentity("Tallgrass", number(node), hex(privateKey), x25519.getPublicKey(hex(privateKey))),
  });
}

/** A node of which only the public key is known. */
const keyed = (node, publicKey) => Object.assign(new Peer(number(node)), { publicKey: hex(publicKey) });

/** From now on each draw of four bytes gives the next of these, and then the last. */
function draw(red, ...values) {
  red.board.entropy = (into) => into.set(values.length > 1 ? values.shift() : values[0]);
}

describe("chat's vectors", needsShared, () => {
  const { identities, channelFrames, directMessages } = sharedJson("reference/chat-vectors.json");
  const vector = (name) => [...channelFrames, ...directMessages].find((each) => each.name.startsWith(name));
  const [ours, stock] = identities;

  it("shows each channel text", async () => {
    for (const { frame, text, emoji } of channelFrames.filter(({ port }) => port === Port.Text)) {
      const red = await Chatter.start();
      red.receive(hex(frame));
      await red.choose("Messages", "#LongFast");
      assert.ok(await red.sees(`new ${emoji ? "○" : text} ▲`));
    }
  });

  it("learns each NodeInfo, and answers the one that asks", async () => {
    for (const { frame, header, user, wantResponse } of channelFrames.filter(({ port }) => port === Port.NodeInfo)) {
      const red = await startAs("459f1aa0", directMessages[0].receiverPrivateKey);
      red.receive(hex(frame));
      await red.choose("Messages", "Write to a node");
      assert.ok(await red.sees(`${user.longName} ${user.id}`));
      assert.ok(Buffer.from(red.files.get("tallgrass/nodes.bin")).includes(hex(user.publicKey)));
      await red.board.wait(MINUTE);
      const answers = red.said(Port.NodeInfo, GAME_CHANNEL).map(({ requestId }) => requestId);
      assert.deepEqual(answers, wantResponse ? [number(header.id)] : []);
    }
  });

  it("opens each direct message", async () => {
    for (const { receiverPrivateKey, senderPublicKey, header, frame, text } of directMessages) {
      const red = await startAs(header.to, receiverPrivateKey);
      red.receive(keyed(header.from, senderPublicKey).nodeInfo(), hex(frame));
      await red.choose("Messages", "Rita");
      assert.ok(await red.sees(`Rita new ${text} `));
    }
  });

  it("sends the channel text and the direct message of a stock node, byte for byte", async () => {
    const [channelText, direct] = [vector("channel text"), vector("direct message from a stock")];
    const red = await startAs(stock.node, stock.privateKey);
    red.receive(keyed(ours.node, ours.publicKey).nodeInfo(), hex(vector("direct message to a stock").frame));
    await red.board.wait(2 * MINUTE);
    const sentWith = (length) =>
      red.board.sent.map(({ frame }) => Buffer.from(frame)).find((frame) => frame.length === length);
    await red.choose("Messages", "Rita", "Write");
    await red.type(direct.text);
    draw(red, hex(direct.frame).subarray(8, 12), hex(direct.frame).subarray(-4));
    await red.press(Key.Confirm);
    await red.board.wait(MINUTE);
    assert.deepEqual(sentWith(direct.frame.length / 2), hex(direct.frame));

    // Our ids are even, and this one is not.
    draw(red, hex("00400000"));
    await red.press(Key.Back);
    await red.choose("#LongFast");
    await red.write(channelText.text);
    await red.board.wait(MINUTE);
    const frame = sentWith(channelText.frame.length / 2);
    assert.deepEqual(frame.subarray(0, 16).with(8, 1), new Uint8Array(hex(channelText.frame).subarray(0, 16)));
    assert.deepEqual(cipher(frame, frame.subarray(16), LONG_FAST.key), hex(channelText.data));
  });

  it("acknowledges as the stock node did, and answers its acknowledgement", async () => {
    const ack = vector("ACK of");
    const red = await startAs(stock.node, stock.privateKey);
    red.receive(keyed(ours.node, ours.publicKey).nodeInfo());
    draw(red, hex(ack.frame).subarray(8, 12));
    red.receive(hex(vector("direct message to a stock").frame));
    red.next(Port.Routing);
    assert.ok(red.board.sent.some(({ frame }) => hex(ack.frame).equals(frame)));

    const other = await startAs(ours.node, ours.privateKey);
    other.receive(hex(ack.frame));
    const { payload, requestId, flags } = other.next(Port.Routing);
    assert.deepEqual([payload, requestId, flags], [routing(), number(ack.header.id), 0]);
  });
});
