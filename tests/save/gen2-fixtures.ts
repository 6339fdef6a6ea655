import assert from "node:assert/strict";
import { resealGen2, storedBoxOf } from "../support/gen2-saves.ts";
import { differences } from "../support/saves.ts";

/** The options of `buildGen2Save` for each layout. */
export const RELEASES = {
  gs: {},
  crystal: { crystal: true },
  "gs-ja": { language: "Japanese" },
  "crystal-ja": { crystal: true, language: "Japanese" },
};

/** The game as the cartridge would load it: the primary copy, or else the backup put in its place. */
function loaded(bytes, layout) {
  const copy = Uint8Array.from(bytes);
  const isSound = resealGen2(copy.slice(), layout, false)
    .subarray(layout.checksum, layout.checksum + 2)
    .every((byte, at) => byte === bytes[layout.checksum + at]);
  for (const [start, end, backup] of isSound ? [] : layout.pieces) copy.copyWithin(start, backup, backup + end - start);
  return copy;
}

/** Both copies are sealed and equal, as are both sets of mail, and only what the game may change has changed. */
export function assertSoundlyWritten(before, after, layout, boxes = []) {
  assert.equal(after.length, before.length);
  assert.deepEqual(differences(after, resealGen2(Uint8Array.from(after), layout)), []);
  const mail = 6 * layout.letterBytes;
  assert.deepEqual(after.subarray(0x600, 0x600 + mail), after.subarray(0x600 + mail, 0x600 + 2 * mail));
  const allowed = [
    [0x600, 2 * mail],
    [0x2000, 9],
    [layout.checksum, 3],
    [layout.backupMarker - 8, 9],
    [layout.backupChecksum, 3],
    ...layout.pieces.map(([start, end, backup]) => [backup, end - start]),
    [layout.money, 3],
    [layout.money + 0x0b, 0x63],
    [layout.money + 0x89, 0x1a],
    [layout.boxChoice, 1],
    [layout.party, 8 + 6 * (48 + 2 * layout.nameBytes)],
    [layout.owned, 0x5c],
    ...boxes.flatMap((box) => [storedBoxOf(layout, box), layout.activeBox].map((at) => [at, layout.boxBytes - 2])),
  ];
  const isAllowed = (at) => allowed.some(([start, length]) => at >= start && at < start + length);
  assert.deepEqual(
    differences(loaded(before, layout), after).filter((at) => !isAllowed(at)),
    [],
  );
}
