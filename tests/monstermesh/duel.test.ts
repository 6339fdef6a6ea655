import assert from "node:assert/strict";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Device, MINUTE, str } from "../gym/support.ts";
import { openFrame } from "../support/meshtastic.ts";
import { Client, Server } from "./duellists.ts";
import { beacon, blob, EXAMPLES, laterBlob, packet, Type } from "./wire.ts";

const MENU = /▶ ?Fight /;
const ENDED = /You (beat|lost|drew)|fell silent|did not answer/;
const LOSSY = { loss: 0.2, duplicates: 0.1, reordering: 0.1 };

async function serving(air, options, habits) {
  const device = await Device.start(air, options);
  const peer = Object.assign(new Client(air), habits);
  device.hear(peer.node, beacon(peer.node, "BLUE", []));
  await device.goTo("BLUE", "Duel (unverified)");
  return { device, peer };
}

async function invited(air, habits, options) {
  const device = await Device.start(air, options);
  const peer = Object.assign(new Server(air), habits);
  peer.challenge(device.node);
  await device.waitFor("GARY challenges you to an unverified duel");
  return { device, peer };
}

async function served(air, habits, options) {
  const pair = await invited(air, habits, options);
  await pair.device.choose("Accept");
  return pair;
}

test("we serve a whole duel, marked unverified, and the save is unchanged", async () => {
  const air = new Air(1);
  const { device, peer } = await serving(air, {
    party: [
      { species: "nidoranm", level: 5 },
      { species: "raichu", level: 60, moves: ["thunderbolt"] },
    ],
  });
  const save = device.files.get("red.sav").slice();
  await device.waitFor(MENU);
  assert.ok(await device.sees(/vs BLUE unverified/i));
  await device.battleUntil("You beat BLUE. This MonsterMesh result is unverified.");
  assert.deepEqual([peer.peerName, peer.result, peer.mismatches], ["RED", 2, 0]);
  assert.ok(
    peer.lines.includes("RAICHU uses Thunderbolt!") && peer.lines.includes("Snorlax faints!"),
    peer.lines.join("\n"),
  );
  assert.ok(
    peer.lines.some((line) => line.startsWith("NIDORANM")) && peer.lines.every((line) => /^[ -~]{1,40}$/.test(line)),
  );
  const sent = device.packets(Type.Update).length;
  air.run(5 * MINUTE);
  assert.equal(device.packets(Type.Update).length, sent);
  assert.deepEqual(device.files.get("red.sav"), save);
});

test("we play a whole duel as the client, and acknowledge its result", async () => {
  const air = new Air(2);
  const { device, peer } = await served(air);
  await device.waitFor("Battle begins!");
  await device.waitFor(MENU);
  await device.choose("Party", "VENUSAUR");
  await device.waitFor("Turn 1 is over.");
  await device.waitFor(MENU);
  assert.match(await device.prose(), /VENUSAUR.* 50\//);
  await device.battleUntil("You beat GARY. This MonsterMesh result is unverified.");
  assert.deepEqual([peer.peerName, peer.actions[0], peer.isAcknowledged], ["RED", [1, 1], true]);
  assert.equal(device.packets(Type.StateRequest).length, 0);
});

for (const [role, begin] of [
  ["server", serving],
  ["client", served],
]) {
  test(`as the ${role}, duels end alike on both devices under loss`, async (t) => {
    const duels = process.env.SOAK ? 200 : 6;
    let agreed = 0;
    for (let seed = 0; seed < duels; seed++) {
      const air = new Air(seed, LOSSY);
      const { device, peer } = await begin(air);
      await device.battleUntil(ENDED);
      air.run(MINUTE);
      if (typeof peer.result !== "number") continue;
      assert.ok(!peer.mismatches);
      assert.ok(
        await device.sees((peer.result === 1) === (role === "client") ? "You beat" : "You lost"),
        `seed ${seed}`,
      );
      agreed++;
    }
    t.diagnostic(`${agreed} of ${duels}`);
    assert.ok(agreed >= 0.8 * duels);
  });

  test(`as the ${role}, neither player's three minutes of thought times the duel out`, async () => {
    const air = new Air(3);
    const { device, peer } = await begin(air);
    await device.waitFor(MENU);
    air.run(3 * MINUTE);
    peer.thoughtMs = 3 * MINUTE;
    await device.battleUntil(ENDED);
    assert.equal(typeof peer.result, "number");
    assert.ok(!peer.interruptions);
    assert.ok(await device.sees(/You (beat|lost)/));
  });

  test(`as the ${role}, a later release duels with finished stats, unless its party is of a later generation`, async () => {
    const party = [{ species: "pikachu", level: 50, dvs: 0x8888, moves: [85, 45] }];
    const air = new Air(14);
    const { device, peer } = await (role === "server"
      ? begin(air, { party }, { isLater: true })
      : begin(air, { isLater: true }, { party }));
    await device.battleUntil(/You (beat|lost)/);
    air.run(MINUTE);
    assert.ok(await device.sees((peer.result === 1) === (role === "client") ? "You beat" : "You lost"));
    assert.deepEqual(
      peer.peerParty,
      laterBlob([{ dex: 25, level: 50, stats: [95, 68, 43, 103, 63, 63], moves: [85, 45] }]),
    );

    const member = { dex: 25, level: 9, stats: [9, 9, 9, 9, 9, 9], moves: [33] };
    for (const [change, cause] of [
      [{ dex: 281 }, /281/],
      [{ dex: 152 }, /152/],
      [{ moves: [289] }, /289/],
      [{ stats: [9, 1000, 9, 9, 9, 9] }, /stat/],
    ]) {
      const habits = { isLater: true, party: [{ ...member, ...change }] };
      const refused = await (role === "server" ? begin(new Air(14), {}, habits) : begin(new Air(14), habits));
      await refused.device.waitFor("party cannot be played");
      assert.match(await refused.device.prose(), cause);
    }
  });

  test(`as the ${role}, a turn is shown under a question that was left open`, async () => {
    const air = new Air(3);
    const { device, peer } = await begin(air);
    peer.thoughtMs = 20_000;
    await device.waitFor(MENU);
    await device.choose("Fight", "Body Slam");
    await device.press(Key.Back);
    assert.ok(await device.sees("Give up this battle?"));
    air.run(2 * MINUTE);
    await device.choose("No");
    assert.ok(await device.sees(MENU));
  });

  test(`as the ${role}, a forfeit reaches the other side and silence ends the duel`, async () => {
    const air = new Air(4);
    const { device, peer } = await begin(air);
    await device.waitFor(MENU);
    air.drops = () => air.now < resumeAt;
    const resumeAt = air.now + 5000;
    await device.press(Key.Back, Key.Confirm);
    await device.choose("Yes");
    air.run(MINUTE);
    assert.equal(peer.result, role === "server" ? 1 : 2);

    const other = await begin(new Air(5));
    await other.device.waitFor(MENU);
    other.peer.antenna.tuning = undefined;
    await other.device.waitFor("fell silent", 2 * MINUTE);
  });
}

test("a challenge that is declined, unanswered or met with a glitch party says so", async () => {
  await (await serving(new Air(6), {}, { accepts: false })).device.waitFor("BLUE declined.");
  const glitch = { party: [{ index: 0x1f, level: 9, moves: [33] }] };
  await (await serving(new Air(6), {}, glitch)).device.waitFor("BLUE's party cannot be played.");
  const { device } = await serving(new Air(6, { loss: 1 }));
  await device.waitFor("BLUE did not answer.", 3 * MINUTE);
  assert.deepEqual(
    [Type.Challenge, Type.LaterChallenge].map((type) => device.packets(type).length),
    [8, 8],
  );
});

test("a client's impossible choice is replaced, and its flight is a loss", async () => {
  const choices = [
    [0, 3],
    [1, 5],
    [9, 9],
    [2, 0],
  ];
  const party = [{ species: "chansey", level: 100, moves: ["growl"] }];
  const { device, peer } = await serving(new Air(7), { party }, { choose: () => choices[peer.turn] });
  await device.battleUntil("You beat BLUE.");
  assert.deepEqual([peer.turn, peer.result], [3, 2]);
});

test("our hashes still match after turn 255, in both roles", async () => {
  const party = [{ species: "gengar", level: 100, moves: ["confuseray", "hypnosis"] }];
  const ghosts = { party: [{ index: 0x0e, level: 100, moves: [150] }], choose: () => [0, 0] };
  const air = new Air(8);
  const server = await serving(air, { party: [{ ...party[0], moves: ["toxic"] }] }, ghosts);
  await server.device.waitFor(MENU);
  await server.device.choose("Auto");
  air.run(200 * MINUTE, () => server.peer.result || server.device.board.sent.length > 300);
  assert.deepEqual([server.peer.result, server.peer.mismatches], [undefined, 0]);
  assert.ok(server.peer.heard.filter(({ payload }) => payload[0] === Type.Update && payload[4] === 1).length >= 2);

  const { device } = await served(new Air(9), { turn: 254 });
  await device.battleUntil("You beat GARY.");
  assert.ok(device.packets(Type.StateRequest).length > 0);
});

test("as the client, a sleeper still picks its move and a trapped member cannot switch", async () => {
  const { device, peer } = await served(new Air(10), { extras: { trapTurns: 2 } });
  await device.waitFor(MENU);
  peer.client.members[0].status = 7;
  await device.choose("Party", "VENUSAUR");
  await device.waitFor("MonsterMesh allows no switch");
  await device.waitFor(MENU);
  await device.choose("Fight", "Thunderbolt");
  await device.waitFor(/SLP.*▶ ?Fight /);
  await device.choose("Fight", "Body Slam");
  await device.waitFor("Turn 2 is over.");
  assert.deepEqual(peer.actions, [
    [0, 0],
    [0, 1],
  ]);
});

test("as the client, we outlast a minute and a half of lost UPDATEs", async () => {
  const air = new Air(13);
  const { device, peer } = await served(air);
  await device.waitFor(MENU);
  const resumeAt = air.now + 1.5 * MINUTE;
  air.drops = ({ frame }) => air.now < resumeAt && openFrame(frame).payload[0] === Type.Update;
  await device.battleUntil("You beat GARY.");
  assert.equal(peer.result, 1);
});

test("a challenge waits while the player is busy, and declining it is heard and shows no party", async () => {
  const air = new Air(11);
  const device = await Device.start(air);
  await device.choose("Party");
  const peer = new Server(air);
  peer.challenge(device.node);
  air.run(20_000);
  assert.ok(!(await device.sees("GARY")));
  await device.press(Key.Back);
  await device.goTo("Decline");
  air.run(20_000);
  assert.equal(peer.result, "declined");
  assert.deepEqual(device.packets(Type.Accept), [packet(Type.Accept, peer.session, 0, 0, str("RED"), blob([]))]);
  assert.ok(!(await device.sees("challenges")));
});

for (const [role, begin] of [
  ["server", serving],
  ["client", served],
]) {
  test(`as the ${role}, a challenge that arrives during the last turn's text waits for the result`, async () => {
    const air = new Air(1);
    const { device, peer } = await begin(air);
    await device.waitFor(MENU);
    await device.choose("Auto");
    air.run(60 * MINUTE, () => peer.result);
    const toAnyone = Buffer.from(EXAMPLES.challenge).fill(0, 4, 8);
    for (let count = 0; count < 10; count++) {
      device.hear(9, toAnyone);
      air.run(500);
    }
    await device.waitFor(/You (beat|lost to) (BLUE|GARY)/);
  });
}

test("as the client, we hold the server's timer off while all else that it sends is lost", async () => {
  const air = new Air(15);
  const { device, peer } = await served(air);
  await device.waitFor(MENU);
  const resumeAt = air.now + 80_000;
  air.drops = ({ sender }) => sender === peer.antenna && air.now < resumeAt;
  await device.battleUntil(ENDED);
  assert.equal(peer.result, 1);
});

test("as the client, we win when the server's player flees, and not when a bystander says so", async () => {
  const { device, peer } = await served(new Air(16));
  await device.waitFor(MENU);
  device.hear(77, EXAMPLES.forfeit);
  assert.ok(await device.sees(MENU));
  peer.flee();
  await device.waitFor("You beat GARY.", 10_000);
});

test("as the server, we play a later release's member with the stats that it sent", async () => {
  const party = [{ dex: 25, level: 5, stats: [777, 9, 999, 9, 9, 9], moves: [45] }];
  const { device, peer } = await serving(new Air(17), {}, { isLater: true, party });
  await device.waitFor(MENU);
  device.board.air.run(20_000);
  assert.deepEqual(peer.own.members, [{ hp: 777, status: 0, pp: [40, 0, 0, 0] }]);
});

test("as the server, we leave a winner's result on its screen", async () => {
  const { device, peer } = await serving(new Air(18), {
    party: [{ species: "pidgey", level: 3, moves: ["quickattack"] }],
  });
  await device.battleUntil("You lost");
  assert.deepEqual(peer.screen.slice(0, 2), ["You won!", "PIDGEY faints!"]);
});

test("the start of MonsterMesh's older kind of duel gets no answer", async () => {
  const device = await Device.start(new Air(12));
  device.hear(77, EXAMPLES.start);
  await device.board.wait(5000);
  assert.deepEqual(device.board.sent, []);
});
