import assert from "node:assert/strict";
import { it } from "node:test";
import { HOUR, MINUTE, pairOn, playOut } from "../../harness/duels/duel.ts";
import { Duellist } from "../../harness/duels/duellist.ts";
import { Air, worstHourShare } from "../../harness/radio-simulator/air.ts";
import { COLOUR_PANEL, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { midGame } from "../ui/cards.ts";
import { handheldOn, meet, nodeOf } from "./handhelds.ts";
import { bytes, long, Rival, reseal, Type } from "./rival.ts";

const FRAMES_IN_A_ROUND = 500;
const SAVE = Buffer.from(midGame());
const REGION = { region: "UA_868" };
const DUTY_CYCLE = 0.01;

const hello = (flags) => bytes(Type.Hello, flags, 6, 100, 3, "Eve");

function recordedDuel() {
  const pair = pairOn(new Air(1));
  playOut(pair, { turnLimit: 8 });
  return pair[0].air.transmissions.map(({ frame }) => openFrame(frame));
}

async function target(random) {
  const air = new Air(random.below(2 ** 40));
  const player = await handheldOn(
    air,
    { "red.sav": SAVE, ...onAir(REGION) },
    random.pick([COLOUR_PANEL, MONOCHROME_PANEL]),
  );
  const rival = new Rival(air);
  rival.antenna.tune(player.board.antenna.tuning);
  // Twenty turns are what the duty cycle carries.
  rival.rules = bytes(0, 60, 20);
  rival.send(hello(1));
  air.run(MINUTE, () => player.board.sent.length > 0);
  const hear = (frame) => player.board.call((game) => game.frame(frame.subarray(0, 255), random.below(60) - 30));
  return { air, player, rival, hear, node: nodeOf(player) };
}

function assertUnharmed({ board }) {
  assert.deepEqual(Buffer.from(board.card.files.get("red.sav")), SAVE);
  assert.ok(worstHourShare(board.sent) <= DUTY_CYCLE);
}

const SITUATIONS = [
  ({ player }) => player.choose("Who's near"),
  async ({ player, rival, node }) => {
    await meet(player, "Eve");
    await player.board.wait(MINUTE);
    await player.choose(...Array(3).fill("Turn limit"), "Send");
    if (rival.air.random.chance(0.5)) rival.accept(node);
  },
  async ({ player, rival, node }) => {
    rival.sendChallenge(node);
    await player.choose("Accept");
    rival.takeAccept();
    if (rival.air.random.chance(0.2)) return;
    rival.sendOpen();
    await player.press("u");
  },
  async ({ player, hear }, recorded) => {
    for (const { from, payload } of recorded.slice(0, 4)) hear(sealFrame({ from, payload }));
    await player.choose("Who's near", "Watch");
  },
];

it("survives random and mutated frames, some of them from the opponent itself", async (t) => {
  const recorded = recordedDuel();
  let frames = 0;
  for (const random of fuzzRounds(process.env.SOAK ? 200 : 16)) {
    const scene = await target(random);
    const { air, player, rival, hear, node } = scene;
    await SITUATIONS[(frames / FRAMES_IN_A_ROUND) % SITUATIONS.length](scene, recorded);
    const known = [...recorded, ...air.transmissions.map(({ frame }) => openFrame(frame))];
    const sealed = (payload, from = random.pick([rival.node, random.pick(known).from, random.below(2 ** 32)])) =>
      sealFrame({ from, to: random.pick([node, undefined]), hops: random.below(8), payload: payload.subarray(0, 231) });
    let step = 0;
    const tagged = () => {
      step = random.chance(0.9) ? step : Math.max(step + random.below(4) - 1, 0);
      const [past, stance] = [random.below(3), random.below(3)];
      const openings = Array.from({ length: past + (stance === 2) }, () =>
        rival.opening(random.pick([0, 0, 4, 5, random.below(256)])),
      );
      const payload = bytes(0xd0 + 4 * stance + past, step, ...openings, random.bytes(stance === 1 ? 15 : 0));
      return sealed(bytes(payload, rival.key ? rival.tag(rival.side, step, payload) : random.bytes(4)), rival.node);
    };
    const makers = [
      () => random.bytes(random.below(256)),
      () => sealFrame({ from: rival.node, body: random.bytes(random.below(240)) }),
      () => mutated(random, sealed(random.pick(known).payload)),
      () => sealed(random.bytes(random.below(232))),
      () => sealed(bytes(0xc0 + random.below(32), long(node), random.bytes(random.below(220)))),
      () => sealed(mutated(random, random.pick(known).payload)),
      () => sealed(mutated(random, random.pick(known).payload)),
      tagged,
    ];
    for (let count = 0; count < FRAMES_IN_A_ROUND; count++, frames++) {
      hear(random.pick(makers)());
      air.run(random.below(2_000));
    }
    assertUnharmed(player);
  }
  t.diagnostic(`${frames} frames`);
});

it("keeps the duty cycle, and half of it for its own player, under a flood of valid frames", async () => {
  const [random] = fuzzRounds(1);
  const { air, player, rival, hear, node } = await target(random);
  const challenge = rival.sendChallenge(node);
  while (air.now < 2 * HOUR) {
    const payload = random.pick([
      hello(1),
      bytes(challenge.subarray(0, 5), random.bytes(8), challenge.subarray(13)),
      random.bytes(20),
    ]);
    hear(sealFrame({ from: 4 + random.below(1000), hops: 3, payload }));
    // Bursts, between which the channel is quiet enough to be used.
    air.run(random.chance(0.1) ? 20_000 : 10);
  }
  assertUnharmed(player);
  const share = worstHourShare(player.board.sent);
  assert.ok(share > 0.4 * DUTY_CYCLE && share < 0.6 * DUTY_CYCLE, `${share}`);
});

it("starts from damaged duel files, even where their checks hold", () => {
  const pair = pairOn(new Air(1));
  playOut(pair, { turnLimit: 3 });
  pair[0].challenge(pair[1].node);
  const closed = new Map(pair[1].card.files);
  pair[0].air.run(HOUR, () => pair[1].isDuelling && pair[1].link.step() > 5);
  const states = new Set();
  for (const random of fuzzRounds(300)) {
    const files = Object.fromEntries(random.pick([closed, pair[1].card.files]));
    const path = random.pick(Object.keys(files).filter((name) => name.includes("duel")));
    const damaged = Buffer.from(files[path]);
    for (let count = 0; count < 3; count++) damaged[random.below(damaged.length)] = random.below(256);
    files[path] = random.chance(0.8) ? reseal(path, damaged) : mutated(random, damaged);
    const player = new Duellist(new Air(1), files);
    player.air.run(1_000);
    states.add(player.state);
    assert.ok(player.air.run(HOUR, () => !player.isDuelling));
  }
  assert.ok(states.size >= 3, [...states].join());
});
