import assert from "node:assert/strict";
import { test } from "node:test";
import { hasOnlyLetters, LANGUAGES } from "../../data/tables/letters.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { beginStarter, editSave, listBackups, openSave, readSave, restoreBackup } from "../../host/ts/save/index.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave, INTERNATIONAL, JAPANESE, nameField } from "../support/saves.ts";
import { filesOf, powerCuts, RecordingCard } from "./cards.ts";
import { assertOnlyChanged, PATH, PIDGEY, span } from "./fixtures.ts";

const BUILDERS = { 1: buildSave, 2: buildGen2Save };
const STARTER_PATHS = { 1: "tallgrass/starter.party", 2: "tallgrass/gen2-starter.party" };
const STORIES = { 1: "withOaksBalls", 2: "taughtToCatch" };

function draftIn(generation, language, options) {
  const draft = openSave(new MemoryCard({ [PATH]: BUILDERS[generation]({ language, ...options }) }), PATH);
  draft.chooseLanguage(language);
  return draft;
}

/** The nickname that is stored, or why there is none. */
function nicknamed(draft, name, slot = 0) {
  try {
    draft.nickname(name, slot);
    return draft.contents().party[slot].nickname.text;
  } catch ({ message }) {
    return message;
  }
}

test("a nickname fills its own field up to the end, and changes nothing else", () => {
  for (const [language, layout, name, stored] of [
    ["English", INTERNATIONAL, " Mr. Ed?♂ ", [0x8c, 0xb1, 0xe8, 0x7f, 0x84, 0xa3, 0xe6, 0xef]],
    ["English", INTERNATIONAL, "ABCDEFGHIJ", "ABCDEFGHIJ"],
    ["Japanese", JAPANESE, "pikachuu", "ピカチュウ"],
    ["Japanese", JAPANESE, "A", "ア"],
  ]) {
    const before = buildSave({ language });
    const after = editSave(before, (draft) => draft.nickname(name, 0));
    const field = span(layout.party + 8 + 6 * (44 + layout.nameBytes), layout.nameBytes);
    assertOnlyChanged(before, after, field, layout);
    assert.deepEqual(
      field.map((at) => after[at]),
      nameField(stored, language),
    );
  }
});

for (const generation of [1, 2]) {
  test(`Generation ${generation}: a name is stored as it was typed, in letters of the save's language, or refused`, () => {
    const accents = LANGUAGES.map((language) => {
      const draft = draftIn(generation, language);
      const taken = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code)).filter((letter) => {
        const stored = nicknamed(draft, `A${letter}A`);
        if (/no letters|link cable/.test(stored)) return false;
        const [, byte, , end] = Buffer.from(draft.contents().party[0].nickname.hex, "hex");
        assert.ok(end === 0x50 && byte !== 0x5d && hasOnlyLetters([byte], language, generation));
        if (language !== "Japanese") assert.equal(stored, `A${letter}A`);
        return true;
      });
      return taken.filter((letter) => letter > "¥" && letter !== "×").join("");
    });
    const [northern, southern] = ["ÄÖÜßàâäçèéêëîïôöùûü", "ÀÁÄÈÉÌÍÑÒÓÖÙÚÜàáäèéìíñòóöùúü"];
    assert.deepEqual(accents.slice(0, 5), ["é", northern, northern, southern, southern]);
  });

  test(`Generation ${generation}: a Japanese name is typed in Latin letters, and has up to five kana`, () => {
    const draft = draftIn(generation, "Japanese");
    const names = {
      RATTA: "ラッタ",
      "kyo-n": "キョーン",
      MATCHA: "マッチャ",
      KONNA: "コンナ",
      BERIA2: "ベリア2",
      JO: "ジョ",
    };
    for (const [name, kana] of Object.entries(names)) assert.equal(nicknamed(draft, name), kana);
    for (const name of ["AAAAAA", "AAAAKYA"]) assert.match(nicknamed(draft, name), /5 kana/);
    for (const name of ["MAX", "KAK", "Aé"]) assert.match(nicknamed(draft, name), /syllables/);
    assert.equal(draft.contents().party[0].nickname.text, "ジョ");
  });

  test(`Generation ${generation}: no name has a letter that the link cable takes for a code`, () => {
    for (const language of ["English", "Japanese"]) {
      const draft = draftIn(generation, language);
      for (const name of ["A8", "7A"]) assert.match(nicknamed(draft, name), /link cable/);
      assert.equal(nicknamed(draft, "0269"), "0269");
    }
    assert.throws(() => beginStarter(new MemoryCard(), PIDGEY, generation).renameTrainer("8BIT"), /link cable/);
  });

  test(`Generation ${generation}: only one's own creature is named, and not with nothing or too much`, () => {
    const party = [{}, { otId: 1 }, { otName: "ALEXA" }].map((origin) => ({ species: "mew", ...origin }));
    const draft = draftIn(generation, "English", { party, boxes: { 3: party } });
    for (const slot of [1, 2]) assert.match(nicknamed(draft, "PINK", slot), /original trainer/);
    assert.match(nicknamed(draft, "  "), /needs a letter/);
    assert.match(nicknamed(draft, "ABCDEFGHIJK"), /10 letters/);
    assert.match(nicknamed(draft, "猫"), /no letters/);
    assert.throws(() => draft.nickname("PINK", 1, 3), /original trainer/);
    draft.nickname("PINK", 0, 3);
    draft.commit();
    draft.box(0);
    assert.deepEqual([draft.box(3)[0].nickname.text, draft.contents().party[0].nickname.text], ["PINK", "MEW"]);
  });

  const path = STARTER_PATHS[generation];
  const trainersOf = (draft) =>
    [draft.contents().party, draft.box(0), draft.box(9)].flat().map((one) => one.otName.text);

  /** With progress, a backup, and creatures in the party, the current box and a stored one. */
  function career() {
    const card = new MemoryCard();
    const draft = beginStarter(card, PIDGEY, generation);
    for (let count = 0; count < 3; count++) draft.addCatch(PIDGEY);
    draft.progress.fill(7);
    for (const box of [0, 9]) {
      draft.deposit(1, box);
      draft.commit();
    }
    const played = editSave(card.files.get(path), (elsewhere) => elsewhere.setMoney(1));
    card.files.set(path, played);
    const again = openSave(card, path);
    again.setMoney(2);
    again.commit();
    return card;
  }

  test(`Generation ${generation}: a starter party is renamed whole or not at all, wherever the power is cut`, () => {
    const card = new RecordingCard(filesOf(career()));
    const backups = listBackups(card, path);
    const renamed = openSave(card, path);
    renamed.renameTrainer("Zoé");
    renamed.commit();
    const seen = new Set();
    for (const cut of powerCuts(card, seeded("rename"), 1)) {
      const draft = openSave(cut, path);
      const name = draft.contents().trainerName.text;
      seen.add(name);
      assert.deepEqual(trainersOf(draft), new Array(4).fill(name));
      assert.ok(draft.progress.every((byte) => byte === 7) && !draft.lacksLastVersion());
      assert.deepEqual([backups.length, listBackups(cut, path)], [1, backups]);
    }
    assert.deepEqual([...seen].sort(), ["PLAYER", "Zoé"]);
  });

  test(`Generation ${generation}: a renamed party keeps its progress when it is moved, renamed again or restored`, () => {
    const card = career();
    const first = openSave(card, path);
    first.renameTrainer("SEVENTH");
    first.commit();
    card.files.set(PATH, card.files.get(path));
    card.files.delete(path);
    const moved = openSave(card, PATH);
    assert.throws(() => moved.renameTrainer("EIGHTHLY"), /7 letters/);
    moved.renameTrainer("AL");
    moved.withdraw(9, 0);
    moved.nickname("BIRD", 2);
    moved.addCatch(PIDGEY);
    moved.commit();
    assert.deepEqual([moved.progress[0], trainersOf(moved)], [7, new Array(5).fill("AL")]);
    const file = Buffer.from(card.files.get(PATH));
    assert.ok(file.includes(Buffer.from([1, 2, 3, 4].flatMap(() => nameField("AL")))), "no creature has our mark");
    restoreBackup(card, PATH, listBackups(card, PATH).length - 1);
    const restored = openSave(card, PATH);
    assert.deepEqual([restored.progress[0], restored.contents().trainerName.text], [7, "PLAYER"]);
  });

  test(`Generation ${generation}: a cartridge's save in a starter party's place keeps its last holder of an HM move`, () => {
    const party = [{ species: "mew", moves: ["surf"] }, { species: "abra" }];
    const releasing = (story) => () =>
      openSave(new MemoryCard({ [path]: BUILDERS[generation]({ party, story }) }), path).release(0);
    assert.throws(releasing(STORIES[generation]), /HM move/);
    assert.doesNotThrow(releasing(undefined));
  });

  test(`Generation ${generation}: a cartridge's trainer is never renamed`, () => {
    for (const [place, options] of [
      [PATH, { name: "PLAYER" }],
      [path, { name: "ALEX" }],
      [path, { name: "PLAYER", story: STORIES[generation] }],
    ]) {
      const draft = openSave(new MemoryCard({ [place]: BUILDERS[generation](options) }), place);
      assert.throws(() => draft.renameTrainer("ASH"), /cartridge's trainer/);
    }
  });
}

test("a save of unknown language takes no accent, since each release has its own", () => {
  const save = buildSave();
  assert.equal(readSave(save).save.language, null);
  assert.throws(() => editSave(save, (draft) => draft.nickname("Zoé", 0)), /no letters/);
});
