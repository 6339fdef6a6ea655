import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air, airtimeMs, slotMs } from "../../harness/radio-simulator/air.ts";
import { Station } from "../../harness/radio-simulator/station.ts";
import { needsShared, sampleJson, sharedJson } from "../support/files.ts";
import { onAir, openFrame } from "../support/meshtastic.ts";
import { meshNode, meshProbe, transmit } from "./node.ts";

const hex = (text) => Buffer.from(text, "hex");

describe("Meshtastic's vectors", () => {
  const vectors = () => sampleJson("reference/mesh-vectors.json");
  const published = () => sharedJson("reference/mesh-vectors.json");

  it("decrypts each captured frame", needsShared, () => {
    for (const { key, frame, plaintext } of published().captured) {
      const { firmware } = meshNode();
      firmware.useChannel("LongFast", hex(key));
      assert.equal(firmware.decrypt(hex(frame)), plaintext);
    }
  });

  it("relays each captured frame that has a hop left, and delivers none", needsShared, () => {
    for (const { frame, header, key } of published().captured) {
      const node = meshNode();
      node.firmware.useChannel("LongFast", hex(key));
      node.firmware.probe.useNode(0x11223344);
      node.call((mesh) => mesh.frame(hex(frame)));
      node.air.run(10_000);
      const relayed = hex(frame)
        .with(12, Number(header.flags) - 1)
        .with(15, 0x44);
      assert.deepEqual(
        node.sent.map((sent) => sent.frame).filter((sent) => openFrame(sent).from !== 0x11223344),
        header.hop_limit > 0 ? [relayed] : [],
      );
      assert.deepEqual(node.firmware.payloads, []);
    }
  });

  it("reads and writes the PRIVATE_APP frames", () => {
    for (const { channel_name, key, frame, header, data } of vectors().constructed) {
      const id = hex(frame).subarray(8, 12);
      const node = new Station(
        new Air(1),
        (parts) => meshProbe({ ...parts, entropy: (into) => into.set(id) }),
        onAir(),
      );
      node.firmware.useChannel(channel_name, hex(key));
      node.firmware.frame(hex(frame));
      assert.deepEqual(node.firmware.payloads, [data.payload]);
      node.firmware.probe.useNode(Number(header.from));
      assert.deepEqual(Buffer.from(transmit(node, hex(data.payload))), hex(frame));
    }
  });

  it("hashes channels", () => {
    const { firmware } = meshNode();
    for (const { name, psk, hash } of vectors().channel_hashes) {
      assert.equal(firmware.useChannel(name, hex(psk)), Number(hash), `${name} ${psk}`);
    }
  });

  it("finds every region's frequency", () => {
    for (const { region, preset, primary_name, hz } of vectors().frequency_slots) {
      const channels = [{ name: primary_name === preset ? "" : primary_name }];
      assert.equal(meshNode(onAir({ region, preset, channels })).antenna.tuning?.hertz, hz, `${region} ${preset}`);
    }
  });

  it("knows every preset and its airtime, as does the simulator", () => {
    const { presets, airtime } = vectors();
    for (const { name, sf, bw_khz, cr_denominator, csma_slot_ms } of presets) {
      const { antenna, firmware } = meshNode(onAir({ preset: name }));
      const { tuning } = antenna;
      assert.deepEqual([tuning.spreading, tuning.kilohertzWide, tuning.codingRate], [sf, bw_khz, cr_denominator]);
      assert.deepEqual([firmware.probe.slotMillis(), slotMs(tuning)], [csma_slot_ms, csma_slot_ms]);
      for (const { frame_bytes, us } of airtime.filter(({ preset }) => preset === name)) {
        assert.equal(firmware.probe.airtimeMicros(frame_bytes), us);
        assert.equal(Math.round(1000 * airtimeMs(tuning, frame_bytes)), us);
      }
    }
  });

  it("takes the channel URLs", needsShared, () => {
    const [whole, added] = published().channel_urls.map(({ url }) => meshNode({ "channel.txt": Buffer.from(url) }));
    assert.equal(whole.antenna.tuning.hertz, 906_875_000);
    assert.equal(added.antenna.tuning, undefined);
    added.firmware.probe.useRegion(1);
    assert.equal(transmit(added)[13], 0x48);
  });
});
