import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Air, totalAirtimeMs } from "../../harness/radio-simulator/air.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { Client, Server } from "../monstermesh/duellists.ts";
import { beacon, EXAMPLES, laterBlob, packet, Type } from "../monstermesh/wire.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { BROADCAST, openFrame } from "../support/meshtastic.ts";
import { CALL, Challenger, FORFEIT, mewtwo, piece, SWIFT, TICKET, VERDICT, WEAK_GYM } from "./claims.ts";
import { Device, GYM_TEXT, MINUTE, Stranger, storedGym, str } from "./support.ts";

const FRAMES_IN_A_ROUND = 1000;
const LATER_PARTY = laterBlob([{ dex: 25, level: 9, stats: [30, 9, 9, 9, 9, 9], moves: [33] }]);
const team = (random) => [{ dex: 1 + random.below(151), level: 1 + random.below(100), nickname: "X", moves: [33] }];

function foreignPackets(random, node) {
  return [
    ...Object.values(EXAMPLES),
    packet(Type.LaterChallenge, 1, 0, 0, 0, 0, 0, 3, str("ASH"), LATER_PARTY),
    packet(Type.LaterAccept, 1, 0, 1, str("ASH"), LATER_PARTY),
    beacon(node, "FUZZ", team(random), 1),
    packet(Type.Ping, 0, 0),
    packet(Type.Reply, 0, 0, str("Hall"), str("Pebble"), str("open"), 0),
    packet(Type.LadderRequest, 1, 0),
    packet(Type.Result, 0, 0, 1, str("ASH")),
  ];
}

/** Each leaves a hosting device in the middle of a conversation, and returns the other node. */
const SCENES = [
  async (air, device) => {
    new Server(air).challenge(device.node);
    await device.waitFor("challenges");
    await device.choose("Accept");
    await device.waitFor("Fight");
    await device.choose("Auto");
    await device.waitFor("Turn 1");
    return 0x11111111;
  },
  async (air, device) => {
    const { node } = new Client(air);
    device.hear(node, beacon(node, "BLUE", []));
    await device.goTo("BLUE", "Duel");
    await device.waitFor("Fight");
    await device.choose("Auto");
    await device.waitFor("uses");
    return node;
  },
  async (air, device) => {
    const host = await Device.start(air, { gym: GYM_TEXT });
    await device.findGym("Harbour Gym");
    await device.choose("Begin");
    await device.battleUntil("recorded");
    await device.choose("Challenge again");
    host.board.switchOff();
    return host.node;
  },
  async (air, device) => {
    await device.goTo("Find gyms");
    device.hear(5, packet(Type.Reply, 0, 0, str("Hall"), str("Pebble"), str("open"), 0));
    await device.choose("Hall");
    air.run(10_000);
    const session = device.packets(Type.LadderRequest)[0].readUInt16BE(1);
    const gym = new Stranger(air, 5);
    gym.send(packet(Type.Names, session, 0, 5, ...["A", "B", "C", "D", "E"].map(str)), 6);
    gym.send(packet(Type.Parties, session, 1, 5, Array(5).fill([1, 74, 12, 33, 0, 0, 0]).flat()), 6);
    air.run(10_000);
    return gym.node;
  },
];

test("mutated and random packets, in every conversation, cause no trap and no change to the save", async () => {
  let round = 0;
  for (const random of fuzzRounds(process.env.SOAK ? 100 : 8)) {
    const air = new Air(random.below(2 ** 30));
    const device = await Device.start(air, { gym: GYM_TEXT });
    const save = device.files.get("red.sav").slice();
    const peer = await SCENES[round++ % SCENES.length](air, device);
    const heard = air.transmissions.map(({ frame }) => openFrame(frame).payload);
    const others = [...foreignPackets(random, peer), new Challenger(device.node).request];
    for (const antenna of air.antennas) if (antenna !== device.board.antenna) antenna.tuning = undefined;
    for (let frames = 0; frames < FRAMES_IN_A_ROUND; frames++) {
      const sample = Buffer.from(random.pick(random.pick([heard, heard, others])));
      if (sample[0] === Type.Update) sample[3] = frames;
      const noise = Buffer.concat([sample.subarray(0, 1 + random.below(5)), random.bytes(random.below(200))]);
      const payload = random.chance(0.1) ? noise : mutated(random, sample).subarray(0, 230);
      if (payload.length > 0) device.hear(peer, payload, random.pick([BROADCAST, device.node]));
      if (random.chance(0.1)) air.run(random.below(3000));
      if (await device.sees(/▶ ?(Fight|Begin|Try again|Challenge again)/)) {
        await device.choose(/^(Auto|Begin|Try again|Challenge again)/);
      }
    }
    assert.deepEqual(device.files.get("red.sav"), save);
  }
});

test("whatever a claim under a real seed holds, the host answers it and stays sound", async () => {
  const air = new Air(1);
  const host = await Device.start(air, { gym: WEAK_GYM, panel: MONOCHROME_PANEL });
  const stranger = new Stranger(air);
  const verdicts = new Set();
  for (const random of fuzzRounds(100)) {
    const party = random.chance(0.5) ? mewtwo() : mutated(random, mewtwo());
    const eve = new Challenger(host.node, { party, secret: random.bytes(8) });
    const actions = Array.from({ length: random.below(9) }, () => (random.chance(0.1) ? random.below(16) : SWIFT));
    const verdict = stranger.ask(piece(host.node, eve.claim(stranger.ask(eve.request, TICKET), actions)), VERDICT);
    verdicts.add(verdict[5]);
    air.run(MINUTE);
  }
  assert.deepEqual([...verdicts].sort(), [0, 1]);
  await host.restart();
  assert.equal(storedGym(host).names[5], "Pond");
});

test("two hours' flood of valid packets keeps to the duty cycle, and to a few writes of files that do not grow", async () => {
  const air = new Air(1);
  const host = await Device.start(air, { gym: GYM_TEXT, region: "EU_868", panel: MONOCHROME_PANEL });
  const { card } = host.board;
  const save = host.files.get("red.sav").slice();
  const writes = new Map();
  const write = card.write.bind(card);
  card.write = (path, ...rest) => writes.set(path, (writes.get(path) ?? 0) + 1) && write(path, ...rest);
  const eve = new Challenger(host.node);
  for (const { random } = air; air.now < 120 * MINUTE; air.run(4000)) {
    const node = 10 + random.below(1000);
    const ticket = air.transmissions
      .slice(-4)
      .map(({ frame }) => openFrame(frame).payload)
      .find(([type]) => type === TICKET);
    if (ticket) host.hear(9, piece(host.node, eve.claim(ticket, [FORFEIT])));
    else if (random.chance(0.3)) host.hear(9, eve.request);
    host.hear(node, random.pick([Buffer.of(CALL), ...foreignPackets(random, node).slice(-5)]), host.node);
  }
  for (const { start } of air.transmissions) {
    const hour = air.transmissions.filter((other) => other.start >= start && other.start < start + 60 * MINUTE);
    assert.ok(totalAirtimeMs(hour) <= 6 * MINUTE);
  }
  assert.ok(totalAirtimeMs(air.transmissions) > 3 * MINUTE && storedGym(host).tally[1] > 100);
  assert.ok(writes.get("tallgrass/gym.bin") <= 241 && writes.get("tallgrass/teams.bin") <= 25, [...writes].join());
  const sizes = ["gym", "teams"].map((name) => host.files.get(`tallgrass/${name}.bin`).length);
  assert.deepEqual([sizes, host.files.get("red.sav")], [[755, 456], save]);
});

test("a mutated gym.txt gives a whole ladder or names a line", async () => {
  for (const random of fuzzRounds(60)) {
    const device = await Device.start(new Air(1), { gym: mutated(random, Buffer.from(GYM_TEXT)) });
    await device.goTo("My gym");
    if (!device.files.has("tallgrass/gym.bin")) assert.match(await device.prose(), /gym.txt, line \d+: ./);
    else for (const [[species, level]] of storedGym(device).teams) assert.ok(species <= 151 && level <= 100);
  }
});

test("stored files that pass their check but hold nonsense cause no trap", async () => {
  const air = new Air(1);
  const first = await Device.start(air, { gym: GYM_TEXT });
  first.hear(7, beacon(7, "GARY", team(air.random)));
  first.hear(7, packet(Type.Result, 0, 0, 1, str("GARY")), first.node);
  air.run(MINUTE);
  for (const random of fuzzRounds(30)) {
    const files = {};
    for (const path of ["tallgrass/gym.bin", "tallgrass/teams.bin"]) {
      const file = Buffer.from(first.files.get(path));
      for (let changes = 0; changes < 6; changes++) file[8 + random.below(file.length - 8)] = random.below(256);
      createHash("sha256").update(file.subarray(4)).digest().copy(file, 0, 0, 4);
      files[path] = file;
    }
    const device = await Device.start(new Air(1), { files });
    device.hear(7, packet(Type.LadderRequest, 1, 0), device.node);
    await device.goTo("My gym", /^(Records|Make a gym)/);
    await device.goHome();
    await device.goTo("Neighbours' teams");
    await device.press(Key.Confirm);
    await device.board.wait(5000);
    assert.match(await device.prose(), /vs |Nobody has announced/);
  }
});
