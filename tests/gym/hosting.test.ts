import assert from "node:assert/strict";
import { test } from "node:test";
import { Air, totalAirtimeMs } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { openFrame } from "../support/meshtastic.ts";
import { ADVERT, CLAIM, TEAMS, VERDICT } from "./claims.ts";
import { Device, GYM_TEXT, MINUTE, STORM, storedGym } from "./support.ts";

const RECORDED = "The gym has recorded it.";

async function meet(air, challengerOptions, gym = GYM_TEXT) {
  const host = await Device.start(air, { name: "HOST", gym });
  const challenger = await Device.start(air, challengerOptions);
  await challenger.findGym("Harbour Gym");
  return { host, challenger };
}

async function climb(challenger) {
  await challenger.choose("Begin");
  await challenger.battleUntil(/The gym (has|played|no longer)/);
}

test("a challenger finds a gym, beats it and becomes its leader, with no change to either save", async (t) => {
  const air = new Air(1);
  const { host, challenger } = await meet(air);
  const saves = [host, challenger].map(({ files }) => files.get("red.sav").slice());
  assert.match(await challenger.prose(), /Zoé 2x L12 Old Finn 2x L15 .* Leader nobody Badge Anchor/);
  await climb(challenger);
  const [, turns] = (await challenger.prose()).match(/You beat the gym in (\d+) turns. The gym has recorded it./);
  const frames = air.transmissions.filter(({ frame }) => openFrame(frame).payload[0] >= 0x70);
  t.diagnostic(`${totalAirtimeMs(frames.filter(({ frame }) => openFrame(frame).payload[0] !== 0xc0))} ms of airtime`);

  await host.restart();
  await host.goTo("My gym");
  assert.match(await host.prose(), /Leader RED ▶/);
  await host.choose("Records");
  assert.match(await host.prose(), new RegExp(`Beaten 1 of 1 times RED L40 ${turns}t`));
  assert.deepEqual(
    [host, challenger].map(({ files }) => files.get("red.sav")),
    saves,
  );
});

test("a second challenge fetches only a new seed, and a loss is counted", async () => {
  const { host, challenger } = await meet(new Air(2), { party: [{ species: "caterpie", level: 3 }] });
  await climb(challenger);
  assert.match(await challenger.prose(), /Zoé stopped you. The gym has recorded it./);
  await challenger.choose("Challenge again");
  await challenger.waitFor("Begin");
  await climb(challenger);
  assert.deepEqual(storedGym(host).tally, [0, 2]);
  assert.equal(host.packets(TEAMS).length, 1);
});

test("climbs are recorded once under loss, duplicates and reordering, though the host restarts", async () => {
  for (let seed = 0; seed < (process.env.SOAK ? 100 : 4); seed++) {
    const { host, challenger } = await meet(new Air(seed, STORM));
    await host.restart();
    await climb(challenger);
    assert.ok(await challenger.sees(RECORDED), `seed ${seed}: ${await challenger.prose()}`);
    assert.deepEqual(storedGym(host).tally, [1, 1]);
  }
});

test("a long claim goes in pieces, and survives a host that restarts between them", async () => {
  const member = { species: "chansey", level: 100, nickname: "LONGESTONE", moves: ["pound", "doubleslap", "watergun"] };
  const wall = "Onix 50: Harden, Screech\n".repeat(3);
  const gym = `Gym: Harbour Gym\n${`Trainer: Wall\n${wall}`.repeat(5)}`;
  const air = new Air(3);
  const { host, challenger } = await meet(air, { party: Array(6).fill({ ...member, moves: ["pound"] }) }, gym);
  await challenger.choose("Begin");
  await challenger.battleUntil("Telling the gym", 300 * MINUTE);
  air.run(MINUTE, () => host.packets(VERDICT).length > 0);
  await host.restart();
  await challenger.waitFor(RECORDED);
  const offsets = challenger.packets(CLAIM).map((packet) => packet.readUInt16BE(11));
  assert.deepEqual(offsets.slice(0, 4), [0, 200, 0, 200]);
  assert.equal(storedGym(host).tally[1], 1);
});

test("a result that the gym never heard can be sent again", async () => {
  const { host, challenger } = await meet(new Air(4));
  host.board.switchOff();
  await climb(challenger);
  assert.ok(await challenger.sees("The gym has not answered"));
  host.board.switchOn();
  await challenger.choose("Try again");
  await challenger.waitFor(RECORDED);
});

test("a winner is told of the crown, and sees it on the next visit", async () => {
  const { challenger } = await meet(new Air(1));
  await climb(challenger);
  assert.ok(await challenger.sees("You are its leader now."));
  await challenger.choose("Leave", "Harbour Gym");
  await challenger.waitFor("Begin");
  assert.ok(!(await challenger.sees("Leader nobody")));
});

test("a win that the gym has not heard outlasts leaving its page, a restart and another gym", async () => {
  const air = new Air(4);
  const { host, challenger } = await meet(air);
  host.board.switchOff();
  await climb(challenger);
  assert.ok(await challenger.sees("Your win is kept"));
  await challenger.choose("Leave");
  await challenger.restart();
  await Device.start(air, { gym: GYM_TEXT.replace("Harbour", "Other") });
  await challenger.findGym("Other Gym");
  await climb(challenger);
  await challenger.goHome();
  host.board.switchOn();
  await challenger.goTo("Find gyms");
  await challenger.waitFor("You lead a gym now");
  assert.deepEqual(storedGym(host).tally, [1, 1]);
  assert.ok(![...challenger.files.keys()].some((path) => path.includes("claim-")));
});

test("a level cap brings a challenger down to it, on both devices", async () => {
  const { host, challenger } = await meet(new Air(1), {}, `Level cap: 25\n${GYM_TEXT}`);
  assert.ok(await challenger.sees("Your members battle at L25 at most."));
  await challenger.choose("Begin");
  await challenger.waitFor("Raichu L25");
  await challenger.battleUntil(RECORDED);
  await host.goTo("My gym", "Level cap");
  assert.ok(await host.sees("Level cap L30"));
  await challenger.choose("Challenge again");
  await challenger.waitFor("at L30 at most");
  // Release 0.1.0 would play it without the cap, so it must take the gym for a later one's.
  assert.equal(host.packets(ADVERT)[0][1], 2);
});

test("the host's own battle shows the same screens whether or not a claim is replayed in the middle of it", async () => {
  async function hostsScreens(isClaimHeard) {
    const air = new Air(5);
    const party = [{ species: "onix", level: 14, nickname: "ROCKY", moves: ["tackle", "bind"] }];
    const host = await Device.start(air, { gym: GYM_TEXT, party });
    const challenger = await Device.start(air);
    await challenger.findGym("Harbour Gym");
    air.drops = () => true;
    await challenger.choose("Begin");
    await challenger.battleUntil("Telling the gym");
    await challenger.board.wait(5000);
    const [claim] = challenger.packets(CLAIM);
    challenger.board.switchOff();

    await host.choose("Ladder", /Pewter Gym/);
    if (await host.sees("Heal the party first")) await host.choose("Yes");
    await host.choose("Fight");
    await host.waitFor(/▶ ?Fight /);
    await host.choose("Auto");
    const screens = [];
    for (let beat = 0; beat < 200; beat++) {
      if (beat === 10 && isClaimHeard) host.hear(challenger.node, claim);
      await host.board.wait(250);
      screens.push(await host.text());
    }
    assert.equal(storedGym(host).tally[0], Number(isClaimHeard));
    return screens;
  }
  const undisturbed = await hostsScreens(false);
  assert.ok(undisturbed.slice(20).some((screen) => screen.includes("ROCKY uses")));
  assert.deepEqual(await hostsScreens(true), undisturbed);
});

test("a power cut in any write leaves the old records or the new, and the challenger's retry counts once", async () => {
  for (const cutWrite of [0, 1]) {
    const air = new Air(6);
    const { host, challenger } = await meet(air);
    const { card } = host.board;
    let writes = 0;
    card.write = (path, offset, content) => {
      const isTorn = writes++ === cutWrite;
      if (writes > cutWrite + 1) return -4;
      Object.getPrototypeOf(card).write.call(card, path, offset, isTorn ? content.subarray(0, 310) : content);
      card.sync();
      return isTorn ? -4 : content.length;
    };
    await challenger.choose("Begin");
    await challenger.battleUntil("Telling the gym");
    air.run(MINUTE, () => writes > cutWrite);
    assert.equal(host.packets(VERDICT).length, 0);
    delete card.write;
    await host.restart();
    await challenger.waitFor(RECORDED);
    assert.deepEqual(host.files.get("tallgrass/gym.bak"), host.files.get("tallgrass/gym.bin"));
    await host.goTo("My gym", "Records");
    assert.match(await host.prose(), /Beaten 1 of 1 times RED/);
  }
});

test("a gym is made and edited on the device, and stays closed until it is opened", async () => {
  const air = new Air(7);
  const host = await Device.start(air, { name: "ANN" });
  await host.goTo("My gym", "Make a gym", "Edit ladder", "Trainer 1", "Add a member", "Species");
  await host.press("z");
  await host.choose("Zubat", "Level", "Leech Life", "Fly");
  await host.press(Key.Back);
  await host.choose("Name");
  await host.press("x", Key.Confirm, Key.Back);
  await host.choose("Trainer 5", "Copy my party", "Venusaur", "Remove");
  air.run(2000);
  await host.restart();
  const { names, teams } = storedGym(host);
  assert.deepEqual([names[0], names[5]], ["Trainer 1x", "ANN Gym"]);
  assert.deepEqual([teams[0][1], teams[4]], [[41, 11, 19, 48, 0, 0], [[26, 40, 85, 34, 0, 0]]]);

  const challenger = await Device.start(air);
  await challenger.goTo("Find gyms");
  await challenger.waitFor("No gym answered.");
  await host.goTo("My gym", "Status");
  await challenger.choose("Search again");
  await challenger.waitFor("ANN Gym");
});

test("a neighbour's announced team can be battled while they are away, after a restart", async () => {
  const air = new Air(8);
  const away = await Device.start(air, { name: "GARY", party: [{ species: "eevee", level: 9 }] });
  await away.goTo("Neighbours' teams", "Announce mine");
  assert.ok(await away.sees("Whoever duels you may now know your party"));
  await Device.start(air, { name: "SHY" });
  const device = await Device.start(air);
  air.run(10 * MINUTE);
  away.board.switchOff();
  await device.restart();
  const save = device.files.get("red.sav").slice();
  await device.goTo("Neighbours' teams");
  assert.match(await device.prose(), /teams ▶ GARY 1x L9 Announce/);
  await device.choose("GARY");
  await device.waitFor("Eevee");
  await device.battleUntil("You beat GARY's team.");
  assert.deepEqual(device.files.get("red.sav"), save);
});
