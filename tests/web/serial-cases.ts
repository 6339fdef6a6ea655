import assert from "node:assert/strict";
import { Player } from "../../harness/player.ts";
import { reachMainMenu } from "../../harness/playthrough.ts";
import { MemoryCard } from "../../host/ts/card.ts";
import { V8Driver } from "../../host/ts/drivers/v8.ts";
import { Key } from "../../host/ts/handheld.ts";
import { readSave } from "../../host/ts/index.ts";
import { BROADCAST, named, onAir, openFrame, sealFrame } from "../support/meshtastic.ts";
import { challenge, SAVE, WEAK_SAVE } from "./card-cases.ts";
import { DECK_MERGED } from "./deck-image.ts";
import { MONSTERMESH, PRIMARY, plugIn, StandInChip, StandInNode } from "./stand-ins.ts";
import { HASTE, PHONE, until, Visitor } from "./support.ts";

const BEAT_MS = 20;

/** A handheld with a radio of its own, in range of the node, which frames and encrypts as a stock one does. */
async function deviceNear(t, node) {
  const board = new V8Driver({
    card: new MemoryCard({ "blue.sav": SAVE, ...onAir(), ...named(readSave(SAVE).save.trainerName.text) }),
  });
  const player = new Player(board);
  await reachMainMenu(player);
  player.waitFor = (label) => until(() => player.sees(label));
  node.onPacket = ({ to, id, hopLimit, payloadVariant: { value } }) =>
    board.receive(sealFrame({ from: node.number, to, id, hops: hopLimit, ...value }));
  const beat = setInterval(async () => {
    await board.wait(BEAT_MS * HASTE);
    for (const { from, to, id, portnum, payload } of board.sent.splice(0).map((frame) => openFrame(frame))) {
      const payloadVariant = { case: "decoded", value: { portnum, payload } };
      node.tell("packet", { from, to, id, channel: MONSTERMESH.index, payloadVariant });
    }
  }, BEAT_MS);
  t.after(() => clearInterval(beat));
  return player;
}

export async function serialCases(t, browser, url) {
  const phone = await browser.newContext({ ...PHONE, viewport: { width: 360, height: 740 } });
  const ann = await Visitor.open(phone, url);
  const { tab } = ann;
  const node = new StandInNode();
  const chip = new StandInChip();
  const port = { device: node, receive: (bytes) => port.device.receive(bytes) };
  await plugIn(tab, port);
  node.send = chip.send = port.send;

  await t.test("at a phone's width nothing overflows, and the buttons answer to touch", async () => {
    assert.equal(await tab.evaluate("document.documentElement.scrollWidth"), 360);
    ann.board.press = (key) => (Key[key] ? tab.tap(`#key-${Key[key].toLowerCase()}`) : tab.keyboard.press(key));
    await ann.drop("weak.sav", WEAK_SAVE);
    await ann.isTold("Added");
    await ann.hurry();
    await ann.reachMainMenu();
    await ann.choose("Who's near");
    await ann.waitFor("Look again");
  });

  await t.test("a node without the game's channel, or without a region, is told the remedy", async () => {
    node.channels = [PRIMARY];
    await ann.click("Connect a node…");
    await ann.isTold("add a channel named MonsterMesh with the key TW9uc3Rlck1lc2ghMjAyNA==");
    Object.assign(node, { channels: [PRIMARY, MONSTERMESH], lora: { txEnabled: true } });
    await ann.click("Link to tabs instead");
    await ann.click("Connect a node…");
    await ann.isTold("set its region");
    await ann.click("Link to tabs instead");
    node.lora.region = 1;
    for (const _ of [1, 2]) await tab.locator(".dismiss").first().click();
  });

  await t.test("through a stock node it duels a handheld, over an unplugging", async (t) => {
    const alex = await deviceNear(t, node);
    const [packets, forward] = [[], node.onPacket];
    node.onPacket = (packet) => packets.push(packet) && forward(packet);
    await ann.click("Connect a node…");
    await tab.getByText("On the mesh as !12c39434").waitFor();
    await challenge(ann, alex, readSave(SAVE).save.trainerName.text);

    await ann.click("Link to tabs instead");
    await ann.isTold("A duel is under way");
    await ann.dismiss();
    await tab.evaluate("unplug()");
    await ann.isTold("The node was unplugged");
    await tab.locator(".dismiss").click();
    await ann.click("Connect a node…");
    await tab.getByText("On the mesh").first().waitFor();
    for (const player of [alex, ann]) await player.press("u");
    await alex.waitFor("You won");
    await ann.waitFor("You lost");

    assert.ok(packets.every(({ channel, wantAck }) => channel === MONSTERMESH.index && !wantAck));
    assert.ok(packets.some(({ to, hopLimit }) => to === BROADCAST && hopLimit === 3));
    await ann.click("Link to tabs instead");
  });

  const image = DECK_MERGED;
  const pick = (buffer, name = "new.bin") => tab.setInputFiles("#flash-input", { name, mimeType: "", buffer });
  const before = Buffer.from(chip.flash.fill("the old firmware \xc0\xdb", 0xfe0000, 0xfe8000, "latin1"));
  port.device = chip;

  await t.test(
    "the flasher writes no image that lacks a bootloader or is cut short, and to no other board",
    async () => {
      await pick(image.subarray(0, 0x8000));
      await ann.isTold("without a bootloader");
      await pick(image.subarray(0, 0x8100));
      await ann.isTold("cut short or damaged");
      chip.flashId = 0x1740ef;
      await pick(image);
      await ann.click("Write without a backup");
      await ann.isTold("ESP32-S3 with 8MB flash, not a T-Deck");
      chip.flashId = 0x1840ef;
      assert.ok(chip.flash.equals(before));
    },
  );

  await t.test("another T-Deck's backup is not written unasked", async () => {
    await pick(image, "t-deck-0123456789ab-2026-05-01-183000.bin");
    await ann.click("Write without a backup");
    await ann.click("Write nothing");
    await tab.locator("#flash:enabled").waitFor();
    assert.ok(chip.flash.equals(before));
  });

  await t.test("a write that does not verify is reported", async () => {
    chip.dropsWrites = true;
    await pick(image);
    await ann.click("Write without a backup");
    await ann.isTold("Writing failed");
    chip.dropsWrites = false;
  });

  await t.test("the flasher hands over the whole flash before it writes", async () => {
    await pick(image);
    const backup = await ann.downloadBy(() => ann.click("Back up first"));
    assert.match(backup.name, /^t-deck-[0-9a-f]{12}-.*\.bin$/);
    assert.ok(backup.bytes.equals(before) && chip.flash.equals(before));
    await ann.click("Yes, write the image");
    await ann.isTold("new.bin was written and verified");
    assert.ok(chip.flash.subarray(0, image.length).equals(image));
    assert.deepEqual(tab.errors, []);
  });
}
