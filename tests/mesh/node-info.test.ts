import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { FileError } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { BROADCAST, cipher, GAME_CHANNEL, LONG_FAST, onAir, openFrame } from "../support/meshtastic.ts";
import { Chatter, MINUTE, Peer, Port, routing, WANTS_ACK } from "./peer.ts";

const HOUR = 60 * MINUTE;
const NO_SETTINGS = { "tallgrass/settings.bin": Buffer.alloc(0), "tallgrass/settings.bak": Buffer.alloc(0) };
const OFF_AIR = { ...NO_SETTINGS, "channel.txt": Buffer.alloc(0) };
const hex = (bytes) => Buffer.from(bytes).toString("hex");

describe("our NodeInfo", () => {
  it("goes out soon after the start and then every three hours, with a key that outlasts a restart", async () => {
    const red = await Chatter.start({ name: "Zoé Z" });
    await red.board.wait(7 * HOUR);
    await red.restart();
    await red.board.wait(2 * MINUTE);
    const users = red.announced();
    assert.equal(users.length, 4);
    assert.equal(new Set(users.map(({ publicKey }) => hex(publicKey))).size, 1);
    const { id, longName, shortName, hwModel, isLicensed, publicKey } = users[0];
    assert.deepEqual(
      [id, longName, shortName, hwModel, isLicensed, publicKey.length],
      [`!${red.node.toString(16).padStart(8, "0")}`, "Zoé Z", "Zoé", 255, false, 32],
    );
    assert.ok(red.said(Port.NodeInfo).every(({ to, flags }) => to === BROADCAST && flags === 0x63));
  });

  it("waits until the card has stored the key", async () => {
    const red = await Chatter.start();
    const { card } = red.board;
    card.write = () => FileError.Full;
    await red.board.wait(30 * MINUTE);
    assert.deepEqual(red.announced(), []);
    delete card.write;
    red.board.air.run(HOUR, () => red.announced().length > 0);
    const [{ payload }] = red.said(Port.NodeInfo);
    red.board.switchOff();
    assert.ok(payload.includes(Buffer.from(red.files.get("tallgrass/identity.bin")).subarray(44)));
  });

  it("comes from a new number once the key is lost, but not because the card failed to answer", async () => {
    const red = await Chatter.acquainted();
    const [number, { card }] = [red.node, red.board];
    const read = card.read.bind(card);
    card.read = (path, ...rest) => (path.includes("identity") ? FileError.Failed : read(path, ...rest));
    await red.restart();
    await red.board.wait(2 * MINUTE);
    assert.deepEqual([red.node, red.announced().length], [number, 1]);
    delete card.read;
    for (const end of ["bin", "bak"]) card.remove(`tallgrass/identity.${end}`);
    card.sync();
    await red.restart();
    await red.board.wait(2 * MINUTE);
    assert.notEqual(red.node, number);
    assert.equal(red.announced().length, 1);
  });

  it("answers a node that asks, on its channel, but not again and again", async () => {
    const red = await Chatter.acquainted();
    for (let id = 501; id < 510; id++) {
      red.receive(red.peer.nodeInfo({ to: red.node, id, hops: 3, wantResponse: true, channel: GAME_CHANNEL }));
      await red.board.wait(MINUTE);
    }
    assert.deepEqual(
      red
        .said(Port.NodeInfo, GAME_CHANNEL)
        .map(({ to, requestId, flags, wantResponse }) => [to, requestId, flags, wantResponse]),
      [501, 502].map((id) => [red.peer.node, id, 0x42, false]),
    );
  });

  it("asks a stranger who writes for its name", async () => {
    const red = await Chatter.start();
    red.receive(red.peer.text("Hi"));
    const { to, wantResponse, bitfield } = red.next(Port.NodeInfo);
    assert.deepEqual([to, wantResponse, bitfield], [red.peer.node, true, 2]);
  });
});

describe("known nodes", () => {
  it("keep their first key across a restart, until the player forgets it", async () => {
    const red = await Chatter.acquainted();
    const impostor = new Peer(red.peer.node, "Mallory");
    impostor.meet(red.announced()[0].publicKey);
    await red.restart();
    red.receive(impostor.nodeInfo(), impostor.directText(red.node, "Trust me"));
    assert.deepEqual(red.next(Port.Routing).payload, routing(6));
    await red.choose("Messages", "Write to a node", "Rita", "Forget", "Yes");
    red.receive(impostor.nodeInfo(), impostor.directText(red.node, "New phone"));
    assert.match(await red.prose(), /^Mallory.*New phone/);
  });

  it("give way to a crowd, but for those that the player has written to, and at a bounded wear", async (t) => {
    const red = await Chatter.acquainted();
    await red.choose("Messages", "Write to a node", "Rita", "Quick reply", "Hello");
    await red.board.wait(MINUTE);
    await red.goHome();
    const { mock } = t.mock.method(red.board.card, "write");
    for (let count = 0; count < 360; count++) {
      red.receive(Object.assign(Object.create(red.peer), { node: 1000 + count, name: `N${count}` }).nodeInfo());
      await red.board.wait(MINUTE);
    }
    const writes = mock.calls.filter((call) => call.arguments[0].includes("nodes")).length;
    assert.ok(writes > 64 && writes <= 48 + 121, `${writes}`);
    assert.equal(red.files.get("tallgrass/nodes.bin").length, 4096);
    await red.choose("Messages", "Rita", "You");
    await red.goHome();
    await red.choose("Messages", "Write to a node", "More", "More");
    assert.ok(await red.sees(/N\d+ !0000/));
  });

  it("may send the game's packets under a public key", async () => {
    const red = await Chatter.acquainted();
    const hello = Buffer.from("\xc0\0\x01\x05\x03Kim", "latin1");
    red.receive(
      red.peer.frame({ to: red.node, isPrivate: true, flags: WANTS_ACK, portnum: Port.Game, payload: hello }),
    );
    assert.deepEqual(red.next(Port.Routing).payload, routing());
    await red.goTo();
    assert.ok(await red.sees("Kim"));
  });
});

describe("by default", () => {
  const inClear = ({ board }) =>
    board.sent.map(({ frame }) =>
      cipher(Buffer.from(frame), frame.subarray(16), (frame[13] === 8 ? LONG_FAST : GAME_CHANNEL).key),
    );
  const consents = (red) => [
    ...new Set(
      red.board.sent.map(({ frame }) => openFrame(frame, frame[13] === 8 ? LONG_FAST : GAME_CHANNEL).bitfield & 1),
    ),
  ];

  it("nothing on the air has the trainer's name or consents to MQTT, and a URL's region asks nothing", async () => {
    const red = await Chatter.start({ name: "SECRET", files: NO_SETTINGS });
    await red.goTo("My gym", "Make a gym");
    assert.ok(!(await red.sees("SECRET")));
    await red.board.wait(HOUR);
    assert.ok(red.board.sent.length > 5);
    assert.ok(inClear(red).every((data) => !data.includes("SECR")));
    assert.deepEqual(consents(red), [0]);
    assert.equal(red.announced()[0].longName, `Node ${red.node % 10000}`);
  });

  it("the URL or the player may consent", async () => {
    const byUrl = await Chatter.start({ files: onAir({ modem: { configOkToMqtt: true } }) });
    const byHand = await Chatter.start();
    await byHand.goTo("Radio settings", "Allow MQTT", "Yes");
    for (const red of [byUrl, byHand]) {
      await red.board.wait(MINUTE);
      red.board.air.transmissions.length = 0;
      await red.board.wait(20 * MINUTE);
      assert.deepEqual(consents(red), [1]);
    }
  });

  it("picking a region asks for a name, with the cursor on the node's number, and in the US for the preset", async () => {
    const red = await Chatter.start({ name: "ALEX", files: OFF_AIR }, new Air(2));
    await red.goTo("Region", "US");
    assert.equal(red.board.antenna.tuning, undefined);
    await red.choose("LongTurbo");
    assert.equal(red.board.antenna.tuning.hertz, 908_750_000);
    assert.match(await red.highlighted(), /^Node \d+$/);
    await red.choose("ALEX");
    await red.board.wait(5 * MINUTE);
    assert.ok(inClear(red).some((data) => data.includes("ALEX")));
  });

  it("UA_868 points to EU_868, and a band where Meshtastic's releases disagree says so", async () => {
    const red = await Chatter.start({ files: { "channel.txt": Buffer.alloc(0) } });
    await red.goTo("Region", "UA_868");
    assert.ok(await red.sees("obsolete"));
    await red.choose("Yes", "Radio settings");
    assert.equal(red.board.antenna.tuning.hertz, 869_525_000);
    const scrollDown = () => red.moveTo("Node").then(() => red.press(Key.Right));
    await scrollDown();
    assert.ok(!(await red.sees("2.8")));
    await red.choose("Region", "PH_868");
    await scrollDown();
    assert.ok(await red.sees("2.8 may pick another slot"));
  });
});
