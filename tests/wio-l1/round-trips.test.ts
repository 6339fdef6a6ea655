// The game's commits on the board's own littlefs and inbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listBackups, openSave, restoreBackup } from "../../host/ts/index.ts";
import { creatures, PIDGEY } from "../save/fixtures.ts";
import { buildSave, reseal } from "../support/saves.ts";
import { LittlefsCard } from "./littlefs-card.ts";

const PATH = "red.sav";
const TRIPS = process.env.SOAK ? 300 : 7;
const PLAY_TIME = 0x2ced;
const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
/** All else that the game stores, each file with a page of its own. */
const OTHER_FILES = [
  ...["settings", "gym", "teams"].flatMap((name) => [`${name}.bin`, `${name}.bak`]),
  ...numbered(6, (index) => `replay.${index}`),
  ...numbered(3, (index) => `duel-${index}.bin`),
  "duels.bin",
];

// The backups fill the card before the other files come, or after.
for (const quietTrips of [0, 4]) {
  test(`a save goes in and out of the Wio unaided, with all else stored after ${quietTrips} trips`, (t) => {
    const card = new LittlefsCard();
    t.after(() => card.close());
    const first = buildSave({ party: creatures(6) });
    let save = first;
    for (let trip = 0; trip < TRIPS; trip++) {
      assert.ok(card.carryIn(PATH, save), `trip ${trip}`);
      const draft = openSave(card, PATH);
      draft.setMoney(trip);
      if (trip < 20) draft.addCatch(PIDGEY);
      draft.commit();
      for (const name of trip < quietTrips ? [] : OTHER_FILES) {
        const written = card.write(`tallgrass/${name}`, 0, new Uint8Array(800).fill(trip));
        assert.deepEqual([written, card.sync()], [800, 0], `trip ${trip}, ${name}`);
      }
      const playedOn = Buffer.from(card.file(PATH));
      playedOn.set([trip >> 1, 0, 1 + (trip & 1)], PLAY_TIME);
      save = reseal(playedOn);
    }
    restoreBackup(card, PATH, listBackups(card, PATH).length - 1);
    assert.deepEqual(card.file(PATH), Buffer.from(first));
  });
}
