import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Key } from "../../host/ts/handheld.ts";
import { PANELS, setUpBattle } from "./support.ts";

const PIKACHU = ["pikachu", 30, "thunderbolt", "growl"];
const SNORLAX = ["snorlax", 30, "tackle"];
const CHANSEY = ["chansey", 50, "splash"];

for (const [name, panel] of PANELS) {
  describe(`the battle screen in ${name}`, () => {
    it("narrates a turn, and lets the bar glide to the HP that is left", async () => {
      const { player, board, engine } = await setUpBattle(panel, [PIKACHU], [SNORLAX]);
      await player.choose("Fight");
      assert.match(await player.prose(), /Thunderbolt Ele\w* (95 100% )?15\/15/);
      await player.choose("Thunderbolt");
      assert.ok(await player.sees("Pikachu uses Thunderbolt!"));
      const shown = new Set();
      while (!(await player.sees("Fight"))) {
        shown.add(Number((await player.text()).match(/(\d+)\/\d+/)[1]));
        await board.wait(20);
      }
      const { hp, stats } = engine.state().sides[0].party[0];
      assert.ok(shown.size > 2);
      assert.deepEqual([[...shown][0], [...shown].at(-1)], [stats[0], hp]);
      assert.equal(board.delay, Number.POSITIVE_INFINITY);
    });

    it("skips a line with each key", async () => {
      const { player } = await setUpBattle(panel, [PIKACHU], [SNORLAX]);
      await player.choose("Fight", "Growl");
      await player.press(Key.Confirm);
      assert.ok(await player.sees("Attack goes down"));
    });

    it("shows the same whatever the other side keeps secret", async () => {
      const film = async (foes) => {
        const { player, board } = await setUpBattle(panel, [PIKACHU], foes);
        const screens = [];
        board.handheld.onShow = (screen) => screens.push(screen);
        await player.choose("Party");
        await player.press(Key.Back);
        await player.choose("Fight", "Growl");
        await board.settle();
        return screens;
      };
      const plain = await film([SNORLAX, CHANSEY]);
      assert.ok(plain.length > 5);
      assert.deepEqual(
        await film([
          [...SNORLAX, "rest", "amnesia"],
          ["mewtwo", 70, "psychic"],
        ]),
        plain,
      );
    });

    it("asks for a replacement, and refuses one that has fainted", async () => {
      const { player, board } = await setUpBattle(panel, [["magikarp", 2, "splash"], PIKACHU], [SNORLAX]);
      await player.choose("Fight", "Splash");
      await player.waitFor("Who goes next?");
      await player.choose("Magikarp");
      assert.ok(await player.sees("Magikarp has fainted."));
      await player.choose("OK", "Pikachu");
      await board.settle();
      assert.match(await player.prose(), /Pikachu L30 .*○● /);
    });

    it("battles by itself until Back takes over", async () => {
      const { player, board, engine } = await setUpBattle(panel, [["pikachu", 30, "growl"]], [CHANSEY]);
      await player.choose("Auto");
      await board.wait(30_000);
      await player.press(Key.Back);
      await board.settle();
      assert.ok(engine.state().turn > 3);
      assert.match(await player.highlighted(), /^Fight/);
    });

    it("gives up only when told twice", async () => {
      const { player, board, engine } = await setUpBattle(panel, [PIKACHU], [SNORLAX]);
      await player.choose("Forfeit");
      await player.press(Key.Confirm);
      assert.equal(engine.state().endReason, "none");
      await player.choose("Forfeit", "Yes");
      await board.settle();
      assert.equal(engine.state().endReason, "forfeit");
    });

    it("shows a ball's chance", async () => {
      const { player } = await setUpBattle(panel, [PIKACHU], [SNORLAX], { kind: "wild" });
      await player.choose("Bag");
      await player.waitFor("Catch 3.4%", 2000);
    });

    it("marks an unverified duel, and counts down only while a timer runs", async () => {
      const { player, board, call } = await setUpBattle(panel, [PIKACHU], [SNORLAX], { unverified: true });
      assert.ok(await player.sees("Unverified"));
      call("setCountdown", 30_000);
      await board.wait(21_500);
      assert.ok(await player.sees(/\b9s/));
      await player.choose("Fight");
      call("withdrawQuestion");
      await board.settle();
      assert.ok(!(await player.sees("Thunderbolt")));
      assert.equal(board.delay, Number.POSITIVE_INFINITY);
    });

    it("shows a long line a screenful at a time, and waits under a message", async () => {
      const { player, board, call } = await setUpBattle(panel, [PIKACHU], [SNORLAX]);
      call("showLongLine");
      call("tellNumber", 1);
      await board.wait(60_000);
      await player.choose("OK");
      assert.ok(await player.sees("Simple trainers pick"));
      await player.waitFor("moves.");
      await player.waitFor("Fight");
    });

    it("follows a state that it is only told of", async () => {
      const { player, board, call } = await setUpBattle(panel, [PIKACHU], [SNORLAX]);
      call("tellOwnHp", 7);
      await board.settle();
      assert.match(await player.prose(), / 7\/\d+ .*Fight/);
    });

    it("shows a spectator no menu and no numbers, and lets them leave", async () => {
      const { player, board } = await setUpBattle(panel, [PIKACHU], [CHANSEY], { viewer: 2 });
      await board.wait(5000);
      assert.doesNotMatch(await player.text(), /▶|\d\/\d/);
      await player.press(Key.Back);
      assert.equal(await player.prose().then((text) => text.split(" ")[0]), "Tallgrass");
    });
  });
}
