import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Ram, Rom, Saved } from "../../../host/ts/generated/journey/traveller.ts";
import { BALL, BERRY, FIELD, give, NO, once, PIDGEY, POTION, RATTATA, row, special, Trip, YES } from "./support.ts";

describe("a script", () => {
  it("shows text with names and numbers filled in", () => {
    const words = `[text_start; db "<PLAYER> has<LINE>@"; text_ram ${Ram.Buffer3}; text_start; db "<PARA>Good.<DONE>"]`;
    const trip = Trip.meeting(`getmoney 0, 0; jumptext ${words}`);
    assert.deepEqual(trip.play("a"), ["ROWAN has\n3000\n\nGood."]);
  });

  it("branches on an answer, and calls and returns", () => {
    const trip = Trip.meeting(
      'opentext; writetext "Well?"; yesorno; iffalse [closetext; end]; scall [setevent 100; end]; setevent 101; closetext; end',
    );
    trip.play("a", NO);
    assert.equal(trip.isSet(100), false);
    trip.play("a", YES);
    assert.deepEqual([trip.isSet(100), trip.isSet(101)], [true, true]);
  });

  it("offers a menu", () => {
    const menu = '[db 0x40, 0, 0, 8, 8; dw [db 0x80, 2, "TEA@", "SOUP@"]; db 1]';
    const trip = Trip.meeting(
      `opentext; loadmenu ${menu}; verticalmenu; closewindow; ifequal 2, [jumptext "Soup."]; closetext; end`,
    );
    assert.deepEqual([trip.play("a", row(2)), trip.play("a", row(1))], [["Soup."], []]);
  });

  it("gives and takes goods, creatures and numbers", () => {
    const trip = Trip.meeting(
      `giveitem ${POTION}, 3; takeitem ${POTION}, 1; giveitem ${BALL}, 5; takemoney 0, 500; givecoins 20; addcellnum 4
      ${give(PIDGEY, 7)}; giveegg ${RATTATA}, 5; end`,
    );
    trip.play("a");
    const { items, balls, money, coins, party, phone } = trip.has;
    assert.deepEqual([items, balls, money, coins, (phone as number[])[0]], [[[POTION, 2]], [[BALL, 5]], 2500, 20, 4]);
    assert.equal(String(party), String([PIDGEY, 7, 0, 253, 5, 0]));
  });

  it("moves people, with the player following, and hides them", () => {
    const trip = Trip.meeting(
      "follow 2, PLAYER; applymovement 2, [step DOWN; step RIGHT; step RIGHT; step_end]; stopfollow; disappear 2; end",
    );
    trip.play("a");
    assert.deepEqual([trip.place, trip.objects[1]], [[4, 5, "right"], null]);
  });

  it("runs as a scene, a trigger and a callback", () => {
    const trip = new Trip({
      blocks: { TREES: ["Field", "TT TT"] },
      maps: {
        Field: {
          picture: FIELD,
          spawn: [3, 3],
          scenes: once("setevent 100"),
          triggers: [[3, 4, 1, 'setscene 2; jumptext "Halt!"']],
          callbacks: { tiles: "changeblock 2, 6, TREES; endcallback" },
        },
      },
    });
    assert.equal(trip.isSet(100), true);
    assert.deepEqual([trip.play("down"), trip.play("up down")], [["Halt!"], []]);
    trip.play("down*3");
    assert.deepEqual(trip.place, [3, 5, "down"]);
  });

  it("is taken back whole when it comes to something that is refused, which is named", () => {
    const trip = Trip.meeting(
      `setevent 100; giveitem ${POTION}, 1; applymovement PLAYER, [step LEFT; step_end]; disappear 2; ${special("Colosseum")}; end`,
    );
    assert.match(trip.play("a")[0], /does not play Colosseum/);
    assert.deepEqual(
      [trip.isSet(100), trip.has.items, trip.place, trip.objects[1]],
      [false, [], [3, 3, "down"], [3, 4, "down"]],
    );
    trip.play("left");
    assert.deepEqual(trip.place, [2, 3, "left"]);
  });

  for (const [what, script, words] of [
    ["a byte that is no command", "db 0xf0", /command 240/],
    ["machine code that is not known", "callasm 0x4321; end", /routine at byte 17185/],
    ["a loop without an end", "Again: sjump Again", /does not end/],
    ["a map that is not there", "warp 0x0909, 1, 1; end", /Map 2313/],
  ] as const) {
    it(`is refused for ${what}`, () => {
      const trip = Trip.meeting(script);
      assert.match(trip.play("a")[0], words);
      assert.deepEqual([trip.map, trip.place], ["Field", [3, 3, "down"]]);
    });
  }
});

describe("things to pick up", () => {
  it("are had once from a ball or the ground", () => {
    const trip = new Trip({
      maps: {
        Field: {
          picture: FIELD,
          spawn: [3, 3],
          objects: [{ at: [3, 4], sprite: "ball", kind: "itemBall", script: `db ${POTION}, 2`, event: 100 }],
          signs: [[3, 4, `dw 101; db ${BERRY}`, "item"]],
        },
      },
    });
    assert.deepEqual(trip.play("a"), [`Found ITEM ${POTION}`]);
    trip.play("a a a");
    assert.equal(String(trip.has.items), String([POTION, 2, BERRY, 1]));
  });

  it("grow again on a tree the next day", () => {
    const trip = Trip.meeting("fruittree 1", { placed: { [Rom.Fruit]: `db ${BERRY}` } });
    assert.deepEqual([trip.play("a"), trip.play("a")], [[], ["It is bare."]]);
    trip.now = 24 * 3600_000;
    trip.play("a a");
    assert.deepEqual(trip.has.items, [[BERRY, 2]]);
  });
});

describe("a trainer", () => {
  const start = (): Trip =>
    new Trip({
      placed: { [Rom.TrainerGroups]: `dw [db "JO@", 0, 4, ${RATTATA}, 6, ${PIDGEY}, 0xff]` },
      maps: {
        Field: {
          picture: FIELD,
          spawn: [1, 3],
          scenes: once(give(PIDGEY)),
          objects: [
            {
              at: [2, 0],
              kind: "trainer",
              sight: 3,
              script: 'dw 100; db 1, 1; dw "Fight!", "Oh.", 0, [endifjustbattled; jumptext "Later."]',
            },
          ],
        },
      },
    });

  it("walks up to a player in sight, and fights once", () => {
    const trip = start();
    assert.deepEqual(trip.play("right", ["result", "win"]), ["Fight!"]);
    assert.deepEqual([trip.objects[1], trip.place, trip.isSet(100)], [[2, 2, "down"], [2, 3, "up"], true]);
    assert.deepEqual(trip.play("a"), ["Later."]);
  });

  it("who wins sends the player home with half the money", () => {
    const trip = start();
    trip.play("right", ["result", "lose"]);
    assert.deepEqual([trip.place, trip.has.money, trip.isSet(100)], [[1, 3, "down"], 1500, false]);
  });
});

describe("the phone", () => {
  const start = (): Trip => {
    const contact = 'db 0, 0, 9, 9, 7; dba [writetext "Hello?"; end]; db 7; dba [writetext "It is I."; end]';
    return Trip.meeting("addcellnum 1; end", { placed: { [Rom.Contacts + 12]: contact } });
  };

  it("calls a contact", () => {
    assert.equal(start().play("a call:1")[0], "Hello?");
  });

  it("rings by itself, in time", () => {
    const trip = start();
    trip.play("a");
    trip.now = 30 * 60_000;
    assert.equal(trip.play("face_up", ["random", 0], ["random", 0])[0], "It is I.");
    assert.equal(trip.traveller.saved(Saved.Caller)[0], 1);
  });
});
