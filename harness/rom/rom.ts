// Assembles a ROM that is laid out as Crystal's is, from maps, pictures, scripts and words of our own.
import { createHash } from "node:crypto";
import { Rom } from "../../assembly/world/addresses.ts";
import { KNOWN_ROMS, type KnownRom } from "../../data/gen2/tables/roms.ts";
import { putColours } from "./colours.ts";
import { GETTING_ABOUT } from "./getting-about.ts";
import { Linker, word } from "./linker.ts";
import { type MapSource, MapWriter, numberMaps, SCRIPT_BANK } from "./maps.ts";
import { putPeople } from "./people.ts";
import { Assembler } from "./script.ts";

export interface RomSource {
  maps: Record<string, MapSource>;
  /** Labelled scripts, movements and texts, in the maps' bank. script.ts says how they are written. */
  scripts?: string;
  /** The same at fixed offsets, such as a `Rom`. Each takes the place of any table that is otherwise put there. */
  placed?: Record<number, string>;
  constants?: Record<string, number>;
  /** More constants: each names the block of two rows of two letters, such as ".. ..", in a map's tileset. */
  blocks?: Record<string, [map: string, picture: string]>;
}

export interface TestRom {
  bytes: Uint8Array;
  /** Offsets in the file. */
  labels: Map<string, number>;
  /** Each map's group times 256, plus its number there. */
  maps: Record<string, number>;
}

const CRYSTAL = KNOWN_ROMS.find(({ name }) => name === "Crystal") as KnownRom;
const HEADER_CHECKSUM = 0x14e;
const CONSTANTS: Record<string, number> = { DOWN: 0, UP: 1, LEFT: 2, RIGHT: 3, PLAYER: 0, LAST_TALKED: 0xfe };

/** Whether each byte of collision is land, water or wall, and 0x10 if it can be spoken to. */
function permission(ground: number): number {
  const [LAND, WATER, WALL, TALK] = [0, 1, 0x0f, 0x10];
  if (ground === 0x12 || ground === 0x15) return WALL | TALK;
  if (ground === 0x24) return WATER | TALK;
  if (ground === 0x07 || ground === 0x27 || ground === 0xff || ground >> 4 === 9) return WALL;
  return ground !== 0x23 && [2, 3, 12].includes(ground >> 4) ? WATER : LAND;
}

export function assembleRom({ maps, scripts = "", placed = {}, constants = {}, blocks = {} }: RomSource): TestRom {
  const [linker, ids] = [new Linker(), numberMaps(maps)];
  const names = { ...CONSTANTS, ...ids, ...constants };
  const assembler = new Assembler(linker, names);
  const writer = new MapWriter(maps, linker, assembler);
  for (const [name, [map, picture]] of Object.entries(blocks))
    names[name] = writer.tilesetOf(maps[map]).blockAt(picture.split(" "), 0, 0);
  linker.put(HEADER_CHECKSUM, word(CRYSTAL.checksum).reverse());
  linker.put(
    Rom.Permissions,
    Array.from({ length: 256 }, (_, ground) => permission(ground)),
  );
  putColours(linker);
  putPeople(linker);
  linker.put(SCRIPT_BANK, assembler.assemble(scripts, SCRIPT_BANK));
  writer.write();
  for (const [place, source] of Object.entries({ ...GETTING_ABOUT, ...placed }))
    linker.put(Number(place), assembler.assemble(source, Number(place)));
  return { ...linker.link(), maps: ids };
}

/**
 * A copy of a pack, or of a program with packs in it, that knows this ROM's hash in place of Crystal 1.0's. The game
 * checks a ROM as it always does, and what is shipped knows only the real ones.
 */
export function copyAccepting(rom: Uint8Array, built: Uint8Array): Uint8Array {
  const [copy, real] = [Buffer.from(built), Buffer.from(CRYSTAL.sha256, "hex")];
  const digest = createHash("sha256").update(rom).digest();
  for (let at = copy.indexOf(real); at >= 0; at = copy.indexOf(real, at + 1)) copy.set(digest, at);
  return copy;
}
