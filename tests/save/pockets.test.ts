// Pockets whose count disagrees with their end mark, as cheats leave them in saves that the cartridge plays.
import assert from "node:assert/strict";
import { test } from "node:test";
import { editSave } from "../../host/ts/save/index.ts";
import { buildGen2Save, LAYOUTS, resealGen2 } from "../support/gen2-saves.ts";
import { buildSave, reseal } from "../support/saves.ts";

const END = 0xff;
/** These are ordinary items in both generations. */
const [FIRST, SECOND, NEW] = [0x10, 0x11, 0x12];

for (const [generation, build, seal, start] of [
  [1, buildSave, reseal, 0x25c9],
  [2, buildGen2Save, resealGen2, LAYOUTS.gs.money + 0x44],
]) {
  /** The pocket's bytes, from its count to the first end mark. */
  function pocketAfter(pocket, edit) {
    const save = build();
    save.set(pocket, start);
    const after = editSave(seal(save), edit);
    return [...after.subarray(start, after.indexOf(END, start) + 1)];
  }
  const adding = (draft) => draft.addItem(NEW);

  test(`Generation ${generation}: an item is never put behind an end mark, where the cartridge would not find it`, () => {
    assert.deepEqual(pocketAfter([2, FIRST, 3, END, 0, END], adding), [2, FIRST, 3, NEW, 1, END]);
    assert.throws(() => pocketAfter([2, END, 0, FIRST, 3, END], adding), /no room/);
  });

  test(`Generation ${generation}: a pocket that is longer than its count is used, and loses nothing`, () => {
    const pocket = [1, FIRST, 3, SECOND, 1, END];
    const after = (edit) => pocketAfter(pocket, edit);
    assert.deepEqual(after(adding), [3, FIRST, 3, SECOND, 1, NEW, 1, END]);
    const changes = [
      [(draft) => draft.removeItem(FIRST, 3), [1, SECOND, 1, END]],
      [(draft) => draft.addItem(SECOND), [2, FIRST, 3, SECOND, 2, END]],
      [(draft) => draft.setMoney(1), pocket],
    ];
    for (const [change, wanted] of changes) assert.deepEqual(after(change), wanted);
    assert.throws(() => pocketAfter([1, FIRST, 3, 0, 0, END], adding), /no room/);
  });
}
