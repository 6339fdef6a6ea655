import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { openSave, readSave, SaveError } from "../../host/ts/save/index.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { seeded } from "../support/random.ts";
import { buildSave, INTERNATIONAL, JAPANESE, reseal, storedBox } from "../support/saves.ts";
import { filesOf, powerCuts, RecordingCard } from "./cards.ts";
import { assertOnlyChanged, creatures, JOURNAL, PATH, PIDGEY, POTION, progressPath, span } from "./fixtures.ts";

const STOCK = { party: creatures(4), boxes: { 0: creatures(5), 5: creatures(19) }, bag: [[POTION, 98]] };
const SEEDS = [
  [INTERNATIONAL, buildSave(STOCK)],
  [JAPANESE, buildSave({ ...STOCK, language: "Japanese" })],
];

/** Damage where the reader looks, mostly under a good checksum. */
function damagedSave(random) {
  const [layout, clean] = random.pick(SEEDS);
  const bytes = clean.slice();
  const { name, party, currentBox, boxChoice, bag, starter } = layout;
  const places = [
    [name, 112],
    [party, 9],
    [party, 400],
    [currentBox, 200],
    [storedBox(layout, 5), 99],
    [boxChoice, 1],
    [bag, 4],
    [starter, 1],
  ];
  for (let changes = 1 + random.below(6); changes > 0; changes--) {
    const [start, length] = random.pick(places);
    bytes[start + random.below(length)] = random.pick([0, 0xff, 0x50, random.below(32), random.below(256)]);
  }
  return [layout, random.chance(0.9) ? reseal(bytes, layout) : mutated(random, bytes)];
}

function editAtRandom(draft, random) {
  const [slot, box, boxSlot] = [random.below(6), random.pick([0, 5, 7]), random.below(6)];
  try {
    random.pick([
      () => draft.addCatch(PIDGEY),
      () => draft.deposit(slot, box),
      () => draft.withdraw(box, boxSlot),
      () => draft.swapWithBox(slot, box, boxSlot),
      () => draft.evolve(slot, 1 + random.below(151)),
      () => draft.addItem(POTION, 1 + random.below(300)),
      () => draft.removeItem(POTION, 1 + random.below(99)),
      () => draft.setMoney(random.below(2_000_000)),
      () => draft.mendTrainerNames(box),
      () => draft.discard(),
      () => draft.commit(),
    ])();
  } catch (error) {
    if (!(error instanceof SaveError && error.reason === "refused") && !/slot/.test(error.message)) throw error;
  }
}

test("a damaged save is refused, or survives any edits and reads back as the draft said", () => {
  const verdicts = new Set();
  for (const random of fuzzRounds(150)) {
    const [layout, before] = damagedSave(random);
    const { verdict, message } = readSave(before);
    verdicts.add(verdict);
    assert.equal(message === "", verdict === "accept");
    if (verdict === "refuse") continue;

    const card = new MemoryCard({ [PATH]: before });
    const draft = openSave(card, PATH);
    for (let edits = 0; edits < 8; edits++) editAtRandom(draft, random);
    draft.commit();
    assert.deepEqual(openSave(card, PATH).contents(), draft.contents());
    const changeable = [...span(layout.owned, layout.money + 3 - layout.owned), layout.boxChoice];
    const rosters = [...span(layout.party, layout.checksum - 1 - layout.party), ...span(0x4000, 0x4000)];
    assertOnlyChanged(before, card.files.get(PATH), [...changeable, ...rosters], layout);
  }
  assert.equal(verdicts.size, 2);
});

function playedCard() {
  const card = new RecordingCard({ [PATH]: SEEDS[0][1] });
  const draft = openSave(card, PATH);
  draft.deposit(0, 5);
  draft.progress.fill(7);
  draft.commit();
  return card;
}

test("a damaged journal is carried out whole or dropped", () => {
  const played = playedCard();
  const journalled = [...powerCuts(played, seeded(1), 0)].findLast(
    (card) => Buffer.compare(card.files.get(PATH), played.start[PATH]) === 0,
  );
  const journal = journalled.files.get(JOURNAL);
  for (const random of fuzzRounds(400)) {
    const card = new MemoryCard({ ...filesOf(journalled), [JOURNAL]: mutated(random, journal) });
    const { progress } = openSave(card, PATH);
    assert.equal(Buffer.compare(card.files.get(PATH), progress[0] ? played.files.get(PATH) : played.start[PATH]), 0);
    assert.deepEqual([...card.files.keys()].sort(), [...played.files.keys()].sort());
  }
});

test("a damaged progress file is read whole, or starts afresh, or is kept for a newer release", () => {
  const played = playedCard();
  const path = progressPath(played);
  for (const random of fuzzRounds(300)) {
    const bytes = mutated(random, played.files.get(path));
    const open = () => openSave(new MemoryCard({ [PATH]: played.files.get(PATH), [path]: bytes }), PATH);
    if (bytes.toString("latin1", 0, 4) === "TGPR" && bytes[4] > 2) assert.throws(open, { reason: "newer_progress" });
    else assert.match([...new Set(open().progress)].join(), /^[07]$/);
  }
});
