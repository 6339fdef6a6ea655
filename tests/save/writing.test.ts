import assert from "node:assert/strict";
import { test } from "node:test";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { beginStarter, editSave, listBackups, openSave, readSave, restoreBackup } from "../../host/ts/save/index.ts";
import { seeded } from "../support/random.ts";
import { afterMonsterMesh, buildSave, INTERNATIONAL, layoutOf, reseal, storedBox } from "../support/saves.ts";
import { RecordingCard } from "./cards.ts";
import {
  assertOnlyChanged,
  creatures,
  fullParty,
  halfChecksums,
  PATH,
  PIDGEY,
  POTION,
  pay,
  progressPath,
  span,
} from "./fixtures.ts";

const after = (save, edit) => readSave(editSave(save, edit)).save;
const draftOf = (save) => openSave(new MemoryCard({ [PATH]: save }), PATH);
const levels = (roster) => roster.map(({ level }) => level);

for (const language of ["English", "French", "German", "Japanese"]) {
  const layout = layoutOf(language);
  const build = (options) => buildSave({ language, ...options });

  test(`${language}: a catch gives the very bytes of a save that was built with it`, () => {
    const pidgey = { species: "pidgey", level: 4, moves: [16] };
    const party = creatures(6, "squirtle");
    const caught = editSave(build({ party, boxes: { 0: creatures(2) } }), (draft) => draft.addCatch(PIDGEY));
    assert.deepEqual(caught, build({ party, boxes: { 0: [pidgey, ...creatures(2)] } }));

    const joined = editSave(build({ party: [party[0]] }), (draft) => draft.addCatch(PIDGEY));
    const boxLevel = layout.party + 8 + 44 + 3;
    assertOnlyChanged(build({ party: [party[0], pidgey] }), joined, [boxLevel], layout);
  });

  test(`${language}: an evolution changes both species bytes, types, stats, a default name and the Pokédex`, () => {
    const evolved = editSave(build({ party: [{ species: "charmeleon", level: 36 }] }), (draft) => draft.evolve(0, 6));
    const expected = build({ party: [{ species: "charizard", level: 36 }] });
    for (const list of [layout.owned, layout.seen]) expected[list] |= 1 << 4;
    assert.deepEqual(evolved, reseal(expected, layout));
  });

  test(`${language}: a deposit changes the party, that box and its half's checksums`, () => {
    const box = layout.boxCount - 1;
    const before = build({ party: creatures(3), boxes: { 1: creatures(1), [box]: creatures(2, "onix") } });
    const saved = editSave(before, (draft) => draft.deposit(1, box));
    const changed = [
      ...span(layout.party, layout.currentBox - layout.party),
      ...span(storedBox(layout, box), layout.boxBytes),
    ];
    assertOnlyChanged(before, saved, [...changed, ...halfChecksums(saved, box, layout)], layout);
    const { party, boxes } = readSave(saved).save;
    const { stats: _, ...deposited } = readSave(before).save.party[1];
    assert.deepEqual([levels(party), boxes[box][2]], [[10, 12], deposited]);
  });

  test(`${language}: boxes that were never initialised are emptied before one is used`, () => {
    const before = build({ party: creatures(2), boxes: { 0: creatures(3) } });
    before.set(seeded(1).bytes(0x4000), 0x4000);
    const saved = editSave(before, (draft) => draft.deposit(0, 2));
    const { boxes, boxesInitialised, currentBox } = readSave(saved).save;
    assert.deepEqual([boxesInitialised, currentBox], [true, 0]);
    assert.deepEqual(
      boxes.map(({ length }) => length),
      [3, 0, 1, ...new Array(layout.boxCount - 3).fill(0)],
    );
    for (const box of [0, layout.boxCount - 1]) halfChecksums(saved, box, layout);

    const afterLookingAtAnother = editSave(before, (draft) => {
      draft.box(0);
      draft.deposit(0, 2);
    });
    assert.deepEqual(afterLookingAtAnother, saved);
  });
}

test("a commit with nothing to change writes nothing, and a footer is kept", () => {
  const before = Buffer.concat([buildSave(), seeded(1).bytes(44)]);
  const card = new RecordingCard({ [PATH]: before });
  pay(card, 123456);
  assertOnlyChanged(before, card.files.get(PATH), span(INTERNATIONAL.money, 3));
  card.steps = [];
  pay(card, 123456);
  assert.deepEqual(card.steps, []);
});

test("money stops at 999999, and an editor's digits stay until it changes", () => {
  assert.equal(after(buildSave(), (draft) => draft.setMoney(5_000_000)).money, 999999);
  const odd = reseal(buildSave().fill(0xff, INTERNATIONAL.money, INTERNATIONAL.money + 3));
  assert.deepEqual(
    editSave(odd, (draft) => draft.setMoney(1_000_500)),
    odd,
  );
});

test("the bag spills into a new slot at 99, closes an empty one, and refuses what does not fit", () => {
  const { bag } = after(
    buildSave({
      bag: [
        [4, 1],
        [POTION, 98],
        [10, 1],
      ],
    }),
    (draft) => {
      draft.addItem(POTION, 3);
      draft.removeItem(4);
    },
  );
  assert.deepEqual(bag.flat(), [POTION, 99, 10, 1, POTION, 2]);

  const draft = draftOf(buildSave({ bag: span(201, 20).map((item) => [item, 98]) }));
  assert.throws(() => draft.addItem(POTION), /no room/);
  assert.throws(() => draft.addItem(201, 2), /no room/);
  assert.throws(() => draft.removeItem(201, 99), /does not hold/);
  assert.deepEqual(draft.contents().bag[0], [201, 98]);
  assert.throws(() => draftOf(reseal(buildSave().fill(255, 0x25c9, 0x25ca))).addItem(POTION), /no room/);
});

test("a catch takes the player's whole name field, leftovers included", () => {
  const { party, trainerName } = after(buildSave({ name: [0x80, 0x50, 0x89, 0x8a] }), (draft) =>
    draft.addCatch(PIDGEY),
  );
  assert.equal(party[1].otName.hex, trainerName.hex);
});

test("an evolution keeps a nickname, a foreign species name, the catch rate and the HP lost", () => {
  const party = [{ species: "caterpie", nickname: "CHENIPAN", level: 7, stats: [20, 9, 9, 9, 9], hp: 15, otId: 1 }];
  const saved = editSave(buildSave({ party }), (draft) => draft.evolve(0, 11));
  const [{ nickname, hp, stats }] = readSave(saved).save.party;
  assert.deepEqual([nickname.text, stats.hp - hp, saved[INTERNATIONAL.party + 8 + 7]], ["CHENIPAN", 5, 255]);
});

test("a withdrawal takes the level from EXP and recomputes the stats", () => {
  const boxed = { species: "rattata", level: 3, exp: 20 ** 3 + 5, hp: 999, statExp: [9000, 1, 65535, 0, 400] };
  const { party, boxes } = after(buildSave({ boxes: { 3: [boxed, ...creatures(1)] } }), (draft) =>
    draft.withdraw(3, 0),
  );
  const expected = readSave(buildSave({ party: [{ ...boxed, level: 20, hp: undefined }] })).save.party[0];
  assert.deepEqual([party[1], levels(boxes[3])], [expected, [10]]);
});

test("a level that MonsterMesh left ahead of its EXP survives a stay in a box", () => {
  const { party } = after(afterMonsterMesh(buildSave({ party: creatures(2) })), (draft) => {
    draft.deposit(0, 0);
    draft.withdraw(0, 0);
  });
  assert.deepEqual(levels(party), [14, 13]);
});

test("a swap needs no free slot, and names move with their records", () => {
  const boxed = { species: "onix", nickname: "ROCKY", otName: "KIM", otId: 5 };
  const { party, boxes } = after(fullParty({ boxes: { 0: [...creatures(19), boxed] } }), (draft) => {
    draft.swapWithBox(2, 0, 19);
    draft.swapMembers(2, 0);
  });
  assert.deepEqual([party[0].nickname.text, party[0].otName.text, party[0].dex], ["ROCKY", "KIM", 95]);
  assert.deepEqual([party[2].level, boxes[0][19].level, boxes[0][19].otName.text], [10, 12, "ALEX"]);
});

test("the last holder of an HM move may be boxed in any Pokémon Center, and from a starter party", () => {
  const party = [{ species: "lapras", moves: ["surf"] }, { species: "abra" }];
  const [SAFFRON, CINNABAR, CINNABAR_MART] = [0xb6, 0xab, 0xac];
  for (const language of ["English", "Japanese"]) {
    for (const map of [SAFFRON, CINNABAR]) {
      const draft = draftOf(buildSave({ party, map, language }));
      draft.deposit(0, 0);
      assert.equal(draft.contents().party.length, 1);
    }
    assert.throws(() => draftOf(buildSave({ party, map: CINNABAR_MART, language })).deposit(0, 0), /HM move/);
  }
  const starter = "tallgrass/starter.party";
  openSave(new MemoryCard({ [starter]: buildSave({ party }) }), starter).deposit(0, 0);
});

test("the boxes refuse whatever would leave the cartridge worse off", () => {
  const surfer = { species: "lapras", moves: ["surf"] };
  const party = [surfer, { species: "abra", hp: 0 }];
  const draft = draftOf(
    buildSave({ party, boxes: { 1: creatures(20), 2: [{ species: "mew", index: 0x1f }, surfer] } }),
  );
  assert.throws(() => draft.deposit(0, 0), /someone who can fight/);
  assert.throws(() => draft.swapWithBox(0, 1, 0), /HM move/);
  assert.throws(() => draft.deposit(1, 1), /box is full/);
  assert.throws(() => draft.withdraw(2, 0), /glitch/);
  assert.throws(() => draft.withdraw(2, 2), RangeError);
  draft.swapWithBox(0, 2, 1);
  assert.throws(() => draft.deposit(1, 0), /not been saved/);

  const crowded = draftOf(fullParty({ boxes: { ...new Array(12).fill(creatures(20)) } }));
  assert.throws(() => crowded.addCatch(PIDGEY), /box is full/);
  assert.throws(() => crowded.withdraw(0, 0), /party is full/);
});

test("discarding undoes the party, the bag, a box and progress", () => {
  const draft = draftOf(fullParty({ boxes: { 0: creatures(1) } }));
  const state = () => [draft.contents(), draft.box(0), [...draft.progress]];
  const before = state();
  draft.addCatch(PIDGEY);
  draft.addItem(POTION);
  draft.evolve(0, 20);
  draft.progress[9] = 1;
  draft.discard();
  assert.deepEqual(state(), before);
});

test("blanked trainer names become the player's again, or a trade's, and nothing else changes", () => {
  const party = [{ species: "mew" }, { species: "jynx", otId: 1, otName: [0x5d] }];
  const blanked = afterMonsterMesh(buildSave({ party }), 0);
  assert.deepEqual(
    editSave(blanked, (draft) => assert.equal(draft.mendTrainerNames(), 2)),
    buildSave({ party }),
  );
});

test("every version that we did not write is kept once, whole, before it is changed", () => {
  const first = Buffer.concat([buildSave(), Buffer.alloc(44, 7)]);
  const second = buildSave({ money: 50 });
  const card = new MemoryCard({ [PATH]: first });
  const backups = () => listBackups(card, PATH).map((path) => Buffer.from(card.files.get(path)));
  pay(card, 1);
  pay(card, 2);
  assert.deepEqual(backups(), [first]);
  for (const version of [second, first]) {
    card.files.set(PATH, version);
    pay(card, 3);
  }
  assert.deepEqual(backups(), [Buffer.from(second), first]);
});

test("a restore keeps the version that it replaces, mends a truncated file, and refuses a damaged backup", () => {
  const original = buildSave();
  const card = new MemoryCard({ [PATH]: original });
  pay(card, 1);
  const played = card.files.get(PATH);
  restoreBackup(card, PATH, 0);
  assert.deepEqual([card.files.get(PATH), card.files.get(listBackups(card, PATH)[0])], [original, played]);

  card.files.set(PATH, original.slice(0, 5000));
  restoreBackup(card, PATH, 0);
  assert.deepEqual(card.files.get(PATH), played);

  card.files.get(listBackups(card, PATH)[2])[0x5000] ^= 1;
  assert.throws(() => restoreBackup(card, PATH, 2), { reason: "damaged_backup" });
  assert.deepEqual(card.files.get(PATH), played);
});

test("nothing is written if the file changed, went or is locked", () => {
  for (const [reason, interfere] of [
    ["changed", (card) => card.files.set(PATH, buildSave({ money: 5 }))],
    ["changed", (card) => card.files.get(PATH).fill(0, 0x7fff)],
    ["not_found", (card) => card.files.delete(PATH)],
    ["card_locked", (card) => Object.assign(card, { write: () => FileError.Locked })],
  ]) {
    const card = new RecordingCard({ [PATH]: buildSave() });
    const draft = openSave(card, PATH);
    draft.setMoney(1);
    interfere(card);
    assert.throws(() => draft.commit(), { reason });
    assert.deepEqual(card.steps, []);
  }
});

test("progress and the language pass to a copy, not to another trainer, and never touch the save", () => {
  const files = {
    [PATH]: buildSave(),
    "copy.srm": buildSave(),
    id: buildSave({ id: 1 }),
    name: buildSave({ name: "B" }),
  };
  const card = new MemoryCard(files);
  const draft = openSave(card, PATH);
  draft.progress[223] = 9;
  draft.chooseLanguage("Italian");
  draft.commit();
  const remembered = Object.keys(files).map((path) => {
    const reopened = openSave(card, path);
    return `${reopened.progress[223]} ${reopened.contents().language}`;
  });
  assert.deepEqual(remembered, ["9 Italian", "9 Italian", "0 null", "0 null"]);
  assert.deepEqual([card.files.get(PATH), listBackups(card, PATH)], [files[PATH], []]);

  card.files.get(progressPath(card))[4] = 3;
  assert.throws(() => openSave(card, PATH), { reason: "newer_progress" });
});

test("a starter party has money, a bag and boxes, and an earlier one is kept", () => {
  const path = "tallgrass/starter.party";
  const card = new MemoryCard();
  const draft = beginStarter(card, { dex: 25, level: 5, moves: [84] });
  draft.addItem(POTION, 2);
  draft.addCatch(PIDGEY);
  draft.deposit(1, 4);
  draft.commit();
  const reopened = openSave(card, path);
  const { party, money, bag, language, friendship } = reopened.contents();
  assert.deepEqual([party[0].nickname.text, reopened.box(4)[0].dex, reopened.box(0)], ["PIKACHU", 16, []]);
  assert.deepEqual([money, bag, language, friendship], [3000, [[POTION, 2]], "English", null]);
  assert.deepEqual(listBackups(card, path), []);

  const earlier = card.files.get(path);
  beginStarter(card, PIDGEY).commit();
  assert.deepEqual(card.files.get(listBackups(card, path)[0]), earlier);
});
