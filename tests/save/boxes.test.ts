import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { editSave, openSave, readSave } from "../../host/ts/save/index.ts";
import { buildGen2Save, LAYOUTS, resealGen2, storedBoxOf } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave, differences, layoutOf, reseal, storedBox } from "../support/saves.ts";
import { FailingCard, powerCuts, RecordingCard } from "./cards.ts";
import { creatures, fullParty, halfChecksums, PATH, PIDGEY } from "./fixtures.ts";
import { RELEASES } from "./gen2-fixtures.ts";

const draftOf = (save) => openSave(new MemoryCard({ [PATH]: save }), PATH);
const sizesOf = (save) => readSave(save).save.boxes.map((box) => box?.length);
const choosing = (box) => (draft) => draft.chooseBox(box);

/** What Generation 1's PC does to the file, but for the boxes' checksums. */
function afterChangeBox(save, layout, box) {
  const bytes = save.slice();
  const move = (from, to) => bytes.copyWithin(to, from, from + layout.boxBytes).set([0, 0xff], from);
  const choice = bytes[layout.boxChoice];
  for (let other = 0; other < layout.boxCount && choice < 0x80; other++) bytes.set([0, 0xff], storedBox(layout, other));
  move(layout.currentBox, storedBox(layout, choice & 0x7f));
  move(storedBox(layout, box), layout.currentBox);
  bytes[layout.boxChoice] = 0x80 | box;
  return reseal(bytes, layout);
}

test("Generation 1 changes box as its PC does, the first time and later, within a half and across", () => {
  for (const language of ["English", "Japanese"]) {
    const layout = layoutOf(language);
    let save = buildSave({ language, boxes: { 0: creatures(20) } });
    for (const box of [7, 1, 0, 6]) {
      const after = editSave(save, choosing(box));
      const checksums = [0, 7].flatMap((half) => halfChecksums(after, half, layout));
      const strays = differences(afterChangeBox(save, layout, box), after).filter((at) => !checksums.includes(at));
      assert.deepEqual(strays, []);
      save = after;
    }
    assert.deepEqual(editSave(save, choosing(6)), save);
  }
});

test("Generation 2 changes box in both copies, and lays the new one over the active box", () => {
  for (const [release, options] of Object.entries(RELEASES)) {
    const layout = LAYOUTS[release];
    const before = buildGen2Save({ ...options, boxes: { 0: creatures(3), 8: creatures(5, "onix") } });
    const wanted = before.slice().fill(8, layout.boxChoice, layout.boxChoice + 1);
    wanted.copyWithin(layout.activeBox, storedBoxOf(layout, 8), storedBoxOf(layout, 8) + layout.boxBytes - 2);
    assert.deepEqual(differences(resealGen2(wanted, layout), editSave(before, choosing(8))), []);
  }
});

test("a first change of box loses nobody to a power cut, or to a card that fails and is tried again", () => {
  const before = buildSave({ boxes: { 0: creatures(4) } });
  const after = editSave(before, choosing(7));
  const recording = new RecordingCard({ [PATH]: before });
  const recorded = openSave(recording, PATH);
  recorded.chooseBox(7);
  recorded.commit();
  const seen = new Set();
  for (const card of powerCuts(recording, seeded("box"), 0)) {
    openSave(card, PATH);
    seen.add([before, after].findIndex((version) => Buffer.compare(version, card.files.get(PATH)) === 0));
  }
  assert.deepEqual([...seen], [0, 1]);

  for (let calls = 0, hasFailed = true; hasFailed; calls += process.env.SOAK ? 1 : 29) {
    const card = new FailingCard({ [PATH]: before });
    const draft = openSave(card, PATH);
    draft.chooseBox(7);
    card.callsLeft = calls;
    try {
      draft.commit();
      hasFailed = false;
    } catch {
      card.mend();
      draft.commit();
    }
    assert.deepEqual(differences(after, card.files.get(PATH)), [], `after ${calls} calls`);
  }
});

for (const [generation, build] of [
  [1, buildSave],
  [2, buildGen2Save],
]) {
  test(`Generation ${generation}: discarding undoes a change of box`, () => {
    const draft = draftOf(build({ boxes: { 0: creatures(2) } }));
    draft.chooseBox(5);
    draft.discard();
    assert.deepEqual([draft.contents().currentBox, draft.box(0).length, draft.box(5).length], [0, 2, 0]);
  });

  test(`Generation ${generation}: a catch passes over full boxes, and the current box stays`, () => {
    const boxes = { 0: creatures(1), 10: creatures(20), 11: creatures(20), 12: creatures(20), 13: creatures(20) };
    const after = editSave(build({ party: creatures(6), currentBox: 10, boxes }), (draft) => draft.addCatch(PIDGEY));
    const { currentBox, boxes: stored } = readSave(after).save;
    assert.deepEqual([currentBox, stored[0].map(({ nickname }) => nickname.text)], [10, ["PIDGEY", "RATTATA"]]);
  });

  test(`Generation ${generation}: a release takes that one alone, from the party or from a box`, () => {
    const after = editSave(build({ party: creatures(3), boxes: { 4: creatures(3) } }), (draft) => {
      draft.release(1);
      draft.release(0, 4);
    });
    const { party, boxes } = readSave(after).save;
    const levels = [party, boxes[4]].map((roster) => roster.map(({ level }) => level).join());
    assert.deepEqual(levels, ["10,12", "11,12"]);
  });

  test(`Generation ${generation}: the last able member and the last holder of an HM move are not released`, () => {
    const [surfer, flyer] = ["surf", "fly"].map((move) => ({ species: "mew", moves: [move] }));
    const weak = draftOf(build({ party: [{ species: "mew" }, { species: "abra", hp: 0 }] }));
    assert.throws(() => weak.release(0), /someone who can fight/);
    const [viridian, cinnabar] = generation === 1 ? [0x29, 0xab] : [0x1709, 0x0601];
    const options = { party: [surfer, { species: "abra" }], boxes: { 0: [surfer, flyer, flyer] } };
    for (const map of [0, cinnabar]) {
      const draft = draftOf(build({ ...options, map }));
      assert.throws(() => draft.release(0), /HM move/);
      draft.release(0, 0);
      draft.release(0, 0);
      assert.throws(() => draft.release(0, 0), /HM move/);
    }
    const safe = draftOf(build({ ...options, map: viridian }));
    safe.release(0);
    assert.equal(safe.contents().party.length, 1);
  });
}

test("a catch is the first use of the stored boxes, and passes over one that is garbled", () => {
  const catching = (draft) => draft.addCatch(PIDGEY);
  const used = editSave(fullParty({ boxes: { 0: creatures(20) } }), catching);
  assert.deepEqual(sizesOf(used), [20, 1, ...new Array(10).fill(0)]);
  halfChecksums(used, 1);
  used[storedBox(layoutOf(), 1)] = 40;
  assert.deepEqual(sizesOf(editSave(used, catching)).slice(0, 3), [20, undefined, 1]);
});

test("Yellow's own Pikachu is never released, but any other is", () => {
  const pikachus = [{ species: "pikachu" }, { species: "pikachu", otId: 1 }];
  const draft = draftOf(buildSave({ yellow: true, party: pikachus, boxes: { 0: pikachus } }));
  for (const box of [undefined, 0]) {
    assert.throws(() => draft.release(0, box), /your partner/);
    draft.release(1, box);
  }
  assert.deepEqual([draft.contents().party.length, draft.box(0).length], [1, 1]);
});

test("neither an egg nor a holder of mail is released, and a letter stays with its holder", () => {
  const egg = { species: "togepi", egg: true };
  const party = [{ species: "abra" }, { species: "spearow", mail: 0x80 }, egg];
  const draft = draftOf(buildGen2Save({ party, boxes: { 0: [egg] } }));
  const { mail } = draft.contents().party[1];
  assert.throws(() => draft.release(1), /mail/);
  assert.throws(() => draft.release(2), /egg/);
  assert.throws(() => draft.release(0, 0), /egg/);
  assert.throws(() => draft.nickname("OMELET", 0, 0), /egg/);
  draft.release(0);
  assert.ok(mail);
  assert.deepEqual(draft.contents().party[0].mail, mail);
});

test("until the catching lesson, the current box is never a full one", () => {
  const boxes = { 0: creatures(19), 1: creatures(20) };
  const early = buildGen2Save({ story: "afterErrand", party: creatures(6), boxes });
  assert.throws(() => editSave(early, choosing(1)), /catching lesson/);
  assert.deepEqual(sizesOf(editSave(early, (draft) => draft.addCatch(PIDGEY))).slice(0, 3), [19, 20, 1]);
});
