import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Aside, Ask, Rom, Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { offsetOf } from "../../../host/ts/journey/labels.ts";
import { CUT_MACHINE, give, luck, NO, PIDGEY, RATTATA, row, serving, special, YES } from "./support.ts";

const [CUT, TACKLE, COIN_CASE, RED_APRICORN, FLOWER_MAIL] = [15, 33, 54, 85, 158];
const [RATICATE, QUICK_ATTACK] = [20, 98];
const OWN_PIDGEY = `givepoke ${PIDGEY}, 5, 0, 0`;

describe("moves", () => {
  it("an HM teaches only those who can learn it, and is kept; the deleter closes the gap", () => {
    const trip = serving(special("MoveDeletion"), `${give(PIDGEY)}; ${give(RATICATE, 1)}; giveitem ${CUT_MACHINE}, 1`);
    assert.deepEqual(trip.play(`item:${CUT_MACHINE}`, YES, row(1), row(2)).slice(2), [
      "TMHMNotCompatible",
      "LearnedMove",
    ]);
    assert.deepEqual([trip.member(1)[5], trip.has.machines], [CUT, [[51, 1]]]);
    trip.play("a", YES, row(2), row(2), YES);
    assert.deepEqual([...trip.member(1).subarray(2, 6)], [TACKLE, QUICK_ATTACK, CUT, 0]);
  });
});

describe("errands", () => {
  it("the Name Rater renames only the player's own", () => {
    const trip = serving(special("NameRater"), `${OWN_PIDGEY}; ${give(RATTATA)}`);
    trip.traveller.spell("AB");
    trip.play("a", YES, row(1), YES);
    assert.deepEqual([...trip.traveller.saved(offsetOf("wPartyMon1Nickname"), 3)], [0x80, 0x81, 0x50]);
    assert.equal(trip.play("a", YES, row(2)).at(-1), "NameRaterPerfectName");
  });

  it("the player's mother begins to save, and moves the clock for the summer", () => {
    const trip = serving(special("BankOfMom"), "setval 0");
    trip.play("a", YES);
    trip.play("a", NO, YES);
    assert.deepEqual(
      [trip.traveller.saved(Saved.MotherSaves)[0] & 1, trip.traveller.saved(Saved.StartHour)[0]],
      [1, 11],
    );
  });

  it("a letter goes from the mailbox to a member", () => {
    const trip = serving(special("PlayersHousePC"), give(PIDGEY));
    const letter = [0x87, 0x88, ...Array(44).fill(0x50), FLOWER_MAIL];
    trip.traveller.saved(Aside.Mailbox, 48).set([1, ...letter]);
    assert.match(
      trip.play("a", row(4), row(1), row(1), row(1), row(3), row(1)).join(),
      /HI\nFrom .*MailMovedFromBox,EmptyMailbox/,
    );
    assert.deepEqual(trip.has.party, [[PIDGEY, 5, FLOWER_MAIL]]);
  });

  it("Kurt takes apricorns", () => {
    const trip = serving(special("SelectApricornForKurt"), `giveitem ${RED_APRICORN}, 3`, {
      [Rom.Apricorns]: `db ${RED_APRICORN}, 5`,
    });
    trip.play("a", row(1));
    assert.deepEqual([trip.has.items, trip.traveller.saved(Saved.KurtsApricorns)[0]], [[[RED_APRICORN, 2]], 1]);
  });

  it("a card table takes three coins, and pays six for a right half of the pack", () => {
    const trip = serving(special("CardFlip"), `givecoins 10; giveitem ${COIN_CASE}, 1`);
    trip.play("a", YES, row(1), ...luck(0), NO);
    assert.equal(trip.has.coins, 13);
    trip.play("a", YES, row(2), ...luck(0), NO);
    assert.equal(trip.has.coins, 10);
  });

  it("the lottery knows a member with the number", () => {
    const trip = serving(special("CheckForLuckyNumberWinners"), OWN_PIDGEY);
    trip.member(0).set([0, 7], 6);
    trip.traveller.saved(Saved.LuckyNumber, 2).set([0, 8]);
    assert.deepEqual(trip.play("a"), []);
    trip.traveller.saved(Saved.LuckyNumber, 2).set([0, 7]);
    assert.deepEqual(trip.play("a"), ["LuckyNumberMatchParty"]);
  });

  it("the contest keeps all but the leader, and nothing is saved meanwhile", () => {
    const script = `checkevent 100; iftrue [${special("ContestReturnMons")}; closetext; end]; setevent 100
      ${special("ContestDropOffMons")}; ${special("GiveParkBalls")}; setflag 1; warp Field, 3, 3`;
    const trip = serving(script, `${give(PIDGEY)}; ${give(RATTATA)}`, { [Rom.EngineFlags + 3]: "dw 0xd84d; db 4" });
    const before = Uint8Array.from(trip.traveller.file);
    trip.play("a");
    assert.deepEqual([trip.has.party, trip.traveller.file], [[[PIDGEY, 5, 0]], before]);
    trip.play("a");
    assert.equal(String(trip.has.party), String([PIDGEY, 5, 0, RATTATA, 5, 0]));
  });

  it("the Hall of Fame saves the team before the credits", () => {
    const trip = serving("halloffame", give(PIDGEY), { [Rom.DexRatings]: 'db 255, 0, 0; dw "Fine."' });
    trip.play("a");
    assert.equal(trip.traveller.request.kind, Ask.Restart);
    assert.deepEqual([...trip.traveller.file.subarray(Aside.HallOfFame, Aside.HallOfFame + 2)], [1, PIDGEY]);
  });
});
