import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { partyBytes } from "../../data/duel-party.ts";
import { HOUR, MINUTE } from "../../harness/duels/duel.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { FileError } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { channelUrl, onAir, openFrame } from "../support/meshtastic.ts";
import { buildSave } from "../support/saves.ts";
import { midGame } from "../ui/cards.ts";
import { PANELS } from "../ui/support.ts";
import { begin, handheldOn, meet, nodeOf } from "./handhelds.ts";
import { bytes, Rival, SNORLAX, Type } from "./rival.ts";

const CODE = /\d{3} \d{3}/;

async function retype(player, label, text) {
  await player.choose(label);
  while (!/^\s*_$/m.test(await player.text())) await player.press(Key.Back);
  await player.type(text);
  await player.press(Key.Confirm);
}

async function neighbours(panel, save = midGame()) {
  const air = new Air(1);
  const alex = await handheldOn(air, { "red.sav": save, ...onAir() }, panel);
  const ann = await handheldOn(air, onAir(), panel);
  await ann.choose("Who's near", "Radio settings");
  await retype(ann, "Name", "Ann");
  await ann.press(Key.Back);
  await meet(alex, "Ann");
  return { air, alex, ann };
}

for (const [name, panel] of PANELS) {
  describe(`on the ${name} panel`, () => {
    it("two players duel, one without a save, while a third watches, and the save is untouched", async () => {
      const { air, alex, ann } = await neighbours(panel);
      await alex.board.wait(MINUTE);
      const spectator = await handheldOn(air, onAir(), panel);
      await alex.choose("Levels", "Send");
      await ann.waitFor(/ALEX challenges.*All 50.*60 s.*Their team 5.*Bedrock/);
      await ann.choose("Team", "Accept");
      await alex.waitFor(/Zapdos L50.*Charmeleon L50.*Fight/);
      for (const player of [alex, ann]) await player.waitFor(CODE);
      await alex.waitFor((await ann.prose()).match(CODE)[0]);

      await spectator.choose("Who's near", "Watch");
      const sent = spectator.board.sent.length;
      await alex.choose("Fight", "Slash");
      await alex.waitFor("Waiting for Ann");
      await ann.choose("Auto");
      await alex.press("u");
      await spectator.waitFor("Zapdos uses");
      await spectator.waitFor("Ann won.", HOUR);
      assert.equal(spectator.board.sent.length, sent);
      await alex.waitFor(/You lost.*You 0\/5/);
      await ann.waitFor("You won");
      assert.deepEqual(alex.board.card.files.get("red.sav"), Uint8Array.from(midGame()));

      await ann.choose("OK", "Duel records");
      assert.match(await ann.prose(), /ALEX Won In all Won 1 Lost 0/);
    });

    it("a duel comes back by itself after a reboot, and can be forfeited", async () => {
      const { alex, ann } = await neighbours(panel);
      await begin(alex, ann);
      await alex.choose("Fight", "Slash");
      await alex.board.wait(2_000);
      alex.board.reboot();
      await alex.waitFor("Waiting for Ann");
      await ann.choose("Forfeit", "Yes");
      assert.ok(await ann.sees("You lost You forfeited to ALEX."));
      await alex.waitFor("You won Ann forfeited.");
    });
  });
}

describe("the duel's screens", () => {
  it("say who declined", async () => {
    const { alex, ann } = await neighbours();
    await alex.choose("Send");
    await ann.waitFor("challenges");
    await ann.choose("Decline");
    await alex.waitFor("Ann declined.");
  });

  it("keep a challenge behind the main menu while its player is busy", async () => {
    const { alex, ann } = await neighbours();
    await ann.press(Key.Back);
    await ann.choose("Party");
    await alex.choose("Send");
    await alex.board.wait(5_000);
    assert.ok(!(await ann.sees("challenges")));
    await ann.press(Key.Back);
    assert.ok(await ann.sees("Who's near !"));
    await ann.choose("Who's near");
    assert.ok(await ann.sees("ALEX challenges"));
    await alex.press(Key.Back);
    await ann.waitFor("Look again");
  });

  it("take the menu away when the timer chooses", async () => {
    const { alex, ann } = await neighbours();
    await begin(alex, ann);
    await alex.choose("Party");
    await ann.choose("Auto");
    await alex.waitFor("Tauros uses", 70_000);
  });

  for (const [when, ask] of [
    ["at the menu", (player) => player.choose("Forfeit")],
    ["while waiting", (player) => player.choose("Fight", "Slash").then(() => player.press(Key.Back))],
  ]) {
    it(`play on, timer and all, under a question that was left open ${when}`, async () => {
      const { alex, ann } = await neighbours();
      await begin(alex, ann);
      await ask(alex);
      assert.ok(await alex.sees("Give up this battle?"));
      await ann.choose("Auto");
      await ann.waitFor(/You won ALEX ran out of time three times/, 6 * MINUTE);
      await alex.waitFor("You lost");
    });
  }

  it("let the player give up a duel that the card will not give back", async () => {
    const { alex, ann } = await neighbours();
    await begin(alex, ann);
    alex.board.reboot();
    alex.board.card.read = () => FileError.NoCard;
    await alex.waitFor("waits for the card");
    await alex.choose("Cancel");
    await ann.waitFor("Unfinished");
  });

  it("say that a duel was cut off, and who owed a packet", async () => {
    const { alex, ann } = await neighbours();
    await begin(alex, ann);
    ann.board.switchOff();
    await alex.waitFor(
      /Unfinished The duel with Ann was cut off.*Ann owed the next packet.*Go on with the duel/,
      15 * MINUTE,
    );
  });

  it("name what is impossible in the player's own party, and in the other's", async () => {
    const { air, alex } = await neighbours(
      undefined,
      buildSave({ party: [{ species: "mew", level: 9, moves: ["spore"] }] }),
    );
    await alex.choose("Send");
    assert.ok(await alex.sees("Your party cannot duel. Mew cannot learn Spore."));
    await alex.press(Key.Back, Key.Back);

    const rival = Object.assign(new Rival(air), { party: partyBytes([{ ...SNORLAX, moves: [147] }]) });
    rival.sendChallenge(nodeOf(alex));
    await alex.choose("Team", "Accept");
    rival.takeAccept();
    rival.sendOpen();
    assert.ok(await alex.sees("Eve's party is impossible. Snorlax cannot learn Spore."));
  });

  it("show a name from the air as plain text", async () => {
    const player = await handheldOn(new Air(1), onAir());
    await player.choose("Who's near");
    new Rival(player.board.air).send(bytes(Type.Hello, 0, 1, 5, 40, "A\n\x1b[2J", 0x82, Buffer.alloc(33, 0xe9)));
    assert.ok(await player.sees("A??[2J?ééé L5"));
  });
});

describe("the radio's settings", () => {
  it("start with the radio off, and outlast a reboot", async () => {
    const player = await handheldOn(new Air(1), {});
    const { board } = player;
    await player.choose("Who's near");
    await board.wait(HOUR);
    assert.ok(await player.sees("silent until you pick a region"));
    assert.deepEqual(board.sent, []);

    await player.choose("Region", "EU_868", "Node ", "Radio settings", "Preset");
    assert.ok(await player.sees("Preset LongMod"), "LongTurbo is wider than the band");
    await retype(player, "Channel", "Club");
    await retype(player, "Key", Buffer.alloc(32, 0xfb).toString("base64"));
    await player.choose("Slot", "Hop limit");
    await player.moveTo("Power");
    await player.press(Key.Left);
    board.reboot();
    await board.wait(2 * MINUTE);
    assert.deepEqual(board.antenna.tuning, {
      hertz: 869_462_500,
      spreading: 11,
      kilohertzWide: 125,
      codingRate: 8,
      dbm: 26,
    });
    const { hash, flags, payload } = openFrame(board.sent.at(-1).frame, { key: Buffer.alloc(32, 0xfb) });
    assert.deepEqual([hash, flags, payload[0]], [0x38, 0x84, Type.Hello]);
  });

  it("show the key as the apps do, and refuse one that is mistyped", async () => {
    const player = await handheldOn(new Air(1), onAir());
    await player.choose("Who's near", "Radio settings", "Key");
    assert.ok(await player.sees(Buffer.from("MonsterMesh!2024").toString("base64")));
    await player.press(Key.Back, Key.Back, Key.Back, Key.Back, Key.Confirm);
    assert.ok(await player.sees("not a key in base64"));
  });

  it("say why channel.txt was not used, and when the board cannot reach a band", async () => {
    const player = await handheldOn(new Air(1), { "CHANNEL.TXT": Buffer.from(`\ufeff${channelUrl()}`, "utf16le") });
    await player.choose("Who's near");
    assert.ok(await player.sees("channel.txt is UTF-16"));
    player.board.antenna.tune = () => false;
    await player.choose("Region", "EU_433");
    assert.ok(await player.sees("does not reach the band of EU_433"));
  });
});
