// The Pokédex and the caught mark, in both generations and on both panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEdition } from "../../host/ts/built.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { Key, MONOCHROME_PANEL } from "../../host/ts/handheld.ts";
import { sampleJson } from "../support/files.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { playOn } from "./screens.ts";

const GENERATIONS = [
  { generation: 1, build: buildSave, facts: "cartridge/species.json", items: "cartridge/items.json" },
  { generation: 2, build: buildGen2Save, facts: "crystal/tables/species.json", items: "crystal/tables/items.json" },
];

function play(generation, panel, save) {
  const card = new MemoryCard(save && { "game.sav": GENERATIONS[generation - 1].build(save) });
  return playOn(panel, card, { module: inEdition(generation, "guarded/tallgrass") });
}

const entryOf = (name) => new RegExp(`^[●○]? ?${name} `);
const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");

for (const { generation, facts, items } of GENERATIONS) {
  for (const [panelName, panel] of PANELS) {
    const check = (name, body) => test(`generation ${generation}, ${panelName}: ${name}`, body);

    check("the list marks what is owned, and can show only the rest", async () => {
      const { choose, sees } = await play(generation, panel, { party: [{ species: "ivysaur" }] });
      await choose("Pokédex");
      await sees(/<All> Bulbasaur 1 ● Ivysaur 2 Venusaur 3/);
      await choose("Show");
      await sees(/<Missing> Bulbasaur 1 Venusaur 3/);
      await choose(entryOf("Bulbasaur"));
      await sees("It comes from the cartridge or a trade.");
    });

    check("a place is one press away, and its creature is marked once it is owned", async () => {
      const bag = [[1, 30]];
      const { board, player, choose, sees } = await play(generation, panel, {
        bag,
        balls: bag,
        party: [{ species: "mew", level: 100 }],
      });
      await choose("Pokédex", entryOf("Rattata"));
      await sees(generation === 1 ? /▶ ?Route 1 L2-4/ : /▶ ?Route 29 L2-3/);
      await player.press(Key.Confirm);
      const marks = new Map();
      for (let isRepeat = false; !isRepeat; ) {
        await choose("Look around");
        const [, name, mark] = (await player.text()).match(/([A-Za-z]{4,})[♂♀]?★? ([● ]) +L\d\b/);
        isRepeat = marks.has(name);
        assert.equal(mark, isRepeat ? "●" : " ");
        marks.set(name, mark);
        await choose("Bag");
        await player.choose("Master Ball");
        for (let step = 0; !isRepeat && step < 8; step++) {
          assert.doesNotMatch(await player.text(), / ● +L\d/, "the mark does not give the throw away");
          await board.wait(200);
        }
        await board.settle();
        await choose("Continue");
      }
    });
  }

  test(`generation ${generation}: every page of a starter party names a way, and each evolution is the cartridge's`, async () => {
    const { player, choose } = await play(generation, MONOCHROME_PANEL);
    await choose(generation === 1 ? "Bulbasaur" : "Chikorita", "Yes", "OK");
    await choose("Pokédex");
    const species = sampleJson(facts);
    const itemName = (id) => sampleJson(items).find((item) => item.id === id).name;
    const ways = new Map(
      species.flatMap(({ name, evolutions }) => evolutions.map((way) => [way.into, { name, ...way }])),
    );
    for (const { dex, name } of species) {
      await player.press(Key.Down, Key.Confirm);
      const page = await player.prose();
      const way = ways.get(dex);
      assert.equal(page.includes("Evolve"), Boolean(way), name);
      assert.match(page, /▶|Only a trade/, name);
      if (way) {
        const told = page.slice(page.indexOf("Evolve"));
        assert.ok(letters(told).startsWith(`evolve${letters(way.name.replace(/_[fm]$/, ""))}`), page);
        if (way.level > 1) assert.match(told, new RegExp(`L${way.level}\\b`));
        if (way.item) assert.ok(letters(told).includes(letters(itemName(way.item))), page);
        if (/trade|happ/.test(way.by)) assert.match(told, new RegExp(way.by.slice(0, 4)));
      }
      await player.press(Key.Back);
    }
  });
}

test("a place says when its creature is about and which badges it needs, and setting out chooses that time", async () => {
  const { player, choose, sees } = await play(2, MONOCHROME_PANEL, {});
  await choose("Pokédex", entryOf("Hoothoot"));
  await sees(/Route 29 L2-3 Night/);
  await choose("Route 29");
  await sees("<Night>");
  await player.press(Key.Back);
  await choose(entryOf("Larvitar"));
  await sees(/L\d+(-\d+)?( \w+)* 16★/);
  await player.press(Key.Confirm);
  await sees("That place opens with more badges.");
});

test("a starter party is told what earns a gift, and is led to it", async () => {
  const { player, choose, sees } = await play(1, MONOCHROME_PANEL);
  await choose("Bulbasaur", "Yes", "OK");
  await choose("Pokédex", entryOf("Vaporeon"), "Evolve Eevee");
  await sees(/Eevee.*Gift Beat/);
  await choose("Gift");
  assert.match(await player.highlighted(), /Eevee L\d+/);
});
