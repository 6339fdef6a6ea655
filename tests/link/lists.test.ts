// Lists that change under the cursor.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Key } from "../../host/ts/handheld.ts";
import { ADVERT } from "../gym/claims.ts";
import { bytes, Device, str } from "../gym/support.ts";
import { beacon } from "../monstermesh/wire.ts";
import { PANELS } from "../ui/support.ts";
import { Type } from "./rival.ts";

const greet = (device, node) => device.hear(node, bytes(Type.Hello, 0, 1, 5, str(`Node${node}`)));
const announce = (device, node) =>
  device.hear(node, beacon(node, `Node${node}`, [{ dex: 25, level: 20, nickname: "PIKACHU", moves: [84] }]));
const advertise = (device, node) => device.hear(node, bytes(ADVERT, 1, str(`Gym${node}`), 0, 0));

for (const [name, panel] of PANELS) {
  describe(`on the ${name} panel, the cursor stays on its entry`, () => {
    for (const [change, way, label, arrive] of [
      ["neighbours answer", [], "Find gyms", greet],
      ["gyms answer", ["Find gyms"], "Cancel", advertise],
      ["teams are announced", ["Neighbours' teams"], "Announce mine", announce],
      ["its team moves down, and out of view", ["Neighbours' teams"], "Node10", announce],
    ]) {
      it(`while ${change}`, async () => {
        const device = await Device.start(new Air(1), { panel });
        await device.goTo(...way);
        arrive(device, 10);
        await device.moveTo(label);
        for (let node = 11; node < 18; node++) {
          arrive(device, node);
          assert.ok((await device.highlighted()).startsWith(label), await device.text());
        }
      });
    }

    it("while another screen covers its list", async () => {
      const device = await Device.start(new Air(1), { panel });
      await device.goTo("Duel records");
      for (let node = 10; node < 30; node++) greet(device, node);
      await device.press(Key.Back);
      assert.match(await device.highlighted(), /^Duel records/);
    });

    it("when the self-test gains a line", async () => {
      const device = await Device.start(new Air(1), { panel });
      await device.choose("Settings", "Self-test");
      await device.moveTo("Battery");
      greet(device, 10);
      assert.match(await device.highlighted(), /^Battery/);
    });
  });
}
