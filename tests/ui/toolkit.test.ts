import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { wording } from "../../data/wording/menus.ts";
import { Key } from "../../host/ts/handheld.ts";
import { PANELS, startSample } from "./support.ts";

const { Up, Down, Left, Right, Confirm, Back } = Key;

for (const [name, panel] of PANELS) {
  describe(`the toolkit in ${name}`, () => {
    it("scrolls every line of a long text past before it moves the cursor", async () => {
      const { player } = startSample(panel);
      const words = new Set();
      while (!(await player.highlighted()).startsWith("Bulbasaur")) {
        for (const word of (await player.prose()).split(/[ ▲▼]/)) words.add(word);
        await player.press(Down);
      }
      assert.deepEqual(
        wording.AboutText.split(" ").filter((word) => !words.has(word)),
        [],
      );
    });

    it("never acts on an entry that has scrolled out of view", async () => {
      const { player } = startSample(panel);
      await player.press(Down, Confirm);
      assert.equal(await player.highlighted(), "OK");
      assert.ok(!(await player.sees("Done")));
    });

    it("wraps round a long list, pages through it and keeps its place", async () => {
      const { player } = startSample(panel);
      await player.press(Up);
      assert.match(await player.highlighted(), /^Mew +#151/);
      await player.press(Left, Left, Right);
      const entry = await player.highlighted();
      assert.match(entry, panel.rows === 8 ? /^Articuno/ : /^Omastar/);
      await player.press(Confirm);
      assert.ok(await player.sees(`${entry.split(" ")[0]} ▶`));
      await player.press(Back);
      assert.equal(await player.highlighted(), entry);
    });

    it("takes text from four directions alone", async () => {
      const { player } = startSample(panel);
      await player.press(Confirm, Down, Confirm, Right, Confirm, Confirm, Back, Down, Confirm, Up, Up, Confirm);
      assert.ok(await player.sees(/\bABU ▶ ?OK/));
    });

    it("takes typed text up to its limit, and gives up when Back finds nothing to delete", async () => {
      const { player } = startSample(panel);
      await player.press(Confirm, ..."a b-cdef", Confirm);
      assert.ok(await player.sees(/\ba b-c ▶ ?OK/));
      await player.press(Back, Confirm, "x", Back, Back);
      assert.ok(await player.sees(/^Tallgrass ▶ ?OK/));
    });

    it("holds a screen once, however often it is opened", async () => {
      const { player, call } = startSample(panel);
      call("openRound");
      await player.press(...Array(30).fill(Confirm));
      assert.ok(await player.sees(/^About/));
      await player.press(Back);
      assert.ok(await player.sees(/^Tallgrass/));
    });

    it("keeps the words of a message that another has covered", async () => {
      const { player, call } = startSample(panel);
      for (const number of [1001, 1002, 1003]) call("tellNumber", number);
      for (const number of [1003, 1002, 1001]) {
        assert.ok(await player.sees(`#${number} ▶`));
        await player.press(Confirm);
      }
    });
  });
}
