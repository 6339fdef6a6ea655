import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Player } from "../../harness/player.ts";
import { isMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { rootPath } from "../support/files.ts";
import { onAir } from "../support/meshtastic.ts";
import { buildSave } from "../support/saves.ts";
import { PANELS } from "../ui/support.ts";
import { copyOf } from "./cards.ts";

const BOOKMARK = "tallgrass/last-save";
const GYM = readFileSync(rootPath("tests/gym/gym.txt"));
const german = (name) => buildSave({ language: "German", name });
const twoSaves = () => new MemoryCard({ "a.sav": german("ANNA"), "saves/b.sav": german("BERT") });
const roms = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, rom) => [`A game ${rom}.gb`, new Uint8Array()]));

async function start(card, { key = Key.Confirm, panel } = {}) {
  const player = new Player(new V8Driver({ card, panel }));
  await player.press(key);
  await player.board.settle();
  return player;
}

async function choose(player, ...labels) {
  for (const label of labels) {
    await player.choose(label);
    await player.board.settle();
  }
}

async function assertPlays(player, path) {
  assert.ok(isMainMenu(await player.text()), await player.text());
  await choose(player, "Save file");
  assert.ok((await player.prose()).includes(path), await player.text());
}

async function afterPlaying(card, name) {
  await choose(await start(card), name);
  return card;
}

describe("the last save", () => {
  for (const [name, panel] of PANELS) {
    test(`opens by itself, and the ${name} title offers the others`, async () => {
      const card = await afterPlaying(twoSaves(), "b.sav");
      const player = await start(card, { panel });
      await assertPlays(player, "saves/b.sav");
      await choose(player, "Change save", "a.sav");
      await assertPlays(await start(card, { panel }), "a.sav");
      assert.match(await new V8Driver({ card, panel }).text(), /Back(space)?: other saves/);
      assert.match(await (await start(card, { panel, key: Key.Back })).prose(), /a\.sav.*b\.sav/);
    });
  }

  test("may be a starter party", async () => {
    const card = twoSaves();
    await choose(await start(card), "Pick a starter", "Squirtle", "Yes");
    await assertPlays(await start(card), "starter.party");
  });

  test("is named when it has gone, unless a lone save takes its place", async () => {
    const card = await afterPlaying(twoSaves(), "b.sav");
    card.remove("saves/b.sav");
    await assertPlays(await start(copyOf(card)), "a.sav");
    card.files.set("c.sav", german("CARL"));
    const player = await start(card);
    assert.match(await player.prose(), /The last save, b\.sav, is no longer on the card/);
    await choose(player, "OK", "c.sav");
    await assertPlays(player, "c.sav");
  });

  test("is said to have gone in a whole sentence, however long its name", async () => {
    const card = twoSaves();
    const name = `saves/b${"-".repeat(200)}.sav`;
    card.files.set(name, card.files.get("saves/b.sav"));
    card.remove("saves/b.sav");
    await choose(await start(card), "b---");
    card.remove(name);
    card.files.set("c.sav", german("CARL"));
    assert.match(await (await start(card)).prose(), /is no longer on the card\./);
  });

  test("says why it is refused, and the others are listed", async () => {
    const card = await afterPlaying(twoSaves(), "b.sav");
    card.files.get("saves/b.sav")[0x2700] ^= 1;
    const player = await start(card);
    assert.match(await player.prose(), /checksum is wrong/);
    await choose(player, "OK", "a.sav");
    await assertPlays(player, "a.sav");
  });

  test("is searched for if its bookmark is torn or changed anywhere", async () => {
    const card = await afterPlaying(twoSaves(), "b.sav");
    const whole = card.files.get(BOOKMARK);
    assert.equal(Buffer.from(whole.subarray(4)).toString("latin1"), "\x01\0\0\0\x0b\0saves/b.sav");
    for (let at = 0; at < whole.length; at++) {
      for (const spoilt of [whole.slice(0, at), whole.with(at, whole[at] ^ 3)]) {
        card.files.set(BOOKMARK, spoilt);
        assert.match(await (await start(card)).prose(), /^.?Choose a save.*a\.sav.*b\.sav/);
      }
    }
  });

  test("opens before any folder but ours is listed, and nothing is written", async (t) => {
    const card = await afterPlaying(twoSaves(), "b.sav");
    const [lists, writes] = ["list", "write"].map((call) => t.mock.method(card, call).mock);
    const listed = () => lists.calls.map((call) => call.arguments[0]).filter((path) => !path.startsWith("tallgrass/"));
    const player = new Player(new V8Driver({ card }));
    await player.board.settle();
    await player.press(Key.Confirm);
    await player.board.wait(500);
    assert.deepEqual([isMainMenu(await player.text()), listed()], [true, []]);
    await player.board.settle();
    assert.deepEqual([listed().includes(""), writes.callCount()], [true, 0]);
  });
});

describe("a search of the card", () => {
  test("counts the files as it goes, and reads each folder once", async (t) => {
    const card = new MemoryCard({ ...roms(300), "A/tile.png": [], "red.sav": german("ANNA") });
    const lists = t.mock.method(card, "list").mock;
    const player = new Player(new V8Driver({ card }));
    await player.press(Key.Confirm);
    const counts = new Set();
    for (let ticks = 0; ticks < 50 && !isMainMenu(await player.text()); ticks++, await player.board.wait(1)) {
      counts.add((await player.prose()).match(/Looking for saves… Files seen: (\d+)/)?.[1]);
    }
    assert.ok(counts.size > 3, String([...counts]));
    assert.deepEqual(
      lists.calls.map((call) => call.arguments[0]).filter((folder) => !/^tallgrass/.test(folder)),
      ["", "A"],
    );
    await assertPlays(player, "red.sav");
  });

  test("passes over what a system has deleted or salvaged, and nothing that is only named alike", async () => {
    const folders = ["$RECYCLE.BIN/S-1-5-21", "$Recycle.Bin", "RECYCLER", "Recycled", "System Volume Information"];
    folders.push(".Trashes/501", ".Trash-1000/files", "x/__MACOSX", "LOST.DIR", "FOUND.000", "FOUND.127", "lost+found");
    const card = new MemoryCard(Object.fromEntries(folders.map((folder) => [`${folder}/red.sav`, german("ANNA")])));
    assert.match(await (await start(card)).prose(), /Bulbasaur.*Charmander/);
    for (const path of ["Recycled saves/a.sav", "found/a.sav", "my lost.dir/a.sav", "recycler"]) {
      await assertPlays(await start(new MemoryCard({ [path]: german("ANNA") })), path);
    }
  });
});

describe("among many files in the root", () => {
  const spellings = [
    ["gym.txt", "channel.txt"],
    ["GYM.TXT.txt", "Channel.txt.txt"],
    ["gYm.Txt", "chAnnel.TXT.Txt"],
  ];
  for (const [gym, channel] of spellings) {
    test(`${gym} and ${channel} are read at a first start, behind the last save, and at a title left alone`, async () => {
      const files = { ...roms(300), [gym]: GYM, [channel]: onAir()["channel.txt"] };
      const played = Object.fromEntries((await afterPlaying(twoSaves(), "b.sav")).files);
      const idle = new V8Driver({ card: new MemoryCard({ ...files, ...played }) });
      await idle.wait(11_000);
      const [first, later] = [await start(new MemoryCard(files)), await start(new MemoryCard({ ...files, ...played }))];
      for (const board of [first.board, later.board, idle]) {
        assert.ok(board.tuning?.hertz > 0);
        assert.ok(
          [...board.card.files.values()].some(
            (bytes) => bytes.length !== GYM.length && Buffer.from(bytes).includes("Harbour Gym"),
          ),
        );
      }
    });
  }

  test("a gym's file that comes later is read on request, however it is spelt", async () => {
    const player = await start(new MemoryCard({ ...roms(300), ...onAir(), "red.sav": german("ANNA") }));
    player.board.card.files.set("gYm.txt", GYM);
    await choose(player, "Who's near", "My gym", "Read gym.txt");
    assert.match(await player.prose(), /Harbour Gym/);
  });
});
