// A ROM of noise, laid out like a real one, and a pack that takes it for one.
import { createHash } from "node:crypto";
import { KNOWN_ROMS } from "../../data/gen1/tables/roms.ts";
import { CARTRIDGE_SPECIES } from "../../data/gen1/tables/species.ts";
import { species } from "../../data/showdown.ts";
import { pack } from "../support/files.ts";
import { seeded } from "../support/random.ts";

const binary = (value, digits) => value.toString(2).padStart(digits, "0");

function runLengthCoded(plane, side) {
  const pairs = [];
  for (let x = 0; x < side; x += 2) {
    for (let y = 0; y < side; y++) pairs.push(2 * plane[y * side + x] + plane[y * side + x + 1]);
  }
  const packets = pairs.join("").match(/0+|[^0]+/g);
  const coded = packets.map((packet, index) => {
    if (packet[0] !== "0") return [...packet].map((pair) => binary(Number(pair), 2)).join("");
    const length = (packet.length + 1).toString(2).slice(1);
    return `${index ? "00" : ""}${"1".repeat(length.length - 1)}0${length}`;
  });
  return Number(pairs[0] !== 0) + coded.join("");
}

function compressSprite(pixels, side, firstPlane, mode) {
  const [first, second] = [firstPlane, 1 - firstPlane].map((plane) => pixels.map((pixel) => (pixel >> plane) & 1));
  const delta = (plane) => plane.map((bit, at) => bit ^ (at % side ? plane[at - 1] : 0));
  const difference = second.map((bit, at) => bit ^ first[at]);
  const bits = [
    binary(side / 8, 4).repeat(2),
    firstPlane,
    runLengthCoded(delta(first), side),
    ["0", "10", "11"][mode],
    runLengthCoded([delta(second), difference, delta(difference)][mode], side),
  ].join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

/** Boxes of random shades, over a ground that is blank or not. */
function doodle(random, side) {
  const pixels = new Uint8Array(side * side).fill(random.pick([0, 0, 3]));
  for (let boxes = random.below(4); boxes > 0; boxes--) {
    const [left, top, shade] = [side, side, 4].map(random.below);
    for (let y = top; y < Math.min(top + 9, side); y++)
      pixels.fill(shade, y * side + left, y * side + Math.min(left + 11, side));
  }
  return pixels;
}

/** Where the cartridges keep each species' palette number, and the palettes. */
const COLOUR_TABLES = { Red: [0x725c8, 0x72660], Blue: [0x725c8, 0x72660], Yellow: [0x72921, 0x72af9] };

/**
 * `sprites[species]` holds the front and the back, each with its side, its pixels and where it lies, and
 * `palettes[species]` four colours. `draw` takes a sprite's side, and whether it is a back.
 */
export function madeUpRom(name, draw) {
  const known = KNOWN_ROMS.find((rom) => rom.name === name);
  const random = seeded(name);
  const rom = Buffer.from(random.bytes(1 << 20));
  rom.writeUInt16BE(known.checksum, 0x14e);
  const used = new Map();
  const sprites = [];
  for (const { id, num } of species) {
    const apart = id === "mew" && name !== "Yellow";
    const bank = apart ? 1 : 9 + [0x1e, 0x49, 0x73, 0x98].filter((last) => CARTRIDGE_SPECIES[id][0] > last).length;
    const entry = apart ? 0x425b : 0x383de + 28 * (num - 1);
    sprites[num] = [random.pick([40, 48, 56]), 32].map((side, back) => {
      const pixels = draw?.(side, back) ?? doodle(random, side);
      const bytes = compressSprite(pixels, side, num % 2, num % 3);
      const start = used.get(bank) ?? 0x300;
      used.set(bank, start + bytes.length);
      rom.set(bytes, bank * 0x4000 + start);
      rom.writeUInt16LE(0x4000 + start, entry + 11 + 2 * back);
      return { side, pixels, offset: bank * 0x4000 + start, pointer: entry + 11 + 2 * back };
    });
  }
  const [numbers, table] = COLOUR_TABLES[name];
  const colours = Array.from({ length: 40 }, (_, index) => {
    const [red, green, blue] = [32, 32, 32].map(random.below);
    rom.writeUInt16LE(red | (green << 5) | (blue << 10), table + 8 * 16 + 2 * index);
    return (red << 11) | ((2 * green + (green >> 4)) << 5) | blue;
  });
  const palettes = sprites.map((_, num) => {
    rom[numbers + num] = 16 + (num % 10);
    return colours.slice(4 * (num % 10), 4 * (num % 10) + 4);
  });
  const trustingPack = Buffer.from(pack);
  trustingPack.set(createHash("sha256").update(rom).digest(), pack.indexOf(Buffer.from(known.sha256, "hex")));
  return { rom, sprites, palettes, pack: trustingPack };
}
