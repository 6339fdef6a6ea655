import assert from "node:assert/strict";
import { it } from "node:test";
import { fuzzRounds, mutated } from "../support/fuzz.ts";
import { channelUrl } from "../support/meshtastic.ts";
import { meshNode } from "./node.ts";

it("takes a damaged channel.txt whole, or names a cause and changes nothing", () => {
  const url = channelUrl({ channels: [{ name: "Town" }, { name: "Club", psk: Buffer.alloc(16, 7) }] });
  const [address, fragment] = url.split("#");
  const outcomes = new Set();
  for (const random of fuzzRounds(600)) {
    const inside = `${address}#${mutated(random, Buffer.from(fragment, "base64url")).toString("base64url")}`;
    const node = meshNode({
      "channel.txt": random.chance(0.7) ? Buffer.from(inside) : mutated(random, Buffer.from(url)),
    });
    const error = node.firmware.error();
    outcomes.add(error);
    if (error) assert.deepEqual([node.antenna.tuning, node.card.files.size], [undefined, 1]);
    else if (node.antenna.tuning) assert.ok(node.antenna.tuning.hertz > 433e6 && node.antenna.tuning.hertz < 928e6);
  }
  assert.ok(outcomes.has("") && outcomes.size > 3, [...outcomes].join("\n"));
});
