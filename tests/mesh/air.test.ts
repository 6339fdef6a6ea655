import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air, Antenna, worstHourShare } from "../../harness/radio-simulator/air.ts";
import { StockRelay } from "../../harness/radio-simulator/stock-relay.ts";
import { FileError } from "../../host/ts/card.ts";
import { Feature } from "../../host/ts/handheld.ts";
import { SendResult } from "../../host/ts/platform.ts";
import { BROADCAST, frameHeader, onAir, openFrame, sealFrame, US_LONG_FAST } from "../support/meshtastic.ts";
import { meshNode, meshProbe, Priority, transmit } from "./node.ts";

const payload = Buffer.from("c0ffee", "hex");
const HOUR = 3_600_000;

function hear(node, frame, snr) {
  node.call((mesh) => mesh.frame(frame, snr));
}

/** Each hears only those beside it. */
function inLine(air) {
  air.reach = (a, b) => (Math.abs(air.antennas.indexOf(a) - air.antennas.indexOf(b)) === 1 ? -10 : undefined);
}

describe("frames", () => {
  it("stays silent and deaf until a region is picked", () => {
    const node = meshNode({});
    hear(node, sealFrame({ from: 77, hops: 3, payload }));
    assert.equal(transmit(node), undefined);
    assert.deepEqual([node.antenna.tuning, node.firmware.payloads, node.card.files.size], [undefined, [], 0]);
    node.firmware.probe.useRegion(3);
    assert.deepEqual([node.antenna.tuning.hertz, node.antenna.tuning.dbm], [869_525_000, 27]);
    assert.ok(transmit(node));
  });

  it("sends what Meshtastic's protobufs read, on MonsterMesh's channel and LongFast's frequency", () => {
    const node = meshNode();
    const from = node.firmware.probe.node() >>> 0;
    const { id, ...frame } = openFrame(transmit(node, payload, 0x1234));
    assert.deepEqual(node.antenna.tuning, US_LONG_FAST);
    const header = { to: 0x1234, from, flags: 0x63, hash: 0x25, nextHop: 0, relayNode: from & 0xff };
    assert.deepEqual(frame, { ...header, portnum: 256, payload, bitfield: 0 });
    assert.notEqual(openFrame(transmit(node)).id, id);
  });

  it("keeps a random node number", () => {
    const air = new Air(2);
    const [one, other] = [meshNode(onAir(), air), meshNode(onAir(), air)];
    const number = one.firmware.probe.node();
    one.reboot();
    assert.equal(one.firmware.probe.node(), number);
    assert.notEqual(other.firmware.probe.node(), number);
  });

  it("delivers its own and broadcast packets once, and skips fields that it does not know", () => {
    const node = meshNode();
    const twice = sealFrame({ from: 77, payload: Uint8Array.of(1) });
    const signed = Buffer.from(`088002120102${"3501020304"}5240${"ab".repeat(64)}`, "hex");
    for (const frame of [
      twice,
      twice,
      sealFrame({ from: 77, body: signed }),
      sealFrame({ from: 77, to: node.firmware.probe.node(), payload: Uint8Array.of(3) }),
      sealFrame({ from: 77, to: 78, payload }),
      sealFrame({ from: 77, portnum: 1, payload }),
      sealFrame({ from: 2, payload }),
      sealFrame({ from: 77, body: Buffer.from("0880021209ff", "hex") }),
    ]) {
      hear(node, frame);
    }
    assert.deepEqual(node.firmware.payloads, ["01", "02", "03"]);
  });

  it("waits while somebody else talks", () => {
    const node = meshNode();
    const talker = new Antenna(node.air, () => {});
    talker.tune(US_LONG_FAST);
    talker.send(new Uint8Array(255));
    node.air.run(100);
    transmit(node);
    const [theirs, ours] = node.air.transmissions;
    assert.ok(ours.start >= theirs.end);
  });
});

describe("relaying", () => {
  it("crosses stock nodes and our own, as far as the hop limit", () => {
    const air = new Air(3);
    inLine(air);
    const sender = meshNode(onAir(), air);
    new StockRelay(air, US_LONG_FAST);
    const others = [2, 3, 4, 5].map(() => meshNode(onAir(), air));
    transmit(sender);
    assert.deepEqual(
      others.map(({ firmware }) => firmware.payloads.length),
      [1, 1, 1, 0],
    );
  });

  it("leaves it to whoever relays first, and lets far nodes go before near ones", () => {
    const air = new Air(4);
    const [near, far] = [meshNode(onAir(), air), meshNode(onAir(), air)];
    for (let count = 0; count < 20; count++) {
      const frame = sealFrame({ from: 77, hops: 3, payload });
      hear(near, frame, 10);
      hear(far, frame, -20);
      air.run(20_000);
    }
    assert.ok(far.sent.length >= 18 && near.sent.length <= 3, `${far.sent.length} and ${near.sent.length}`);
  });

  it("leaves alone a frame for itself or for another relay", () => {
    const node = meshNode();
    node.firmware.probe.useNode(0x1111);
    hear(node, sealFrame({ from: 77, to: 0x1111, hops: 3, payload }));
    hear(node, sealFrame({ from: 77, to: 78, hops: 3, nextHop: 0x22, payload }));
    node.air.run(20_000);
    assert.deepEqual(node.sent, []);
  });
});

describe("the duty cycle", () => {
  function chatter(node, hours, rebootChance = 0, priority = Priority.Needed) {
    while (node.air.now < hours * HOUR) {
      node.call((mesh) => mesh.send(Buffer.alloc(1 + node.air.random.below(231)), BROADCAST, priority));
      node.air.run(5_000);
      if (node.air.random.chance(rebootChance)) node.reboot();
    }
    return worstHourShare(node.sent);
  }

  for (const [region, share] of [
    ["EU_868", 0.1],
    ["UA_868", 0.01],
  ]) {
    it(`is used but never passed in ${region}`, () => {
      const worst = chatter(meshNode(onAir({ region })), 3);
      assert.ok(worst <= share && worst > 0.95 * share, `${worst}`);
    });

    it(`holds across reboots in ${region}`, () => {
      const node = meshNode(onAir({ region }));
      assert.ok(chatter(node, 4, 0.005) <= share);
      assert.ok(node.sent.at(-1).start > 2 * HOUR, "it recovers");
    });
  }

  it("keeps half for packets that somebody waits for", () => {
    assert.ok(chatter(meshNode(onAir({ region: "EU_868" })), 2, 0, Priority.Routine) < 0.051);
  });

  it("sends nothing that a full card cannot account for", () => {
    const node = meshNode(onAir({ region: "EU_868" }));
    node.card.write = () => FileError.Full;
    assert.equal(transmit(node), undefined);
  });
});

describe("a stock node as the radio", () => {
  it("trades bare payloads under the node's own number, and leaves tuning and relaying to it", () => {
    const air = new Air(5);
    const sent = [];
    const radio = {
      tune: () => assert.fail("tuned"),
      send: (frame) => sent.push(Buffer.from(frame)) && SendResult.Sent,
    };
    const mesh = meshProbe({ radio, clock: () => air.now }, Feature.Radio | Feature.StockNode);
    const flush = () => air.run(20_000) || mesh.tick();
    mesh.boot();
    mesh.send(payload);
    flush();
    assert.deepEqual(sent, []);

    mesh.frame(Uint8Array.of(0x78, 0x56, 0x34, 0x12));
    mesh.frame(Buffer.concat([frameHeader({ from: 77, hops: 3 }), payload]));
    assert.deepEqual(mesh.payloads, ["c0ffee"]);
    mesh.send(payload);
    flush();
    flush();
    const id = sent[0].readUInt32LE(8);
    assert.deepEqual(sent, [
      Buffer.concat([frameHeader({ from: 0x12345678, id, hops: 3, channel: { hash: 0 } }), payload]),
    ]);
  });

  it("keeps a waiting packet through an unplugging, but not for another node", () => {
    for (const [number, count] of [
      [0x78, 1],
      [0x79, 0],
    ]) {
      let [now, sent] = [0, 0];
      const radio = { send: () => ++sent && SendResult.Sent };
      const mesh = meshProbe({ radio, clock: () => now }, Feature.Radio | Feature.StockNode);
      mesh.boot();
      mesh.frame(Uint8Array.of(0x78, 0, 0, 0));
      mesh.send(payload);
      for (const [node, expected] of [
        [0, 0],
        [number, count],
      ]) {
        mesh.frame(Uint8Array.of(node, 0, 0, 0));
        now += 20_000;
        mesh.tick();
        assert.equal(sent, expected);
      }
    }
  });
});
