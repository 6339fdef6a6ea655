// A stock client's rules for relaying, held against our node and against the simulator's model of a stock one.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { StockRelay } from "../../harness/radio-simulator/stock-relay.ts";
import { onAir, sealFrame, US_LONG_FAST } from "../support/meshtastic.ts";
import { meshNode } from "./node.ts";
import { Peer, Port, routing, WANTS_ACK } from "./peer.ts";

const [FLAGS, NEXT_HOP, RELAY_NODE] = [12, 14, 15];
const VIA_MQTT = 0x10;
const ANOTHER = 0xee;

/** One frame of three hops, in the state in which some node transmits it. */
function copy({ hopsLeft = 3, nextHop = 0, by = 77, flags = 0 } = {}) {
  const frame = sealFrame({ from: 77, to: 78, id: 1, hops: 3, nextHop, payload: Uint8Array.of(1) });
  [frame[FLAGS], frame[RELAY_NODE]] = [0x60 | hopsLeft | flags, by];
  return frame;
}

const RELAYS = {
  "our node": (air, inEurope) => {
    const node = meshNode(onAir({ region: inEurope ? "EU_868" : "US" }), air);
    node.firmware.probe.useNode(0x1111);
    return { antenna: node.antenna, shortNumber: 0x11 };
  },
  "the model of a stock node": (air, ignoresMqtt) => Object.assign(new StockRelay(air, US_LONG_FAST), { ignoresMqtt }),
};

for (const [name, make] of Object.entries(RELAYS)) {
  describe(name, () => {
    /** Each burst is heard at once, and followed by a long silence. Returns the hops left of each frame relayed. */
    function relayed(bursts, inEurope = false) {
      const air = new Air(1);
      const { antenna, shortNumber } = make(air, inEurope);
      for (const burst of bursts(shortNumber)) {
        for (const frame of burst) antenna.hear(frame, 0);
        air.run(20_000);
      }
      const frames = air.transmissions.map(({ frame }) => frame);
      assert.ok(frames.every((frame) => frame[NEXT_HOP] === 0 && frame[RELAY_NODE] === shortNumber));
      return frames.map((frame) => frame[FLAGS] & 7);
    }
    const byAnother = () => copy({ hopsLeft: 2, by: ANOTHER });

    it("relays again when the sender repeats, but not another relay's copy", () => {
      assert.deepEqual(
        relayed(() => [[copy()], [byAnother()], [copy()]]),
        [2, 2],
      );
    });

    it("gives way to another relay, but not to the sender's repeat, nor if it was the one named", () => {
      assert.deepEqual(
        relayed(() => [[copy(), byAnother()]]),
        [],
      );
      assert.deepEqual(
        relayed(() => [[copy(), copy()]]),
        [2],
      );
      assert.deepEqual(
        relayed((own) => [[copy({ nextHop: own }), byAnother()]]),
        [2],
      );
    });

    it("takes a last try without a next hop as new, but not the named relay's copy", () => {
      const named = copy({ hopsLeft: 2, by: 5, nextHop: ANOTHER });
      const lastTry = copy({ hopsLeft: 2, by: 5 });
      assert.deepEqual(
        relayed(() => [[named], [named], [copy({ hopsLeft: 1, by: ANOTHER })]]),
        [],
      );
      assert.deepEqual(
        relayed(() => [[named], [named], [lastTry], [lastTry]]),
        [1],
      );
    });

    it("keeps the copy with the most hops left", () => {
      assert.deepEqual(
        relayed(() => [[copy({ hopsLeft: 1, by: 5 }), byAnother()]]),
        [1],
      );
    });

    it("ignores the next hop of firmware that sets no hop start", () => {
      assert.deepEqual(
        relayed(() => [[copy({ nextHop: ANOTHER }).with(FLAGS, 3)]]),
        [2],
      );
    });

    it("relays what came by MQTT only where there is no duty cycle", () => {
      assert.deepEqual(
        [false, true].map((inEurope) => relayed(() => [[copy({ flags: VIA_MQTT })]], inEurope)),
        [[2], []],
      );
    });
  });
}

describe("our node also", () => {
  const hear = (node, frame) => node.call((mesh) => mesh.frame(frame));

  it("drops a waiting relay once it overhears the answer", () => {
    const node = meshNode();
    hear(node, copy());
    hear(node, new Peer(78).ack({ from: 77, id: 1 }));
    node.air.run(20_000);
    assert.deepEqual(node.sent, []);
  });

  it("is deaf to MQTT if its URL says so", () => {
    const heard = [false, true].map((ignoreMqtt) => {
      const node = meshNode(onAir({ modem: { ignoreMqtt } }));
      hear(node, sealFrame({ from: 77, payload: Uint8Array.of(1) }).with(FLAGS, VIA_MQTT));
      return node.firmware.payloads;
    });
    assert.deepEqual(heard, [["01"], []]);
  });

  it("acknowledges with the hops that the way back needs", () => {
    const peer = new Peer();
    for (const [flags, nextHop, hops] of [
      [0x63 | WANTS_ACK, 0, 2],
      [0x61 | WANTS_ACK, 0, 3],
      [0xe2 | WANTS_ACK, 0, 5],
      [0x00 | WANTS_ACK, 0, 0],
      [0x62, 0x11, 0],
      [0x62, 0, undefined],
    ]) {
      const node = meshNode();
      node.firmware.probe.useNode(0x1111);
      hear(node, peer.frame({ to: 0x1111, id: 9, flags, nextHop, portnum: 67 }));
      node.air.run(20_000);
      assert.deepEqual(
        node.sent
          .map(({ frame }) => peer.open(frame))
          .map((ack) => [ack.portnum, ack.payload, ack.requestId, ack.flags]),
        hops === undefined ? [] : [[Port.Routing, routing(), 9, 0x21 * hops]],
      );
    }
  });
});
