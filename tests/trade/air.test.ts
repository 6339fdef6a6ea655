import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key } from "../../host/ts/handheld.ts";
import { beginStarter, openSave } from "../../host/ts/save/index.ts";
import { buildSave, differences, INTERNATIONAL, nameField, reseal } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import {
  ANNS,
  BOBS,
  cutOffWhenLocked,
  MINUTE,
  meeting,
  OFFER,
  oneCard,
  owns,
  partyIn,
  STANCE,
  showBoth,
} from "./support.ts";

const nicknames = (trader) => partyIn(trader.files.get("game.sav")).map(({ nickname }) => nickname);
const named = (...names) => names.map((name) => nameField(name));

describe("a trade over the air", () => {
  for (const [name, panel] of PANELS) {
    it(`swaps two members on the ${name} panel, and leaves no file behind`, async () => {
      const { air, ann, bob } = await meeting([ANNS, BOBS], { panel });
      await showBoth(ann, bob);
      await ann.confirm();
      await bob.confirm();
      await ann.waitFor("You traded SPOON for EEVEE.");
      await bob.waitFor("You traded EEVEE for SPOON. It evolved into Alakazam!");
      air.run(MINUTE);
      assert.deepEqual(nicknames(ann), named("PIDGEY", "EEVEE"));
      assert.deepEqual(nicknames(bob), named("ONIX", "SPOON"));
      assert.deepEqual(partyIn(ann.files.get("game.sav"))[1], partyIn(BOBS)[0]);
      assert.ok([64, 65].every((species) => owns(bob.files.get("game.sav"), INTERNATIONAL, species)));
      assert.deepEqual([ann.tradeFiles, bob.tradeFiles], [[], []]);
    });
  }

  it("shows the other's creature in full", async () => {
    const { ann, bob } = await meeting([ANNS, BOBS]);
    await ann.offer("SPOON");
    await bob.waitFor("Get SPOON");
    await bob.press(Key.Confirm);
    assert.match(await bob.prose(), /Kadabra.*ANN.*111/);
    await bob.press(Key.Right, Key.Right);
    assert.match(await bob.prose(), /Confusion/);
  });

  it("sends the trainer's name only once the screen has said so", async () => {
    const { air, ann } = await meeting([ANNS, BOBS]);
    const hasSentName = () =>
      ann.packets.some(({ payload }) => Buffer.from(payload).includes("\x80\x8d\x8d", "latin1"));
    await ann.pick("SPOON");
    assert.match(await ann.prose(), /sends its trainer's name, ANN,/);
    air.run(MINUTE);
    assert.ok(!hasSentName());
    await ann.agree();
    air.run(MINUTE, hasSentName);
    assert.ok(hasSentName());
  });

  it("changes nothing if it is declined, called off or never answered", async () => {
    const { air, ann, bob } = await meeting([ANNS, BOBS]);
    await ann.offer("SPOON");
    await bob.waitFor("Decline");
    await bob.choose("Decline", "Yes", "OK");
    await ann.waitFor("called the trade off");
    await ann.dismiss();
    await ann.goHome();
    await showBoth(ann, bob);
    await bob.confirm();
    await ann.choose("Call it off", "Yes", "OK");
    await bob.waitFor("called the trade off");
    air.run(MINUTE);
    bob.board.switchOff();
    await ann.goHome();
    await ann.offer("SPOON");
    await ann.waitFor("did not answer", 4 * MINUTE);
    assert.deepEqual([ann.files.get("game.sav"), bob.files.get("game.sav")], [ANNS, BOBS]);
    assert.deepEqual([ann.tradeFiles, bob.tradeFiles], [[], []]);
  });

  it("lets one of two crossing offers stand", async () => {
    const { air, ann, bob } = await meeting([ANNS, BOBS]);
    await ann.pick("SPOON");
    await bob.pick("EEVEE");
    await ann.choose("Yes");
    await bob.choose("Yes");
    air.run(MINUTE);
    assert.equal(Number(await ann.sees("Choose yours")) + Number(await bob.sees("Choose yours")), 1);
  });

  it("waits behind the main menu of a player who is busy", async () => {
    const { ann, bob } = await meeting([ANNS, BOBS]);
    await bob.choose("Party");
    await ann.offer("SPOON");
    await bob.waitFor("A trade is offered!");
    await bob.goHome();
    await bob.choose("Trade");
    assert.match(await bob.prose(), /Get SPOON/);
  });

  it("refuses by name an impossible creature that an altered device offers", async () => {
    const { ann, bob } = await meeting([ANNS, BOBS]);
    await ann.pick("SPOON");
    bob.board.switchOff();
    await ann.agree();
    await ann.board.wait(5000);
    const { from, payload } = ann.packets.find((packet) => packet.payload[0] === OFFER);
    const record = 1 + 8 + 4 + 2 + 32 + 4;
    const flaws = [
      [0x00, 0x1f, /no known species/],
      [0x21, 101, /Kadabra is impossible: no cartridge gives it that level/],
      [0x0e, 0x20, /so much EXP/],
      [0x24, 1, /those stats/],
      [0x01, 1, /those stats/],
      [0x04, 0x18, /that status/],
      [0x05, 0, /those types/],
      [0x08, 200, /those moves/],
      [0x08, 19, /Kadabra.* Fly/],
      [0x1d, 40, /so much PP/],
      [48, 0x52, /that trainer's name/],
      [48 + 11, 0x00, /that nickname/],
    ];
    bob.board.switchOn();
    await bob.open();
    ann.board.switchOff();
    for (const [index, [offset, value, reason]] of flaws.entries()) {
      const forged = Buffer.from(payload);
      forged[1] = index;
      forged[record + offset] = value;
      bob.hear(from, forged);
      assert.match(await bob.dismiss(), reason);
    }
  });

  it("takes no answer whose creature was changed on the way", async () => {
    const { air, ann, bob } = await meeting([ANNS, BOBS]);
    await ann.offer("SPOON");
    await bob.waitFor("Choose yours");
    air.drops = () => true;
    await bob.answer("EEVEE");
    air.run(10_000);
    const { from, payload } = bob.packets.at(-1);
    ann.hear(from, Buffer.from(payload).fill(0x80, 1 + 8 + 32 + 4 + 59, 1 + 8 + 32 + 4 + 60));
    assert.match(await ann.prose(), /Waiting for an answer/);
    ann.hear(from, payload);
    assert.match(await ann.prose(), /Get EEVEE/);
  });
});

/** The file of a starter party whose trainer is called Ann. */
function annsStarter() {
  const card = new MemoryCard();
  const draft = beginStarter(card, { dex: 63, level: 5, moves: [100] });
  draft.addCatch({ dex: 16, level: 5, moves: [16] });
  draft.nickname("SPOON", 0);
  draft.renameTrainer("Ann");
  draft.commit();
  return card.files.get("tallgrass/starter.party");
}

async function rename(trader, name) {
  await trader.goHome();
  await trader.choose("Save file", "Your name");
  await trader.press(...name, Key.Confirm);
  await trader.board.settle();
  await trader.goHome();
}

it("a creature that was away while its trainer was renamed comes home as their own", async () => {
  const ann = await oneCard(annsStarter(), BOBS);
  const trainerOfLast = (file) => partyIn(ann.files.get(file)).at(-1).otName;
  const reopen = async () => {
    await ann.goHome();
    await ann.choose("Save file", "Change save");
    await ann.open();
  };
  await ann.tradeWithSave("b.sav", "SPOON", "EEVEE");
  await reopen();
  await rename(ann, "Annie");
  assert.deepEqual([trainerOfLast("a.sav"), trainerOfLast("b.sav")], named("BOB", "Ann"));
  await ann.tradeWithSave("b.sav", "EEVEE", "SPOON");
  assert.deepEqual(trainerOfLast("a.sav"), nameField("Annie"));
});

describe("a trade that was cut off", () => {
  it("keeps its lock through a change of the trainer's name", async () => {
    const { ann } = await cutOffWhenLocked([annsStarter(), BOBS]);
    await rename(ann, "Annie");
    ann.board.reboot();
    await ann.open();
    assert.match(await ann.prose(), /Both said yes/);
    assert.deepEqual(partyIn(ann.files.get("game.sav"))[0].otName, nameField("Annie"));
  });

  it("keeps its member from battles, boxes, backups and other trades", async () => {
    const { ann } = await cutOffWhenLocked();
    ann.board.reboot();
    await ann.open();
    assert.match(await ann.prose(), /Both said yes/);
    await ann.goHome();
    await ann.choose("Party", "SPOON");
    assert.match(await ann.prose(), /promised in a trade, so it sits out/);
    await ann.goHome();
    await ann.choose("Boxes", "Put one in", "SPOON");
    assert.match(await ann.prose(), /promised in a trade/);
    await ann.goHome();
    await ann.choose("Trade");
    assert.ok(!(await ann.sees("With another save")));
    assert.deepEqual(ann.files.get("game.sav"), ANNS);
  });

  it("keeps its member from being released", async () => {
    const { ann } = await cutOffWhenLocked();
    await ann.goHome();
    await ann.choose("Boxes", "Release from party", "SPOON");
    assert.match(await ann.prose(), /promised in a trade/);
  });

  it("refuses to restore a backup", async () => {
    const { ann } = await cutOffWhenLocked([
      buildSave({
        party: [
          { species: "abra", nickname: "SPOON", moves: [100] },
          { species: "pidgey", moves: [16] },
          { species: "rattata" },
        ],
      }),
      BOBS,
    ]);
    await ann.goHome();
    await ann.choose("Boxes", "Put one in", "RATTATA");
    await ann.board.settle();
    await ann.goHome();
    await ann.choose("Save", "Backups");
    await ann.press(Key.Left);
    await ann.choose("Restore", "Yes");
    await ann.waitFor("A trade is unfinished");
  });

  it("holds the whole party if nobody else could play", async () => {
    const { ann } = await cutOffWhenLocked([
      buildSave({ party: [{ species: "abra", nickname: "SPOON", moves: [100] }] }),
      BOBS,
    ]);
    await ann.goHome();
    assert.doesNotMatch(await ann.prose(), /Explore|Boxes|Bag/);
    const draft = openSave(new MemoryCard(Object.fromEntries(ann.files)), "game.sav");
    assert.match(draft.contents().party[0].sitsOut, /promised in a trade/);
    assert.throws(() => draft.nickname("FORK", 0), /promised in a trade/);
  });

  it("falls silent, and finishes at the next meeting under a new file name", async () => {
    const { air, ann, bob } = await cutOffWhenLocked();
    air.run(20 * MINUTE);
    const stances = () => ann.packets.filter(({ payload }) => payload[0] === STANCE).length;
    const before = stances();
    air.run(60 * MINUTE);
    assert.equal(stances(), before);
    bob.board.switchOff();
    bob.files.set("new.sav", bob.files.get("game.sav")).delete("game.sav");
    bob.board.card.sync();
    air.drops = () => false;
    bob.board.switchOn();
    await bob.open();
    await ann.waitFor("You traded");
    await bob.waitFor("You traded");
  });

  it("is finished by a peer that has since moved on", async () => {
    const { air, ann, bob } = await cutOffWhenLocked();
    await bob.choose("Finish alone");
    assert.match(await bob.prose(), /you both have theirs and nobody has yours/);
    await bob.choose("Yes");
    await bob.waitFor("You traded");
    bob.board.reboot();
    air.drops = () => false;
    await ann.choose("Call again");
    await ann.waitFor("You traded");
  });

  it("is off for both if one cancels alone and they meet in time", async () => {
    const { air, ann, bob } = await cutOffWhenLocked();
    await bob.choose("Cancel alone", "Yes");
    await bob.waitFor("The trade is off");
    air.drops = () => false;
    await ann.waitFor("called the trade off");
    await ann.dismiss();
    await ann.goHome();
    await ann.choose("Party");
    assert.ok(!(await ann.sees("sits out")));
    assert.deepEqual([ann.files.get("game.sav"), bob.files.get("game.sav")], [ANNS, BOBS]);
  });

  it("leaves each with a creature when they settle it differently", async () => {
    const { ann, bob } = await cutOffWhenLocked();
    await ann.choose("Finish alone", "Yes");
    await bob.choose("Cancel alone", "Yes");
    await ann.waitFor("You traded");
    assert.deepEqual([nicknames(ann), nicknames(bob)], [named("PIDGEY", "EEVEE"), named("EEVEE", "ONIX")]);
  });

  for (const [what, offset, ending] of [
    ["grown", 0x12, named("PIDGEY", "EEVEE")],
    ["left the party", 0x1b, named("SPOON", "PIDGEY", "EEVEE")],
  ]) {
    it(`copes with a member that has ${what} on the cartridge`, async () => {
      const { air, ann } = await cutOffWhenLocked();
      const played = Uint8Array.from(ANNS);
      played[INTERNATIONAL.party + 8 + offset] += 2;
      ann.files.set("game.sav", reseal(played));
      ann.board.card.sync();
      ann.board.reboot();
      air.drops = () => false;
      await ann.open();
      await ann.waitFor(/You traded|not in the party/);
      if (await ann.sees("not in the party")) {
        assert.deepEqual(differences(played, ann.files.get("game.sav")), []);
        await ann.choose("Finish alone", "Yes");
      }
      assert.deepEqual(nicknames(ann), ending);
    });
  }

  it("waits for a card that refuses the swap", async () => {
    const { air, ann } = await cutOffWhenLocked();
    ann.board.refuses = (path) => path?.includes("journal");
    air.drops = () => false;
    await ann.waitFor("could not be read or written");
    ann.board.refuses = () => false;
    await ann.choose("Try again");
    assert.deepEqual(nicknames(ann), named("PIDGEY", "EEVEE"));
  });
});
