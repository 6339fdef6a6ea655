// Builds saves from the layout in docs/formats.md, without the game's own code, so that a plain clone tests every feature.
import pokemon from "pokemon";
import { CARTRIDGE_SPECIES } from "../../data/gen1/tables/species.ts";
import { TYPES } from "../../data/gen1/tables/types.ts";
import { moves as allMoves, species as allSpecies } from "../../data/showdown.ts";
import { alphabet } from "../../data/tables/letters.ts";

export const INTERNATIONAL = {
  ...{ nameBytes: 11, boxCount: 12, boxSlots: 20, boxBytes: 0x462, name: 0x2598, owned: 0x25a3, seen: 0x25b6 },
  ...{ bag: 0x25c9, money: 0x25f3, badges: 0x2602, id: 0x2605, friendship: 0x271c, boxChoice: 0x284c },
  ...{ starter: 0x29c3, events: 0x29f3, party: 0x2f2c, currentBox: 0x30c0, checksum: 0x3523 },
};
export const JAPANESE = {
  ...{ nameBytes: 6, boxCount: 8, boxSlots: 30, boxBytes: 0x566, name: 0x2598, owned: 0x259e, seen: 0x25b1 },
  ...{ bag: 0x25c4, money: 0x25ee, badges: 0x25f8, id: 0x25fb, friendship: 0x2712, boxChoice: 0x2842 },
  ...{ starter: 0x29b9, events: 0x29e9, party: 0x2ed5, currentBox: 0x302d, checksum: 0x3594 },
};

/** The event flags that a cartridge has set at some points of its story. */
const BEFORE_PARCEL = [0x00, 0x20, 0x21, 0x22, 0x23, 0x27];
const STORY = {
  beforeParcel: BEFORE_PARCEL,
  holdingParcel: [...BEFORE_PARCEL, 0x39],
  withPokedex: [...BEFORE_PARCEL, 0x39, 0x38, 0x25],
  withOaksBalls: [...BEFORE_PARCEL, 0x39, 0x38, 0x25, 0x24],
};

export const layoutOf = (language) => (language === "Japanese" ? JAPANESE : INTERNATIONAL);
export const storedBox = ({ boxCount, boxBytes }, box) =>
  (box < boxCount / 2 ? 0x4000 : 0x6000) + (box % (boxCount / 2)) * boxBytes;
export const checksumOf = (bytes, from, to) => ~bytes.subarray(from, to).reduce((sum, byte) => sum + byte, 0) & 0xff;

/** Puts the main checksum right after an edit. */
export function reseal(bytes, layout = INTERNATIONAL) {
  bytes[layout.checksum] = checksumOf(bytes, layout.name, layout.checksum);
  return bytes;
}

export const CURVES = {
  MediumFast: (n) => n ** 3,
  MediumSlow: (n) => Math.max(Math.floor(1.2 * n ** 3) - 15 * n * n + 100 * n - 140, 0),
  Fast: (n) => Math.floor((4 * n ** 3) / 5),
  Slow: (n) => Math.floor((5 * n ** 3) / 4),
};

const toId = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
export const lookUp = (list, key) => list.find(({ id, num }) => num === key || id === toId(String(key)));
export const short = (value) => [value >> 8, value & 0xff];

/** A name's field. An array is taken as the bytes themselves. */
export function nameField(name, language = "English") {
  const letters = Array.isArray(name) ? name : Array.from(name, (letter) => alphabet(language).indexOf(letter));
  return [...letters, ...new Array(11).fill(0x50)].slice(0, layoutOf(language).nameBytes);
}

export function defaultName(number, language) {
  const name = pokemon.getName(number, { French: "fr", German: "de", Japanese: "ja" }[language] ?? "en");
  if (language === "Japanese")
    return name.replace(/[ヘベペリ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  return name
    .normalize("NFD")
    .replace(/\p{M}| /gu, "")
    .toUpperCase()
    .replace("’", "'")
    .replaceAll("Œ", "OE");
}

/** Six of them. Generation 1 has the first five. */
export function computeStats({ baseStats: { hp, atk, def, spe, spa, spd } }, level, dvs, statExp) {
  const nibbles = [12, 8, 4, 0].map((shift) => (dvs >> shift) & 15);
  const hpDv = nibbles.reduce((bits, dv) => 2 * bits + (dv & 1), 0);
  return [hp, atk, def, spe, spa, spd].map((base, place) => {
    const stat = Math.min(place, 4);
    const bonus = Math.min(Math.ceil(Math.sqrt(statExp[stat])), 255) >> 2;
    return Math.floor(((2 * (base + [hpDv, ...nibbles][stat]) + bonus) * level) / 100) + (stat ? 5 : level + 10);
  });
}

function encodeCreature(creature, trainer) {
  const { level = 5, dvs = 0x9888, statExp = [0, 0, 0, 0, 0], status = 0, ppUps = [], otId = trainer.id } = creature;
  const species = lookUp(allSpecies, creature.species);
  const [index, catchRate, , growth] = CARTRIDGE_SPECIES[species.id];
  const {
    exp = CURVES[growth](level),
    stats = computeStats(species, level, dvs, statExp).slice(0, 5),
    hp = stats[0],
  } = creature;
  const moves = [0, 1, 2, 3].map((slot) => (creature.moves ?? ["tackle"])[slot] ?? 0);
  const ids = moves.map((move) => lookUp(allMoves, move)?.num ?? move);
  const pp = moves.map((move, slot) => {
    const [base, ups] = [lookUp(allMoves, move)?.pp ?? 0, ppUps[slot] ?? 0];
    return (ups << 6) | (creature.pp?.[slot] ?? base + Math.min(Math.floor(base / 5), 7) * ups);
  });
  const types = [species.types[0], species.types.at(-1)].map((type) => TYPES.indexOf(type));
  return {
    number: species.num,
    record: [
      ...[creature.index ?? index, ...short(hp), level, status, ...types.map((type) => (type > 8 ? type + 11 : type))],
      ...[catchRate, ...ids, ...short(otId), exp >> 16, ...short(exp & 0xffff), ...statExp.flatMap(short)],
      ...[...short(dvs), ...pp, level, ...stats.flatMap(short)],
    ],
    otName: nameField(creature.otName ?? trainer.name, trainer.language),
    nickname: nameField(creature.nickname ?? defaultName(species.num, trainer.language), trainer.language),
  };
}

export function writeRoster(bytes, start, creatures, slots, recordBytes) {
  bytes.set([creatures.length, ...creatures.map(({ listed, record }) => listed ?? record[0]), 0xff], start);
  const names = start + 2 + slots + slots * recordBytes;
  for (const [slot, { record, otName, nickname }] of creatures.entries()) {
    bytes.set(record.slice(0, recordBytes), start + 2 + slots + slot * recordBytes);
    bytes.set(otName, names + slot * otName.length);
    bytes.set(nickname, names + (slots + slot) * nickname.length);
  }
}

function writeStoredBoxes(bytes, layout, boxes, currentBox) {
  const half = layout.boxCount / 2;
  for (let box = 0; box < layout.boxCount; box++) {
    writeRoster(bytes, storedBox(layout, box), box === currentBox ? [] : (boxes[box] ?? []), layout.boxSlots, 33);
  }
  for (const start of [0x4000, 0x6000]) {
    const end = start + half * layout.boxBytes;
    bytes[end] = checksumOf(bytes, start, end);
    for (let box = 0; box < half && layout === INTERNATIONAL; box++) {
      bytes[end + 1 + box] = checksumOf(bytes, start + box * layout.boxBytes, start + (box + 1) * layout.boxBytes);
    }
  }
}

/**
 * A 32 KiB save. A creature is `{ species, level, moves }`, by name or number, and optionally `nickname`, `otName`,
 * `otId`, `dvs`, `statExp`, `exp`, `stats`, `hp`, `status`, `pp`, `ppUps` and a raw species `index`. `boxes` maps box
 * numbers, from 0, to creatures; `bag` is pairs of item id and amount; `story` is a key of `STORY`; `map` is
 * the number of the map on which it was made.
 */
export function buildSave(options = {}) {
  const {
    language = "English",
    name = language === "Japanese" ? "サトシ" : "ALEX",
    id = 12345,
    yellow = false,
  } = options;
  const {
    party = [{ species: "bulbasaur" }],
    boxes = {},
    currentBox = 0,
    money = 3000,
    badges = 0,
    bag = [],
  } = options;
  const { boxesInitialised = Object.keys(boxes).some((box) => Number(box) !== currentBox) } = options;
  const layout = layoutOf(language);
  const encode = (creatures) => creatures.map((creature) => encodeCreature(creature, { id, name, language }));
  const members = encode(party);
  const boxed = Array.from({ length: layout.boxCount }, (_, box) => encode(boxes[box] ?? []));

  const bytes = new Uint8Array(0x8000).fill(0xff).fill(0, layout.name, layout.checksum);
  bytes.set(nameField(name, language), layout.name);
  for (const { number } of [...members, ...boxed.flat()]) {
    for (const list of [layout.owned, layout.seen]) bytes[list + ((number - 1) >> 3)] |= 1 << ((number - 1) & 7);
  }
  bytes.set([bag.length, ...bag.flat(), 0xff], layout.bag);
  bytes.set(Buffer.from(String(money).padStart(6, "0"), "hex"), layout.money);
  bytes.set(short(id), layout.id);
  bytes[layout.badges] = badges;
  bytes[layout.id + 5] = options.map ?? 0;
  for (const event of STORY[options.story] ?? []) bytes[layout.events + (event >> 3)] |= 1 << (event & 7);
  bytes[layout.friendship] = options.friendship ?? (yellow ? 90 : 0);
  bytes[layout.starter] = CARTRIDGE_SPECIES[toId(options.starter ?? (yellow ? "pikachu" : "bulbasaur"))][0];
  bytes[layout.boxChoice] = currentBox | (boxesInitialised ? 0x80 : 0);
  writeRoster(bytes, layout.party, members, 6, 44);
  writeRoster(bytes, layout.currentBox, boxed[currentBox], layout.boxSlots, 33);
  if (boxesInitialised) writeStoredBoxes(bytes, layout, boxed, currentBox);
  return reseal(bytes, layout);
}

/** An international save as MonsterMesh leaves it: trainer names zeroed, and levels raised without EXP or stats. */
export function afterMonsterMesh(save, levelsGained = 3) {
  const bytes = Uint8Array.from(save).fill(0, 0x303c, 0x307e);
  for (let slot = 0; slot < bytes[INTERNATIONAL.party]; slot++) {
    const level = 0x2f34 + 44 * slot + 0x21;
    bytes[level] = Math.min(bytes[level] + levelsGained, 100);
  }
  return reseal(bytes);
}

/** The offsets at which two files differ. */
export const differences = (before, after) => [...after.keys()].filter((at) => before[at] !== after[at]);
