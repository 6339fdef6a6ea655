// Players who press keys at random, and now and then lose power or look for the main menu.
import assert from "node:assert/strict";
import { Player } from "../../harness/player.ts";
import { isMainMenu, reachMainMenu } from "../../harness/playthrough.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { HandheldStation } from "../../harness/radio-simulator/station.ts";
import { inEdition } from "../../host/ts/built.ts";
import { Feature, Handheld, Key } from "../../host/ts/handheld.ts";
import { begin, meet } from "../link/handhelds.ts";
import { compiled, packOf } from "../support/files.ts";
import { seeded } from "../support/random.ts";

const PRESSES_BETWEEN_RETURNS = 400;
const LONGEST_WAY_OUT = 2000;

const { Up, Down, Left, Right, Confirm, Back } = Key;
/** Confirm outweighs Back, or the walk would stay near the main menu. */
const KEYS = [Up, Down, Down, Down, Left, Right, Confirm, Confirm, Confirm, Confirm, Back, Back];

/** `releases` counts the times that it was told to let a creature go. */
class WanderersStation extends HandheldStation {
  releases = 0;

  async press(key) {
    if (key === Confirm && /Release .*good\?.*▶ ?Yes/s.test(await this.text())) this.releases++;
    return super.press(key);
  }
}

async function pressAtRandom(station, random) {
  const types = station.firmware.panel.features & Feature.Keyboard && random.chance(0.05);
  await station.press(types ? String.fromCharCode(0x20 + random.below(95)) : random.pick(KEYS));
  await station.wait(random.chance(0.02) ? 20_000 : random.below(300));
}

/** Back leads out of most screens, and the rest want an answer first. */
async function findMainMenu(station, random) {
  for (let presses = 0; !isMainMenu(await station.text()); presses++) {
    assert.ok(presses < LONGEST_WAY_OUT, "A dead end");
    await station.press(random.pick([Back, Back, Down, Confirm]));
    await station.wait(500);
  }
}

/** Chance alone would seldom get two players and a spectator this far. */
async function startDuel(stations) {
  const players = stations.map((station) => new Player(station));
  for (const player of players) await reachMainMenu(player);
  await meet(players[0], "BLAKE");
  await begin(players[0], players[1]);
  await players[2].choose("Who's near", "Watch a duel");
}

/** Gives each card a device, and shares the presses among them. `look` sees every screen that a device shows. */
export async function wander({ panel, seed, cards, presses, look, atMainMenu, generation = 1 }) {
  const random = seeded(`${panel.columns} ${seed}`);
  const air = new Air(seed);
  const module = inEdition(generation, "guarded/tallgrass");
  const load = (parts) => new Handheld(compiled(module), panel, { ...parts, pack: packOf(module) });
  const stations = cards.map((files) => new WanderersStation(air, load, files));
  let pressed = 0;
  if (look) for (const station of stations) station.onCalled = () => look(station, pressed);
  try {
    if (stations.length > 1) await startDuel(stations);
    while (pressed < presses) {
      await pressAtRandom(random.pick(stations), random);
      if (++pressed % PRESSES_BETWEEN_RETURNS !== 0) continue;
      for (const [index, station] of stations.entries()) {
        if (random.chance(0.2)) station.reboot();
        await findMainMenu(station, random);
        atMainMenu?.(station, index);
      }
    }
  } catch (cause) {
    const screens = stations.map(({ firmware }) => firmware.text()).join("\n====\n");
    throw new Error(`Seed ${seed} failed after ${pressed} keys, with:\n${screens}`, { cause });
  }
  return stations;
}
