// What a step changed, in the recordings' terms.

import { isDeepStrictEqual } from "node:util";
import {
  ABSENT,
  ActorRecord,
  Attribute,
  BehaviourField,
  BLOCK_MARGIN,
  ENGINE_FLAG_COUNT,
  EntryBytes,
  MapObjectRecord,
  Rom,
  Saved,
  TILE_MARGIN,
  Travel,
} from "../generated/journey/traveller.ts";
import { LABELS, offsetOf } from "./labels.ts";
import { FACINGS } from "./pilot.ts";
import type { Traveller } from "./traveller.ts";

export type Changes = Record<string, unknown>;
type Table = Record<string, unknown>;

/** What is compared after a step. `objects` and `blocks` are by number and by place. */
export interface Sight {
  draft: Uint8Array;
  wholes: Table;
  flags: Table;
  objects: Table;
  blocks: Table;
}

/** Each from the first label up to the second: fields that have a key of their own, or that are left out. */
const UNLISTED: [string, string][] = [
  ["wRTC", "wDST"],
  ["wGameTimeCap", "wVariableSprites"],
  ["wMapNameSignFlags", "wSecretID"],
  ["wMoney", "wMomSavingMoney"],
  ["wCoins", "wPokegearFlags"],
  ["wPlayerState", "wHallOfFameCount"],
  ["wPokecenter2FSceneID", "wJackFightCount"],
  ["wEventFlags", "wCurBox"],
  ["wCurMapSceneScriptPointer", "wCurCaller"],
  ["wCurMapWarpEventCount", "wDecoBed"],
  ["wPhoneList", "wLuckyNumberShowFlag"],
  ["wMapGroup", "wPartyMon1"],
];
/** These two only name the places of edits. */
const WITHIN_RECORD: string[] = ["wPartyMon1Moves", "wPartyMon1PP"];
const FIRST_ADDRESS: number = 0xd47b;
const [EVENT_COUNT, MACHINE_COUNT, PHONE_SLOTS, RECORD_BYTES, LEVEL] = [2048, 57, 10, 48, 31];

const FIELDS: { label: string; from: number; to: number }[] = [...LABELS]
  .filter(([label]) => !WITHIN_RECORD.includes(label))
  .map(([label, from], index, all) => ({ label, from, to: Math.min(all[index + 1]?.[1] ?? 0, Saved.End) }))
  .filter(({ from }) => from >= Saved.PlayerId && from < Saved.End);
const LISTED = FIELDS.filter(
  ({ from }) => !UNLISTED.some(([one, next]) => from >= offsetOf(one) && from < offsetOf(next)),
);
const SCENES = FIELDS.filter(({ label }) => label.endsWith("SceneID"));

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
const tableOf = (keys: number[], valueAt: (key: number) => unknown): Table =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)]));

function wholesOf(traveller: Traveller): Table {
  const byte = (offset: number): number => traveller.saved(offset)[0];
  const number = (label: string, length: number): number =>
    Buffer.from(traveller.saved(offsetOf(label), length)).readUIntBE(0, length);
  const list = (label: string, width: number): number[][] =>
    count(number(label, 1)).map((index) => [...traveller.saved(offsetOf(label) + 1 + width * index, width)]);
  const record = (slot: number): number => offsetOf("wPartyMon1") + slot * RECORD_BYTES;
  const box = traveller.game.currentBoxList();
  return {
    money: number("wMoney", 3),
    moms_money: number("wMomsMoney", 3),
    coins: number("wCoins", 2),
    items: list("wNumItems", 2),
    balls: list("wNumBalls", 2),
    key_items: list("wNumKeyItems", 1).flat(),
    pc_items: list("wNumPCItems", 2),
    machines: count(MACHINE_COUNT)
      .map((index) => [index + 1, byte(offsetOf("wTMsHMs") + index)])
      .filter(([, amount]) => amount > 0),
    phone: [...traveller.saved(offsetOf("wPhoneList"), PHONE_SLOTS)],
    box: [...traveller.bytes(box + 1, traveller.bytes(box, 1)[0])],
    party: list("wPartyCount", 1).map(([species], slot) => [
      species,
      byte(record(slot) + LEVEL),
      byte(record(slot) + 1),
    ]),
  };
}

function standing({ rom }: Traveller, x: number, y: number, behaviour: number): unknown {
  const facing = rom[Rom.Behaviours + behaviour * BehaviourField.Bytes + BehaviourField.Facing] & 3;
  return [x - TILE_MARGIN, y - TILE_MARGIN, FACINGS[facing]];
}

function objectOf(traveller: Traveller, number: number): unknown {
  if (traveller.saved(Saved.ObjectMasks + number)[0] !== 0) return null;
  const object = traveller.at(MapObjectRecord, traveller.game.objectAt(number));
  if (object.actor === ABSENT) return standing(traveller, object.x, object.y, object.behaviour);
  const { x, y, heading } = traveller.at(ActorRecord, traveller.game.actorAt(object.actor));
  return [x - TILE_MARGIN, y - TILE_MARGIN, FACINGS[(heading >> 2) & 3]];
}

const objectNumbers = ({ rom, map }: Traveller): number[] => count(rom[map.objects]).map((index) => index + 1);

export function look(traveller: Traveller): Sight {
  const { map, game } = traveller;
  const stride = map.width + 2 * BLOCK_MARGIN;
  const blocks = traveller.bytes(traveller.outlook.blocks + BLOCK_MARGIN * (stride + 1), stride * map.height);
  return {
    draft: Uint8Array.from(traveller.saved(Saved.PlayerId, Saved.End - Saved.PlayerId)),
    wholes: wholesOf(traveller),
    flags: tableOf(count(ENGINE_FLAG_COUNT), (flag) => game.isFlagSet(flag)),
    objects: tableOf(objectNumbers(traveller), (number) => objectOf(traveller, number)),
    blocks: tableOf(
      count(map.width * map.height),
      (at) => blocks[Math.floor(at / map.width) * stride + (at % map.width)],
    ),
  };
}

/** The present map as the ROM has it, with everyone showing. */
export function pristine(traveller: Traveller): Pick<Sight, "objects" | "blocks"> {
  const { rom, map } = traveller;
  const [bank, low, high] = rom.subarray(map.attributes + Attribute.Blocks);
  const start = bank * 0x4000 + ((low | (high << 8)) & 0x3fff);
  return {
    objects: tableOf(objectNumbers(traveller), (number) => {
      const [, y, x, behaviour] = rom.subarray(map.objects + 1 + (number - 1) * EntryBytes.Object);
      return standing(traveller, x, y, behaviour);
    }),
    blocks: tableOf(count(map.width * map.height), (at) => rom[start + at]),
  };
}

export function whereabouts(traveller: Traveller): unknown[] {
  const [group, number, y, x] = traveller.saved(Saved.Map, 4);
  const [travel] = traveller.saved(Saved.Travel);
  const means = travel >= Travel.Surf ? "surf" : travel === Travel.Bike ? "bike" : "foot";
  return [group, number, x, y, FACINGS[(traveller.hero.heading >> 2) & 3], means];
}

function differing(before: Table, after: Table): Table {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(value, before[key])));
}

/** For each byte of the draft, the bits that have changed and are not among the flags. */
function changedBits(rom: Uint8Array, before: Uint8Array, after: Uint8Array): Uint8Array {
  const bits = after.map((byte, at) => byte ^ before[at]);
  for (const flag of count(ENGINE_FLAG_COUNT)) {
    const [low, high, mask] = rom.subarray(Rom.EngineFlags + 3 * flag, Rom.EngineFlags + 3 * flag + 3);
    const at = (low | (high << 8)) - FIRST_ADDRESS;
    if (at >= 0) bits[at] &= ~mask;
  }
  return bits;
}

export function changesBetween(traveller: Traveller, before: Sight, after: Sight): Changes {
  const bits = changedBits(traveller.rom, before.draft, after.draft);
  const part = (bytes: Uint8Array, from: number, to: number): Uint8Array =>
    bytes.subarray(from - Saved.PlayerId, to - Saved.PlayerId);
  const eventIn = (bytes: Uint8Array, event: number): number =>
    (bytes[Saved.Events - Saved.PlayerId + (event >> 3)] >> (event & 7)) & 1;
  const changed = (fields: typeof FIELDS, show: (bytes: Uint8Array) => unknown): Table =>
    Object.fromEntries(
      fields
        .filter(({ from, to }) => part(bits, from, to).some(Boolean))
        .map(({ label, from, to }) => [label, show(part(after.draft, from, to))]),
    );
  const { width } = traveller.map;
  const tables: Record<string, object> = {
    events: tableOf(
      count(EVENT_COUNT).filter((event) => eventIn(bits, event)),
      (event) => eventIn(after.draft, event),
    ),
    flags: differing(before.flags, after.flags),
    scenes: changed(SCENES, ([scene]) => scene),
    bytes: changed(LISTED, (bytes) => Buffer.from(bytes).toString("hex")),
    objects: differing(before.objects, after.objects),
    blocks: Object.entries(differing(before.blocks, after.blocks)).map(([at, block]) => [
      Number(at) % width,
      Math.floor(Number(at) / width),
      block,
    ]),
  };
  const filled = Object.entries(tables).filter(([, table]) => Object.keys(table).length > 0);
  return { ...differing(before.wholes, after.wholes), ...Object.fromEntries(filled) };
}
