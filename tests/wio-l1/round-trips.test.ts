// The game's own file calls, played on the board's littlefs and inbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeParcel } from "../../boards/wio-l1/tools/parcel.ts";
import { MemoryCard, openSave } from "../../host/ts/index.ts";
import { creatures, PIDGEY } from "../save/fixtures.ts";
import { buildSave, reseal } from "../support/saves.ts";
import { cardBench, post, write } from "./card-bench.ts";

const PATH = "red.sav";
const MINUTES = 0x2cef;

class ScriptingCard extends MemoryCard {
  script = ["boot"];

  write(path, offset, bytes) {
    this.script.push(write(path, offset, bytes));
    return super.write(path, offset, bytes);
  }

  remove(path) {
    this.script.push(`remove ${path}`);
    return super.remove(path);
  }

  sync() {
    this.script.push("sync");
    return 0;
  }

  carryIn(bytes) {
    this.script.push(post(makeParcel(PATH, Buffer.from(bytes), this.files.get(PATH))), "boot");
    this.files.set(PATH, bytes);
  }
}

test("a save goes in and out of the Wio any number of times, and its card never fills", () => {
  const card = new ScriptingCard();
  const others = { "gym.bin": 755, "gym.bak": 755, "settings.bin": 160, "settings.bak": 160 };
  for (let replay = 0; replay < 6; replay++) others[`replay.${replay}`] = 300;
  for (const [name, size] of Object.entries(others)) card.write(`tallgrass/${name}`, 0, new Uint8Array(size));
  card.sync();
  let save = buildSave({ party: creatures(6) });
  for (let trip = 0; trip < 8; trip++) {
    card.carryIn(save);
    const draft = openSave(card, PATH);
    for (let catches = 0; catches < 2; catches++) {
      draft.addCatch(PIDGEY);
      draft.commit();
    }
    save = reseal(card.files.get(PATH).map((byte, at) => byte + (at === MINUTES)));
  }
  assert.deepEqual(
    cardBench(card.script).filter((answer) => !(Number(answer) >= 0)),
    [],
  );
});
