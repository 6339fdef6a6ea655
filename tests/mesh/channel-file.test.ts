import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { channelUrl, onAir, openFrame, US_LONG_FAST } from "../support/meshtastic.ts";
import { meshNode, transmit } from "./node.ts";

const CLUB = { name: "Club", psk: Buffer.alloc(32, 0xfb) };
const CLUB_CHANNEL = { key: CLUB.psk, hash: 0x38 };
const URL = channelUrl({
  region: "EU_868",
  preset: "MediumFast",
  channels: [{}, CLUB],
  modem: { hopLimit: 5, txPower: 14 },
});

/** A primary with the default key and `use_aead`, a field that the protobufs package does not have yet. */
const AEAD_SET = Buffer.from("0a051201014001", "hex");

const RICH_TEXT = `{\\rtf1\\ansi {\\field{\\*\\fldinst{HYPERLINK "${URL}"}}{\\fldrslt ${URL}}}}`;

const withFile = (content, name = "channel.txt") => meshNode({ [name]: Buffer.from(content) });

function assertIsClub(node) {
  assert.equal(node.firmware.error(), "");
  assert.deepEqual(node.antenna.tuning, { ...US_LONG_FAST, hertz: 869_525_000, spreading: 9, dbm: 14 });
  const { hash, flags, portnum } = openFrame(transmit(node), CLUB_CHANNEL);
  assert.deepEqual([hash, flags, portnum], [CLUB_CHANNEL.hash, 0xa5, 256]);
}

describe("channel.txt", () => {
  for (const [form, content, name] of [
    ["as the app gives it", URL],
    ["with a BOM and CRLF", `\ufeff${URL}\r\n`],
    ["in a note", `Our club's channel (ask Zoë):\n\n  "${URL}".\n`],
    ["padded, in the other alphabet", `${URL.replaceAll("-", "+").replaceAll("_", "/")}==`],
    ["with its host in capitals", URL.replace("meshtastic.org/e", "www.MESHTASTIC.ORG/E")],
    ["under a name in capitals", URL, "CHANNEL.TXT"],
    ["under the name that Windows gives it", URL, "Channel.txt.txt"],
  ]) {
    it(`is read ${form}`, () => assertIsClub(withFile(content, name)));
  }

  for (const [error, content, cause] of [
    ["UTF-16", Buffer.from(`\ufeff${URL}`, "utf16le"), /UTF-16.*Notepad/],
    ["TextEdit's rich text", RICH_TEXT, /rich text \(RTF\)/],
    ["an empty file", "", /holds no URL/],
    ["a long file", `${URL} ${"x".repeat(1000)}`, /over 1,024 bytes/],
    ["two URLs", `${URL}\n${URL}`, /more than one/],
    ["a URL cut short", URL.slice(0, -4), /damaged or cut short/],
    ["a URL broken over lines", `${URL.slice(0, 60)}\n${URL.slice(60)}`, /on one line/],
    ["a key that is too long", channelUrl({ channels: [{}, { psk: Buffer.alloc(33) }] }), /damaged/],
    ["a modem of its own", channelUrl({ modem: { usePreset: false, bandwidth: 62 } }), /Only presets/],
    ["a frequency of its own", channelUrl({ modem: { overrideFrequency: 915.5 } }), /Only presets/],
    ["a narrow preset", channelUrl({ modem: { modemPreset: 12 } }), /preset that/],
    ["a channel under AEAD", `https://meshtastic.org/e/#${AEAD_SET.toString("base64url")}`, /AEAD/],
    ["nine channels", channelUrl({ channels: Array(9).fill({}) }), /more than eight/],
    ["2.4 GHz", channelUrl({ region: "LORA_24" }), /region that/],
  ]) {
    it(`names ${error}, and changes nothing`, () => {
      const node = withFile(content);
      assert.match(node.firmware.error(), cause);
      assert.deepEqual([node.antenna.tuning, node.card.files.size], [undefined, 1]);
    });
  }

  it("finds TextEdit's channel.rtf, to say what is wrong with it", () => {
    assert.match(withFile(RICH_TEXT, "channel.rtf").firmware.error(), /plain text, named channel\.txt/);
  });

  it("prefers MonsterMesh's channel among the secondaries", () => {
    const channels = [{}, CLUB, { name: "MonsterMesh", psk: Buffer.from("MonsterMesh!2024") }];
    assert.equal(openFrame(transmit(meshNode(onAir({ channels })))).hash, 0x25);
  });

  it("gives a secondary without a key the primary's", () => {
    const channels = [{ psk: CLUB.psk }, { name: "Club", psk: Buffer.alloc(0) }];
    assert.equal(openFrame(transmit(meshNode(onAir({ channels }))), CLUB_CHANNEL).portnum, 256);
  });

  it("never raises the region's power, and takes no region from a node that may not transmit", () => {
    assert.equal(meshNode(onAir({ region: "EU_433", modem: { txPower: 30 } })).antenna.tuning.dbm, 10);
    assert.equal(meshNode(onAir({ modem: { txEnabled: false } })).antenna.tuning, undefined);
  });

  it("takes a negative power and no hops as they are meant", () => {
    const node = meshNode(onAir({ modem: { txPower: -3, hopLimit: 0 } }));
    assert.deepEqual([node.antenna.tuning.dbm, openFrame(transmit(node)).flags], [-3, 0]);
    assert.equal(meshNode(onAir({ modem: { txPower: -300 } })).antenna.tuning.dbm, -9);
  });

  it("lets a later choice on the device stand until the URL changes", () => {
    const node = meshNode();
    node.firmware.probe.useRegion(0);
    node.reboot();
    assert.equal(node.antenna.tuning, undefined);
    node.card.write("channel.txt", 0, Buffer.from(URL));
    node.card.sync();
    node.reboot();
    assertIsClub(node);
  });
});
