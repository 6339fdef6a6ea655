import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Engine } from "../../host/ts/engine/engine.ts";
import { BattleRecord } from "../../host/ts/generated/battle.ts";
import { BattleRecord as SecondRecord } from "../../host/ts/generated/gen2/battle.ts";
import { Battle, editSave, parseTeam, readSave, teamOfSave } from "../../host/ts/index.ts";
import { tallgrass } from "../support/cli.ts";
import { buildGen2Save } from "../support/gen2-saves.ts";
import { buildSave } from "../support/saves.ts";
import { scratchFolder } from "../support/scratch.ts";

const DITTO = "Ditto\n- Transform";

for (const generation of [1, 2]) {
  const battleOf = (team) => new Battle({ generation, teams: [team, team] });

  test(`Generation ${generation} reads a team as Showdown and people write it`, () => {
    const expected = battleOf(DITTO).view(0).sides[0].party;
    for (const text of [
      "Ditto\n- Transform\n- \n- \n- ",
      "Ditto\n[No Ability]\n- Transform",
      "Ditto\n– Transform",
      "Ditto\nEVs: 255 HP / 255 Atk / 255 Def / 255 SAtk / 255 SDef / 255 Spd\n- Transform",
    ])
      assert.deepEqual(battleOf(text).view(0).sides[0].party, expected, text);
    const [{ statExp }] = parseTeam("Ditto\nEVs: 252 HP / 252 SAtk / 252 SDef / 4 Spd\n- Transform", { generation });
    assert.deepEqual([statExp.special, statExp.speed], [252 ** 2, 16]);
  });

  test(`Generation ${generation} refuses an oversized team before it reads it`, () => {
    for (const text of ["]".repeat(1e6), `${DITTO}\n\n`.repeat(1e5)])
      assert.throws(() => parseTeam(text, { generation }), { reason: "invalid-team", factor: "too long" });
    const crowd = new Array(1e5).fill({ species: "Ditto", moves: ["Transform"] });
    Object.defineProperty(crowd, 7, { get: () => assert.fail("The eighth member was read") });
    assert.throws(() => battleOf(crowd), { reason: "party-full" });
  });

  test(`a save of Generation ${generation} is read from any kind of buffer`, () => {
    const bytes = Uint8Array.from((generation === 1 ? buildSave : buildGen2Save)({ party: [{ species: "mew" }] }));
    const padded = Uint8Array.from([7, 7, ...bytes]).buffer;
    for (const form of [bytes.buffer, new DataView(padded, 2), new Uint16Array(padded, 2)]) {
      assert.deepEqual(readSave(form), readSave(bytes));
      assert.deepEqual(teamOfSave(form, { generation }), teamOfSave(bytes, { generation }));
      assert.equal(readSave(editSave(form, (draft) => draft.setMoney(5))).save.money, 5);
      assert.equal(battleOf(form).view(0).sides[0].party[0].species, "Mew");
    }
    assert.throws(() => readSave("red.sav"), { name: "TypeError", message: /bytes/ });
  });

  test(`Generation ${generation} counts turns past 65,535`, (t) => {
    const { start } = Engine.prototype;
    t.mock.method(Engine.prototype, "start", function () {
      start.call(this);
      const { memory, STATE } = this.exports;
      new (generation === 1 ? BattleRecord : SecondRecord)(new DataView(memory.buffer), STATE.value).turn = 65_534;
    });
    const battle = battleOf("Magikarp\n- Splash");
    for (const turn of [65_535, 65_536, 65_537]) {
      for (const side of battle.awaiting) battle.choose(side, { kind: "move", slot: 0 });
      assert.deepEqual([battle.view(0).turnsPlayed, battle.events(0)[0]], [turn, { kind: "turn", turn }]);
    }
  });
}

test("the commands name what is wrong with a file, and stop at their limits", () => {
  const cwd = scratchFolder();
  const file = (name, content) => {
    writeFileSync(join(cwd, name), content);
    return name;
  };
  truncateSync(join(cwd, file("huge.jsonl", "")), 2 ** 31);
  const bomb = Buffer.concat(new Array(200).fill(gzipSync("\n".repeat(2 ** 20))));
  for (const [args, complaint] of [
    [["inspect", "."], /\.: It is a folder/],
    [["simulate", "none.txt", "."], /^tallgrass: none.txt: There is no such file/],
    [["replay", "--rom", ".", "huge.jsonl"], /It is a folder/],
    [["replay", "huge.jsonl"], /more than 128 MiB/],
    [["replay", file("bomb.jsonl.gz", bomb)], /more than 128 MiB/],
    [["replay", file("blank.jsonl.gz", gzipSync("\n".repeat(2e6)))], /more than 200000 lines/],
    [["replay", file("cut.jsonl.gz", bomb.subarray(0, 50))], /not a whole gzip/],
    [["replay", file("noise.jsonl.gz", gzipSync("x\n".repeat(1e5)))], /20 lines .* not recorded battles/],
  ]) {
    const { status, stdout, stderr } = tallgrass(args, { cwd });
    assert.match(stderr, complaint);
    assert.ok(status === 1 && stdout.length < 4000);
  }
});
