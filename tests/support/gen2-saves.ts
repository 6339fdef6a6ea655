// Builds saves of Gold, Silver and Crystal from the layouts in docs/formats.md, without the game's own code.
import { Dex } from "@pkmn/dex";
import { itemId } from "../../data/gen2/tables/items.ts";
import { CARTRIDGE_SPECIES } from "../../data/gen2/tables/species.ts";
import { CURVES, computeStats, defaultName, lookUp, nameField, short, writeRoster } from "./saves.ts";

const WESTERN = { nameBytes: 11, boxCount: 14, boxSlots: 20, boxBytes: 0x450, boxesInBank: 7, letterBytes: 0x2f };
const JAPANESE = { nameBytes: 6, boxCount: 9, boxSlots: 30, boxBytes: 0x54a, boxesInBank: 6, letterBytes: 0x2a };

/** `pieces` has the start and end of each run of the primary copy, and where the backup has it. */
export const LAYOUTS = {
  gs: {
    ...{ ...WESTERN, end: 0x2d69, checksum: 0x2d69, backupMarker: 0x7e38, backupChecksum: 0x7e6d, activeBox: 0x2d6c },
    ...{ time: 0x2053, money: 0x23db, events: 0x261f, boxChoice: 0x2724, party: 0x288a, owned: 0x2a4c },
    pieces: [
      [0x2009, 0x222f, 0x15c7],
      [0x222f, 0x23d9, 0x3d96],
      [0x23d9, 0x2856, 0x0c6b],
      [0x2856, 0x288a, 0x7e39],
      [0x288a, 0x2d69, 0x10e8],
    ],
  },
  crystal: {
    ...{ ...WESTERN, end: 0x2b83, checksum: 0x2d0d, backupMarker: 0x1208, backupChecksum: 0x1f0d, activeBox: 0x2d10 },
    ...{ time: 0x2052, money: 0x23dc, events: 0x2600, boxChoice: 0x2700, party: 0x2865, owned: 0x2a27 },
    ...{ gender: 0x3e3d, pieces: [[0x2009, 0x2b83, 0x1209]] },
  },
  "gs-ja": {
    ...{ ...JAPANESE, end: 0x2c8c, checksum: 0x2d0d, backupMarker: 0x7208, backupChecksum: 0x7f0d, activeBox: 0x2d10 },
    ...{ time: 0x2034, money: 0x23bc, events: 0x2600, boxChoice: 0x2705, party: 0x283e, owned: 0x29ce },
    pieces: [[0x2009, 0x2c8c, 0x7209]],
  },
  "crystal-ja": {
    ...{ ...JAPANESE, end: 0x2ae3, checksum: 0x2d0d, backupMarker: 0x7208, backupChecksum: 0x7f0d, activeBox: 0x2d10 },
    ...{ time: 0x2034, money: 0x23be, events: 0x25e2, boxChoice: 0x26e2, party: 0x281a, owned: 0x29aa },
    ...{ gender: 0x8000, pieces: [[0x2009, 0x2ae3, 0x7209]] },
  },
};

const STARTER_EVENTS = { cyndaquil: 27, totodile: 28, chikorita: 29 };
/** The event flags that a cartridge has set at some points of its story. */
const STORY = { withStarter: [26], holdingEgg: [26, 30], afterErrand: [26, 30, 31], taughtToCatch: [26, 30, 31, 66] };

const dex = Dex.forGen(2);
const allSpecies = dex.species.all().filter(({ num, forme }) => num >= 1 && num <= 251 && !forme);
const allMoves = dex.moves.all().filter(({ num, name }) => num >= 1 && num <= 251 && !name.startsWith("Hidden Power "));

const idOf = (item) => (typeof item === "string" ? itemId(item) : item);
export const storedBoxOf = ({ boxesInBank, boxBytes }, box) =>
  (box < boxesInBank ? 0x4000 : 0x6000) + (box % boxesInBank) * boxBytes;

/** Puts the primary's markers and checksum right after an edit. With `bothCopies`, the backup then follows it. */
export function resealGen2(bytes, layout = LAYOUTS.gs, bothCopies = true) {
  const sum = bytes.subarray(0x2009, layout.end).reduce((total, byte) => total + byte, 0);
  const closing = [sum & 0xff, (sum >> 8) & 0xff, 0x7f];
  bytes[0x2008] = 0x63;
  bytes.set(closing, layout.checksum);
  if (!bothCopies) return bytes;
  for (const [start, end, backup] of layout.pieces) bytes.copyWithin(backup, start, end);
  bytes.copyWithin(layout.backupMarker - 8, 0x2000, 0x2009);
  bytes.set(closing, layout.backupChecksum);
  return bytes;
}

function encodeCreature(creature, trainer) {
  const { level = 5, dvs = 0x9888, statExp = [0, 0, 0, 0, 0], status = 0, ppUps = [], otId = trainer.id } = creature;
  const { egg = false, mail, item = mail ? 0x9e : 0, happiness = egg ? 10 : 70, pokerus = 0, caught = 0 } = creature;
  const species = lookUp(allSpecies, creature.species);
  const { exp = CURVES[CARTRIDGE_SPECIES[species.id][2]](level) } = creature;
  const { stats = computeStats(species, level, dvs, statExp), hp = egg ? 0 : stats[0] } = creature;
  const moves = [0, 1, 2, 3].map((slot) => (creature.moves ?? ["tackle"])[slot] ?? 0);
  const pp = moves.map((move, slot) => {
    const [base, ups] = [lookUp(allMoves, move)?.pp ?? 0, ppUps[slot] ?? 0];
    return (ups << 6) | (creature.pp?.[slot] ?? base + Math.min(Math.floor(base / 5), 7) * ups);
  });
  const isJapanese = trainer.language === "Japanese";
  const name = egg ? (isJapanese ? "タマゴ" : "EGG") : defaultName(species.num, trainer.language).normalize("NFKC");
  const otName = nameField(creature.otName ?? trainer.name, trainer.language);
  return {
    number: egg ? 0 : species.num,
    listed: egg ? 0xfd : undefined,
    record: [
      ...[creature.index ?? species.num, idOf(item), ...moves.map((move) => lookUp(allMoves, move)?.num ?? move)],
      ...[...short(otId), exp >> 16, ...short(exp & 0xffff), ...statExp.flatMap(short), ...short(dvs), ...pp],
      ...[happiness, pokerus, ...short(caught), level, status, 0, ...short(hp), ...stats.flatMap(short)],
    ],
    otName,
    nickname: nameField(creature.nickname ?? name, trainer.language),
    letter: mail && [...new Array(33).fill(mail), ...otName.slice(0, -1), ...short(otId), species.num, idOf(item)],
  };
}

function writeBag(bytes, money, { bag = [], balls = [], keyItems = [], machines = [] }) {
  const pocket = (pairs) => [pairs.length, ...pairs.flatMap(([item, amount]) => [idOf(item), amount]), 0xff];
  for (const [number, amount] of machines) bytes[money + 0x0a + number] = amount;
  bytes.set(pocket(bag), money + 0x44);
  bytes.set([keyItems.length, ...keyItems.map(idOf), 0xff], money + 0x6e);
  bytes.set(pocket(balls), money + 0x89);
  bytes.set(pocket([]), money + 0xa3);
}

/**
 * As `buildSave`, with `crystal`, `girl`, `hours`, `balls`, `keyItems` and `machines` (pairs of a number from 1, with
 * the HMs from 51, and an amount) besides; `badges` has Kanto's in its high byte.
 * An item is an id or a name. A creature may also have `item`, `happiness`, `pokerus`, `caught`, `egg`, and `mail`, which
 * is a byte that fills its letter. `story` is a key of `STORY`; without one, the story holds nothing back.
 */
export function buildGen2Save(options = {}) {
  const { language = "English", name = language === "Japanese" ? "ヒビキ" : "ALEX", id = 12345 } = options;
  const { party = [{ species: "chikorita" }], boxes = {}, currentBox = 0, money = 3000, badges = 0 } = options;
  const layout = LAYOUTS[(options.crystal ? "crystal" : "gs") + (language === "Japanese" ? "-ja" : "")];
  const encode = (creatures) => creatures.map((creature) => encodeCreature(creature, { id, name, language }));
  const members = encode(party);
  const boxed = Array.from({ length: layout.boxCount }, (_, box) => encode(boxes[box] ?? []));
  const setBit = (start, bit) =>
    bytes.fill(bytes[start + (bit >> 3)] | (1 << (bit & 7)), start + (bit >> 3), start + (bit >> 3) + 1);

  const bytes = new Uint8Array(layout.gender === 0x8000 ? 0x10000 : 0x8000);
  bytes.set([3, 1, 0, 1, 0x40, 1], 0x2000);
  bytes.set([...short(id), ...nameField(name, language)], 0x2009);
  bytes.set(short(options.hours ?? 0), layout.time);
  bytes.set([money >> 16, ...short(money & 0xffff)], layout.money);
  bytes.set(short(badges).reverse(), layout.money + 9);
  writeBag(bytes, layout.money, options);
  for (const { number } of [...members, ...boxed.flat()].filter(({ number }) => number)) {
    for (const list of [layout.owned, layout.owned + 0x20]) setBit(list, number - 1);
  }
  for (const event of [...(STORY[options.story] ?? []), STARTER_EVENTS[options.starter ?? "chikorita"]])
    setBit(layout.events, event);
  bytes[layout.boxChoice] = currentBox;
  bytes.set(short(options.map ?? 0), layout.party - 0x22);
  if (layout.gender) bytes[layout.gender] = Number(options.girl ?? false);
  writeRoster(bytes, layout.party, members, 6, 48);
  for (const [slot, { letter }] of members.entries()) {
    for (const copy of letter ? [0, 6] : []) bytes.set(letter, 0x600 + (copy + slot) * layout.letterBytes);
  }
  writeRoster(bytes, layout.activeBox, boxed[currentBox] ?? boxed[0], layout.boxSlots, 32);
  for (const [box, creatures] of boxed.entries())
    writeRoster(bytes, storedBoxOf(layout, box), creatures, layout.boxSlots, 32);
  return resealGen2(bytes, layout);
}
