import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { isMainMenu } from "../../harness/playthrough.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { Handheld, Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/save/index.ts";
import { compiled, pack } from "../support/files.ts";
import { midGame } from "./cards.ts";
import { PANELS, setUpBattle, startGame } from "./support.ts";

const { Up, Right, Confirm, Back } = Key;
const newCard = () => new MemoryCard({ "red.sav": midGame() });

for (const [name, panel] of PANELS) {
  describe(`the menus in ${name}`, () => {
    it("sleep when nothing happens", async () => {
      const { board } = await startGame(panel, newCard());
      assert.equal(board.delay, Number.POSITIVE_INFINITY);
    });

    it("show the battery's charge", async () => {
      const parts = { pack, card: newCard(), battery: () => 3800, clock: () => 0 };
      const handheld = new Handheld(compiled("tallgrass"), panel, parts);
      handheld.boot();
      while (!isMainMenu(handheld.text()))
        for (let delay = handheld.key(Confirm); delay === 0; ) delay = handheld.tick();
      assert.match(handheld.text(), /^.Tallgrass.*\[▊▊ \]/);
    });

    it("go back and forth between the title and the starters any number of times", async () => {
      const { player, board } = await startGame(panel, new MemoryCard());
      for (let rounds = 0; rounds < 30; rounds++) {
        await player.press(Back, Confirm);
        await board.settle();
        await player.choose("Squirtle", "No");
        assert.match(await player.highlighted(), /^Squirtle/);
      }
    });

    it("sum up a member", async () => {
      const { player } = await startGame(panel, newCard());
      await player.choose("Party", "CHARMELEON", "Summary");
      // Level 36 takes 40,007 on the medium-slow curve.
      assert.match(await player.prose(), /Charmeleon #5 Fire .*EXP 40000 To L36 7 .*ALEX ID 12345/);
      await player.press(Up, Right);
      assert.match(await player.prose(), /CLEFAIRY L31.*HP\W+108 8 65535 Attack\W+40 9 900/);
      await player.press(Right);
      assert.match(await player.prose(), /Metronome N\w+ 10\/10/);
    });

    it("make a member go first, in the save too", async () => {
      const card = newCard();
      const { player, board } = await startGame(panel, card);
      await player.choose("Party", "BUTTERFREE", "Go first");
      await board.settle();
      assert.match(await player.highlighted(), /^BUTTERFREE +PSN/);
      assert.equal(readSave(card.files.get("red.sav")).save.party[0].level, 22);
    });

    it("keep a setting over a restart, even when its file is torn", async () => {
      const card = newCard();
      await (await startGame(panel, card)).player.choose("Settings", "Text speed");
      card.files.get("tallgrass/settings.bin").fill(0xff, 6);
      const { player } = await startGame(panel, card);
      await player.choose("Settings");
      assert.ok(await player.sees("Text speed Fast"));
    });

    it("pace a battle by the text speed", async () => {
      const card = newCard();
      const introduction = async () =>
        (await setUpBattle(panel, [["mew", 5, "pound"]], [["mew", 5, "pound"]], { card })).board.now;
      const normal = await introduction();
      await (await startGame(panel, card)).player.choose("Settings", "Text speed");
      assert.ok((await introduction()) < normal / 2);
    });

    it("let a clever auto-battle win by poison where the hardest hit loses", async () => {
      const card = newCard();
      const own = [["rattata", 20, "hyperfang", "toxic", "recover"]];
      const outcome = async () => {
        const { player, board, engine } = await setUpBattle(panel, own, [["onix", 30, "tackle"]], { card });
        await player.choose("Auto");
        await board.settle();
        return engine.state().winner;
      };
      assert.equal(await outcome(), 1);
      await (await startGame(panel, card)).player.choose("Settings", "Auto-battle");
      assert.equal(await outcome(), 0);
    });

    it("say when a setting could not be stored", async () => {
      const card = newCard();
      const { player } = await startGame(panel, card);
      card.write = () => FileError.Full;
      await player.choose("Settings", "Opponents");
      assert.ok(await player.sees("The card did not take this setting"));
    });

    it("test the card, the radio and the keys, and leave no file", async () => {
      const card = newCard();
      const { player, board } = await startGame(panel, card);
      const files = [...card.files.keys()];
      await player.choose("Settings", "Self-test");
      await board.receive(Uint8Array.of(1, 2, 3), -7);
      assert.ok(await player.sees("Card OK Radio 1 heard Last signal -7 dB"));
      assert.deepEqual([...card.files.keys()], files);
      card.read = (_path, _offset, into) => into.fill(0).length;
      await player.choose("Card");
      assert.ok(await player.sees("Card failed"));
      await player.choose("Keys");
      await player.press(Back, Confirm);
      assert.ok(await player.sees("Right Confirm ✓ Back ✓"));
      await player.press(Back, Back);
      assert.equal(await player.highlighted(), "Keys");
      assert.deepEqual(board.sent, []);
    });
  });
}
