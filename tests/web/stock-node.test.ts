// The page's link to a stock node, without a browser: a whole handheld on one side, the official protobufs on the other.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setImmediate as pause } from "node:timers/promises";
import { Channel, Config, Mesh } from "@meshtastic/protobufs";
import * as messages from "../../boards/web/serial/node-messages.ts";
import { StockNode } from "../../boards/web/serial/stock-node.ts";
import { RoutedRadio } from "../../boards/web/worker/radio.ts";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { COLOUR_PANEL, Feature, Handheld, Key } from "../../host/ts/handheld.ts";
import { meshProbe } from "../mesh/node.ts";
import { Port, routing } from "../mesh/peer.ts";
import { compiled, pack } from "../support/files.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { BROADCAST, frameHeader } from "../support/meshtastic.ts";
import { buildSave } from "../support/saves.ts";
import { MONSTERMESH, PRIMARY, StandInNode } from "./stand-ins.ts";

const RITA = 0x71411ace;
const CLUB = { index: 3, role: 2, settings: { name: "Club", psk: Buffer.alloc(32, 0xfb) } };

const decoded = (portnum, payload, more) => ({
  case: "decoded",
  value: { portnum, payload: Buffer.from(payload), ...more },
});

/** A page with a stand-in node on its port. */
async function pageWith(t, settings) {
  const node = Object.assign(new StandInNode(), settings);
  node.nodes = [
    { num: node.number, user: { longName: "Own" } },
    { num: RITA, user: { longName: "Rita" } },
  ];
  const [packets, warnings] = [[], []];
  node.onPacket = (packet) => packets.push(packet);
  const port = {
    async open() {
      port.readable = new ReadableStream({
        start: (stream) => Object.assign(node, { send: (bytes) => stream.enqueue(bytes) }),
      });
      port.writable = new WritableStream({ write: (bytes) => node.receive(Buffer.from(bytes)) });
    },
    async close() {},
  };
  const radio = new RoutedRadio(
    () => {},
    (frame) => link.send(frame),
  );
  t.after(() => radio.tabs.close());
  const panel = { ...COLOUR_PANEL, features: COLOUR_PANEL.features | Feature.StockNode };
  const load = (parts) => new Handheld(compiled("guarded/tallgrass"), panel, { ...parts, radio, pack });
  const board = new HandheldStation(new Air(1), load, { "red.sav": buildSave({}) });
  const player = new Player(board);
  const hear = (frame) => board.call((handheld) => handheld.frame(frame));
  const introduce = () => radio.introduction(1).forEach(hear);
  await reachMainMenu(player);
  const link = await StockNode.open(port, {
    ready(number) {
      radio.route = number;
      introduce();
    },
    heard(frame) {
      radio.note(frame);
      hear(frame);
    },
    warned: (text) => warnings.push(text),
    lost: assert.fail,
  });
  t.after(() => link.close());
  const settle = async () => {
    await board.wait(5000);
    await pause();
  };
  await settle();
  return { node, link, radio, player, packets, warnings, introduce, settle };
}

describe("the page's link to a stock node", () => {
  it("has the field numbers of the official protobufs", () => {
    const schemas = { ...Mesh, ...Channel, ...Config, LoRaConfigSchema: Config.Config_LoRaConfigSchema };
    const tables = Object.entries(messages).filter(([name]) => /^[A-Z]/.test(name));
    assert.equal(tables.length, 11);
    for (const [name, fields] of tables) {
      for (const [field, number] of Object.entries(fields))
        assert.equal(number, schemas[`${name}Schema`].field[field].number);
    }
  });

  it("shows the texts that waited in the node, even if it cannot play, and again in a later edition", async (t) => {
    const queue = [
      { from: RITA, to: BROADCAST, id: 1, channel: 3, payloadVariant: decoded(Port.Text, "Six o'clock") },
      { from: RITA, to: 0x12c39434, id: 2, pkiEncrypted: true, payloadVariant: decoded(Port.Text, "Café?") },
    ];
    const lora = { region: 1, txEnabled: true, modemPreset: 4 };
    const { player, warnings, introduce } = await pageWith(t, { queue, lora, channels: [PRIMARY, CLUB] });
    assert.match(warnings.join(), /only Messages works/);
    player.board.reboot();
    introduce();
    await reachMainMenu(player);
    await player.choose("Messages");
    assert.match(await player.prose(), /#MediumFast #Club 1 new Rita 1 new/);
    await player.choose("Rita");
    assert.ok(await player.sees("Café?"));
  });

  it("sends texts, and marks them as the node reports", async (t) => {
    const { node, player, packets, settle } = await pageWith(t, { channels: [PRIMARY, MONSTERMESH, CLUB] });
    for (const [path, to, channel, from, error, mark] of [
      [["#Club"], BROADCAST, 3, node.number, 0, "relayed"],
      [["Write to a node", "Rita"], RITA, 0, node.number, 39, "no key"],
      [["Rita"], RITA, 0, RITA, 0, "delivered"],
    ]) {
      await player.choose("Messages", ...path, "Quick reply", "Thanks");
      await settle();
      const { id, wantAck, payloadVariant, ...packet } = packets.pop();
      const text = Buffer.from(payloadVariant.value.payload).toString();
      assert.deepEqual([packet.to, packet.channel, packet.hopLimit, wantAck, text], [to, channel, 3, true, "Thanks!"]);
      node.tell("packet", {
        from,
        to: node.number,
        id: 5,
        payloadVariant: decoded(Port.Routing, routing(error), { requestId: id }),
      });
      await settle();
      assert.ok(await player.sees(`reply You ${mark}`), await player.text());
      await player.press(Key.Back, Key.Back);
    }
  });

  it("says when the node lacks the key for one of the game's packets, and asks for it", async (t) => {
    const { node, link, packets, warnings, settle } = await pageWith(t, {});
    link.send(Buffer.concat([frameHeader({ from: node.number, to: 0x1234, id: 8 }), Uint8Array.of(0x70)]));
    node.tell("packet", {
      from: node.number,
      to: node.number,
      payloadVariant: decoded(Port.Routing, routing(39), { requestId: 8 }),
    });
    await settle();
    assert.match(warnings.join(), /no key for !00001234/);
    const { to, payloadVariant } = packets.at(-1);
    assert.deepEqual(
      [to, payloadVariant.value.portnum, payloadVariant.value.wantResponse],
      [0x1234, Port.NodeInfo, true],
    );
  });

  it("tells the node when it leaves", async (t) => {
    const { node, link } = await pageWith(t, {});
    assert.ok(node.hasClient);
    await link.close();
    assert.ok(!node.hasClient);
  });

  it("outlasts messages that the line has spoilt", async (t) => {
    const { node, player, settle } = await pageWith(t, {});
    const send = node.send;
    const text = (id) =>
      node.tell("packet", { from: RITA, to: BROADCAST, id, payloadVariant: decoded(Port.Text, `Text ${id}`) });
    for (const random of fuzzRounds(300)) {
      node.send = (bytes) =>
        send(bytes[0] === 0x49 ? bytes : Buffer.concat([mutated(random, bytes), bytes]).subarray(0, bytes.length));
      text(1);
    }
    node.send = send;
    send(Buffer.alloc(516));
    text(2);
    await settle();
    await player.choose("Messages", "#LongFast");
    assert.ok(await player.sees("Text 2"));
  });

  it("leaves longer between frames for a node that signs them", async (t) => {
    const gaps = [];
    for (const firmwareVersion of ["2.7.26.54e0d8d", "2.8.0.7754068", "2.10.1"]) {
      const { radio } = await pageWith(t, { firmwareVersion });
      const air = new Air(1);
      const times = [];
      const mesh = meshProbe(
        { radio: { send: () => times.push(air.now) && 0 }, clock: () => air.now, entropy() {} },
        Feature.Radio | Feature.StockNode,
      );
      mesh.boot();
      for (const frame of radio.introduction(1)) mesh.frame(frame);
      for (const _ of [1, 2]) mesh.send(Uint8Array.of(1));
      for (let ticks = 0; ticks < 9; ticks++) air.run(Math.min(mesh.tick(), 60_000));
      gaps.push(times[1] - times[0]);
    }
    assert.ok(gaps[1] - gaps[0] > 450 && gaps[2] === gaps[1], `${gaps}`);
  });
});
