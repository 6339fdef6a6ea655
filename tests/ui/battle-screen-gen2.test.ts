import assert from "node:assert/strict";
import { it } from "node:test";
import { partyBytes } from "../../data/duel-party.ts";
import { itemId } from "../../data/gen2/tables/items.ts";
import { Duellist, ON_AIR } from "../../harness/duels/duellist.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { Device } from "../gym/support.ts";
import { PANELS } from "./support.ts";

const [FORRETRESS, SPIKES, ARIADOS, SPIDER_WEB] = [205, 191, 168, 169];
const MENU = /▶ ?Fight/;

/** The player has the first rental team, against a shiny one that only ever uses one move. */
async function duelAgainst(panel, species, move) {
  const air = new Air(1);
  const player = await Device.start(air, { generation: 2, panel });
  const foe = new Duellist(air, ON_AIR, 2);
  const party = partyBytes([{ species, level: 100, moves: [move], item: itemId("Leftovers") }], 2);
  party.writeUInt16BE(0xfaaa, 3);
  foe.party = party;
  foe.challenge(player.node, { turnSeconds: 0 });
  await player.waitFor("challenges");
  await player.choose("Accept");
  await player.waitFor(MENU);
  const play = async (...labels) => {
    await player.choose(...labels);
    await player.waitFor(/▶ ?Fight|Pass the baton/);
  };
  const info = async () => {
    await player.choose("Info");
    const prose = await player.prose();
    await player.press(Key.Back);
    return prose;
  };
  return { player, play, info };
}

for (const [name, panel] of PANELS) {
  it(`Generation 2's battle shows in ${name} all that is public, and an item once it has acted`, async () => {
    const { player, play, info } = await duelAgainst(panel, FORRETRESS, SPIKES);
    assert.match(await player.prose(), /Forretress♂★ .*Kingdra♂ /);
    assert.doesNotMatch(await player.prose(), /Rain|Leftovers/);
    await play("Fight", "Rain Dance");
    assert.ok(await player.sees("Rain"));
    assert.match(await info(), /Weather Rain .* No item seen .* Holds Mystic Water Spikes/);
    await play("Fight", "Surf");
    assert.match(await info(), /Forretress.* Holds Leftovers .*Kingdra/);

    await play("Party", "Scizor");
    await play("Fight", "Swords Dance");
    await play("Fight", "Baton Pass");
    assert.ok(await player.sees("Pass the baton to"));
    await play("Granbull");
    assert.match(await info(), /Granbull.* Holds Pink Bow Atk\+2 Spikes/);
  });

  it(`one that is trapped is told so in ${name}`, async () => {
    const { player, play } = await duelAgainst(panel, ARIADOS, SPIDER_WEB);
    await play("Fight", "Rain Dance");
    await player.choose("Party", "Scizor");
    assert.ok(await player.sees("Kingdra is trapped"));
  });
}
