// A ROM of noise, laid out like Gold's or Crystal's, and a pack that takes it for one.
import { createHash } from "node:crypto";
import { KNOWN_ROMS } from "../../data/gen2/tables/roms.ts";
import { packOf } from "../support/files.ts";
import { seeded } from "../support/random.ts";

export const [UNOWN, EGG] = [201, 253];
/** Stated banks, with the banks that they stand for. */
const BANKS = {
  gold: [
    [0x15, 0x15],
    [0x13, 0x1f],
    [0x16, 0x16],
    [0x14, 0x20],
    [0x17, 0x17],
    [0x1f, 0x2e],
    [0x18, 0x18],
    [0x19, 0x19],
  ],
  crystal: [0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x1f, 0x20].map((bank) => [bank, bank + 0x36]),
};

const flipped = (byte) => Number.parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2);

/** Commands of every kind, chosen at random, and the `count` or more bytes that they stand for. */
export function randomCommands(random, count) {
  const [packed, bytes] = [[], []];
  while (bytes.length < count) {
    const command = random.below(bytes.length > 0 ? 7 : 4);
    const source = random.below(Math.max(bytes.length, 1));
    const wanted = 1 + random.below(command > 0 && random.chance(0.2) ? 400 : 32);
    const run = command === 6 ? Math.min(wanted, source + 1) : wanted;
    packed.push(
      ...(run > 32 ? [0xe0 | (command << 2) | ((run - 1) >> 8), (run - 1) & 0xff] : [(command << 5) | (run - 1)]),
    );
    const given = [...random.bytes([run, 1, 2][command] ?? 0)];
    packed.push(...given);
    const behind = bytes.length - 1 - source;
    if (command >= 4) packed.push(...(behind < 128 ? [0x80 | behind] : [source >> 8, source & 0xff]));
    for (let done = 0; done < run; done++) {
      const copied = bytes[command === 6 ? source - done : source + done];
      bytes.push(
        command < 3 ? given[done % given.length] : command === 3 ? 0 : command === 5 ? flipped(copied) : copied,
      );
    }
  }
  return { packed: [...packed, 0xff], bytes };
}

function pixelsOf(tiles, side) {
  return new Uint8Array(side * side).map((_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    const row = 2 * ((x >> 3) * side + y);
    return ((tiles[row] >> (7 - (x % 8))) & 1) + 2 * ((tiles[row + 1] >> (7 - (x % 8))) & 1);
  });
}

/** `sprites[species]` and `letters[letter]` hold the front and the back, and `palettes[species]` the usual and the shiny. */
export function madeUpGen2Rom(name) {
  const { checksum, sha256, layout } = KNOWN_ROMS.find((rom) => rom.name === name);
  const banks = name.startsWith("Crystal") ? BANKS.crystal : BANKS.gold;
  const random = seeded(name);
  const rom = Buffer.alloc(2 << 20, Buffer.from(random.bytes(4099)));
  rom.writeUInt16BE(checksum, 0x14e);
  const used = new Map();
  let count = 0;
  const drawn = (side) => {
    const { packed, bytes } = randomCommands(random, (side * side) / 4);
    return { side, packed, pixels: pixelsOf(bytes, side) };
  };
  const placed = (side, pointer) => {
    const sprite = drawn(side);
    const [stated, bank] = banks[count++ % banks.length];
    const start = used.get(bank) ?? 0x600;
    used.set(bank, start + sprite.packed.length);
    rom.set(sprite.packed, bank * 0x4000 + start);
    rom[pointer] = stated;
    rom.writeUInt16LE(0x4000 + start, pointer + 1);
    return { ...sprite, pointer, offset: bank * 0x4000 + start };
  };
  const pair = (side, pointer) => [placed(side, pointer), placed(48, pointer + 3)];
  const letters = Array.from({ length: 26 }, (_, letter) => pair(40, layout.letterPointers + 6 * letter));
  const [sprites, palettes] = [[], []];
  for (let species = 1; species <= 251; species++) {
    const side = species === UNOWN ? 40 : random.pick([40, 48, 56]);
    rom[layout.entries + 32 * (species - 1) + 17] = (0x11 * side) / 8;
    sprites[species] = species === UNOWN ? letters[0] : pair(side, layout.pointers + 6 * (species - 1));
  }
  const egg = drawn(40);
  rom.set(egg.packed, layout.egg);
  sprites[EGG] = [egg, egg];
  sprites.forEach((_, species) => {
    const colours = [0, 1, 2, 3].map((index) => {
      const [red, green, blue] = [32, 32, 32].map(random.below);
      rom.writeUInt16LE(red | (green << 5) | (blue << 10), layout.palettes + 8 * species + 2 * index);
      return (red << 11) | ((2 * green + (green >> 4)) << 5) | blue;
    });
    palettes[species] = [0, 2].map((first) => [...colours.slice(first, first + 2), 0]);
  });
  const pack = Buffer.from(packOf("gen2/"));
  pack.set(createHash("sha256").update(rom).digest(), pack.indexOf(Buffer.from(sha256, "hex")));
  return { rom, layout, sprites, letters, palettes, pack };
}
