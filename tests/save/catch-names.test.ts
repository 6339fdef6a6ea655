import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { openSave } from "../../host/ts/save/index.ts";
import { buildSave } from "../support/saves.ts";
import { PATH, PIDGEY } from "./fixtures.ts";

for (const language of ["English", "French", "German", "Spanish", "Japanese"]) {
  test(`${language}: every catch has the name that a save built with it has`, () => {
    const open = (party) => openSave(new MemoryCard({ [PATH]: buildSave({ language, party }) }), PATH);
    const names = (draft) => draft.contents().party.map(({ nickname }) => nickname.hex);
    const draft = open([{ species: 1 }]);
    for (let first = 2; first <= 151; first += 5) {
      const caught = [0, 1, 2, 3, 4].map((step) => first + step);
      for (const dex of caught) draft.addCatch({ ...PIDGEY, dex });
      assert.deepEqual(names(draft), names(open([1, ...caught].map((species) => ({ species })))));
      draft.discard();
    }
  });
}
