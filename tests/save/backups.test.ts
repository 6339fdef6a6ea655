// What is kept of a save, and for which file, as it is renamed, copied, played elsewhere and overwritten.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../../harness/player.ts";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import {
  beginStarter,
  editSave,
  listBackups,
  openSave,
  readSave,
  restoreBackup,
  restoreLastVersion,
} from "../../host/ts/save/index.ts";
import { unpack } from "../golden/archive.ts";
import { rootPath } from "../support/files.ts";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { buildSave, INTERNATIONAL, reseal } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { copyOf, filesOf, RecordingCard, SmallCard } from "./cards.ts";
import { backupByPath, creatures, fullParty, isBackup, overlaysOn, PATH, PIDGEY, progressPath } from "./fixtures.ts";

const SAVE_BYTES = 0x8000;
const MINUTES = 0x2cef;
const released = unpack(rootPath("tests/golden/releases/571531e/stored.tar.gz"));

/** Earns ₽1, and takes a step on the ladder. */
function win(card, path = PATH) {
  const draft = openSave(card, path);
  draft.setMoney(draft.contents().money + 1);
  draft.progress[0]++;
  draft.commit();
  return card;
}

const later = (bytes) => reseal(Uint8Array.from(bytes, (byte, at) => byte + (at === MINUTES)));
const playElsewhere = (card, path = PATH) => card.files.set(path, later(card.files.get(path)));
const rename = (card, from, to) => card.files.set(to, card.files.get(from)).delete(from);
const stepsOf = (card, ...paths) => paths.map((path) => openSave(card, path).progress[0]);
const moneyIn = (bytes) => readSave(bytes).save.money;
const keptMoney = (card, path = PATH) => listBackups(card, path).map((backup) => moneyIn(card.files.get(backup)));
const cardWith = (money = 0) => new MemoryCard({ [PATH]: buildSave({ money }) });

function roundTrips(card, count, path = PATH) {
  for (let trip = 0; trip < count; trip++) playElsewhere(win(card, path), path);
  return card;
}

for (const [how, change] of Object.entries({
  "as it is": () => {},
  "and played elsewhere": (card, path) => playElsewhere(card, path),
  "with another game in its place": (card) => {
    card.files.set(PATH, buildSave({ id: 2 }));
    win(card);
  },
})) {
  test(`a save that is moved ${how} keeps its ladder and its backups`, () => {
    const card = win(cardWith());
    rename(card, PATH, "saves/b.srm");
    change(card, "saves/b.srm");
    assert.deepEqual(keptMoney(card, "saves/b.srm"), [0]);
    win(card, "saves/b.srm");
    rename(card, "saves/b.srm", "c.sav");
    assert.deepEqual([stepsOf(card, "c.sav"), keptMoney(card, "c.sav").at(-1)], [[2], 0]);
    restoreBackup(card, "c.sav", listBackups(card, "c.sav").length - 1);
    assert.deepEqual(card.files.get("c.sav"), buildSave({ money: 0 }));
  });
}

test("a rename that changes only the case is no copy, on a card that ignores case", () => {
  const card = win(cardWith());
  for (const call of ["size", "read", "write"]) {
    card[call] = (path, ...rest) => MemoryCard.prototype[call].call(card, path.toLowerCase(), ...rest);
  }
  assert.deepEqual(keptMoney(win(card, PATH.toUpperCase()), PATH.toUpperCase()), [0]);
});

test("a save whose backup is gone or damaged gets another before it is written", () => {
  for (const harm of [(files, path) => files.delete(path), (files, path) => files.get(path).fill(1, 9, 99)]) {
    const card = win(cardWith());
    harm(card.files, listBackups(card, PATH)[0]);
    win(card).files.delete(PATH);
    assert.equal(keptMoney(card)[0], 1);
    assert.ok(restoreLastVersion(card, PATH));
    assert.equal(moneyIn(card.files.get(PATH)), 2);
  }
});

test("two copies of a trainer climb apart, and switching between them makes no backup", () => {
  const card = win(cardWith());
  card.files.set("copy.sav", card.files.get(PATH));
  for (let round = 0; round < 5; round++) win(win(win(card, "copy.sav"), PATH), "copy.sav");
  assert.deepEqual(stepsOf(card, PATH, "copy.sav"), [6, 11]);
  assert.deepEqual([keptMoney(card), keptMoney(card, "copy.sav")], [[0], [1]]);

  for (const path of [PATH, "copy.sav"]) playElsewhere(card, path);
  rename(card, "copy.sav", "moved.sav");
  assert.deepEqual(stepsOf(card, PATH, "moved.sav"), [6, 11]);
});

test("a copy leaves the original its ladder, even if that has since been played elsewhere", () => {
  const card = win(cardWith());
  card.files.set("copy.sav", card.files.get(PATH));
  playElsewhere(card);
  win(win(card, "copy.sav"), "copy.sav");
  assert.deepEqual([stepsOf(card, PATH, "copy.sav"), keptMoney(card)], [[1, 3], [0]]);
});

test("a copy that is moved over the original brings its own ladder, for good", () => {
  const card = win(cardWith());
  card.files.set("copy.sav", card.files.get(PATH));
  win(win(card, "copy.sav"), "copy.sav");
  rename(card, "copy.sav", PATH);
  playElsewhere(win(card));
  assert.deepEqual([stepsOf(card, PATH), keptMoney(card)], [[4], [1, 0]]);
});

test("round trips leave the first backup and the last two stays", () => {
  const card = roundTrips(cardWith(), 20);
  assert.deepEqual([keptMoney(card), overlaysOn(card).length, stepsOf(card, PATH)], [[19, 18, 0], 2, [20]]);
});

test("a copy that is put back again and again never costs our last version its footing", () => {
  const card = roundTrips(cardWith(), 1);
  const stale = card.files.get(PATH);
  for (let times = 1; times <= 8; times++) {
    card.files.set(PATH, stale);
    for (let wins = 0; wins < times; wins++) win(card);
  }
  card.files.set(PATH, buildSave({ money: 50 }));
  assert.ok(restoreLastVersion(card, PATH));
  assert.deepEqual([moneyIn(card.files.get(PATH)), keptMoney(card)], [9, [50, 1, 0]]);
});

test("a full card thins, this save's backups and then another's, and keeps each first one", () => {
  const roomy = roundTrips(cardWith(), 3);
  roomy.files.set("other.sav", buildSave({ id: 2, money: 100 }));
  win(roundTrips(roomy, 2, "other.sav"), "other.sav");
  const kept = (card) => [keptMoney(card), keptMoney(card, "other.sav")].join(" and ");
  assert.equal(kept(roomy), "2,1,0 and 102,101,100");
  const outcomes = [0, 1, 2, 3].map((copiesShort) => {
    const card = new SmallCard(filesOf(roomy), 5000 - copiesShort * SAVE_BYTES);
    return kept(win(card));
  });
  assert.deepEqual(outcomes, ["3,2,0 and 102,101,100", "3,2,0 and 102,100", "3,2,0 and 100", "3,0 and 100"]);
  assert.throws(() => win(new SmallCard(filesOf(roomy), -4 * SAVE_BYTES)), { reason: "card_full" });
});

test("a full card never takes the only copy of what another save earned", () => {
  const roomy = win(roundTrips(cardWith(), 1));
  roomy.files.set(PATH, buildSave({ money: 0 })).set("other.sav", buildSave({ id: 2 }));
  const card = new SmallCard(filesOf(roomy), 5000);
  assert.throws(() => win(card, "other.sav"), { reason: "card_full" });
  assert.ok(restoreLastVersion(card, PATH));
  assert.equal(moneyIn(card.files.get(PATH)), 2);
});

test("a commit keeps our version in a small part of a save's size", () => {
  const card = new RecordingCard(filesOf(win(new MemoryCard({ [PATH]: fullParty() }))));
  const draft = openSave(card, PATH);
  draft.evolve(5, 20);
  draft.commit();
  const kept = card.steps.filter(({ path, bytes }) => bytes && isBackup(path));
  assert.ok(kept.length > 0 && kept.reduce((sum, { bytes }) => sum + bytes.length, 0) < 1024);
  assert.equal(overlaysOn(card).length, 1);
});

test("our last version comes back byte for byte, with boxes and a footer, and so does a starter party", () => {
  const footed = new MemoryCard({ [PATH]: Buffer.concat([fullParty(), Buffer.alloc(44, 7)]) });
  const japanese = new MemoryCard({ [PATH]: fullParty({ language: "Japanese" }) });
  const starter = new MemoryCard();
  beginStarter(starter, PIDGEY).commit();
  for (const card of [footed, japanese, starter]) {
    const path = card === starter ? "tallgrass/starter.party" : PATH;
    for (const edit of [(draft) => draft.addCatch(PIDGEY), (draft) => draft.deposit(1, 7)]) {
      const draft = openSave(card, path);
      edit(draft);
      draft.commit();
    }
    const ours = card.files.get(path);
    card.files.delete(path);
    assert.ok(restoreLastVersion(card, path));
    assert.deepEqual(card.files.get(path), ours);
  }
  assert.equal(restoreLastVersion(cardWith(), PATH), false);
});

test("a file that lacks what was earned is told from one that was played on", () => {
  const party = (level) => [{ species: "mew", level, dvs: 1 }, ...creatures(1)];
  const card = new MemoryCard({ [PATH]: buildSave({ party: party(20) }) });
  const draft = openSave(card, PATH);
  draft.addCatch(PIDGEY);
  draft.commit();
  const ours = card.files.get(PATH);
  const lacks = (bytes) => {
    const other = copyOf(card);
    other.files.set(PATH, bytes);
    return openSave(other, PATH).lacksLastVersion();
  };
  const caught = (level) => editSave(buildSave({ party: party(level) }), (edited) => edited.addCatch(PIDGEY));
  const reordered = editSave(ours, (edited) => edited.swapMembers(0, 2));
  assert.deepEqual([ours, later(ours), later(reordered), later(caught(21))].map(lacks), [false, false, false, false]);
  const before = buildSave({ party: party(20) });
  const poorer = reseal(ours.slice().fill(0, INTERNATIONAL.money, INTERNATIONAL.money + 3));
  assert.deepEqual([before, later(before), later(caught(19)), poorer].map(lacks), [true, true, true, true]);
});

test("a save whose clock has stopped is not taken for an older copy, unless it is the one that came", () => {
  const stopped = reseal(buildSave().fill(0xff, MINUTES - 2, MINUTES));
  const card = win(new MemoryCard({ [PATH]: stopped }));
  const playedOn = editSave(card.files.get(PATH), (edited) => edited.addCatch(PIDGEY));
  const lacks = (bytes) => openSave(new MemoryCard({ ...filesOf(card), [PATH]: bytes }), PATH).lacksLastVersion();
  assert.deepEqual([playedOn, stopped].map(lacks), [false, true]);
});

test("a sound backup is not written over when its version returns with padding", () => {
  const roomy = win(cardWith());
  roomy.files.set(PATH, Buffer.concat([buildSave({ money: 0 }), Buffer.alloc(SAVE_BYTES)]));
  const card = new SmallCard(filesOf(roomy), 5000);
  assert.throws(() => win(card), { reason: "card_full" });
  assert.deepEqual(keptMoney(card), [0]);
  assert.deepEqual(roomy.files.get(listBackups(win(roomy), PATH)[0]).length, 2 * SAVE_BYTES);
});

test("a starter on a full card does not take the only copy of what the last save earned", async () => {
  const roomy = win(new MemoryCard({ [PATH]: buildSave({ language: "German" }) }));
  roomy.files.set(PATH, buildSave({ language: "German", id: 2 }));
  const card = new SmallCard({ ...filesOf(roomy), "old.sav": buildSave({ language: "German" }) }, 5000);
  const play = async (...labels) => {
    const player = new Player(new V8Driver({ panel: PANELS[0][1], card }));
    for (const label of [Key.Confirm, ...labels]) {
      await (label === Key.Confirm ? player.press(label) : player.choose(label));
      await player.board.settle();
    }
    return player;
  };
  await play("old.sav", "No");
  card.capacity = card.used();
  const player = await play("Save file", "Change save", "Pick a starter", "Squirtle", "Yes");
  assert.match(await player.prose(), /card is full/);
  assert.equal(overlaysOn(card).length, 1);
});

test("a file of ours that cannot be read keeps no save from being written", () => {
  const withBadSector = (card, badPath) => {
    card.read = (path, ...rest) =>
      path === badPath ? FileError.Failed : MemoryCard.prototype.read.call(card, path, ...rest);
    return card;
  };
  const card = win(cardWith());
  win(withBadSector(card, listBackups(card, PATH)[0])).files.delete(PATH);
  assert.ok(restoreLastVersion(card, PATH));
  assert.equal(moneyIn(card.files.get(PATH)), 2);

  card.files.set("other.sav", buildSave({ id: 2 }));
  assert.deepEqual(stepsOf(win(withBadSector(card, progressPath(card)), "other.sav"), "other.sav"), [1]);
});

test("deleting one save's progress leaves the trainer's other saves theirs", () => {
  const card = win(cardWith());
  const first = progressPath(card);
  card.files.set("copy.sav", card.files.get(PATH));
  win(card, "copy.sav").files.delete(first);
  assert.deepEqual([stepsOf(card, "copy.sav"), keptMoney(card, "copy.sav")], [[2], [1]]);
});

test("a save that was never played here can be had back after another is restored over it", () => {
  const card = win(cardWith());
  const newcomer = buildSave({ id: 2, money: 77 });
  card.files.set(PATH, newcomer);
  restoreBackup(card, PATH, 0);
  restoreBackup(card, PATH, keptMoney(card).indexOf(77));
  assert.deepEqual(card.files.get(PATH), newcomer);
});

test("a damaged overlay is never put back", () => {
  const played = win(cardWith());
  const [path] = overlaysOn(played);
  const outcomes = new Set();
  for (const random of fuzzRounds(100)) {
    const card = copyOf(played);
    card.files.set(path, mutated(random, played.files.get(path))).delete(PATH);
    const isRestored = restoreLastVersion(card, PATH);
    outcomes.add(isRestored);
    assert.deepEqual(card.files.get(PATH), isRestored ? played.files.get(PATH) : undefined);
  }
  assert.ok(outcomes.has(false));
});

test("backups that went by path are never thinned, follow a rename, and can be restored", () => {
  const old = [100, 101, 102, 103, 104, 105].map((money) => buildSave({ money }));
  const files = Object.fromEntries(old.map((bytes, index) => [backupByPath(PATH, index + 1, bytes), bytes]));
  const card = roundTrips(new MemoryCard({ ...files, [PATH]: buildSave({ money: 0 }) }), 6);
  rename(card, PATH, "b.sav");
  assert.deepEqual(keptMoney(card, "b.sav"), [5, 4, 0, 105, 104, 103, 102, 101, 100]);

  const full = new SmallCard(filesOf(card), -3 * SAVE_BYTES);
  assert.throws(() => win(full, "b.sav"), { reason: "card_full" });
  assert.deepEqual(keptMoney(full, "b.sav"), [0, 105, 104, 103, 102, 101, 100]);
  restoreBackup(card, "b.sav", 8);
  assert.deepEqual(card.files.get("b.sav"), old[0]);
});

test("a save of 0.1.0 that was renamed before the update finds its progress and its backup", () => {
  const card = new MemoryCard(released("backups"));
  const [original] = listBackups(card, "saves/Café.sav");
  rename(card, "saves/Café.sav", "b.sav");
  assert.deepEqual(listBackups(card, "b.sav"), [original]);
  rename(win(card, "b.sav"), "b.sav", "c.sav");
  assert.deepEqual([keptMoney(card, "c.sav")[0], listBackups(card, "c.sav")[1]], [123456, original]);
  assert.equal(openSave(card, "c.sav").contents().language, "Spanish");
});
