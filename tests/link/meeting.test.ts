// The screens around a duel: what leads to one, what follows it, and what others see of it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HOUR, MINUTE, pairOn } from "../../harness/duels/duel.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Device } from "../gym/support.ts";
import { begin } from "./handhelds.ts";
import { bytes, ofType, Rival, Type } from "./rival.ts";

async function named(air, name, options) {
  const device = await Device.start(air, options);
  await device.rename(name);
  await device.goTo();
  return device;
}

async function atTheRules(options) {
  const air = new Air(1);
  const [alex, ann] = [await named(air, "Alex", options), await named(air, "Ann", options)];
  await alex.waitFor("Ann");
  await alex.choose("Ann", "Challenge");
  return { air, alex, ann };
}

describe("after a duel", () => {
  it("a rematch keeps the rules and teams, and shows over the other's result", async () => {
    const { alex, ann } = await atTheRules();
    await alex.choose("Sleep Clause", "Species Clause", "Team");
    await begin(alex, ann);
    await ann.choose("Forfeit", "Yes");
    await alex.waitFor("Ann forfeited");
    await alex.choose("Rematch");
    assert.match(await alex.prose(), /As before Sleep Clause Yes Freeze Clause No Species Clause Yes Tauros/);
    await alex.choose("Send");
    await ann.waitFor(/Alex challenges.*Sleep Clause Yes Species Clause Yes.*As before.*Raichu, Venusaur/);
    await ann.choose("Accept");
    await ann.waitFor(/Tauros.*Fight/);
  });

  it("it can be replayed, and a challenge that came meanwhile then shows", async () => {
    const { alex, ann } = await atTheRules();
    await begin(alex, ann);
    for (const player of [alex, ann]) await player.choose("Auto");
    for (const player of [alex, ann]) await player.waitFor("played to its end", HOUR);
    await ann.choose("Replay");
    await alex.choose("Rematch", "Send");
    await ann.waitFor(/uses Razor Leaf|uses Body Slam/);
    await ann.waitFor("End of the replay");
    await ann.waitFor("Alex challenges");
  });

  it("two who both send get one duel, or see the first challenge if the rules differ", async () => {
    const { alex, ann } = await atTheRules();
    await ann.waitFor("Alex");
    await ann.choose("Alex", "Challenge", "Freeze Clause");
    await alex.choose("Send");
    await ann.board.wait(3_000);
    await ann.choose("Send");
    await ann.choose("Accept");
    await alex.waitFor("Fight");
  });
});

describe("an unfinished duel", () => {
  it("is offered to both when they meet again, and counts once", async () => {
    const { air, alex, ann } = await atTheRules();
    await begin(alex, ann);
    air.drops = () => true;
    for (const player of [alex, ann]) await player.waitFor("Unfinished", HOUR);
    await alex.choose("Later");
    assert.ok(await alex.sees("Ann unfinished"));
    await alex.choose("Ann", "Go on");
    await alex.waitFor("Waiting for Ann");
    await alex.board.wait(5_000);
    await alex.press(Key.Back);
    await alex.choose("Yes", "Later");
    air.drops = () => false;
    await alex.choose("Look again");
    await alex.waitFor("Ann is in reach again");
    await alex.choose("Later", "Duel records", "Ann");
    assert.match(await alex.prose(), /was cut off\. Ann owed the next packet/);
    await alex.choose("Go on");
    await ann.waitFor("Alex is in reach again");
    await ann.choose("Go on");
    await ann.waitFor(/▶ ?Fight/);
    await ann.choose("Forfeit", "Yes");
    await alex.waitFor("You won");
    await alex.choose("OK");
    assert.match(await alex.prose(), /records ▶ Ann Won In all Won 1 Lost 0 Drawn 0 No result 0/);
  });
});

describe("a restart in mid-duel", () => {
  it("keeps the name and the save, and gives no fresh turn timer", async () => {
    const { alex, ann } = await atTheRules();
    await begin(alex, ann);
    await ann.choose("Fight", "Thunderbolt");
    alex.board.reboot();
    await alex.waitFor(" uses ", 25_000);
    alex.hear(7, bytes(Type.Hello, 1, 0, 0, 0));
    await alex.board.wait(25_000);
    assert.deepEqual(alex.packets(Type.Hello).at(-1).subarray(2, 9), bytes(2, 40, 4, "Alex"));
    await ann.waitFor(/▶ ?Fight/);
    await ann.choose("Forfeit", "Yes");
    await alex.waitFor("You won");
    await alex.choose("OK");
    await alex.waitFor("Ladder");
  });
});

describe("a challenge", () => {
  it("that the duty cycle cannot carry is not sent, and the screen says what would do", async () => {
    const { alex, ann } = await atTheRules({ region: "UA_868" });
    await alex.choose("Send");
    assert.match(await alex.prose(), /duty cycle leaves airtime for 2\d turns/);
    assert.deepEqual(alex.packets(Type.Challenge), []);
    await alex.choose("OK", "Turn limit", "Turn limit", "Turn limit");
    await begin(alex, ann);
  });

  for (const [clause, advice] of [
    ["Sleep Clause", "Eve has an older Tallgrass, without clauses. They need to update"],
    ["Levels", "Eve has a newer Tallgrass. You need to update"],
  ]) {
    it(`that another release cannot play tells who must update: ${clause}`, async () => {
      const alex = await named(new Air(1), "Alex");
      const rival = Object.assign(new Rival(alex.board.air), { peer: alex.node });
      rival.send(bytes(Type.Hello, 0, 1, 5, 3, "Eve"));
      await alex.choose("Eve", "Challenge", clause, "Send");
      rival.send(bytes(Type.Decline, rival.expect(ofType(Type.Challenge)).subarray(5, 13), 12));
      assert.ok(await alex.sees(advice), await alex.prose());
    });
  }
});

describe("a bystander", () => {
  async function nearADuel(hearsItBegin = true) {
    const air = new Air(1);
    const device = await Device.start(air);
    const pair = pairOn(air);
    await device.goTo();
    air.run(MINUTE);
    for (const player of pair) player.thoughtMs = () => 5_000 + air.random.below(3_000);
    air.drops = (_, receiver) => !hearsItBegin && receiver === device.board.antenna && pair[1].link.step() < 1;
    pair[0].challenge(pair[1].node, { turnSeconds: 30 });
    air.run(HOUR, () => pair[1].link.step() === 3);
    return { air, device, pair, names: pair.map(({ node }) => `Node ${node % 10000}`) };
  }

  it("reads who forfeited and who won, whatever the winner sends afterwards", async () => {
    const { air, device, pair, names } = await nearADuel();
    await device.choose("Watch");
    pair[0].act((link) => link.leaveDuel());
    air.run(3_000);
    device.hear(pair[1].node, bytes(Type.Stop, 5, 0, 0, 0, 0));
    await device.waitFor(`${names[0]} forfeited, so ${names[1]} won.`);
  });

  it("reads that a player ran out of time", async () => {
    const { device, pair, names } = await nearADuel();
    await device.choose("Watch");
    pair[1].thoughtMs = () => Number.POSITIVE_INFINITY;
    await device.waitFor(`${names[1]} ran out of time, so ${names[0]} won.`, HOUR);
  });

  it("is told why it cannot watch, and sees who duels only while they do, and who has left", async () => {
    const { air, device, pair, names } = await nearADuel(false);
    assert.ok(await device.sees(`${names[0]} duelling`));
    await device.choose("Watch");
    assert.ok(await device.sees("did not hear this duel begin"));
    await device.choose("OK");
    air.run(HOUR, () => !pair[1].isDuelling);
    pair[0].switchOff();
    air.run(3 * MINUTE);
    assert.ok(!(await device.sees("duelling")));
    await device.choose("Look again");
    await device.waitFor(`${names[0]} away`);
    assert.ok(!(await device.sees(`${names[1]} away`)));
  });

  it("can tell two of one name apart", async () => {
    const device = await named(new Air(1), "Alex");
    for (const [node, name] of [
      [11111, "Eve"],
      [22222, "Eve"],
      [33333, "Eva"],
    ])
      device.hear(node, bytes(Type.Hello, 0, 1, 5, 3, name));
    assert.ok(await device.sees("Eve 1111 L5 Eve 2222 L5 Eva L5"));
  });
});
