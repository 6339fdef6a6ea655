import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { itemId } from "../../data/gen2/tables/items.ts";
import { Air } from "../../harness/radio-simulator/air.ts";
import { Device, GYM_TEXT } from "./support.ts";

const STORED = "tallgrass/gen2-gym.bin";
const gymOf = (...teams) =>
  `Gym: Johto Gym\n${[0, 1, 2, 3, 4].map((index) => `Trainer: T${index}\n${teams[index] ?? "Magikarp 2: Splash"}\n`).join("")}`;

async function host(gym, generation = 2, options = {}) {
  const device = await Device.start(options.air ?? new Air(1), { gym, generation, ...options });
  await device.board.wait(1000);
  await device.goTo("My gym");
  return device;
}

/** Species, level, moves and item, by the layout in docs/formats.md. */
const storedMember = (device, trainer, slot = 0) => [
  ...device.files
    .get(STORED)
    .subarray(571 + 43 * trainer + 7 * slot)
    .subarray(0, 7),
];

describe("gym.txt in Generation 2", () => {
  it("gives items, and knows names that end in a digit", async () => {
    const device = await host(
      gymOf(
        "Porygon2 L30 @ King's Rock: Conversion 2, Faint Attack",
        "porygon2 9: tackle @leftovers",
        "Porygon 2: Tackle",
      ),
    );
    assert.deepEqual(storedMember(device, 0), [233, 30, 176, 185, 0, 0, itemId("King's Rock")]);
    assert.deepEqual(storedMember(device, 1), [233, 9, 33, 0, 0, 0, itemId("Leftovers")]);
    assert.deepEqual(storedMember(device, 2), [137, 2, 33, 0, 0, 0, 0]);
  });

  for (const [line, generation, cause] of [
    ["Onix 9 @ Potion", 2, '"Potion" is not an item that acts in a battle'],
    ["Onix 9 @ Berry @ Berry", 2, "a member holds only one item"],
    ["Onix @ Berry 9", 2, "a level from 1 to 100 must follow Onix"],
    ["Porygon2", 2, "a level from 1 to 100 must follow Porygon2"],
    ["Generation: 3", 2, "the generation must be 1 or 2"],
    ["Onix 9 @ Berry", 1, "held items need Generation 2"],
  ]) {
    it(`refuses "${line}" in Generation ${generation}`, async () => {
      const device = await host(gymOf(line), generation);
      assert.ok((await device.prose()).includes(`line 3: ${cause}`), await device.text());
    });
  }

  it("is left to the generation that it is for", async () => {
    for (const [gym, generation] of [
      [GYM_TEXT, 2],
      [`Generation: 2\n${GYM_TEXT}`, 1],
    ]) {
      const device = await host(gym, generation);
      assert.match(await device.prose(), new RegExp(`gym.txt is for Generation ${3 - generation}`));
      assert.deepEqual(
        [...device.files.keys()].filter((path) => path.endsWith("gym.bin")),
        [],
      );
    }
  });

  it("is taken when the player asks, and Generation 1's gym stays as it was", async () => {
    const first = Object.fromEntries([...(await host(GYM_TEXT, 1)).files].filter(([path]) => path.includes("/gym.")));
    assert.equal(Object.keys(first).length, 2);
    const device = await host(GYM_TEXT, 2, { files: first });
    await device.choose("Read gym.txt");
    await device.waitFor("Harbour Gym");
    assert.ok(device.files.has(STORED));
    for (const [path, content] of Object.entries(first)) assert.deepEqual([...device.files.get(path)], [...content]);
  });
});

describe("a gym of Generation 2", () => {
  it("keeps an item that was chosen in the editor", async () => {
    const device = await host(gymOf("Sentret 3"));
    await device.choose("Edit ladder", "T0", "Sentret", "No item", "Berry Juice");
    await device.board.wait(2000);
    assert.equal(storedMember(device, 0)[6], itemId("Berry Juice"));
  });

  it("records a climb past items and Baton Pass", async () => {
    const air = new Air(1);
    const passers = "Ledyba 2 @ Berry: Baton Pass\nAipom 2 @ Quick Claw: Baton Pass";
    const gym = await host(gymOf(passers, "Hoppip 2 @ Focus Band: Splash"), 2, { air });
    const ann = await Device.start(air, { name: "ANN", generation: 2 });
    await ann.findGym("Johto Gym");
    await ann.choose("Begin");
    await ann.battleUntil("has recorded it");
    assert.ok(await ann.sees("You beat the gym"));
    assert.match(await gym.prose(), /Leader ANN/);
  });
});
