import assert from "node:assert/strict";
import { test } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Challenger, FORFEIT, mewtwo, piece, SWIFT, TICKET, VERDICT, VERDICTS, WEAK_GYM } from "./claims.ts";
import { Device, Stranger, storedGym } from "./support.ts";

const WIN = Array(5).fill(SWIFT);

async function atGym(options) {
  const air = new Air(1);
  const host = await Device.start(air, { gym: WEAK_GYM });
  const stranger = new Stranger(air);
  const eve = new Challenger(host.node, options);
  const verdictOn = (claim, sender = stranger) => VERDICTS[sender.ask(piece(host.node, claim), VERDICT)[5]];
  return { air, host, stranger, eve, ticket: stranger.ask(eve.request, TICKET), verdictOn };
}

test("a challenger written from the docs wins, and the same claim again counts for nothing", async () => {
  const { host, eve, ticket, verdictOn } = await atGym();
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "recorded");
  await host.restart();
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "recorded");
  const { tally, leader } = storedGym(host);
  assert.deepEqual([tally, leader], [[1, 1], { name: "EVE", turns: 5, isVerified: true }]);
});

test("actions that do not play the climb out are false, and do not use the seed up", async () => {
  const { host, eve, ticket, verdictOn } = await atGym();
  const emptySlot = 3;
  for (const actions of [[], [SWIFT, SWIFT], [emptySlot, ...WIN], [...WIN, ...WIN]]) {
    assert.equal(verdictOn(eve.claim(ticket, actions)), "false");
  }
  assert.deepEqual(storedGym(host).tally, [0, 0]);
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "recorded");
});

test("an impossible party is false", async () => {
  const spore = 147;
  for (const party of [mewtwo(101), mewtwo(100, [spore, 129, 0, 0])]) {
    const { eve, ticket, verdictOn } = await atGym({ party });
    assert.equal(verdictOn(eve.claim(ticket, WIN)), "false");
  }
});

test("a seed is used once, even across a restart", async () => {
  const { host, eve, ticket, verdictOn } = await atGym();
  assert.equal(verdictOn(eve.claim(ticket, [FORFEIT])), "recorded");
  await host.restart();
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "spent");
  assert.deepEqual(storedGym(host).tally, [0, 1]);
});

test("a seed stays spent after the host has forgotten its stub", async () => {
  const { host, stranger, eve, ticket, verdictOn } = await atGym();
  verdictOn(eve.claim(ticket, WIN));
  for (let other = 0; other < 32; other++) verdictOn(eve.claim(stranger.ask(eve.request, TICKET), [FORFEIT]));
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "unknown");
  assert.deepEqual(storedGym(host).tally, [1, 33]);
});

test("a seed is bound to its node, name, party, secret and ladder, and cannot be chosen", async () => {
  const { air, host, eve, ticket, verdictOn } = await atGym();
  assert.equal(verdictOn(eve.claim(ticket, WIN), new Stranger(air, 0x22222222)), "unknown");
  for (const change of [{ name: "BOB" }, { party: mewtwo(99) }, { secret: "guessing" }]) {
    assert.equal(verdictOn(new Challenger(host.node, change).claim(ticket, WIN)), "unknown");
  }
  assert.equal(verdictOn(eve.claim(Buffer.from(ticket).fill(7, 13, 17), WIN)), "unknown");
  host.files.set("gym.txt", Buffer.from(WEAK_GYM.replace("2", "3")));
  host.board.card.sync();
  await host.restart();
  assert.equal(verdictOn(eve.claim(ticket, WIN)), "unknown");
  assert.deepEqual(storedGym(host).tally, [0, 0]);
});

test("a piece slipped into somebody's claim cannot turn it into a loss", async () => {
  const { host, stranger, eve, ticket, verdictOn } = await atGym();
  const claim = eve.claim(ticket, WIN);
  const secretAt = claim.length - 8;
  const forged = piece(host.node, claim, 0, secretAt);
  stranger.ask(forged.fill(FORFEIT, forged.length - 1).fill(0x1f, forged.length - 2, forged.length - 1), VERDICT);
  assert.equal(stranger.ask(piece(host.node, claim, secretAt), VERDICT).toString("hex", 5), "040000");
  assert.equal(verdictOn(claim), "recorded");
  assert.deepEqual(storedGym(host).tally, [1, 1]);
});

test("records keep each winner's quickest win, in order", async () => {
  const { air, host, verdictOn } = await atGym();
  const party = mewtwo(100, [105, 129, 0, 0]);
  for (const [index, recovers] of [4, 2, 6, 1, 5, 3, 7, 0].entries()) {
    const stranger = new Stranger(air, 100 + (index % 7));
    const player = new Challenger(host.node, { name: `P${index % 7}`, party });
    verdictOn(player.claim(stranger.ask(player.request, TICKET), [...Array(recovers).fill(0), ...WIN]), stranger);
    stranger.antenna.tuning = undefined;
  }
  assert.deepEqual(
    storedGym(host).records.map(({ name, turns }) => `${name} ${turns}`),
    ["P0 5", "P3 6", "P1 7", "P5 8", "P4 10"],
  );
});
