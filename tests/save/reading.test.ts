import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readSave } from "../../host/ts/save/index.ts";
import { tallgrass } from "../support/cli.ts";
import { seeded } from "../support/random.ts";
import { afterMonsterMesh, buildSave, checksumOf, INTERNATIONAL, JAPANESE, reseal } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";
import { creatures, span } from "./fixtures.ts";

const edited = (changes, save = buildSave()) => {
  for (const [offset, value] of Object.entries(changes)) save[offset] = value;
  return reseal(save);
};
const withMember = (member) => buildSave({ party: [{ species: "mew" }, { species: "abra", ...member }] });
const lead = (save, language) => readSave(save, language).save.party[0];

for (const language of ["English", "Japanese"]) {
  test(`reads every field of the ${language} layout`, () => {
    const member = {
      species: "pikachu",
      level: 42,
      hp: 7,
      status: 0x40,
      dvs: 0xa5f0,
      statExp: [1, 20, 300, 4000, 50000],
    };
    const moves = { moves: ["surf", "growl"], pp: [3, 56], ppUps: [1, 3] };
    const { verdict, save } = readSave(
      buildSave({
        ...{ language, id: 54321, money: 120034, badges: 0b101, yellow: true, friendship: 200, currentBox: 2 },
        party: [{ ...member, ...moves, otId: 9, stats: [99, 1, 2, 3, 1000] }],
        boxes: { 2: creatures(2), 7: creatures(20, "zubat") },
        bag: [[4, 12]],
      }),
    );
    const { party, boxes, trainerName, language: _, ...trainer } = save;
    const { nickname, otName, ...read } = party[0];
    assert.equal(verdict, "accept");
    assert.deepEqual(trainer, {
      ...{ trainerId: 54321, friendship: 200, money: 120034, badges: 5, bag: [[4, 12]] },
      ...{ dexOwnedCount: 3, dexSeenCount: 3, currentBox: 2, boxesInitialised: true },
    });
    assert.deepEqual(read, {
      ...{ dex: 25, speciesIndex: 0x54, speciesName: "Pikachu", otId: 9, level: 42, exp: 42 ** 3, hp: 7, status: 0x40 },
      ...{ moves: [57, 45, 0, 0], moveNames: ["Surf", "Growl", "-", "-"], pp: [3, 56, 0, 0], ppUps: [1, 3, 0, 0] },
      stats: { hp: 99, atk: 1, def: 2, spe: 3, spc: 1000 },
      dvs: { hp: 6, atk: 10, def: 5, spe: 15, spc: 0 },
      statExp: { hp: 1, atk: 20, def: 300, spe: 4000, spc: 50000 },
    });
    assert.deepEqual(otName, trainerName);
    assert.equal(nickname.text, language === "English" ? "PIKACHU" : "ピカチュウ");
    assert.deepEqual(
      boxes.slice(0, 8).map(({ length }) => length),
      [0, 0, 2, 0, 0, 0, 0, 20],
    );
  });
}

test("footers and padding read as the clean file does", () => {
  const clean = buildSave();
  for (const tail of [...[16, 44, 48].map(seeded(1).bytes), Buffer.alloc(0x8000, 0xff), Buffer.alloc(0x18030)]) {
    assert.deepEqual(readSave(Buffer.concat([clean, tail])), readSave(clean));
  }
});

test("an international save that passes the Japanese checksum too is still international", () => {
  const save = buildSave();
  save[JAPANESE.checksum] = checksumOf(save, JAPANESE.name, JAPANESE.checksum);
  assert.equal(readSave(save).save.boxes.length, 12);
});

const behind = (header) => Buffer.concat([Buffer.from(header, "latin1"), Buffer.alloc(100), buildSave()]);

/** A snapshot with no signature that we know. */
const snapshot = (filler, save = buildSave()) => Buffer.concat([filler, save]);

const REFUSED = {
  blank: [
    new Uint8Array(),
    new Uint8Array(0x20000).fill(0xff),
    new Uint8Array(0x8000),
    new Uint8Array(0x8000).fill(0xff).fill(0xaa, 0, 0x600),
  ],
  too_short: [buildSave().subarray(0, 0x7fff), Uint8Array.of(1)],
  too_large: [Buffer.concat([buildSave(), Buffer.alloc(1 << 20)])],
  bad_checksum: [
    ...["English", "Japanese"].map((language) => buildSave({ language }).fill(1, 0x2700, 0x2701)),
    buildSave().fill(0xff, 0x3000),
  ],
  generation_3: [Buffer.alloc(0x20000, 0xff).fill("25200108", 0xeff8, 0xeffc, "hex")],
  save_state: [
    behind("RASTATE\x01"),
    behind("\0\x01\0\0\0a\0"),
    Buffer.concat([behind("?"), Buffer.from("BESS")]),
    ...[seeded(3).bytes(0x4321), Buffer.alloc(0x4321), Buffer.alloc(0x50000)].map((filler) => snapshot(filler)),
    snapshot(seeded(3).bytes(0x2000), buildSave({ language: "Japanese" })),
  ],
  compressed: [gzipSync(buildSave()), behind("#RZIPv\x01#")],
  wrapped: [behind("SRAM")],
  not_a_save: [seeded(2).bytes(0x8000), seeded(2).bytes(0x20000), behind("unknown")],
  empty_party: [buildSave({ party: [] })],
  garbled_lists: [edited({ [INTERNATIONAL.party]: 40 }), edited({ [INTERNATIONAL.party + 2]: 0 })],
};

for (const [reason, files] of Object.entries(REFUSED)) {
  test(`refuses with ${reason}`, () => {
    for (const [index, bytes] of files.entries()) {
      const report = readSave(bytes);
      assert.deepEqual([report.verdict, report.reason], ["refuse", reason], `file ${index}`);
      assert.equal(report.save === null, reason !== "empty_party");
    }
  });
}

test("a party with a glitch species is refused with the member and the cause, and can still be read", () => {
  for (const [save, cause] of [
    [withMember({ index: 0x1f }), /glitch species/],
    [edited({ [INTERNATIONAL.party + 2]: 0x99 }, withMember({})), /two different species/],
    [withMember({ index: 0x1f, level: 101 }), /glitch species/],
  ]) {
    const { reason, message, save: read } = readSave(save);
    assert.equal(reason, "glitch_party");
    assert.match(message, /^Party member 2 /);
    assert.match(message, cause);
    assert.equal(read.party.length, 2);
  }
});

test("an editor's harmless oddities are accepted", () => {
  const { money, bag, owned } = INTERNATIONAL;
  assert.equal(readSave(edited({ [money]: 0xf1, [money + 2]: 0x2b })).save.money, 913029);
  assert.equal(readSave(reseal(buildSave().fill(0xff, owned, owned + 19))).save.dexOwnedCount, 152);
  assert.deepEqual(readSave(edited({ [bag]: 255 })).save.bag, []);
  assert.equal(readSave(withMember({ hp: 60000, status: 0xff, moves: [0, 33] })).verdict, "accept");
  assert.equal(readSave(afterMonsterMesh(buildSave())).verdict, "accept");
  assert.equal(
    readSave(edited({ 16384: 21 }, buildSave({ currentBox: 1, boxesInitialised: true }))).save.boxes[0],
    null,
  );
});

test("a name ends at its terminator or its field, and any byte in it stays text", () => {
  const named = (nickname) => lead(buildSave({ party: [{ species: "mew", nickname }] })).nickname;
  assert.equal(named([0x80, 0x50, 0x81]).text, "A");
  assert.equal(named(new Array(11).fill(0x99)).shown, "ZZZZZZZZZZZ");
  assert.equal(named([0x00, 0x1b, 0xe1, 0xe2, 0xef]).shown, "??PKMN♂");
  assert.equal(named([0x5d]).shown, "TRAINER");
});

test("kana show in Latin letters", () => {
  const shown = {
    ピカチュウ: "PIKACHUU",
    ポッポ: "POPPO",
    ギャラドス: "GYARADOSU",
    シェルダー: "SHERUDAA",
    ひゃく: "HYAKU",
  };
  const odd = { ファイヤー: "FAIYAA", じゅん: "JUN", "ニドラン♀": "NIDORAN♀", ーッ: "-", ャ: "YA" };
  for (const [nickname, expected] of Object.entries({ ...shown, ...odd })) {
    const save = buildSave({ language: "Japanese", party: [{ species: "mew", nickname }] });
    assert.equal(lead(save).nickname.shown, expected);
  }
});

test("the kana that both scripts share are read as the rest of their name is written", () => {
  const read = (nickname) =>
    lead(buildSave({ language: "Japanese", party: [{ species: "mew", nickname }] })).nickname.text;
  assert.deepEqual(["りザード", "ひかり", "りり", "ゴりら"].map(read), ["リザード", "ひかり", "りり", "ゴりら"]);
});

test("a Japanese save with every box full is read whole", () => {
  const boxes = Object.fromEntries(span(0, 8).map((box) => [box, creatures(30)]));
  const { save } = readSave(buildSave({ language: "Japanese", party: creatures(6), currentBox: 7, boxes }));
  assert.deepEqual(
    save.boxes.map((box) => box[29].level),
    new Array(8).fill(39),
  );
});

test("the player's own species names tell French and German, and nothing else is guessed", () => {
  const told = (language, party, boxes) => readSave(buildSave({ language, party, boxes })).save.language;
  const squirtle = { species: "squirtle" };
  assert.equal(told("French", [squirtle]), "French");
  assert.equal(told("German", [{ species: "pikachu" }], { 0: [squirtle] }), "German");
  assert.equal(told("Japanese", [squirtle]), "Japanese");
  assert.equal(told("Spanish", [squirtle]), null);
  assert.equal(told("French", [{ species: "pikachu" }]), null);
  assert.equal(told("English", [{ ...squirtle, nickname: "SCHIGGY", otId: 1 }]), null, "a trade");
  assert.equal(told("English", [{ ...squirtle, nickname: "SCHIGGY" }, squirtle]), null, "a nickname");
});

test("the language decides the accented letters", () => {
  const save = buildSave({ party: [{ species: "mew", nickname: [0xba, 0xbe, 0xc0] }] });
  const texts = ["English", "German", "Spanish"].map((language) => lead(save, language).nickname.shown);
  assert.deepEqual(texts, ["é'tÄ", "àßÄ", "àÀÄ"]);
});

test("a German trainer's umlauts are read where nothing tells the language", () => {
  const { save } = readSave(buildSave({ language: "German", name: "JÖRG", party: [{ species: "pikachu" }] }));
  assert.deepEqual([save.language, save.trainerName.text], [null, "JÖRG"]);
});

test("only Yellow has a friendship", () => {
  const friendship = (save) => readSave(save).save.friendship;
  assert.equal(friendship(buildSave({ friendship: 9 })), null);
  assert.equal(friendship(edited({ [INTERNATIONAL.starter]: 0 }, buildSave({ yellow: true }))), 90);
});

test("inspect shows a save, or says why not and exits with 1", () => {
  const file = join(scratchFolder(), "é.SRM");
  writeFileSync(file, buildSave({ party: [{ species: "onix", level: 12, nickname: "ROCKY" }] }));
  const shown = tallgrass(["inspect", file]);
  assert.equal(shown.status, 0);
  assert.match(shown.stdout, /Trainer +ALEX, id 12345.*1\. ROCKY: Onix, level 12.*Tackle \(35\)/s);

  writeFileSync(file, new Uint8Array(0x8000));
  const refused = tallgrass(["inspect", file, "--json"]);
  assert.equal(refused.status, 1);
  assert.deepEqual(JSON.parse(refused.stdout), { verdict: "refuse", reason: "blank", save: null });
  assert.match(refused.stderr, /never saved/);
  assert.match(tallgrass(["inspect", `${file}.absent`]).stderr, /no such file/);
});
