// The real game, where CRYSTAL_ROM names it, and a player who finds the way by the recorded story in ../shared/world.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { reachJourneyMenu, Wayfarer } from "../../harness/wayfarer.ts";
import { Key } from "../../host/ts/handheld.ts";
import { needsShared, sharedPath } from "../support/files.ts";

export const crystal = process.env.CRYSTAL_ROM && readFileSync(process.env.CRYSTAL_ROM);
export const needsCrystal = { skip: (!crystal && "CRYSTAL_ROM names no ROM") || needsShared.skip };

const WAYS = { up: ["w", 0, -1], down: ["s", 0, 1], left: ["a", -1, 0], right: ["d", 1, 0] };
/** Maps and tiles, as group, number, x and y. */
const [VIOLET_CITY, BEFORE_THE_NURSE] = ["10,5", "10,10,3,3"];
const STEPS_KNOWN = 1020;
const MOST_MOVES = 20_000;

const tileOf = ({ end }) => end.slice(0, 4).join();
const isFight = ({ log = [] }) => log.some(([kind]) => kind === "trainer");

/** For each tile, where each key is known to lead. */
function chart(steps) {
  const ways = new Map(steps.map((step) => [tileOf(step), new Map()]));
  for (const [tile, known] of ways) {
    const [group, number, x, y] = tile.split(",").map(Number);
    for (const [key, across, down] of Object.values(WAYS))
      if (ways.has([group, number, x + across, y + down].join()))
        known.set(key, [group, number, x + across, y + down].join());
  }
  for (const [index, step] of steps.entries()) {
    const isPlain = (step.log ?? []).every(([kind]) => kind !== "text");
    if (
      step.input in WAYS &&
      (isPlain ||
        tileOf(step).split(",", 2).join() !==
          tileOf(steps[index - 1])
            .split(",", 2)
            .join())
    )
      ways.get(tileOf(steps[index - 1])).set(WAYS[step.input][0], tileOf(step));
  }
  return ways;
}

function firstKey(ways, from, to) {
  const keys = new Map([[from, undefined]]);
  for (const [tile, first] of keys)
    for (const [key, next] of ways.get(tile) ?? []) if (!keys.has(next)) keys.set(next, first ?? key);
  return keys.get(to);
}

/**
 * From the title to Falkner's badge. `whereAmI` gives the tile, and `hasBadge` looks at the card. Every fight is real, so
 * whoever whites out walks back and tries again.
 */
export async function winZephyrBadge(player, whereAmI, hasBadge) {
  const lines = gunzipSync(readFileSync(sharedPath("world/story.jsonl.gz"))).toString();
  const steps = lines.split("\n", STEPS_KNOWN).map((line) => JSON.parse(line));
  const [ways, wayfarer] = [chart(steps), new Wayfarer(player)];
  let moves = 0;

  async function act(key, expected) {
    if (++moves > MOST_MOVES) throw new Error(`Lost at ${await whereAmI()}:\n${await player.text()}`);
    await wayfarer.step(key);
    if (!(await wayfarer.isWalking()) || (await whereAmI()) !== expected) await wayfarer.comeToRest();
  }
  async function goTo(tile) {
    for (let here = await whereAmI(); here !== tile; here = await whereAmI()) {
      const key = firstKey(ways, here, tile) ?? "wasd"[moves % 4];
      await act(key, ways.get(here)?.get(key));
    }
  }
  async function speakFrom(step) {
    await goTo(tileOf(step));
    await act(WAYS[step.end[4]][0]);
    await act(Key.Confirm);
  }

  await reachJourneyMenu(player);
  await wayfarer.beginAnew("ANN");
  for (let at = 1; !(await hasBadge()); at++) {
    const [before, step] = [steps[at - 1], steps[at]];
    if (step.toward && tileOf(before).startsWith(VIOLET_CITY))
      await speakFrom({ end: [...BEFORE_THE_NURSE.split(","), "up"] });
    if (step.input === "a") {
      do await speakFrom(before);
      while (isFight(step) && (await whereAmI()) !== tileOf(step));
    } else if (step.input in WAYS) {
      await goTo(tileOf(before));
      await act(WAYS[step.input][0], step.log ? undefined : tileOf(step));
    }
  }
  return { wayfarer, moves };
}
