import assert from "node:assert/strict";
import { test } from "node:test";
import { MemoryCard } from "../../host/ts/card.ts";
import { openSave } from "../../host/ts/save/index.ts";
import { fullParty, PATH, pay } from "./fixtures.ts";

const LIES = { drops: (bytes) => bytes.subarray(0, 0), garbles: (bytes) => bytes.map((byte) => byte ^ 0x10) };

for (const [lie, spoil] of Object.entries(LIES)) {
  for (const victim of [PATH, "tallgrass/progress/"]) {
    test(`a card that ${lie} a write to ${victim} and reports success is found out`, () => {
      const card = pay(new MemoryCard({ [PATH]: fullParty() }), 1);
      const draft = openSave(card, PATH);
      draft.setMoney(2);
      card.write = (path, offset, bytes) => {
        MemoryCard.prototype.write.call(card, path, offset, path.startsWith(victim) ? spoil(bytes) : bytes);
        return bytes.length;
      };
      assert.throws(() => draft.commit(), { reason: "card_failed" });
    });
  }
}
