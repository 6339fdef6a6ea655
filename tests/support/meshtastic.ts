// Meshtastic's formats, by its own protobufs and Node's AES: nothing here shares code with the module.
import { createCipheriv, createHash } from "node:crypto";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { AppOnly, Config, Mesh } from "@meshtastic/protobufs";

export const BROADCAST = 0xffffffff;
export const GAME_CHANNEL = { key: Buffer.from("MonsterMesh!2024"), hash: 0x25 };
export const LONG_FAST = { key: Buffer.from("d4f1bb3a20290759f0bcffabcf4e6901", "hex"), hash: 0x08 };
export const US_LONG_FAST = { hertz: 906_875_000, spreading: 11, kilohertzWide: 250, codingRate: 5, dbm: 30 };

export const regionNumber = (name) => Config.Config_LoRaConfig_RegionCode[name];

/** The package's list stops before MediumTurbo. */
export function presetNumber(name) {
  const constant = name.replace("Mod", "Moderate").replace(/\B[A-Z]/g, "_$&");
  return name === "MediumTurbo" ? 16 : Config.Config_LoRaConfig_ModemPreset[constant.toUpperCase()];
}

export function channelUrl({ region = "US", preset = "LongFast", channels = [{}], modem = {}, add = false } = {}) {
  const set = create(AppOnly.ChannelSetSchema, {
    settings: channels.map((channel) => ({ psk: Uint8Array.of(1), ...channel })),
    loraConfig: {
      usePreset: true,
      txEnabled: true,
      hopLimit: 3,
      region: regionNumber(region),
      modemPreset: presetNumber(preset),
      ...modem,
    },
  });
  const fragment = Buffer.from(toBinary(AppOnly.ChannelSetSchema, set)).toString("base64url");
  return `https://meshtastic.org/e/${add ? "?add=true" : ""}#${fragment}`;
}

/** The files of a card that puts a device on the air. */
export const onAir = (options) => ({ "channel.txt": Buffer.from(channelUrl(options)) });

/** Both copies of a file in tallgrass/, whose content starts at byte 8. */
function twinFile(name, bytes) {
  bytes.set([1], 4);
  createHash("sha256").update(bytes.subarray(4)).digest().copy(bytes, 0, 0, 4);
  return { [`tallgrass/${name}.bin`]: bytes, [`tallgrass/${name}.bak`]: Buffer.from(bytes) };
}

/** The settings of a player who has chosen a name on the air, and changed nothing else. */
export function named(name, node = 0) {
  const settings = Buffer.alloc(160);
  settings.writeUInt32LE(node, 32);
  settings.set([name.length, 10, ...Buffer.from(name, "latin1")], 48);
  settings[150] = node ? 1 : 0;
  return twinFile("settings", settings);
}

export function withIdentity(name, node, privateKey, publicKey) {
  const identity = Buffer.concat([Buffer.alloc(12), privateKey, publicKey]);
  identity.writeUInt32LE(node, 8);
  return { ...named(name, node), ...twinFile("identity", identity) };
}

export function cipher(header, body, key) {
  const counter = Buffer.alloc(16);
  header.copy(counter, 0, 8, 12);
  header.copy(counter, 8, 4, 8);
  return createCipheriv(`aes-${8 * key.length}-ctr`, key, counter).update(body);
}

let lastId = 0;

export function frameHeader({ from, to = BROADCAST, id = ++lastId, hops = 0, channel = GAME_CHANNEL, nextHop = 0 }) {
  const header = Buffer.alloc(16);
  for (const [index, value] of [to, from, id].entries()) header.writeUInt32LE(value >>> 0, 4 * index);
  header.set([hops * 0x21, channel.hash, nextHop, from], 12);
  return header;
}

export function sealFrame({ payload, portnum = 256, body, ...address }) {
  const header = frameHeader(address);
  const data = body ?? toBinary(Mesh.DataSchema, create(Mesh.DataSchema, { portnum, payload, bitfield: 1 }));
  return Buffer.concat([header, cipher(header, data, (address.channel ?? GAME_CHANNEL).key)]);
}

/** Without a channel, a frame that is not on the game's comes out with no port and an empty payload. */
export function openFrame(frame, channel = undefined) {
  const bytes = Buffer.from(frame);
  const [to, from, id] = [0, 4, 8].map((offset) => bytes.readUInt32LE(offset));
  const [flags, hash, nextHop, relayNode] = bytes.subarray(12);
  const key = channel?.key ?? (hash === GAME_CHANNEL.hash && GAME_CHANNEL.key);
  const data = key ? cipher(bytes, bytes.subarray(16), key) : new Uint8Array();
  const { portnum, payload, bitfield } = fromBinary(Mesh.DataSchema, data);
  return { to, from, id, flags, hash, nextHop, relayNode, portnum, payload: Buffer.from(payload), bitfield };
}
