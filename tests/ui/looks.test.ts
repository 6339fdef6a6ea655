// What a solo battle and a summary show of moves, EXP and growth, in both generations and on both panels.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { itemId } from "../../data/gen1/tables/items.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { COLOUR_PANEL, cellAt, Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { playOn } from "../league/screens.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS, setUpBattle } from "./support.ts";

const GENERATIONS = [
  { generation: 1, build: buildSave, module: "guarded/tallgrass", area: "Route 1", psybeamAt: 32 },
  { generation: 2, build: buildGen2Save, module: "gen2/guarded/tallgrass", area: "Route 29", psybeamAt: 34 },
];
/** Any knock-out brings level 7, and evolution. */
const CATERPIE = { species: "caterpie", level: 6, exp: 335, moves: ["thunderbolt", "psychic"] };
const MEW = { species: "mew", level: 60, moves: ["dragonrage", "fissure", "swordsdance", "highjumpkick"] };

/** How full the EXP bar is, from 0 to 1. */
function expShare(text) {
  const cells = [...text.match(/EXP ?([█-▏░]+)/)[1]];
  return cells.reduce((sum, cell) => sum + "░▏▎▍▌▋▊▉█".indexOf(cell), 0) / (8 * cells.length);
}

for (const { generation, build, module, area, psybeamAt } of GENERATIONS) {
  for (const [name, panel] of PANELS) {
    const isRoomy = panel === COLOUR_PANEL;
    const play = (...party) => playOn(panel, new MemoryCard({ "game.sav": build({ party }) }), { module });

    /** Every screen from the first blow until the game waits for a key, with the time at which it was shown. */
    async function filmBattle(member) {
      const game = await play(member);
      await game.choose("Explore", area, "Look around");
      await game.player.choose("Auto");
      const film = [];
      for (let time = 0; game.board.delay !== Number.POSITIVE_INFINITY; time += 40) {
        film.push({ time, text: await game.player.text(), prose: await game.player.prose() });
        await game.board.wait(40);
      }
      return { ...game, film };
    }

    describe(`Generation ${generation} in ${name}`, () => {
      it("fills the EXP bar, shows each stat's gain without asking for a key, and names an evolution well", async () => {
        const { film, stored, player, choose, sees } = await filmBattle(CATERPIE);
        const battle = film.filter(({ text }) => /EXP ?[█-▏░]/.test(text));
        const levels = battle.map(({ text }) => Number(text.match(/CATERPIE\S* +L(\d+)/)[1]));
        const shares = battle.map(({ text }) => expShare(text));
        const growths = shares.map((share, at) => levels[at] + share);
        assert.ok(Math.abs(growths[0] - (6 + (335 - 216) / (343 - 216))) < 0.04);
        assert.ok(Math.abs(growths.at(-1) - (7 + (stored().party[0].exp - 343) / (512 - 343))) < 0.04);
        assert.deepEqual(
          growths,
          growths.toSorted((a, b) => a - b),
        );
        assert.ok(new Set(growths).size > 3);
        assert.match(battle[growths.findIndex((growth) => growth > growths[0])].prose, /earns \d+ EXP/);

        const news = film.filter(({ prose }) => prose.includes("reaches level 7!"));
        assert.ok(news.at(-1).time - news[0].time > 1800 && news.at(-1).time - news[0].time < 2500);
        const gains = [...news[0].prose.matchAll(/(\d+) \+(\d+)/g)].map((match) => match.slice(1).map(Number));
        const statsAt = async (level) =>
          Object.values((await play({ ...CATERPIE, level })).stored().party[0].stats).slice(0, 4 + generation);
        const [before, after] = [await statsAt(6), await statsAt(7)];
        assert.deepEqual(
          gains,
          after.map((value, stat) => [value, value - before[stat]]),
        );

        const healthIn = ({ text }) =>
          text
            .match(/(\d+)\/(\d+)/)
            .slice(1)
            .map(Number);
        const told = battle.findIndex(({ time }) => time === news[0].time);
        const [[hp, maxHp], grown] = battle.slice(told - 1, told + 1).map(healthIn);
        assert.deepEqual([maxHp, grown], [before[0], [hp + after[0] - before[0], after[0]]]);

        await choose("OK");
        await sees(/METAPOD.* grew from Caterpie/);
        assert.doesNotMatch(await player.prose(), /becomes/);
      });

      it("shows the gains of a Rare Candy", async () => {
        const bag = [[generation === 1 ? itemId("Rare Candy") : "Rare Candy", 1]];
        const card = new MemoryCard({ "game.sav": build({ party: [CATERPIE], bag }) });
        const { choose, sees } = await playOn(panel, card, { module });
        await choose("Bag", "Rare Candy", "CATERPIE");
        await sees(/reaches level 7! HP 24 \+2 At\w+ \d+ \+\d Def.* Sp.* \d+ \+\d ▶ ?OK/);
      });

      it("says what a member with a nickname has become", async () => {
        const { choose, sees } = await filmBattle({ ...CATERPIE, nickname: "WIGGLE" });
        await choose("OK");
        await sees(/WIGGLE.* becomes Metapod/);
      });

      it("shows power and accuracy in battle, but no number that is not one", async () => {
        const { player, choose, board } = await play(MEW);
        await choose("Explore", area, "Look around", "Fight");
        const shown = [];
        for (const _ of MEW.moves) {
          shown.push(isRoomy ? await player.highlighted() : (await player.text()).split("\n")[3].slice(0, 19));
          await player.press(Key.Down);
        }
        assert.deepEqual(
          shown.map((row) => row.replace(/ +/g, " ").trim()),
          isRoomy
            ? [
                "Dragon Rage Dragon fix 100% 10/10",
                "Fissure Ground KO 30% 5/5",
                "Swords Dance Normal - - 30/30",
                "High Jump Kick Fgt 85 90% 20/20",
              ]
            : ["Fixed, acc 100%", "1-hit KO, acc 30%", "Status", "Power 85, acc 90%"],
        );
        assert.match(await player.highlighted(), /Dragon Rage/);
        const row = (await player.text()).split("\n").findIndex((line) => line.includes("▶"));
        for (let at = row * panel.columns; at < (row + 1) * panel.columns; at++) {
          const grounds = [-1, 0, 1].map(
            (step) => cellAt(board.handheld.screen, at + step * panel.columns).colours >> 4,
          );
          assert.ok(grounds[1] !== grounds[0] && grounds[1] !== grounds[2], "The highlight merges with its neighbour");
        }
      });

      it("has an EXP bar and every move's figures in the summary", async () => {
        const moves = ["psywave", "swift", "counter", "growl"];
        const { player, choose, sees } = await play({ ...CATERPIE, exp: 280, moves });
        await choose("Party", "CATERPIE");
        if (await player.sees("Summary")) await choose("Summary");
        await sees(isRoomy ? /To L7 63 █{10}/ : /To L7 63 ██▌░░/);
        await player.press(Key.Right, Key.Right);
        // Only Generation 1 tests Counter's accuracy.
        await sees(
          isRoomy
            ? /Damage varies, accuracy 80%.*Power 60, sure hit.*Damage varies.*Status move, accuracy 100%/
            : `Move 1 2 3 4 Pow var 60 var - Acc 80% - ${generation === 1 ? "100%" : "-"} 100%`,
        );
      });

      it("shows the new move's figures and the old ones' when one is to be forgotten", async () => {
        const moves = ["thundershock", "growl", "seismictoss", "psychic"];
        const { choose, sees } = await filmBattle({
          species: "butterfree",
          level: psybeamAt - 1,
          exp: psybeamAt ** 3 - 1,
          moves,
        });
        if (isRoomy) await sees(/Psybeam Psychic 65 100% .*Thunder Shock Electric 40 100% .*Toss Fighting fix 100%/);
        else await sees(/Psybeam Psy 65 .*Thunder Shock Ele 40 Growl Nrm - Seismic Toss Fgt fix/);
        await choose("Growl");
        if (!isRoomy) await sees("Old: Status, acc 100% New: Power 65, acc 100%");
      });
    });
  }
}

it("a duel has no EXP bar", async () => {
  for (const [, panel] of PANELS) {
    const { player } = await setUpBattle(panel, [["pikachu", 30, "growl"]], [["snorlax", 30, "tackle"]]);
    assert.doesNotMatch(await player.text(), /EXP/);
  }
});

it("on the small panel, the keypad's cursor never touches another lit cell", async () => {
  const card = new MemoryCard({ "game.sav": buildSave({ party: [MEW] }) });
  const { board, player, choose } = await playOn(MONOCHROME_PANEL, card);
  await choose("Party", "MEW", "Nickname");
  await player.press(Key.Down);
  const { columns, rows } = MONOCHROME_PANEL;
  const cells = Array.from({ length: columns * rows }, (_, at) => cellAt(board.handheld.screen, at));
  const lit = cells.filter(({ colours }) => colours >> 4).map(({ glyph }) => String.fromCharCode(glyph));
  assert.deepEqual(lit, ["A"]);
});
