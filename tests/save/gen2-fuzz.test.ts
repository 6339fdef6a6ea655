import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { openSave, readSave, SaveError } from "../../host/ts/save/index.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { buildGen2Save, LAYOUTS, resealGen2, storedBoxOf } from "../support/gen2-saves.ts";
import { PATH, PIDGEY } from "./fixtures.ts";
import { assertSoundlyWritten, RELEASES } from "./gen2-fixtures.ts";

const ITEMS = [5, 18, 0x92, 0x9e, 0xbf, 7];
const some = (length) => Array.from({ length }, (_, index) => ({ species: 195 + index }));
const STOCK = {
  party: [...some(2), { species: 175, egg: true }, { species: 1, mail: 0x80 }, { species: 2, item: 0x92 }],
  ...{ boxes: { 0: some(5), 5: some(19) }, bag: [[18, 98]], balls: [[5, 3]] },
};
const SEEDS = Object.entries(RELEASES).map(([name, release]) => [
  LAYOUTS[name],
  buildGen2Save({ ...STOCK, ...release }),
]);

/** Damage where the reader looks, mostly under a good checksum. */
function damagedSave(random) {
  const [layout, clean] = random.pick(SEEDS);
  const bytes = clean.slice();
  const { party, money, owned, boxChoice, events, checksum, backupMarker } = layout;
  const places = [
    ...[
      [0x2008, 14],
      [party, 8],
      [party, 428],
      [money, 0x111],
      [money + 0x44, 4],
      [money + 0x89, 4],
    ],
    ...[
      [owned + 0x40, 0x90],
      [boxChoice, 1],
      [events + 3, 6],
      [checksum, 3],
      [backupMarker, 1],
    ],
    ...[0, 5].map((box) => [storedBoxOf(layout, box), 99]),
  ];
  for (let changes = 1 + random.below(6); changes > 0; changes--) {
    const [start, length] = random.pick(places);
    bytes[start + random.below(length)] = random.pick([0, 0xff, 0xfd, 0x50, random.below(32), random.below(256)]);
  }
  if (random.chance(0.75)) return resealGen2(bytes, layout, random.chance(0.5));
  return random.chance(0.5) ? bytes : mutated(random, bytes);
}

function editAtRandom(draft, random) {
  const [slot, box, boxSlot, item] = [random.below(6), random.pick([0, 5, 7]), random.below(6), random.pick(ITEMS)];
  try {
    random.pick([
      () => draft.addCatch({ ...PIDGEY, dex: random.pick([16, 201, 251]), dvs: random.below(0x10000) }),
      () => draft.deposit(slot, box),
      () => draft.withdraw(box, boxSlot),
      () => draft.swapWithBox(slot, box, boxSlot),
      () => draft.swapMembers(slot, boxSlot),
      () => draft.evolve(slot, 1 + random.below(251)),
      () => draft.addItem(item, 1 + random.below(300)),
      () => draft.removeItem(item, 1 + random.below(99)),
      () => draft.giveItem(slot, item),
      () => draft.takeItem(slot),
      () => draft.setMoney(random.below(2_000_000)),
      () => draft.discard(),
      () => draft.commit(),
    ])();
  } catch (error) {
    if (!(error instanceof SaveError && error.reason === "refused") && !/slot/.test(error.message)) throw error;
  }
}

const eggsOf = ({ party }) =>
  party.filter(({ egg }) => egg).map(({ nickname, hp, happiness }) => [nickname.hex, hp, happiness]);

test("a damaged save of Generation 2 is refused, or survives any edits and reads back as the draft said", () => {
  const verdicts = new Set();
  for (const random of fuzzRounds(80)) {
    const before = damagedSave(random);
    const { verdict, reason, message, save } = readSave(before);
    verdicts.add(verdict);
    assert.equal(message === "", verdict === "accept");
    assert.notEqual(reason, "other_generation");
    if (verdict === "refuse" || save.generation !== 2) continue;

    const card = new MemoryCard({ [PATH]: before });
    const draft = openSave(card, PATH);
    for (let edits = 0; edits < 8; edits++) editAtRandom(draft, random);
    draft.setMoney(save.money === 7 ? 8 : 7);
    draft.commit();
    const after = openSave(card, PATH).contents();
    assert.deepEqual(after, draft.contents());
    assert.deepEqual(eggsOf(after), eggsOf(save));
    assertSoundlyWritten(before, card.files.get(PATH), LAYOUTS[save.layout], [0, 5, 7, save.currentBox]);
  }
  assert.equal(verdicts.size, 2);
});
