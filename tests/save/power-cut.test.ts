import assert from "node:assert/strict";
import { test } from "node:test";
import { FileError, MemoryCard } from "../../host/ts/card.ts";
import { beginStarter, listBackups, openSave, restoreBackup, restoreLastVersion } from "../../host/ts/save/index.ts";
import { seeded } from "../support/random.ts";
import { buildSave, INTERNATIONAL, reseal } from "../support/saves.ts";
import { copyOf, FailingCard, filesOf, powerCuts, RecordingCard, SmallCard } from "./cards.ts";
import { creatures, fullParty, isBackup, JOURNAL, overlaysOn, PATH, PIDGEY, progressPath } from "./fixtures.ts";

const SHUFFLES = process.env.SOAK ? 12 : 1;
const STARTER_PATH = "tallgrass/starter.party";

const same = (first, second) => Buffer.compare(first, second) === 0;
const marking = (edit) => (draft) => {
  edit(draft);
  draft.progress.fill(draft.progress[0] + 1);
};
const catching = marking((draft) => {
  draft.setMoney(draft.contents().money + 77);
  draft.addCatch(PIDGEY);
});
const depositing = marking((draft) => draft.deposit(0, 7));

function commitOn(card, edit) {
  const draft = openSave(card, PATH);
  edit(draft);
  draft.commit();
  return card;
}

/** Starts up on a card, and says which of two versions it holds. Anything else, or progress out of step, fails. */
function versionOn(card, versions) {
  const { progress } = openSave(card, PATH);
  const found = versions.findIndex(({ bytes, mark }) => same(card.files.get(PATH), bytes) && progress[0] === mark);
  assert.notEqual(found, -1, "the save is one whole version, with its own progress");
  assert.ok(progress.every((byte) => byte === progress[0]));
  assert.equal(card.files.has(JOURNAL), false);
  return found;
}

/** What comes back if the file is then lost. */
function lastVersionOn(card) {
  const lost = copyOf(card);
  lost.files.delete(PATH);
  return restoreLastVersion(lost, PATH) ? lost.files.get(PATH) : null;
}

function versionsOf(files, edit) {
  const mark = openSave(new MemoryCard(files), PATH).progress[0];
  const after = commitOn(new MemoryCard(files), edit).files.get(PATH);
  return [
    { bytes: files[PATH], mark },
    { bytes: after, mark: mark + 1 },
  ];
}

const played = (save) => filesOf(commitOn(new MemoryCard({ [PATH]: save }), catching));

const COMMITS = {
  "a first commit, with its backup": [{ [PATH]: fullParty() }, catching],
  "a later commit": [played(fullParty()), catching],
  "a commit that initialises the boxes": [played(fullParty()), depositing],
  "a commit to a Japanese save": [played(fullParty({ language: "Japanese", boxes: { 7: creatures(3) } })), depositing],
  "a commit of progress alone": [played(fullParty()), marking(() => {})],
};

for (const [name, [files, edit]] of Object.entries(COMMITS)) {
  test(`a power cut at any sector of ${name} leaves the old version or the new`, (t) => {
    const versions = versionsOf(files, edit);
    const seen = [0, 0];
    for (const card of powerCuts(commitOn(new RecordingCard(files), edit), seeded(name), SHUFFLES)) {
      const version = versionOn(card, versions);
      seen[version]++;
      if (version === 1 && seen[1] % 4 === 1) assert.ok(same(lastVersionOn(card), versions[1].bytes));
      // Playing on must end with a whole backup of the cartridge's own version, and no second one.
      if (version === 0 && !progressPath(new MemoryCard(files))) commitOn(card, edit);
      const [backup, ...others] = listBackups(card, PATH).map((path) => card.files.get(path));
      assert.ok(same(backup, Object.entries(files).find(([path]) => path.endsWith(".bak"))?.[1] ?? files[PATH]));
      assert.equal(others.length, 0);
    }
    assert.ok(seen[0] > 0 && seen[1] > 0);
    t.diagnostic(`${seen[0]} cuts left the old version and ${seen[1]} the new`);
  });
}

test("a power cut that is followed by the loss of the file still leaves one of our two last versions", () => {
  const files = played(fullParty());
  const versions = versionsOf(files, depositing);
  const seen = new Set();
  for (const card of powerCuts(commitOn(new RecordingCard(files), depositing), seeded("lost"), SHUFFLES - 1)) {
    const last = lastVersionOn(card);
    seen.add(versions.findIndex(({ bytes }) => same(last, bytes)));
  }
  assert.deepEqual([...seen], [0, 1]);
});

test("a power cut while backups are thinned keeps the first, and our last version", () => {
  const card = new MemoryCard();
  for (const money of [1, 2, 3]) {
    card.files.set(PATH, fullParty({ money }));
    commitOn(card, catching);
  }
  const files = { ...filesOf(card), [PATH]: fullParty({ money: 4 }) };
  const versions = versionsOf(files, catching);
  const thinning = commitOn(new RecordingCard(files), catching);
  assert.equal(thinning.steps.filter(({ path, bytes }) => path && isBackup(path) && !bytes).length, 2);
  let cuts = 0;
  for (const cut of powerCuts(thinning, seeded("thin"), 0)) {
    // The sectors of the new backup are cut in the test of a first commit.
    if (cuts++ < 128 && cuts % 16 !== 0) continue;
    const last = versionOn(cut, versions) === 1 ? versions[1].bytes : card.files.get(PATH);
    assert.ok(same(lastVersionOn(cut), last));
    assert.ok(same(cut.files.get(listBackups(cut, PATH).at(-1)), fullParty({ money: 1 })));
  }
});

test("a power cut leaves a renamed save, or a copy, with its own progress", () => {
  const { [PATH]: save, ...ours } = played(fullParty());
  const card = new MemoryCard({ ...ours, [PATH]: save });
  const moved = (to) => {
    card.files.set(to, save).delete(PATH);
    const draft = openSave(card, to);
    draft.commit();
    return filesOf(card);
  };
  const { "old.sav": _, ...renamed } = moved("old.sav");
  for (const others of [{}, { "old.sav": save }]) {
    const files = { ...renamed, ...others, [PATH]: save };
    const edit = marking(() => {});
    const versions = versionsOf(files, edit);
    for (const cut of powerCuts(commitOn(new RecordingCard(files), edit), seeded("moved"), SHUFFLES)) {
      versionOn(cut, versions);
      if (cut.files.has("old.sav")) assert.equal(openSave(cut, "old.sav").progress[0], 1);
    }
  }
});

test("a power cut while a lost file is put back leaves it to be put back again", () => {
  const { [PATH]: save, ...ours } = played(fullParty());
  const card = new RecordingCard(ours);
  restoreLastVersion(card, PATH);
  for (const cut of [...powerCuts(card, seeded("gone"), 0)].filter((_, index) => index % 5 === 0)) {
    assert.ok(restoreLastVersion(cut, PATH) && same(cut.files.get(PATH), save));
  }
});

test("a second power cut, during the recovery, changes nothing about that", (t) => {
  const files = played(fullParty());
  const versions = versionsOf(files, catching);
  const random = seeded("twice");
  let cuts = 0;
  for (const cut of powerCuts(commitOn(new RecordingCard(files), catching), random, SHUFFLES)) {
    const recovering = new RecordingCard(filesOf(cut));
    const version = versionOn(recovering, versions);
    for (const card of powerCuts(recovering, random, SHUFFLES - 1)) {
      assert.equal(versionOn(card, versions), version);
      cuts++;
    }
  }
  assert.ok(cuts > 100);
  t.diagnostic(`${cuts} cuts`);
});

test("a power cut during a restore leaves one whole version, and loses neither", () => {
  const original = fullParty();
  const card = new RecordingCard(played(original));
  const later = card.files.get(PATH);
  restoreBackup(card, PATH, 0);
  for (const cut of powerCuts(card, seeded("restore"), SHUFFLES - 1)) {
    openSave(cut, PATH);
    const kept = [PATH, ...listBackups(cut, PATH)].map((path) => cut.files.get(path));
    assert.ok(same(kept[0], original) || same(kept[0], later));
    for (const version of [original, later]) assert.ok(kept.some((bytes) => same(bytes, version)));
  }
});

test("a power cut while a starter party is first stored leaves all of it, or room for another", () => {
  const card = new RecordingCard({});
  beginStarter(card, PIDGEY).commit();
  const seen = new Set();
  for (const cut of powerCuts(card, seeded("starter"), SHUFFLES - 1)) {
    try {
      openSave(cut, STARTER_PATH);
      assert.ok(same(cut.files.get(STARTER_PATH), card.files.get(STARTER_PATH)));
      seen.add("whole");
    } catch (error) {
      assert.match(error.reason, /blank|too_short|not_a_save|not_found/);
      beginStarter(cut, PIDGEY).commit();
      assert.equal(openSave(cut, STARTER_PATH).contents().party.length, 1);
      seen.add("none");
    }
  }
  assert.equal(seen.size, 2);
});

test("a save that was swapped or played on after the cut is never touched", () => {
  const files = played(fullParty());
  const edited = (offset) => reseal(files[PATH].map((byte, at) => (at === offset ? byte ^ 0x11 : byte)));
  const strangers = [buildSave({ id: 7 }), edited(0x2cef), edited(INTERNATIONAL.money + 2)];
  for (const cut of powerCuts(commitOn(new RecordingCard(files), catching), seeded("swap"), 0)) {
    for (const stranger of strangers) {
      const card = copyOf(cut);
      card.files.set(PATH, stranger);
      const { progress } = openSave(card, PATH);
      assert.ok(same(card.files.get(PATH), stranger));
      assert.equal(card.files.has(JOURNAL), false);
      if (stranger !== strangers[0]) assert.ok(progress[0] > 0, "the trainer's progress survives");
    }
  }
});

for (const copiesOnWrite of [false, true]) {
  test(`a full card${copiesOnWrite ? " of flash" : ""} is named, changes nothing, and takes the commit once it has room`, () => {
    const files = { [PATH]: fullParty() };
    const versions = versionsOf(files, catching);
    const outcomes = new Set();
    for (let room = 0; room < 70_000; room += room > 32_000 && room < 34_000 ? 100 : 2900) {
      const card = new SmallCard(files, room, copiesOnWrite);
      const draft = openSave(card, PATH);
      catching(draft);
      try {
        draft.commit();
        outcomes.add("ok");
      } catch (error) {
        outcomes.add(error.message);
        assert.deepEqual([card.files.has(JOURNAL), overlaysOn(card)], [false, []]);
        assert.equal(versionOn(copyOf(card), versions), 0);
        for (const path of listBackups(card, PATH)) assert.ok(same(card.files.get(path), files[PATH]));
        card.capacity = Number.POSITIVE_INFINITY;
        draft.commit();
      }
      assert.equal(versionOn(card, versions), 1);
    }
    assert.deepEqual([...outcomes], ["The card is full.", "ok"]);
  });
}

for (const [reason, error, once] of [
  ["no_card", FileError.NoCard, false],
  ["card_failed", FileError.Failed, true],
]) {
  test(`${reason} at any call of a commit is named, and trying again completes it`, () => {
    const files = played(fullParty());
    const versions = versionsOf(files, depositing);
    let failures = 0;
    for (let calls = 0; ; calls++) {
      const card = new FailingCard(files);
      const draft = openSave(card, PATH);
      depositing(draft);
      Object.assign(card, { callsLeft: calls, error, once });
      try {
        draft.commit();
        if (card.callsLeft !== Number.POSITIVE_INFINITY) break;
        // The call that failed was for the backup, so another has been made.
        assert.deepEqual([versionOn(card, versions), listBackups(card, PATH).length], [1, 2]);
        continue;
      } catch (thrown) {
        assert.equal(thrown.reason, reason);
        failures++;
      }
      card.mend();
      versionOn(copyOf(card), versions);
      draft.commit();
      assert.equal(versionOn(card, versions), 1);
      assert.equal(listBackups(card, PATH).length, 1);
    }
    assert.ok(failures > 50);
  });
}

test("a box change that was undone after its journal got through is never mixed with the older party", () => {
  const card = new FailingCard(played(fullParty()));
  const draft = openSave(card, PATH);
  depositing(draft);
  card.write = (path, ...rest) => {
    if (path === PATH) card.callsLeft = 0;
    return FailingCard.prototype.write.call(card, path, ...rest);
  };
  assert.throws(() => draft.commit(), { reason: "no_card" });
  card.mend();
  delete card.write;
  draft.discard();
  draft.setMoney(1);
  assert.throws(() => draft.commit(), { reason: "changed" });
  const reopened = openSave(card, PATH);
  assert.deepEqual([reopened.contents().party.length, reopened.box(7).length], [5, 1]);
});

test("a save that an emulator writes while the backup is made is left alone", () => {
  const card = new MemoryCard({ [PATH]: fullParty() });
  const stranger = fullParty({ money: 1 });
  card.write = (path, ...rest) => {
    if (path.includes("progress")) card.files.set(PATH, stranger);
    return MemoryCard.prototype.write.call(card, path, ...rest);
  };
  assert.throws(() => commitOn(card, catching), { reason: "changed" });
  assert.ok(same(card.files.get(PATH), stranger) && !card.files.has(JOURNAL));
});

test("a card that garbles what it is given is found out before the save is touched", () => {
  for (const isVictim of [".bak", ".own", JOURNAL].map((end) => (path) => path.endsWith(end))) {
    const card = new MemoryCard({ [PATH]: fullParty() });
    card.write = (path, offset, bytes) =>
      MemoryCard.prototype.write.call(
        card,
        path,
        offset,
        isVictim(path) ? bytes.map((byte, at) => byte ^ (at === 40)) : bytes,
      );
    assert.throws(() => commitOn(card, catching), { reason: "card_failed" });
    assert.ok(same(card.files.get(PATH), fullParty()));
  }
});
