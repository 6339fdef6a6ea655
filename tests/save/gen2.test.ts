import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { itemId } from "../../data/gen2/tables/items.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { beginStarter, editSave, listBackups, openSave, readSave, restoreBackup } from "../../host/ts/save/index.ts";
import { tallgrass } from "../support/cli.ts";
import { buildGen2Save, LAYOUTS, resealGen2, storedBoxOf } from "../support/gen2-saves.ts";
import { seeded } from "../support/random.ts";
import { buildSave, differences } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { filesOf, powerCuts, RecordingCard } from "./cards.ts";
import { PATH, PIDGEY } from "./fixtures.ts";
import { assertSoundlyWritten, RELEASES } from "./gen2-fixtures.ts";

const [POTION, BERRY, LEFTOVERS, POKE_BALL] = ["Potion", "Berry", "Leftovers", "Poké Ball"].map(itemId);
const [FLOWER_MAIL, BICYCLE, TM01, HM01] = [0x9e, 0x07, 0xbf, 0xf3];
const UNOWN_Z = { dex: 201, level: 5, moves: [237], dvs: 0x6666 };
const some = (length) => Array.from({ length }, (_, index) => ({ species: 152 + index, level: 10 }));
const open = (options) => openSave(new MemoryCard({ [PATH]: buildGen2Save(options) }), PATH);
const dexes = (creatures) => creatures.map(({ dex }) => dex);
const refused = (message) => ({ reason: "refused", message });

for (const [name, release] of Object.entries(RELEASES)) {
  const layout = LAYOUTS[name];
  const last = layout.boxCount - 1;

  test(`${name} is read, and written with its footer kept`, () => {
    const party = [{ species: "totodile", item: LEFTOVERS, happiness: 200, pokerus: 0x31, dvs: 0xaaaa }, ...some(5)];
    const plain = buildGen2Save({
      ...release,
      party,
      boxes: { [last]: some(2) },
      badges: 0x03ff,
      hours: 300,
      girl: true,
    });
    const before = Buffer.concat([plain, seeded(1).bytes(48)]);
    const after = editSave(before, (draft) => draft.swapWithBox(1, last, 1));
    assertSoundlyWritten(before, after, layout, [last]);
    const { save } = readSave(after);
    const gender = release.crystal ? "female" : null;
    assert.deepEqual([save.layout, save.badges, save.kantoBadges, save.trainerGender], [name, 255, 3, gender]);
    assert.deepEqual([save.playTime, dexes(save.boxes[last]), save.party[1].dex], [[300, 0], [152, 152], 153]);
    const { item, happiness, pokerus, shiny } = save.party[0];
    assert.deepEqual([item, happiness, pokerus, shiny], [LEFTOVERS, 200, 0x31, true]);
  });

  test(`${name} falls back on its backup, and is then written whole`, () => {
    const before = buildGen2Save({ ...release, party: some(3), money: 1234 }).fill(0x55, 0x2000, layout.checksum + 3);
    const { copy, money, party } = readSave(before).save;
    assert.deepEqual([copy, money, party.length], ["backup", 1234, 3]);
    assert.deepEqual(
      differences(
        before,
        editSave(before, (draft) => draft.progress.fill(1)),
      ),
      [],
    );
    const after = editSave(before, (draft) => draft.setMoney(5));
    const whole = buildGen2Save({ ...release, party: some(3), money: 5 });
    assert.deepEqual(
      differences(whole, after).filter((at) => at < layout.end || at >= layout.checksum),
      [],
    );
    assert.equal(readSave(before.fill(0x55, layout.backupChecksum, layout.backupChecksum + 2)).reason, "bad_checksum");
  });

  test(`in ${name}, mail follows its holder past an egg, which is never touched`, () => {
    const egg = { species: "togepi", egg: true };
    const party = [{ species: 1 }, egg, { species: 2, mail: 0x80 }, { species: 3, mail: 0x81 }, { species: 4 }];
    const before = buildGen2Save({ ...release, party });
    const after = editSave(before, (draft) => {
      assert.throws(() => draft.deposit(2, 0), refused(/holds mail/));
      assert.throws(() => draft.takeItem(2), refused(/holds mail/));
      assert.throws(() => draft.swapMembers(0, 1), refused(/egg/));
      draft.swapMembers(2, 4);
      draft.deposit(0, 0);
    });
    assertSoundlyWritten(before, after, layout, [0]);
    const [was, is] = [before, after].map((bytes) => readSave(bytes).save.party);
    assert.deepEqual(is, [was[1], was[4], was[3], was[2]]);
    assert.deepEqual([is[0].egg, is[0].hp, is[3].mail.messageHex.slice(0, 2)], [true, 0, "80"]);
  });
}

test("the stored box wins, and a catch is written to both copies of it", () => {
  const { activeBox, boxBytes } = LAYOUTS.gs;
  const before = buildGen2Save({ party: some(6), boxes: { 0: some(2) }, currentBox: 14 });
  before.set([0, 0xff], activeBox);
  const after = editSave(before, (draft) => draft.addCatch(PIDGEY));
  const [caught, ...others] = readSave(after).save.boxes[0];
  assert.deepEqual([caught.dex, caught.happiness, caught.caught, dexes(others)], [16, 70, 0, [152, 153]]);
  assert.deepEqual(others, readSave(before).save.boxes[0]);
  assert.deepEqual(after.subarray(activeBox, activeBox + boxBytes), after.subarray(0x4000, 0x4000 + boxBytes));
});

test("a visit to a box heals and refills, and an egg stays there", () => {
  const hurt = { species: 25, level: 20, hp: 1, status: 8, pp: [0], ppUps: [1] };
  const draft = open({ party: [hurt, { species: 1 }], boxes: { 3: [{ species: 175, egg: true }] } });
  draft.deposit(0, 3);
  draft.withdraw(3, 1);
  const { hp, stats, status, pp } = draft.contents().party[1];
  assert.deepEqual([hp, status, pp[0]], [stats.hp, 0, 42]);
  assert.throws(() => draft.withdraw(3, 0), refused(/egg/));
});

test("an egg does not count as one who can fight, and Waterfall's last user stays", () => {
  const egg = { species: 175, egg: true };
  assert.throws(() => open({ party: [{ species: 1 }, egg] }).deposit(0, 0), refused(/someone who can fight/));
  assert.throws(() => open({ party: [{ species: 7, moves: ["waterfall"] }, ...some(1)] }).deposit(0, 0), refused(/HM/));
  assert.equal(readSave(buildGen2Save({ party: [egg] })).verdict, "refuse");
});

test("the last holder of an HM move may be boxed in a Pokémon Center, which Crystal moved in Goldenrod", () => {
  const party = [{ species: 7, moves: ["waterfall"] }, ...some(1)];
  const [GOLDS, CRYSTALS, CIANWOOD] = [0x0b09, 0x0b14, 0x1606];
  for (const crystal of [false, true]) {
    for (const map of [crystal ? CRYSTALS : GOLDS, CIANWOOD]) open({ party, crystal, map }).deposit(0, 0);
    assert.throws(() => open({ party, crystal, map: crystal ? GOLDS : CRYSTALS }).deposit(0, 0), refused(/HM/));
  }
});

test("an Unown enters its own list once, and the first one stays the first", () => {
  const draft = open();
  for (const dvs of [0x6666, 0, 0x6666]) draft.addCatch({ ...UNOWN_Z, dvs });
  const { unownDex, firstUnownSeen, party } = draft.contents();
  assert.deepEqual([unownDex, firstUnownSeen, party[2].unownLetter], ["ZA", 26, "A"]);
});

test("each item goes to its pocket, and key items, HMs and mail are never made or used up", () => {
  const draft = open({ bag: [[FLOWER_MAIL, 1]], keyItems: [BICYCLE] });
  for (const item of [POTION, POKE_BALL, TM01]) draft.addItem(item, 2);
  for (const item of [FLOWER_MAIL, BICYCLE, HM01]) {
    for (const change of ["addItem", "removeItem"]) assert.throws(() => draft[change](item), { reason: "refused" });
    assert.throws(() => draft.giveItem(0, item), refused(/cannot be held/));
  }
  const { bag, balls, machines, keyItems } = draft.contents();
  assert.deepEqual(
    [bag.flat(), balls.flat(), machines.flat()],
    [
      [FLOWER_MAIL, 1, POTION, 2],
      [POKE_BALL, 2],
      [1, 2],
    ],
  );
  assert.deepEqual(keyItems, [BICYCLE]);
});

test("a held item is exchanged with the bag's, or nothing changes", () => {
  const full = (amount) => [[BERRY, amount], ...new Array(19).fill([POTION, 99])];
  const party = [{ species: 1, item: LEFTOVERS }];
  const draft = open({ party, bag: full(1) });
  assert.throws(() => draft.takeItem(0), refused(/no room/));
  draft.giveItem(0, BERRY);
  assert.deepEqual([draft.contents().party[0].item, draft.contents().bag.at(-1)], [BERRY, [LEFTOVERS, 1]]);
  assert.throws(() => draft.giveItem(0, BERRY), refused(/does not hold/));

  const crowded = open({ party, bag: full(2) });
  const before = crowded.contents();
  assert.throws(() => crowded.giveItem(0, BERRY), refused(/no room/));
  assert.deepEqual(crowded.contents(), before);
});

test("an untidy save is played, and its garbled parts are left alone", () => {
  const layout = LAYOUTS.gs;
  const before = buildGen2Save({
    party: some(2),
    money: 1_035_305,
    bag: [[POTION, 1]],
    name: new Array(11).fill(0x80),
  });
  before[layout.money + 0x47] = POTION;
  before[storedBoxOf(layout, 7)] = 4;
  resealGen2(before);
  const after = editSave(before, (draft) => {
    assert.throws(() => draft.addItem(POTION), { reason: "refused" });
    assert.throws(() => draft.deposit(0, 7), refused(/garbled/));
    draft.setMoney(1_035_305 + 100);
    draft.addItem(POKE_BALL);
  });
  const { money, bag, boxes } = readSave(after).save;
  assert.deepEqual([money, bag, boxes[7]], [1_035_305, [[POTION, 1]], null]);
});

test("the story keeps room for the aide's gifts and for the catching lesson", () => {
  const attempts = {
    potion: (draft) => draft.addItem(POTION, 99 * 20),
    balls: (draft) => draft.addItem(POKE_BALL, 99 * 12),
    catching: (draft) => draft.addCatch(PIDGEY),
    deposit: (draft) => draft.deposit(0, 0),
  };
  const heldAt = (story) =>
    Object.keys(attempts).filter((name) => {
      try {
        return attempts[name](open({ story, party: some(6), boxes: { 0: some(19) } }));
      } catch ({ message }) {
        return /on the cartridge first/.test(message);
      }
    });
  assert.deepEqual(heldAt("withStarter"), ["potion", "balls", "deposit"]);
  assert.deepEqual(heldAt("afterErrand"), ["balls", "deposit"]);
  assert.deepEqual(heldAt("taughtToCatch"), []);
});

test("Korean saves and moved layouts are refused by name", () => {
  const moved = buildGen2Save().fill(0, 0x2d69, 0x2d6c).fill(0, 0x7e30);
  assert.equal(readSave(moved).reason, "unknown_layout");
  const korean = resealGen2(moved, { end: 0x2dab, checksum: 0x2dab }, false);
  assert.deepEqual([readSave(korean).reason, /Korean/.test(readSave(korean).message)], ["korean", true]);
});

test("a cartridge that was switched on but never saved is blank, although it has prepared its mail and its box", () => {
  const bytes = new Uint8Array(0x8000).fill(0xff).fill(0, 0x600, 0x71a).fill(0, 0x2d10, 0x2d11);
  assert.equal(readSave(bytes).reason, "blank");
});

test("Red on a cartridge's memory that once held Crystal is Red", () => {
  const bytes = buildSave();
  bytes.set(buildGen2Save({ crystal: true }).subarray(0, 0x2598));
  assert.deepEqual(readSave(bytes), readSave(buildSave()));
});

test("trainers of two generations with one name and id have progress of their own", () => {
  const card = new MemoryCard({ "red.sav": buildSave(), "gold.sav": buildGen2Save() });
  const red = openSave(card, "red.sav");
  red.progress.fill(7);
  red.commit();
  assert.equal(openSave(card, "gold.sav").progress[0], 0);
});

test("each generation has a starter party of its own", () => {
  const card = new MemoryCard({});
  beginStarter(card, PIDGEY).commit();
  beginStarter(card, { ...PIDGEY, dex: 155 }, 2).commit();
  const [first, second] = ["starter", "gen2-starter"].map(
    (name) => readSave(card.files.get(`tallgrass/${name}.party`)).save,
  );
  assert.deepEqual(
    [first, second].map(({ party }) => party[0].dex),
    [16, 155],
  );
  assert.deepEqual(second.boxes, new Array(14).fill([]));
});

test("inspect describes a save of Generation 2 in words", () => {
  const save = buildGen2Save({
    crystal: true,
    badges: 0x01ff,
    party: [
      { species: 197, item: LEFTOVERS },
      { species: 1, egg: true },
    ],
  });
  const file = join(scratchFolder(), "crystal.sav");
  writeFileSync(file, save);
  assert.match(
    tallgrass(["inspect", file]).stdout,
    /Crystal.*Badges +9.*Umbreon.*Sp\. Def.*Holds Leftovers.*2\. An egg/s,
  );
});

function assertOldOrNew(files, change, seed) {
  const card = new RecordingCard(files);
  change(card);
  const versions = [files[PATH], card.files.get(PATH)];
  const seen = new Set();
  for (const cut of powerCuts(card, seeded(seed), process.env.SOAK ? 12 : 0)) {
    openSave(cut, PATH);
    seen.add(versions.findIndex((bytes) => Buffer.compare(bytes, cut.files.get(PATH)) === 0));
  }
  assert.deepEqual([...seen].sort(), [0, 1]);
}

function depositOn(card) {
  const draft = openSave(card, PATH);
  draft.deposit(0, 0);
  draft.addCatch(UNOWN_Z);
  draft.commit();
  return card;
}

const WITH_MAIL = [...some(2), { species: 1, mail: 0x80 }];

test("a power cut at any sector leaves the old save or the new, from either copy", () => {
  assertOldOrNew({ [PATH]: buildGen2Save({ party: WITH_MAIL }) }, depositOn, "primary");
  assertOldOrNew(
    { [PATH]: buildGen2Save({ party: WITH_MAIL, crystal: true }).fill(9, 0x2100, 0x2200) },
    depositOn,
    "backup",
  );
});

test("a restore brings back Japanese Crystal's gender with the rest, even through a power cut", () => {
  const girl = buildGen2Save({ ...RELEASES["crystal-ja"], party: some(2), girl: true });
  const files = filesOf(depositOn(new MemoryCard({ [PATH]: girl })));
  const boy = buildGen2Save({ ...RELEASES["crystal-ja"], id: 7 });
  const restore = (card) => restoreBackup(card, PATH, listBackups(card, PATH).length - 1);
  for (const other of [boy, buildGen2Save({ id: 7 })]) {
    const card = new MemoryCard({ ...files, [PATH]: other });
    restore(card);
    assert.deepEqual(card.files.get(PATH), girl);
  }
  assertOldOrNew({ ...files, [PATH]: boy }, restore, "restore");
});
