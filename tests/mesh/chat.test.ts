import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { StockRelay } from "../../harness/radio-simulator/stock-relay.ts";
import { FileError } from "../../host/ts/card.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { BROADCAST, channelUrl, onAir, US_LONG_FAST } from "../support/meshtastic.ts";
import { Chatter, MINUTE, Port, routing, WANTS_ACK } from "./peer.ts";

const CLUB = { name: "Club", psk: Buffer.alloc(32, 0xfb) };
const CLUB_CHANNEL = { key: CLUB.psk, hash: 0x38 };
const isOwnFile = ([path]) => path.startsWith("tallgrass/");

describe("channel text", () => {
  it("is counted, shown under its sender's name, and outlasts a power cut with its count", async () => {
    const red = await Chatter.acquainted();
    const twice = red.peer.text("Anyone about?");
    red.receive(twice, twice, red.peer.text("I am on the hill."));
    await red.restart();
    assert.ok(await red.sees("Messages 2 new"));
    await red.choose("Messages");
    assert.match(await red.highlighted(), /^#LongFast +2 new/);
    await red.press(Key.Confirm);
    assert.match(await red.prose(), /public.*Rita new I am on the hill\. Rita new Anyone about\?/);
    await red.restart();
    assert.ok(!(await red.sees("new")));
  });

  it("outlasts a change of generation, as direct messages and keys do", async () => {
    const red = await Chatter.acquainted();
    await red.choose("Messages", "Write to a node", "Rita", "Quick reply", "Hello");
    red.receive(red.peer.text("Anyone about?"));
    const gold = await Chatter.start({ generation: 2, files: Object.fromEntries([...red.files].filter(isOwnFile)) });
    await gold.choose("Messages", "#LongFast");
    assert.match(await gold.prose(), /Rita new Anyone about\?/);
    await gold.press(Key.Back);
    await gold.choose("Rita");
    assert.match(await gold.prose(), /You no answer Hello/);
    await gold.board.wait(2 * MINUTE);
    assert.deepEqual(gold.announced().at(-1).publicKey, red.announced().at(-1).publicKey);
  });

  it("wears the card no faster under a screen that is left open, and shows at the next key", async (t) => {
    const red = await Chatter.acquainted();
    await red.choose("Messages", "#LongFast");
    // On the Wio, reading a file that has been written erases a page, as a sync does.
    const calls = [];
    for (const name of ["write", "read", "sync"]) {
      const original = red.board.card[name].bind(red.board.card);
      t.mock.method(red.board.card, name, (path, ...rest) => {
        if (name === "sync" || path.includes("channel-messages")) calls.push(name);
        return original(path, ...rest);
      });
    }
    for (let count = 0; count < 200; count++) red.receive(red.peer.text(`Text ${count}.`));
    assert.equal(calls.join().match(/write,(read|sync)/g).length, 64);
    await red.press(Key.Down);
    assert.ok(await red.sees("Text 199."));
  });

  it("stays text, whatever it holds", async () => {
    const red = await Chatter.acquainted();
    const broken = Buffer.from([0xff, 0x41, 0xc3, 0x42, 0xc0, 0x80, 0x80, 0xe2, 0x82]);
    red.receive(red.peer.text("Zoë e\u0301 “ok” 日本 👍🏽\n\x1b[2J\u009b▶{text}"), red.peer.text(broken));
    await red.choose("Messages", "#LongFast");
    assert.match(await red.prose(), /○A○B○○ Rita new Zoë é "ok" ○○ ○ ○\[2J○○\{text\}/);
  });

  it("goes out in UTF-8, three times under one id if nobody relays it, and can be sent again", async () => {
    const red = await Chatter.start();
    await red.choose("Messages", "#LongFast", "Write");
    await red.type("Cafe");
    await red.press(Key.Right, Key.Right, Key.Confirm);
    await red.waitFor("You no answer Café");
    const sent = red.said(Port.Text);
    assert.deepEqual(
      sent.map(({ to, id, flags, payload, bitfield }) => [to, id, flags, payload.toString(), bitfield]),
      Array(3).fill([BROADCAST, sent[0].id, 0x63, "Café", 0]),
    );
    new StockRelay(red.board.air, US_LONG_FAST);
    await red.choose("You", "Yes");
    await red.waitFor("You relayed Café");
    await red.board.wait(MINUTE);
    assert.equal(red.said(Port.Text).length, 4);
  });

  it("is refused past 200 bytes, and kept for shortening", async () => {
    const red = await Chatter.start();
    await red.choose("Messages", "#LongFast", "Write");
    for (let count = 0; count < 101; count++) await red.press("a", Key.Right);
    await red.press(Key.Confirm);
    assert.ok(await red.sees("over 200 bytes"));
    await red.press(Key.Confirm, Key.Back, Key.Confirm);
    assert.equal(red.next(Port.Text).payload.toString(), "à".repeat(100));
  });

  it("uses each channel of the URL, even one that release 0.1.0 took, and keeps what was said on one that is left", async () => {
    const red = await Chatter.start({ files: onAir({ channels: [{ name: "Valley" }, CLUB] }) });
    for (const end of ["bin", "bak"]) red.board.card.remove(`tallgrass/channels.${end}`);
    red.board.card.sync();
    await red.restart();
    red.receive(red.peer.text("Meet at six", { channel: CLUB_CHANNEL }), red.peer.text("Not our channel"));
    await red.choose("Messages");
    assert.match(await red.prose(), /▶ ?#Valley #Club 1 new Write/);
    await red.choose("#Club", "Quick reply", "OK");
    assert.ok(!(await red.sees("public")));
    await red.board.wait(MINUTE);
    assert.equal(red.said(Port.Text, CLUB_CHANNEL)[0].payload.toString(), "OK");
    red.files.set("channel.txt", Buffer.from(channelUrl()));
    red.board.card.sync();
    await red.restart();
    await red.choose("Messages", "#(left)");
    assert.match(await red.prose(), /^#\(left\) ▶ ?You.*Meet at six/);
  });

  it("opens on the primary channel even off the air, and follows the preset that is then picked", async () => {
    const red = await Chatter.start({ files: { "channel.txt": Buffer.alloc(0) } });
    await red.choose("Messages");
    assert.equal(await red.highlighted(), "#LongFast");
    await red.choose("Region", "US", "LongTurbo", "#LongTurbo", "Quick reply", "Yes");
    await red.board.wait(MINUTE);
    assert.ok(await red.sees("You no answer Yes"));
  });

  it("is mentioned on other screens, but not in a battle", async () => {
    const red = await Chatter.acquainted();
    await red.choose("Settings");
    red.receive(red.peer.text("One"));
    assert.ok(await red.sees("New text in Messages"));
    await red.goHome();
    await red.choose("Explore");
    while (!(await red.sees(/▶ ?Fight/))) await red.press(Key.Confirm).then(() => red.board.wait(500));
    const battle = await red.text();
    red.receive(red.peer.text("Two"), red.peer.directText(red.node, "Three"));
    assert.equal(await red.text(), battle);
  });
});

describe("a direct message", () => {
  it("is stored before it is acknowledged, and shown once however often it comes", async () => {
    const red = await Chatter.acquainted();
    const frame = red.peer.directText(red.node, "Psst", { id: 77 });
    red.board.card.write = () => FileError.Full;
    red.receive(frame);
    assert.equal(red.next(Port.Routing), undefined);
    await red.choose("Messages");
    assert.ok(await red.sees("being lost"));
    delete red.board.card.write;
    await red.restart();
    red.receive(frame);
    await red.board.wait(MINUTE);
    const acks = () => red.said(Port.Routing).map(({ requestId, flags, payload }) => [requestId, flags, payload]);
    assert.deepEqual(acks(), Array(3).fill([77, 0x42 | WANTS_ACK, routing()]));
    red.receive(frame);
    await red.board.wait(MINUTE);
    assert.deepEqual(acks().slice(3), [[77, 0, routing()]]);
    await red.restart();
    red.receive(frame);
    red.receive(red.peer.ack(red.next(Port.Routing)));
    await red.board.wait(MINUTE);
    assert.equal(acks().length, 5);
    assert.ok(await red.sees("Messages 1 new"));
  });

  it("is refused under a channel's key, or from a node whose key is missing", async () => {
    const red = await Chatter.acquainted();
    red.receive(red.peer.directText(red.node, "Forged", { isPrivate: false }));
    assert.deepEqual(red.next(Port.Routing).payload, routing(6));
    red.peer.node++;
    red.receive(red.peer.directText(red.node, "Who, me?"));
    assert.deepEqual(red.next(Port.Routing).payload, routing(35));
    assert.ok(!(await red.sees("new")));
  });

  it("follows our NodeInfo, goes again if the key was still missing, and is marked by its addressee alone", async () => {
    const red = await Chatter.acquainted();
    const { peer } = red;
    await red.choose("Messages", "Write to a node", "Rita");
    await red.write("Hello");
    const introductions = () => red.said(Port.NodeInfo).filter(({ to }) => to === peer.node).length;
    const first = red.next(Port.Text);
    assert.equal(introductions(), 1);
    assert.deepEqual([first.isPrivate, first.flags, first.payload.toString()], [true, 0x6b, "Hello"]);
    red.receive(peer.ack(first, 35), peer.ack(first, 35));
    const second = red.next(Port.Text);
    assert.equal(introductions(), 2);
    assert.notEqual(second.id, first.id);
    red.receive(Object.assign(Object.create(peer), { node: 99 }).ack(second));
    assert.ok(await red.sees("sending"));
    red.receive(peer.ack(second, 0, { id: 900, hops: 2, flags: WANTS_ACK }));
    assert.ok(await red.sees("You delivered Hello"));
    const { requestId, flags } = red.next(Port.Routing);
    assert.deepEqual([requestId, flags], [900, 0]);
  });

  it("asks for a missing key, and is never sent without one", async () => {
    const red = await Chatter.start();
    red.receive(red.peer.text("Hi"));
    await red.choose("Messages", "#LongFast", "!71411ace", "Quick reply", "Hello");
    await red.waitFor("You no key", 3 * MINUTE);
    assert.deepEqual(red.said(Port.Text), []);
    red.peer.meet(red.announced()[0].publicKey);
    await red.choose("You", "Yes");
    assert.ok(red.next(Port.NodeInfo).wantResponse);
    red.receive(red.peer.nodeInfo({ to: red.node }));
    assert.equal(red.next(Port.Text).payload.toString(), "Hello!");
  });

  it("passes between two handhelds through a stock node, of either generation and panel", async () => {
    const air = new Air(7);
    air.reach = (a, b) => (Math.abs(air.antennas.indexOf(a) - air.antennas.indexOf(b)) === 1 ? 0 : undefined);
    const ann = await Chatter.start({ name: "ANN", panel: MONOCHROME_PANEL }, air);
    new StockRelay(air, US_LONG_FAST);
    const bob = await Chatter.start({ generation: 2 }, air);
    await ann.choose("Messages", "Write to a node", "Ask who", "OK");
    await ann.waitFor("Node ", 15 * MINUTE);
    await ann.choose("Node ", "Quick reply", "Want a duel?");
    await ann.waitFor("delivered");
    await bob.choose("Messages", "ANN");
    await bob.write("Yes please");
    await bob.waitFor("delivered");
    assert.ok(await ann.sees("Yes please"));
  });
});

describe("the history", () => {
  it("is bounded, keeps direct messages through a flood, and spares the flash", async (t) => {
    const red = await Chatter.acquainted();
    red.receive(red.peer.directText(red.node, "Keep this"));
    const { mock } = t.mock.method(red.board.card, "sync");
    for (let count = 1; count <= 600; count++) {
      red.receive(red.peer.text(`Message number ${count} of a flood`));
      await red.board.wait(3000);
    }
    await red.board.wait(3 * MINUTE);
    assert.ok(mock.callCount() <= 64 + 22, `${mock.callCount()}`);
    assert.ok(red.files.get("tallgrass/channel-messages.bin").length <= 4096);
    await red.restart();
    await red.choose("Messages", "#LongFast");
    const seen = new Set();
    for (let presses = 0; presses < 200 && !seen.has(540); presses++) {
      for (const [, number] of (await red.prose()).matchAll(/number (\d+) of/g)) seen.add(Number(number));
      await red.press((await red.highlighted()).startsWith("Older") ? Key.Confirm : Key.Down);
    }
    for (let number = 540; number <= 600; number++) assert.ok(seen.has(number), `${number}`);
    await red.press(Key.Back);
    await red.choose("Rita");
    assert.ok(await red.sees("Keep this"));
    await red.press(Key.Back);
    await red.choose("Delete all", "Yes");
    assert.ok(![...red.files.keys()].some((path) => path.includes("messages")));
  });

  it("loses only the message being written, wherever the power cuts that write", async () => {
    const red = await Chatter.acquainted();
    const { card } = red.board;
    const write = card.write.bind(card);
    const text = (number) => red.peer.text(`Text ${number}. ${"x".repeat(100)}`);
    for (let number = 0; number < 40; number++) {
      card.write = (path, offset, bytes) => write(path, offset, bytes.subarray(0, (number * 37) % bytes.length));
      red.receive(text("torn"));
      delete card.write;
      await red.restart();
      red.receive(text(number));
      await red.choose("Messages", "#LongFast");
      assert.match(
        await red.prose(),
        new RegExp(`reply Rita new Text ${number}\\. ${number ? `[x ]+Rita Text ${number - 1}\\.` : ""}`),
      );
    }
  });

  it("does not send after a restart what was waiting before it", async () => {
    const red = await Chatter.start();
    await red.choose("Messages", "#LongFast", "Quick reply");
    red.board.call((handheld) => handheld.key(Key.Confirm));
    await red.restart();
    await red.board.wait(MINUTE);
    await red.choose("Messages", "#LongFast");
    assert.deepEqual([await red.sees("You no answer Yes"), red.said(Port.Text)], [true, []]);
  });
});
