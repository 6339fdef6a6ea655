import assert from "node:assert/strict";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Device, GYM_TEXT, MINUTE, STORM, Stranger, storedGym, str } from "../gym/support.ts";
import { Peer } from "../mesh/peer.ts";
import { Cursor, packet, Type } from "./wire.ts";

/** It believes any result, acknowledges none, and crowns on the fifth win. */
class Gym extends Stranger {
  leader = "open";
  wins = 0;
  losses = 0;
  teams = Array(5).fill([2, [74, 12, 33, 111, 0, 0], [95, 14, 33, 103, 0, 0]]);

  hear({ from, to, payload }) {
    const session = payload.length >= 4 ? payload.readUInt16BE(1) : 0;
    const names = ["Ann", "Bo", "Cy", "Di", "Sixteen letters.", "Rock Hall", "Pebble"].map(str);
    if (payload[0] === Type.Ping) this.send(packet(Type.Reply, 0, 0, ...names.slice(5), str(this.leader), 0), from);
    if (to !== this.node) return;
    if (payload[0] === Type.LadderRequest) {
      this.send(packet(Type.Parties, session, 1, 5, this.teams.flat(2)), from);
      this.send(packet(Type.Names, session, 0, 5, ...names), from);
    } else if (payload[0] === Type.Result) {
      assert.deepEqual(payload, packet(Type.Result, 0, 0, payload[4], str("RED")));
      this.losses += 1 - payload[4];
      if (payload[4] === 1 && ++this.wins === 5) this.leader = `!${from.toString(16).padStart(8, "0")}`;
    }
  }
}

/** It asks once, as MonsterMesh does. */
function fetchLadder(challenger, node) {
  challenger.send(packet(Type.LadderRequest, 0xbeef, 0), node);
  challenger.air.run(MINUTE);
  const part = (type, sequence) =>
    challenger.heard.find(
      ({ to, payload }) => to === challenger.node && payload.subarray(0, 4).equals(packet(type, 0xbeef, sequence)),
    );
  const [names, parties] = [part(Type.Names, 0), part(Type.Parties, 1)].map((found) => new Cursor(found.payload));
  return {
    names: [...names.list(names.str), names.str(), names.str()],
    teams: parties.list(() => parties.list(() => [...parties.take(6)])),
  };
}

test("we climb a MonsterMesh gym, marked unverified, and are crowned even under loss", async () => {
  for (const [seed, weather] of [{}, STORM, STORM, STORM].entries()) {
    const air = new Air(seed, weather);
    const gym = new Gym(air);
    const device = await Device.start(air);
    await device.findGym("Rock Hall");
    assert.match(await device.prose(), /its results are unverified.* Sixteen letters. 2x L14/);
    await device.choose("Begin");
    assert.ok(await device.sees(/vs Ann unverified/i));
    await device.battleUntil(/The gym (has|was)/);
    assert.ok(await device.sees(/You beat the gym.* has recorded it/), await device.text());
    assert.notEqual(gym.leader, "open");
    if (seed === 0) assert.equal(gym.wins, 5);
  }
});

test("a loss is told once, an empty trainer is passed over, and a glitch ladder is refused", async () => {
  const air = new Air(5);
  const gym = new Gym(air);
  gym.teams[0] = [0];
  const device = await Device.start(air, { party: [{ species: "caterpie", level: 3 }] });
  await device.findGym("Rock Hall");
  await device.choose("Begin");
  await device.battleUntil("Bo stopped you. The gym was told");
  assert.deepEqual([gym.wins, gym.losses], [0, 1]);
  gym.teams[0] = [1, [152, 5, 33, 0, 0, 0]];
  await device.choose("Challenge again");
  await device.waitFor("does not exist");
});

test("a MonsterMesh player finds our gym, fetches it and is crowned, unverified, by one result or by five", async () => {
  const air = new Air(6);
  const host = await Device.start(air, { gym: GYM_TEXT });
  const reply = (leader) => packet(Type.Reply, 0, 0, str("Harbour Gym"), str("Anchor"), str(leader), 5);
  for (const [index, name] of ["ASH", "MISTY"].entries()) {
    const challenger = new Stranger(air, 100 + index);
    challenger.transmit(new Peer(challenger.node, name).nodeInfo());
    assert.deepEqual(challenger.ask(packet(Type.Ping, 0, 0), Type.Reply), reply(["open", "ASH"][index]));
    const { names, teams } = fetchLadder(challenger, host.node);
    assert.deepEqual([names[0], names[6], teams], ["Zoe", "Anchor", storedGym(host).teams]);
    for (let wins = 0; wins < 1 + 4 * index; wins++)
      challenger.send(packet(Type.Result, 0, 0, 1, str(name)), host.node);
    air.run(MINUTE);
  }
  await host.restart();
  await host.goTo("My gym");
  assert.ok(await host.sees("Leader MISTY unverified"));
  await host.choose("Records");
  assert.ok(await host.sees("Beaten 2 of 2 times ASH unverified MISTY unverified"));
});

test("the ladder is repeated, since a MonsterMesh challenger never asks twice", async () => {
  const air = new Air(7);
  const host = await Device.start(air, { gym: GYM_TEXT });
  const challenger = new Stranger(air);
  let lost = 0;
  air.drops = (_, receiver) => receiver === challenger.antenna && lost++ < 3;
  assert.equal(fetchLadder(challenger, host.node).teams.length, 5);
  assert.equal(host.packets(Type.Parties).length, 3);
});
