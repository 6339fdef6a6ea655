import assert from "node:assert/strict";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Device, GYM_TEXT, MINUTE, storedGym } from "../gym/support.ts";
import { Peer } from "../mesh/peer.ts";
import { GAME_CHANNEL, named, openFrame } from "../support/meshtastic.ts";
import { Deck } from "./deck.ts";
import { Type } from "./wire.ts";

/** The deck comes after our first NodeInfo, and has just sent its own. */
async function meeting(air, options) {
  const device = await Device.start(air, options);
  air.run(4 * MINUTE);
  return { device, deck: Object.assign(new Deck(air), { nodeInfoAt: air.now }) };
}

async function acquainted(air) {
  const { device, deck } = await meeting(air, { gym: GYM_TEXT });
  air.run(5 * MINUTE);
  deck.start();
  air.run(2 * MINUTE);
  assert.ok(deck.users.has(device.node));
  return { device, deck };
}

for (const name of ["RED", "Al B", "A/B", ""]) {
  test(`a deck that starts later finds "${name}" from its list, and never hears the trainer's name`, async () => {
    const air = new Air(1);
    const { device, deck } = await meeting(air, { name: "CELESTE", files: named(name) });
    deck.start();
    air.run(3 * MINUTE);
    assert.ok(deck.listedNames.has(device.node));
    assert.equal(deck.lookUp(device.node), device.node);
    assert.ok(device.board.sent.every(({ frame }) => !openFrame(frame).payload.includes("CELE")));
  });
}

test("a deck that missed our NodeInfo gets it again, until it has answered", async () => {
  const air = new Air(2);
  const { device, deck } = await meeting(air);
  const nodeInfos = () => device.board.sent.filter(({ frame }) => openFrame(frame).portnum === 4).length;
  air.drops = (_, receiver) => receiver === deck.antenna && nodeInfos() < 2;
  deck.start();
  air.run(40 * MINUTE);
  assert.equal(deck.lookUp(device.node), device.node);
  const sent = nodeInfos();
  air.run(60 * MINUTE);
  assert.equal(nodeInfos(), sent);
});

test("a deck that was on first is listed from its NodeInfo, and a node that only chats is not", async () => {
  const air = new Air(3);
  const device = await Device.start(air);
  new Deck(air).users.set(device.node, {});
  device.board.call((handheld) => handheld.frame(new Peer().nodeInfo()));
  await device.goTo();
  await device.waitFor("Deck", MINUTE);
  assert.ok(!(await device.sees("Ri ")));
  await device.choose("Deck");
  assert.ok(await device.sees("Duel (unverified)"));
});

test("our own nodes neither answer each other's beacons nor take each other for decks", async () => {
  const air = new Air(4);
  const [first, second] = [await Device.start(air), await Device.start(air, { name: "BLUE" })];
  air.run(6 * MINUTE);
  await first.goTo();
  air.run(3 * MINUTE);
  assert.deepEqual([first.packets(Type.Beacon).at(-1)[122], second.packets(Type.Beacon).length], [1, 1]);
  assert.ok(air.transmissions.every(({ frame }) => openFrame(frame).portnum !== 4));

  const deck = new Deck(air);
  air.drops = (_, receiver) => receiver === first.board.antenna;
  deck.start();
  air.run(2 * MINUTE);
  const introduction = second.board.sent.find(({ frame }) => openFrame(frame).portnum === 4).frame;
  const third = await Device.start(new Air(5));
  third.board.call((handheld) => handheld.frame(introduction));
  await third.goTo();
  assert.equal(introduction[13], GAME_CHANNEL.hash);
  assert.ok(!(await third.sees("BLUE")));
});

test("a deck clears our gym under our key, in five battles, and can come again", async () => {
  const air = new Air(5);
  const { device, deck } = await acquainted(air);
  for (const battles of [5, 10]) {
    deck.enter(deck.search()[0]);
    air.run(3 * MINUTE);
    assert.deepEqual([deck.battles, deck.visit], [battles, undefined]);
  }
  assert.equal(device.packets(Type.Parties).length, 6);
  assert.equal(storedGym(device).leader.name, "Deck");
});

test("our gym hides from a deck whose request it could not read, and shows once it has the key", async () => {
  const air = new Air(6);
  const { device, deck } = await meeting(air, { gym: GYM_TEXT });
  assert.deepEqual(deck.search(), []);
  assert.ok(deck.users.has(device.node));
  air.run(5 * MINUTE);
  deck.enter(deck.search()[0]);
  air.run(3 * MINUTE);
  assert.deepEqual([deck.battles, deck.visit], [5, undefined]);
});

for (const [what, searches, isLost] of [
  ["its request", 1, (frame) => frame[13] === 0],
  ["every copy of the names", 1, (frame) => openFrame(frame).payload[0] === Type.Names],
  ["every copy of the teams", 2, (frame) => openFrame(frame).payload[0] === Type.Parties],
]) {
  test(`a deck that lost ${what} is freed by searching again`, async () => {
    const air = new Air(7);
    const { deck } = await acquainted(air);
    const [gym] = deck.search();
    air.drops = ({ frame }) => isLost(frame);
    deck.enter(gym);
    air.run(3 * MINUTE);
    assert.equal(deck.battles, 0);
    air.drops = () => false;
    for (let search = 0; search < searches; search++) deck.search();
    air.run(3 * MINUTE);
    assert.deepEqual([deck.battles, deck.visit], [5, undefined]);
  });
}

test("a deck that holds only the teams of a ladder sent unasked is freed without a sixth battle", async () => {
  const air = new Air(9);
  const { deck } = await acquainted(air);
  const [gym] = deck.search();
  air.drops = ({ frame }) => frame[13] === 0 || openFrame(frame).payload[0] === Type.Names;
  deck.enter(gym);
  air.run(MINUTE);
  deck.search();
  assert.deepEqual([...deck.visit.parts], [Type.Parties]);
  air.drops = () => false;
  deck.search();
  air.run(3 * MINUTE);
  assert.deepEqual([deck.battles, deck.visit], [5, undefined]);
});

test("a ladder that was sent unasked starts no battle of its own", async () => {
  for (const thoughtMs of [1500, 3000, 5000, 7000, 9000, 30_000]) {
    const air = new Air(8);
    const { device, deck } = await acquainted(air);
    deck.search();
    deck.send(Buffer.of(Type.Ping, 0, 0, 0));
    air.run(thoughtMs);
    deck.enter(device.node);
    air.run(3 * MINUTE);
    while (deck.visit?.starts === 0 && air.now < 60 * MINUTE) deck.search();
    air.run(3 * MINUTE);
    assert.deepEqual([deck.battles, deck.visit], [5, undefined], `after ${thoughtMs} ms`);
  }
});
