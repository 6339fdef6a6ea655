import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { saveJson } from "../../host/ts/cli/save-json.ts";
import { editSave, openSave, readSave } from "../../host/ts/save/index.ts";
import { tallgrass } from "../support/cli.ts";
import { needsShared, sharedJson, sharedPath } from "../support/files.ts";
import { buildGen2Save, LAYOUTS } from "../support/gen2-saves.ts";
import { PATH, PIDGEY } from "./fixtures.ts";
import { assertSoundlyWritten } from "./gen2-fixtures.ts";

const entries = () => sharedJson("saves-2/expected.json");
const bytesOf = (file) => readFileSync(sharedPath(`saves-2/${file}`));

test("every real file of Generation 2 has its expected verdict, reason, layout and values", needsShared, () => {
  for (const { file, verdict, reason, layout, save } of entries()) {
    const report = readSave(bytesOf(file));
    assert.deepEqual([report.verdict, report.reason, report.save?.layout ?? null], [verdict, reason, layout], file);
    assert.deepEqual(report.save && JSON.parse(JSON.stringify(saveJson(report.save))), save, file);
  }
});

test("inspect prints those values", needsShared, () => {
  const { file, verdict, reason, layout, save } = entries().find(({ file }) => file === "crystal-en-mail.sav");
  const { stdout } = tallgrass(["inspect", sharedPath(`saves-2/${file}`), "--json"]);
  assert.deepEqual(JSON.parse(stdout), { verdict, reason, layout, save });
});

test("every accepted one is written back with two sound copies and nothing else changed", needsShared, () => {
  for (const { file, layout, save } of entries().filter(({ verdict }) => verdict === "accept")) {
    const before = bytesOf(file);
    assert.deepEqual(Buffer.from(editSave(before, (draft) => draft.progress.fill(1))), before, file);
    const paid = editSave(before, (draft) => draft.setMoney(4242));
    assertSoundlyWritten(before, paid, LAYOUTS[layout]);
    const expected = { ...save, money: 4242, copy: "primary" };
    assert.deepEqual(JSON.parse(JSON.stringify(saveJson(readSave(paid).save))), expected, file);
  }
});

test("the early ones hold back the bag's last slot, in every layout, and the late ones do not", needsShared, () => {
  const early = ["crystal-fr-early.sav", "silver-de-early.sav", "gold-ja-early.sav", "crystal-ja-footer-48.sav"];
  for (const file of [...early, "gold-en-mid.sav"]) {
    const draft = openSave(new MemoryCard({ [PATH]: bytesOf(file) }), PATH);
    const fill = () => draft.addItem(0xb1, 99 * (12 - draft.contents().balls.length));
    if (early.includes(file)) assert.throws(fill, /Elm's aide/, file);
    else fill();
  }
});

test("a catch is named as each release of Generation 2 names it", needsShared, () => {
  for (const [code, language] of Object.entries({ en: "English", fr: "French", es: "Spanish", ja: "Japanese" })) {
    const draft = openSave(new MemoryCard({ [PATH]: buildGen2Save({ language }) }), PATH);
    for (const names of sharedJson("saves-2/species-names.json")) {
      draft.addCatch({ ...PIDGEY, dex: names.dex });
      assert.equal(draft.contents().party[1].nickname.text, names[code]);
      draft.discard();
    }
  }
});
