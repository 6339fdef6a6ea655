import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { editSave, openSave, readSave } from "../../host/ts/save/index.ts";
import { tallgrass } from "../support/cli.ts";
import { needsShared, sharedJson, sharedPath } from "../support/files.ts";
import { afterMonsterMesh, buildSave, INTERNATIONAL, JAPANESE, storedBox } from "../support/saves.ts";
import { assertOnlyChanged, halfChecksums, PATH, PIDGEY, span } from "./fixtures.ts";

test("inspect gives every real file its expected verdict, reason and values", needsShared, () => {
  for (const { file, verdict, reason, save } of sharedJson("saves/expected.json")) {
    // That one is read now, and is among the saves of Generation 2.
    if (reason === "generation_2") continue;
    const { status, stdout } = tallgrass(["inspect", sharedPath(`saves/${file}`), "--json"]);
    assert.deepEqual(JSON.parse(stdout), { verdict, reason, save }, file);
    assert.equal(status, verdict === "accept" ? 0 : 1, file);
  }
});

const HM_MOVES = [15, 19, 57, 70, 148];
const accepted = () => sharedJson("saves/expected.json").filter(({ verdict }) => verdict === "accept");
const bytesOf = (file) => readFileSync(sharedPath(`saves/${file}`));

test("every accepted save is written back with only the intended bytes changed", needsShared, () => {
  for (const { file, language, save } of accepted()) {
    const layout = language === "ja" ? JAPANESE : INTERNATIONAL;
    const before = bytesOf(file);
    const paid = editSave(before, (draft) => draft.setMoney(424242));
    assertOnlyChanged(before, paid, span(layout.money, 3), layout);

    const box = save.box_counts.findLastIndex((count, index) => count < 20 && index !== save.current_box - 1);
    const reordered = editSave(before, (draft) => draft.swapMembers(0, save.party.length - 1));
    const party = span(layout.party, layout.currentBox - layout.party);
    assertOnlyChanged(before, reordered, party, layout);

    const slot = save.party.findLastIndex(({ moves }) => !moves.some((move) => HM_MOVES.includes(move)));
    const boxed = editSave(before, (draft) => {
      if (save.party.length === 1) draft.addCatch(PIDGEY);
      draft.deposit(save.party.length === 1 ? 1 : slot, box);
    });
    const all = span(0, layout.boxCount);
    const initialised = all.flatMap((each) => [
      ...span(storedBox(layout, each), 2),
      ...(save.boxes_initialised ? [] : halfChecksums(boxed, each, layout)),
    ]);
    const allowed = [...party, ...span(storedBox(layout, box), layout.boxBytes), ...halfChecksums(boxed, box, layout)];
    assertOnlyChanged(
      before,
      boxed,
      save.boxes_initialised ? allowed : [...allowed, ...initialised, layout.boxChoice],
      layout,
    );
    assert.deepEqual(
      readSave(boxed).save.boxes.map(({ length }) => length),
      save.box_counts.with(box, save.box_counts[box] + 1),
      file,
    );
  }
});

test("tells each real save's game and language as far as the file can", needsShared, () => {
  for (const { file, game, language } of accepted()) {
    const { save } = readSave(bytesOf(file));
    assert.equal(save.friendship !== null, game === "yellow", file);
    assert.equal(save.language, { fr: "French", de: "German", ja: "Japanese" }[language] ?? null, file);
  }
});

test("a real save that MonsterMesh wrote opens, and mending gives back the player's own names", needsShared, () => {
  const original = bytesOf("red-en-one-badge.sav");
  const mended = editSave(afterMonsterMesh(original), (draft) => draft.mendTrainerNames());
  const names = (bytes) => readSave(bytes).save.party.map(({ otName }) => otName);
  assert.deepEqual(names(mended), names(original));
});

test("a catch is named as each release names it", needsShared, () => {
  const languages = { en: "English", fr: "French", de: "German", es: "Spanish", ja: "Japanese" };
  for (const [code, language] of Object.entries(languages)) {
    const draft = openSave(new MemoryCard({ [PATH]: buildSave({ language }) }), PATH);
    for (const names of sharedJson("saves/species-names.json")) {
      draft.addCatch({ ...PIDGEY, dex: names.dex });
      assert.equal(draft.contents().party[1].nickname.text, names[code]);
      draft.discard();
    }
  }
});
