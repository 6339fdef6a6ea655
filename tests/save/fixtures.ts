import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { openSave } from "../../host/ts/save/index.ts";
import { buildSave, checksumOf, differences, INTERNATIONAL, storedBox } from "../support/saves.ts";

export const PATH = "game.sav";
export const JOURNAL = "tallgrass/journal.tgj";
export const POTION = 20;
export const PIDGEY = { dex: 16, level: 4, moves: [16] };

export const creatures = (count, species = "rattata") =>
  Array.from({ length: count }, (_, index) => ({ species, level: 10 + index }));

export const fullParty = (options = {}) => buildSave({ party: creatures(6), ...options });

/** Commits a new amount of money. */
export function pay(card, money) {
  const draft = openSave(card, PATH);
  draft.setMoney(money);
  draft.commit();
  return card;
}

const stampOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 8);

/** Where 0.1.0 kept a backup. */
export const backupByPath = (path, number, bytes) =>
  `tallgrass/backups/${stampOf(path)}/${number.toString(16).padStart(4, "0")}-${stampOf(bytes)}.bak`;

export const isBackup = (path) => path.startsWith("tallgrass/backups/");
export const overlaysOn = (card) => [...card.files.keys()].filter((path) => path.endsWith(".own"));
export const progressPath = (card) => [...card.files.keys()].find((path) => path.startsWith("tallgrass/progress/"));

export const span = (start, length) => Array.from({ length }, (_, index) => start + index);

/** Asserts that nothing changed outside these offsets and the main checksum, and that the checksum is right. */
export function assertOnlyChanged(before, after, allowed, layout = INTERNATIONAL) {
  const permitted = new Set([...allowed, layout.checksum]);
  const strays = differences(before, after).filter((at) => !permitted.has(at));
  assert.equal(after.length, before.length);
  assert.deepEqual(
    strays.map((at) => at.toString(16)),
    [],
  );
  assert.equal(after[layout.checksum], checksumOf(after, layout.name, layout.checksum));
}

/** Asserts that the checksums of the half that holds a box are right, and returns their offsets. */
export function halfChecksums(bytes, box, layout = INTERNATIONAL) {
  const boxes = layout.boxCount / 2;
  const start = storedBox(layout, box - (box % boxes));
  const end = start + boxes * layout.boxBytes;
  const starts = layout === INTERNATIONAL ? span(0, boxes).map((index) => start + index * layout.boxBytes) : [];
  const sums = [checksumOf(bytes, start, end), ...starts.map((at) => checksumOf(bytes, at, at + layout.boxBytes))];
  assert.deepEqual([...bytes.subarray(end, end + sums.length)], sums);
  return span(end, sums.length);
}
