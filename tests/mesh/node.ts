import { Air } from "../../harness/radio-simulator/air.ts";
import { Station } from "../../harness/radio-simulator/station.ts";
import { Feature, untilTick } from "../../host/ts/handheld.ts";
import { readText } from "../../host/ts/module.ts";
import { start } from "../support/files.ts";
import { BROADCAST, onAir } from "../support/meshtastic.ts";

export const Priority = { Needed: 1, Routine: 2 };

/** tests/assembly/mesh.ts as firmware. */
export function meshProbe(parts, features = Feature.Radio) {
  const probe = start("probes/mesh", parts);
  const memory = Buffer.from(probe.memory.buffer);
  const put = (bytes) => memory.set(bytes, probe.frameBuffer());
  const payloads = [];
  return {
    probe,
    payloads,
    boot: () => untilTick(probe.boot(features)),
    tick: () => untilTick(probe.tick()),
    frame(bytes, snr = 0) {
      put(bytes);
      const delay = probe.frame(bytes.length, snr);
      const { value: at } = probe.payload;
      if (at) payloads.push(memory.toString("hex", at, at + probe.payloadLength.value));
      return untilTick(delay);
    },
    send(payload, to = BROADCAST, priority = Priority.Needed) {
      put(payload);
      return untilTick(probe.send(payload.length, to, priority));
    },
    useChannel(name, psk) {
      put(Buffer.concat([Buffer.from(name), psk]));
      return probe.useChannel(name.length, psk.length);
    },
    decrypt(frame) {
      put(frame);
      probe.decrypt(frame.length);
      return memory.toString("hex", probe.frameBuffer() + 16, probe.frameBuffer() + frame.length);
    },
    error: () => readText(probe.memory, probe.error()),
  };
}

export const meshNode = (files = onAir(), air = new Air(1)) => new Station(air, meshProbe, files);

/** Sends a payload, waits until it has been on the air, and returns its frame. */
export function transmit(node, payload = Buffer.from("c0ffee", "hex"), ...address) {
  node.call((mesh) => mesh.send(payload, ...address));
  node.air.run(20_000);
  return node.sent.at(-1)?.frame;
}
