import assert from "node:assert/strict";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Device, MINUTE } from "../gym/support.ts";
import { start } from "../support/files.ts";
import { beacon, EXAMPLES, packet, Type, update } from "./wire.ts";

const BLUE = 0x22222222;
const PIKACHU = { species: "pikachu", level: 20, dvs: 0x8888, moves: [84, 45] };
const SQUIRTLE = { species: "squirtle", level: 20, dvs: 0x8888, moves: [33, 55] };
const side = (hp, pp) => ({ active: 0, members: [{ hp, status: 0, pp }] });

test("the tests' own UPDATE is MonsterMesh's", () => {
  const lines = ["PIKACHU used Thunder Shock!", "It's super effective!", "SQUIRTLE used Water Gun!"];
  const body = update(1, side(26, [35, 24, 0, 0]), side(15), { lines });
  assert.deepEqual(packet(Type.Update, 0x1234, 2, body), EXAMPLES.update);
});

test("our CHALLENGE is MonsterMesh's, but for its random session", async () => {
  const device = await Device.start(new Air(1), { party: [{ ...PIKACHU, ppUps: [3] }] });
  device.hear(BLUE, beacon(BLUE, "BLUE", []));
  await device.goTo("BLUE", "Duel (unverified)");
  await device.board.wait(5000);
  const [challenge] = device.packets(Type.Challenge);
  challenge.writeUInt16BE(0x1234, 1);
  assert.deepEqual(challenge, EXAMPLES.challenge);
});

test("our ACCEPT, ACTION_V2 and STATE_REQUEST are MonsterMesh's, and we read its UPDATE and FULL_STATE", async () => {
  const device = await Device.start(new Air(1), { name: "BLUE", party: [SQUIRTLE] });
  const challenge = Buffer.from(EXAMPLES.challenge);
  challenge.writeUInt32BE(device.node, 4);
  device.hear(9, challenge);
  await device.choose("Accept");
  await device.board.wait(5000);
  assert.deepEqual(device.packets(Type.Accept)[0], EXAMPLES.accept);

  device.hear(9, packet(Type.Update, 0x1234, 1, update(0, side(50, [35, 25, 0, 0]), side(47))));
  await device.waitFor("Fight");
  await device.choose("Fight", "Water Gun");
  await device.board.wait(3000);
  assert.deepEqual(device.packets(Type.Action), [EXAMPLES.action]);

  device.hear(9, EXAMPLES.update);
  await device.waitFor("It's super effective!");
  await device.waitFor(/26\/50.*Fight/);
  const misreported = Buffer.from(EXAMPLES.update).fill(3, 3, 5);
  device.hear(9, misreported);
  await device.board.wait(3000);
  assert.deepEqual(device.packets(Type.StateRequest), [EXAMPLES.stateRequest]);
  assert.ok(await device.sees("Waiting for RED"));
  device.hear(9, EXAMPLES.fullState);
  await device.waitFor(/26\/50.*Fight/);
});

test("our UPDATE and FULL_STATE are MonsterMesh's", () => {
  const probe = start("probes/monstermesh");
  const frame = Buffer.from(probe.memory.buffer, probe.RADIO_FRAME.value, 255);
  assert.ok(probe.readUpdate(EXAMPLES.update.copy(frame, 0, 4)));
  assert.deepEqual(frame.subarray(0, probe.write(Type.Update, 0x1234, 2)), EXAMPLES.update);
  assert.deepEqual(frame.subarray(0, probe.write(Type.FullState, 0x1234, 2)), EXAMPLES.fullState);
});

test("by default our beacon shows a stand-in, and its party is none of ours", async () => {
  const air = new Air(1);
  const device = await Device.start(air, { party: [PIKACHU, { ...SQUIRTLE, level: 31 }] });
  const neighbour = await Device.start(air, { name: "BLUE" });
  air.run(5 * MINUTE);
  const standIn = { dex: 132, level: 31, nickname: "Ditto", moves: [] };
  assert.deepEqual(device.packets(Type.Beacon), [beacon(device.node, "RED", [standIn])]);
  await neighbour.goTo("RED");
  assert.match(await neighbour.prose(), /\b2\b.*31/);
  assert.ok(!(await neighbour.sees("Fight their team")));
});

test("our beacon is MonsterMesh's, goes out every quarter of an hour, and answers one that wants a reply", async () => {
  const air = new Air(1);
  const device = await Device.start(air, {
    name: "CELESTE",
    party: [PIKACHU, { ...SQUIRTLE, nickname: "TORTELLINI" }],
  });
  await device.choose("Who's near", "Neighbours' teams", "Announce mine");
  await device.restart();
  air.run(40 * MINUTE);
  const party = [
    { dex: 25, level: 20, nickname: "PIKACHU", moves: [84, 45] },
    { dex: 7, level: 20, nickname: "TORTELLINI", moves: [33, 55] },
  ];
  assert.deepEqual(device.packets(Type.Beacon), Array(3).fill(beacon(device.node, "CELESTE", party)));
  device.hear(BLUE, beacon(BLUE, "BLUE", party, 1));
  air.run(20_000);
  assert.equal(device.packets(Type.Beacon).length, 4);

  device.hear(7, beacon(7, "OLDER", party).subarray(0, 122));
  await device.goTo();
  assert.match(await device.prose(), /BLUE L20 OLDER L20/);
});
