import assert from "node:assert/strict";
import { it } from "node:test";
import { readSave } from "../../host/ts/save/index.ts";
import { assertSoundlyWritten } from "../save/gen2-fixtures.ts";
import { LAYOUTS } from "../support/gen2-saves.ts";
import { checksumOf, differences, INTERNATIONAL, JAPANESE } from "../support/saves.ts";
import { sampleOutings } from "./cards.ts";
import { PANELS } from "./support.ts";
import { wander } from "./wander.ts";

const SOAK_OUTINGS = 200;
const PRESSES_PER_OUTING = process.env.SOAK ? 5000 : 2000;

/** The offsets that hold nothing that the game may change: the story, the rival, the Hall of Fame and any footer. */
function isOffLimits(at, layout) {
  const inBag = at >= layout.owned && at < layout.money + 3;
  const inRosters = at >= layout.party && at <= layout.checksum;
  const inBoxes = at >= 0x4000 && at < 0x8000;
  return !(inBag || inRosters || inBoxes || at === layout.friendship || at === layout.boxChoice);
}

function checkFirstGeneration(before, after, { boxes }) {
  const layout = boxes.length === JAPANESE.boxCount ? JAPANESE : INTERNATIONAL;
  assert.equal(after.length, before.length);
  assert.equal(after[layout.checksum], checksumOf(after, layout.name, layout.checksum));
  assert.deepEqual(
    differences(before, after).filter((at) => isOffLimits(at, layout)),
    [],
  );
}

function checkSecondGeneration(before, after, save) {
  assertSoundlyWritten(Uint8Array.from(before), after, LAYOUTS[save.layout], [...save.boxes.keys()]);
  const untouchable = ({ party }) => [party.filter(({ egg }) => egg), party.flatMap(({ mail }) => mail ?? [])];
  assert.deepEqual(untouchable(save), untouchable(readSave(before).save));
}

function checkSave(before, after, releases) {
  const { verdict, message, save } = readSave(after);
  assert.equal(verdict, "accept", message);
  assert.ok(save.boxes.every(Boolean), "A box cannot be read");
  if (!before) return;
  (save.generation === 2 ? checkSecondGeneration : checkFirstGeneration)(before, after, save);
  const earlier = readSave(before).save;
  const points = ({ party, boxes }) => [...party, ...boxes.flat()].map(({ exp }) => exp).sort((a, b) => b - a);
  const total = (amounts) => amounts.reduce((sum, exp) => sum + exp, 0);
  assert.ok(total(points(save)) >= total(points(earlier).slice(releases)), "EXP, or a whole creature, was lost");
}

const mayBeSave = (path) => !/\.txt$|settings\./.test(path);

function checkCard(files, { card, releases }) {
  for (const [path, before] of Object.entries(files)) {
    if (!mayBeSave(path)) continue;
    if (readSave(before).verdict === "accept") checkSave(before, card.files.get(path), releases);
    else assert.deepEqual(card.files.get(path), Uint8Array.from(before));
  }
}

for (const [generation, name, panel] of [1, 2].flatMap((generation) => PANELS.map((each) => [generation, ...each]))) {
  it(`Generation ${generation} takes random keys in ${name} with no trap, dead end or damaged save`, async (t) => {
    const outings = sampleOutings(generation);
    let changedSaves = 0;
    for (let seed = 0; seed < (process.env.SOAK ? SOAK_OUTINGS : outings.length); seed++) {
      const cards = outings[seed % outings.length];
      const atMainMenu = (station, index) => checkCard(cards[index], station);
      const stations = await wander({ panel, seed, cards, presses: PRESSES_PER_OUTING, atMainMenu, generation });
      const hasChanged = ([path, before]) =>
        mayBeSave(path) && differences(before, stations[0].card.files.get(path)).length > 0;
      changedSaves += Object.entries(cards[0]).filter(hasChanged).length;
    }
    t.diagnostic(`${changedSaves} saves were written`);
    assert.ok(changedSaves > 0, "The keys never got as far as a commit");
  });
}
